import json
import shutil

import pytest
from typer.testing import CliRunner

from authoring.cli import make_app
from authoring.validation import validate
from game.content.folders import bundled
from game.content.library import load_content

pytestmark = pytest.mark.slow

THIRTEEN = "stages/puzzle/13.json"
HELP = "art/buttons/help.png"
PLAIN = """{
  "schemaVersion": 1,
  "id": "puzzle_13",
  "number": 13,
  "kind": "split",
  "start": [5],
  "goal": [2, 3],
  "theme": "cloud"
}"""


def run(*arguments):
    return CliRunner().invoke(make_app(), list(map(str, arguments)), catch_exceptions=False)


def problems(folder, quick=True):
    return [
        (found.code, found.place.pointer) for found in validate(folder, quick=quick).diagnostics
    ]


def test_the_shipped_content_has_no_error_and_no_warning():
    result = run("validate", bundled("content"), "--strict", "--format", "json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["diagnostics"], report["checked"]["puzzles"]) == (0, [], 30)


def test_the_thirty_puzzles_are_the_designed_ones(content):
    described = [
        " ".join([puzzle.kind, "+".join(map(str, puzzle.start)), *map(str, puzzle.goal.numbers)])
        for puzzle in content.puzzles
    ]
    counts = [f"count {'+'.join('1' * number)} {number}" for number in range(1, 11)]
    assert described == [
        *counts[:5],
        *("merge 1+1 2", "merge 1+2 3", "merge 2+2 4", "merge 2+3 5", "split 2 1 1"),
        *("split 3 1 2", "split 4 2 2", "split 5 2 3", "mixed 3+1 2 2", "mixed 4+1 2 3"),
        *counts[5:],
        *("merge 3+3 6", "merge 5+2 7", "merge 4+3+1 8", "merge 6+4 10", "split 6 2 4"),
        *("split 8 3 5", "split 9 3 3 3", "split 10 3 7", "mixed 7+2 4 5", "mixed 6+4 5 5"),
    ]
    themes = [puzzle_file.set_design.theme.name for puzzle_file in content.puzzle_files]
    assert themes == ["garden"] * 10 + ["cloud"] * 10 + ["workshop"] * 10


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "column", "says"),
    [
        ('"cloud"', '"cloud",', "syntax", 8, 19, "trailing comma"),
        ("[2, 3]", "[2, 3,]", "syntax", 7, 16, "trailing comma"),
        ('"start"', '// five\n  "start"', "syntax", 6, 3, "no comments"),
        ('"cloud"', "“cloud”", "syntax", 8, 12, "curly quote"),
        ("\n}", "", "syntax", 8, 18, "ends too soon"),
        (PLAIN, " \n", "syntax", 1, 1, "empty"),
        (PLAIN, "[]", "wrong-type", 1, 1, "must be an object"),
        (PLAIN, "[" * 99_999, "too-deep", 1, 33, "nest"),
        ("[5]", "[NaN]", "not-a-number", 6, 13, "NaN"),
        ("[5]", "[1e999]", "not-a-number", 6, 13, "infinite"),
        ("13,", '"13",', "wrong-type", 4, 13, "without quotes"),
        ("[5]", "[4.5]", "wrong-type", 6, 13, "whole number"),
        ("[5]", "[true]", "wrong-type", 6, 13, "whole number"),
        ('"start": [5],', '"start": [5], "start": [5],', "duplicate-key", 6, 17, "twice"),
        ('"goal"', '"gaol"', "unknown-key", 7, 3, 'did you mean "goal"?'),
        ('"kind": "split",', "", "missing-key", 1, 1, '"kind" is missing'),
        ('"split"', '"spilt"', "unknown-choice", 5, 11, 'did you mean "split"?'),
        ('Version": 1', 'Version": 2, "new": 0', "unknown-version", 2, 20, "format 1, not 2"),
        ('"puzzle_13"', '"Puzzle 13"', "bad-text", 3, 9, "lower-case"),
        ('"puzzle_13"', '"puzzle_12"', "duplicate-id", 3, 9, "12.json"),
        ('"cloud"', '"Cloud"', "unknown-theme", 8, 12, 'did you mean "cloud"?'),
        ("13,", '13, "intro": "intro_133",', "unknown-voice", 4, 26, '"intro_13"?'),
        ("[2, 3]", "[3, 3]", "total-mismatch", 7, 11, "[2, 3] would work"),
        ("[2, 3]", "[0, 5]", "out-of-range", 7, 12, "at least 1"),
        ("[5]", "[]", "out-of-range", 6, 12, "at least 1"),
        ("[5]", "[6, 5]", "too-many-orbs", 6, 12, "11 orbs (6 + 5)"),
        ("puzzle_13", "puzzle_12", "duplicate-id", 3, 9, "12.json"),
        ("[2, 3]", "[5]", "already-solved", 7, 11, "already the goal"),
        ('"split"', '"merge"', "kind-mismatch", 5, 11, '"split" would fit'),
        ('"split"', '"count"', "kind-mismatch", 6, 12, "[1, 1, 1, 1, 1] would work"),
        ("13,", '13, "tools": ["merge"],', "unsolvable", 4, 26, "cannot be reached"),
        ("13,", '13, "tools": ["split"],', "dead-end", 4, 26, "split 1 off 5"),
        ("13,", '13, "demo": "merge",', "demo-mismatch", 4, 25, '"split" would fit'),
    ],
    ids=lambda value: str(value)[:20],
)
def test_each_mistake_is_reported_once_at_its_place(
    content_copy, old, new, code, line, column, says
):
    path = content_copy / THIRTEEN
    path.write_text(PLAIN.replace(old, new), encoding="utf-8")
    (found,) = validate(content_copy, quick=True).diagnostics
    assert (found.place.file, found.code) == (path, code)
    assert (found.place.line, found.place.column) == (line, column)
    assert says in str(found)


