import math
import random
from contextlib import closing
from dataclasses import replace

import pytest

from authoring.bots import idle
from benchmarks.walkover import make_easy, walkover
from game.content.words import Language
from game.rules.battle.battle import BattlePhase
from game.rules.battle.party import Party
from game.rules.expedition.run.phases import (
    AtGate,
    Closed,
    Crossroads,
    Ending,
    Fate,
    Keeping,
    LevelUp,
    Reward,
    Way,
)
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village
from game.rules.magnets.puzzle import Tool
from game.rules.magnets.ways import Pair
from game.saves.folder import FolderStore
from game.saves.format import decode, encode
from game.saves.save_data import Avatar
from game.saves.store import MemoryStore
from game.scenes.flow import ToRun
from tests.fighter import DELETE, ENTER, ESCAPE, LEFT_KEY, RIGHT_KEY, SPACE, UP_KEY
from tests.player import practised
from tests.traveller import Traveller

pytestmark = pytest.mark.window


@pytest.fixture
def arrive(window, content):
    """In the village, from the title."""
    travellers = []

    def arrive(village=None, store=None, **options):
        store = store or practised()
        store.save(store.save_data.with_village(village or Village()))
        travellers.append(traveller := Traveller(window, content, store, **options))
        traveller.resize(1280, 720)
        traveller.press("village")
        return traveller

    yield arrive
    for traveller in travellers:
        traveller.app.close()


@pytest.fixture
def strong_village(content):
    """With every trait, so that the bot's battles are seldom in doubt."""
    traits = content.expedition.rules.traits.values()
    return Village(coins=7, traits={trait.id: trait.ranks for trait in traits})


def test_the_proven_routes_lead_from_the_village_through_every_boss(
    arrive, content, strong_village
):
    traveller = arrive(strong_village)
    # Its battles are never in doubt: the roads and the screens between are what is tested.
    traveller.bot = make_easy
    traveller.set_out(content.stages[0])
    while not isinstance(traveller.run.phase, Ending | Closed):
        traveller.travel(until=Crossroads | Ending | Closed)
        run = traveller.run
        if isinstance(run.phase, Crossroads):
            carried = run.pack
            traveller.choose(Way.ON)
            assert (traveller.screen, run.pack) == ("RoadScene", carried)
    traveller.travel(until=Closed)
    traveller.draw()
    assert traveller.scene.summary.fate is Fate.CLEARED
    assert traveller.village.records.bosses.keys() == {stage.id for stage in content.stages}


