"""Properties that hold for random cards, items, heroes and foes, written as JSON."""

import json
import pickle
import random
from collections import Counter
from dataclasses import replace
from itertools import islice, product

import pytest

from authoring.bots import RandomPlayer, fight, sensible
from game.content.diagnostics import Report
from game.render.battle.card_total import amounts_of
from game.rules.battle import events as battle_events
from game.rules.battle.aims import legal_aims
from game.rules.battle.amounts import COMPARISONS, NAMED_CONDITIONS, Countable
from game.rules.battle.battle import ACTING, RUNNING
from game.rules.battle.chance import Chance
from game.rules.battle.commands import NO_AIM, Flip, Merge, PlayCard, Split
from game.rules.battle.effects import EffectType, Target
from game.rules.battle.encounter import Aid
from game.rules.battle.forecast import forecast
from game.rules.battle.grid import Side
from game.rules.battle.play import perform, refusal_of
from game.rules.battle.triggers import Moment
from game.rules.battle.turns import advance
from game.rules.expedition.run.battle_snapshot import battle_state_of, restore_battle
from game.rules.expedition.run.json_form import from_json, to_json
from game.rules.expedition.run.state import BattleState
from tests.game.rules.battle.small_battles import events_of_type, flips
from tests.game.rules.battle.written import (
    battle_with,
    do,
    on,
    written_card,
    written_item,
    written_unit,
)

SEEDS = range(40)
COMMANDS = 30
MOST_ACTIONS = 80
"""Far more than twelve units can take between two commands, with one trigger each."""

PARTIES = [(4, 3, 2, 1), (2, 2, 2, 2), (10,), (5, 5), (1, 1, 1, 1, 1, 5), (6, 2)]
QUESTIONS = [{"sum": 7}, {"equalBlows": 2}, {"from": "odd"}, {"from": "even", "stays": True}]
TYPES = [*EffectType, *["damage", "trigger", "merge", "pass", "halve", "summon"] * 3]
HINDRANCES = [
    do("delay", "allFoes", 1),
    do("delay", "allFoes", 9),
    do("reset", "allFoes"),
    do("slow", "allFoes", 3, duration=2),
    *(do(kind, "allFoes", duration=4) for kind in ("stun", "freeze", "silence")),
]
OPTIONAL_RULES = {
    "regroup_turns": 1,
    "keeps_count": True,
    "boss_patience": 1,
    "played_cards_wait": True,
}
"""Every fourth battle is played without them."""
TARGETS = [*Target, *["chosenAlly", "thatFriend", "allAllies", "allFoes"] * 2]


