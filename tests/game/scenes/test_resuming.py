"""A run goes on where it was after a close, a kill or a sleep."""

import itertools
import random
import shutil
from contextlib import ExitStack, closing
from dataclasses import replace

import pytest

from authoring.bots import RandomPlayer, idle
from game.platform.pads import PadKeys
from game.play_timer import GRACE_SECONDS, SAVE_EVERY_SECONDS
from game.rules.battle.battle import BattlePhase
from game.rules.battle.chance import Chance
from game.rules.battle.commands import Merge, PlayCard, Split, Start
from game.rules.battle.turns import advance
from game.rules.expedition.run.phases import (
    AtGate,
    Closed,
    Crossroads,
    Draft,
    Ending,
    Fate,
    Fighting,
    Keeping,
    LevelUp,
    OnTheRoad,
    Reward,
)
from game.rules.expedition.run.snapshot import state_of
from game.rules.rescues.day import PlayTime
from game.saves.folder import FolderStore
from game.saves.format import decode, encode
from game.saves.save_data import Avatar
from game.saves.store import MemoryStore
from game.scenes import flow
from game.scenes.battle.controls import Menu
from game.scenes.expedition.road import SAVE_EVERY_TICKS
from game.scenes.expedition.transitions import continue_run
from tests.fighter import ENTER, ESCAPE, RIGHT_KEY, SPACE, UP_KEY
from tests.player import FRAME, practised
from tests.road_keys import keys_for
from tests.runs import VETERAN, run_in
from tests.traveller import SYMBOLS, Traveller

pytestmark = pytest.mark.window

SCREENS = {
    OnTheRoad: "RoadScene",
    Fighting: "BattleScene",
    AtGate: "NumberGateScene",
    Ending: "EndingScene",
    **dict.fromkeys((Draft, LevelUp, Reward, Crossroads, Keeping), "ChoiceScene"),
}


@pytest.fixture
def launch(window, content):
    """Starts the game. The one before it is simply abandoned, as after a kill."""
    with ExitStack() as stack:

        def launch(store=None, content=content):
            traveller = Traveller(window, content, store or practised())
            stack.callback(traveller.app.ui.sound.mixer.stop, *traveller.app.ui.sound.mixer.volumes)
            traveller.resize(1280, 720)
            return traveller

        yield launch


@pytest.fixture
def playing(launch, content):
    return lambda phase: put_into(launch(), run_in(content, phase))


@pytest.fixture
def relaunch(launch):
    return lambda killed, **options: launch(
        MemoryStore(decode(encode(killed.store.save_data))), **options
    )


def put_into(traveller, run):
    traveller.run = run
    continue_run(traveller.app.ui, traveller.app.services.run_saver, run)
    return traveller


def saved_state(traveller):
    return state_of(traveller.app.services.run_saver.resume())


@pytest.mark.parametrize("phase", SCREENS)
def test_each_phase_goes_on_where_it_was(playing, relaunch, phase):
    before = playing(phase)
    after = relaunch(before)
    after.press("village")
    after.draw()
    assert (after.button("give_up") is None) == before.run.is_homeward
    run = after.scene.run
    after.key(ENTER)
    after.wait(1)
    after.draw()
    assert (after.screen, state_of(run)) == (SCREENS[phase], state_of(before.run))
    assert after.store.save_data == before.store.save_data


def test_a_battle_goes_on_paused_with_its_magnet_spent_and_a_whole_turn_of_sand(playing, relaunch):
    before = playing(Fighting)
    before.wait(1)
    before.by_mouse(Start())
    while before.battle.turn < 1 or before.battle.busy:
        before.wait(FRAME)
    before.wait(1)
    first, *others = before.battle.allies
    before.by_mouse(Merge(first.id, others[0].id) if others else Split((min(first.orbs),)))
    assert before.battle.regroup_wait and before.hourglass.fallen

    after = relaunch(before)
    after.go_on()
    after.wait(5)
    after.draw()
    assert (after.scene.menu, after.hourglass.fallen) == (Menu.PAUSE, 0)
    assert state_of(after.run) == state_of(before.run) and not after.battle.can_regroup
    after.press("resume")
    after.wait(0.5)
    assert after.hourglass.fallen or after.battle.busy


def test_a_kill_at_the_last_blow_does_not_take_back_a_defeat(launch, content, relaunch):
    run = run_in(content, Fighting)
    for unit in run.phase.battle.units.values():
        unit.hp, unit.shield = (1, 0) if unit.orbs else (unit.hp, 10_000)
    before = put_into(launch(), run)
    before.fight(idle, before.by_mouse, impatient=True)
    assert (before.screen, run.phase.summary.fate) == ("BattleScene", Fate.DEFEATED)
    after = relaunch(before)
    after.press("village")
    assert (after.screen, after.village.records.runs) == ("VillageScene", VETERAN.records.runs + 1)


