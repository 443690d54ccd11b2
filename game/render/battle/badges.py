"""The small pictures that stand for an effect, an intent or a unit."""

from game.content.colour import WHITE
from game.content.pictures import BADGES, Picture
from game.render.flat.canvas import Canvas, Point
from game.render.flat.numbers import Costumes
from game.rules.battle.effects import EffectType
from game.rules.battle.sheets import Intent, Sheet


def badge_of(intent: Intent) -> str:
    """The badge of its first effect. An intent with no effects only waits, so it shows a delay."""
    return BADGES[intent.effects[0].type if intent.effects else EffectType.DELAY]


def draw_portrait(
    canvas: Canvas, costumes: Costumes, sheet: Sheet, at: Point, size: float, alpha: float = 1.0
) -> None:
    if sheet.number:
        costume = costumes[sheet.number]
        canvas.orb(costume.orb, at, size * 0.86, alpha=alpha)
        canvas.text(str(sheet.number), at, size * 0.56, WHITE, outline=costume.numeral, alpha=alpha)
    else:
        canvas.picture(sheet.art or Picture.BATTLE_PUFF, at, size * 1.08, alpha=alpha)
