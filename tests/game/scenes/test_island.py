"""The island, bedtime and the finale, played through the window by a sloppy hand."""

import math
import random
from dataclasses import replace
from itertools import combinations

import pytest

from benchmarks.islands import furnished_by, opened_by
from game.content.lines import Say, animal_line
from game.rules.island.island import Island
from game.rules.island.plan import Gift, GiftKind
from game.rules.rescues.day import Day, PlayTime
from game.saves.format import decode, encode
from game.scenes.flow import ToFinale, ToIsland, ToMap
from game.scenes.island.view import FIRST_VIEW, IslandTarget, Sight
from game.scenes.rescue_access import LAST_DUSK
from game.space.vector import Vec3

pytestmark = pytest.mark.window

ESCAPE = 0xFF1B
SKY = (200, 560)


@pytest.fixture
def player(start, monkeypatch):
    """It keeps a list of the lines that it has heard."""
    player = start()
    sound, player.lines = player.app.ui.sound, []
    speak = sound.speak
    monkeypatch.setattr(sound, "speak", lambda line: player.lines.append(line) or speak(line))
    return player


def visit(player, island, rescued=1, destination=None, **changes):
    profile = player.app.services.profile
    child = profile.child
    day, learner = Day(1, player.today, ("duck",) * rescued), replace(child.learner, all_open=True)
    profile.save_child(replace(child, island=island, day=day, learner=learner, **changes))
    player.app.go(destination or ToIsland())
    player.wait(0.8)


def island_of(player):
    return player.store.save_data.child.island


def activity_of(player):
    return type(player.scene.activity).__name__ if player.scene.activity else None


def pixel_of(player, sight, name):
    return player.app.ui.canvas.pixel_of(player.scene.view.point_of(IslandTarget(sight, name)))


def ground(player, x, z):
    return player.scene.view.projection.pixel_of(Vec3(x, 0, z))


def said(player):
    return player.lines[-1]


def names(player):
    return {button.name for button in player.scene.buttons()}


def decorate(player, island):
    visit(player, island)
    player.press("decorate")
    player.wait(0.6)


def assert_sound(island, plan):
    placed = [(at, plan.footprints[name]) for name, at in island.props.items() if at]
    for at, radius in placed:
        assert at.length() + radius <= plan.radius
        assert all(math.dist(at, other) >= radius + size for other, size in plan.reserved)
    assert all(math.dist(a, b) >= r + s for (a, r), (b, s) in combinations(placed, 2))


def test_the_first_day_shows_each_gift_then_the_tray_and_then_the_dusk(player, content):
    gifts = content.island.plan.gifts_by(1)
    visit(player, Island().receiving(gifts), rescued=6)
    assert not player.scene.view.herd.animals
    shown = []
    while activity_of(player) != "Decorating":
        assert player.seconds < 60
        if activity_of(player) and player.scene.activity.gift not in shown:
            shown.append(player.scene.activity.gift)
            player.wait(0.5)
            player.draw()
        player.tap(SKY)
        player.wait(0.5)
    assert set(shown) == set(gifts)
    assert island_of(player).unseen == ()
    assert island_of(player).worn == {3: {"hat_crown"}}
    assert player.scene.view.dusk == LAST_DUSK

    player.drag(player.pixel_of_button("prop_swing"), ground(player, 1, 1))
    player.wait(2)
    assert Say.DAY_DUSK in player.lines
    player.wait(4)
    player.draw()
    view = player.scene.view
    assert view.dusk == 1
    assert [view.is_asleep(animal) for animal in view.herd.animals.values()] == [True] * 3
    assert not player.button("rescue").beckons
    player.press("rescue")
    assert player.screen == "RescueScene"


def test_a_gift_waits_for_her_and_is_still_wrapped_on_the_next_visit(player):
    gift = Gift(GiftKind.PROP, "swing")
    visit(player, Island().receiving([gift]))
    player.wait(8)
    player.press("back")
    player.app.go(ToIsland())
    player.wait(1)
    assert island_of(player).unseen == (gift,)
    start = player.pixel_of_button("gift")
    player.drag(start, (start.x + 200, start.y))
    assert said(player) == Say.ISLAND_NEW_PROP


def test_what_this_content_does_not_have_is_kept_and_not_shown(player):
    strange = Island().receiving(Gift(kind, "hat_of_another_game") for kind in GiftKind)
    strange = replace(strange, props={"hat_of_another_game": Vec3(0, 0, 0)})
    visit(player, strange)
    player.draw()
    assert activity_of(player) is None
    assert island_of(player) == strange


