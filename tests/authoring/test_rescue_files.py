"""Rescues as puzzle files, `rescues.json`, and the commands that write and solve them."""

import json
import re
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from authoring.cli import make_app
from authoring.validation import validate
from game.content.library import load_content
from game.content.pictures import ANIMALS
from game.content.schema import schema_named
from game.rules.magnets.objectives.rescue import Support
from game.rules.magnets.puzzle import RESCUE_KINDS, Kind
from game.rules.rescues.generator import draw_rescues

pytestmark = pytest.mark.slow

MANUAL = Path(__file__).parents[2] / "docs" / "rescue-files.md"
FILE, LEVELS = "stages/puzzle/31.json", "rescues.json"


def run(*arguments):
    return CliRunner().invoke(make_app(), list(map(str, arguments)), catch_exceptions=False)


def example():
    return re.search(r"```json\n(.*?)```", MANUAL.read_text("utf-8"), re.S)[1]


def written(scratch, **changes):
    """The manual's example, a ferry. A value of None removes its key."""
    data = {
        key: each for key, each in (json.loads(example()) | changes).items() if each is not None
    }
    return scratch.write(FILE, json.dumps(data, indent=1))


def only_diagnostic(path, *, quick=True):
    (found,) = validate(path, quick=quick).diagnostics
    return str(found)


def test_the_manuals_example_validates_and_is_solved_as_the_manual_shows(scratch):
    assert validate(scratch.write(FILE, example())).diagnostics == []
    assert run("solve", 31, "--content", scratch.folder).output in MANUAL.read_text("utf-8")
    puzzle = load_content(scratch.folder).puzzles[-1]
    assert (puzzle.rescue.animal, puzzle.rescue.support) == ("duck", Support.MARKS)
    assert puzzle.layout.terrain.solids == ()


@pytest.mark.parametrize(
    ("changes", "code", "line", "advice"),
    [
        ({"start": [3]}, "bad-rescue", '"start"', "add at least 1"),
        ({"given": {"seats": 5, "taken": 6}}, "bad-rescue", '"taken"', "from 1 to 4"),
        ({"given": {"seats": 7, "taken": 6}}, "unknown-choice", '"seats"', "5, 10"),
        ({"given": {"seats": 10}}, "missing-key", '"given"', '"taken": 6'),
        ({"given": {"gap": 7}}, "unknown-key", '"gap"', '"seats": 10'),
        ({"given": None}, "missing-key", "{", '"given": {"seats"'),
        ({"kind": "teen"}, "unknown-key", '"seats"', 'remove "given"'),
        ({"kind": "teen", "given": None}, "bad-rescue", '"start"', "11 to 20"),
        ({"kind": "hide", "given": {"whole": 4, "seen": 4}}, "bad-rescue", '"seen"', "less than 4"),
        ({"kind": "seesaw", "given": {"left": 4, "right": 4}}, "bad-rescue", '"right"', "one side"),
        ({"kind": "door", "given": {"fits": 8}}, "bad-rescue", '"fits"', "7 or less"),
        ({"kind": "door", "given": {"fits": 3}, "start": [2, 3]}, "bad-rescue", '"start"', "[5]"),
        (
            {"kind": "share", "given": {"plates": 3}, "start": [2]},
            "bad-rescue",
            '"start"',
            "3 orbs",
        ),
        ({"animal": "dukc"}, "unknown-choice", '"animal"', '"duck"'),
        ({"level": 9}, "out-of-range", '"level"', "1 to 4"),
        ({"level": None}, "missing-key", "{", '"level": 1'),
        ({"start": [10, 10, 1]}, "too-many-orbs", '"start"', "take 1"),
        ({"start": [11]}, "out-of-range", "11", "1 to 10"),
        ({"start": [3, 3, 3, 3, 3, 3]}, "bad-spot", '"start"', "fewer friends"),
        ({"goal": [4]}, "unknown-key", '"goal"', "remove it"),
        ({"layout": {"camera": {"yaw": 9}}}, "unknown-key", '"camera"', "fixed view"),
        ({"layout": {"spots": [[0, 0, -3]]}}, "bad-spot", "[", "more than 0.3"),
    ],
)
def test_a_bad_rescue_gets_one_located_diagnostic_with_advice(scratch, changes, code, line, advice):
    found = only_diagnostic(written(scratch, **changes))
    assert re.match(rf".*31\.json:\d+:\d+: error\[{code}\]", found)
    assert re.search(r"\d+ \| +(.*)", found)[1].startswith(line)
    assert advice in found.partition("help: ")[2]


