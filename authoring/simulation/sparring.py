"""What each way of splitting the party can do, found by fighting a dummy with the real rules."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from game.rules.battle.arrivals import begin
from game.rules.battle.battle import Battle
from game.rules.battle.cards import Card
from game.rules.battle.commands import Aim, Start
from game.rules.battle.counting import worked_out
from game.rules.battle.effects import Effect
from game.rules.battle.encounter import Aid, Encounter, Rulebook, Spawn
from game.rules.battle.events import Event, Hit, Shielded, WardBroken
from game.rules.battle.grid import CELLS
from game.rules.battle.party import MOST_FRIENDS, Party
from game.rules.battle.play import perform
from game.rules.battle.questions import WardQuestion
from game.rules.battle.settings import Settings
from game.rules.battle.sheets import Intent, Sheet
from game.rules.battle.targets import Use, targets_of
from game.rules.battle.turns import flip, settle
from game.rules.magnets.puzzle import ALL_TOOLS
from game.rules.magnets.ways import Numbers, ways_from

TURNS = 10
DUMMY = Sheet("dummy", (Intent("wait", (), cycle=5),), hp=1_000_000)
TURN_GAINED = 8
"""In points of a foe's health: an effect that is not counted in health, such as a trigger."""
FAR = 2
"""An answer that takes this many merges and splits is as far as any."""

PointsByParty = Callable[[Numbers], float]

nearest_first = lru_cache(256)(lambda numbers: ways_from(numbers, ALL_TOOLS, MOST_FRIENDS))


class Sparring:
    """For one set of heroes and perks. A party is its friends' numbers, smallest first."""

    def __init__(self, rulebook: Rulebook, aids: tuple[Aid, ...]) -> None:
        self._rulebook, self._aids = rulebook, aids
        self._cycles = tuple(hero.intents[0].cycle for hero in rulebook.heroes.values())
        self._speeds = tuple(hero.speed for hero in rulebook.heroes.values())
        self._paces: dict[Numbers, float] = {}
        self._lineups: dict[Numbers, Battle] = {}

    def pace(self, numbers: Numbers) -> float:
        """The damage that it deals and the shields that it gains in a turn, with no cards."""
        if numbers not in self._paces:
            battle = self._battle(numbers, None, self._aids)
            events = _played_out(battle)
            points = sum(each.amount for each in events if isinstance(each, Hit))
            points += sum(each.amount for each in events if isinstance(each, Shielded))
            for ally in battle.allies:
                points += ally.intent.force * (ally.cycle - ally.counter) // ally.cycle
            self._paces[numbers] = points / TURNS
        return self._paces[numbers]

    def answered(self, question: WardQuestion, numbers: Numbers) -> float:
        """1 if it breaks that ward. If the ward stays, the share of its damage not warded."""
        known = _shared_cache((question, self._cycles, self._speeds))
        if numbers not in known:
            events = _played_out(self._battle(numbers, question, ()))
            hits = [each for each in events if isinstance(each, Hit)]
            dealt = sum(hit.amount + hit.warded for hit in hits)
            through = sum(hit.amount for hit in hits if not hit.warded) / max(dealt, 1)
            broke = any(isinstance(each, WardBroken) for each in events)
            known[numbers] = through if question.stays else float(broke)
        return known[numbers]

    def moves_to_answer(self, asked: int | WardQuestion, numbers: Numbers) -> int:
        """The merges and splits that it takes to break a ward, up to `FAR`."""
        for other, way in nearest_first(numbers).items():
            if len(way) >= FAR:
                break
            if asked in other if isinstance(asked, int) else self.answered(asked, other):
                return len(way)
        return FAR

    def counting_cards(self, cards: Iterable[Card]) -> list[tuple[Card, PointsByParty]]:
        """The cards whose effects read the friends' numbers, each with what it is worth."""
        counting = (card for card in cards if any(map(_reads_numbers, card.effects)))
        return [
            (card, partial(self._points_at_best_aim, card, _shared_cache((card, self._cycles))))
            for card in counting
        ]

    def _points_at_best_aim(
        self, card: Card, known: dict[Numbers, float], numbers: Numbers
    ) -> float:
        """Of its counted and conditional effects alone. `known` caches the answers."""
        if numbers not in known:
            if numbers not in self._lineups:
                self._lineups[numbers] = self._battle(numbers, None, ())
            battle = self._lineups[numbers]
            uses = (Use(aim=Aim(unit.id)) for unit in battle.allies + battle.foes)
            known[numbers] = max(_points_of(battle, card, use) for use in uses)
        return known[numbers]

    def _battle(
        self, numbers: Numbers, question: WardQuestion | None, aids: tuple[Aid, ...]
    ) -> Battle:
        party = Party.of(numbers[::-1], self._rulebook.settings.orb_health)
        battle = begin(
            self._rulebook, Encounter("", ((Spawn(DUMMY, CELLS[0]),),)), 0, party, None, aids
        )
        battle.foes[0].set_ward(None, question)
        return battle


def sparring_for(battle: Battle) -> Sparring:
    return _sparring(battle.settings, tuple(battle.rulebook.heroes.items()), battle.aids)


@lru_cache(64)
def _sparring(
    settings: Settings, heroes: tuple[tuple[int, Sheet], ...], aids: tuple[Aid, ...]
) -> Sparring:
    return Sparring(Rulebook(settings, dict(heroes)), aids)


@lru_cache(4096)
def _shared_cache(key: object) -> dict[Numbers, float]:
    """Results by party, shared by all that depend on the same things."""
    return {}


def _played_out(battle: Battle) -> list[Event]:
    perform(battle, Start())
    events = settle(battle)
    while battle.turn < TURNS and not battle.over:
        flip(battle)
        events += settle(battle)
    return events


def _reads_numbers(effect: Effect) -> bool:
    return bool(effect.amount or effect.condition)


def _points_of(battle: Battle, card: Card, use: Use) -> int:
    points = 0
    for effect in filter(_reads_numbers, card.effects):
        definition = effect.type.definition
        reached = targets_of(battle, effect.target, use) if definition.has_target else [None]
        for unit in reached:
            if isinstance(landing := worked_out(battle, effect, use, unit), Effect):
                points += landing.value if definition.boosts else TURN_GAINED
    return points
