"""The road screen: its keys, its news, and the screens that interrupt it."""

from dataclasses import replace

import pytest

from benchmarks.walkover import walkover
from game.content.pictures import Picture
from game.content.words import Language
from game.platform.keys import Key
from game.render.flat.canvas import Point
from game.rules.expedition.run.phases import Closed, Reward
from game.rules.expedition.run.village import Village
from game.scenes.flow import ToRun, ToRunPause
from tests.fighter import ENTER, ESCAPE, RIGHT_KEY
from tests.game.scenes.test_battle_reading import overlap, quads_of
from tests.player import practised
from tests.traveller import Traveller

pytestmark = pytest.mark.window


@pytest.fixture
def traveller(window, content):
    """In the village, with every stage open."""
    store = practised()
    store.save(store.save_data.with_village(Village(unlocked=tuple(s.id for s in content.stages))))
    traveller = Traveller(window, content, store, Language.ENGLISH)
    traveller.resize(1280, 720)
    traveller.press("village")
    yield traveller
    traveller.app.close()


def written_by(traveller, monkeypatch):
    """Each text of one frame, and its opacity."""
    written = {}
    with monkeypatch.context() as patch:
        patch.setattr(
            traveller.app.ui.canvas,
            "text",
            lambda text, *_, alpha=1.0, **__: written.update({text: alpha}),
        )
        traveller.draw()
    return written


def test_a_direction_held_through_a_pause_goes_on_but_a_jump_does_not(traveller, content):
    traveller.set_out(content.stages[0])
    start = traveller.run.road.runner
    traveller.key(ESCAPE)
    for symbol in (RIGHT_KEY, ENTER):
        traveller.send("on_key_press", symbol, 0)
    traveller.wait(0.2)
    runner = traveller.run.road.runner
    assert runner.x > start.x and runner.y == start.y


def test_the_first_news_names_the_players_own_jump_key(traveller, content):
    preferences = traveller.app.ui.preferences
    traveller.app.set_preferences(
        replace(preferences, keys=preferences.keys.rebound("jump", Key("j")))
    )
    traveller.set_out(content.stages[0])
    assert any("J jumps" in text for _, text in traveller.scene.hud.news)


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720)])
@pytest.mark.parametrize("by_touch", [False, True])
def test_news_lies_below_the_road_and_clear_of_the_touch_controls(
    traveller, content, monkeypatch, size, by_touch
):
    traveller.resize(*size)
    traveller.set_out(content.stages[0])
    scene, ui = traveller.scene, traveller.app.ui
    monkeypatch.setattr(type(ui), "by_touch", by_touch)
    panel = quads_of(ui.canvas, lambda: scene.hud._draw_news(Picture.LEARN, "news " * 30))[0]
    feet = scene.view.point_of(scene.run.road.runner.x, scene.run.road.runner.y)
    assert panel.centre.y + panel.height / 2 < feet.y
    assert len(scene.controls.rects) == 4 * by_touch
    assert not any(overlap(panel, rect) for rect in scene.controls.rects.values())


def test_news_fades_while_the_hero_is_down_behind_it(traveller, content, monkeypatch):
    traveller.set_out(content.stages[0])
    hud = traveller.scene.hud
    _, text = hud.news[0]
    for height, opacity in ((300, 1.0), (90, 0.2), (300, 1.0)):
        hud.advance(0.7, Point(640, height))
        assert written_by(traveller, monkeypatch)[text] == pytest.approx(opacity, abs=0.05)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_reduced_motion_stops_the_cape_and_the_treasure(
    traveller, content, monkeypatch, reduced_motion
):
    traveller.app.set_preferences(
        replace(traveller.app.ui.preferences, reduced_motion=reduced_motion)
    )
    traveller.set_out(content.stages[0])
    traveller.wait(10)
    ui, frames = traveller.app.ui, []
    coin = Picture.ROAD_COIN
    monkeypatch.setattr(
        traveller.app.services.heroes,
        "draw",
        lambda figures, *_, **__: frames.append(figures[0].wind),
    )
    monkeypatch.setattr(
        ui.canvas, "picture", lambda name, at, *_, **__: name == coin and frames.append(at)
    )
    traveller.draw()
    first, frames[:] = list(frames), []
    traveller.wait(0.3)
    ui.canvas.forget_pictures()  # or the coin of the HUD would be repeated from its cache
    traveller.draw()
    assert len(first) > 2
    assert (frames == first) is reduced_motion


def test_a_double_click_in_a_battles_pause_does_not_give_the_run_up(traveller, content):
    traveller.set_out(content.stages[0])
    traveller.walk()
    traveller.press("pause", "leave", "leave")
    assert traveller.screen == "BattleScene"
    traveller.wait(1)
    traveller.press("leave")
    assert isinstance(traveller.run.phase, Closed)


def test_a_won_run_offers_no_giving_up_and_no_item_or_trait_when_none_is_left(
    traveller, content, monkeypatch
):
    rules = content.expedition.rules
    ranks = {trait.id: trait.ranks for trait in rules.traits.values()}
    traveller.app.services.profile.save_village(replace(traveller.village, traits=ranks))
    traveller.set_out(content.stages[-1])
    run = traveller.run
    steps = walkover(run)
    while not isinstance(run.phase, Reward):
        next(steps)
    run.phase = replace(run.phase, items=())
    traveller.app.go(ToRunPause(run))
    assert traveller.button("give_up") is None
    traveller.press("resume")
    assert "You already carry every item there is" in written_by(traveller, monkeypatch)
    list(steps)
    traveller.app.go(ToRun(run))
    assert traveller.screen == "RunSummaryScene"
    assert not any("shrine" in text for text in written_by(traveller, monkeypatch))
