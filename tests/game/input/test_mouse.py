from hypothesis import given
from hypothesis import strategies as st

from game.input.gestures import Cancelled, Dragged, Dropped, Pressed, Tapped
from game.input.mouse import MouseRecogniser
from game.space.camera import Pixel

HERE, NEAR, FAR = Pixel(100, 100), Pixel(108, 100), Pixel(200, 100)
SLOP = 10


def test_a_wobbling_press_is_still_a_tap_where_it_began():
    mouse = MouseRecogniser()
    gestures = mouse.press(1, HERE, SLOP) + mouse.move(1, NEAR) + mouse.release(1, NEAR)
    assert gestures == [Pressed(HERE), Tapped(HERE)]


def test_a_drag_that_comes_back_is_not_a_tap():
    mouse = MouseRecogniser()
    mouse.press(1, HERE, SLOP)
    gestures = mouse.move(1, FAR) + mouse.release(1, HERE)
    assert gestures == [Dragged(HERE, FAR), Dragged(FAR, HERE), Dropped(HERE)]


def test_a_second_button_cancels_a_drag_until_both_are_up():
    mouse = MouseRecogniser()
    mouse.press(1, HERE, SLOP)
    mouse.move(1, FAR)
    assert mouse.press(2, HERE, SLOP) == [Cancelled()]
    assert mouse.release(2, HERE) + mouse.move(1, HERE) + mouse.release(1, HERE) == []
    assert mouse.press(1, HERE, SLOP) == [Pressed(HERE)]


pixels = st.builds(Pixel, st.integers(0, 60), st.integers(0, 60))
events = st.tuples(st.sampled_from(["press", "move", "release"]), st.integers(1, 3), pixels)


@given(st.lists(events, min_size=20, max_size=60))
def test_each_press_ends_exactly_once_in_any_order_of_events(script):
    mouse, gestures = MouseRecogniser(), []
    for name, button, at in script:
        gestures += getattr(mouse, name)(button, at, *[SLOP] * (name == "press"))
    letters = {Pressed: "(", Tapped: ")", Dropped: ")", Cancelled: ")"}
    brackets = "".join(letters.get(type(gesture), "") for gesture in gestures + mouse.cancel())
    assert brackets == "()" * (len(brackets) // 2)