@pytest.fixture
def wall(content_copy):
    """A prop that is one plain block, 3 wide, made from a shipped one."""
    prop = json.loads((content_copy / "props/block.json").read_bytes())
    prop["solids"] = [{"shape": "box", "at": [0, 1.5, 0], "size": [3, 3, 3]}]
    (content_copy / "props/wall.json").write_text(json.dumps(prop))
    return lambda *at, scale=1: {"prop": "wall", "at": at, "scale": scale}


def test_a_layout_must_fit_its_start(content_copy, edit, wall):
    def problems_with(**layout):
        edit("stages/puzzle/02.json", layout={"props": [wall(4, 0, -4)], **layout})
        return problems(content_copy)

    second = [("bad-spot", "/layout/spots/1")]
    assert problems_with(spots=[[-4, 0, 0], [-3, 0, 3]]) == []
    assert problems_with(spots=[[-4, 0, 0]]) == [("layout-mismatch", "/layout/spots")]
    for spot in ([-3, -1, 3], [9, 0, 0], [3.5, 0, -3.5], [-4, 0, 0.5], [0, 0, 0]):
        assert problems_with(spots=[[-4, 0, 0], spot]) == second
    assert problems_with(ring=[20, 0, 0]) == [("bad-spot", "/layout/ring")]
    assert problems_with(props=[{"prop": "wal", "at": [0, 0, 0]}]) == [
        ("unknown-prop", "/layout/props/0/prop")
    ]


@pytest.mark.parametrize("original", [THIRTEEN, "cards/yawn.json"])
def test_a_copied_file_is_blamed_and_never_its_original(content_copy, original):
    path = content_copy / original
    copy = shutil.copy(path, path.with_stem(f"{path.stem} - Copy"))
    errors = validate(content_copy, quick=True).errors
    assert {error.place.file for error in errors} == {copy}
    assert not any("rename the file" in error.help for error in errors)


