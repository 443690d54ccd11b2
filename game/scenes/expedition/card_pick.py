"""The screen on which the player picks a card of the deck to remove, upgrade or copy."""

from collections.abc import Callable
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import Key
from game.render.battle.night import draw_night_panel
from game.render.flat.background import BackgroundImage
from game.rules.expedition.run.awards import cards_to_change
from game.rules.expedition.run.phases import AtFire, AtPeddler, RunPhase, TaleEnd
from game.rules.expedition.run.prizes import CardChange
from game.rules.expedition.run.run import Run
from game.saves.runs import RunSaver
from game.scenes.battle.hand import draw_card
from game.scenes.descriptions import card_scale_in, draw_card_in_full
from game.scenes.expedition.run_menu import RunMenu
from game.scenes.flow import ToRun
from game.scenes.night_menu import box_button
from game.scenes.pack_entries import card_entries, entry_buttons
from game.scenes.ui import Ui
from game.widgets.buttons import Button, Label, corner
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle

WHOLE, SHEET, DETAIL, CONFIRM = (928, 520), (620, 520), (296, 520), (296, 64)
WORDS = {
    CardChange.UPGRADE: (Word.PICK_TO_UPGRADE, Word.UPGRADE_CARD),
    CardChange.REMOVE: (Word.PICK_TO_REMOVE, Word.DROP_CARD),
    CardChange.COPY: (Word.PICK_TO_COPY, Word.COPY_CARD),
}
"""The heading, and the button that confirms."""


def change_asked_by(phase: RunPhase, index: int) -> CardChange:
    """A level-up asks only for a removal."""
    match phase:
        case AtFire(prizes):
            change = prizes[index].change
        case AtPeddler(wares):
            change = wares[index].prize.change
        case TaleEnd(prize=prize):
            change = prize.change
        case _:
            change = None
    return change or CardChange.REMOVE


class CardPickScene(RunMenu):
    """Pressing a card only marks it. Nothing changes until that is confirmed."""

    def __init__(
        self, ui: Ui, background: BackgroundImage, saver: RunSaver, run: Run, index: int
    ) -> None:
        self._index, self._change = index, change_asked_by(run.phase, index)
        cards = cards_to_change(run.pack, self._change)
        self._entries = card_entries(map(run.pack.outfitted, cards))
        self._cards = {f"card_{card.id}": card for card in cards}
        self._marked = next(iter(self._entries))
        super().__init__(ui, background, saver, run, focus=self._marked)

    def buttons(self) -> list[Button]:
        ui, screen = self.ui, self.ui.screen
        back = partial(ui.go, ToRun(self._run))
        area, marked = self._sheet.inset(10, 10), self._entries[self._marked]
        buttons = [
            Button("back", corner(screen, Anchor.TOP_LEFT), back, Picture.BACK, keys=(Key.ESCAPE,)),
            *entry_buttons(ui, self._entries, area, marked, self._mark),
            self._button_under(self._detail, "confirm", WORDS[self._change][1], self._confirm),
        ]
        if isinstance(self._run.phase, TaleEnd):
            buttons.insert(1, self._button_under(self._sheet, "skip", Word.SKIP_OFFER, self._forgo))
        return buttons

    def on_key_down(self, key: Key) -> None:
        """The arrows mark a card too. The pointer only passes over others on its way to confirm."""
        super().on_key_down(key)
        if self.focus in self._entries:
            self._marked = self.focus

    def paint(self) -> None:
        ui, canvas, detail = self.ui, self.ui.canvas, self._detail
        self.paint_stage(ui.words(WORDS[self._change][0]))
        for panel in (self._sheet, detail):
            draw_night_panel(canvas, panel.centre, panel.size, radius=26)
        card, outfitted = self._cards[self._marked], self._run.pack.outfitted
        if self._change is CardChange.UPGRADE and card.upgrade:
            halves = detail.inset(0, 4).column(2, (detail.width, detail.height / 2 - 12), 16)
            for each, box in zip((card, card.upgrade), halves, strict=True):
                draw_card(canvas, ui.wording, outfitted(each), box.centre, card_scale_in(box))
            canvas.picture(Picture.ICON_ARROW, detail.centre, 34, turn=-90)
        else:
            draw_card_in_full(canvas, ui.wording, detail, outfitted(card))

    @property
    def _whole(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, WHOLE, y=-6)

    @property
    def _sheet(self) -> Rect:
        return self._whole.place(Anchor.LEFT, SHEET)

    @property
    def _detail(self) -> Rect:
        return self._whole.place(Anchor.RIGHT, DETAIL)

    def _button_under(
        self, panel: Rect, name: str, word: Word, action: Callable[[], None]
    ) -> Button:
        label = Label(self.ui.words(word), TextStyle(26, WHITE, CONFIRM[0] - 30))
        rect = panel.place(Anchor.BOTTOM_LEFT, CONFIRM, y=-CONFIRM[1] - 10)
        return box_button(name, rect, action, label)

    def _forgo(self) -> None:
        self.go_on(self._run.choose(0))

    def _mark(self, name: str) -> None:
        self._marked, self.focus = name, "confirm"

    def _confirm(self) -> None:
        run = self._run
        take = run.buy if isinstance(run.phase, AtPeddler) else run.choose
        self.ui.sound.cue(Cue.SFX_TREASURE)
        self.go_on(take(self._index, self._cards[self._marked]))
