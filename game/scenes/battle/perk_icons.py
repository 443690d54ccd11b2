"""What acts in a battle by itself, beside the hourglass: items, traits and lasting cards."""

import math
from collections.abc import Iterable, Mapping

from game.content.pictures import BADGES, Picture
from game.content.wording import paragraph_of
from game.content.words import Word
from game.input.battle_input import PointerTarget
from game.render.battle.keywords import keywords_of_card, keywords_of_perk
from game.render.battle.night import LANTERN, RIM, draw_night_panel
from game.render.easing import arc
from game.render.flat.canvas import Canvas, Point
from game.render.flat.palette import CREAM
from game.rules.battle.battle import Battle
from game.rules.battle.cards import Card
from game.rules.battle.events import Event, Played, TriggerFired
from game.rules.expedition.run.perks import Perk
from game.scenes.ui import Ui
from game.widgets.tooltip import SMALL_TOOLTIP, TooltipStyle, draw_keyword_tooltip, draw_tooltip

ICON = 42
FROM_MIDDLE, FROM_EDGE, BELOW_TOP = 124, 196, 46
PULSE_SECONDS = 0.5
TOOLTIP = TooltipStyle((360, 136), 14, 23, 40, 21, 38, 92)


class PerkIcons:
    """The perks come first, and then the lasting cards in the order that they were played."""

    def __init__(self, ui: Ui, perks: Mapping[Perk, int], battle: Battle) -> None:
        self._ui, self._piles = ui, battle.piles
        self._ranks = [(perk, rank) for perk, rank in perks.items() if perk.aid or perk.triggers]
        self.pulses: dict[int, float] = {}
        """The icons that have just fired, each with the seconds since."""

    def __len__(self) -> int:
        return len(self._ranks) + len(self._piles.lasting)

    def home_of(self, perk_icon: int) -> Point:
        return _home_of(self._ui.canvas, perk_icon, len(self))

    def spot_at(self, point: Point) -> PointerTarget | None:
        away = [math.dist(self.home_of(perk_icon), point) for perk_icon in range(len(self))]
        return (
            PointerTarget(perk_icon=away.index(min(away)))
            if away and min(away) < ICON / 2
            else None
        )

    def react(self, events: Iterable[Event]) -> None:
        owners = [*(perk.id for perk, _ in self._ranks), *self._piles.lasting]
        for event in events:
            match event:
                case TriggerFired(perk=str(perk)) if perk in owners:
                    self.pulses[owners.index(perk)] = 0.0
                case TriggerFired(card=int(card)) | Played(card) if card in owners:
                    self.pulses[owners.index(card)] = 0.0

    def advance(self, seconds: float) -> None:
        pulses = self.pulses.items()
        self.pulses = {icon: age + seconds for icon, age in pulses if age < PULSE_SECONDS}

    def draw(self, read: int | None) -> None:
        """The icon at index `read` is drawn on top, with its tooltip."""
        canvas = self._ui.canvas
        icons = [(perk.art or Picture.ICON_STAR, False) for perk, _ in self._ranks]
        icons += [(card.art or BADGES[card.all_effects[0].type], True) for card in self._cards]
        canvas.cached(None, _draw_icons, icons)
        for icon, age in self.pulses.items():
            at, strength = self.home_of(icon), arc(min(age / PULSE_SECONDS, 1))
            canvas.picture(Picture.MARK_GLOW, at, 128, alpha=strength, tint=LANTERN)
            grown = 1.0 if self._ui.reduced_motion else 1 + 0.45 * strength
            _draw_icon(canvas, at, *icons[icon], is_lit=True, grown=grown)
        if read is not None:
            _draw_icon(canvas, self.home_of(read), *icons[read], is_lit=True)
            self._draw_tooltips(read)

    @property
    def _cards(self) -> list[Card]:
        return [self._piles.cards[card] for card in self._piles.lasting]

    def _draw_tooltips(self, icon: int) -> None:
        canvas, wording = self._ui.canvas, self._ui.wording
        if icon < len(self._ranks):
            perk, rank = self._ranks[icon]
            name, about = wording.name(perk.name, perk.id), wording.perk(perk, rank)
            keywords = keywords_of_perk(perk)
        else:
            card = self._cards[icon - len(self._ranks)]
            name = f"{wording.name(card.name, card.id)} ({wording.words(Word.LASTING_CARDS)})"
            about = paragraph_of(wording.rules.triggers(card.triggers))
            keywords = keywords_of_card(card)
        top = canvas.height - BELOW_TOP - ICON - 8
        below = Point(self.home_of(icon).x, top - TOOLTIP.size[1] / 2)
        draw_tooltip(canvas, below, TOOLTIP, name, about)
        step = SMALL_TOOLTIP.size[1] + 8
        first = below.moved(up=-(TOOLTIP.size[1] + step) / 2 - 4)
        for place, keyword in enumerate(keywords):
            draw_keyword_tooltip(canvas, wording, first.moved(up=-place * step), keyword)


def _home_of(canvas: Canvas, icon: int, count: int) -> Point:
    """In one line if they fit side by side, and otherwise in two."""
    room = canvas.width / 2 - FROM_MIDDLE - FROM_EDGE
    lines = 1 if (count - 1) * (ICON + 2) <= room else 2
    across = math.ceil(count / lines)
    (line, place), spacing = divmod(icon, across), min(ICON + 2, room / max(across - 1, 1))
    y = canvas.height - BELOW_TOP + ((lines - 1) / 2 - line) * (ICON + 2)
    return Point(canvas.width - FROM_EDGE - (across - 1 - place) * spacing, y)


def _draw_icons(canvas: Canvas, icons: list[tuple[str, bool]]) -> None:
    for place, icon in enumerate(icons):
        _draw_icon(canvas, _home_of(canvas, place, len(icons)), *icon, is_lit=False)


def _draw_icon(
    canvas: Canvas, at: Point, art: str, is_card: bool, *, is_lit: bool, grown: float = 1.0
) -> None:
    """A perk is round, and a card square."""
    side, fill = (ICON - 4) * grown, LANTERN if is_lit else CREAM if is_card else RIM
    draw_night_panel(canvas, at, (side, side), radius=7 if is_card else side, fill=fill)
    canvas.picture(art, at, ICON - 4, grown=grown)
