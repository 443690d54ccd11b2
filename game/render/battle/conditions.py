"""The panel that shows the wave's number and the battlefield's rule."""

from game.content.colour import WHITE
from game.content.wording import Wording
from game.content.words import Word
from game.render.battle.night import draw_night_panel
from game.render.flat.art import LEADING
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.battle import Battle

LEFT, CLEAR_OF_MIDDLE = 92, 84
SIZE, MOST_HEIGHT = 17, 74


def draw_conditions(canvas: Canvas, wording: Wording, battle: Battle) -> None:
    lines = []
    if len(battle.waves) > 1:
        lines.append(wording.words(Word.WAVE, done=battle.wave, total=len(battle.waves)))
    if battle.battlefield:
        lines.append(wording.battlefield(battle.battlefield))
    if lines and not battle.over:
        canvas.cached(None, _draw_panel, lines)


def _draw_panel(canvas: Canvas, lines: list[str]) -> None:
    room = canvas.width / 2 - LEFT - CLEAR_OF_MIDDLE - 24
    width = max(canvas.width_of(line, SIZE, room) for line in lines) + 1
    rows = sum(len(canvas.art.wrapped(line, width / SIZE)) for line in lines)
    height = min(rows * SIZE * LEADING + 8, MOST_HEIGHT)
    middle = Point(LEFT + width / 2 + 12, canvas.height - 46)
    draw_night_panel(canvas, middle, (width + 24, height + 4), radius=15, alpha=0.9)
    corner = middle.moved(-width / 2, height / 2)
    canvas.paragraph(lines, corner, SIZE, WHITE, (width, height), centred=True)
