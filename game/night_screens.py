"""Makes the Night Village's scenes. It is imported when first needed, to keep the start quick."""

from functools import partial

from game.rules.expedition.run.homecoming import Homecoming
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.phases import (
    AtGate,
    AtPeddler,
    AtTale,
    Closed,
    Ending,
    Fighting,
    OnTheRoad,
    TaleEnd,
)
from game.rules.expedition.run.roster import Kit, Tier
from game.rules.expedition.run.run import Run
from game.rules.pack_ids import pack_of
from game.scenes.battle.scene import BattleScene
from game.scenes.battle.setup import BattleSetup, in_practice
from game.scenes.expedition.card_pick import CardPickScene
from game.scenes.expedition.choice_scene import ChoiceScene
from game.scenes.expedition.ending import EndingScene
from game.scenes.expedition.number_gate import NumberGateScene
from game.scenes.expedition.pause import RunPauseScene
from game.scenes.expedition.peddler import PeddlerScene
from game.scenes.expedition.road import RoadScene
from game.scenes.expedition.summary import RunSummaryScene
from game.scenes.expedition.tale import TaleEndScene, TaleScene
from game.scenes.expedition.transitions import battle_setup, continue_run
from game.scenes.flow import (
    AtNight,
    BetweenRuns,
    ToBattle,
    ToEnding,
    ToJournal,
    ToMoons,
    ToOptions,
    ToParties,
    ToPastRun,
    ToPractice,
    ToRun,
    ToRunPause,
    ToSeed,
    ToShrine,
    ToStages,
    ToTalk,
    ToTavern,
    ToVillage,
)
from game.scenes.practice import PracticeScene
from game.scenes.scene import Scene
from game.scenes.village.journal.pages import journal_pages
from game.scenes.village.journal.scene import JournalScene
from game.scenes.village.moons import MoonsScene
from game.scenes.village.options import OptionsScene
from game.scenes.village.parties import PartiesScene
from game.scenes.village.past_run import PastRunScene
from game.scenes.village.past_run_view import PastRunView
from game.scenes.village.run_in_progress import RunInProgressScene
from game.scenes.village.safe_return import SafeReturnScene
from game.scenes.village.seed_pad import SeedScene
from game.scenes.village.shrine import ShrineScene
from game.scenes.village.square import VillageScene
from game.scenes.village.stages import StagesScene
from game.scenes.village.talk import TalkScene
from game.scenes.village.tavern import TavernScene
from game.services import Services


def night_scene_for(destination: AtNight, services: Services) -> Scene:
    ui, content, store, profile = services.ui, services.content, services.store, services.profile
    background, heroes, expedition = services.background, services.heroes, content.expedition.rules
    saver = services.run_saver
    if isinstance(destination, BetweenRuns) and (resumed := saver.resume()):
        return _resumed_scene_for(resumed, services)
    match destination:
        case ToPractice(showing):
            won = store.save_data.battles_won
            return PracticeScene(ui, background, content.battle, won, showing, services.new_seed)
        case ToBattle():
            setup = in_practice(destination, content.battle.rulebook, store, ui.go)
            return _battle_scene(setup, services)
        case ToVillage(focus):
            pack, villagers = _first_pack(services), content.expedition.story.villagers
            return VillageScene(ui, background, heroes, profile, pack, villagers, focus)
        case ToStages():
            stages, new_seed = content.stages, services.new_seed
            names = content.pack_names
            return StagesScene(
                ui, background, profile, saver, expedition, stages, names, new_seed, destination
            )
        case ToMoons():
            return MoonsScene(ui, background, profile, expedition, destination)
        case ToSeed(seed):
            return SeedScene(ui, background, seed)
        case ToTalk(villager):
            if not villager.open_lines(profile.village.records):
                return night_scene_for(ToVillage(), services)
            return TalkScene(ui, background, profile, villager)
        case ToJournal():
            pages = journal_pages(ui, content, profile.village, destination)
            return JournalScene(ui, background, pages, destination)
        case ToPastRun():
            view = PastRunView(expedition, content.stages, content.battle.units)
            return PastRunScene(ui, background, profile, view, destination)
        case ToEnding():
            return _ending_read_again(destination, services)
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
            return RunPauseScene(ui, background, heroes, saver, run, page)
        case ToRun():
            return _run_scene_for(destination, services)


