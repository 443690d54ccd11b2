from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.render.flat.canvas import Point
from game.widgets.layout import Anchor, Rect
from game.widgets.scroll_list import ScrollList

AREA = Rect(Point(50, 30), 100, 60)
sides = st.integers(1, 40)


@pytest.mark.parametrize(
    ("anchor", "point", "centre"),
    [
        (Anchor.TOP_LEFT, (3, 55), (13, 50)),
        (Anchor.BOTTOM_RIGHT, (97, 5), (87, 10)),
        (Anchor.TOP, (53, 55), (53, 50)),
        (Anchor.CENTRE, (53, 35), (53, 35)),
    ],
)
def test_margins_go_in_from_an_edge_and_right_or_up_from_a_middle(anchor, point, centre):
    assert AREA.point(anchor, 3, 5) == point
    assert AREA.place(anchor, (20, 10), 3, 5) == Rect(Point(*centre), 20, 10)


def test_rows_and_columns():
    assert [cell.centre for cell in AREA.row(3, (20, 10), 5)] == [(25, 30), (50, 30), (75, 30)]
    column = AREA.column(2, (20, 10), 4, Anchor.TOP_RIGHT)
    assert [cell.centre for cell in column] == [(90, 55), (90, 41)]
    assert AREA.row(0, (20, 10)) == []


@pytest.mark.parametrize(("anchor", "x"), [(Anchor.CENTRE, 50), (Anchor.LEFT, 10)])
def test_a_short_last_row_lies_against_the_anchor(anchor, x):
    assert AREA.grid(3, 2, (20, 10), anchor=anchor)[-1].centre == (x, 25)


@given(st.integers(1, 12), st.integers(1, 5), sides, sides, st.sampled_from(Anchor))
def test_cells_of_a_grid_never_overlap(count, columns, width, height, anchor):
    cells = AREA.grid(count, columns, (width, height), (2, 2), anchor)
    assert len(cells) == count
    for one, other in combinations(cells, 2):
        assert not one.inset(-width / 2, -height / 2).contains(other.centre)


@given(st.integers(-200, 200), st.integers(-200, 200), sides, sides)
def test_a_rectangle_is_kept_inside_and_moved_only_if_it_must_be(x, y, width, height):
    rect = Rect(Point(x, y), width, height)
    centres = AREA.inset(width / 2, height / 2)
    assert centres.contains(rect.kept_inside(AREA).centre)
    assert (rect.kept_inside(AREA) == rect) is centres.contains(rect.centre)


@given(st.integers(1, 30), st.integers(-70, 70))
def test_a_list_always_shows_its_selected_row_and_stays_in_its_area(length, steps):
    rows = ScrollList(range(length), rows_shown=5, row_height=10)
    rows.step(steps)
    shown = dict(rows.rows(AREA))
    assert rows.selected == steps % length
    assert rows.selected in shown
    assert len(shown) == min(length, 5)
    assert all(AREA.inset(0, 5).contains(cell.centre) for cell in shown.values())