def test_a_friend_behind_another_is_reported_since_the_view_cannot_be_turned(scratch):
    path = written(scratch, start=[1, 9], layout={"spots": [[0, 0, 1], [0, 0, 3]]})
    assert "error[unfindable]" in only_diagnostic(path, quick=False)


@pytest.mark.parametrize(
    ("key", "value", "code"), [("goal", None, "missing-key"), ("level", 1, "unknown-key")]
)
def test_other_puzzles_need_a_goal_and_take_no_key_of_a_rescue(scratch, key, value, code):
    assert f"[{code}]" in only_diagnostic(scratch.set("stages/puzzle/13.json", f"/{key}", value))


@pytest.mark.parametrize(
    ("pointer", "value", "message"),
    [
        ("/kinds/bridge/levels/0/to", 11, "the numbers of bridge are from 2 to 10"),
        ("/kinds/hide/levels/0/from", 9, '"from" must not be more than "to"'),
        ("/kinds/ferry/levels/0", {"from": 6, "to": 9, "support": "marks"}, "5 or 10 seats"),
        ("/kinds/bridge/needs", ["teen"], "bridge can never open"),
        ("/kinds/brigde", {"opensAfter": 1, "needs": [], "levels": []}, "brigde"),
    ],
)
def test_bad_levels_are_reported(scratch, pointer, value, message):
    errors = validate(scratch.set(LEVELS, pointer, value), quick=True).errors
    assert any(message in str(error) for error in errors)


def test_a_folder_with_no_levels_and_few_puzzles_takes_the_bundled_ones(scratch, content):
    scratch.remove(LEVELS)
    for number in range(11, 31):
        scratch.remove(f"stages/puzzle/{number}.json")
    levels = load_content(scratch.folder).rescues
    assert levels.kinds == content.rescues.kinds
    assert (levels.opens_after(Kind.BRIDGE), levels.opens_after(Kind.TEEN)) == (9, 10)


def test_the_schemas_offer_exactly_the_animals_kinds_and_given_numbers():
    fields = schema_named("puzzle")["properties"]
    assert fields["animal"]["enum"] == list(ANIMALS)
    given = {key for rescue in RESCUE_KINDS.values() for key in rescue.GIVEN}
    assert fields["given"]["properties"].keys() == given
    assert schema_named("rescues")["properties"]["kinds"]["required"] == list(RESCUE_KINDS)


def test_json_lists_rescues_of_every_kind_and_level(content):
    call = ("rescues", "--count", 40, "--seed", 3, "--format", "json")
    listed, levels = json.loads(run(*call).stdout), content.rescues
    assert list(listed) == ["rescues"]
    assert {tuple(each) for each in listed["rescues"]} == {("kind", "level", "start", "answer")}
    assert {(each["kind"], each["level"]) for each in listed["rescues"]} == {
        (kind, level) for kind in levels.kinds for level in levels.levels_of(kind)
    }
    answers = [puzzle.rescue.answer[0] for puzzle in draw_rescues(levels, 40, 3)]
    assert [each["answer"] for each in listed["rescues"]] == answers


def test_written_rescues_validate_when_dropped_in_and_are_never_overwritten(scratch, tmp_path):
    out = tmp_path / "새 구조"
    call = ("rescues", "--count", 40, "--seed", 5, "--out", out, "--content", scratch.folder)
    assert run(*call).exit_code == 0
    (out / "31.json").unlink()
    before = {path: path.read_bytes() for path in out.iterdir()}
    again = run(*call)
    assert (again.exit_code, "32.json exists already" in again.output) == (2, True)
    assert {path: path.read_bytes() for path in out.iterdir()} == before
    shutil.rmtree(out)
    run(*call)
    shutil.copytree(out, scratch.path("stages/puzzle"), dirs_exist_ok=True)
    assert validate(scratch.folder / "stages/puzzle").diagnostics == []
    content = load_content(scratch.folder)
    drawn = draw_rescues(content.rescues, 40, 5)
    assert [(each.start, each.goal) for each in content.puzzles[30:]] == [
        (each.start, each.goal) for each in drawn
    ]


def test_no_more_are_written_than_can_be_numbered(tmp_path):
    done = run("rescues", "--count", 970, "--out", tmp_path / "out")
    assert (done.exit_code, "room for 969 more" in done.output) == (2, True)
    assert not (tmp_path / "out").exists()


def test_new_starts_a_valid_rescue(scratch):
    path, call = scratch.path(FILE), ("new", "puzzle", "pond", "--content", scratch.folder)
    assert 'did you mean "seesaw"' in run(*call, "--rescue", "seasaw").output
    assert run(*call, "--rescue", "seesaw").exit_code == 0
    assert (scratch.read(FILE)["kind"], validate(path).diagnostics) == ("seesaw", [])
