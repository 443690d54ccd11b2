"""The game as `authoring play` runs it, with each edit read by the real loader."""

import gc
import json
import shutil
from collections import Counter

import pytest
from PIL import Image
from typer.testing import CliRunner

from authoring.cli import make_app
from authoring.live import command
from authoring.live.reading import read
from authoring.live.reloader import Reloaded
from authoring.live.subject import subject_named, subjects_in
from game.content.library import load_content
from game.content.words import Language
from game.platform.desktop import opening
from game.rules.expedition.runner import Runner
from game.rules.expedition.stage import SpotKind
from game.rules.expedition.terrain import TileCell
from game.rules.magnets.puzzle import Demo
from game.sound.mixer import Bus
from tests.desktop import difference
from tests.fighter import LEFT_KEY, RIGHT_KEY
from tests.player import Player
from tests.rescue_player import BRIDGE_FILE

pytestmark = pytest.mark.window

GL_OBJECTS = ("texture", "framebuffer", "buffer", "program", "vertex_array", "geometry")
F2, F5 = 0xFFBF, 0xFFC2
PUZZLE, STAGE = "stages/puzzle/13.json", "stages/expedition/01.json"


class Designer(Player):
    def __init__(self, window, folder, name):
        from authoring.live.dispatcher import ReloadDispatcher
        from authoring.live.playtest import Playtest

        self.window, self.folder, self.seconds = window, folder, 0.0
        content = load_content(folder)
        self.subject = subject_named(name, content)
        self._home, self._edited = subjects_in(content)[self.subject], set()
        self.news, self.printed = [], []
        window.held_keys.clear()
        self.app = Playtest(window, content, self.subject, Language.ENGLISH)
        self.dispatcher = ReloadDispatcher(self.app, self._take_news, self.printed.append)
        self.resize(1280, 720)

    def _take_news(self):
        news, self.news = self.news, []
        return news

    @property
    def codes(self):
        return [problem.code for problem in self.dispatcher.overlay.problems]

    def saved(self, *files):
        self._edited.update(files)
        reading = read(self.folder, self.subject, self._home, self._edited)
        self.news.append(Reloaded(frozenset(files), reading))
        self.dispatcher.update(0.0)
        self.draw()

    def swap(self, name, old, new):
        text = (path := self.folder / name).read_text("utf-8")
        assert old in text
        path.write_text(text.replace(old, new), "utf-8")
        self.saved(path)

    def picture(self):
        self.draw()
        screen = self.window.ctx.screen
        return Image.frombytes("RGB", (1280, 720), screen.read(viewport=(0, 0, 1280, 720)))

    def pixels_of(self, colour):
        return {shade: count for count, shade in self.picture().getcolors(1 << 24)}.get(colour, 0)

    def stand_at(self, cell):
        self.scene.run.road = self.scene.run.road._replace(
            runner=Runner.standing_in(cell), safe=cell
        )


@pytest.fixture
def play(window, content_copy):
    designers = []

    def play(name):
        designers.append(Designer(window, content_copy, name))
        return designers[-1]

    yield play
    for designer in designers:
        designer.dispatcher.close()


def test_a_rescue_and_its_set_are_shown_as_they_are_edited(play, content_copy):
    (content_copy / "stages/puzzle/31.json").write_text(json.dumps(BRIDGE_FILE))
    designer = play("31")
    assert designer.scene.demonstration is None
    designer.swap("stages/puzzle/31.json", '"gap": 7', '"gap": 9')
    assert len(designer.scene.session.job.sockets) == 9
    before = designer.picture()
    designer.swap("sets/rescue/props/lake.json", "#3aa4f0", "#f04040")
    assert difference(before, designer.picture()) > 2
    designer.swap("sets/rescue/props/lake.json", '"lathe"', '"lath"')
    assert set(designer.codes) == {"unknown-choice"}
    assert designer.screen == "RescueScene"


