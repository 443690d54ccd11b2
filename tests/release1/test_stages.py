"""The five stages that release 1 shipped still load, and the same keys move the party the same way.

Never edit stages.zip or the digests, which were recorded before the road had mechanisms.
"""

import hashlib
import json
import zipfile
from pathlib import Path

import pytest

from game.content.diagnostics import Report
from game.content.expedition.stages import stage_file_of
from game.content.reading import read_document
from game.rules.battle.chance import Chance
from game.rules.expedition.events import Touched
from game.rules.expedition.road import cleared, set_out, step
from game.rules.expedition.runner import Keys, Runner

DIGESTS = {
    "01.json": "6a659e939f62759e",
    "02.json": "021af243715e9bd1",
    "03.json": "8e9f32a532310f19",
    "04.json": "27c435c0f6d52d1c",
    "05.json": "6c1f059d7bee5b72",
}


def digest_of(stage):
    """Of seeded keys, pressed from the highest ground of every fourth column."""
    digest, chance = hashlib.sha256(), Chance.seeded(1)
    for column in range(0, stage.terrain.width, 4):
        rows = [row for row in range(stage.terrain.height) if stage.terrain.is_safe(column, row)]
        road = set_out(stage)._replace(
            runner=Runner(column + 0.5, max(rows, default=stage.terrain.height)),
            cleared=frozenset(gate.index for gate in stage.gates if gate.column <= column),
            section=stage.section_at(column).index,
        )
        for _ in range(12):
            keys = Keys(*(chance.below(12) < share for share in (3, 8, 6, 2)))
            for _ in range(1 + chance.below(30)):
                road, events = step(road, keys)
                names = [type(event).__name__ for event in events]
                digest.update(json.dumps([*map(float, road.runner[:4]), road.safe, names]).encode())
                for event in events:
                    road = cleared(road, event.spot) if isinstance(event, Touched) else road
    return digest.hexdigest()[:16]


def stage_named(name, folder):
    with zipfile.ZipFile(Path(__file__).with_name("stages.zip")) as stages:
        path = Path(stages.extract(name, folder))
    return stage_file_of(read_document(path, "stage", Report())).stage


@pytest.mark.parametrize("name", DIGESTS)
def test_recorded_keys_give_the_same_trajectory(name, tmp_path):
    assert digest_of(stage_named(name, tmp_path)) == DIGESTS[name]
