"""A folk tale's two screens: its question with the choices, and then what came of one."""

from collections.abc import Iterator
from functools import partial

from game.content.colour import WHITE, Colour
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import LANTERN, MINT, MIST, draw_night_panel
from game.render.easing import overshoot
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align
from game.rules.battle.sheets import Name
from game.rules.expedition.run.phases import AtTale, TaleEnd
from game.rules.expedition.run.prizes import NO_PRIZE, Prize
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.tales import TaleChoice, TaleVariant
from game.saves.runs import RunSaver
from game.scenes.expedition.prize_view import draw_plain_prize, draw_prize_in_full, picture_of_prize
from game.scenes.expedition.run_menu import RunMenu
from game.scenes.night_menu import box_button
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect

WHOLE, STORY, PICTURE = (928, 516), (928, 266), 280
CHOICE_HEIGHT, CHOICE_GAP, ANSWER = 76, 8, (180, 150)
PRIZE, PLAIN_PRIZE = (296, 516), (928, 124)


class TaleMenu(RunMenu):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        saver: RunSaver,
        run: Run,
        variant: TaleVariant,
        focus: str,
    ) -> None:
        super().__init__(ui, background, saver, run, focus)
        self._variant = variant

    @property
    def whole(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, WHOLE, y=-4)

    def told(self, text: Name) -> str:
        return self.ui.wording.name(text, "").format(**self._variant.numbers)

    def paint_tale(self, panel: Rect, picture: Rect, words: Rect, text: str) -> None:
        ui, canvas, tale = self.ui, self.ui.canvas, self._variant.tale
        self.paint_stage(ui.wording.name(tale.name, tale.id))
        self.paint_purse(self._run.coins)
        self.paint_health()
        draw_night_panel(canvas, panel.centre, panel.size, radius=26)
        grown = 1.0 if ui.reduced_motion else 0.8 + 0.2 * overshoot(self.age / 0.3)
        canvas.picture(tale.art or Picture.ROAD_TALE, picture.centre, picture.height, grown=grown)
        canvas.paragraph([text], words.point(Anchor.TOP_LEFT), 32, WHITE, words.size, centred=True)


class TaleScene(TaleMenu):
    """No choice has the keys' focus at first, so that a player who is jumping makes none."""

    def __init__(
        self, ui: Ui, background: BackgroundImage, saver: RunSaver, run: Run, phase: AtTale
    ) -> None:
        super().__init__(ui, background, saver, run, phase.variant, focus="")
        ui.sound.cue(Cue.SFX_HINT)

    def buttons(self) -> list[Button]:
        """The first choice is listed last, where an arrow key begins."""
        choices = self._answer_buttons() if self._variant.answers else self._choice_buttons()
        return [*self.ways_to_the_pack(), *reversed([*choices])]

    def paint(self) -> None:
        story, riddle = self.whole.place(Anchor.TOP, STORY), self._variant.tale.riddle
        picture = story.place(Anchor.LEFT, (PICTURE - 30, PICTURE - 30), 16)
        words = story.place(Anchor.RIGHT, (story.width - PICTURE - 30, story.height - 30), 24)
        self.paint_tale(story, picture, words, self.told(self._variant.tale.text))
        if riddle:
            note = self.ui.words(Word.RIDDLE_PRIZE, name=self._words_for(riddle.right.prize))
            self.paint_note(note, story.point(Anchor.BOTTOM, y=-40))

    def _answer_buttons(self) -> Iterator[Button]:
        answers = self._variant.answers
        cells = self.whole.moved(up=16).row(len(answers), ANSWER, 24, Anchor.BOTTOM)
        for index, (answer, cell) in enumerate(zip(answers, cells, strict=True)):
            draw = partial(self._draw_answer, answer)
            yield box_button(f"choice_{index}", cell, partial(self._choose, index), contents=draw)

    def _draw_answer(self, answer: int, box: Rect) -> None:
        self.ui.canvas.text(str(answer), box.centre, 92, LANTERN, within=box.width - 20)

    def _choice_buttons(self) -> Iterator[Button]:
        choices = self._variant.choices
        area = self.whole.place(Anchor.BOTTOM, (WHOLE[0], WHOLE[1] - STORY[1] - CHOICE_GAP))
        height = min((area.height + CHOICE_GAP) / len(choices) - CHOICE_GAP, 1.4 * CHOICE_HEIGHT)
        cells = area.column(len(choices), (area.width, height), CHOICE_GAP, Anchor.TOP)
        for index, (choice, cell) in enumerate(zip(choices, cells, strict=True)):
            draw = partial(self._draw_choice, choice)
            yield box_button(f"choice_{index}", cell, partial(self._choose, index), contents=draw)

    def _draw_choice(self, choice: TaleChoice, box: Rect) -> None:
        ui, stops = self.ui, self._run.stops
        can_choose = stops.refusal_of(choice) is None
        picture = picture_of_prize(stops.resolve_amounts(choice.result.prize))
        ui.canvas.picture(picture, box.point(Anchor.LEFT, 46), 62, grey=not can_choose)
        need = f"{ui.wording.run.need(choice.need)}: " if choice.need else ""
        lines: list[tuple[str, float, Colour, float]] = [
            (self.told(choice.text), 27, WHITE, 15),
            (need + self._outcomes_of(choice), 22, MINT, -16),
        ]
        for text, size, colour, up in lines:
            at, shown = box.point(Anchor.LEFT, 92, up), colour if can_choose else MIST
            ui.canvas.text(text, at, size, shown, align=Align.LEFT, within=box.width - 160)
        if not can_choose:
            ui.canvas.picture(Picture.LOCK, box.point(Anchor.RIGHT, 36), 52)

    def _outcomes_of(self, choice: TaleChoice) -> str:
        if not choice.unlucky:
            return self._words_for(choice.result.prize)
        odds = ((100 - choice.risk, choice.result), (choice.risk, choice.unlucky))
        return "     ".join(
            self.ui.words(Word.ODDS, count=percent, name=self._words_for(result.prize))
            for percent, result in odds
        )

    def _words_for(self, prize: Prize) -> str:
        return ", ".join(self.ui.wording.prize(self._run.stops.resolve_amounts(prize)))

    def _choose(self, index: int) -> None:
        outcome = self._run.choose(index)
        if isinstance(outcome, Refusal):
            self.ui.sound.cue(Cue.SFX_REFUSE)
        else:
            self.go_on(outcome)


