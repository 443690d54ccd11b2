"""A battle's pause menu.

It opens by itself when the window loses the focus, so a key that was meant for the battle must
never give the battle up here.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.input.confirmation import Confirmation
from game.platform.keys import ENTER, Key
from game.render.battle.night import DEEP, LANTERN, MIST
from game.rules.battle.hourglass import LONGEST_TURN, SHORTEST_TURN
from game.scenes.battle.setup import BattleSetup
from game.scenes.ui import Ui
from game.widgets.buttons import SMALL, Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle, draw_box, lit_night_panel

TURN_STEP = 0.5
PANEL, CHOICE_WIDTH, TURN_BUTTON = (760, 480), 200, (56, 56)
CHOICE_NAME = TextStyle(21, WHITE, CHOICE_WIDTH - 10)
RESUME_KEYS = (Key.ESCAPE, Key.P, Key.PAUSE, Key.SPACE)
CONTROLS = (Word.CONTROLS_MOUSE, Word.CONTROLS_KEYS, Word.CONTROLS_PAD)
TOUCH_CONTROLS = (Word.CONTROLS_TOUCH, Word.CONTROLS_TOUCH_READING)


class PauseMenu:
    def __init__(
        self, ui: Ui, setup: BattleSetup, resume: Callable[[], None], clock: Callable[[], float]
    ) -> None:
        self._ui, self._giving_up = ui, Confirmation(setup.give_up, clock)
        self._default_turn_seconds = setup.battle.settings.turn_seconds
        self._choices = {"resume": (Picture.PLAY, Word.RESUME, resume)}
        if setup.leave_for_now:
            self._choices["later"] = Picture.HOME, Word.LEAVE_FOR_NOW, setup.leave_for_now
        if setup.again:
            self._choices["again"] = Picture.AGAIN, Word.AGAIN, setup.again
            self._choices["leave"] = Picture.HOME, Word.LEAVE, setup.give_up
        else:
            self._choices["leave"] = Picture.NO, Word.GIVE_UP, self._ask_first
        self._cursor = 0

    def step(self, by: int) -> None:
        self._cursor = (self._cursor + by) % len(self._choices)

    def buttons(self) -> Iterator[Button]:
        cells = self._panel.moved(up=100).row(len(self._choices), (CHOICE_WIDTH, SMALL))
        for index, (name, (picture, word, action)) in enumerate(self._choices.items()):
            selected = index == self._cursor
            yield Button(
                name,
                Rect.square(cells[index].centre, SMALL),
                action,
                picture,
                labels=(Label(self._ui.words(word), CHOICE_NAME, (0, -62), behind=True),),
                keys=ENTER * selected + RESUME_KEYS * (name == "resume"),
                beckons=selected,
            )
        minus, plus = self._turn_row.row(2, TURN_BUTTON, 264)
        shorter, longer = partial(self._lengthen, -TURN_STEP), partial(self._lengthen, TURN_STEP)
        yield Button("shorter", minus, shorter, Picture.MINUS, keys=(Key.DOWN,))
        yield Button("longer", plus, longer, Picture.PLUS, keys=(Key.UP,))

    def draw(self) -> None:
        canvas, words, panel = self._ui.canvas, self._ui.words, self._panel
        draw_box(canvas, self._ui.screen.inset(-10, -10), DEEP, radius=4, alpha=0.55)
        lit_night_panel(canvas, panel.centre, panel.size, radius=30)
        canvas.text(words(Word.PAUSED), panel.point(Anchor.TOP, y=48), 42, LANTERN, within=600)
        length = words(Word.TURN_LENGTH, count=f"{self._turn_seconds:g}")
        canvas.text(length, self._turn_row.centre, 26, WHITE, within=250)
        help_area = panel.place(Anchor.BOTTOM, (700, 156), y=12)
        controls = [words(word) for word in (TOUCH_CONTROLS if self._ui.by_touch else CONTROLS)]
        canvas.paragraph(controls, help_area.point(Anchor.TOP_LEFT), 21, MIST, help_area.size)

    @property
    def _panel(self) -> Rect:
        return self._ui.screen.place(Anchor.CENTRE, PANEL)

    @property
    def _turn_row(self) -> Rect:
        return self._panel.moved(up=-22)

    @property
    def _turn_seconds(self) -> float:
        return self._ui.preferences.turn_seconds or self._default_turn_seconds

    def _ask_first(self) -> None:
        self._giving_up.press()
        self._choices["leave"] = Picture.YES, Word.GIVE_UP_SURE, self._giving_up.press

    def _lengthen(self, by: float) -> None:
        seconds = min(max(self._turn_seconds + by, SHORTEST_TURN), LONGEST_TURN)
        self._ui.set_preferences(replace(self._ui.preferences, turn_seconds=seconds))
