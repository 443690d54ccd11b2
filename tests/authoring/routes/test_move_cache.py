"""A proof that reuses the moves of earlier ones equals a proof that simulates every move.

The environment variable MUTANTS multiplies how many edits are tried, for a longer hunt.
"""

import os
import random
from copy import deepcopy

import pytest

from authoring.routes import cache, move_cache
from authoring.routes.proofs import prove
from authoring.routes.stage_proofs import SectionTask
from game.content.expedition.sections import section_file_of
from game.platform.desktop.cache_folder import FOLDER_VARIABLE
from tests.game.rules.expedition.small_stages import section_document

FEWEST, MAX_TICKS, EDITS = 10, 6_000, 4
SECTIONS = (
    (
        """
        .....#..............
        .....#.....*U==.....
        .....D......U.......
        ..P..D..R.P.U..F..G.
        #######%%%##########
        #######.*.##########
        #######I.T##########
        ####################
        """,
        {"plates": [{"orbs": 2, "door": 1}, {}]},
    ),
    (
        """
        ..........>*>.......
        ..O.......>>>..._F_.
        ####M--##..1..######
        ####^^^##.....######
        """,
        {},
    ),
    (
        """
        ......|....C...III..
        ......|..====..I.?..
        ......|........I....
        .P.S..L.._f_..e.....
        ####################
        """,
        {"plates": [{"orbs": 3, "lift": 1}]},
    ),
)
BOSS_ROOM = "......\n" + "....B.\n" + "######\n" * 2
TILES = "....###=I%UTR^12<>*"
WELL = "....................\n" * 3 + "##.#################\n" * 2 + "####################"


def map_of(drawn, numbers):
    file = section_file_of(section_document("edited", drawn, **numbers))
    return file and file.map


def edited(drawn, numbers, chance):
    """With a line of one tile drawn, or a letter moved, or a number changed, or a row added."""
    rows, numbers = [list(row) for row in drawn.split()], deepcopy(numbers)
    cells = [(line, at) for line in range(len(rows)) for at in range(1, len(rows[0]) - 1)]
    (line, at), how = chance.choice(cells), chance.random()
    across, down = chance.choice([(1, 0), (-1, 0), (0, 1), (0, -1)])
    if how < 0.5:
        tile = chance.choice(TILES)
        for length in range(chance.randint(1, 3)):
            if (cell := (line + down * length, at + across * length)) in cells:
                rows[cell[0]][cell[1]] = tile
    elif how < 0.85:
        line, at = chance.choice([(n, m) for n, m in cells if rows[n][m] not in ".#"] or cells)
        if (line + down, at + across) in cells:
            row, other = rows[line], rows[line + down]
            row[at], other[at + across] = other[at + across], row[at]
    elif how < 0.97:
        plates = [(plate, "orbs") for plate in numbers.get("plates", ()) if plate]
        holder, name = chance.choice([(numbers, "light"), (numbers, "heavy"), *plates])
        holder[name] = chance.randint(2, 9)
    else:
        rows.insert(0, ["."] * len(rows[0]))
    return "\n".join(map("".join, rows)), numbers


def versions_of(drawn, numbers, chance):
    """The section, and then the same after each of an endless series of edits that load."""
    version = drawn, {"light": 7, "heavy": 9, **numbers}
    yield map_of(*version)
    while True:
        if section := map_of(*(candidate := edited(*version, chance))):
            print(*(version := candidate), sep="\n")
            yield section


def assert_reuse_changes_nothing(maps, records, fewest=FEWEST, max_ticks=MAX_TICKS):
    fresh, ticks = {}, max_ticks // len(maps)
    assert prove(maps, fewest, ticks, records) == prove(maps, fewest, ticks, fresh)
    # A move that differs seldom changes the proof, so each is compared too.
    assert {key: records[key][-1] for key in fresh} == {key: fresh[key][-1] for key in fresh}


@pytest.mark.parametrize("seed", range(3 * int(os.environ.get("MUTANTS", "1"))))
def test_moves_from_before_an_edit_do_not_change_the_proof(seed):
    versions, records = versions_of(*SECTIONS[seed % len(SECTIONS)], random.Random(seed)), {}
    prove([next(versions)], FEWEST, MAX_TICKS, records)
    for edit in range(EDITS):
        neighbours = [map_of(BOSS_ROOM, {})] * (edit % 2)
        assert_reuse_changes_nothing([next(versions), *neighbours], records)


@pytest.fixture
def moves_simulated(monkeypatch, tmp_path):
    """Proves a drawing as a new process would, and counts the moves that it simulates."""
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))
    made, simulation = [], move_cache.MoveSimulation
    monkeypatch.setattr(
        move_cache, "MoveSimulation", lambda *inputs: made.append(0) or simulation(*inputs)
    )

    def count(drawn):
        task = SectionTask((map_of(drawn, {}),), FEWEST, MAX_TICKS)
        expected = prove(*task)
        made.clear()
        assert task.proof() == expected
        return len(made)

    return count


def test_only_the_moves_near_an_edit_are_simulated_again(moves_simulated):
    every = moves_simulated(WELL)
    assert moves_simulated("." * 20 + "\n" + WELL) == 0
    assert 0 < moves_simulated(WELL.replace("..\n##.", ".=\n##.")) < every / 2


def test_damaged_moves_and_those_of_other_rules_are_not_used(
    moves_simulated, monkeypatch, tmp_path
):
    every = moves_simulated(WELL)
    (path,) = (tmp_path / "moves").iterdir()
    path.write_bytes(path.read_bytes().replace(b"false", b"true", 1))
    assert moves_simulated("." * 20 + "\n" + WELL) == every
    monkeypatch.setattr(cache, "_source_digest", lambda: "other rules")
    assert moves_simulated(WELL) == every


def test_the_moves_on_disk_are_bounded(moves_simulated, monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "MOST_MOVES", 5)
    monkeypatch.setattr(cache, "MOST_MOVE_BYTES", 5_000)
    (old := tmp_path / "moves" / "old").parent.mkdir()
    old.write_bytes(b"." * 5_000)
    os.utime(old, (0, 0))
    moves_simulated(WELL)
    assert len(cache.cached_moves("edited")) == 5 and not old.exists()
