"""Plays one fight with the bots, to learn whether it always ends and whether it can be won."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import lru_cache
from typing import NamedTuple

from authoring.bots import Player, RandomPlayer, fight, idle, sensible
from authoring.checks.passed_before import fault_unless_passed
from game.rules.battle.arrivals import begin
from game.rules.battle.battle import Battle
from game.rules.battle.chance import Chance
from game.rules.battle.encounter import Aid, Deal, Encounter, Rulebook
from game.rules.battle.events import Acted, Event, Healed, Hit, Shielded, Summoned
from game.rules.battle.grid import Side
from game.rules.battle.party import Party
from game.rules.battle.settings import Settings
from game.rules.battle.sheets import Sheet
from game.rules.expedition.run.pack import Pack

TRIES_THAT_MUST_END = 2
"""The idle bot's, and the random bot's first."""
RANDOM_SEEDS = 4
SENSIBLE_SEEDS = 12
HOPELESS, TRIES_IF_HOPELESS = 0.4, 2
"""The sensible bot stops after so many tries, if none took this share of the foes' health."""

FIGHTS_REMEMBERED = 1024
"""A cache size, so that checking again after an edit plays only the fights that changed."""


@dataclass(frozen=True)
class FightSetup:
    """All that decides a fight but its seed and its player. Unlike a `Battle`, it can be hashed."""

    settings: Settings
    heroes: tuple[tuple[int, Sheet], ...]
    encounter: Encounter
    party: tuple[int, ...]
    deal: Deal
    aids: tuple[Aid, ...] = ()

    @classmethod
    def of_practice(cls, rulebook: Rulebook, encounter: Encounter) -> FightSetup:
        heroes = tuple(rulebook.heroes.items())
        return cls(rulebook.settings, heroes, encounter, encounter.party, encounter.deal)

    @classmethod
    def of_run(cls, pack: Pack, encounter: Encounter, landed: bool = False) -> FightSetup:
        """At full health, and with a fresh hand."""
        battle = pack.battle(encounter, 0, landed)
        heroes, party = tuple(battle.rulebook.heroes.items()), battle.board.numbers[::-1]
        return cls(battle.settings, heroes, encounter, party, Deal(battle.piles.cards), battle.aids)

    def battle(self, seed: int) -> Battle:
        rulebook = Rulebook(self.settings, dict(self.heroes))
        party = Party.of(self.party, self.settings.orb_health)
        return begin(rulebook, self.encounter, seed, party, self.deal, self.aids)


@dataclass(frozen=True)
class Attempt:
    """What happened in one play that was not won. Amounts are in points of health."""

    bot: str
    ended: bool
    turns: int
    foes_health: int
    foes_health_left: int
    friends_acted: int
    dealt_by_friends: int
    """With what shields and wards stopped."""
    dealt: int
    warded: int
    restored: int
    """What the foes healed, and gained as shields."""
    summoned: int
    suffered: int

    @property
    def progress(self) -> float:
        return 1 - self.foes_health_left / self.foes_health


class Verdict(NamedTuple):
    endless: Attempt | None
    """A play of the idle or the random bot that reached the bots' turn limit."""
    best_defeat: Attempt | None
    """The sensible bot's best try. None if any bot won."""


@lru_cache(FIGHTS_REMEMBERED)
def verdict_on(setup: FightSetup, must_be_won: bool) -> Verdict:
    inputs = (must_be_won, *(getattr(setup, field.name) for field in fields(setup)))
    fault = fault_unless_passed("fight", inputs, lambda: _fault_in(setup, must_be_won))
    return fault or Verdict(None, None)


def _fault_in(setup: FightSetup, must_be_won: bool) -> Verdict | None:
    """The quick bots go first, and the tries stop at the first win."""
    endless, is_won = None, not must_be_won
    for index, (bot, player, seed) in enumerate(_quick_players()):
        must_end = index < TRIES_THAT_MUST_END
        if not must_end and (is_won or endless):
            break
        events = fight(battle := setup.battle(seed), player)
        is_won |= _is_won(battle)
        if must_end and not battle.over:
            endless = endless or _attempt_of(bot, battle, events)
    verdict = Verdict(endless, None if is_won else _best_defeat(setup))
    return verdict if any(verdict) else None


def _quick_players() -> Iterator[tuple[str, Player, int]]:
    yield "idle", idle, 0
    for seed in range(RANDOM_SEEDS):
        yield "random", RandomPlayer(Chance.seeded(seed)), seed


def _best_defeat(setup: FightSetup) -> Attempt | None:
    attempts = []
    for seed in range(SENSIBLE_SEEDS):
        events = fight(battle := setup.battle(seed), sensible)
        if _is_won(battle):
            return None
        attempts.append(_attempt_of("sensible", battle, events))
        best = max(attempts, key=lambda attempt: attempt.progress)
        may_be_unlucky = battle.over and len(attempts) < TRIES_IF_HOPELESS
        if not best.ended or (best.progress < HOPELESS and not may_be_unlucky):
            break
    return best


def _is_won(battle: Battle) -> bool:
    return battle.over and bool(battle.allies)


def _attempt_of(bot: str, battle: Battle, events: list[Event]) -> Attempt:
    foes = {unit.id for unit in battle.units.values() if unit.side is Side.FOE}
    summoned = {event.unit for event in events if isinstance(event, Summoned)}
    foes |= summoned
    hits = [event for event in events if isinstance(event, Hit)]
    on_foes = [hit for hit in hits if hit.unit in foes]
    gains = (event for event in events if isinstance(event, Healed | Shielded))
    later = sum(spawn.sheet.hp for wave in battle.waves[battle.wave :] for spawn in wave)
    return Attempt(
        bot,
        ended=battle.over,
        turns=battle.turn,
        foes_health=sum(spawn.sheet.hp for wave in battle.waves for spawn in wave),
        foes_health_left=later + sum(foe.hp for foe in battle.foes if foe.id not in summoned),
        friends_acted=sum(isinstance(event, Acted) and event.unit not in foes for event in events),
        dealt_by_friends=sum(
            hit.amount + hit.blocked + hit.warded for hit in on_foes if hit.source is not None
        ),
        dealt=sum(hit.amount + hit.blocked for hit in on_foes),
        warded=sum(hit.warded for hit in on_foes),
        restored=sum(gain.amount for gain in gains if gain.unit in foes),
        summoned=len(summoned),
        suffered=sum(hit.amount for hit in hits if hit.unit not in foes),
    )
