from collections.abc import Callable
from typing import Any

import pytest

from game.content.library import Content
from game.content.parts import part_of
from game.content.props import Prop
from game.content.puzzles import PuzzleFile
from game.content.themes import SetDesign


@pytest.fixture(scope="session")
def shipped(content: Content) -> tuple[PuzzleFile, ...]:
    return content.puzzle_files


@pytest.fixture(scope="session")
def designs(shipped: tuple[PuzzleFile, ...]) -> list[SetDesign]:
    """Each puzzle's set, then each theme's own."""
    themes = dict.fromkeys(puzzle_file.set_design.theme for puzzle_file in shipped)
    own = [SetDesign(theme, theme.props) for theme in themes]
    return [*(puzzle_file.set_design for puzzle_file in shipped), *own]


@pytest.fixture(scope="session")
def shipped_props(designs: list[SetDesign]) -> list[Prop]:
    standing = (placed for design in designs for placed in (*design.props, *design.theme.dressing))
    return list(dict.fromkeys(placed.prop for placed in standing))


@pytest.fixture(scope="session")
def prop_with() -> Callable[..., Prop]:
    """A prop of one part, written as in a file."""

    def make(**entry: Any) -> Prop:
        return Prop("sample", (), (part_of({"colours": "#ff8800 paint", **entry}),), ())

    return make
