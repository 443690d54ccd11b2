"""Folk tales: each ends in a choice, or in a riddle whose numbers the run's seed picks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from game.rules.battle.chance import Chance
from game.rules.battle.sheets import Name
from game.rules.expedition.run.prizes import Prize

CONSTANT, ORBS, ANSWER = "plus", "orbs", "answer"
"""Names that a riddle does not define: a formula's constant, the party's orbs, and its answer."""
ANSWERS = 4
"""How many a riddle offers."""

Formula = Mapping[str, int]
"""A sum of multiples of named numbers: `{"a": 2, "plus": 1}` is 2a + 1."""


def value_of(formula: Formula, numbers: Mapping[str, int]) -> int:
    return sum(times * {**numbers, CONSTANT: 1}[name] for name, times in formula.items())


class Need(StrEnum):
    """What a choice asks of the party, as it stands."""

    EVEN_ORBS = "evenOrbs"
    ODD_ORBS = "oddOrbs"
    TWINS = "twins"
    ALONE = "alone"

    def is_met(self, friends: Sequence[int]) -> bool:
        return {
            Need.EVEN_ORBS: sum(friends) % 2 == 0,
            Need.ODD_ORBS: sum(friends) % 2 == 1,
            Need.TWINS: len(set(friends)) < len(friends),
            Need.ALONE: len(friends) == 1,
        }[self]


@dataclass(frozen=True)
class TaleResult:
    prize: Prize
    text: Name = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True)
class TaleChoice:
    result: TaleResult
    need: Need | None = None
    risk: int = 0
    """The chance, in percent, of `unlucky` in place of `result`."""
    unlucky: TaleResult | None = None
    text: Name = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True)
class Riddle:
    """Its answer is worked out from the numbers that it shows, so the two always agree."""

    numbers: Mapping[str, range] = field(hash=False)
    shown: Mapping[str, Formula] = field(hash=False)
    """Further numbers for its text, and `ANSWER`."""
    right: TaleResult
    wrong: TaleResult


@dataclass(frozen=True)
class Tale:
    id: str
    choices: tuple[TaleChoice, ...] = ()
    riddle: Riddle | None = None
    art: str | None = None
    name: Name = field(default_factory=dict, compare=False, repr=False)
    text: Name = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True)
class TaleVariant:
    """A tale with the numbers and the answers that one run gives it."""

    tale: Tale
    choices: tuple[TaleChoice, ...]
    """For a riddle, one for each of `answers`."""
    numbers: Mapping[str, int] = field(default_factory=dict, hash=False)
    """What fills the braces in its texts."""
    answers: tuple[int, ...] = ()

    def is_right(self, choice: int) -> bool:
        return bool(self.answers) and self.answers[choice] == self.numbers[ANSWER]


def variant_of(tales: Sequence[Tale], seed: int, heard: int, orbs: int) -> TaleVariant:
    """The tale that follows `heard` others. None repeats until a run has heard them all."""
    chance, order = Chance.seeded(~(2 * seed)), list(tales)
    chance.shuffle(order)
    tale = order[heard % len(order)]
    if (riddle := tale.riddle) is None:
        return TaleVariant(tale, tale.choices)
    chance = Chance.seeded(chance.state + heard)
    numbers = {name: among[chance.below(len(among))] for name, among in riddle.numbers.items()}
    numbers[ORBS] = orbs
    numbers |= {name: value_of(formula, numbers) for name, formula in riddle.shown.items()}
    # Neighbours in order, with the answer at any place among them, so that none is a good guess.
    answer = numbers[ANSWER]
    lowest = answer - chance.below(min(ANSWERS, answer + 1))
    answers = tuple(range(lowest, lowest + ANSWERS))
    choices = (TaleChoice(riddle.right if each == answer else riddle.wrong) for each in answers)
    return TaleVariant(tale, tuple(choices), numbers, answers)
