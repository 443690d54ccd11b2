"""Makes the Night Village's scenes. It is imported when first needed, to keep the start quick."""

from dataclasses import replace

from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.phases import AtGate, Closed, Ending, Fighting, OnTheRoad
from game.rules.expedition.run.roster import Kit
from game.scenes.battle.scene import BattleScene
from game.scenes.battle.setup import BattleSetup, in_practice
from game.scenes.expedition.choice_scene import ChoiceScene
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
    ToParties,
    ToPractice,
    ToRun,
    ToRunPause,
    ToShrine,
    ToStages,
    ToTavern,
    ToVillage,
)
from game.scenes.practice import PracticeScene
from game.scenes.scene import Scene
from game.scenes.village.options import OptionsScene
from game.scenes.village.parties import PartiesScene
from game.scenes.village.shrine import ShrineScene
from game.scenes.village.square import VillageScene
from game.scenes.village.stages import StagesScene
from game.scenes.village.tavern import TavernScene
from game.services import Services


def night_scene_for(destination: AtNight, services: Services) -> Scene:
    ui, content, store, profile = services.ui, services.content, services.store, services.profile
    background, heroes, expedition = services.background, services.heroes, content.expedition.rules
    match destination:
        case ToPractice(showing):
            won = store.save_data.battles_won
            return PracticeScene(ui, background, content.battle, won, showing, services.new_seed)
        case ToBattle():
            setup = in_practice(destination, content.battle.rulebook, store, ui.go)
            return _battle_scene(setup, services)
        case ToVillage():
            return VillageScene(ui, background, heroes, profile, _first_pack(services))
        case ToStages():
            return StagesScene(
                ui, background, profile, expedition, content.stages, services.new_seed
            )
        case ToShrine():
            return ShrineScene(ui, background, profile, expedition.traits)
        case ToTavern():
            return TavernScene(ui, background, heroes, _first_pack(services), profile.village)
        case ToParties():
            kit = _first_kit(services)
            return PartiesScene(ui, background, heroes, profile, expedition, kit, destination)
        case ToOptions(back):
            return OptionsScene(ui, background, back)
        case ToRunPause(run, page):
            return RunPauseScene(ui, background, heroes, profile, run, page)
        case ToRun():
            return _run_scene_for(destination, services)


def _run_scene_for(destination: ToRun, services: Services) -> Scene:
    ui, content, profile, run = services.ui, services.content, services.profile, destination.run
    background, heroes = services.background, services.heroes
    match run.phase:
        case OnTheRoad():
            events = destination.events
            return RoadScene(ui, background, heroes, profile, run, events, services.held_keys)
        case Fighting() as fight:
            has_practised = bool(services.store.save_data.battles_won)
            setup = battle_setup(ui, profile, run, fight, has_practised=has_practised)
            return _battle_scene(setup, services)
        case AtGate() as gate:
            theme = content.gate_theme
            return NumberGateScene(ui, services.backdrop, heroes, profile, theme, run, gate)
        case Ending():
            return EndingScene(ui, background, heroes, profile, run, content.stages)
        case Closed(summary):
            return RunSummaryScene(ui, background, run, summary, content.stages)
        case choice:
            return ChoiceScene(ui, background, heroes, profile, run, choice)


def _battle_scene(setup: BattleSetup, services: Services) -> Scene:
    setup = replace(setup, speed=services.battle_speed)
    return BattleScene(services.ui, services.background, services.heroes, services.profile, setup)


def _first_pack(services: Services) -> Pack:
    """What a run would start the first stage with now."""
    expedition = services.content.expedition.rules
    return Pack.of(expedition, _first_kit(services), services.profile.village)


def _first_kit(services: Services) -> Kit:
    content = services.content
    return content.expedition.rules.rosters[content.stages[0].roster].kit
