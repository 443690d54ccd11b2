"""The buttons round a battle while it is played, and the menu of speeds."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.platform.keys import Key
from game.render.battle.field_area import AISLE
from game.render.battle.hourglass import medallion, speed_label
from game.render.battle.night import LANTERN
from game.render.flat.canvas import Canvas
from game.rules.battle.battle import BattlePhase
from game.rules.battle.hourglass import GAME_SPEEDS
from game.scenes.battle.hand import HandView
from game.scenes.battle.session import BattleSession
from game.widgets.buttons import Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle

TOP_BUTTON, MARGIN = (76, 76), 8
SPEED_BUTTON = (84, 84)
SPEED_TEXT, CURRENT_SPEED_TEXT = TextStyle(25, WHITE, 44), TextStyle(25, LANTERN, 44)
SPEED_KEYS = (Key.TAB, Key.PAGEUP, Key.PAGEDOWN, Key.MINUS, Key.EQUAL)


class Menu(Enum):
    PAUSE = auto()
    SPEEDS = auto()


def top_buttons(
    canvas: Canvas, session: BattleSession, toggle: Callable[[Menu], None]
) -> Iterator[Button]:
    area = Rect.of_canvas(canvas).inset(MARGIN, MARGIN)
    pause, left = partial(toggle, Menu.PAUSE), area.place(Anchor.TOP_LEFT, TOP_BUTTON)
    yield Button("pause", left, pause, Picture.PAUSE, keys=(Key.P, Key.PAUSE))
    yield Button("hourglass", Rect.square(*medallion(canvas)), partial(toggle, Menu.SPEEDS))
    flip = area.place(Anchor.TOP_RIGHT, TOP_BUTTON)
    speed = flip.moved(-flip.width - 2)
    labels = (Label(speed_label(session.hourglass.speed), SPEED_TEXT, animated=True),)
    yield Button("speed", speed, session.speed_up, Picture.SPEED, labels=labels, keys=SPEED_KEYS)
    yield Button("flip", flip, session.flip_now, Picture.FLIP, keys=(Key.SPACE,))


def low_buttons(canvas: Canvas, session: BattleSession, hand: HandView) -> Iterator[Button]:
    battle, battle_input = session.battle, session.battle_input
    preparing, beside_hand = battle.stage is BattlePhase.PREPARING, hand.graveyard.moved(up=86)
    # Advice and refusals are written where the start button stands, so it hides for them.
    if preparing and not (battle_input.half_done or session.effects.banner):
        rect = Rect.square(session.field_view.field.start_button, 2 * AISLE + 4)
        yield Button("start", rect, session.flip_now, Picture.FIGHT, beckons=True)
    yield from session.inspector.buttons(session.command)
    if battle_input.card is not None:
        mark = partial(session.mark, battle_input.card)
        yield Button("discard", Rect.square(beside_hand, 88), mark, Picture.DISCARD)
    elif preparing or battle.settings.regroup_turns is not None:
        splitting = battle_input.selection.splitting
        picture = Picture.SPLIT_OFF if splitting else Picture.SPLIT
        rect = Rect.square(beside_hand, 92)
        yield Button("split", rect, session.toggle_splitting, picture, toggles=True)


def put_down_button(session: BattleSession, hand: HandView) -> Iterator[Button]:
    """Over the deck while a card is held, for a player with no right button or Esc."""

    def put_down() -> None:
        session.battle_input.put_down()

    if session.battle_input.card is not None:
        yield Button("put_down", Rect.square(hand.deck, 84), put_down, Picture.NO)


def speed_buttons(
    canvas: Canvas, current: float, choose: Callable[[float], None]
) -> Iterator[Button]:
    hourglass = Rect.square(*medallion(canvas))
    below = hourglass.place(Anchor.BOTTOM, SPEED_BUTTON, y=-SPEED_BUTTON[1] - 2)
    for speed, cell in zip(GAME_SPEEDS, below.row(len(GAME_SPEEDS), SPEED_BUTTON), strict=True):
        style = CURRENT_SPEED_TEXT if speed == current else SPEED_TEXT
        label = Label(speed_label(speed), style, animated=True)
        yield Button(label.text, cell, partial(choose, speed), Picture.SPEED, labels=(label,))
