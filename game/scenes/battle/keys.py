"""What the keys, and so a pad, do on the field and in the hand."""

from arcade import key

from game.input import battle_cursor
from game.scenes.battle.session import BattleSession
from game.scenes.widgets import ENTER

CARD_KEYS = (key.KEY_1, key.KEY_2, key.KEY_3, key.KEY_4, key.KEY_5)
DISCARD_KEYS = (key.DELETE, key.BACKSPACE)
STEPS = {key.LEFT: -1, key.RIGHT: 1}
STEERING_KEYS = (*CARD_KEYS, *DISCARD_KEYS, *STEPS, key.UP, key.DOWN, *ENTER)


def steer(session: BattleSession, symbol: int) -> None:
    battle_input, hand = session.battle_input, session.battle.piles.hand
    if symbol in STEPS:
        battle_cursor.step(battle_input, STEPS[symbol])
    elif symbol in (key.UP, key.DOWN):
        battle_cursor.climb(battle_input, len(session.perk_icons), up=symbol == key.UP)
    elif symbol in ENTER:
        if session.tutorial.lesson and not battle_input.options:
            session.tutorial.dismiss()
        else:
            session.order(battle_cursor.confirm(battle_input))
    elif symbol in CARD_KEYS[: len(hand)]:
        session.order(battle_cursor.pick_up(battle_input, hand[CARD_KEYS.index(symbol)]))
    elif symbol in DISCARD_KEYS:
        session.mark(battle_input.pointed.card if battle_input.card is None else battle_input.card)
