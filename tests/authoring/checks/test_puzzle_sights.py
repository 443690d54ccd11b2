"""Each friend can be seen as drawn and stands on something, and the intro fits the puzzle."""

import json
from dataclasses import replace

import pytest

from authoring.checks import findability
from authoring.checks.findability import check_findable
from authoring.checks.intros import INTRO_WORDS, check_intro, fault_of
from authoring.checks.standing import check_standing
from game.content.diagnostics import Report
from game.content.library import read_content
from game.rules.magnets.board import Goal
from game.rules.magnets.puzzle import Kind, Puzzle

PUZZLE = {"schemaVersion": 1, "id": "new", "number": 31, "kind": "merge", "theme": "garden"}


def box(size, at):
    return {"form": "box", "colours": "#e8c98a", "size": size, "at": at}


def solid(size, at):
    return {"shape": "box", "size": size, "at": at}


def found_with(scratch, spot, parts=(), solids=(), placed=None, **puzzle):
    """For a One on the spot, beside a prop in the middle of the ground."""
    props = [{"prop": "thing", "at": [0, 0, 0], **(placed or {})}] if parts else []
    if parts:
        prop = {"schemaVersion": 1, "parts": list(parts), "solids": list(solids)}
        scratch.write("props/thing.json", json.dumps(prop))
    layout = {"spots": [spot, [3.5, 0, 2]], "props": props}
    data = {**PUZZLE, "start": [1, 2], "goal": [3], "layout": layout, **puzzle}
    scratch.write("stages/puzzle/31.json", json.dumps(data))
    content = read_content(scratch.folder, report := Report())
    file = content.puzzle_files[-1]
    check_standing(file)
    check_findable(file, content.tuning.camera)
    check_intro(file, content.catalogs)
    return [(found.code, found.place.pointer) for found in report.diagnostics]


PILLAR = ([1.5, 5, 1.5], [0, 2.5, 0])
STEP = ([2, 1, 2], [0, 0.5, 0])
WALLS = [box([0.2, 9, 2], [x, 4.5, 0]) for x in (-1, 1)] + [
    box([2, 9, 0.2], [0, 4.5, z]) for z in (-1, 1)
]
LAYOUTS = {
    "inside a prop with no solids": (
        [0, 0, 0],
        [box([4, 3, 4], [0, 1.5, 0])],
        [],
        None,
        ["unfindable"],
    ),
    "inside a prop larger than its solids": (
        [0, 0, 0],
        [box([4, 3, 4], [0, 1.5, 0])],
        [solid([0.4] * 3, [1.5, 0.2, 1.5])],
        None,
        ["unfindable"],
    ),
    "inside a turned and scaled prop": (
        [0, 0, -2],
        [box([1, 1.5, 1], [1, 0.75, 0])],
        [],
        {"turn": 90, "scale": 2},
        ["unfindable"],
    ),
    "within walls with no solids": ([0, 0, 0], WALLS, [], None, ["unfindable"]),
    "behind a prop with no solids": ([0, 0, -3], [box([3, 3, 1], [0, 1.5, 0])], [], None, []),
    "in the air": ([-2, 1, 0], [], [], None, ["floating-friend"]),
    "in the air behind the goal": ([-2, 5, 0], [], [], None, ["floating-friend", "covered-friend"]),
    "on a solid that is not drawn": (
        [0, 1, 0],
        [box([0.2] * 3, [-3, 0.1, 0])],
        [solid(*STEP)],
        None,
        ["floating-friend"],
    ),
    "on a step": ([0, 1, 0], [box(*STEP)], [solid(*STEP)], None, []),
    "on a pillar behind the goal": (
        [0, 5, 0],
        [box(*PILLAR)],
        [solid(*PILLAR)],
        None,
        ["covered-friend"],
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", LAYOUTS)
def test_a_friend_is_judged_by_what_is_drawn(scratch, name):
    *layout, codes = LAYOUTS[name]
    assert found_with(scratch, *layout) == [(code, "/layout/spots/0") for code in codes]


def test_another_puzzles_intro_is_warned_of_once(scratch):
    assert found_with(scratch, [-2, 0, 0], intro="intro_08") == [("intro-mismatch", "/intro")]


def fault(language, kind, start, goal, text):
    return fault_of(text, INTRO_WORDS[language], Puzzle("new", 31, Kind(kind), start, Goal(*goal)))


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Split nine into four and five!"),
        ("en", "Split this one in two. One, two, three, go!"),
        ("en", "9 = 4 + 5. Join us, and try it three times!"),
        ("en", "Don't join them: find a four and a five."),
        ("en", "Someone often hides in puzzle 31."),
        ("en", "Take three steps, and help the six friends who wait."),
        ("ko", "아홉을 넷이랑 다섯으로 갈라 보자!"),
        ("ko", "하나씩 세어 보고, 둘로 나눠 봐!"),
        ("ko", "네, 문을 열 수 있어! 열쇠를 찾아 열심히 둘러봐."),
        ("ko", "9를 4와 5로! 세 번, 3번 해 봐."),
    ],
)
def test_an_intro_that_fits_passes(language, text):
    assert fault(language, "split", (9,), (4, 5), text) is None


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [
        ("en", "Join two and two to make four!", "says 2 and 2"),
        ("en", "Split nine into four and four!", "says 4 and 4"),
        ("en", "Split EIGHT!", "says 8"),
        ("en", "Make 3 + 6.", "says 3 and 6"),
        ("en", "Join four and five to make nine!", "says to join"),
        ("en", "Turn four and five into nine!", "wrong way round"),
        ("ko", "둘이랑 둘을 모아서 넷을 만들자!", "says 2 and 2"),
        ("ko", "열을 갈라 보자!", "says 10"),
        ("ko", "9를 3과 6으로 갈라 봐!", "says 3 and 6"),
        ("ko", "구슬 세 개를 찾아봐!", "says 3"),
        ("ko", "넷이랑 다섯을 모아서 아홉을 만들자!", "says to join"),
        ("ko", "넷이랑 다섯을 아홉으로 바꿔 봐!", "wrong way round"),
    ],
)
def test_an_intro_that_does_not_fit_is_told_why(language, text, said):
    assert said in fault(language, "split", (9,), (4, 5), text)


def test_each_shipped_intro_fits_its_own_puzzle_and_no_other(content):
    files = [file for file in content.puzzle_files if file.intro]
    for language, catalog in content.catalogs.items():
        for file in files:
            text = catalog.lines[file.intro].text
            fits = [
                it.intro for it in files if not fault_of(text, INTRO_WORDS[language], it.puzzle)
            ]
            assert fits == [file.intro], text


def test_a_language_with_no_known_number_words_is_not_checked(content):
    file, report = content.puzzle_files[5], Report()
    wrong = replace(file, intro="intro_30", source=replace(file.source, report=report))
    check_intro(wrong, {"es": content.catalogs["en"]})
    assert not report.diagnostics


def test_a_layout_that_passed_is_searched_again_only_if_it_changes(scratch, monkeypatch):
    small, large = [box([1, 1, 1], [0, 0.5, -4])], [box([4, 3, 4], [0, 1.5, 0])]
    assert found_with(scratch, [0, 0, 0], small) == []
    findability._hidden_friends.cache_clear()
    monkeypatch.setattr(findability, "_search_for_hidden_friends", lambda *_: {0: "searched"})
    assert found_with(scratch, [0, 0, 0], small) == []
    assert found_with(scratch, [0, 0, 0], large) == [("unfindable", "/layout/spots/0")]
