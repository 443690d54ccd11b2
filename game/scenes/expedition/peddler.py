"""The peddler's screen: his wares with their prices, and one of them in full."""

from collections.abc import Iterator
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import LANTERN, MIST, draw_night_panel
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align
from game.rules.expedition.run.phases import AtPeddler
from game.rules.expedition.run.prizes import Ware
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.run import Run
from game.saves.runs import RunSaver
from game.scenes.expedition.choices import plain_prize_option
from game.scenes.expedition.option_view import draw_option
from game.scenes.expedition.prize_view import draw_prize_in_full, name_of_prize, picture_of_prize
from game.scenes.expedition.run_menu import RunMenu
from game.scenes.night_menu import box_button
from game.scenes.party_emblem import emblem_of
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect

WHOLE, STALL, DETAIL = (928, 510), (620, 510), (296, 510)
WARE, WARE_GAP, COLUMNS = (190, 164), 10, 3
PORTRAIT = 170


class PeddlerScene(RunMenu):
    """The keys begin on the way out, so that a late jump buys nothing."""

    def __init__(self, ui: Ui, background: BackgroundImage, saver: RunSaver, run: Run) -> None:
        super().__init__(ui, background, saver, run, focus="leave")
        self._shown = 0
        self.speech = ui.words(Word.PEDDLER_GREETS)
        ui.sound.cue(Cue.SFX_COIN)

    @property
    def wares(self) -> tuple[Ware, ...]:
        return self._run.phase.wares if isinstance(self._run.phase, AtPeddler) else ()

    def buttons(self) -> list[Button]:
        leave = self.bottom_button("leave", Word.WALK_ON, lambda: self.go_on(self._run.choose(0)))
        return [*self.ways_to_the_pack(), leave, *self._ware_buttons()]

    def is_described(self, button: Button) -> bool:
        return button.name.startswith("ware_")

    def advance(self, seconds: float) -> None:
        if self.focus.startswith("ware_"):
            self._shown = int(self.focus.removeprefix("ware_"))

    def paint(self) -> None:
        ui, canvas = self.ui, self.ui.canvas
        self.paint_stage(ui.words(Word.PEDDLER))
        self.paint_purse(self._run.coins)
        self.paint_health()
        stall, detail = self._stall, self._whole.place(Anchor.RIGHT, DETAIL)
        draw_night_panel(canvas, stall.centre, stall.size, radius=26)
        canvas.picture(
            Picture.ROAD_PEDDLER_PORTRAIT, stall.point(Anchor.TOP_LEFT, 100, 70), PORTRAIT
        )
        speech = stall.place(Anchor.TOP_RIGHT, (400, 120), 20, 16)
        top_left = speech.point(Anchor.TOP_LEFT)
        canvas.paragraph([self.speech], top_left, 27, WHITE, speech.size, centred=True)
        draw_night_panel(canvas, detail.centre, detail.size, radius=26)
        if self._shown < len(self.wares):
            prize = self.wares[self._shown].prize
            if prize.card or prize.perk:
                draw_prize_in_full(canvas, ui.wording, detail, prize, self._run.pack)
            else:
                option = plain_prize_option(ui.wording, self._run, prize)
                draw_option(canvas, ui.wording, option, detail)
        if self.focus.startswith("ware_"):
            self.paint_tap_again(detail.point(Anchor.TOP))

    @property
    def _whole(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, WHOLE, y=-4)

    @property
    def _stall(self) -> Rect:
        return self._whole.place(Anchor.LEFT, STALL)

    def _ware_buttons(self) -> Iterator[Button]:
        size = (COLUMNS * (WARE[0] + WARE_GAP) - WARE_GAP, 2 * WARE[1] + WARE_GAP)
        area = self._stall.place(Anchor.BOTTOM, size, y=14)
        cells = area.grid(len(self.wares), COLUMNS, WARE, (WARE_GAP, WARE_GAP), Anchor.TOP_LEFT)
        for index, (ware, cell) in enumerate(zip(self.wares, cells, strict=True)):
            draw = partial(self._draw_ware, ware)
            yield box_button(f"ware_{index}", cell, partial(self._buy, index), contents=draw)

    def _draw_ware(self, ware: Ware, box: Rect) -> None:
        canvas, party, can_pay = self.ui.canvas, self._run.party, ware.price <= self._run.coins
        at, name = box.point(Anchor.TOP, y=50), name_of_prize(self.ui.wording, ware.prize)
        canvas.picture(picture_of_prize(ware.prize), at, 86, alpha=1.0 if can_pay else 0.5)
        canvas.text(name, box.point(Anchor.BOTTOM, y=56), 22, WHITE, within=box.width - 16)
        price = box.point(Anchor.BOTTOM, y=24)
        canvas.picture(Picture.ROAD_COIN, price.moved(-22), 32, grey=not can_pay)
        canvas.text(str(ware.price), price, 27, LANTERN if can_pay else MIST, align=Align.LEFT)
        if party and (named := ware.prize.card or ware.prize.perk) and party.likes(named):
            canvas.picture(emblem_of(party), box.point(Anchor.TOP_RIGHT, 26, 26), 40)

    def _buy(self, index: int) -> None:
        ui, outcome = self.ui, self._run.buy(index)
        if outcome is Refusal.WRONG_CARD:
            self.pick_card_for(index)
        elif isinstance(outcome, Refusal):
            self.speech = ui.words(Word.PEDDLER_TOO_DEAR)
            ui.sound.cue(Cue.SFX_REFUSE)
        else:
            self._saver.save(self._run)
            self.speech, self.focus, self._shown = ui.words(Word.PEDDLER_THANKS), "leave", 0
            self.wait_for_a_pause_in_presses()
            ui.sound.cue(Cue.SFX_TREASURE)
