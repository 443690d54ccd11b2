"""Small stages drawn in text, read by the real loader."""

import json
from dataclasses import replace
from pathlib import Path

from game.content.diagnostics import Report
from game.content.document import Document
from game.content.expedition.sections import section_file_of
from game.content.expedition.stages import stage_file_of
from game.rules.expedition.road import set_out, step
from game.rules.expedition.runner import Keys

STILL = Keys()
LEFT = Keys(left=True)
RIGHT = Keys(right=True)
JUMP = Keys(jump=True)
LEAP = Keys(right=True, jump=True)
DOWN = Keys(down=True)


def document_of(
    drawn, build_up="....\n####", boss_room="......B.\n########", gates=None, **numbers
):
    """The drawing is the opening. A flat build-up and boss room follow it, unless given.

    `numbers` are the opening's plates, light, heavy and onlyFor.
    """
    blocks = {"opening": drawn, "buildUp": build_up, "bossRoom": boss_room}
    data = {
        **dict.fromkeys(("id", "scenery", "roster"), "sketch"),
        "number": 1,
        "name": {},
        "gates": [{"numbers": [2, 3]}] * drawn.count("G") if gates is None else gates,
        "mechanisms": {"opening": numbers},
        "terrain": {key: block.split() for key, block in blocks.items()},
    }
    return Document(Path("sketch.json"), json.dumps(data, indent=2), data, Report())


def section_document(name, drawn, **keys):
    kind = "opening" if "@" in drawn else "bossRoom" if "B" in drawn else "buildUp"
    gates = [{"numbers": [2, 3]}] * drawn.count("G")
    data = {"kind": kind, "gates": gates, "terrain": drawn.split(), **keys}
    return Document(Path(f"{name}.json"), json.dumps(data, indent=2), data, Report())


def file_of(drawn, further=(), **rest):
    """`further` has the drawings of further sections, which are named s0, s1 and so on."""
    document = document_of(drawn, **rest)
    documents = (section_document(f"s{n}", each) for n, each in enumerate(further))
    sections = [section_file_of(replace(each, report=document.report)) for each in documents]
    file = all(sections) and stage_file_of(document, sections)
    assert file, "\n".join(map(str, document.report.errors))
    return file


def road_of(drawn, **runner):
    road = set_out(file_of(drawn).stage)
    return road._replace(runner=road.runner._replace(**runner))


def hold(road, keys, ticks):
    events = []
    for _ in range(ticks):
        road, happened = step(road, keys)
        events += happened
    return road, events


def until(road, keys, kind, most=600):
    """The road on the first tick with an event of this kind, and that event."""
    for _ in range(most):
        road, events = step(road, keys)
        for event in events:
            if isinstance(event, kind):
                return road, event
    raise AssertionError(f"no {kind.__name__} in {most} ticks")


def peak(road, keys, ticks=60):
    heights = []
    for _ in range(ticks):
        road, _ = step(road, keys)
        heights.append(road.runner.y)
    return max(heights)


def letter_at(diagnostic):
    return diagnostic.place.source[diagnostic.place.column - 1]