def _resumed_scene_for(resumed: Run | Homecoming, services: Services) -> Scene:
    ui, background = services.ui, services.background
    if isinstance(resumed, Homecoming):
        return SafeReturnScene(ui, background, resumed, services.content.expedition.rules.items)
    if isinstance(resumed.phase, Closed):
        return _run_scene_for(ToRun(resumed), services)
    avatar, saver = services.profile.avatar, services.run_saver
    return RunInProgressScene(ui, background, services.heroes, avatar, saver, resumed)


def _run_scene_for(destination: ToRun, services: Services) -> Scene:
    ui, content, profile, run = services.ui, services.content, services.profile, destination.run
    background, heroes, saver = services.background, services.heroes, services.run_saver
    paused = destination.paused
    if destination.picking is not None:
        return CardPickScene(ui, background, saver, run, destination.picking)
    match run.phase:
        case OnTheRoad():
            events, held = destination.events, services.held_keys
            return RoadScene(
                ui, background, heroes, profile, saver, run, events, held, paused=paused
            )
        case Fighting() as fight:
            has_practised = bool(services.store.save_data.battles_won)
            setup = battle_setup(ui, saver, run, fight, has_practised=has_practised, paused=paused)
            return _battle_scene(setup, services)
        case AtGate() as gate:
            theme = content.gate_theme
            return NumberGateScene(ui, services.backdrop, heroes, profile, saver, theme, run, gate)
        case AtPeddler():
            return PeddlerScene(ui, background, saver, run)
        case AtTale() as tale:
            return TaleScene(ui, background, saver, run, tale)
        case TaleEnd() as end:
            return TaleEndScene(ui, background, saver, run, end)
        case Ending():
            return _ending_of(run, services)
        case Closed(summary):
            return RunSummaryScene(ui, background, run, summary, run.stages)
        case choice:
            return ChoiceScene(ui, background, heroes, saver, run, choice)


def _ending_of(run: Run, services: Services) -> Scene:
    ui, story = services.ui, services.content.expedition.story
    endings = story.endings_of_win(
        run.starting_village.records, run.village.records, pack_of(run.stage.id)
    )
    guests = [run.boss_of(stage).leader for stage in run.stages]

    def go_home() -> None:
        continue_run(ui, services.run_saver, run, run.choose(0))

    return EndingScene(
        ui, services.background, services.heroes, endings, run.pack.party, guests, go_home
    )


def _ending_read_again(plan: ToEnding, services: Services) -> Scene:
    """Each stage's guest is the boss that has been beaten most often."""
    ui, content, wins = services.ui, services.content, services.profile.village.records.spirits
    rosters = (
        content.expedition.rules.rosters[stage.roster]
        for stage in content.stages_of(plan.ending.pack)
    )
    bosses = ([fight.leader for fight in each.pools[Tier.BOSS].fights] for each in rosters)
    guests = [max(each, key=lambda boss: wins.get(boss.id, 0)) for each in bosses]
    party, leave = _first_pack(services).party, partial(ui.go, plan.back)
    return EndingScene(
        ui, services.background, services.heroes, [plan.ending], party, guests, leave, can_skip=True
    )


def _battle_scene(setup: BattleSetup, services: Services) -> Scene:
    return BattleScene(services.ui, services.background, services.heroes, services.profile, setup)


def _first_pack(services: Services) -> Pack:
    """What a run would start the first stage with now."""
    expedition = services.content.expedition.rules
    return Pack.of(expedition, _first_kit(services), services.profile.village)


def _first_kit(services: Services) -> Kit:
    content = services.content
    return content.expedition.rules.rosters[content.stages[0].roster].kit