def test_a_puzzle_keeps_its_camera_until_the_file_moves_it(play, edit):
    designer = play("13")
    designer.key(LEFT_KEY)
    turned = designer.board_view.rig.confirmed
    designer.saved(edit(PUZZLE, goal=[1, 4], theme="garden"))
    assert (designer.board_view.play.puzzle.goal.numbers, designer.board_view.rig.shown) == (
        (1, 4),
        turned,
    )
    assert designer.printed == ["reloaded: 13.json"]
    designer.saved(edit(PUZZLE, layout={"camera": {"yaw": 90}}))
    assert designer.board_view.rig.shown.yaw == 90
    designer.key(LEFT_KEY)
    designer.key(F5)
    assert designer.board_view.rig.confirmed.yaw == 90


def test_a_demonstration_plays_when_it_is_added_and_not_at_each_save(play, edit):
    designer = play("13")
    designer.saved(edit(PUZZLE, demo=Demo.SPLIT))
    assert designer.scene.demonstration
    designer.saved(edit(PUZZLE, goal=[1, 4]))
    assert not designer.scene.demonstration


def test_a_broken_edit_is_shown_over_the_last_good_content_until_it_is_fixed(play, edit):
    from authoring.live.overlay import NIGHT

    designer = play("13")
    scene = designer.scene
    designer.saved(edit(PUZZLE, goal=[3, 3]))
    shown = "\n".join(row.text for row in designer.dispatcher.overlay.rows(110))
    assert all(part in shown for part in ("13.json:", "the goal has 6", '"goal"', "help: "))
    assert (designer.scene, designer.printed[-1]) == (scene, "not reloaded: 13.json")
    assert "error[total-mismatch]" in designer.printed[0]
    covered = designer.pixels_of(NIGHT)
    designer.key(F2)
    assert 0 < designer.pixels_of(NIGHT) < covered / 10
    designer.saved(edit(PUZZLE, goal=[1, 4]))
    designer.wait(3)
    assert (designer.codes, designer.pixels_of(NIGHT)) == ([], 0)


def test_the_slower_checks_report_on_the_subject_and_the_edited_files(play, edit):
    other = edit("stages/puzzle/14.json", kind="merge")
    designer = play("13")
    designer.saved(edit(PUZZLE, tools=["merge"]))
    assert designer.codes == ["unsolvable"]
    designer.saved(other, edit(PUZZLE, tools=None))
    assert designer.codes == ["kind-mismatch"]


@pytest.mark.parametrize(
    ("name", "file"), [("fox_riddle", "encounters/fox_riddle.json"), ("13", PUZZLE)]
)
def test_removing_the_subject_prints_a_message(play, content_copy, name, file):
    designer, path = play(name), content_copy / file
    scene, text = designer.scene, path.read_bytes()
    path.unlink()
    designer.saved(path)
    assert (designer.scene, "any more" in designer.printed[0]) == (scene, True)
    path.write_bytes(text)
    designer.saved(path)
    assert (designer.scene is scene, designer.codes) == (False, [])


def test_the_party_stays_where_it_stood_or_steps_aside(play):
    designer = play("outskirts")
    designer.send("on_key_press", RIGHT_KEY, 0)
    designer.wait(0.2)
    designer.send("on_deactivate")
    designer.wait(0.5)
    assert (designer.screen, designer.scene.run.road.runner.vx) == ("RoadScene", 0)
    x, y = designer.scene.run.road.runner[:2]
    assert int(x) == 4
    designer.swap(STAGE, "..@...*...", "..@....*..")
    designer.wait(0.3)
    assert designer.scene.run.road.runner[:2] == (x, y)
    designer.swap(STAGE, "..@....*..", "..@.#..*..")
    assert designer.scene.run.road.runner[:2] in [(3.5, y), (5.5, y), (4.5, y + 1)]
    designer.key(F5)
    assert designer.scene.run.road.runner.x == 2.5


def test_spots_behind_the_party_count_as_cleared(play):
    designer = play("outskirts")
    stage, orbs = designer.scene.run.road.stage, designer.scene.run.pack.orbs
    designer.stand_at(inside := TileCell(stage.door.column + 3, stage.door.row))
    designer.swap(STAGE, "Village Outskirts", "Edge")
    designer.wait(0.3)
    road = designer.scene.run.road
    assert (road.runner.x, road.door_shut) == (inside.column + 0.5, True)
    assert designer.scene.run.pack.orbs == orbs + len(stage.spots_of(SpotKind.ORB))
    assert stage.boss.index not in road.cleared


