"""The title screen: the main menu, and three friends to play with."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.content.colour import WHITE
from game.content.lines import Say
from game.content.pictures import Picture
from game.content.themes import SetDesign
from game.content.words import Word
from game.input.gestures import Gesture
from game.platform.keys import ENTER, Key
from game.render.easing import overshoot
from game.render.flat.canvas import Canvas, Point
from game.render.flat.palette import INK, SHADOW
from game.render.heroes.painter import HeroPainter
from game.render.scenery.backdrop import Backdrop
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import Layout
from game.saves.profile import ActiveProfile
from game.scenes.avatars import profile_buttons
from game.scenes.flow import (
    Destination,
    ToGrownups,
    ToIsland,
    ToMap,
    ToPractice,
    ToProfiles,
    ToRescue,
    ToVillage,
)
from game.scenes.playground.board_view import BoardView
from game.scenes.rescue_access import RescueAccess
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.space.camera import Camera
from game.space.vector import Vec3
from game.widgets.buttons import Button, ButtonState, Label, corner
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_text, tag_style

HEROES = (3, 5, 2)
SPOTS = (Vec3(-3.0, 0.0, 2.3), Vec3(0.0, 0.0, 1.5), Vec3(2.8, 0.0, 2.3))
VIEW = Camera(pitch=17, distance=19)
LETTER_COLOURS = (6, 2, 5, 3, 1, 7)
"""The costumes that the title's letters wear, in turn."""


NARROWEST_ENTRY, ENTRY_GAP = 118, 10


@dataclass(frozen=True)
class MenuEntry:
    name: str
    word: Word
    picture: Picture
    size: float
    leads_to: Destination
    needs_profile: bool = True


PLAY = MenuEntry("play", Word.PLAYGROUND, Picture.PLAY, 150, ToMap())
RESCUE = MenuEntry("rescue", Word.RESCUES, Picture.RESCUE, 150, ToRescue())
ISLAND = MenuEntry("island", Word.ISLAND, Picture.ISLAND, 124, ToIsland())
AT_NIGHT = (
    MenuEntry("village", Word.VILLAGE, Picture.VILLAGE, 124, ToVillage()),
    MenuEntry("practice", Word.PRACTICE, Picture.FIGHT, 96, ToPractice(), needs_profile=False),
)


