from hypothesis import given
from hypothesis import strategies as st

from game.input.gestures import (
    Cancelled,
    Dragged,
    Dropped,
    GestureRecogniser,
    Pinched,
    Pressed,
    Tapped,
)
from game.space.camera import Pixel

HERE, NEAR, FAR = Pixel(100, 100), Pixel(108, 100), Pixel(200, 100)


def test_a_wobbling_press_is_still_a_tap_where_it_began():
    pointers = GestureRecogniser(slop=10)
    gestures = pointers.press(1, HERE) + pointers.move(1, NEAR) + pointers.release(1, NEAR)
    assert gestures == [Pressed(HERE), Tapped(HERE)]


def test_a_drag_that_comes_back_is_not_a_tap():
    pointers = GestureRecogniser(slop=10)
    pointers.press(1, HERE)
    gestures = pointers.move(1, FAR) + pointers.release(1, HERE)
    assert gestures == [Dragged(HERE, FAR), Dragged(FAR, HERE), Dropped(HERE)]


def test_a_second_pointer_turns_a_drag_into_a_pinch_until_both_lift():
    pointers = GestureRecogniser(slop=10)
    pointers.press(1, HERE)
    pointers.move(1, FAR)
    assert pointers.press(2, HERE) == [Cancelled()]
    assert pointers.move(1, Pixel(300, 100)) == [Pinched(2)]
    assert pointers.release(2, HERE) + pointers.move(1, HERE) + pointers.release(1, HERE) == []
    assert pointers.press(1, HERE) == [Pressed(HERE)]


pixels = st.builds(Pixel, st.integers(0, 60), st.integers(0, 60))
events = st.tuples(st.sampled_from(["press", "move", "release"]), st.integers(1, 3), pixels)


@given(st.lists(events, min_size=20, max_size=60))
def test_each_press_ends_exactly_once_in_any_order_of_events(script):
    pointers = GestureRecogniser(slop=10)
    gestures = [g for name, pointer, at in script for g in getattr(pointers, name)(pointer, at)]
    letters = {Pressed: "(", Tapped: ")", Dropped: ")", Cancelled: ")"}
    brackets = "".join(letters.get(type(gesture), "") for gesture in gestures + pointers.cancel())
    assert brackets == "()" * (len(brackets) // 2)
