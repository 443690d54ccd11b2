import pickle
from collections import Counter
from dataclasses import replace

import pytest

from game.content.expedition.sections import section_file_of
from game.rules.battle.chance import Chance
from game.rules.expedition.events import Touched
from game.rules.expedition.layouts import laid_out
from game.rules.expedition.road import cleared, set_out
from game.rules.expedition.run.fingerprint import fingerprint_of
from game.rules.expedition.run.roster import MORE_THAN_ALL_STAGES
from game.rules.expedition.stage import Mover, SpotKind
from tests.game.rules.expedition.small_stages import (
    RIGHT,
    file_of,
    hold,
    letter_at,
    section_document,
    until,
)

OPENING = "..*...\n.@..F.\n######"
FORKED = ".MM--........\nS..C..e..$..G\n#############"
FURTHER = ("@...\n####", FORKED, "..F.\n####", "....B\n#####")


@pytest.fixture(scope="module")
def stage():
    return file_of(OPENING, FURTHER).stage


def test_a_layout_is_the_stage_that_one_file_with_those_sections_gives(stage):
    assert (stage.layout, stage.section_counts) == ((0, 0, 0), (2, 3, 2))
    other = stage.laid_out((0, 1, 1))
    drawn = file_of(OPENING, build_up=FORKED, boss_room=FURTHER[3], gates=[{"numbers": [2, 3]}])
    for name in ("terrain", "start", "spots", "movers", "door"):
        assert getattr(other, name) == getattr(drawn.stage, name)
    assert other.movers == (Mover(7, 2, 2, across=2),)
    assert [section.id for section in other.sections] == ["sketch.opening", "s1", "s3"]


def test_any_layout_leads_to_any_other(stage):
    far = pickle.loads(pickle.dumps(stage.laid_out((1, 2, 1))))
    assert far.laid_out((0, 0, 0)) == stage
    assert len({far.laid_out(layout) for layout in stage.layouts}) == 12
    with pytest.raises(ValueError, match="no layout"):
        stage.laid_out((0, -1, 0))


def test_the_fingerprint_sees_sections_that_are_not_laid_out(content, stage):
    other = file_of(OPENING, (*FURTHER[:3], "...B.\n#####")).stage
    rules = content.expedition.rules
    assert fingerprint_of(rules, [stage]) != fingerprint_of(rules, [other])


def test_the_picks_are_even_and_independent(stage):
    stages, seen = (stage, replace(stage, number=2)), Counter()
    for seed in range(2400):
        first, second = laid_out(stages, seed)
        first_roll = Chance.seeded(seed * MORE_THAN_ALL_STAGES + 1).below(2)
        seen[first.layout, second.layout[0], first_roll] += 1
    assert len(seen) == 48 and min(seen.values()) > 25 and max(seen.values()) < 80
    assert laid_out(stages[1:], 7) == laid_out(stages, 7)[1:]


def test_a_stop_clears_its_fork_and_a_signpost_is_never_touched(stage):
    stage = stage.laid_out((1, 1, 0))
    (signpost,) = stage.spots_of(SpotKind.SIGNPOST)
    fire, elite, peddler = stage.stops_of(signpost)
    assert (signpost.fork, elite.fork, elite.dodgeable) == (None, signpost.index, True)
    road, touched = until(set_out(stage), RIGHT, Touched)
    assert touched.spot == fire
    road = cleared(road, fire)
    assert road.cleared == {fire.index, elite.index, peddler.index}
    assert (road.runner.x, road.safe) == (fire.column + 0.5, fire.cell)
    _, events = hold(road, RIGHT, 100)
    assert {each.spot.kind for each in events if isinstance(each, Touched)} == {SpotKind.GATE}


@pytest.mark.parametrize(
    ("drawn", "keys", "code", "letter"),
    [
        ("....\n####", {"kind": "opening"}, "no-start", '"'),
        (".@..\n####", {"kind": "buildUp"}, "misplaced-start", "@"),
        ("...G\n####", {"gates": []}, "gate-mismatch", "G"),
        (".G..\n####", {}, "no-ground", "G"),
        ("." * 20 + "B\n" + "#" * 21, {}, "out-of-range", '"'),
    ],
)
def test_a_mistake_in_a_section_file_is_one_error_at_its_letter(drawn, keys, code, letter):
    document = section_document("extra", drawn, **keys)
    assert section_file_of(document) is None
    (error,) = document.report.errors
    assert (error.code, letter_at(error)) == (code, letter)