def test_a_puzzle_is_played_not_compared(content_copy, edit, wall):
    """The numbers are right, but a prop fills the whole set, so the real split is refused."""
    edit(THIRTEEN, layout={"props": [wall(0, 0, 0, scale=5)]})
    assert problems(content_copy) == [("unsolvable", "/layout")]


def test_a_prop_that_turns_each_orb_away_from_the_ring_is_an_error(content_copy, edit):
    tower = {"prop": "tower", "at": [0, 0, 0], "scale": 3}
    edit("stages/puzzle/03.json", layout={"props": [tower]})
    assert problems(content_copy) == [("unsolvable", "/layout")]


def test_a_walled_in_orb_cannot_be_found(content_copy, edit, wall):
    sides = [wall(-4 + x, 0, z) for x, z in ((2.1, 0), (-2.1, 0), (0, 2.1), (0, -2.1))]
    edit("stages/puzzle/01.json", layout={"spots": [[-4, 0, 0]], "ring": [3, 0, 0], "props": sides})
    assert problems(content_copy) == []
    assert ("unfindable", "/layout/spots/0") in problems(content_copy, quick=False)


@pytest.mark.parametrize(
    ("numbers", "code"), [((31, 33, 34), "number-gap"), ((31, 31, 33), "duplicate-number")]
)
def test_a_mistake_in_the_numbers_is_reported_once(content_copy, numbers, code):
    for name, number in zip("abc", numbers, strict=True):
        text = PLAIN.replace("puzzle_13", name).replace("13,", f"{number},")
        (content_copy / f"stages/puzzle/{name}.json").write_text(text)
    assert problems(content_copy) == [(code, "/number")]


def test_a_broken_theme_is_not_blamed_on_its_ten_puzzles(content_copy):
    (content_copy / "themes/cloud.json").write_text("{")
    assert problems(content_copy) == [("syntax", "")]


def test_all_errors_come_in_one_run(content_copy, edit):
    edit(THIRTEEN, goal=[3, 3], theme="clouds")
    edit("stages/puzzle/09.json", kind="split")
    assert {code for code, _ in problems(content_copy)} == {
        "kind-mismatch",
        "total-mismatch",
        "unknown-theme",
    }


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"title": "똠양꿍"}, ("missing-glyph", "/strings/title")),
        ({"title": "2 × 3"}, ("missing-glyph", "/strings/title")),
        ({"title": None, "titel": "제목"}, ("unknown-text", "/strings/titel")),
        ({"title": " "}, ("bad-text", "/strings/title")),
        ({"times": "{cuont}번"}, ("bad-blank", "/strings/times")),
        ({"times": "{count번"}, ("bad-blank", "/strings/times")),
        ({"spare": "남는 말"}, ("unused", "/strings/spare")),
    ],
)
def test_mistakes_in_the_text(content_copy, edit, changes, expected):
    strings = {**json.loads((content_copy / "text/ko.json").read_bytes())["strings"], **changes}
    edit("text/ko.json", strings={key: text for key, text in strings.items() if text})
    assert problems(content_copy) == [expected]


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (lambda at: (at / HELP).rename(at / HELP.replace("help", "Help")), "unknown-picture"),
        (lambda at: (at / HELP).write_bytes(b"\x89PNG"), "bad-picture"),
        (lambda at: (at / "fonts/BMJUA.ttf").write_bytes(b"no font"), "bad-font"),
        (lambda at: (at / "perks.json").unlink(), "missing-file"),
        (lambda at: (at / THIRTEEN).write_bytes('{"id": "구름"}'.encode("cp949")), "not-unicode"),
        (lambda at: (at / THIRTEEN).write_text(" " * 3_000_000), "too-large"),
        (lambda at: (at / "stages/puzzle/31.json").mkdir(), "unreadable"),
        (lambda at: shutil.rmtree(at / "stages/puzzle"), "no-puzzles"),
        (lambda at: shutil.copy(at / THIRTEEN, at / "stages/31.json"), "stray-file"),
        (lambda at: shutil.copy(at / "themes/cloud.json", at / "themes/fog.json"), "unused"),
    ],
)  # fmt: skip
def test_mistakes_in_the_folder(content_copy, damage, code):
    damage(content_copy)
    assert problems(content_copy) == [(code, "")]