def test_a_jump_hangs_in_the_air_until_the_first_move(playing, relaunch):
    before = playing(OnTheRoad)
    before.send("on_key_press", SPACE, 0)
    before.wait(0.2)
    before.app.close()
    assert not before.run.road.runner.on_ground

    after = relaunch(before)
    after.go_on()
    after.wait(1)
    after.draw()
    for _ in range(2):
        after.key(ESCAPE)
        after.wait(1)
    assert (after.screen, after.run.road) == ("RoadScene", before.run.road)
    after.key(RIGHT_KEY)
    after.wait(1)
    assert after.run.road.runner.on_ground


def test_the_road_is_saved_at_a_pit_at_a_sleep_and_every_few_seconds_of_play(playing):
    traveller = playing(OnTheRoad)
    run, untouched = traveller.run, traveller.store.save_data.run
    traveller.wait(6)
    assert traveller.store.save_data.run is untouched
    traveller.key(SPACE)
    for _ in range(SAVE_EVERY_TICKS):
        assert traveller.store.save_data.run is untouched
        traveller.tick()
    assert saved_state(traveller) == state_of(run)

    health = run.pack.health
    run.road = run.road._replace(runner=run.road.runner._replace(y=-3, on_ground=False))
    traveller.tick()
    assert run.pack.health < health and saved_state(traveller) == state_of(run)
    traveller.wait(1)
    traveller.send("on_deactivate")
    assert saved_state(traveller) == state_of(run)


def test_giving_up_from_the_village_asks_first_and_keeps_half_once(playing, relaunch):
    traveller = relaunch(before := playing(Crossroads))
    traveller.press("village")
    for symbol in (UP_KEY, ENTER, ENTER):
        traveller.key(symbol)
    traveller.wait(1)
    assert traveller.screen == "RunInProgressScene"
    traveller.key(ENTER)
    assert traveller.scene.summary.fate is Fate.QUIT
    traveller.press("village")
    village = traveller.village
    assert (traveller.screen, village) == ("VillageScene", before.run.village)
    assert village.coins == VETERAN.coins + before.run.coins // 2


def test_the_village_is_shut_in_mid_run_and_practice_leaves_the_run_alone(playing, content):
    traveller = playing(Draft)
    saved, parties = traveller.store.save_data.run, flow.ToParties(flow.ToVillage(), "any")
    for place in (flow.ToVillage(), flow.ToShrine(), flow.ToTavern(), flow.ToStages(), parties):
        traveller.app.go(place)
        assert traveller.screen == "RunInProgressScene"
    traveller.enter(content.battle.practice[0])
    traveller.press("start", "pause")
    assert traveller.button("later") is None and traveller.store.save_data.run is saved


@pytest.mark.parametrize(
    ("phase", "keys"),
    [
        (OnTheRoad, (ESCAPE, UP_KEY, ENTER)),
        (Draft, (ESCAPE, UP_KEY, ENTER)),
        (Fighting, (ESCAPE, RIGHT_KEY, ENTER)),
    ],
)
def test_leaving_for_now_by_keys_loses_nothing(playing, phase, keys):
    traveller = playing(phase)
    traveller.wait(1)
    for symbol in keys:
        traveller.key(symbol)
    left = traveller.run
    assert traveller.screen == "TitleScene"
    traveller.go_on()
    assert state_of(traveller.run) == state_of(left)


def test_a_pad_leaves_a_run_and_goes_on_with_it(playing):
    traveller = playing(OnTheRoad)
    pad = PadKeys(traveller.app.on_event)

    def press(button):
        pad.button(button, down=True)
        pad.button(button, down=False)

    press("start")
    pad.stick("dpad", 0, 1)
    pad.stick("dpad", 0, 0)
    press("a")
    traveller.press("village")
    press("a")
    assert traveller.scene.is_waiting
    pad.stick("dpad", 1, 0)
    traveller.wait(0.2)
    assert traveller.scene.run.road.runner.vx > 0


def test_a_finger_leaves_a_run_and_goes_on_with_it(toucher, content):
    put_into(toucher, run_in(content, OnTheRoad))
    for name in ("pause", "later", "village", "resume"):
        toucher.wait(0.5)
        toucher.press(name)
    tick = toucher.scene.run.road.tick
    toucher.wait(0.5)
    assert toucher.scene.run.road.tick == tick
    toucher.down(toucher.at_control("right"))
    toucher.wait(0.2)
    assert toucher.scene.run.road.runner.vx > 0


def test_two_children_each_have_their_own_run(playing, content):
    traveller = playing(Draft)
    cats = state_of(traveller.run)
    traveller.press("pause", "later", "village", "profile", Avatar.FROG)
    assert traveller.screen == "VillageScene"
    traveller.set_out(content.stages[0])
    traveller.press("pause", "later", "village", "profile", Avatar.CAT)
    assert state_of(traveller.scene.run) == cats
    traveller.press("profile", Avatar.FROG)
    assert state_of(traveller.scene.run) == state_of(traveller.run)


