"""Properties that hold whatever a player does in the shipped encounters."""

from itertools import cycle, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.battle.aims import legal_aims, why_unplayable
from game.rules.battle.arrivals import begin
from game.rules.battle.battle import BattlePhase
from game.rules.battle.cards import Aiming
from game.rules.battle.chance import Chance
from game.rules.battle.commands import Aim, Flip, Mark, Merge, Place, PlayCard, Split, Start, Switch
from game.rules.battle.encounter import Deal
from game.rules.battle.events import Acted, Fizzled, Healed, Hit
from game.rules.battle.forecast import forecast
from game.rules.battle.grid import CELLS
from game.rules.battle.hourglass import GAME_SPEEDS, Hourglass
from game.rules.battle.play import perform, refusal_of
from game.rules.battle.refusal import Refusal
from game.rules.battle.turns import advance
from tests.game.rules.battle.small_battles import events_of_type, flips, snapshot

NUMBERS = st.integers(0, 10_000)
SEEDS = st.tuples(NUMBERS, NUMBERS)
STEPS = 120


def battle_of(content, seed):
    """Half the cards regroup, or the practice deck would hardly ever try it."""
    cards, encounters = content.battle.cards.values(), content.battle.practice
    regrouping = [each for each in cards if each.aiming not in (Aiming.NOTHING, Aiming.UNIT)]
    others = list(cards)
    for pile in (others, regrouping):
        Chance.seeded(seed).shuffle(pile)
    deal = Deal((*others[:18], *islice(cycle(regrouping), 18)))
    return begin(content.battle.rulebook, encounters[seed % len(encounters)], seed, deal=deal)


def any_command(battle, chance):
    """Mostly legal, and now and then nonsense."""

    def pick(options):
        return options[chance.below(len(options))]

    unit, other = pick(list(battle.units.values())), pick(list(battle.units))
    orbs = tuple(orb for orb in sorted(unit.orbs) if chance.below(2))
    held, cell = pick(battle.piles.hand or [0]), pick(CELLS)
    arranging = [Merge(unit.id, other), Split(orbs, pick([cell, None])), Place(unit.id, cell)]
    if battle.stage is BattlePhase.PREPARING:
        return pick([*arranging * 3, Start()])
    plays = [PlayCard(held, pick(legal_aims(battle, held) or [Aim()]))] * 4
    odd = [PlayCard(held, Aim(unit.id, other, orbs, cell)), Switch(unit.id, pick(unit.intents).id)]
    return pick([*plays, *odd, Mark(held), pick(arranging), Flip(), Flip(), Flip()])


def steps_of(battle, seed):
    """Each command with its outcome, and None after each single action."""
    chance = Chance.seeded(seed)
    for _ in range(STEPS):
        if battle.over:
            return
        if battle.busy and chance.below(4):
            yield None, advance(battle)
        else:
            command = any_command(battle, chance)
            yield command, perform(battle, command)


@given(SEEDS)
def test_counters_stay_within_their_cycles_and_units_within_their_limits(content, seeds):
    battle = battle_of(content, seeds[0])
    for _ in steps_of(battle, seeds[1]):
        units = battle.allies + battle.foes
        assert len({(unit.side, unit.cell) for unit in units}) == len(units)
        assert 0 <= battle.energy <= 10
        for unit in units:
            assert 0 <= unit.counter <= unit.cycle <= (10 if unit.sheet.is_boss else 7)
            assert unit.cycle >= 1 and 1 <= unit.speed <= 100 and 0 < unit.hp <= unit.max_hp


@pytest.mark.slow
@given(SEEDS)
def test_no_card_orb_or_health_is_made_or_lost(content, seeds):
    battle = battle_of(content, seeds[0])
    piles, orbs, health = (
        battle.piles,
        sorted(battle.party.health),
        sum(battle.party.health.values()),
    )
    for _, outcome in steps_of(battle, seeds[1]):
        for event in [] if isinstance(outcome, Refusal) else events_of_type(Hit | Healed, outcome):
            # Only friends are ever removed, by a merge.
            if event.unit not in battle.units or battle.units[event.unit].orbs:
                health += event.amount if isinstance(event, Healed) else -event.amount
        held = [*piles.deck, *piles.hand, *piles.graveyard, *piles.lasting]
        assert sorted(held) == list(range(len(piles.cards)))
        assert len(piles.hand) <= 5 and piles.marked <= set(piles.hand)
        now = battle.party
        assert (sorted(now.health), sum(now.health.values())) == (orbs, health)
        assert set(now.cells) == set(now.board.friends)
        assert all(ally.number == len(ally.orbs) for ally in battle.allies)


@pytest.mark.slow
@settings(max_examples=8)
@given(SEEDS)
def test_a_refusal_changes_nothing_and_each_listed_aim_is_legal(content, seeds):
    battle = battle_of(content, seeds[0])
    before = snapshot(battle)
    for _, outcome in steps_of(battle, seeds[1]):
        after = snapshot(battle)
        assert after == before or not isinstance(outcome, Refusal)
        before = after
        for held in battle.hand:
            aims = legal_aims(battle, held)
            assert bool(aims) == (why_unplayable(battle, held) is None)
            assert not any(refusal_of(battle, PlayCard(held, aim)) for aim in aims)


@given(SEEDS, st.integers(0, 60))
def test_the_forecast_is_what_then_happens(content, seeds, steps):
    battle = battle_of(content, seeds[0])
    list(zip(range(steps), steps_of(battle, seeds[1]), strict=False))
    command, before = any_command(battle, Chance.seeded(steps)), snapshot(battle)
    foreseen, last_turn = forecast(battle, after=command), battle.turn + 5
    assert snapshot(battle) == before
    events = perform(battle, command)
    if isinstance(events, Refusal):
        assert foreseen is events
        return
    if battle.stage is BattlePhase.PREPARING:
        events += perform(battle, Start())
    events += flips(battle, last_turn - battle.turn)
    assert list(foreseen.events) == events
    acts = [(event.unit, event.intent) for event in events_of_type(Acted | Fizzled, events)]
    assert [(action.unit, action.intent) for action in foreseen.actions] == acts


def watched(content, seeds, frames, speed):
    """Eight turns, with the same commands given in the first frame of each turn's sand."""
    battle, chance = battle_of(content, seeds[0]), Chance.seeded(seeds[1])
    glass, events, commanded = Hourglass(battle, speed=speed), perform(battle, Start()), -1
    lengths = cycle(frames)
    while not battle.over and (battle.turn < 8 or battle.busy):
        if not battle.busy and commanded < battle.turn:
            commanded = battle.turn
            for command in (any_command(battle, chance) for _ in range(3)):
                if not isinstance(command, Flip):
                    events += [perform(battle, command)]
        events += glass.run(next(lengths))
    return events


@settings(max_examples=25)
@given(
    SEEDS, st.lists(st.floats(1 / 240, 0.5), min_size=1, max_size=5), st.sampled_from(GAME_SPEEDS)
)
def test_the_same_commands_give_the_same_events_at_any_frame_rate_and_speed(
    content, seeds, frames, speed
):
    assert watched(content, seeds, frames, speed) == watched(content, seeds, [1 / 30], 1)


@given(NUMBERS, st.sampled_from([24, 60, 144]))
def test_no_time_is_lost_between_frames(content, seed, rate):
    def after_20_seconds(frames):
        glass = Hourglass(battle_of(content, seed))
        perform(glass.battle, Start())
        return [event for _ in range(frames) for event in glass.run(20 / frames)]

    assert after_20_seconds(20 * rate) == after_20_seconds(1)