class Writer:
    """Writes at random, until the loader accepts. Loops are kept, since the rules must end them."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.pick = self.chance.choice
        self.settings = OPTIONAL_RULES if seed % 4 else {}

    def condition(self):
        count = {"count": self.pick(list(Countable)), self.pick(COMPARISONS): self.pick([1, 2, 3])}
        return self.pick([self.pick(NAMED_CONDITIONS), count, *[None] * 6])

    def effect(self):
        kind = EffectType(self.pick(TYPES))
        it, plus = kind.definition, self.pick([-1, 0, 2])
        amount = {"per": self.pick(list(Countable)), "times": 2, "plus": plus, "most": 12}
        return do(
            kind,
            self.pick(TARGETS) if it.has_target else None,
            self.pick([1, 2, amount]) if it.has_value else None,
            self.condition(),
            duration=2 if it.is_status else None,
            unit="imp" if it.names_unit else None,
        )

    def effects(self):
        return [self.effect() for _ in range(self.pick([1, 1, 2]))]

    def trigger(self):
        more = self.pick([{}, {}, {"limit": 1}, {"own": True}])
        return on(self.pick(list(Moment)), *self.effects(), when=self.condition(), **more)

    def accepted(self, read, write):
        while True:
            report = Report()
            effects, keys = json.loads(json.dumps(write()))
            thing = read(*effects, report=report, **keys)
            if {each.code for each in report.errors} <= {"trigger-loop"}:
                return thing

    def card(self):
        if self.chance.random() < 0.2:
            return self.accepted(written_card, lambda: ([], {"triggers": [self.trigger()]}))
        return self.accepted(written_card, lambda: (self.effects(), {"cost": 1}))

    def item(self):
        return self.accepted(written_item, lambda: ([self.trigger()], {}))

    def unit(self, **keys):
        blow = do("damage", "frontFoe", 6)
        return self.accepted(
            written_unit,
            lambda: ([blow, self.effect()], {"triggers": [self.trigger()], "cycle": 2, **keys}),
        )

    def battle(self):
        boss = {"isBoss": True, "cycle": self.pick([1, 2, 3]), "rageBelow": 50}
        wards = [{"ward": 2}, {"question": self.pick(QUESTIONS)}, boss]
        return battle_with(
            self.pick(PARTIES),
            *[self.card() for _ in range(4)],
            deck=[self.card() for _ in range(4)],
            items=[replace(self.item(), id=f"item_{place}") for place in range(6)],
            heroes=[self.unit(id=f"hero_{number}", number=number) for number in (1, 2, 4, 5)],
            foes=[self.unit(id=f"foe_{at}", hp=30, **ward) for at, ward in enumerate(wards)],
            **self.settings,
        )


@pytest.fixture(scope="module")
def battles():
    # Through pickle, as the web build gets its content.
    return [pickle.loads(pickle.dumps(Writer(seed).battle())) for seed in SEEDS]


def plays_in(battle):
    return [PlayCard(card, aim) for card in battle.hand for aim in legal_aims(battle, card)]


def any_command(battle, chance):
    if battle.can_regroup and chance.random() < 0.4:
        one, other = chance.choice(battle.allies), chance.choice(battle.allies)
        orbs = chance.sample(sorted(one.orbs), chance.randint(1, len(one.orbs)))
        regrouping = chance.choice([Merge(one.id, other.id), Split(tuple(orbs))])
        if not refusal_of(battle, regrouping):
            return regrouping
    plays = plays_in(battle)
    return chance.choice(plays) if plays and (battle.busy or chance.random() < 0.6) else Flip()


def steps_of(battle, seed):
    """The events of each command and of each single action. Some commands cut in between two."""
    chance = random.Random(seed)
    for _ in range(COMMANDS):
        for _ in range(MOST_ACTIONS):
            if not battle.busy:
                break
            command = any_command(battle, chance) if chance.random() < 0.1 else Flip()
            yield advance(battle) if command == Flip() else perform(battle, command)
        assert not battle.busy, f"seed {seed}: the actions do not end"
        if battle.over:
            return
        yield perform(battle, any_command(battle, chance))


def test_each_action_ends_and_each_regrouping_keeps_the_orbs_and_their_health(battles):
    seen = Counter()
    for seed, start in enumerate(battles):
        battle = start.copy()
        orbs, health = sorted(battle.party.health), sum(battle.party.health.values())
        for events in steps_of(battle, seed):
            seen.update(getattr(event, "on", type(event)) for event in events)
            if events and isinstance(events[0], battle_events.Merged | battle_events.Parted):
                seen["by hand", type(events[0]), battle.stage] += 1
            for event in events_of_type(battle_events.Hit | battle_events.Healed, events):
                # Only friends are ever removed, by a merge.
                if event.unit not in battle.units or battle.units[event.unit].side is Side.ALLY:
                    health += event.amount * (-1 if isinstance(event, battle_events.Hit) else 1)
            party, piles = battle.party, battle.piles
            assert (sorted(party.health), sum(party.health.values())) == (orbs, health), seed
            assert set(party.cells) == set(party.board.friends), seed
            assert all(ally.number == len(ally.orbs) for ally in battle.allies), seed
            units = battle.allies + battle.foes
            assert len({(unit.side, unit.cell) for unit in units}) == len(units), seed
            assert all(0 < unit.hp <= unit.max_hp for unit in units), seed
            assert all(0 <= unit.counter <= unit.cycle for unit in units), seed
            held = [*piles.deck, *piles.hand, *piles.graveyard, *piles.lasting]
            assert sorted(held) == list(range(len(piles.cards))), seed
            assert 0 <= battle.energy <= battle.settings.most_energy, seed
    rare = (battle_events.OrbPassed, battle_events.Summoned, battle_events.BlowCounted)
    by_hand = product(["by hand"], (battle_events.Merged, battle_events.Parted), (ACTING, RUNNING))
    assert [each for each in (*Moment, *rare, *by_hand) if not seen[each]] == []


def test_each_regrouping_by_hand_leaves_each_orb_its_own_health(battles):
    regroupings = 0
    for seed, start in enumerate(battles):
        battle, chance = start.copy(), random.Random(seed)
        for _ in islice(steps_of(battle, seed), COMMANDS):
            if isinstance(command := any_command(battle, chance), Merge | Split):
                after = battle.copy()
                events = perform(after, command)
                if not events_of_type(battle_events.TriggerFired, events):
                    regroupings += 1
                    assert after.party.health == battle.party.health, seed
    assert regroupings > len(battles)


def test_a_boss_never_waits_three_of_its_cycles(battles):
    """Besides its random cards and items, the party hinders the foes at no cost and at any time."""
    unstoppable = 0
    for seed, start in enumerate(battles):
        if start.settings.boss_patience is None:
            continue
        battle, chance, waited = start.copy(), random.Random(seed), 0
        moments = chance.sample(["flip", "act", "cardPlayed", "foeAct"], chance.randint(1, 3))
        item = written_item(*(on(each, chance.choice(HINDRANCES)) for each in moments))
        battle.aids += (Aid((), triggers=item.triggers),)
        battle.muster()
        (boss,) = (foe for foe in battle.foes if foe.sheet.is_boss)
        boss.hp = boss.max_hp = 999
        for events in steps_of(battle, seed):
            unstoppable += len(events_of_type(battle_events.BecameUnstoppable, events))
            if events_of_type(battle_events.Flipped, events):
                assert waited < 3 * boss.intent.cycle or not boss.hp, seed
                waited += 1
            if any(act.unit == boss.id for act in events_of_type(battle_events.Acted, events)):
                waited = 0
    assert unstoppable > len(battles)


def test_free_cards_that_draw_are_each_played_at_most_once_a_turn(battles):
    draw, turns_with_all_played = written_card(do("draw", value=2)).effects, 0
    for seed, start in enumerate(battles):
        if not start.settings.played_cards_wait:
            continue
        battle, chance = start.copy(), random.Random(seed)
        cards = (replace(it, cost=0, effects=it.effects + draw) for it in battle.piles.cards)
        battle.piles.cards = tuple(cards)
        for _ in range(3):
            played = []
            while plays := plays_in(battle):
                command = chance.choice(plays)
                assert command.card not in played, seed
                played.append(command.card)
                perform(battle, command)
            turns_with_all_played += len(played) == len(battle.piles.cards)
            flips(battle)
    assert turns_with_all_played


def test_the_forecast_and_a_restored_snapshot_give_what_then_happens(battles):
    for seed, start in enumerate(battles):
        battle = start.copy()
        list(zip(range(seed), steps_of(battle, seed), strict=False))
        flips(battle, 0)
        if battle.over:
            continue
        saved = json.loads(json.dumps(to_json(battle_state_of(battle), BattleState)))
        restored = restore_battle(from_json(saved, BattleState, "battle"), start.copy())
        command, last_turn = any_command(battle, random.Random(seed)), battle.turn + 5
        foreseen = list(forecast(battle, after=command).events)
        for each in (battle, restored):
            assert perform(each, command) + flips(each, last_turn - each.turn) == foreseen, seed


def test_the_bots_play_such_cards_and_their_text_is_whole(battles, content):
    for bot in (RandomPlayer(Chance.seeded(0)), sensible):
        # `fight` raises an error if a command is refused.
        events = [event for start in battles[:8] for event in fight(start.copy(), bot, 6)]
        assert events_of_type(battle_events.Played, events)
    for battle in battles:
        for text in content.battle.text.values():
            for held, card in battle.hand.items():
                for aim in legal_aims(battle, held)[:2]:
                    lines = text.card(card, battle, aim)
                    for each in (aim, NO_AIM):
                        lines += text.brief_card(card, amounts_of(battle, card, each))
                    assert lines and not any("None" in line or "{" in line for line in lines)