def test_bedtime_puts_a_run_aside_until_the_next_day(playing):
    traveller = playing(OnTheRoad)
    profile = traveller.app.services.profile
    used_up = PlayTime(limit=5).adding(traveller.today, 300)
    profile.save_child(replace(profile.child, play_time=used_up))
    for _ in range(10 * (GRACE_SECONDS + SAVE_EVERY_SECONDS)):
        if traveller.screen == "RoadScene":
            traveller.key(UP_KEY)
            traveller.send("on_update", 0.1)
    assert traveller.screen == "BedtimeScene"
    left, traveller.today = traveller.run, traveller.today + 1
    traveller.app.go(flow.ToTitle())
    traveller.go_on()
    assert state_of(traveller.run) == state_of(left)


def test_changed_content_brings_the_party_home_with_a_message(playing, relaunch, content):
    before, expedition = playing(Crossroads), content.expedition
    rules = replace(expedition.rules, rest=expedition.rules.rest + 1)
    after = relaunch(before, content=replace(content, expedition=replace(expedition, rules=rules)))
    after.press("village")
    assert after.app.ui.words("safe_return") in after.written()
    after.key(ENTER)
    assert (after.screen, after.store.problem) == ("VillageScene", None)
    assert after.village.coins == VETERAN.coins + before.run.coins


def play_a_moment(traveller):
    """What it does depends only on the run's state, so a restored run is played the same."""
    scene, run = traveller.scene, traveller.run
    if traveller.screen == "RoadScene":
        for move, is_held in keys_for(run)._asdict().items():
            traveller.send("on_key_press" if is_held else "on_key_release", SYMBOLS[move], 0)
        traveller.tick()
    elif traveller.screen == "BattleScene":
        fight_a_moment(traveller, scene.battle)
    elif traveller.screen == "NumberGateScene":
        if scene.trial.is_open:
            traveller.wait(FRAME)
        else:
            traveller.key(ENTER if scene.offered == scene.trial.way[0] else RIGHT_KEY)
    else:
        traveller.wait(0.4)
        traveller.click(next(filter(traveller.button, ("confirm", "leave", "choice_0"))))


def fight_a_moment(traveller, battle):
    player = RandomPlayer(Chance.seeded(battle.chance.state + battle.energy))
    if battle.over:
        traveller.leave_battle()
    elif battle.stage is BattlePhase.PREPARING:
        traveller.click("start")
    elif battle.busy:
        traveller.wait(FRAME)
    elif isinstance(command := player(battle), PlayCard):
        traveller.scene.session.command(command)
    else:
        traveller.key(SPACE)


@pytest.mark.slow
def test_a_run_killed_at_random_moments_ends_as_an_uninterrupted_one(launch, content, tmp_path):
    traits = {trait.id: trait.ranks for trait in content.expedition.rules.traits.values()}
    village, chance, killed_in = replace(VETERAN, traits=traits), random.Random(1), set()
    folders = (tmp_path / str(number) for number in itertools.count())

    def is_done(run):
        return isinstance(run.phase, Closed) or run.is_cleared(run.stage.gates[0])

    whole = put_into(launch(), run_in(content, OnTheRoad, village))
    while not is_done(whole.run):
        play_a_moment(whole)

    with ExitStack() as stores:
        store = stores.enter_context(closing(FolderStore(folder := next(folders))))
        store.save(practised().save_data)
        traveller = put_into(launch(store), run_in(content, OnTheRoad, village))
        while not is_done(traveller.run):
            phase = type(traveller.run.phase)
            odds = {OnTheRoad: 0.002, Fighting: 0.01, AtGate: 0.02}.get(phase, 0.3)
            if phase not in killed_in | {OnTheRoad} or chance.random() < odds:
                killed_in.add(phase)
                store.flush()
                folder = shutil.copytree(folder, next(folders), ignore=lambda *_: ["save.lock"])
                store, killed = stores.enter_context(closing(FolderStore(folder))), traveller.run
                traveller = launch(store)
                traveller.press("village")
                traveller.run = traveller.scene.run
                traveller.wait(0.5)
                if (
                    phase is Fighting
                    and killed.phase.battle.stage != traveller.run.phase.battle.stage
                ):
                    # A turn's end that has no events is not saved, and so is played again.
                    assert advance(traveller.run.phase.battle) == []
                live, restored = state_of(killed), state_of(traveller.run)
                assert restored == (
                    replace(live, road=restored.road) if phase is OnTheRoad else live
                )
                for _ in range(2):
                    if traveller.button("resume"):
                        traveller.click("resume")
            play_a_moment(traveller)
        assert (state_of(traveller.run), traveller.village) == (state_of(whole.run), whole.village)
    assert killed_in >= {OnTheRoad, Fighting}
