"""What the keys do on the field and in the hand. A pad sends the same keys."""

from game.input import battle_cursor
from game.platform.keys import ENTER, Key
from game.rules.battle.grid import Side
from game.scenes.battle.session import BattleSession

CARD_KEYS = tuple(map(Key, "12345"))
DISCARD_KEYS = (Key.DELETE, Key.BACKSPACE)
STEPS = {Key.LEFT: -1, Key.RIGHT: 1}
STEERING_KEYS = (*CARD_KEYS, *DISCARD_KEYS, *STEPS, Key.UP, Key.DOWN, *ENTER)


def steer(session: BattleSession, key: Key) -> None:
    battle_input, hand = session.battle_input, session.battle.piles.hand
    if key in STEPS:
        battle_cursor.step(battle_input, STEPS[key])
    elif key in (Key.UP, Key.DOWN):
        battle_cursor.climb(battle_input, len(session.perk_icons), up=key == Key.UP)
    elif key in ENTER:
        if session.tutorial.lesson and not battle_input.options:
            session.tutorial.dismiss()
        elif (unit := session.inspector.unit) and unit.side is Side.FOE:
            session.inspector.turn_page()
        else:
            session.command(battle_cursor.confirm(battle_input))
    elif key in CARD_KEYS[: len(hand)]:
        session.command(battle_cursor.pick_up(battle_input, hand[CARD_KEYS.index(key)]))
    elif key in DISCARD_KEYS:
        session.mark(battle_input.pointed.card if battle_input.card is None else battle_input.card)
