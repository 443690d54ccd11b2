"""Waves of foes in a row, each foe with every ward that it will have."""

from collections.abc import Sequence

from game.content.battle.rules_text import RulesText
from game.content.pictures import Picture
from game.render.battle.ward import Ward, draw_ward, ward_of
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.encounter import Spawn, Wave

ARROW = 24
SMALLEST_WARD, LARGEST_WARD, WARD_SHARE = 24, 40, 0.5


def draw_waves(
    canvas: Canvas,
    rules: RulesText,
    waves: Sequence[Wave],
    middle: Point,
    room: tuple[float, float],
) -> None:
    """As large as fits, with an arrow between two waves."""
    foes, arrows = sum(map(len, waves)), ARROW * (len(waves) - 1)
    size = min(room[1], (room[0] - arrows) / foes)
    left = middle.moved(-(size * foes + arrows) / 2)
    for number, wave in enumerate(waves):
        if number:
            canvas.picture(Picture.ICON_ARROW, left.moved(ARROW / 2), ARROW)
            left = left.moved(ARROW)
        for spawn in wave:
            _draw_foe(canvas, rules, spawn, left.moved(size / 2), size)
            left = left.moved(size)


def _wards_of(spawn: Spawn) -> list[Ward]:
    wards = (spawn.ward or ward_of(spawn.sheet), *map(ward_of, spawn.sheet.phases))
    return [ward for ward in wards if ward]


def _draw_foe(canvas: Canvas, rules: RulesText, spawn: Spawn, at: Point, size: float) -> None:
    canvas.picture(spawn.sheet.art or Picture.BATTLE_PUFF, at, size)
    if wards := _wards_of(spawn):
        badge = min(max(size * WARD_SHARE, SMALLEST_WARD), LARGEST_WARD, size * 1.2 / len(wards))
        last = at.moved((size - badge) / 2, (badge - size) / 2)
        for from_last, ward in enumerate(reversed(wards)):
            draw_ward(canvas, rules, ward, last.moved(-from_last * badge), badge)
