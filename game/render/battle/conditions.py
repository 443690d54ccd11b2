"""The panel that shows the wave's number, the waves to come and the battlefield's rule."""

from game.content.battle.rules_text import RulesText
from game.content.colour import WHITE
from game.content.wording import Wording
from game.content.words import Word
from game.render.battle.night import draw_night_panel
from game.render.battle.waves import ARROW, draw_waves
from game.render.flat.art import LEADING
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.battle import Battle
from game.rules.battle.encounter import Wave

LEFT, CLEAR_OF_MIDDLE, BELOW_TOP = 92, 84, 50
SIZE, MOST_HEIGHT = 20, 86
FOE, FOE_UNDER_A_RULE = 56, 36


def coming_waves(battle: Battle) -> tuple[Wave, ...]:
    return battle.waves[battle.wave :]


def draw_conditions(canvas: Canvas, wording: Wording, battle: Battle) -> None:
    lines = []
    if battle.battlefield:
        lines.append(wording.battlefield(battle.battlefield))
    if coming := coming_waves(battle):
        lines.append(wording.words(Word.WAVE_AND_NEXT, done=battle.wave, total=len(battle.waves)))
    elif len(battle.waves) > 1:
        lines.append(wording.words(Word.WAVE, done=battle.wave, total=len(battle.waves)))
    if lines and not battle.over:
        canvas.cached(None, _draw_panel, wording.rules, lines, coming)


def _draw_panel(
    canvas: Canvas, rules: RulesText, lines: list[str], coming: tuple[Wave, ...]
) -> None:
    room = canvas.width / 2 - LEFT - CLEAR_OF_MIDDLE - 24
    foe = 0 if not coming else FOE if len(lines) == 1 else FOE_UNDER_A_RULE
    foes_width = min(sum(len(wave) * foe + ARROW for wave in coming), room)
    width = max(foes_width, *(canvas.width_of(line, SIZE, room) for line in lines)) + 1
    rows = sum(len(canvas.art.wrapped(line, width / SIZE)) for line in lines)
    height = min(rows * SIZE * LEADING + 8, MOST_HEIGHT - foe)
    middle = Point(LEFT + width / 2 + 12, canvas.height - BELOW_TOP)
    draw_night_panel(canvas, middle, (width + 24, height + foe + 4), radius=15, alpha=0.9)
    corner = middle.moved(-width / 2, (height + foe) / 2)
    canvas.paragraph(lines, corner, SIZE, WHITE, (width, height), centred=True)
    if coming:
        draw_waves(canvas, rules, coming, middle.moved(up=-height / 2), (width, foe))
