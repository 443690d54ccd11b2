import json
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from game.content.lines import line_of, lines_always_needed
from game.content.pictures import Picture
from game.rules.magnets.commands import (
    Collect,
    Count,
    Merge,
    Move,
    Opened,
    Return,
    Split,
    StartOver,
    Supply,
)
from game.rules.magnets.hints import hint_for
from game.rules.magnets.objectives.description import Chip, Reply
from game.rules.magnets.objectives.gate import Gate
from game.rules.magnets.objectives.matching import Matching
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import OBJECTIVES, Kind
from game.rules.magnets.refusal import Refusal
from game.space.vector import Vec3
from tests.boards import after, counting, play_of

SCHEMA = Path(__file__).parents[4] / "schemas" / "puzzle.schema.json"
SOMEWHERE = Vec3(0, 1, 3)
PUZZLE_KINDS = [kind for kind in Kind if not kind.is_rescue]


def at_gate(party, numbers, moves_allowed=None):
    play = play_of(party, numbers)
    return replace(play, current_objective=Gate(play.puzzle, numbers, 6, moves_allowed))


def banner_of(play):
    return play.objective.banner(play.board)


def test_the_schema_offers_exactly_the_kinds_that_have_an_objective():
    kinds = json.loads(SCHEMA.read_bytes())["properties"]["kind"]["enum"]
    assert set(kinds) == set(Kind) == set(OBJECTIVES)


@pytest.mark.parametrize("kind", PUZZLE_KINDS)
def test_each_kind_has_emblems_and_an_opening_line(kind):
    description = play_of([1, 1], [2], kind=kind).objective.description
    assert description.emblems and description.opening


@pytest.mark.parametrize(
    "play",
    [
        *(play_of([1, 1], [2], kind=kind) for kind in PUZZLE_KINDS),
        after(counting(1), Collect(1)),
        at_gate([5], (2, 3)),
        *(replace(play_of(start, start), free=True) for start in ([1], [5, 5], [10])),
    ],
)
def test_objectives_name_only_pictures_and_lines_that_the_game_has(play):
    objective, board, banner = play.objective, play.board, banner_of(play)
    items = (*objective.description.emblems, *banner.given, *banner.wanted)
    assert {item for item in items if not isinstance(item, Chip)} <= set(Picture)
    tap = objective.tap(board, 1)
    reply = tap.speech if isinstance(tap, Reply) else None
    said = filter(None, (objective.description.opening, objective.prompt(board), reply))
    assert {line_of(speech, board) for speech in said} <= set(lines_always_needed())


def test_a_goal_is_ticked_as_it_is_made_but_a_count_only_once_it_is_counted():
    assert banner_of(play_of([2, 1, 1], [2, 2])).wanted == (Chip(2, ticked=True), Chip(2))
    gathered = after(counting(1), Collect(1))
    assert banner_of(gathered).wanted == (Chip(1),)
    assert banner_of(after(gathered, Count(1))).wanted == (Chip(1, ticked=True),)


def test_each_objective_decides_what_a_tap_means():
    plays = (play_of([2, 1], [3]), counting(2), after(counting(2), Collect(1)), at_gate([3], (1,)))
    assert [play.objective.tap(play.board, 1) for play in plays] == [
        Reply(2),
        Reply("guide_collect", puzzled=True),
        Count(1),
        None,
    ]


def test_a_gate_reports_opening_once_and_starts_no_free_play():
    play = at_gate([5, 1], (2, 3))
    outcome = play.apply(hint_for(play).command)
    assert outcome.events[-1] == Opened()
    assert not outcome.play.free
    assert hint_for(outcome.play) is None
    assert outcome.play.apply(Move(1, SOMEWHERE)).events == ()


def test_a_gate_refuses_new_orbs_and_a_seventh_friend():
    play = at_gate([2, 1, 1, 1, 1, 1], (3,))
    assert play.apply(Supply(SOMEWHERE)) is play.apply(Return(3)) is Refusal.NOT_FREE_PLAY
    assert play.apply(Split((1,))) is Refusal.TOO_MANY_FRIENDS


def test_a_gate_with_no_moves_left_previews_a_move_refuses_it_and_hints_a_fresh_start():
    start = at_gate([5], (2, 3), moves_allowed=1)
    wasted = after(start, Move(1, SOMEWHERE), Split((1,)))
    assert wasted.preview(Merge(1, 2)).numbers == (5,)
    assert wasted.apply(Merge(1, 2)) is Refusal.NO_MOVES_LEFT
    assert wasted.is_dead_end
    assert hint_for(wasted).command == StartOver()
    assert after(wasted, StartOver()) == start


def test_a_puzzles_own_objective_can_carry_state(monkeypatch):
    @dataclass(frozen=True)
    class CountsCommands(Matching):
        commands: int = 0

        def after(self, command, events):
            return replace(self, commands=0 if command == StartOver() else self.commands + 1)

    monkeypatch.setitem(OBJECTIVES, Kind.MIXED, CountsCommands)
    play = after(play_of([3, 1], [2, 2]), Move(1, SOMEWHERE), Split((1,)))
    assert replace(play, board=play.board).objective.commands == 2
    assert after(play, StartOver()) == Play.begin(play.puzzle)
