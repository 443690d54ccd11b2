"""Telling a finger from a resting hand, with no window."""

import math
import random
import re

import pytest

from game.input.gestures import Cancelled, Dragged, Dropped, Pinched, Pressed, Tapped
from game.input.pointers import PointerTracker
from game.platform.events import Pointer, PointerDown, PointerKind
from game.space.camera import Pixel

SLOP, FRAME = 16, 1 / 30
FINGER, THUMB, PALM, HEEL = (Pointer(number, PointerKind.TOUCH) for number in range(4))
HERE, THERE, CORNER = Pixel(400, 400), Pixel(600, 400), Pixel(900, 100)
on_target_or_not = pytest.mark.parametrize("on_target", [False, True])


class Glass:
    def __init__(self):
        self.tracker, self.gestures, self.at = PointerTracker(), [], {}

    def down(self, pointer, at, on_target=False, contact=0.0):
        self.at[pointer] = at
        down = PointerDown(pointer, at, contact)
        self.gestures += self.tracker.press(down, SLOP, on_target=on_target)

    def slide(self, moves, seconds=0.3):
        """Moves each pointer by its own step, all at once."""
        frames = round(seconds / FRAME)
        for _ in range(frames):
            for pointer, (right, up) in moves.items():
                x, y = self.at[pointer]
                self.at[pointer] = Pixel(x + right / frames, y + up / frames)
                self.gestures += self.tracker.move(pointer, self.at[pointer])
            self.gestures += self.tracker.advance(FRAME)

    def wait(self, seconds):
        self.slide({}, seconds)

    def up(self, *pointers):
        for pointer in pointers:
            self.gestures += self.tracker.release(pointer, self.at[pointer])

    @property
    def deeds(self):
        """Each tap and each finished drag, with where it began."""
        deeds, start = [], None
        for gesture in self.gestures:
            if isinstance(gesture, Pressed):
                start = gesture.at
            elif isinstance(gesture, Tapped | Dropped):
                deeds.append((type(gesture), start))
        return deeds

    @property
    def zoom(self):
        return math.prod(each.spread for each in self.gestures if isinstance(each, Pinched))


@pytest.fixture
def glass():
    return Glass()


@on_target_or_not
@pytest.mark.parametrize("rested", [0.0, 0.3, 3.0, 10.0])
def test_a_palm_that_lands_first_blocks_nothing_and_lifts_without_a_tap(glass, rested, on_target):
    glass.down(PALM, CORNER, on_target)
    glass.wait(rested)
    glass.down(FINGER, HERE, on_target=True)
    glass.slide({FINGER: (-200, 0), PALM: (3, -4)})
    glass.up(FINGER)
    glass.down(FINGER, THERE)
    glass.up(FINGER, PALM)
    assert (glass.deeds, glass.zoom) == ([(Dropped, HERE), (Tapped, THERE)], 1)


@on_target_or_not
def test_a_palm_that_lands_and_smears_in_mid_drag_does_not_interrupt_it(glass, on_target):
    glass.down(FINGER, HERE, on_target=True)
    glass.slide({FINGER: (-200, 0)}, 0.2)
    glass.down(PALM, CORNER, on_target)
    glass.wait(0.5)
    glass.slide({PALM: (40, 0)})
    glass.up(FINGER, PALM)
    assert (glass.deeds, glass.zoom) == ([(Dropped, HERE)], 1)
    assert Cancelled() not in glass.gestures


@on_target_or_not
def test_a_palm_that_smeared_as_it_landed_gives_way(glass, on_target):
    glass.down(PALM, CORNER, on_target)
    glass.slide({PALM: (40, 0)}, 0.1)
    glass.wait(0.6)
    glass.down(FINGER, HERE, on_target=True)
    glass.up(FINGER, PALM)
    assert glass.deeds == [(Tapped, HERE)]


def test_a_palm_that_drifts_slowly_never_drags(glass):
    glass.down(PALM, CORNER, on_target=True)
    glass.slide({PALM: (-120, 0)}, 12)
    glass.up(PALM)
    assert glass.gestures == [Pressed(CORNER), Cancelled()]


