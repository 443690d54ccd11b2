"""A redrawn section is diagnosed, or else a party that presses keys at random can always go on.

The environment variable MUTANTS multiplies how many are tried, for a longer hunt.
"""

import os
import random

import pytest

from authoring.routes import route_from
from authoring.routes.links import LinkTable
from authoring.routes.moves import after_touching
from authoring.routes.proofs import prove, stage_of
from game.content.expedition.sections import section_file_of
from game.rules.expedition.events import Touched
from game.rules.expedition.road import put_back, set_out, step
from game.rules.expedition.runner import Keys
from tests.game.rules.expedition.small_stages import section_document

pytestmark = pytest.mark.slow

FEWEST = 8
SECTIONS = (
    (
        """
        .....#..............
        .....#..............
        .....#.....U==......
        .....D.....U........
        ..P..D..P..U....F...
        #######%####..######
        #######.####..######
        #######.......######
        #######.I#####T#####
        ####################
        """,
        {"plates": [{"orbs": 2, "door": 1}, {}], "light": 4, "heavy": 8},
    ),
    (
        """
        ......IIIIIII.......
        ......I.............
        ......I....#...#....
        ......I....#...#..O.
        ...........#.T.#....
        ###..##=############
        ###..##.############
        ###.....############
        ###I################
        ####################
        """,
        {},
    ),
    (
        """
        ........|...........
        ........|..##.......
        ........|..##.......
        ........|..##..R....
        ........|..##.......
        .P.P....LL.##.......
        #############%%%U###
        #############...U###
        #############...U###
        ####################
        """,
        {"plates": [{"orbs": 3, "lift": 1}, {}], "light": 5, "heavy": 7},
    ),
)
LETTERS = "....####=I%UTR^1"


def redrawn(seed):
    """With a few short lines of one letter drawn over it, but not over its ends."""
    chance, (drawn, numbers) = random.Random(seed), SECTIONS[seed % len(SECTIONS)]
    rows = [list(row) for row in drawn.split()]
    for _ in range(chance.randint(1, 4)):
        letter, (across, down) = chance.choice(LETTERS), chance.choice([(1, 0), (0, 1)])
        line, column = chance.randrange(len(rows)), chance.randrange(1, len(rows[0]) - 4)
        for length in range(chance.randint(1, 4)):
            row = rows[min(line + down * length, len(rows) - 1)]
            if row[column + across * length] in LETTERS:
                row[column + across * length] = letter
    numbers = {"light": 4, "heavy": 9, **numbers}
    return section_document("redrawn", "\n".join(map("".join, rows)), **numbers)


def places_walked_to(stage, chance):
    """One road for each tile of firm ground, and each count on the plates, that it stands at."""
    road, places = set_out(stage, orbs=chance.randint(FEWEST, 10)), {}
    for _ in range(150):
        keys = Keys(*(chance.random() < share for share in (0.3, 0.6, 0.5, 0.25)))
        for _ in range(chance.randint(2, 24)):
            road, events = step(road, keys)
            for event in events:
                road = after_touching(road, event.spot) if isinstance(event, Touched) else road
            runner = road.runner
            if runner.on_ground and road.safe == (int(runner.x), runner.y) and not road.dazed:
                places[road.safe, road.left_on] = road
    return list(places.values())


@pytest.mark.parametrize("seed", range(6 * int(os.environ.get("MUTANTS", "1"))))
def test_a_redrawn_section_is_diagnosed_or_has_no_trap(seed):
    document, chance = redrawn(seed), random.Random(seed)
    print("\n".join(document.data["terrain"]))
    file = section_file_of(document)
    if file is None or prove([file.map], FEWEST).faults:
        return
    table = LinkTable(stage := stage_of([file.map]))
    places = places_walked_to(stage, chance)
    lowest = sorted(places, key=lambda road: road.runner.y)[:2]
    for road in (*lowest, *chance.sample(places, min(len(places), 3)), put_back(places[-1])):
        assert route_from(road, table=table), road[1:]


@pytest.mark.parametrize(("drawn", "numbers"), SECTIONS)
def test_the_sections_have_no_fault_as_drawn(drawn, numbers):
    file = section_file_of(section_document("drawn", drawn, **numbers))
    assert prove([file.map], FEWEST).faults == ()