class TitleScene(Scene):
    caption_height = 222.0
    notice_height = 462.0
    shows_past_problems = True

    def __init__(
        self,
        ui: Ui,
        backdrop: Backdrop,
        heroes: HeroPainter,
        design: SetDesign,
        profile: ActiveProfile,
        rescues: RescueAccess,
    ) -> None:
        super().__init__(ui)
        self._avatar, self._rescues = profile.avatar, rescues
        self._locked = AT_NIGHT if profile.child.village_locked else ()
        self._entries = (
            PLAY,
            *[RESCUE] * rescues.is_open,
            *[ISLAND] * rescues.has_island,
            *AT_NIGHT,
        )
        self._entry = RESCUE if rescues.is_suggested or rescues.is_due else PLAY
        self.board_view = title_board(ui, backdrop, heroes, design)

    def on_enter(self) -> None:
        self.ui.sound.voice.guide(Say.WELCOME, *[Say.RESCUES_OPEN] * self._rescues.is_new)

    def buttons(self) -> list[Button]:
        ui = self.ui
        grownups = Button(
            "grownups",
            corner(ui.screen, Anchor.BOTTOM_RIGHT),
            partial(ui.go, ToGrownups()),
            Picture.GROWNUPS,
            hold=ui.tuning.handling.long_press,
        )
        return [*self._entry_buttons(), grownups, *profile_buttons(ui, self._avatar)]

    def on_key_down(self, key: Key) -> None:
        step = {Key.LEFT: -1, Key.RIGHT: 1}.get(key, 0)
        entries = self._entries
        self._entry = entries[(entries.index(self._entry) + step) % len(entries)]
        super().on_key_down(key)

    def _entry_buttons(self) -> Iterator[Button]:
        widths = [max(entry.size, NARROWEST_ENTRY) + ENTRY_GAP for entry in self._entries]
        left = -sum(widths) / 2
        for entry, width in zip(self._entries, widths, strict=True):
            yield self._entry_button(entry, left + width / 2)
            left += width

    def _entry_button(self, entry: MenuEntry, right: float) -> Button:
        at = self.ui.screen.point(Anchor.BOTTOM, right, 36 + entry.size * 0.48)
        return Button(
            entry.name,
            Rect.square(at, entry.size),
            partial(self._enter, entry),
            None if entry in self._locked else entry.picture,
            face=partial(_draw_locked, entry.picture) if entry in self._locked else None,
            labels=(Label(self.ui.words(entry.word), tag_style(102), (0, 26 - at.y)),),
            keys=ENTER * (entry is self._entry),
            beckons=entry is self._entry or (entry is ISLAND and self._rescues.has_gifts),
        )

    def _enter(self, entry: MenuEntry) -> None:
        if entry in self._locked:
            self.ui.sound.voice.guide(Say.VILLAGE_LOCKED)
            return
        known = self._avatar or not entry.needs_profile
        self.ui.go(entry.leads_to if known else ToProfiles(then=entry.leads_to))

    def handle(self, gesture: Gesture) -> None:
        if line := self.board_view.handle(gesture).line:
            self.ui.sound.voice.guide(line)

    def advance(self, seconds: float) -> None:
        self.board_view.advance(seconds)

    def paint(self) -> None:
        self.board_view.paint_set()
        self._paint_name()
        self.board_view.paint_heroes()
        if self.button_animator.was_pressed("grownups"):
            at = self.ui.screen.point(Anchor.BOTTOM_RIGHT, 150, 134)
            draw_text(self.ui.canvas, self.ui.words(Word.GROWNUPS_HOLD), at, tag_style(250))

    def _paint_name(self) -> None:
        canvas, name = self.ui.canvas, self.ui.words(Word.TITLE)
        size = min(140, 640 / canvas.art.width_of(name))
        width = sum(canvas.width_of(letter, size) for letter in name)
        middle = self.ui.screen.point(Anchor.TOP, 50, 105)
        seconds = 0.0 if self.ui.reduced_motion else self.age
        emblem = middle.moved(-width / 2 - 72, 4)
        canvas.picture(Picture.ICON_MAGNET, emblem, 150, turn=4 * math.sin(seconds * 1.6))
        letters = []
        left = -width / 2
        for place, letter in enumerate(name):
            advance = canvas.width_of(letter, size)
            letters.append(
                (letter, middle.moved(left + advance / 2, 5 * math.sin(seconds * 2 - place)))
            )
            left += advance
        grown = 1.0 if self.ui.reduced_motion else overshoot(self.age / 0.5)
        for letter, at in letters:
            canvas.text(
                letter, at.moved(up=-7), size, SHADOW, outline=SHADOW, grown=grown, alpha=0.2
            )
        for letter, at in letters:
            canvas.text(letter, at, size, WHITE, outline=WHITE, grown=grown)
        for place, (letter, at) in enumerate(letters):
            costume = self.ui.costumes[LETTER_COLOURS[place % len(LETTER_COLOURS)]]
            canvas.text(letter, at.moved(up=-size * 0.03), size, costume.numeral, grown=grown)
            canvas.text(letter, at, size, costume.orb, grown=grown)
        tagline = Point(canvas.width / 2, middle.y - size * 0.5 - 38)
        canvas.text(self.ui.words(Word.TAGLINE), tagline, 32, INK, within=700, outline=WHITE)


def title_board(ui: Ui, backdrop: Backdrop, heroes: HeroPainter, design: SetDesign) -> BoardView:
    play = Play.begin_free(HEROES, Layout(SPOTS, terrain=design.terrain))
    return BoardView(ui, backdrop, heroes, design, play, VIEW)


def _draw_locked(picture: Picture, canvas: Canvas, state: ButtonState) -> None:
    at, size = state.rect.centre, state.rect.height
    canvas.picture(picture, at, size, grown=state.grown, grey=True)
    canvas.picture(Picture.LOCK, at.moved(size * 0.26, size * 0.28), 68, grown=state.grown)
