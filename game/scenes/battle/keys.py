"""What the keys, and so a pad, do on the field and in the hand."""

from arcade import key

from game.input import steering
from game.scenes.battle.bout import Bout
from game.scenes.furniture import ENTER

CARD_KEYS = (key.KEY_1, key.KEY_2, key.KEY_3, key.KEY_4, key.KEY_5)
DISCARD_KEYS = (key.DELETE, key.BACKSPACE)
STEPS = {key.LEFT: -1, key.RIGHT: 1}
STEERING_KEYS = (*CARD_KEYS, *DISCARD_KEYS, *STEPS, key.UP, key.DOWN, *ENTER)


def steer(bout: Bout, symbol: int) -> None:
    orders, hand = bout.orders, bout.battle.piles.hand
    if symbol in STEPS:
        steering.step(orders, STEPS[symbol])
    elif symbol in (key.UP, key.DOWN):
        steering.climb(orders, len(bout.charms), up=symbol == key.UP)
    elif symbol in ENTER:
        if bout.teacher.lesson and not orders.options:
            bout.teacher.wave_on()
        else:
            bout.order(steering.confirm(orders))
    elif symbol in CARD_KEYS[: len(hand)]:
        bout.order(steering.pick_up(orders, hand[CARD_KEYS.index(symbol)]))
    elif symbol in DISCARD_KEYS:
        bout.mark(orders.pointed.card if orders.card is None else orders.card)