def test_each_animal_answers_a_tap_that_is_a_little_off(player, content):
    visit(player, furnished_by(content, 60))
    for name, animal in player.scene.view.herd.animals.items():
        x, y = pixel_of(player, Sight.ANIMAL, name)
        player.tap((x + 9, y - 9))
        assert animal.happy
        player.wait(0.4)
        assert said(player) == animal_line(name)


def test_a_drag_turns_the_island_and_a_button_turns_it_back(player, content):
    island = furnished_by(content, 10)
    visit(player, island)
    start = pixel_of(player, Sight.PROP, "swing")
    player.drag(start, (start.x + 300, start.y))
    assert abs(player.scene.view.rig.shown.yaw) > 40
    assert island_of(player) == island
    player.press("reset_view")
    player.wait(1)
    assert player.scene.view.rig.shown == FIRST_VIEW


def test_a_prop_is_placed_moved_and_put_away(player, content):
    decorate(player, opened_by(content, 1))
    player.drag(player.pixel_of_button("prop_swing"), ground(player, 1, 0))
    first = island_of(player).props["swing"]
    assert math.dist(first, (1, 0, 0)) < 1.3
    start = pixel_of(player, Sight.PROP, "swing")
    player.drag(start, (start.x - 100, start.y))
    assert island_of(player).props["swing"].x < first.x - 1.5
    tray = player.app.ui.canvas.pixel_of(player.scene.activity.tray.centre)
    player.drag(pixel_of(player, Sight.PROP, "swing"), (tray.x + 90, tray.y - 80))
    assert island_of(player).props == {"swing": None}
    player.press("prop_swing")
    assert island_of(player).props["swing"]


@pytest.mark.parametrize(
    "place",
    [(4.6, 3.1), (-3.6, -4.9), (-4.4, -0.7), (8.6, 0)],
    ids=["pond", "house", "friend", "air"],
)
def test_a_sloppy_drop_lands_on_free_ground_nearby(player, content, place):
    decorate(player, opened_by(content, 1))
    player.drag(player.pixel_of_button("prop_swing"), ground(player, *place))
    assert math.dist(island_of(player).props["swing"], (place[0], 0, place[1])) < 4
    assert_sound(island_of(player), content.island.plan)


def test_a_drop_outside_the_window_or_a_lost_focus_leaves_the_prop_where_it_was(player, content):
    island = furnished_by(content, 1)
    decorate(player, island)
    player.drag(pixel_of(player, Sight.PROP, "swing"), (-300, 500))
    player.down(pixel_of(player, Sight.PROP, "swing"))
    player.slide(ground(player, 1, 1))
    player.draw()
    player.send("on_deactivate")
    assert island_of(player) == island
    assert IslandTarget(Sight.PROP, "swing") in player.scene.view.standing


def test_every_prop_can_be_reached_in_the_tray_and_fits_on_the_island(player, content):
    decorate(player, opened_by(content, 365))
    seen = set()
    for _ in range(4):
        seen |= {name for name in names(player) if name.startswith("prop_")}
        player.press("right")
    assert len(seen) == len(content.island.plan.footprints)
    for _ in seen:
        player.press(next(name for name in sorted(names(player)) if name.startswith("prop_")))
    assert all(island_of(player).props.values())
    assert_sound(island_of(player), content.island.plan)


def test_a_statue_is_removed_only_by_holding_its_button(player, content):
    decorate(player, furnished_by(content, 1))
    for _ in range(2):
        player.tap(pixel_of(player, Sight.PLINTH, "plinth_1"))
        player.wait(0.1)
    assert island_of(player).statues["plinth_1"]
    player.wait(0.5)
    player.press("remove", "remove")
    assert island_of(player).statues["plinth_1"]
    player.hold("remove", 1.1)
    assert island_of(player).statues == {"plinth_1": None}


def test_a_double_tap_on_the_wardrobe_does_not_cut_its_question_short(player, content):
    visit(player, opened_by(content, 30))
    at = player.pixel_of_button("wardrobe")
    for _ in range(2):
        player.tap(at)
        player.wait(0.1)
    assert said(player) == Say.ISLAND_WARDROBE


def test_a_costume_is_put_on_by_a_tap_or_a_drag_and_is_worn_in_the_playground(player, content):
    visit(player, opened_by(content, 30))
    player.press("wardrobe", "number_7", "hat_crown", "hat_crown")
    player.drag(player.pixel_of_button("cape_night"), (420, 420))
    player.draw()
    assert island_of(player).worn == {7: {"hat_crown", "cape_night"}}
    player.press("hat_gat", "mask_cat", "cape_night")
    assert player.button("hat_straw") is None
    done = player.pixel_of_button("done")
    for _ in range(2):
        player.tap(done)
        player.wait(0.15)
    assert IslandTarget(Sight.FRIEND, "7") in player.scene.view.standing
    player.jump_to(1)
    assert player.app.services.heroes.outfits == {7: {"hat_gat", "mask_cat"}}


