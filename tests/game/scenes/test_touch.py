"""The Playground, the title and the island by touch, with a hand resting on the glass."""

import math
import random

import pytest

from benchmarks.islands import furnished_by
from game.rules.magnets.progress import Progress
from game.rules.magnets.puzzle import RESCUE_KINDS, Kind
from game.scenes.flow import ToMap, ToRescue, ToTitle
from game.scenes.island.view import IslandTarget, Sight
from game.scenes.turn_device import draw_turn_device
from game.space.camera import Pixel
from tests.game.scenes.test_island import decorate, ground, island_of
from tests.player import FRAME, RIGHT
from tests.rescue_player import RescuePlayer, rescuing
from tests.toucher import FINGER, HEEL, PALM, THUMB

pytestmark = pytest.mark.window


def carried_at(toucher, orb):
    view = toucher.board_view
    return view.projection.pixel_of(view.drop.board.positions[orb])


def test_a_carried_friend_rises_above_the_finger_and_sticks_where_it_is_seen(toucher):
    toucher.jump_to(6)
    toucher.down(toucher.pixel_of(1))
    x, y = toucher.window.width / 2, toucher.window.height * 0.7
    toucher.move((x, y))
    heights = []
    for _ in range(8):
        toucher.wait(FRAME)
        heights.append(carried_at(toucher, 1).y - y)
    assert heights == sorted(heights) and heights[0] < toucher.lift / 4
    assert heights[-1] == pytest.approx(toucher.lift, abs=1)
    toucher.carry_to(toucher.pixel_of(2))
    assert toucher.board_view.drop.partner.orbs == {2}
    toucher.up()
    assert toucher.board.numbers == (2,)


def test_a_finger_that_aims_with_itself_still_joins_two_friends(toucher):
    toucher.jump_to(6)
    toucher.drag(toucher.pixel_of(1), toucher.pixel_of(2))
    assert toucher.board.numbers == (2,)


@pytest.mark.parametrize("kind", sorted(RESCUE_KINDS))
def test_a_finger_that_copies_the_ghost_hand_makes_the_hinted_move(toucher, content, kind):
    toucher.store.save(rescuing(content).save_data)
    rescuer = RescuePlayer(toucher)
    rescuer.begin(kind)
    while not rescuer.session.play.free:
        toucher.press("help")
        help_ = rescuer.session.help
        wanted = rescuer.session.play.apply(help_.hint.command).play
        while (stroke := help_.stroke()).start == stroke.end:
            toucher.tap(stroke.start)
            toucher.wait(0.5)
        toucher.down(stroke.start)
        toucher.slide(stroke.end)
        toucher.wait(0.2)
        toucher.up()
        assert toucher.board.numbers == wanted.board.numbers
        assert rescuer.session.play.free == wanted.free
        rescuer.watch()
        toucher.wait(0.6)


def test_the_mouse_carries_with_no_lift(player):
    player.jump_to(6)
    player.down(player.pixel_of(1))
    player.slide((640, 500), steps=12)
    assert math.dist(carried_at(player, 1), (640, 500)) < 2


def test_a_friend_comes_from_the_basket_and_goes_back_where_it_is_seen(toucher):
    toucher.jump_to(6, free=True)
    toucher.carry(toucher.pixel_of_button("supply"), toucher.empty_space())
    assert toucher.board.numbers == (1, 1, 1)
    toucher.wait(0.5)
    toucher.carry(toucher.pixel_of(1), toucher.pixel_of_button("return"))
    assert toucher.board.numbers == (1, 1)


def test_a_drag_that_the_system_cancels_changes_nothing(toucher):
    toucher.jump_to(6)
    before = toucher.board
    toucher.down(toucher.pixel_of(1))
    toucher.carry_to(toucher.pixel_of(2))
    toucher.lose()
    toucher.wait(FRAME)
    assert (toucher.board, toucher.board_view.drop) == (before, None)


