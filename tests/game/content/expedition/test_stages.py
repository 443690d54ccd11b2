import json
import shutil

import pytest

from game.content.diagnostics import Report
from game.content.expedition.stages import read_stages, stage_file_of
from game.content.folders import bundled
from game.content.layers import Layers
from game.content.registry import Registry
from game.rules.expedition.stage import Mover, SpotKind
from game.rules.expedition.terrain import Tile, TileCell
from tests.game.rules.expedition.small_stages import document_of, file_of, letter_at

PLAIN = ".@..\n####"


def test_a_drawing_becomes_tiles_spots_and_movers_in_order_along_the_road():
    file = file_of(
        """
        ..>*>..--MM...
        @._f__.F...G..
        ##############
        """,
        gates=[{"numbers": [1, 2], "spareMoves": 0}],
    )
    stage = file.stage
    dodgeable, coin, guard, gate, boss = stage.spots
    assert [spot.index for spot in stage.spots] == [0, 1, 2, 3, 4]
    assert (dodgeable.dodgeable, dodgeable.patrol, guard.dodgeable) == (True, (1, 2), False)
    assert (gate.numbers, gate.spare_moves) == ((1, 2), 0)
    assert (coin.kind, stage.terrain.at(*coin.cell)) == (SpotKind.COIN, Tile.WIND_RIGHT)
    assert (stage.start, stage.movers) == (TileCell(0, 1), (Mover(9, 2, 2, across=-2),))
    assert [section.columns for section in stage.sections] == [
        range(14),
        range(14, 18),
        range(18, 26),
    ]
    place = file.place_of(boss)
    assert (place.pointer, place.source[place.column - 1]) == ("/terrain/bossRoom/0", "B")


@pytest.mark.parametrize(
    ("drawn", "rest", "code", "letter"),
    [
        ("....\n.@..=\n####", {}, "ragged-row", "="),
        ("....\n.@.\n####", {}, "ragged-row", '"'),
        (".@x.\n####", {}, "unknown-tile", "x"),
        (".@산.\n####", {}, "unknown-tile", "\\"),
        (".@\n##", {}, "out-of-range", '"'),
        (PLAIN, {"boss_room": "....\n####"}, "no-boss", '"'),
        (PLAIN, {"boss_room": "..B..B\n######"}, "extra-boss", "B"),
        (".@B.\n####", {}, "extra-boss", "B"),
        (".@B.\n####", {"boss_room": "....\n####"}, "misplaced-boss", "B"),
        ("....\n####", {}, "no-start", '"'),
        (".@@.\n####", {}, "extra-start", "@"),
        ("####\n#@##\n####", {}, "spawn-in-wall", "@"),
        (".###\n@#F#\n####", {}, "spawn-in-wall", "F"),
        (".@..\n....\n####", {}, "no-ground", "@"),
        ("@f__\n###.", {}, "no-ground", "_"),
        ("@..G\n##.#", {}, "no-ground", "G"),
        (PLAIN, {"boss_room": "...B\n#..#"}, "no-ground", "."),
        ("@.__\n####", {}, "bad-patrol", "_"),
        ("@f_________\n###########", {}, "bad-patrol", "f"),
        ("@.MM\n####", {}, "bad-mover", "M"),
        ("@-M-\n####", {}, "bad-mover", "M"),
        ("@.--\n####", {}, "bad-mover", "-"),
        ("@M" + "-" * 15 + "\n" + "#" * 17, {}, "bad-mover", "M"),
        ("@..G\n####", {"gates": []}, "gate-mismatch", "G"),
        ("@..C\n####", {}, "bad-fork", "C"),
        ("@S.C\n####", {}, "bad-fork", "S"),
        ("@S.C.$\n######", {}, "bad-fork", "$"),
        ("@S.C..!\n######.", {}, "no-ground", "!"),
        ("@S.C..e_\n########", {}, "bad-patrol", "_"),
        ("@.P.\n####", {}, "bad-plate", "P"),
        (PLAIN, {"plates": [{}]}, "bad-plate", "{"),
        ("@.P.\n####", {"plates": [{"orbs": 2}]}, "bad-plate", "{"),
        ("@.P.\n####", {"plates": [{"orbs": 2, "lift": 1}]}, "bad-plate", "1"),
        ("@.L-\n####", {}, "bad-plate", "L"),
        ("@.P.\n##=#", {"plates": [{}]}, "no-ground", "P"),
        ("@P.D\n####", {"plates": [{"orbs": 2, "door": 1}]}, "bad-door", "D"),
        ("..#.\n@PDP\n####", {"plates": [{"orbs": 2, "door": 1}] * 2}, "bad-door", "D"),
        ("@...\n##%#", {"light": 3}, "no-weight", "%"),
        ("@..*\n####", {"onlyFor": [{"columns": [1, 3], "orbs": [3, 4]}]}, "out-of-range", "["),
        (PLAIN, {"gates": [{"numbers": [2]}]}, "gate-mismatch", "{"),
    ],
)
def test_each_mistake_is_one_error_at_its_own_letter(drawn, rest, code, letter):
    document = document_of(drawn, **rest)
    assert stage_file_of(document) is None
    (error,) = document.report.errors
    assert (error.code, letter_at(error)) == (code, letter)


def test_a_letter_is_found_past_escapes():
    document = document_of("@산.x\n####")
    stage_file_of(document)
    assert [letter_at(error) for error in document.report.errors] == ["\\", "x"]


@pytest.fixture
def folder(tmp_path):
    """The shipped stages, with empty files for their pictures."""
    shutil.copytree(bundled("content") / "stages/expedition", tmp_path / "stages/expedition")
    if (bundled("content") / "sections").exists():
        shutil.copytree(bundled("content") / "sections", tmp_path / "sections")
    shutil.copytree(
        bundled("content") / "art/scenery",
        tmp_path / "art/scenery",
        ignore=shutil.ignore_patterns("*.svg"),
    )
    return tmp_path


def errors_in(folder):
    report = Report()
    read_stages(Layers.of(folder), None, Registry("roster", unread=folder / "rosters"), report)
    return report.errors


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"scenery": "palaces"}, "unknown-scenery"),
        ({"id": "market"}, "duplicate-id"),
        ({"sections": ["nowhere"]}, "unknown-section"),
        ({"number": 7}, "number-gap"),
        ({"gates": [{"numbers": [11]}]}, "out-of-range"),
        ({"terrain": ["...."]}, "wrong-type"),
    ],
)
def test_a_stage_is_checked_against_its_schema_and_the_other_stages(folder, changes, code):
    path = folder / "stages/expedition/05.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))
    assert [error.code for error in errors_in(folder)] == [code]


def test_a_picture_in_the_wrong_letter_case_is_missing(folder):
    scenery = folder / "art/scenery/bamboo"
    (scenery / "sky.png").rename(scenery / "Sky.png")
    (error,) = errors_in(folder)
    assert (error.code, error.help) == ("unknown-picture", 'rename "Sky.png", if that is it')


def test_a_folder_with_no_stages_is_an_error(tmp_path):
    assert [error.code for error in errors_in(tmp_path)] == ["no-stages"]


def test_a_stage_full_of_spots_is_refused_once():
    document = document_of("\n".join(["@" * 400] * 59 + ["#" * 400]))
    assert stage_file_of(document) is None
    assert [error.code for error in document.report.errors] == ["too-large"]