def test_bedtime_leads_only_to_the_title(player, content):
    used_up = PlayTime({player.today: 600}, 600, limit=10)
    visit(player, furnished_by(content, 10), destination=ToMap(), play_time=used_up)
    player.draw()
    assert (player.screen, said(player), names(player)) == ("BedtimeScene", Say.BEDTIME, {"home"})
    player.press("home")
    assert player.screen == "TitleScene"


def test_an_animal_that_has_not_been_welcomed_yet_sleeps_at_bedtime_too(player):
    used_up = PlayTime({player.today: 600}, 600, limit=10)
    island = Island().having_rescued("duck")
    visit(player, island, destination=ToMap(), play_time=used_up)
    assert list(player.scene.view.herd.animals) == ["duck"]
    assert player.store.save_data.child.island == island


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_finale_parades_ten_friends_makes_tens_and_invites_her_on(player, reduced_motion):
    player.app.set_preferences(replace(player.app.ui.preferences, reduced_motion=reduced_motion))
    player.app.go(ToFinale())
    began, line_ups = player.seconds, set()
    while not player.button("island"):
        player.wait(0.5)
        line_ups.add(tuple(sorted(figure.friend.number for figure in player.scene.figures())))
    player.draw()
    assert player.seconds - began == pytest.approx(20, abs=1)
    assert {(1,), tuple(range(1, 11)), (10,) * 6} <= line_ups
    assert player.store.save_data.child.finale_seen
    player.press("island")
    assert player.screen == "IslandScene"


def test_a_double_tap_on_skip_stops_at_the_invitation(player):
    player.app.go(ToFinale())
    player.wait(1)
    skip = player.pixel_of_button("skip")
    for _ in range(2):
        player.tap(skip)
        player.wait(0.2)
    player.wait(1)
    assert (names(player), said(player)) == ({"back", "island", "rescue"}, Say.RESCUES_OPEN)


@pytest.mark.parametrize("size", [(720, 540), (1260, 540)])
def test_each_button_is_large_whole_and_clear_of_the_others(player, content, size):
    player.resize(*size)
    visit(player, opened_by(content, 365))
    screen = player.app.ui.screen
    for step in ("decorate", "done", "wardrobe", "done"):
        player.press(step)
        player.wait(1)
        rects = [button.rect for button in player.scene.buttons()]
        for rect in rects:
            assert rect.height >= 0.11 * screen.height
            assert rect.kept_inside(screen) == rect
        for one, other in combinations(rects, 2):
            assert not one.inset(1 - other.width / 2, 1 - other.height / 2).contains(other.centre)


@pytest.mark.parametrize("seed", range(3))
def test_mashing_loses_nothing(player, content, seed):
    plan, chance = content.island.plan, random.Random(seed)
    island = furnished_by(content, 20).receiving(plan.gifts_by(24))
    visit(player, island, rescued=6 * (seed % 2))

    def somewhere():
        choices = sorted(names(player) - {"back", "rescue"})
        if choices and chance.random() < 0.35:
            return player.pixel_of_button(chance.choice(choices))
        width, height = player.window.size
        return chance.uniform(0.15, 0.8) * width, chance.uniform(-0.1, 1.1) * height

    for step in range(160):
        player.down(somewhere())
        for _ in range(chance.choice([0, 0, 1, 2])):
            player.slide(somewhere(), steps=2)
        if chance.random() < 0.1:
            chance.choice(
                [
                    lambda: player.send("on_deactivate"),
                    lambda: player.send("on_mouse_scroll", 0, 0, 0, chance.uniform(-9, 9)),
                    lambda: player.resize(*chance.choice([(720, 540), (800, 900), (1260, 540)])),
                    lambda: (
                        activity_of(player) in ("Decorating", "Wardrobe") and player.key(ESCAPE)
                    ),
                ]
            )()
        if step % 16 == 0:
            player.draw()
        player.up()
        player.wait(0.2)
        now = island_of(player)
        assert (now.props.keys(), now.costumes) == (island.props.keys(), island.costumes)
        assert_sound(now, plan)
    assert island_of(player).unseen == ()
    assert decode(encode(player.store.save_data)).child.island == island_of(player)
