"""The order of the puzzles: `chapters.json`, and files that carry a number."""

import json

import pytest

from game.content.diagnostics import Report
from game.content.library import load_content, read_content
from game.rules.magnets.progress import Progress, Standing
from tests.packs import SPLIT, write_pack


@pytest.fixture
def add(content_copy):
    def add(name, **keys):
        data = {"schemaVersion": 1, "id": name, **SPLIT, **keys}
        (content_copy / f"stages/puzzle/{name}.json").write_text(json.dumps(data))

    return add


@pytest.fixture
def relist(content_copy):
    def relist(old, new):
        path = content_copy / "chapters.json"
        path.write_text(path.read_text().replace(old, new, 1))

    return relist


def problems(folder):
    read_content(folder, report := Report())
    return [(found.severity, found.code, found.place.file.name) for found in report.diagnostics]


def outline(content):
    assert [puzzle.number for puzzle in content.puzzles] == [*range(1, len(content.puzzles) + 1)]
    return [(chapter.theme.name, len(chapter.puzzles)) for chapter in content.chapters]


@pytest.mark.parametrize("by_list", [True, False])
def test_a_puzzle_is_inserted_without_touching_another(content_copy, add, relist, by_list):
    if by_list:
        add("pond", theme="cloud")
        relist('"puzzle_07",', '"puzzle_07", "pond",')
    else:
        add("pond", theme="cloud", number=8)
    content = load_content(content_copy)
    assert [each.id for each in content.puzzles[6:9]] == ["puzzle_07", "pond", "puzzle_08"]
    assert outline(content) == [("garden", 11), ("cloud", 10), ("workshop", 10)]
    progress = Progress(frozenset(f"puzzle_{number:02}" for number in range(1, 13)))
    standings = [progress.standing(puzzle, content.puzzles) for puzzle in content.puzzles]
    assert [standings[at] for at in (7, 8, 13)] == [Standing.NEW, Standing.DONE, Standing.NEW]


def test_numbered_puzzles_after_the_list_make_chapters_of_ten(content_copy, add):
    for number in range(31, 43):
        add(f"more_{number}", number=number, theme="cloud" if number > 40 else "garden")
    assert outline(load_content(content_copy))[3:] == [("garden", 10), ("cloud", 2)]


def test_the_list_decides_for_a_file_that_has_a_number_too(content_copy, edit):
    edit("stages/puzzle/13.json", number=2)
    assert load_content(content_copy).puzzles[12].id == "puzzle_13"


def test_each_mistake_in_the_list_is_one_diagnostic(content_copy, add, relist):
    add("pond")
    assert problems(content_copy) == [("error", "unlisted-puzzle", "pond.json")]
    relist('"puzzle_07",', '"puzzle_07", "pnod",')
    assert problems(content_copy) == [("error", "unknown-puzzle", "chapters.json")]
    relist('"pnod"', '"pond", "pond"')
    assert problems(content_copy) == [("error", "duplicate-id", "chapters.json")]
    relist('"pond", "pond"', '"pond"')
    (content_copy / "stages/puzzle/pond.json").write_text("{")
    assert problems(content_copy) == [("error", "syntax", "pond.json")]
    (content_copy / "stages/puzzle/pond.json").unlink()
    assert problems(content_copy) == [("warning", "unknown-puzzle", "chapters.json")]
    assert outline(load_content(content_copy))[0] == ("garden", 10)


def test_too_many_puzzles_are_one_error(tmp_path):
    files = {f"stages/puzzle/{number}.json": b"" for number in range(3000)}
    assert problems(write_pack(tmp_path / "many", files)) == [("error", "too-large", "puzzle")]
