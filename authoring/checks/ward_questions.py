"""Finds a ward's question that a party cannot answer, by playing each way that it can split."""

from collections.abc import Iterator

from authoring.checks.fight_trials import FightSetup
from authoring.simulation.sparring import nearest_first, sparring_for
from game.rules.battle.encounter import Encounter
from game.rules.battle.questions import WardQuestion
from game.rules.battle.sheets import Sheet


def unanswered_foe(setup: FightSetup) -> Sheet | None:
    """The first foe with such a question."""
    for foe, question in _questions_of(setup.encounter):
        sparring, splits = sparring_for(setup.battle(0)), nearest_first(tuple(sorted(setup.party)))
        if not any(sparring.answered(question, numbers) for numbers in splits):
            return foe
    return None


def _questions_of(encounter: Encounter) -> Iterator[tuple[Sheet, WardQuestion]]:
    for spawn in (spawn for wave in encounter.waves for spawn in wave):
        for foe in (spawn.sheet, *spawn.sheet.summons):
            is_replaced = foe is spawn.sheet and spawn.ward
            asked = (None if is_replaced else foe.question, *(it.question for it in foe.phases))
            yield from ((foe, question) for question in asked if question)
