"""Makes the Night Village's scenes. It is imported when first needed, to keep the start quick."""

from collections.abc import Callable

from game.rules.expedition.run.phases import AtGate, Closed, Ending, Fighting, OnTheRoad
from game.scenes.battle.scene import BattleScene
from game.scenes.battle.setup import in_practice
from game.scenes.expedition.choosing import ChoiceScene
from game.scenes.expedition.ending import EndingScene
from game.scenes.expedition.number_gate import NumberGateScene
from game.scenes.expedition.pause import RunPauseScene
from game.scenes.expedition.road import RoadScene
from game.scenes.expedition.summary import RunSummaryScene
from game.scenes.expedition.transitions import battle_setup
from game.scenes.flow import (
    AtNight,
    ToBattle,
    ToOptions,
    ToPractice,
    ToRun,
    ToRunPause,
    ToShrine,
    ToStages,
    ToTavern,
    ToVillage,
)
from game.scenes.kit import Kit
from game.scenes.practice import PracticeScene
from game.scenes.scene import Scene
from game.scenes.village.options import OptionsScene
from game.scenes.village.shrine import ShrineScene
from game.scenes.village.square import VillageScene
from game.scenes.village.stages import StagesScene
from game.scenes.village.tavern import TavernScene


def scene_at_night(kit: Kit, destination: AtNight, new_seed: Callable[[], int]) -> Scene:
    match destination:
        case ToPractice(showing):
            return PracticeScene(kit, showing, new_seed)
        case ToBattle():
            return BattleScene(kit, in_practice(kit, destination))
        case ToVillage():
            return VillageScene(kit)
        case ToStages():
            return StagesScene(kit, new_seed)
        case ToShrine():
            return ShrineScene(kit)
        case ToTavern():
            return TavernScene(kit)
        case ToOptions(back):
            return OptionsScene(kit, back)
        case ToRunPause(run):
            return RunPauseScene(kit, run)
        case ToRun():
            return _scene_of_run(kit, destination)


def _scene_of_run(kit: Kit, place: ToRun) -> Scene:
    run = place.run
    match run.phase:
        case OnTheRoad():
            return RoadScene(kit, run, place.events)
        case Fighting() as fight:
            return BattleScene(kit, battle_setup(kit, run, fight))
        case AtGate() as gate:
            return NumberGateScene(kit, place, gate)
        case Ending():
            return EndingScene(kit, run)
        case Closed(summary):
            return RunSummaryScene(kit, summary)
        case choosing:
            return ChoiceScene(kit, run, choosing)
