"""The buttons that stay round a battle while it is played."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial

from game.content.pictures import Picture
from game.platform.keys import Key
from game.render.battle import inspector
from game.render.battle.hourglass import medallion
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.battle import BattlePhase
from game.rules.battle.commands import Switch
from game.rules.battle.grid import Side
from game.scenes.battle.hand import HandView
from game.scenes.battle.session import BattleSession
from game.scenes.buttons import Button

SIZE, CORNER = 76, 46
SPEED_KEYS = (Key.TAB, Key.PAGEUP, Key.PAGEDOWN)


class Menu(Enum):
    PAUSE = auto()
    SPEEDS = auto()


def top_buttons(
    canvas: Canvas, session: BattleSession, toggle: Callable[[Menu], None]
) -> Iterator[Button]:
    left = Point(CORNER, canvas.height - CORNER)
    right = left._replace(x=canvas.width - CORNER)
    pause = partial(toggle, Menu.PAUSE)
    yield Button("pause", Picture.PAUSE, left, pause, SIZE, keys=(Key.P, Key.PAUSE))
    glass, size = medallion(canvas)
    yield Button("hourglass", None, glass, partial(toggle, Menu.SPEEDS), size)
    yield Button(
        "speed", Picture.SPEED, right.moved(-SIZE - 2), session.speed_up, SIZE, keys=SPEED_KEYS
    )
    yield Button("flip", Picture.FLIP, right, session.flip_now, SIZE, keys=(Key.SPACE,))


def low_buttons(canvas: Canvas, session: BattleSession, hand: HandView) -> Iterator[Button]:
    battle, battle_input, beside_hand = (
        session.battle,
        session.battle_input,
        hand.graveyard.moved(up=86),
    )
    preparing = battle.stage is BattlePhase.PREPARING
    # Advice and refusals are written where the start button stands, so it makes way for them.
    if preparing and not (battle_input.half_done or session.effects.banner):
        at = session.field_view.field.start_button
        yield Button("start", Picture.FIGHT, at, session.flip_now, 104, beckons=True)
    if unit := battle.standing(battle_input.inspected):
        boxes = inspector.intent_boxes(inspector.middle_of(canvas), unit)
        for intent, at, width in boxes if unit.side is Side.ALLY else ():
            switch = partial(session.order, Switch(unit.id, intent.id))
            yield Button(f"intent_{intent.id}", None, at, switch, inspector.INTENT_HEIGHT, width)
    elif battle_input.card is not None:
        yield Button(
            "discard", Picture.DISCARD, beside_hand, partial(session.mark, battle_input.card), 88
        )
    elif preparing:
        splitting = battle_input.selection.splitting
        picture = Picture.SPLIT_OFF if splitting else Picture.SPLIT
        toggle = partial(battle_input.selection.set_splitting, not splitting)
        yield Button("split", picture, beside_hand, toggle, 92, toggles=True)