class TaleEndScene(TaleMenu):
    def __init__(
        self, ui: Ui, background: BackgroundImage, saver: RunSaver, run: Run, end: TaleEnd
    ) -> None:
        super().__init__(ui, background, saver, run, end.variant, focus="choice_0")
        self._end = end
        is_wrong = bool(end.variant.answers) and not end.variant.is_right(end.choice)
        self.reply = self.told(end.result.text)
        if is_wrong:
            self.reply = f"{ui.words(Word.RIDDLE_MISSED)} {self.reply}"
        ui.sound.cue(Cue.SFX_ENCOURAGE if is_wrong or end.is_unlucky else Cue.SFX_SUCCESS)

    def buttons(self) -> list[Button]:
        word = Word.PICK_CARD if self._end.prize.change else Word.WALK_ON
        return [*self.ways_to_the_pack(), self.bottom_button("choice_0", word, self._take_prize)]

    def paint(self) -> None:
        prize = self._end.prize
        if prize.card or prize.perk:
            self._paint_beside_prize()
        else:
            self._paint_over_prize()

    def _paint_beside_prize(self) -> None:
        ui, whole = self.ui, self.whole
        story = whole.place(Anchor.LEFT, (whole.width - PRIZE[0] - 12, whole.height))
        picture = story.place(Anchor.TOP, (PICTURE, PICTURE), y=14)
        words = story.place(Anchor.BOTTOM, (story.width - 48, 200), y=14)
        self.paint_tale(story, picture, words, self.reply)
        panel = whole.place(Anchor.RIGHT, PRIZE)
        draw_night_panel(ui.canvas, panel.centre, panel.size, radius=26)
        draw_prize_in_full(ui.canvas, ui.wording, panel, self._end.prize, self._run.pack)

    def _paint_over_prize(self) -> None:
        ui, whole, has_prize = self.ui, self.whole, self._end.prize != NO_PRIZE
        size = (whole.width, whole.height - PLAIN_PRIZE[1] - 12)
        story = whole.place(Anchor.TOP if has_prize else Anchor.CENTRE, size)
        picture = story.place(Anchor.LEFT, (PICTURE, PICTURE), 24)
        words = story.place(Anchor.RIGHT, (story.width - PICTURE - 76, story.height - 40), 28)
        self.paint_tale(story, picture, words, self.reply)
        if has_prize:
            panel = whole.place(Anchor.BOTTOM, PLAIN_PRIZE)
            draw_night_panel(ui.canvas, panel.centre, panel.size, radius=26)
            draw_plain_prize(ui.canvas, ui.wording, panel, self._end.prize)

    def _take_prize(self) -> None:
        if self._end.prize.change:
            self.pick_card_for(0)
        else:
            self.go_on(self._run.choose(0))
