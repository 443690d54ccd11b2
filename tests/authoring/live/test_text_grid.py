import shutil
from itertools import pairwise
from pathlib import Path

import pytest

from authoring.live.text_grid import (
    CELL_WIDTH,
    TextGridRenderer,
    TextRow,
    diagnostic_rows,
    display_width,
)
from game.content.colour import WHITE
from game.content.diagnostics import Diagnostic, Location, Report, Severity
from game.content.font import drawable_letters, font_path


def problem(source, column, message="it is wrong"):
    place = Location(
        Path("cards/" + "deep/" * 30 + "kite.json"), 12, column, source=source, length=1
    )
    return Diagnostic(place, Severity.ERROR, "syntax", message, "undo it " * 30)


@pytest.mark.parametrize("before", [0, 7, 33, 58, 500])
def test_the_caret_stays_under_the_error_in_a_narrow_window(before):
    source = "한" * before + "!" + "글" * 200
    rows = [row.text for row in diagnostic_rows([problem(source, before + 1)], 84, 13)]
    assert max(map(display_width, rows)) <= 84
    ((line, caret),) = [pair for pair in pairwise(rows) if "^" in pair[1]]
    assert display_width(line[: line.index("!")]) == caret.index("^")
    assert "".join(rows).count("undo") == 30


def test_problems_that_do_not_fit_are_counted():
    rows = diagnostic_rows([problem("{", 1, f"fault {number}") for number in range(4)], 110, 13)
    assert [row.text for row in rows if "fault" in row.text] == ["  fault 0"]
    assert rows[-1].text == "and 3 more problems, in the terminal"


def test_a_character_missing_from_the_font_is_drawn_as_a_box(content, tmp_path):
    font = Path(shutil.copy(font_path(content.folder), tmp_path))
    letters = drawable_letters(font, Report())
    assert "똠" not in letters
    text_renderer = TextGridRenderer([(font, letters)])
    font.unlink()
    picture = text_renderer.picture([TextRow("  똠", WHITE)], 1.0)
    left, _, right, _ = picture.getchannel(3).getbbox()
    assert 2 * CELL_WIDTH <= left < right <= 4 * CELL_WIDTH
