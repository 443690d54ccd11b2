"""An earlier run's deck and items, and the way to set out with its seed again."""

from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import MIST, draw_night_panel
from game.render.flat.background import BackgroundImage
from game.rules.expedition.run.content_ids import cards_by_id
from game.rules.expedition.run.seeds import ready_to_repeat
from game.saves.profile import ActiveProfile
from game.scenes.flow import ToPastRun, ToStages
from game.scenes.night_menu import NightMenu, picture_button
from game.scenes.pack_entries import card_entries, draw_entry_in_full, entry_buttons, perk_entries
from game.scenes.ui import Ui
from game.scenes.village.past_run_view import PastRunView
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect

WHOLE, ROW, SHEET = (928, 588), (928, 84), (620, 492)
DETAIL, AGAIN, NOTE_HEIGHT = (296, 408), (296, 72), 36


class PastRunScene(NightMenu):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        profile: ActiveProfile,
        view: PastRunView,
        plan: ToPastRun,
    ) -> None:
        super().__init__(ui, background, focus="again")
        self._profile, self._view, self._past, self._back = profile, view, plan.run, plan.back
        known_cards, known_items = cards_by_id(view.expedition), view.expedition.items
        cards = [known_cards[name] for name in plan.run.cards if name in known_cards]
        items = [known_items[name] for name in plan.run.items if name in known_items]
        self._gone = len(plan.run.cards) + len(plan.run.items) - len(cards) - len(items)
        self._entries = {**perk_entries(dict.fromkeys(items, 1)), **card_entries(cards)}
        self._shown = next(iter(self._entries.values()), None)

    def buttons(self) -> list[Button]:
        ui, note = self.ui, NOTE_HEIGHT * bool(self._gone)
        area = self._sheet.inset(10, 10 + note / 2).moved(up=note / 2)
        rect, text = self._whole.place(Anchor.BOTTOM_RIGHT, AGAIN), ui.words(Word.SEED_AGAIN)
        return [
            ui.back_button(self._back),
            *entry_buttons(ui, self._entries, area, self._shown, self._show),
            picture_button(ui, "again", rect, self._go_to_the_gate, Picture.GATE, text),
        ]

    def advance(self, seconds: float) -> None:
        self._shown = self._entries.get(self.focus, self._shown)

    def paint(self) -> None:
        ui, sheet, row = self.ui, self._sheet, self._whole.place(Anchor.TOP, ROW)
        heading = ui.words(Word.SEED_NUMBERED, count=self._past.seed)
        self.paint_background(Picture.VILLAGE_SCENE, heading)
        draw_night_panel(ui.canvas, row.centre, row.size, radius=22)
        self._view.draw(ui.canvas, ui.wording, self._past, row)
        draw_night_panel(ui.canvas, sheet.centre, sheet.size, radius=26)
        if self._gone:
            note = ui.words(Word.HISTORY_MISSING, count=self._gone)
            ui.canvas.text(note, sheet.point(Anchor.BOTTOM, y=26), 22, MIST, within=580)
        if self._shown:
            panel = self._whole.place(Anchor.TOP_RIGHT, DETAIL, y=WHOLE[1] - SHEET[1])
            draw_entry_in_full(ui, panel, self._shown)

    @property
    def _whole(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, WHOLE, y=-52)

    @property
    def _sheet(self) -> Rect:
        return self._whole.place(Anchor.BOTTOM_LEFT, SHEET)

    def _show(self, name: str) -> None:
        self.focus = name

    def _go_to_the_gate(self) -> None:
        past, profile = self._past, self._profile
        profile.save_village(ready_to_repeat(past, self._view.expedition, profile.village))
        self.ui.go(ToStages(past.seed, past.first_stage))
