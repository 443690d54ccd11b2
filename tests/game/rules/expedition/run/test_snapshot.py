"""A run's plain state: saving it as JSON, and going on from it."""

import json
import random
from collections import Counter
from dataclasses import fields, is_dataclass, replace
from typing import get_args

import pytest

from authoring.bots import RandomPlayer
from authoring.gates import opened
from benchmarks.walkover import walkover
from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.cards import Card, Piles
from game.rules.battle.chance import Chance
from game.rules.battle.commands import Flip, Split, Start
from game.rules.battle.effects import Effect
from game.rules.battle.encounter import Encounter
from game.rules.battle.play import perform
from game.rules.battle.sheets import Intent, Sheet
from game.rules.battle.turns import advance
from game.rules.battle.unit import Unit
from game.rules.expedition.road import Road, set_out
from game.rules.expedition.run.json_form import field_types
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.perks import Modifier, Perk
from game.rules.expedition.run.phases import (
    AtFire,
    AtGate,
    AtPeddler,
    AtTale,
    Closed,
    Crossroads,
    Draft,
    Ending,
    Fighting,
    LevelUp,
    OnTheRoad,
    Reward,
    RunPhase,
    TaleEnd,
    Way,
)
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.snapshot import restore, state_of
from game.rules.expedition.run.state import (
    BattleState,
    MissingContentError,
    PackState,
    PilesState,
    RoadState,
    RunnerState,
    RunState,
    UnitState,
)
from game.rules.expedition.run.village import Records, Village
from game.rules.expedition.runner import Keys, Runner
from game.rules.expedition.stage import PEACEFUL_STOPS, Mover, Spot, SpotKind, Stage
from game.rules.expedition.terrain import TileCell
from game.rules.magnets import commands as magnets
from game.rules.magnets.play import Outcome
from game.rules.magnets.puzzle import Layout
from game.space.camera import Camera
from tests.road_keys import keys_for
from tests.runs import run_in

RARE_MOMENT = 3
"""A run is always restored the first few times that it is in each kind of moment."""


def begin(content, stage=0, seed=0, village=None, rules=None):
    rules = rules or content.expedition.rules
    return Run(rules, content.stages, village or Village(), content.stages[stage], seed)


def reloaded(run, content):
    text = json.dumps(state_of(run).to_json(), allow_nan=False, sort_keys=True)
    return restore(run.expedition, content.stages, RunState.from_json(json.loads(text)))


