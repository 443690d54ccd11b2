"""Whatever has just changed, no cache makes a frame show what was there before."""

import itertools
import math
from array import array

import pytest

from authoring.bots import sensible
from game.content.words import Language
from game.render.flat.atlas import Atlas
from game.render.flat.canvas import Canvas
from game.rules.expedition.run.phases import OnTheRoad
from game.scenes.battle.party_view import VIEW
from tests.fighter import Fighter
from tests.player import FRAME, practised
from tests.traveller import Traveller

pytestmark = pytest.mark.window


@pytest.fixture
def check(monkeypatch):
    """Draws one frame each way, and compares the canvas's rows. They never reach the GPU."""
    rows, emptyings, empty = [], [], Atlas.empty

    def record(canvas):
        rows.extend(canvas._stamps.rows)
        canvas._stamps.rows = array("f")

    def rows_drawn(player):
        rows.clear()
        player.draw()
        return list(rows)

    def check(player):
        emptyings.clear()
        cached = rows_drawn(player)
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "cached", lambda canvas, _, draw, *given: draw(canvas, *given))
            # When the atlas fills up, the pictures of the two frames lie in different places.
            assert rows_drawn(player) == cached or emptyings

    monkeypatch.setattr(Canvas, "flush", record)
    monkeypatch.setattr(Atlas, "empty", lambda atlas: emptyings.append(empty(atlas)))
    return check


def test_through_a_boss_battle(window, content, check):
    fighter = Fighter(window, content, practised())
    fighter.resize(1280, 720)
    fighter.enter(content.battle.practice[-1])
    fighter.hourglass.speed, steps = 2.0, itertools.count()

    def until_turn_eight():
        if (step := next(steps)) % 3 == 0:
            check(fighter)
        if step % 100 == 50:
            fighter.app.ui.sound.language = list(Language)[step // 100 % 2]
        return fighter.battle.turn == 8

    def aim_and_give(command):
        fighter.scene.session.preview.consider(command)
        check(fighter)
        fighter.scene.session.command(command)

    assert fighter.fight(sensible, aim_and_give, until_turn_eight, impatient=True)
    fighter.app.close()


def test_the_party_keeps_to_its_cells_when_the_window_is_resized(window, content):
    fighter = Fighter(window, content, practised())
    fighter.enter(content.battle.practice[0])
    canvas, view = fighter.app.ui.canvas, fighter.scene.session.field_view
    for size in ((960, 720), (1200, 900), (1280, 720)):
        fighter.resize(*size)
        fighter.wait(1)
        for orb, centre in view.party.animator.centres.items():
            drawn_at = canvas.projection(VIEW).pixel_of(centre)
            assert math.dist(drawn_at, fighter.at_orb(orb)) < 15 * canvas.scale
    fighter.app.close()


def test_on_the_road_as_the_pack_and_the_language_change(window, content, check):
    traveller = Traveller(window, content, practised(), Language.ENGLISH)
    traveller.press("village")
    traveller.set_out(content.stages[0])
    run, item = traveller.scene.run, next(iter(content.expedition.rules.items.values()))
    assert isinstance(run.phase, OnTheRoad)
    for pack in (run.pack, run.pack.healed(-1), run.pack.with_orb(), run.pack.with_perk(item)):
        for language in (*Language, Language.KOREAN):
            run.pack, traveller.app.ui.sound.language = pack, language
            traveller.wait(FRAME)
            check(traveller)
    traveller.app.close()