def test_two_fingers_pinch_beside_a_palm(toucher):
    toucher.jump_to(6)
    before = toucher.board_view.rig.confirmed
    toucher.down(toucher.pixel_of(1), PALM)
    toucher.down((400, 80))
    toucher.down((500, 80), THUMB)
    for step in range(0, 60, 5):
        toucher.move((400 - step, 80))
        toucher.move((500 + step, 80), THUMB)
    after = toucher.board_view.rig.confirmed
    assert (after.distance, after.yaw) == (toucher.board_view.rig.limits.nearest, before.yaw)


def test_two_mouse_buttons_never_pinch(player):
    player.jump_to(6)
    before = player.board_view.rig.confirmed
    player.down((500, 150))
    player.slide((600, 150))
    player.down((700, 150), RIGHT)
    player.slide((900, 150), button=RIGHT)
    assert player.board_view.rig.confirmed == before


def play_at_random(toucher, seed, between=lambda: None):
    """Taps, drags, orbits and presses buttons. It calls `between` after each event."""
    chance, (width, height) = random.Random(seed), toucher.window.size
    toucher.jump_to(6, free=True)
    between()
    for _ in range(8):
        anywhere = Pixel(chance.uniform(0.25, 0.75) * width, chance.uniform(0.2, 0.7) * height)
        orbs = [toucher.pixel_of(orb) for orb in toucher.board.positions]
        buttons = [toucher.pixel_of_button(name) for name in ("supply", "zoom_out")]
        start, end = chance.choice([*orbs, *orbs, *buttons, anywhere]), chance.choice(orbs)
        toucher.down(start)
        between()
        toucher.wait(0.1)
        if chance.random() < 0.7 and math.dist(start, end) > 100:
            toucher.slide([(a + b) / 2 for a, b in zip(start, end, strict=True)], steps=3)
            between()
            toucher.slide(end, steps=3)
            toucher.wait(0.3)
        toucher.up()
        between()
        toucher.wait(0.7)
    return toucher.board, toucher.board_view.rig.confirmed


@pytest.mark.parametrize("seed", range(6))
def test_resting_touches_do_not_change_what_one_finger_does(toucher, seed):
    chance, (width, height) = random.Random(-seed), toucher.window.size
    landed = {}

    def rest():
        """Each part of the hand lands anywhere, jitters, and later lifts or is cancelled."""
        for part in (PALM, HEEL, THUMB):
            if part not in toucher.touches:
                if chance.random() < 0.3 and toucher.seconds < last_landing:
                    places = [toucher.pixel_of(orb) for orb in toucher.board.positions]
                    places += [toucher.pixel_of_button(name) for name in ("back", "supply")]
                    places += [(chance.random() * width, chance.random() * height)] * 4
                    landed[part] = toucher.seconds, chance.choice(places)
                    toucher.down(landed[part][1], part)
            elif toucher.seconds - landed[part][0] > 2 and chance.random() < 0.2:
                chance.choice((toucher.up, toucher.lose))(part)
            else:
                toucher.move([side + chance.uniform(-5, 5) for side in landed[part][1]], part)

    alone = play_at_random(toucher, seed)
    last_landing = toucher.seconds + 5
    together = play_at_random(toucher, seed, rest)
    for part in list(toucher.touches):
        toucher.up(part)
    assert landed and toucher.screen == "PlaygroundScene"
    assert together == alone == (toucher.board, toucher.board_view.rig.confirmed)


def test_a_palm_that_stays_down_across_screens_does_nothing_there(toucher):
    toucher.jump_to(6)
    toucher.down(toucher.pixel_of_button("back"), PALM)
    toucher.app.go(ToMap())
    toucher.wait(0.5)
    toucher.up(PALM)
    assert toucher.screen == "MapScene"


