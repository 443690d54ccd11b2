"""Plates, weights, iron and forks on the road screen, played through the window."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.render.flat.canvas import Canvas
from game.render.road import mechanisms
from game.render.road.forks import bearing_of
from game.render.road.layout import MechanismLayout
from game.rules.expedition.mechanisms import mover_at
from game.rules.expedition.run.events import CoinsGained, ItemFound
from game.rules.expedition.run.phases import AtFire
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Records, Village
from game.rules.expedition.runner import Cling, Runner
from game.rules.expedition.terrain import TileCell
from game.saves.runs import RunSaver
from game.scenes.expedition.road_hints import BOSSES_TO_LEARN
from game.scenes.flow import ToRun, ToRunPause
from game.sound.soundtrack import Soundtrack
from tests.fighter import DOWN_KEY, ESCAPE, LEFT_KEY, RIGHT_KEY
from tests.game.rules.expedition.small_stages import file_of

pytestmark = pytest.mark.window

DOOR = """
    ......#.....
    ......D.....
    @.P...D..R..
    ############
"""
TWO = [{"orbs": 2, "door": 1}]
WEIGHTS = """
    ....U##.........
    ....U##.........
    ....U##.........
    @.P.U...........
    ###########%%%##
    ###########...##
    ################
"""
IRON = "..IIIIII....\n" + ".......I....\n" * 4 + "@......I....\n############"
FORK = "..........e.\n.........===\n............\n@.....S..C..\n############"


def set_out(player, drawn, at, *, village=None, **numbers):
    """With five orbs, on a drawn stage that has the first stage's scenery and spirits."""
    first = player.content.stages[0]
    stage = replace(file_of(drawn, **numbers).stage, scenery=first.scenery, roster=first.roster)
    run = Run(player.content.expedition.rules, [stage], village or Village(), stage, seed=1)
    while run.pack.orbs < 5:
        run.pack = run.pack.with_orb()
    run.road = run.road._replace(runner=Runner.standing_in(TileCell(*at)))
    player.app.go(ToRun(run))
    player.wait(0.1)
    return run


def hold(player, symbol, seconds):
    player.send("on_key_press", symbol, 0)
    player.wait(seconds)
    player.send("on_key_release", symbol, 0)


def leave_orbs(player, presses, pause=0.3):
    for _ in range(presses):
        player.key(DOWN_KEY)
        player.wait(pause)


def drawn_by(player, method):
    """The first argument of each call of one of the canvas's methods, in a frame."""
    player.app.ui.canvas.renew(player.app.ui.canvas.art)  # or cached groups would be repeated
    with patch.object(Canvas, method) as calls:
        player.draw()
    return [call.args[0] for call in calls.call_args_list]


def test_each_orb_left_sounds_its_count_and_is_saved_and_all_count_back_into_the_tail(player):
    set_out(player, DOOR, (2, 1), plates=TWO)
    tail = player.scene._hero.tail
    assert Picture.ROAD_DOWN_KEY in drawn_by(player, "picture")
    with patch.object(Soundtrack, "note") as note, patch.object(RunSaver, "save") as save:
        leave_orbs(player, 2)
        assert (player.scene.carried, len(tail.beads), save.call_count) == (3, 2, 2)
        assert Picture.MARK_COUNTED in drawn_by(player, "picture")
        leave_orbs(player, 1)
        assert {Picture.NO, Picture.AGAIN} <= set(drawn_by(player, "picture"))
        leave_orbs(player, 1, pause=0.8)
    assert [call.args[0] for call in note.call_args_list] == [1, 2, 3, 3, 4, 5]
    assert len(tail.beads) == 4


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_mashing_down_loses_no_orb_and_reduced_motion_has_none_in_the_air(player, reduced_motion):
    player.app.set_preferences(replace(player.app.ui.preferences, reduced_motion=reduced_motion))
    set_out(player, DOOR, (2, 1), plates=TWO)
    flights, flew = player.scene._mechanisms.flights, False
    for _ in range(10):
        leave_orbs(player, 1, pause=0.07)
        flew |= flights.returning > 0
    player.draw()
    hold(player, RIGHT_KEY, 1)
    player.wait(0.6)
    assert (flew, len(player.scene._hero.tail.beads)) == (not reduced_motion, 4)


def test_a_finger_works_a_plate_and_is_prompted_with_its_own_button(toucher):
    toucher.tap(toucher.pixel_of_button("village"))
    run = set_out(toucher, DOOR, (2, 1), plates=TWO)
    assert drawn_by(toucher, "picture").count(Picture.DROP_DOWN) == 2
    toucher.tap(toucher.at_control("down"))
    toucher.wait(0.1)
    assert run.road.carried == 4