def test_the_catalog_names_only_real_puzzles(content_copy, edit):
    clips = json.loads((content_copy / "voice/en/catalog.json").read_bytes())["clips"]
    edit("voice/en/catalog.json", clips=[{**clips[0], "stageIds": [77]}, *clips[1:]])
    assert problems(content_copy) == [("unknown-puzzle", "/clips/0/stageIds")]


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.replace("\n", "\r\n").replace("  ", "\t").encode(),
        PLAIN.replace("[5]", "[5.0]").replace("cloud", "\\u0063loud").encode(),
        json.dumps(json.loads(PLAIN), sort_keys=True).encode(),
    ],
    ids=["bom", "utf-16", "crlf and tabs", "5.0 and escapes", "one sorted line"],
)
def test_a_file_means_the_same_however_an_editor_saves_it(content_copy, tmp_path, saved):
    (content_copy / THIRTEEN).write_text(PLAIN)
    expected = load_content(content_copy).puzzles
    folder = content_copy.rename(tmp_path / "내 콘텐츠")
    (folder / THIRTEEN).write_bytes(saved)
    for litter in ("._13.json", ".DS_Store", "13.json.bak", "13.json~"):
        (folder / "stages/puzzle" / litter).write_bytes(b"\0")
    assert (problems(folder), load_content(folder).puzzles) == ([], expected)


def test_the_text_report_points_at_the_source_even_under_korean(content_copy):
    path = content_copy / THIRTEEN
    path.write_text(PLAIN.replace('"goal": [2, 3]', '"$schema": "구름", "goal": [3, 3]'), "utf-8")
    result = run("validate", content_copy, "--quick")
    assert result.exit_code == 1
    assert result.stdout.splitlines()[:4] == [
        f"{path}:7:28: error[total-mismatch]: the goal has 6 orbs (3 + 3) but the start has 5",
        '  7 |   "$schema": "구름", "goal": [3, 3],',
        "    |                              ^^^^^^",
        "  help: splitting and merging never change the total; [2, 3] would work",
    ]


def test_warnings_fail_only_when_strict(content_copy, edit):
    edit(THIRTEEN, tools=["split"])
    assert run("validate", content_copy, "--quick").exit_code == 0
    assert run("validate", content_copy, "--quick", "--strict").exit_code == 1


def test_an_empty_or_missing_folder_is_not_a_pass(tmp_path):
    assert [run("validate", path).exit_code for path in (tmp_path, tmp_path / "no")] == [1, 1]


def test_solve_prints_the_moves_that_were_played():
    result = run("solve", "puzzle_27", "--content", bundled("content"))
    assert result.stdout.splitlines()[1:] == [
        "  1. split 3 off 9: [3, 6]",
        "  2. split 3 off 6: [3, 3, 3]",
        "solved in 2 moves",
    ]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["solve", "puzle_09"], 'did you mean "puzzle_09"?'),
        (["solve", "31"], "from 1 to 30"),
        (["preview", "--out", "x.png"], "either an ID or --all"),
        (["preview", "9", "--out", "x.jpg"], ".png"),
        (["preview", "9", "--out", "x.png", "--size", "9x9"], "such as 1280x720"),
        (["validate", "--format", "xml"], "xml"),
    ],
)
def test_a_wrong_call_exits_2(arguments, says):
    result = run(*arguments)
    assert (result.exit_code, says in result.stderr) == (2, True)
