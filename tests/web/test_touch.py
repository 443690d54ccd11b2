"""Each kind of play in Chromium, by touch alone."""

import pytest

from tests.web.child import FINGER, OTHER_FINGER, PALM

pytestmark = pytest.mark.web

SOLVED = "scene.board_view.play.free"
CAMERA = "scene.board_view.rig.confirmed"


def test_a_new_child_picks_a_picture_and_counts_her_first_orb(tablet):
    tablet.press("play")
    tablet.wait_for_screen("profiles")
    tablet.press("rabbit")
    tablet.wait_for_screen("map")
    tablet.press("puzzle_01")
    tablet.wait_for_screen("playground")
    tablet.follow_help_until(SOLVED)
    tablet.wait_until_saved()
    assert '"completed": ["puzzle_01"]' in tablet.records()["save.json"]


def test_a_pinch_zooms_and_a_drag_then_solves_the_puzzle(tablet):
    tablet.has_solved(6)
    tablet.open_puzzle(7)
    distance = tablet.python(f"{CAMERA}.distance")
    tablet.down(FINGER, (250, 420))
    tablet.down(OTHER_FINGER, (550, 420))
    tablet.move({FINGER: (310, 420), OTHER_FINGER: (490, 420)})
    tablet.up(FINGER)
    tablet.up(OTHER_FINGER)
    assert tablet.python(f"{CAMERA}.distance") > 1.1 * distance
    assert tablet.page.evaluate("[visualViewport.scale, scrollX, scrollY]") == [1, 0, 0]
    assert tablet.friends == [1, 2]
    tablet.play_for(0.6)
    tablet.follow_the_ghost_hand()
    assert tablet.friends == [3] and tablet.python(SOLVED)


def test_a_five_is_split_into_two_and_three(tablet):
    tablet.has_solved(12)
    tablet.open_puzzle(13)
    tablet.follow_help_until(SOLVED)
    assert tablet.friends == [2, 3]


def test_a_rescue_is_done_with_a_palm_resting_on_the_glass(tablet):
    tablet.has_solved(13)
    tablet.press("rescue")
    tablet.wait_for_screen("rescue")
    tablet.play_for(1.0)
    view = tablet.python("repr(scene.board_view.projection.camera)")
    tablet.down(PALM, (640, 470))
    tablet.play_for(0.7)
    tablet.move({PALM: (642, 468)}, steps=2)
    tablet.follow_help_until(
        "store.save_data.child.learner.rescues == 1 and not store.save_data.child.rescue"
    )
    assert tablet.python("repr(scene.board_view.projection.camera)") == view


def test_a_card_is_aimed_at_a_foe(tablet):
    tablet.has_solved(0)
    tablet.python("""
from dataclasses import replace
from game.rules.battle.encounter import Deal
library = app.services.content.battle
card = next(
    card for card in library.practice_deck
    if card.aiming.name == "UNIT" and card.effects[0].type == "damage" and card.cost <= 3
)
encounter = replace(library.practice[1], deal=Deal((card,) * 8))
app.go(flow.ToBattle(encounter, (3, 2, 1), 1))
scene = app.scene
scene.session.hourglass.speed = 0.01
""")
    tablet.press("start")
    tablet.wait_until("scene.battle.stage.name != 'PREPARING'")
    tablet.play_for(1.0)
    health = "[scene.battle.units[foe].hp for foe in foes]"
    tablet.python("foes = [foe.id for foe in scene.battle.foes]")
    before = tablet.python(health)
    lift = tablet.python("from game.scenes.finger_lift import full_lift; full_lift(500)")
    x, y = tablet.spot_of("scene.session.field_view.field.middle(scene.battle.foes[-1])")
    tablet.down(FINGER, tablet.spot_of("scene.hand.home_of(next(iter(scene.battle.hand)))"))
    tablet.move({FINGER: (x, y + lift)})
    tablet.play_for(0.3)
    tablet.up(FINGER)
    *others, aimed_at = tablet.wait_until(f"{health} != {before} and {health}")
    assert others == before[:-1] and aimed_at < before[-1]


def test_run_and_jump_are_held_together_on_the_road(tablet):
    tablet.has_solved(0)
    tablet.press("village")
    tablet.wait_for_screen("village")
    tablet.press("gate")
    tablet.wait_for_screen("stages")
    tablet.press("outskirts")
    tablet.wait_for_screen("road")
    tablet.play_for(0.5)
    tablet.python("""
run, trail = scene.run, []
def recording(keys, step=run.step, **options):
    events = step(keys, **options)
    trail.append((keys.right and keys.jump, run.road.runner.x, run.road.runner.y))
    return events
run.step = recording
""")
    right, jump = (
        tablet.spot_of(f"scene.controls.rects[{name!r}].centre") for name in ("right", "jump")
    )
    tablet.down(FINGER, right)
    tablet.down(OTHER_FINGER, jump)
    both = tablet.wait_until("len(both := [tick for tick in trail if tick[0]]) > 18 and both")
    tablet.up(OTHER_FINGER)
    tablet.up(FINGER)
    _, across, up = zip(*both, strict=True)
    assert across[-1] > across[0] + 1 and max(up) > up[0] + 1.5
    tablet.wait_until("run.road.runner.vx == 0")


def test_a_mouse_and_keys_work_too(tablet):
    tablet.has_solved(0)
    tablet.play_for(0.5)
    tablet.page.mouse.click(*tablet.button("village"))
    tablet.wait_for_screen("village")
    tablet.page.keyboard.press("Escape")
    tablet.wait_for_screen("title")


def test_the_game_keeps_to_the_safe_area(tablet):
    insets = {"left": 47, "right": 47, "bottom": 21}
    tablet.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    tablet.wait_until("app.host.size == (706, 479)")
    tablet.press("practice")
    tablet.wait_for_screen("practice")
    x, _ = tablet.button("back")
    assert 47 + 30 < x < 47 + 50


def test_held_upright_it_asks_to_be_turned_and_pauses_the_fight(tablet):
    tablet.press("practice")
    tablet.press("fight")
    tablet.wait_for_screen("battle")
    tablet.python("scene.session.flip_now()")
    tablet.page.set_viewport_size({"width": 400, "height": 640})
    tablet.wait_for_screen("turn-device")
    age = tablet.python("scene.age")
    tablet.tap((200, 320))
    tablet.page.wait_for_timeout(500)
    assert tablet.python("scene.age") == age
    tablet.page.set_viewport_size({"width": 800, "height": 500})
    tablet.wait_for_screen("battle")
    assert tablet.python("scene.menu.name") == "PAUSE"
