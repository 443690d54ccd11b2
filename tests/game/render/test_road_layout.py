"""Where the signs of the bundled stages stand."""

from game.render.road.layout import MechanismLayout
from game.render.road.weights import SIGN


def test_no_updraft_or_door_lies_over_the_sign_of_an_updraft(content):
    covered = set()
    for stage in (each.laid_out(layout) for each in content.stages for layout in each.layouts):
        layout = MechanismLayout(stage)
        for x, y in (sign.middle for sign in layout.signs if sign.is_for_light):
            for upright in (*layout.updrafts, *stage.plate_doors):
                is_level = upright.rows.start - SIGN[1] / 2 < y < upright.rows.stop + SIGN[1] / 2
                if is_level and abs(upright.column + 0.5 - x) < (SIGN[0] + 1) / 2:
                    covered.add((stage.section_at(upright.column).id, x, y))
    assert not covered
