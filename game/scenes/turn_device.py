"""The picture that asks for an upright tablet or phone to be turned on its side."""

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.render.easing import overshoot, smooth
from game.render.flat.palette import CREAM, GOLD, INK
from game.scenes.ui import Ui
from game.widgets.panels import draw_box

TABLET, ARROWS, TEXT_SIZE, TEXT_BELOW = 520, 800, 76, 500
LOOP_SECONDS = 3.2
TURNS_AT, TURN_SECONDS, FADE_SECONDS = 0.9, 0.9, 0.3
STILL_TURN = 55.0
"""In degrees: with reduced motion, it is shown part of the way round."""


def draw_turn_device(ui: Ui, seconds: float) -> None:
    """Covers the whole canvas."""
    canvas, screen = ui.canvas, ui.screen
    at, moment = screen.centre.moved(up=70), (seconds + FADE_SECONDS) % LOOP_SECONDS
    turn = 90 * overshoot(smooth((moment - TURNS_AT) / TURN_SECONDS))
    alpha = smooth(min(moment, LOOP_SECONDS - moment) / FADE_SECONDS)
    if ui.reduced_motion:
        turn, alpha = STILL_TURN, 1.0
    draw_box(canvas, screen.inset(-10, -10), CREAM, radius=4)
    canvas.picture(Picture.MARK_GLOW, at, 128, grown=8.5, tint=GOLD.towards(WHITE, 0.45))
    canvas.picture(Picture.ICON_TURN_ARROWS, at, ARROWS / 2, grown=2.0)
    canvas.picture(Picture.ICON_TABLET, at, TABLET, turn=turn, alpha=alpha)
    text_at = at.moved(up=-min(TEXT_BELOW, at.y - TEXT_SIZE))
    canvas.text(ui.words(Word.TURN_DEVICE), text_at, TEXT_SIZE, INK, within=screen.width - 80)