@pytest.mark.parametrize("is_rescue", [False, True])
def test_a_double_tap_on_skip_does_not_ask_for_help(toucher, content, is_rescue):
    toucher.app.services.profile.save_progress(Progress())
    if is_rescue:
        toucher.app.go(ToRescue(content.rescues.specs_of(Kind.BRIDGE, 1)[0]))
    else:
        toucher.jump_to(1)
    toucher.wait(0.5)
    at = toucher.pixel_of_button("skip")
    for _ in range(2):
        toucher.tap(at)
        toucher.wait(0.1)
    assert (toucher.scene.demonstration, toucher.scene.session.help.hint) == (None, None)


def test_a_palm_does_not_skip_the_demonstration_but_a_tap_does(toucher):
    toucher.app.services.profile.save_progress(Progress())
    toucher.jump_to(1)
    toucher.wait(1.6)
    toucher.down(toucher.empty_space(), PALM)
    toucher.wait(0.3)
    assert toucher.scene.demonstration
    toucher.tap(toucher.pixel_of(1))
    assert toucher.scene.demonstration is None


@pytest.mark.parametrize("palm", ["two contacts", "wide", "beside a finger"])
def test_a_palm_does_not_open_the_grownups_gate(toucher, palm):
    x, y = toucher.pixel_of_button("grownups")
    if palm == "two contacts":
        toucher.down((x - 70, y + 50), HEEL)
    toucher.down((x, y), PALM, contact=200 if palm == "wide" else 0)
    if palm == "beside a finger":
        toucher.wait(0.6)
        toucher.tap((30, toucher.window.height / 2))
    toucher.wait(3)
    assert toucher.screen == "TitleScene"


def test_a_finger_opens_the_grownups_gate_while_a_thumb_rests(toucher):
    toucher.down((10, 200), THUMB)
    toucher.hold("grownups", 1.7)
    assert toucher.screen == "GrownupsScene"


def test_a_name_is_typed_on_the_screen_in_hangul_and_latin(toucher):
    toucher.hold("grownups", 1.7)
    toucher.press("rename")
    toucher.wait(0.5)
    keys = [button for button in toucher.scene.buttons() if button.name.startswith("key_")]
    toucher.press(*(f"key_{key}" for key in ["shift", *"rhclq", "backspace", "space"]))
    toucher.press("script", *(f"key_{key}" for key in "jo2"))
    toucher.draw()
    toucher.press("done")
    assert toucher.store.save_data.child.name == "꼬치 Jo2"
    art = toucher.app.ui.canvas.art
    assert all(art.can_draw(label.text) for key in keys for label in key.labels if label.text)


def test_the_on_screen_keyboard_is_not_shown_to_a_mouse(player):
    player.hold("grownups", 1.7)
    player.press("rename")
    assert player.button("script") and not player.button("key_q")


def test_a_prop_lands_where_it_is_seen_and_goes_back_to_the_tray(toucher, content):
    decorate(toucher, furnished_by(content, 20))
    activity, view = toucher.scene.activity, toucher.scene.view
    canvas = toucher.app.ui.canvas
    name = next(name for name, at in island_of(toucher).props.items() if at)
    start = canvas.pixel_of(view.point_of(IslandTarget(Sight.PROP, name)))
    toucher.down(start)
    toucher.carry_to(ground(toucher, 0, 3))
    carried = activity.carried
    assert carried.at.y - toucher.touches[FINGER].y == pytest.approx(toucher.lift)
    toucher.slide((toucher.window.width / 2, toucher.window.height - 1))
    toucher.up()
    assert island_of(toucher).props[carried.name] is None


@pytest.mark.parametrize("seconds", [0.0, 1.0, 3.1])
def test_the_request_to_turn_the_device_covers_the_screen(toucher, seconds):
    toucher.app.go(ToTitle())
    toucher.resize(390, 700)
    # The window's buffers take their new size only at a swap.
    toucher.window.flip()
    toucher.scene.draw()
    draw_turn_device(toucher.app.ui, seconds)
    toucher.app.ui.canvas.flush()
    read = toucher.window.ctx.screen.read
    corners = {read(viewport=(x, y, 1, 1)) for x in (0, 389) for y in (0, 699)}
    assert len(corners) == 1