def test_a_slow_tap_counts_alone_and_beside_a_palm(glass):
    for _ in range(2):
        glass.down(FINGER, HERE, on_target=True)
        glass.wait(2.5)
        glass.up(FINGER)
        glass.down(PALM, CORNER)
        glass.wait(1.5)
    assert glass.deeds == [(Tapped, HERE)] * 2


def test_a_hold_on_a_target_survives_a_palm_on_the_scenery(glass):
    glass.down(FINGER, HERE, on_target=True)
    glass.down(PALM, CORNER)
    glass.wait(1.5)
    assert glass.gestures == [Pressed(HERE)]


def test_a_wide_contact_is_not_a_press(glass):
    glass.down(PALM, CORNER, on_target=True, contact=200)
    glass.slide({PALM: (40, 0)})
    glass.up(PALM)
    assert glass.gestures == []


def test_a_resting_thumb_can_still_begin_a_drag(glass):
    glass.down(THUMB, HERE)
    glass.wait(10)
    glass.slide({THUMB: (200, 0)})
    glass.up(THUMB)
    assert glass.deeds == [(Dropped, HERE)]


def test_taps_that_overlap_both_count_in_order(glass):
    glass.down(FINGER, HERE, on_target=True)
    glass.wait(0.1)
    glass.down(THUMB, THERE, on_target=True)
    glass.wait(0.05)
    glass.up(FINGER, THUMB)
    assert glass.deeds == [(Tapped, HERE), (Tapped, THERE)]


def test_a_touch_that_the_system_takes_ends_only_itself(glass):
    glass.down(PALM, CORNER)
    glass.down(FINGER, HERE, on_target=True)
    glass.slide({FINGER: (100, 0)})
    assert glass.tracker.forget(PALM) == []
    assert glass.tracker.forget(FINGER) == [Cancelled()]
    assert glass.tracker.release(FINGER, THERE) == []


@on_target_or_not
@pytest.mark.parametrize("palm_for", [None, 0.0, 2.0])
@pytest.mark.parametrize("step", [70, -70])
def test_two_fingers_that_both_move_pinch(glass, step, palm_for, on_target):
    if palm_for is not None:
        glass.down(PALM, CORNER, on_target)
        glass.wait(palm_for)
    glass.down(FINGER, HERE, on_target)
    glass.wait(0.2)
    glass.down(THUMB, THERE)
    glass.slide({FINGER: (-step, 0), THUMB: (step * 0.6, 0)}, 0.6)
    glass.up(THUMB)
    glass.slide({FINGER: (200, 0)})
    glass.up(*glass.at)
    assert glass.deeds == []
    assert glass.zoom > 1.2 if step > 0 else glass.zoom < 0.7


def test_two_touches_that_slide_the_same_way_do_not_pinch(glass):
    glass.down(PALM, THERE)
    glass.down(FINGER, HERE, on_target=True)
    glass.slide({PALM: (-100, 0), FINGER: (-200, 0)})
    glass.up(FINGER, PALM)
    assert (glass.deeds, glass.zoom) == ([(Dropped, HERE)], 1)


def test_each_press_ends_exactly_once_in_any_order_of_events():
    letters = {Pressed: "(", Dragged: "-", Tapped: "t", Dropped: "d", Cancelled: "c", Pinched: "p"}
    pointers = (FINGER, THUMB, PALM, HEEL) * 3 + (Pointer(1, PointerKind.MOUSE),)
    seen = set()
    for seed in range(300):
        chance, tracker, gestures = random.Random(seed), PointerTracker(), []
        for _ in range(80):
            pointer, at = chance.choice(pointers), Pixel(*chance.choices(range(0, 150, 10), k=2))
            match chance.choice("ddmmmmuuwwf"):
                case "d":
                    down = PointerDown(pointer, at, chance.choice((0, 0, 40, 200)))
                    gestures += tracker.press(down, SLOP, on_target=chance.random() < 0.5)
                case "m":
                    gestures += tracker.move(pointer, at)
                case "u":
                    gestures += tracker.release(pointer, at)
                case "w":
                    gestures += tracker.advance(chance.choice((0.03, 0.3, 4)))
                case "f":
                    gestures += tracker.forget(pointer)
        story = "".join(letters[type(gesture)] for gesture in gestures + tracker.cancel())
        assert re.fullmatch(r"(p|\((t|-+d|-*c))*", story), (seed, story)
        seen |= set(story)
    assert seen == set(letters.values())
