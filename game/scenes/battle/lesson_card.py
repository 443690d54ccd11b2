"""A lesson on screen: its words, and an arrow at what they are about."""

import math

from game.content.pictures import Picture
from game.render.battle import nameplate, timeline
from game.render.battle.hourglass import medallion
from game.render.battle.night import DEEP
from game.render.easing import swell
from game.render.flat.canvas import Point
from game.scenes.battle.hand import HandView
from game.scenes.battle.lessons import Lesson, LessonSubject
from game.scenes.battle.session import BattleSession
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Anchor, Rect

LESSON = (700, 56)
FROM_ABOVE, FROM_LEFT, FROM_BELOW, FROM_RIGHT = 0, 90, 180, 270


def covers_forecast(lesson: Lesson) -> bool:
    return lesson.subject is not LessonSubject.FORECAST


def lesson_button(ui: Ui, session: BattleSession, lesson: Lesson) -> Button:
    at = _lesson_at(ui, lesson).moved(LESSON[0] / 2 - 44)
    return Button("understood", Rect.square(at, 66), session.tutorial.dismiss, Picture.YES)


def draw_lesson(
    ui: Ui, session: BattleSession, hand: HandView, lesson: Lesson, seconds: float
) -> None:
    canvas, at = ui.canvas, _lesson_at(ui, lesson)
    canvas.panel(at, LESSON, radius=28)
    canvas.picture(Picture.LEARN, at.moved(44 - LESSON[0] / 2), 60)
    box = (LESSON[0] - 176, LESSON[1] - 10)
    canvas.paragraph(
        [ui.words(lesson.word)], at.moved(-box[0] / 2, box[1] / 2), 22, DEEP, box, centred=True
    )
    target, turn = _subject_at(ui, session, hand, lesson.subject)
    away, angle = 36 + 10 * swell(seconds, 0.9), math.radians(turn)
    tail = target.moved(-away * math.sin(angle), away * math.cos(angle))
    canvas.picture(Picture.MARK_HINT, tail, 60, turn=turn)


def _subject_at(
    ui: Ui, session: BattleSession, hand: HandView, subject: LessonSubject
) -> tuple[Point, int]:
    """Where the arrow points, and the side that it comes from."""
    canvas, battle, field = ui.canvas, session.battle, session.field_view.field
    units = sorted(
        battle.foes if subject is LessonSubject.FOE else battle.allies,
        key=lambda u: (u.cell.lane == 0, u.counter),
    )
    cards = [card for card in battle.piles.hand if card in session.playable]
    if subject in (LessonSubject.FOE, LessonSubject.ALLY) and units:
        place = field.place_of(units[0])
        plate = place.plate.moved(up=nameplate.INTENT_UP * place.zoom)
        if subject is LessonSubject.FOE:
            return plate.point(Anchor.RIGHT), FROM_RIGHT
        return plate.point(Anchor.LEFT), FROM_LEFT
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


def _lesson_at(ui: Ui, lesson: Lesson) -> Point:
    """Clear of the nameplates, of a unit's details, and of whatever it points at."""
    if covers_forecast(lesson):
        return Point(ui.canvas.width / 2, ui.canvas.height - timeline.BELOW_TOP + 8)
    return Point(ui.canvas.width / 2, 44)
