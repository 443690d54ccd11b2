"""Plays the game by touch, with the events that a tablet's host sends."""

import math

from game.platform.events import (
    Pointer,
    PointerCancel,
    PointerDown,
    PointerKind,
    PointerMove,
    PointerUp,
)
from game.rules.battle.commands import Mark
from game.scenes.finger_lift import full_lift
from game.space.camera import Pixel
from tests.player import FRAME
from tests.traveller import Traveller

FINGER, THUMB, PALM, HEEL = (Pointer(number, PointerKind.TOUCH) for number in range(7, 11))
TABLET, PHONE = (1024, 768), (844, 390)


class Toucher(Traveller):
    """What a `Player` does with the mouse, this does with a finger."""

    def __init__(self, *arguments, **options):
        self.touches, self._contacts = {}, {}
        super().__init__(*arguments, **options)

    @property
    def lift(self):
        return full_lift(self.window.height)

    def down(self, at, finger=FINGER, contact=0.0):
        self._contacts[finger] = contact
        self.touches[finger] = Pixel(*at)
        self.app.on_event(PointerDown(finger, Pixel(*at), contact))

    def move(self, at, finger=FINGER):
        self.touches[finger] = Pixel(*at)
        self.app.on_event(PointerMove(finger, Pixel(*at), self._contacts[finger]))

    def slide(self, to, steps=6, finger=FINGER):
        start = self.touches[finger]
        for step in range(1, steps + 1):
            self.move([a + (b - a) * step / steps for a, b in zip(start, to, strict=True)], finger)
            self.wait(FRAME)

    def up(self, finger=FINGER):
        self.app.on_event(PointerUp(finger, self.touches.pop(finger)))

    def lose(self, finger=FINGER):
        del self.touches[finger]
        self.app.on_event(PointerCancel(finger))

    def carry_to(self, at):
        """Slides until what is carried, and not the finger, is at the pixel."""
        x, y = self.touches[FINGER]
        if math.dist((x, y), at) < 3 * self.lift:
            self.slide((x + math.copysign(2 * self.lift, self.window.width / 2 - x), y))
            self.wait(0.2)
        self.slide((at[0], max(at[1] - self.lift, at[1] / 2)))
        self.wait(0.2)

    def carry(self, start, end):
        self.down(start)
        self.carry_to(end)
        self.up()

    sweep = carry

    def by_finger(self, command):
        if isinstance(command, Mark):
            graveyard = self.app.ui.canvas.pixel_of(self.scene.hand.graveyard)
            self.carry(self.at_card(command.card), graveyard)
        else:
            self.by_mouse(command)
        self.wait(FRAME)

    def hold_moves(self, held, wanted):
        """One thumb runs and the other jumps. Each slides from one of its controls to the other."""
        for thumb, moves in ((THUMB, {"left", "right"}), (FINGER, {"jump", "down"})):
            if held & moves == wanted & moves:
                continue
            if move := min(wanted & moves, default=None):
                (self.move if thumb in self.touches else self.down)(self.at_control(move), thumb)
            else:
                self.up(thumb)

    def at_control(self, name):
        return self.app.ui.canvas.pixel_of(self.scene.controls.rects[name].centre)
