from unittest.mock import Mock

from game.content.pictures import Picture
from game.render.flat.canvas import Point
from game.widgets.buttons import Button, ButtonAnimator, Label
from game.widgets.layout import Rect
from game.widgets.panels import TextStyle
from game.widgets.tooltip import SMALL_TOOLTIP, draw_tooltip

RECT, STYLE = Rect(Point(100, 100), 80, 80), TextStyle(20)


def test_only_a_rectangular_button_is_pressed_in_its_corners():
    corner = Point(138, 138)
    assert not Button("a", RECT, print).covers(corner)
    assert Button("a", RECT, print, round=False).covers(corner)


def test_a_button_draws_its_labels_where_it_stands_and_over_every_picture():
    labels = (Label("over", STYLE, (5, -7)), Label("under", STYLE, behind=True))
    buttons = [
        Button("a", RECT, print, Picture.YES, labels=labels),
        Button("b", RECT.moved(40), print, Picture.NO),
    ]
    ButtonAnimator().draw(canvas := Mock(), buttons, focus=None)
    assert [call.args[:2] for call in canvas.method_calls] == [
        ("under", (100, 100)),
        (Picture.YES, (100, 100)),
        (Picture.NO, (140, 100)),
        ("over", (105, 93)),
    ]


def test_a_tooltip_at_the_edge_moves_onto_the_screen():
    canvas = Mock(width=960, height=720)
    draw_tooltip(canvas, Point(955, 715), SMALL_TOOLTIP, "Stun", "Its counter stands still.")
    at, (width, height), _ = canvas.rounded_rect.call_args.args
    assert at.x + width / 2 <= 960
    assert at.y + height / 2 <= 720