def test_going_home_keeps_all_the_coins_and_one_item(arrive, content, strong_village, tmp_path):
    with closing(FolderStore(tmp_path)) as store:
        store.save(practised().save_data)
        traveller = arrive(strong_village, store)
        traveller.set_out(content.stages[0])
        traveller.travel(until=Reward)
        run = traveller.run
        # If the power failed now, the boss's win and half the coins are on disk already.
        store.flush()
        on_disk = decode((tmp_path / "save.json").read_bytes()).village
        assert (on_disk.coins, on_disk.unlocked) == (7 + run.coins // 2, (content.stages[1].id,))
        traveller.travel(until=Keeping)
        kept = run.phase.items[-1]
        traveller.choose(len(run.phase.items) - 1)
    with closing(FolderStore(tmp_path)) as store:
        village = store.save_data.village
    assert (village.coins, village.equipped, village.traits) == (
        7 + run.coins,
        kept.id,
        strong_village.traits,
    )

    traveller = arrive(village)
    traveller.set_out(content.stages[0])
    fresh = traveller.run.pack
    assert set(fresh.items) == {run.party.item, kept}
    assert (fresh.level, fresh.orbs < run.pack.orbs) == (1, True)


def test_going_on_and_losing_keeps_half_the_coins_and_no_item(arrive, content, strong_village):
    traveller = arrive(replace(strong_village, equipped=next(iter(content.expedition.rules.items))))
    traveller.set_out(content.stages[0])
    traveller.travel(until=Crossroads)
    traveller.bot = idle
    while isinstance(traveller.run.phase, Crossroads):
        traveller.choose(Way.ON)
        traveller.travel(until=Crossroads | Ending | Closed)
    village, run = traveller.village, traveller.run
    assert run.phase.summary.fate is Fate.DEFEATED
    assert (village.coins, village.equipped) == (7 + run.coins // 2, None)
    assert content.stages[1].id in village.unlocked


def test_giving_up_asks_first_and_keeps_half(arrive, content, strong_village):
    traveller = arrive(strong_village)
    traveller.set_out(content.stages[0])
    traveller.travel(until=AtGate)
    traveller.key(ESCAPE)
    traveller.wait(2)
    if traveller.screen == "RoadScene":
        traveller.key(ESCAPE)
    for _ in range(6):
        traveller.press("give_up")
        traveller.wait(0.2)
    assert traveller.screen == "RunPauseScene"
    traveller.wait(1)
    traveller.press("give_up")
    assert (traveller.scene.summary.fate, traveller.village.coins) == (
        Fate.QUIT,
        7 + traveller.run.coins // 2,
    )


def test_a_locked_stage_stays_shut_and_a_new_child_picks_a_picture_first(window, content):
    traveller = Traveller(window, content, MemoryStore())
    for symbol in (RIGHT_KEY, ENTER, ENTER, ENTER, ENTER, RIGHT_KEY, ENTER):
        traveller.key(symbol)
    assert (traveller.screen, traveller.scene.focus) == ("StagesScene", content.stages[1].id)
    traveller.key(LEFT_KEY)
    traveller.key(ENTER)
    assert traveller.screen == "RoadScene"


def test_traits_are_bought_and_given_back_for_the_whole_price(arrive, content):
    trait = next(iter(content.expedition.rules.traits.values()))
    traveller = arrive(Village(coins=trait.prices[0]))
    traveller.press("shrine", trait.id, trait.id)
    assert traveller.village == Village(coins=0, traits={trait.id: 1})
    traveller.key(DELETE)
    assert traveller.village == Village(coins=trait.prices[0])


def jump_by(traveller, right, jump, frames):
    """The runner at each tick of a running jump, by tick."""
    scene, path = traveller.scene, {}
    traveller.send("on_key_press", right, 0)
    traveller.send("on_key_press", jump, 0)
    for _ in range(frames):
        traveller.tick()
        path[scene.run.road.tick] = scene.run.road.runner
    return path


def test_assists_and_rebound_keys_leave_the_physics_as_they_are(arrive, content):
    def set_out(traveller):
        traveller.press("gate")
        traveller.click(content.stages[0].id)

    traveller = arrive()
    set_out(traveller)
    usual = jump_by(traveller, RIGHT_KEY, SPACE, 30)

    traveller = arrive()
    traveller.press("options", "pace", "pace", "jump")
    traveller.key(ord("d"))
    traveller.press("left")
    traveller.key(RIGHT_KEY)
    assert traveller.store.save_data.preferences.keys[:3] == ("a", "space", "d")
    traveller.press("back")
    set_out(traveller)
    slowed = jump_by(traveller, SPACE, ord("d"), 50)
    assert {tick: slowed[tick] for tick in usual} == usual
    assert max(runner.y for runner in usual.values()) > content.stages[0].start.row + 2


@pytest.mark.parametrize("gentle", [False, True])
def test_a_pit_costs_health_unless_pits_are_gentle(arrive, content, gentle):
    traveller = arrive()
    traveller.press("options", *["gentle"] * gentle, "back")
    traveller.set_out(content.stages[0])
    road, pack = traveller.run.road, traveller.run.pack
    traveller.run.road = road._replace(runner=road.runner._replace(y=-3, on_ground=False))
    traveller.wait(0.2)
    assert traveller.run.road.runner.y == road.runner.y
    assert (traveller.run.pack.health == pack.health) == gentle


def test_a_stall_or_a_lost_focus_runs_nobody_off_a_cliff(arrive, content):
    traveller = arrive()
    traveller.set_out(content.stages[0])
    tick = traveller.run.road.tick
    traveller.send("on_key_press", RIGHT_KEY, 0)
    traveller.send("on_update", 30.0)
    stalled = traveller.run.road
    assert stalled.tick == tick + 6
    traveller.send("on_deactivate")
    traveller.wait(1)
    traveller.key(ESCAPE)
    traveller.wait(1)
    assert traveller.run.road.runner.x == pytest.approx(stalled.runner.x, abs=0.5)


def test_a_gate_counts_moves_refuses_one_too_many_and_retries_for_free(arrive, content):
    stage = content.stages[-1]
    traveller, (spot,) = arrive(), stage.gates
    run = Run(content.expedition.rules, content.stages, Village(), stage, seed=0)
    run.pack = replace(run.pack, party=Party.of([sum(spot.numbers)], 5))
    run.touch(spot)
    traveller.app.go(ToRun(run))
    gate = traveller.scene
    assert gate.trial.moves_left == 2
    traveller.split_off([9, 8])
    assert traveller.button("retry").beckons
    traveller.drag(traveller.pixel_of(9), traveller.pixel_of(1))
    traveller.split_off([1])
    assert (traveller.board.numbers, gate.trial.moves_left) == ((9,), 0)
    traveller.press("retry")
    traveller.split_off([9])
    traveller.split_off([8, 7, 6])
    traveller.wait(2.2)
    assert (traveller.screen, run.pack.party.board.numbers) == ("RoadScene", spot.numbers)
    assert traveller.progress.made == {Pair(2, 7)}
    assert traveller.progress.split == {Pair(2, 7), Pair(1, 8), Pair(3, 5)}


def test_a_split_made_with_the_keys_leaves_friends_apart_and_clear_of_the_panels(arrive, content):
    traveller, stage = arrive(), content.stages[0]
    run = Run(content.expedition.rules, content.stages, Village(), stage, seed=0)
    run.pack = replace(run.pack, party=Party.of([8], 5))
    run.touch(stage.gates[0])
    traveller.app.go(ToRun(run))
    traveller.key(RIGHT_KEY)
    traveller.key(ENTER)
    one, other = (traveller.board.body_of(friend.orbs) for friend in traveller.board.friends)
    assert min(math.dist(a, b) for a in one.values() for b in other.values()) > 1.3
    while len(traveller.board.friends) < 6:
        traveller.key(RIGHT_KEY)
        while traveller.scene.offered.tool is not Tool.SPLIT:
            traveller.key(RIGHT_KEY)
        traveller.key(ENTER)
    heights = [traveller.app.ui.canvas.point_of(traveller.pixel_of(orb)).y for orb in range(1, 9)]
    assert min(heights) > traveller.scene.caption_height


def test_a_late_jump_does_not_start_the_battle_that_interrupted_it(arrive, content):
    traveller = arrive()
    traveller.set_out(content.stages[0])
    traveller.walk()
    traveller.wait(0.3)
    traveller.key(SPACE)
    assert traveller.battle.stage is BattlePhase.PREPARING
    traveller.wait(0.7)
    traveller.key(SPACE)
    assert traveller.battle.stage is not BattlePhase.PREPARING


def test_the_village_s_picture_leads_to_another_child_s_village(arrive):
    traveller = arrive(Village(coins=9))
    traveller.press("profile", Avatar.FROG)
    assert (traveller.screen, traveller.village.coins) == ("VillageScene", 0)
    assert traveller.store.save_data.villages[Avatar.CAT].coins == 9


def test_a_level_up_is_unchanged_after_pausing_to_look_at_the_pack(arrive, content):
    traveller, stage = arrive(), content.stages[0]
    run = Run(content.expedition.rules, content.stages, Village(), stage, seed=1)
    steps = walkover(run)
    while not isinstance(offered := run.phase, LevelUp):
        next(steps)
    traveller.app.go(ToRun(run))
    traveller.press("pause")
    assert traveller.screen == "RunPauseScene"
    traveller.press("resume")
    assert (traveller.screen, run.phase) == ("ChoiceScene", offered)


def test_the_number_book_opens_from_the_village_turns_by_keys_and_leads_back(arrive):
    traveller = arrive()
    traveller.press("book")
    pages = []
    for symbol in (LEFT_KEY, RIGHT_KEY, RIGHT_KEY, LEFT_KEY):
        traveller.key(symbol)
        pages.append(traveller.scene.number)
    assert pages == [2, 3, 4, 3]
    traveller.key(ESCAPE)
    assert traveller.screen == "VillageScene"


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_every_boss_comes_to_the_ending_and_a_held_key_does_not_skip_it(
    arrive, content, reduced_motion
):
    traveller = arrive()
    traveller.app.set_preferences(
        replace(traveller.app.ui.preferences, reduced_motion=reduced_motion)
    )
    traveller.set_out(content.stages[0])
    traveller.run.phase = Ending()
    traveller.app.go(ToRun(traveller.run))
    traveller.key(ENTER)
    assert traveller.screen == "EndingScene"
    assert traveller.scene.guests == [traveller.run.boss_of(each).leader for each in content.stages]
    for _ in range(3):
        traveller.draw()
        traveller.wait(0.7)
    traveller.key(ENTER)
    assert isinstance(traveller.run.phase, Keeping)


@pytest.mark.parametrize(("seed", "language"), list(enumerate([*Language] * 2)))
def test_mashing_through_the_village_and_a_run_raises_nothing(arrive, content, seed, language):
    chance = random.Random(seed)
    traveller = arrive(
        Village(coins=300, unlocked=tuple(s.id for s in content.stages)), language=language
    )
    traveller.set_out(content.stages[seed])
    keys, seen = [RIGHT_KEY] * 5 + [SPACE] * 4 + [ENTER] * 3 + [LEFT_KEY, UP_KEY, ESCAPE], set()
    for step in range(700):
        if traveller.screen == "TitleScene":
            traveller.press("village")
        buttons, symbol = traveller.scene.buttons(), chance.choice(keys)
        if buttons and traveller.screen != "RoadScene" and chance.random() < 0.15:
            traveller.click(chance.choice(buttons).name)
        traveller.send("on_key_press", symbol, 0)
        traveller.wait(chance.choice([0.04, 0.3]))
        if chance.random() < 0.6:
            traveller.send("on_key_release", symbol, 0)
        if traveller.screen not in seen or step % 40 == 0:
            seen.add(traveller.screen)
            traveller.draw()
    assert {"RoadScene", "RunPauseScene"} <= seen
    assert decode(encode(traveller.store.save_data)) == traveller.store.save_data
