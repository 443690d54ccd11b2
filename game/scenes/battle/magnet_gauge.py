"""The magnet beside the energy: it shines while the party may regroup, and else counts turns."""

import math
from collections.abc import Iterable

from game.content.battle.phrases import Term
from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import DEEP, DUSK, LANTERN, RED, RIM, draw_night_panel
from game.render.easing import arc, clamped, swell
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.battle import Battle
from game.rules.battle.events import Event, RegroupingReady
from game.scenes.ui import Ui
from game.widgets.layout import Rect
from game.widgets.tooltip import LARGE_TOOLTIP, draw_tooltip

PULSE_SECONDS, REFUSAL_SECONDS = 0.6, 0.5
PIP, PIPS_APART = 9, 13


class MagnetGauge:
    def __init__(self, ui: Ui, battle: Battle) -> None:
        self._ui, self._battle = ui, battle
        self._since_ready = self._since_refusal = math.inf

    @property
    def text(self) -> str:
        wait, words = self._battle.regroup_wait, self._ui.words
        return words(Word.MAGNET_WAIT, count=wait) if wait else words(Word.MAGNET_READY)

    def react(self, events: Iterable[Event]) -> None:
        if any(isinstance(event, RegroupingReady) for event in events):
            self._since_ready = 0.0

    def show_refusal(self) -> None:
        self._since_refusal = 0.0

    def advance(self, seconds: float) -> None:
        self._since_ready += seconds
        self._since_refusal += seconds

    def draw(self, rect: Rect, seconds: float) -> None:
        """With `seconds` held at 0, nothing moves."""
        canvas, wait, at = self._ui.canvas, self._battle.regroup_wait, rect.centre
        refused = clamped(1 - self._since_refusal / REFUSAL_SECONDS)
        pulse = arc(clamped(self._since_ready / PULSE_SECONDS)) if seconds else 0.0
        if seconds and refused:
            at = at.moved(6 * refused * math.sin(self._since_refusal * 50))
        if not wait:
            glow = rect.width / 128 * (1.9 + 0.3 * swell(seconds, 1.4) + 1.5 * pulse)
            canvas.picture(Picture.MARK_GLOW, at, 128, grown=glow, tint=LANTERN)
        turns = self._battle.settings.regroup_turns or 0
        canvas.cached(None, _draw_gauge, at, rect.width, wait, turns, pulse, refused > 0)

    def draw_tooltip(self, rect: Rect) -> None:
        at = rect.centre.moved(up=(rect.height + LARGE_TOOLTIP.size[1]) / 2 + 16)
        name = self._ui.wording.rules.name(Term.MAGNET)
        draw_tooltip(self._ui.canvas, at, LARGE_TOOLTIP, name, self.text, Picture.BATTLE_MAGNET)


def _draw_gauge(
    canvas: Canvas, at: Point, size: float, wait: int, turns: int, pulse: float, is_refused: bool
) -> None:
    rim = RED if is_refused else RIM if wait else LANTERN
    draw_night_panel(canvas, at, (size - 4, size - 4), rim=rim, fill=DEEP if wait else DUSK)
    alpha, grown = 0.45 if wait else 1.0, 1 + 0.4 * pulse
    canvas.picture(Picture.BATTLE_MAGNET, at, size * 0.8, grown=grown, alpha=alpha, grey=wait > 0)
    if wait:
        canvas.text(str(wait), at, size * 0.6, WHITE, outline=DEEP)
    apart = min(PIPS_APART, size / max(turns, 1))
    for turn in range(turns):
        pip = at.moved((turn - (turns - 1) / 2) * apart, -size / 2)
        fill = LANTERN if turn < turns - wait else DUSK
        draw_night_panel(canvas, pip, (PIP, PIP), rim=DEEP, fill=fill)