def values_of(value):
    """Battles and units compare by identity, so this unpacks them into their fields."""
    if isinstance(value, Fighting | Battle | Unit):
        return {field.name: values_of(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, dict):
        return {key: values_of(each) for key, each in value.items()}
    return [values_of(each) for each in value] if isinstance(value, list) else value


def moments_of(run):
    phase, road = run.phase, run.road
    moments = {type(phase).__name__: True}
    if isinstance(phase, OnTheRoad):
        moments |= {
            "jumping": road.runner.jumping,
            "riding": road.runner.riding,
            "dazed": road.dazed,
            "door shut": road.door_shut,
            "orbs left": road.left_on,
            "clinging": road.runner.cling,
        }
    elif isinstance(phase, Fighting):
        battle, units = phase.battle, phase.battle.units.values()
        moments |= {
            battle.stage.name: True,
            "head start": phase.head_start,
            "later wave": battle.wave > 1,
            "boss phase": any(unit.phase > 1 for unit in units),
            "status": any(unit.statuses for unit in units),
            "knocked out": any(unit.orbs and not unit.hp for unit in units),
            "regrouped": battle.board.numbers != run.pack.party.board.numbers,
            "magnet spent": battle.regroup_wait,
            "cards waiting": battle.cards_waiting,
        }
    elif isinstance(phase, AtGate):
        moments["gate move"] = phase.trial.moves_made
    return [name for name, holds in moments.items() if holds]


class Driver:
    """Gives a run one input at a time. Two with one seed give the same inputs to equal runs."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.stops = ((SpotKind.TALE,), (SpotKind.FIRE,), (SpotKind.PEDDLER,))[seed % 3]
        self.fighter = RandomPlayer(Chance.seeded(seed))

    def act(self, run):
        match run.phase:
            case OnTheRoad():
                return run.step(self.keys(run))
            case Fighting(battle=battle):
                return run.finish(battle) if battle.over else self.fight(battle)
            case AtGate(trial=trial):
                return self.play_gate(run, trial)
            case LevelUp(offers=options) | Reward(items=options):
                return run.choose(self.random.randrange(max(len(options), 1)))
            case Draft(cards):
                index = self.random.randrange(len(cards) + 1)
                return run.choose(index) if index < len(cards) else run.skip()
            case AtPeddler(wares) if wares and self.random.random() < 0.8:
                index = self.random.randrange(len(wares))
                return run.buy(index, self.card_for(run, wares[index].prize))
            case AtFire(prizes):
                index = self.random.randrange(len(prizes))
                return run.choose(index, self.card_for(run, prizes[index]))
            case AtTale(variant):
                return run.choose(self.random.randrange(len(variant.choices)))
            case TaleEnd(prize=prize):
                return run.choose(0, self.card_for(run, prize))
            case Crossroads():
                return run.choose(Way.ON)
        return run.choose(0)

    def card_for(self, run, prize):
        return self.random.choice(run.pack.cards) if prize.change else None

    def keys(self, run):
        return keys_for(run, self.stops)

    def fight(self, battle):
        if battle.busy:
            return advance(battle)
        split = Split((self.random.choice(sorted(battle.orb_health)),))
        if battle.stage is BattlePhase.PREPARING:
            return perform(battle, self.random.choice([split, Start(), Start()]))
        if self.random.random() < 0.05:
            return perform(battle, split)
        return perform(battle, self.fighter(battle) or Flip())

    def play_gate(self, run, trial):
        """Two random splits, and then a retry and the shortest way."""
        if not trial.moves_made and self.random.random() < 0.5:
            return run.try_split(self.random.randrange(len(run.phase.splits)))
        if trial.is_open:
            return run.pass_gate(trial)
        orb = self.random.choice(sorted(trial.play.board.positions))
        outcome = trial.play.apply(magnets.Split((orb,)))
        if trial.moves_made < 2 and isinstance(outcome, Outcome) and not trial.refusal_of(outcome):
            return run.update_gate(trial.after(outcome))
        return run.update_gate(opened(trial.retry()))


class Masher(Driver):
    """Holds random keys, mostly right, and so falls into pits."""

    held = Keys()

    def keys(self, run):
        if self.random.random() < 0.1:
            self.held = Keys(*(self.random.random() < odds for odds in (0.1, 0.9, 0.4, 0.1)))
        return self.held


def play_twins(content, new_run, new_driver, seed, most_inputs=100_000):
    """One twin is restored at random moments. Returns how often in each kind of moment."""
    (twin, twin_driver), (run, driver) = ((new_run(), new_driver()) for _ in range(2))
    chance, restored = random.Random(seed), Counter()
    for _ in range(most_inputs):
        moments = moments_of(run)
        odds = 0.01 if isinstance(run.phase, OnTheRoad) else 0.2
        if chance.random() < odds or any(restored[each] < RARE_MOMENT for each in moments):
            run = reloaded(run, content)
            restored.update(moments)
            assert values_of(vars(run)) == values_of(vars(twin))
        if isinstance(twin.phase, Closed):
            break
        assert driver.act(run) == twin_driver.act(twin)
    assert (state_of(run), run.village) == (state_of(twin), twin.village)
    return restored


@pytest.mark.slow
def test_a_run_restored_at_random_moments_goes_on_identically(content):
    rules = content.expedition.rules
    # With this trait, even random play beats every boss.
    strong = Perk("strong", {Modifier.ORB_HEALTH: 5000, Modifier.MIGHT: 400}, prices=(1,))
    easy = replace(rules, traits={**rules.traits, strong.id: strong})
    traits = Village(traits={trait.id: trait.ranks for trait in easy.traits.values()})

    restored = play_twins(content, lambda: begin(content, 0, 1, traits, easy), lambda: Driver(1), 1)
    for seed in range(len(content.stages)):
        for kind, most_inputs in ((Driver, 100_000), (Masher, 1500)):
            restored += play_twins(
                content,
                lambda seed=seed: begin(content, seed, seed),
                lambda seed=seed, kind=kind: kind(seed),
                seed,
                most_inputs,
            )

    assert restored.keys() == {
        *(phase.__name__ for phase in get_args(RunPhase)),
        *(phase.name for phase in BattlePhase),
        *("jumping", "riding", "dazed", "door shut", "gate move"),
        *("orbs left", "clinging"),
        *("head start", "later wave", "boss phase", "status", "knocked out", "regrouped"),
        *("magnet spent", "cards waiting"),
    }


@pytest.mark.parametrize("seed", range(3))
def test_each_stop_of_a_run_with_drawn_roads_is_restored_as_it_was(content, seed):
    village = Village(moon=5, records=Records(moon=4))
    rules, stages = content.expedition.rules, content.stages
    run = Run.begin_with_drawn_roads(rules, stages, village, stages[0], seed)
    for stop in (spot for spot in run.stage.spots if spot.kind in PEACEFUL_STOPS):
        run.road, driver = set_out(run.stage, orbs=run.pack.orbs), Driver(seed)
        run.touch(stop)
        while not isinstance(run.phase, OnTheRoad):
            assert values_of(vars(reloaded(run, content))) == values_of(vars(run))
            driver.act(run)


def test_a_running_lift_and_a_broken_floor_are_restored(content):
    stage = content.stages[2].laid_out((0, 2, 1))
    run = Run(content.expedition.rules, content.stages, Village(), stage, 0)
    plate, cracked = stage.plates[stage.lifts[-1].plates[0]], stage.cracked_floors[-1]
    beaten = frozenset(spot.index for spot in stage.spots)
    on_plate = Runner.standing_in(TileCell(plate.column, plate.row))
    run.road = run.road._replace(runner=on_plate, cleared=beaten - {stage.boss.index}, section=1)
    for keys in [Keys(down=True), Keys()] * plate.orbs + [Keys()] * 30:
        run.step(keys)
    assert reloaded(run, content).road == run.road and any(run.road.lift_ticks)
    on_floor = Runner.standing_in(TileCell(cracked.columns[0], cracked.row + 1))
    run.road = run.road._replace(runner=on_floor, left_on=())
    run.step(Keys())
    assert reloaded(run, content).road == run.road and any(run.road.broken_ticks)


@pytest.mark.parametrize(
    ("live", "saved", "derived"),
    [
        (
            Battle,
            BattleState,
            "rulebook settings waves battlefield aids allies foes board events listeners",
        ),
        (Unit, UnitState, "intents"),
        (Piles, PilesState, "cards"),
        (Pack, PackState, "expedition"),
        (Road, RoadState, ""),
        (Runner, RunnerState, ""),
    ],
)
def test_each_field_is_stored_or_derived(live, saved, derived):
    """Add a new field to the saved form. List it here only if restoring works it out again."""
    assert field_types(live).keys() == {*field_types(saved), *derived.split()}


def test_each_attribute_of_a_run_is_stored_or_derived(content):
    derived = {"expedition", "party", "moon", "findable_items", "_stages", "_encounters"}
    assert vars(begin(content)).keys() == {*field_types(RunState), *derived} - {"layouts"}


def classes_in(kind):
    is_record = is_dataclass(kind) or hasattr(kind, "_fields")
    parts = field_types(kind).values() if is_record else get_args(kind)
    return {kind}.union(*map(classes_in, parts))


def test_the_state_holds_no_content_object():
    classes = classes_in(RunState)
    assert UnitState in classes
    assert not classes & {Card, Perk, Stage, Spot, Mover, Encounter, Sheet, Intent, Effect}


def test_a_state_does_not_change_when_its_run_goes_on(content):
    run = run_in(content, Fighting)
    state = state_of(run)
    data = state.to_json()
    list(walkover(run))
    assert state.to_json() == data != state_of(run).to_json()
    assert RunState.from_json(data) == state


@pytest.mark.parametrize(
    ("phase", "path"),
    [
        (OnTheRoad, ("road", "stage")),
        (OnTheRoad, ("pack", "deck", 0)),
        (Reward, ("pack", "hand", 0)),
        (Crossroads, ("pack", "perks", 0, "id")),
        (Fighting, ("phase", "FightingState", "battle", "units", 0, "sheet")),
        (Fighting, ("phase", "FightingState", "battle", "units", -1, "sheet")),
        (Fighting, ("phase", "FightingState", "battle", "units", -1, "intent")),
        (Fighting, ("phase", "FightingState", "battle", "wave")),
        (Fighting, ("phase", "FightingState", "spot")),
        (AtGate, ("phase", "AtGateState", "spot")),
        (AtGate, ("road", "cleared", 0)),
        (LevelUp, ("phase", "LevelUpState", "offers", -1, "id")),
        (Draft, ("phase", "DraftState", "cards", 0)),
        (Reward, ("phase", "RewardState", "items", 0)),
        (Crossroads, ("phase", "CrossroadsState", "ahead")),
        (Closed, ("earnings", "item")),
    ],
)
def test_an_id_that_the_content_lacks_is_named(content, phase, path):
    data = state_of(run_in(content, phase)).to_json()
    holder = holder_of(data, path)
    holder[path[-1]] = gone = 999 if isinstance(holder[path[-1]], int) else "gone"
    with pytest.raises(MissingContentError, match=f"{gone!r}, which the content lacks"):
        restore(content.expedition.rules, content.stages, RunState.from_json(data))


def holder_of(data, path):
    for key in path[:-1]:
        data = data[key]
    return data


def test_an_item_removed_from_the_content_is_named(content):
    run = run_in(content, Ending)
    lost = run.pack.items[0].id
    items = {id_: item for id_, item in run.expedition.items.items() if id_ != lost}
    with pytest.raises(MissingContentError, match=f"the item '{lost}'"):
        restore(replace(run.expedition, items=items), content.stages, state_of(run))


@pytest.mark.parametrize(
    ("path", "value", "says"),
    [
        (("seed",), "1", r"run\.seed must be int"),
        (("road", "tick"), True, r"run\.road\.tick must be int"),
        (("road", "runner"), [], r"run\.road\.runner must be an object"),
        (("road", "safe"), {"row": 1}, r"run\.road\.safe\.column is missing"),
        (("road", "speed"), 1, r"run\.road\.speed is unknown"),
        (("pack", "deck"), None, r"run\.pack\.deck must be a list"),
        (("pack", "party", 0, "cell", "row"), "SIDE", r"party\[0\]\.cell\.row must be one of"),
        (("phase",), {"Resting": {}}, r"run\.phase must be an object whose only key"),
    ],
)
def test_data_of_the_wrong_shape_is_refused_with_its_path(content, path, value, says):
    data = state_of(begin(content)).to_json()
    holder_of(data, path)[path[-1]] = value
    with pytest.raises(ValueError, match=says):
        RunState.from_json(data)


def test_a_restored_gate_keeps_its_moves_on_the_scenes_layout(content):
    run, layout = run_in(content, AtGate), Layout(camera=Camera(40))
    trial = run.phase.trial_on(layout)
    assert trial == run.phase.trial.on(layout) != run.phase.trial
    largest = max(trial.play.board.friends, key=lambda friend: friend.number)
    moved = trial.after(trial.play.apply(magnets.Split((min(largest.orbs),))))
    assert (run.update_gate(moved), moved.moves_made) == ([], 1)
    assert reloaded(run, content).phase.trial_on(layout) == moved


def test_only_the_current_gates_trial_is_recorded(content):
    run = run_in(content, AtGate)
    trial = run.phase.trial
    assert run.update_gate(trial.begin((1,), trial.numbers)) is Refusal.NOT_THE_PARTY
    assert run.update_gate(replace(trial, numbers=(10,))) is Refusal.NOT_NOW
    run.step_back()
    assert run.update_gate(trial) is Refusal.NOT_NOW
