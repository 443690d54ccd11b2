"""What `authoring play` draws over the game: the problems, and a note on each reload."""

from collections.abc import Sequence
from dataclasses import replace

import arcade

from authoring.live.text_grid import (
    CELL_WIDTH,
    HELP_COLOUR,
    LINE_HEIGHT,
    MUTED_COLOUR,
    SEVERITY_COLOURS,
    TextGridRenderer,
    TextRow,
    columns_in,
    diagnostic_rows,
)
from authoring.phrasing import pluralize
from game.content.colour import Colour
from game.content.diagnostics import Diagnostic, Report, Severity
from game.content.font import FONT_FILE, drawable_letters
from game.content.layers import Layers
from game.platform.desktop.images import PillowBitmap
from game.render.flat.canvas import Canvas, Point

MONOSPACE = ":system:fonts/ttf/Liberation/Liberation_Mono_Regular.ttf"
NIGHT = Colour.of("#17142b")
MARGIN, PADDING, RIM = 10, 12, 2
MOST_COLUMNS, MOST_ROWS = 110, 13
NOTE_SECONDS = 2.5


class Overlay:
    def __init__(self, layers: Layers, *, low: bool) -> None:
        """`low` puts the problems at the foot of the window, clear of a puzzle's goal."""
        paths = (arcade.resources.resolve(MONOSPACE), layers.find(FONT_FILE))
        self._text_renderer = TextGridRenderer(
            [(path, drawable_letters(path, Report()) or frozenset()) for path in paths]
        )
        self._folder, self._low = layers.top, low
        self.problems: Sequence[Diagnostic] = ()
        self.folded = False
        self._is_behind = False
        self._note, self._note_seconds = "", 0.0
        self._laid_out: tuple[int, list[TextRow]] | None = None

    def show(self, problems: Sequence[Diagnostic], *, is_behind: bool) -> None:
        """`is_behind` means that the edit did not load. Only a new problem unfolds the panel."""
        known = {(each.code, each.message) for each in self.problems}
        self.folded &= all((each.code, each.message) in known for each in problems)
        self.problems, self._is_behind, self._laid_out = problems, is_behind, None

    def note(self, text: str, seconds: float = NOTE_SECONDS) -> None:
        self._note, self._note_seconds = text, seconds

    def advance(self, seconds: float) -> None:
        self._note_seconds -= seconds

    def draw(self, canvas: Canvas) -> None:
        columns = min(int((canvas.width - 2 * (MARGIN + PADDING)) / CELL_WIDTH), MOST_COLUMNS)
        if self.problems:
            ink = SEVERITY_COLOURS[self.problems[0].severity]
            if self.folded:
                self._draw_in_corner(canvas, TextRow(f"{self._tally()}. F2 shows", ink))
            else:
                self._draw_panel(canvas, self.rows(columns), ink)
        elif self._note_seconds > 0:
            self._draw_in_corner(canvas, TextRow(self._note[: columns // 2], HELP_COLOUR))
        canvas.flush()

    def rows(self, columns: int) -> list[TextRow]:
        if self._laid_out is None or self._laid_out[0] != columns:
            behind = ". The game shows the last version that loaded" * self._is_behind
            rows = diagnostic_rows(
                [self._shortened(each) for each in self.problems], columns, MOST_ROWS
            )
            self._laid_out = (
                columns,
                [*rows, TextRow(f"{self._tally()}{behind}. F2 hides", MUTED_COLOUR)],
            )
        return self._laid_out[1]

    def _tally(self) -> str:
        counts = {kind: sum(each.severity is kind for each in self.problems) for kind in Severity}
        return ", ".join(pluralize(count, kind) for kind, count in counts.items() if count)

    def _shortened(self, problem: Diagnostic) -> Diagnostic:
        file = problem.place.file
        if self._folder not in file.parents:
            return problem
        return replace(problem, place=replace(problem.place, file=file.relative_to(self._folder)))

    def _draw_panel(self, canvas: Canvas, rows: list[TextRow], rim: Colour) -> None:
        size = _size_of(rows, PADDING)
        inset = MARGIN + size[1] / 2
        at = Point(canvas.width / 2, inset if self._low else canvas.height - inset)
        self._draw_rows(canvas, rows, at, size, rim)

    def _draw_in_corner(self, canvas: Canvas, row: TextRow) -> None:
        size = _size_of([row], RIM)
        at = Point(canvas.width - size[0] / 2 - 2 * RIM, size[1] / 2 + 2 * RIM)
        self._draw_rows(canvas, [row], at, size, row.colour)

    def _draw_rows(
        self, canvas: Canvas, rows: list[TextRow], at: Point, size: tuple[float, float], rim: Colour
    ) -> None:
        canvas.rounded_rect(at, (size[0] + 2 * RIM, size[1] + 2 * RIM), rim, radius=PADDING + RIM)
        canvas.rounded_rect(at, size, NIGHT, radius=PADDING)
        canvas.painting(
            tuple(rows), lambda scale: PillowBitmap(self._text_renderer.picture(rows, scale)), at
        )


def _size_of(rows: list[TextRow], padding: float) -> tuple[float, float]:
    return columns_in(rows) * CELL_WIDTH + 2 * PADDING, len(rows) * LINE_HEIGHT + 2 * padding