def test_a_fight_on_the_road_begins_again_with_the_edit(play):
    designer = play("outskirts")
    designer.stand_at(designer.scene.run.road.stage.spots_of(SpotKind.FOE)[0].cell)
    designer.wait(0.8)
    health = sum(foe.hp for foe in designer.scene.battle.foes)
    roster = (designer.folder / "rosters/outskirts.json").read_text("utf-8")
    first = roster[roster.index('"health"') :].partition(",")[0]
    designer.swap("rosters/outskirts.json", first, '"health": 900')
    designer.wait(0.8)
    assert sum(foe.hp for foe in designer.scene.battle.foes) > health
    assert not designer.app.services.store.save_data.runs


@pytest.mark.parametrize("name", ["hero_01", "imugi"])
def test_a_unit_is_inspected_in_a_fight(play, name):
    designer = play(name)
    designer.draw()
    assert designer.scene.battle.units[designer.scene.battle_input.inspected].sheet.id == name


def test_words_and_pictures_are_reloaded_and_a_cut_picture_is_no_crash(play, edit, content_copy):
    designer, magenta = play(str(content_copy / "cards/kite.json")), (255, 0, 255)

    def hand_after(old, new):
        designer.swap("cards/kite.json", old, new)
        designer.wait(1)
        return designer.picture().crop((300, 0, 800, 170))

    first, same, renamed = (hand_after("Kite", name) for name in ("Kite", "Kite", "Bird"))
    assert difference(first, renamed) > 10 * difference(first, same) + 0.01

    night = content_copy / "art/battle/night.png"
    night.write_bytes(night.read_bytes()[:500])
    designer.saved(night)
    designer.resize(1000, 700)
    designer.draw()
    designer.resize(1280, 720)
    assert designer.codes == ["bad-picture"]
    Image.new("RGB", (64, 36), magenta).save(night)
    designer.saved(night, edit("cards/kite.json", cost="1"))
    designer.saved(edit("cards/kite.json", cost=2))
    assert designer.pixels_of(magenta) > 1280 * 720 / 3


def test_a_replaced_clip_is_the_one_that_plays(play, content_copy):
    designer, clips = play("13"), content_copy / "voice/en/clips"

    def seconds():
        (playing,) = designer.app.ui.sound.mixer.playing_on(Bus.VOICE)
        return playing.playback.player.source.duration

    designer.app.restart()  # Baking the set may have outlasted the line.
    before = seconds()
    designer.saved(shutil.copy(clips / "count_01.wav", clips / "intro_13.wav"))
    assert seconds() < before / 2


def test_many_reloads_leave_no_gl_objects_or_players(play, edit, content_copy):
    from pyglet.media import Player as Sound

    designer = play("13")
    ctx = designer.window.ctx

    def after_reloads(turns):
        for turn in turns:
            layout = {"props": [{"prop": "stump", "at": [4, 0, -turn / 4]}]}
            designer.saved(edit(PUZZLE, layout=layout), content_copy / "art/faces/mask.png")
        gc.collect()
        ctx.gc()
        made = {kind: getattr(ctx.stats, kind) for kind in GL_OBJECTS}
        live = Counter({kind: created - freed for kind, (created, freed) in made.items()})
        return live, sum(type(each) is Sound for each in gc.get_objects())

    assert after_reloads(range(4)) == after_reloads(range(4, 7))


def test_an_unknown_name_is_a_usage_error():
    for name, says in {
        "outskirt": 'mean "outskirts"',
        "99": "from 1 to 30",
        "x" * 999: "1 to",
    }.items():
        done = CliRunner().invoke(make_app(), ["play", name], catch_exceptions=False)
        assert (done.exit_code, says in done.output) == (2, True)


def test_collections_in_play_skip_what_was_loaded_before_it(window, content, monkeypatch):
    subject, scanned = subject_named("13", content), []
    monkeypatch.setattr(opening, "open_window", lambda _: window)
    monkeypatch.setattr(window.controllers, "watch", lambda: None)
    monkeypatch.setattr(window, "run_frames", lambda: scanned.extend(map(id, gc.get_objects())))
    try:
        command._play(content, subject, Language.ENGLISH)
    finally:
        gc.unfreeze()
    assert gc.is_tracked(subject) and id(subject) not in scanned
