"""The friends that a proposed merge, split or pass would make, and the panel that shows them."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.content.battle.rules_text import RulesText
from game.content.colour import WHITE
from game.content.pictures import Picture
from game.render.battle.badges import badge_of, draw_portrait
from game.render.battle.night import DEEP, LANTERN, MIST, draw_night_panel
from game.render.battle.ward import Ward, draw_ward, ward_of
from game.render.flat.canvas import Align, Canvas
from game.render.flat.numbers import Costumes
from game.rules.battle.battle import Battle
from game.rules.battle.events import Event, Hit, PhaseBegan, WardBroken
from game.rules.battle.forecast import Forecast, threat_of
from game.rules.battle.sheets import Intent, Sheet
from game.rules.battle.unit import UnitId
from game.scenes.battle.places import UnitPlace
from game.widgets.layout import Anchor, Rect

WIDTH, LINE, WARD_ROOM = 264, 56, 58


class NewFriend(NamedTuple):
    sheet: Sheet
    intent: Intent
    blow: int
    counter: int
    is_held: bool
    answers: tuple[UnitId, Ward] | None
    """The first foe whose present ward it would answer within the forecast, and that ward."""


def new_friends(battle: Battle, after: Battle, future: Forecast) -> tuple[NewFriend, ...]:
    before, friends = {ally.orbs for ally in battle.allies}, []
    wards = {foe.id: ward for foe in battle.foes if (ward := ward_of(foe))}
    for ally in (ally for ally in after.allies if ally.orbs not in before):
        answered = (foe for foe in _answered_by(ally.id, future.events) if foe in wards)
        answers = next(((foe, wards[foe]) for foe in answered), None)
        blow = max(threat_of(after, ally).damage.values(), default=0)
        friends.append(NewFriend(ally.sheet, ally.intent, blow, ally.counter, ally.held, answers))
    return tuple(friends)


def draw_new_friends(
    canvas: Canvas,
    rules: RulesText,
    costumes: Costumes,
    friends: tuple[NewFriend, ...],
    place: UnitPlace,
) -> None:
    """A line for each: its number, its intent, when it would act, and the ward it would answer."""
    width = WIDTH + WARD_ROOM * any(friend.answers for friend in friends)
    size, is_beside_unit = (width, LINE * len(friends) + 4), place.has_plate_beside
    wanted = place.plate.place(Anchor.RIGHT if is_beside_unit else Anchor.CENTRE, size)
    panel = wanted.kept_inside(Rect.of_canvas(canvas).inset(6, 0))
    canvas.rounded_rect(panel.centre, panel.size, LANTERN, radius=24, alpha=0.7, blur=12)
    draw_night_panel(canvas, panel.centre, panel.size, radius=24, rim=LANTERN)
    for friend, line in zip(friends, panel.column(len(friends), (width, LINE)), strict=True):
        left = line.point(Anchor.LEFT)
        draw_portrait(canvas, costumes, friend.sheet, left.moved(32), 56)
        canvas.picture(badge_of(friend.intent), left.moved(80), 36)
        if friend.blow:
            canvas.text(str(friend.blow), left.moved(116), 24, WHITE, within=36, outline=DEEP)
        is_due = not (friend.counter or friend.is_held)
        colour = LANTERN if is_due else MIST if friend.is_held else WHITE
        when = rules.label("actsNow" if is_due else "actsIn", friend.counter)
        canvas.text(when, left.moved(WIDTH - 12), 26, colour, align=Align.RIGHT, within=112)
        if friend.answers:
            badge = left.moved(WIDTH + WARD_ROOM / 2 - 6)
            draw_ward(canvas, rules, friend.answers[1], badge, 46)
            canvas.picture(Picture.YES, badge.moved(19, -17), 24)


def _answered_by(friend: UnitId, events: Iterable[Event]) -> Iterator[UnitId]:
    """The foes whose wards it breaks, or hits in full. A new phase may bring another ward."""
    changed: set[UnitId] = set()
    for event in events:
        match event:
            case WardBroken(foe, _, by) | Hit(foe, by, warded=0) if foe not in changed:
                if by == friend:
                    yield foe
                elif isinstance(event, WardBroken):
                    changed.add(foe)
            case PhaseBegan(foe):
                changed.add(foe)
