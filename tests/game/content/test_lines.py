"""The lines that rescues ask for are those that the validator looks for."""

import pytest

from game.content.lines import (
    Say,
    help_line,
    lines_always_needed,
    lines_of_rescues,
    missed_line,
    praise_line,
    sum_line,
)
from game.rules.magnets.commands import Missed, Rescued, Send
from game.rules.magnets.hints import hint_for
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import RESCUE_KINDS
from game.rules.rescues.generator import generate

CHECKED = {*lines_always_needed(), *lines_of_rescues()}


def lines_asked_for(puzzle):
    """While help is followed to the end, and on every sending that is possible on the way."""
    play = Play.begin(puzzle)
    yield play.objective.description.opening
    while hint := hint_for(play):
        yield help_line(hint, play.board)
        for friend in play.board.friends:
            for job in range(play.rescue.jobs):
                for event in play.apply(Send(min(friend.orbs), job)).events:
                    if isinstance(event, Missed):
                        yield missed_line(event)
                    elif isinstance(event, Rescued):
                        yield sum_line(event.sum)
        play = play.apply(hint.command).play


@pytest.mark.parametrize("kind", RESCUE_KINDS)
def test_the_validator_looks_for_every_line_that_a_rescue_asks_for(content, kind):
    levels = content.rescues
    specs = [spec for level in levels.levels_of(kind) for spec in levels.specs_of(kind, level)]
    puzzles = [generate(levels, spec, seed) for seed, spec in enumerate(specs)]
    asked_for = {line for puzzle in puzzles for line in lines_asked_for(puzzle)}
    assert any(line.startswith("sum_") for line in asked_for)
    assert asked_for <= CHECKED


def test_only_long_work_is_praised_for_keeping_on():
    assert {praise_line(turn) for turn in range(6)} == {Say.PRAISE_1, Say.PRAISE_2}
    assert praise_line(1, after_long_work=True) == Say.PRAISE_3