def test_a_lift_is_drawn_where_the_rules_have_it(player):
    drawn = "....|.\n....|.\n....|.\n@.P.LL\n######"
    run = set_out(player, drawn, (2, 1), plates=[{"orbs": 1, "lift": 1}])
    for presses in (0, 1):
        leave_orbs(player, presses)
        player.wait(0.6)
        with patch.object(mechanisms, "draw_mover") as draw:
            player.draw()
        _, lift, at = draw.call_args.args
        assert at == pytest.approx(mover_at(run.road, lift), abs=0.1)
        assert (at.y > 2) == bool(presses)


def test_signs_follow_the_orbs_carried_and_keep_off_the_landing(player):
    run = set_out(player, WEIGHTS, (2, 3), plates=[{}], light=3, heavy=5)
    assert {"1~3", "5~10"} <= set(drawn_by(player, "text"))
    for presses, verdicts in ((0, "✗✓"), (1, "✗✗"), (1, "✓✗")):
        leave_orbs(player, presses)
        marks = {Picture.MARK_COUNTED: "✓", Picture.NO: "✗"}
        assert "".join(marks.get(name, "") for name in drawn_by(player, "picture")) == verdicts
    x, y = MechanismLayout(run.stage).signs[0].middle
    assert x < 4 or y < 5


def test_the_tail_follows_up_iron_and_along_a_ceiling_outside_the_iron(player):
    run = set_out(player, IRON, (5, 1))
    for symbol, ticks, cling in (
        (RIGHT_KEY, 15, Cling.WALL),
        (RIGHT_KEY, 15, Cling.CEILING),
        (LEFT_KEY, 12, Cling.CEILING),
    ):
        for _ in range(ticks):
            hold(player, symbol, 1 / 30)
            cells = {(int(x), int(y)) for x, y in player.scene._hero.tail.beads}
            assert not cells & run.stage.terrain.solids
        assert run.road.runner.cling is cling
        player.draw()


def test_a_signpost_points_at_its_stops_and_the_rivals_go_when_one_is_taken(player):
    run = set_out(player, FORK, (6, 1))
    signpost, fire, elite = run.stage.spots[:3]
    assert (bearing_of(elite, signpost), bearing_of(fire, signpost)) == (
        pytest.approx(37, abs=1),
        0,
    )
    assert drawn_by(player, "picture").count(Picture.ROAD_CHEST) == 2
    hold(player, RIGHT_KEY, 0.5)
    assert isinstance(run.phase, AtFire)
    player.app.go(ToRunPause(run))
    assert player.button("put_back") is None
    run.choose(0)
    player.app.go(ToRun(run))
    player.wait(0.1)
    assert drawn_by(player, "picture").count(Picture.ROAD_CHEST) == 1


@pytest.mark.parametrize("bosses", [0, BOSSES_TO_LEARN])
def test_a_new_player_is_told_of_a_plate_once(player, bosses):
    village = Village(records=Records(bosses={"outskirts": bosses}))
    drawn = "@..........P..\n##############"
    set_out(player, drawn, (0, 1), village=village, plates=[{}])
    hint = Picture.DROP_DOWN, player.app.ui.words(Word.HOW_TO_PLATE)
    assert hint not in player.scene.hud.news
    hold(player, RIGHT_KEY, 1.4)
    assert player.scene.hud.news.count(hint) == (not bosses)
    player.key(ESCAPE)
    player.press("resume")
    player.wait(0.1)
    assert not player.scene.hud.news


def test_the_pause_puts_the_party_back_with_its_orbs(player):
    run = set_out(player, DOOR, (2, 1), plates=TWO)
    leave_orbs(player, 2)
    player.key(ESCAPE)
    player.press("put_back")
    assert (player.screen, player.scene.carried) == ("RoadScene", 5)
    assert run.road.safe == run.stage.start


def test_the_boss_is_called_a_boss(player):
    set_out(player, "@...\n####", (12, 1))
    player.send("on_key_press", RIGHT_KEY, 0)
    player.wait(0.3)
    assert player.app.ui.words(Word.BOSS_AHEAD) in drawn_by(player, "text")


def test_spent_coins_and_an_improvement_are_not_announced_as_treasure(player):
    run = set_out(player, "@...\n####", (0, 1))
    improvement = replace(next(iter(run.expedition.improvements.values())), art=None)
    with patch.object(Soundtrack, "cue") as cue:
        player.scene.hud.react([CoinsGained(-20), ItemFound(improvement)])
    assert [call.args[0] for call in cue.call_args_list] == [Cue.SFX_LEVEL_UP]
    assert player.scene.hud.news[-1][0] == Picture.ROAD_LEVEL_UP
