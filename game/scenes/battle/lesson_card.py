"""A lesson on screen: its words, and an arrow at what they are about."""

import math

from game.content.pictures import Picture
from game.render.battle import nameplate, timeline
from game.render.battle.hourglass import medallion
from game.render.battle.night import DEEP
from game.render.easing import swell
from game.render.flat.canvas import Point
from game.rules.battle.grid import Side
from game.rules.battle.unit import Unit
from game.scenes.battle.hand import HandView
from game.scenes.battle.lessons import Lesson, LessonSubject
from game.scenes.battle.session import BattleSession
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect

WIDEST, HEIGHT, OVER_FORECAST = 700, 56, 12
ROOM_FOR_CORNER_BUTTONS = 170
FROM_ABOVE, FROM_LEFT, FROM_BELOW, FROM_RIGHT = 0, 90, 180, 270
ARROW, ARROW_AWAY, ARROW_SWING = 60, 36, 10


def covers_forecast(lesson: Lesson) -> bool:
    return lesson.subject is not LessonSubject.FORECAST


def lesson_button(ui: Ui, session: BattleSession, lesson: Lesson) -> Button:
    at = _panel(ui, session, lesson).point(Anchor.RIGHT).moved(-44)
    return Button("understood", Rect.square(at, 66), session.tutorial.dismiss, Picture.YES)


def draw_lesson(
    ui: Ui, session: BattleSession, hand: HandView, lesson: Lesson, seconds: float
) -> None:
    canvas, panel = ui.canvas, _panel(ui, session, lesson)
    canvas.panel(panel.centre, panel.size, radius=28)
    canvas.picture(Picture.LEARN, panel.point(Anchor.LEFT).moved(44), 60)
    box = panel.inset(88, 5)
    corner = box.point(Anchor.TOP_LEFT)
    canvas.paragraph([ui.words(lesson.word)], corner, 22, DEEP, box.size, centred=True)
    target, turn = _subject_at(ui, session, hand, lesson.subject)
    middle = _back_from(target, turn, ARROW_AWAY + ARROW_SWING * swell(seconds, 0.9))
    canvas.picture(Picture.MARK_HINT, middle, ARROW, turn=turn)


def _back_from(target: Point, turn: int, distance: float) -> Point:
    angle = math.radians(turn)
    return target.moved(-distance * math.sin(angle), distance * math.cos(angle))


def _way_to_plate(ui: Ui, session: BattleSession, unit: Unit) -> tuple[Point, int]:
    """From the middle of the field or its edge, unless a neighbour's nameplate is there."""
    battle, field = session.battle, session.field_view.field
    place = field.place_of(unit)
    intent = place.plate.moved(up=nameplate.INTENT_UP * place.zoom)
    ways = [(intent.point(Anchor.RIGHT), FROM_RIGHT), (intent.point(Anchor.LEFT), FROM_LEFT)]
    others = [field.place_of(each).plate for each in battle.side(unit.side) if each is not unit]
    for way in ways if unit.side is Side.FOE else reversed(ways):
        middle = _back_from(*way, ARROW_AWAY)
        is_covering = any(it.inset(-ARROW / 2, -ARROW / 4).contains(middle) for it in others)
        if not is_covering and ui.screen.inset(ARROW / 2, 0).contains(middle):
            return way
    return place.plate.centre.moved(up=nameplate.BAR_UP * place.zoom), FROM_BELOW


def _subject_at(
    ui: Ui, session: BattleSession, hand: HandView, subject: LessonSubject
) -> tuple[Point, int]:
    """Where the arrow points, and the side that it comes from."""
    canvas, battle, field = ui.canvas, session.battle, session.field_view.field
    units = sorted(
        battle.foes if subject is LessonSubject.FOE else battle.allies,
        key=lambda unit: (unit.held, unit.counter),
    )
    cards = [card for card in battle.piles.hand if card in session.playable]
    if subject in (LessonSubject.FOE, LessonSubject.ALLY) and units:
        return _way_to_plate(ui, session, units[0])
    if subject is LessonSubject.CARD and cards:
        return hand.home_of(cards[0]).moved(up=90), FROM_ABOVE
    asks = subject is LessonSubject.QUESTION
    warded = [foe for foe in battle.foes if (foe.question if asks else foe.ward)]
    if subject in (LessonSubject.WARD, LessonSubject.QUESTION) and warded:
        place = field.place_of(warded[0])
        if place.has_plate_beside:
            return place.ward.point(Anchor.LEFT), FROM_LEFT
        return place.ward.point(Anchor.BOTTOM), FROM_BELOW
    if subject is LessonSubject.MAGNET and hand.magnet:
        return hand.magnet.point(Anchor.TOP), FROM_ABOVE
    if subject is LessonSubject.GRAVEYARD:
        return hand.graveyard.moved(up=30), FROM_ABOVE
    if subject is LessonSubject.SPLIT:
        return hand.graveyard.moved(up=126), FROM_ABOVE
    if subject is LessonSubject.START:
        return field.start_button.moved(up=50), FROM_ABOVE
    if subject is LessonSubject.HOURGLASS:
        return medallion(canvas)[0].moved(84), FROM_RIGHT
    return Point(canvas.width / 2, canvas.height - timeline.BELOW_TOP - 16), FROM_BELOW


def _panel(ui: Ui, session: BattleSession, lesson: Lesson) -> Rect:
    """Clear of the units, of their nameplates, and of whatever it points at.

    It lies over the hourglass's foot if it is about the forecast, or if nameplates at the very top
    of the field push it up.
    """
    canvas = ui.canvas
    if covers_forecast(lesson):
        hourglass, size = medallion(canvas)
        sides = session.field_view.field.sides.values()
        plates = [it.plate.point(Anchor.TOP).y for side in sides for it in side.units.values()]
        bottom = max([hourglass.y - size / 2 - HEIGHT, *plates])
    else:
        bottom = canvas.height - timeline.BELOW_TOP + timeline.PORTRAIT / 2 + OVER_FORECAST
    middle = Point(canvas.width / 2, bottom + HEIGHT / 2)
    return Rect(middle, min(WIDEST, canvas.width - 2 * ROOM_FOR_CORNER_BUTTONS), HEIGHT)
