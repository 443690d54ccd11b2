"""What takes the place of the tabs for a moment: a question, a notice, or a name to type."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Language, Word
from game.platform.keys import ENTER, Key
from game.render.flat.canvas import Align
from game.render.flat.palette import BERRY, INK
from game.reports.child_report import ChildReport
from game.rules.child import LONGEST_NAME
from game.saves.save_data import Avatar
from game.scenes.avatars import picture_of
from game.scenes.grownups.register import Register
from game.scenes.grownups.style import SOFT_INK
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.controls import text_button
from game.widgets.keyboard import OnScreenKeyboard
from game.widgets.layout import Anchor, Rect
from game.widgets.text_field import TextField, legible, shortened

SIZE, PADDING = (780, 440), 34
ANSWER, ANSWER_GAP = (220, 60), 20
PORTRAIT = 140
SIZE_WITH_KEYBOARD, KEYBOARD_HEIGHT = (936, 700), 272
LONGEST_WORD = 48
ERASE_SECONDS = 3.0


class Dialog:
    """While one is open, only its buttons and keys work."""

    def __init__(self, ui: Ui) -> None:
        self.ui = ui
        self.closed = False

    @property
    def box(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, SIZE)

    @property
    def inner(self) -> Rect:
        return self.box.inset(PADDING, PADDING)

    def buttons(self) -> list[Button]:
        raise NotImplementedError

    def paint(self, age: float) -> None:
        raise NotImplementedError

    def type(self, text: str) -> None:
        pass

    def backspace(self) -> None:
        pass

    def on_key_down(self, key: Key) -> None:
        pass

    def close(self) -> None:
        self.closed = True

    def answer_cells(self, count: int) -> list[Rect]:
        return self.inner.row(count, ANSWER, ANSWER_GAP, Anchor.BOTTOM)

    def cancel_button(self, name: str, rect: Rect) -> Button:
        text = self.ui.words(Word.CANCEL)
        return text_button(name, rect, self.close, text, Picture.NO, keys=(Key.ESCAPE,))


class QuestionDialog(Dialog):
    """About one child. Yes has no key, so that it is never given by accident."""

    def __init__(
        self,
        ui: Ui,
        name: str,
        about: ChildReport,
        text: Word,
        yes: Word,
        action: Callable[[], None],
    ) -> None:
        super().__init__(ui)
        self._name, self._about, self._action = name, about, action
        self._text, self._yes = text, yes

    def buttons(self) -> list[Button]:
        yes, no = self.answer_cells(2)
        return [self._yes_button(yes, Picture.YES), self.cancel_button(f"{self._name}_no", no)]

    def paint(self, age: float) -> None:
        canvas, inner = self.ui.canvas, self.inner
        canvas.picture(picture_of(self._about.avatar), inner.point(Anchor.TOP, y=62), PORTRAIT)
        name = shortened(canvas, self._about.name(self.ui.words), 34, inner.width)
        canvas.text(name, inner.point(Anchor.TOP, y=160), 34, within=inner.width)
        at, box = inner.point(Anchor.TOP_LEFT, y=200), (inner.width, 84)
        text = [self.ui.words(self._text)]
        canvas.paragraph(text, at, 27, BERRY, box, centred=True, align=Align.CENTRE)

    def _yes_button(self, rect: Rect, icon: Picture) -> Button:
        return text_button(f"{self._name}_yes", rect, self._agree, self.ui.words(self._yes), icon)

    def _agree(self) -> None:
        self._action()
        self.close()


class EraseDialog(QuestionDialog):
    """A child can open this page, and would press a green tick under her own picture."""

    def __init__(self, ui: Ui, about: ChildReport, erase: Callable[[], None]) -> None:
        super().__init__(ui, "erase", about, Word.ERASE_SURE, Word.ERASE, erase)

    def buttons(self) -> list[Button]:
        yes, no = super().buttons()
        return [replace(self._yes_button(yes.rect, Picture.REMOVE), hold=ERASE_SECONDS), no]

    def paint(self, age: float) -> None:
        super().paint(age)
        at = self.inner.point(Anchor.BOTTOM, y=ANSWER[1] + 26)
        note = self.ui.words(Word.GROWNUPS_HOLD)
        self.ui.canvas.text(note, at, 22, SOFT_INK, within=self.inner.width)


class NoticeDialog(Dialog):
    def __init__(self, ui: Ui, icon: Picture, title: Word, lines: Sequence[str]) -> None:
        super().__init__(ui)
        self.icon, self.title, self.lines = icon, title, lines

    def buttons(self) -> list[Button]:
        (cell,), keys = self.answer_cells(1), (*ENTER, Key.ESCAPE)
        return [text_button("done", cell, self.close, self.ui.words(Word.DONE), keys=keys)]

    def paint(self, age: float) -> None:
        canvas, inner = self.ui.canvas, self.inner
        canvas.picture(self.icon, inner.point(Anchor.TOP, y=30), 84)
        canvas.text(self.ui.words(self.title), inner.point(Anchor.TOP, y=98), 34, BERRY)
        lines = [piece for line in self.lines for piece in _broken(legible(canvas.art, line))]
        at, box = inner.point(Anchor.TOP_LEFT, y=128), (inner.width, 170)
        canvas.paragraph(lines, at, 24, INK, box, centred=True, align=Align.CENTRE)


class NameDialog(Dialog):
    """Names the child with this picture. With no picture given, it adds a child."""

    def __init__(self, ui: Ui, register: Register, child: ChildReport | None = None) -> None:
        super().__init__(ui)
        self._register, self._adding = register, child is None
        self.avatar: Avatar = child.avatar if child else register.free_avatars[0]
        hangul = ui.sound.language == Language.KOREAN
        self.field = TextField(LONGEST_NAME, child.child.name if child else "", hangul)
        self._keyboard = OnScreenKeyboard()

    @property
    def box(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, SIZE_WITH_KEYBOARD if self.ui.by_touch else SIZE)

    def type(self, text: str) -> None:
        self.field.type(text)

    def backspace(self) -> None:
        self.field.backspace()

    def buttons(self) -> list[Button]:
        words, more = self.ui.words, self._adding and len(self._register.free_avatars) > 1
        done, *middle, cancel = self.answer_cells(3 if more else 2)
        script = words(Word.NAME_KEYS_HANGUL if self.field.hangul else Word.NAME_KEYS_LATIN)
        script_cell = self._field_row.place(Anchor.RIGHT, (190, 56))
        buttons = [
            text_button("script", script_cell, self.field.switch_script, script, Picture.KEYS),
            text_button(
                "done", done, self._finish, words(Word.DONE), Picture.YES,
                fill=BERRY, ink=WHITE, keys=ENTER,
            ),
            self.cancel_button("cancel", cancel),
        ]  # fmt: skip
        if more:
            text, add = words(Word.ADD_ANOTHER), self._add_another
            another = text_button("another", middle[0], add, text, Picture.ADD, keys=(Key.TAB,))
            buttons += [replace(another, toggles=True), *self._picture_buttons()]
        if self.ui.by_touch:
            size = (self.inner.width, KEYBOARD_HEIGHT)
            area = self.inner.place(Anchor.BOTTOM, size, y=ANSWER[1] + ANSWER_GAP)
            buttons += self._keyboard.buttons(area, self.field)
        return buttons

    def paint(self, age: float) -> None:
        canvas, words, inner = self.ui.canvas, self.ui.words, self.inner
        canvas.picture(picture_of(self.avatar), self._portrait.centre, PORTRAIT)
        row = self._field_row
        field = row.place(Anchor.LEFT, (row.width - 204, row.height))
        blink_time = 0.0 if self.ui.reduced_motion else age
        self.field.draw(canvas, field, words(Word.NAME_OPTIONAL), blink_time)
        canvas.text(self._note(), row.centre.moved(up=-66), 20, SOFT_INK, within=inner.width)
        if self._adding:
            done = len(self._register.children) + 1
            count = words(Word.CHILDREN_COUNT, done=done, total=len(Avatar))
            canvas.text(count, inner.point(Anchor.TOP_LEFT, y=8), 20, SOFT_INK, align=Align.LEFT)

    @property
    def _portrait(self) -> Rect:
        return self.inner.place(Anchor.TOP, (PORTRAIT, PORTRAIT))

    @property
    def _field_row(self) -> Rect:
        return self.inner.place(Anchor.TOP, (self.inner.width, 68), y=PORTRAIT + 22)

    def _note(self) -> str:
        text = self.field.text
        if len(text) == LONGEST_NAME:
            return self.ui.words(Word.NAME_FULL, count=LONGEST_NAME)
        # The last syllable may be half typed, and so not be a real one yet.
        settled = self.field.finished if self.field.finished == text else text[:-1]
        lacks = legible(self.ui.canvas.art, settled) != settled
        return self.ui.words(Word.NAME_LACKS_LETTERS if lacks else Word.NAME_HINT)

    def _picture_buttons(self) -> list[Button]:
        left, right = self._portrait.row(2, (64, 64), PORTRAIT + 30)
        back, forward = partial(self._turn, -1), partial(self._turn, 1)
        return [
            Button("picture_before", left, back, Picture.PAGE_LEFT),
            Button("picture_after", right, forward, Picture.PAGE_RIGHT),
        ]

    def _turn(self, by: int) -> None:
        free = self._register.free_avatars
        self.avatar = free[(free.index(self.avatar) + by) % len(free)]

    def _finish(self) -> None:
        self._register.name(self.avatar, self.field.text)
        self.close()

    def _add_another(self) -> None:
        self._register.name(self.avatar, self.field.text)
        self.avatar = self._register.free_avatars[0]
        self.field = TextField(LONGEST_NAME, hangul=self.field.hangul)


def _broken(line: str) -> list[str]:
    """A paragraph wraps only at spaces, and a long path may have none."""
    if all(len(word) <= LONGEST_WORD for word in line.split()):
        return [line]
    return [line[start : start + LONGEST_WORD] for start in range(0, len(line), LONGEST_WORD)]
