"""The pause menu. It can open by itself, so no key of the fight may throw the battle away here."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.input.confirmation import Confirmation
from game.platform.keys import ENTER, Key
from game.render.battle.night import DEEP, LANTERN, MIST, draw_night_panel
from game.render.flat.canvas import Point
from game.rules.battle.hourglass import LONGEST_TURN, SHORTEST_TURN
from game.scenes.battle.setup import BattleSetup
from game.scenes.buttons import Button
from game.scenes.kit import Kit

TURN_STEP = 0.5
SPACING = 200
RESUME_KEYS = (Key.ESCAPE, Key.P, Key.PAUSE, Key.SPACE)
CONTROLS = (Word.CONTROLS_MOUSE, Word.CONTROLS_KEYS, Word.CONTROLS_PAD)


class PauseMenu:
    def __init__(
        self,
        kit: Kit,
        setup: BattleSetup,
        resume: Callable[[], None],
        clock: Callable[[], float],
    ) -> None:
        self._kit, self._giving_up = kit, Confirmation(setup.give_up, clock)
        self._ways = {"resume": (Picture.PLAY, Word.RESUME, resume)}
        if setup.again:
            self._ways["again"] = Picture.AGAIN, Word.AGAIN, setup.again
            self._ways["leave"] = Picture.HOME, Word.LEAVE, setup.give_up
        else:
            self._ways["leave"] = Picture.HOME, Word.GIVE_UP, self._ask_first
        self._cursor = 0

    def step(self, by: int) -> None:
        self._cursor = (self._cursor + by) % len(self._ways)

    def buttons(self) -> Iterator[Button]:
        for place, (name, (picture, _, action)) in enumerate(self._ways.items()):
            pointed = place == self._cursor
            keys = ENTER * pointed + RESUME_KEYS * (name == "resume")
            yield Button(name, picture, self._place_of(place), action, keys=keys, beckons=pointed)
        shorter, longer = partial(self._lengthen, -TURN_STEP), partial(self._lengthen, TURN_STEP)
        row = self._middle.moved(up=-22)
        yield Button("shorter", Picture.MINUS, row.moved(-160), shorter, 56, keys=(Key.DOWN,))
        yield Button("longer", Picture.PLUS, row.moved(160), longer, 56, keys=(Key.UP,))

    def draw(self) -> None:
        canvas, words, middle = self._kit.canvas, self._kit.words, self._middle
        canvas.rounded_rect(
            middle, (canvas.width + 20, canvas.height + 20), DEEP, radius=4, alpha=0.55
        )
        draw_night_panel(canvas, middle, (760, 480), radius=30, rim=LANTERN)
        canvas.text(words(Word.PAUSED), middle.moved(up=192), 42, LANTERN, within=600)
        for place, (_, word, _) in enumerate(self._ways.values()):
            at = self._place_of(place).moved(up=-62)
            canvas.text(words(word), at, 21, WHITE, within=SPACING - 10)
        length = words(Word.TURN_LENGTH, count=f"{self._turn_seconds:g}")
        canvas.text(length, middle.moved(up=-22), 26, WHITE, within=250)
        controls = [words(word) for word in CONTROLS]
        canvas.paragraph(controls, middle.moved(-350, -72), 21, MIST, (700, 156))

    @property
    def _middle(self) -> Point:
        return Point(self._kit.canvas.width / 2, self._kit.canvas.height / 2)

    @property
    def _turn_seconds(self) -> float:
        kit = self._kit
        return kit.preferences.turn_seconds or kit.content.battle.rulebook.settings.turn_seconds

    def _place_of(self, place: int) -> Point:
        return self._middle.moved((place - (len(self._ways) - 1) / 2) * SPACING, 100)

    def _ask_first(self) -> None:
        self._giving_up.press()
        self._ways["leave"] = Picture.YES, Word.GIVE_UP_SURE, self._giving_up.press

    def _lengthen(self, by: float) -> None:
        seconds = min(max(self._turn_seconds + by, SHORTEST_TURN), LONGEST_TURN)
        self._kit.set_preferences(replace(self._kit.preferences, turn_seconds=seconds))
