"""What comes over a battle and stops its sand: the choice of speeds, and the ending."""

from collections.abc import Callable, Iterator
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import ENTER, Key
from game.render.battle.hourglass import medallion, speed_label
from game.render.battle.night import LANTERN, MIST, draw_night_panel
from game.render.easing import overshoot
from game.render.flat.canvas import Point
from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.hourglass import GAME_SPEEDS
from game.scenes.battle.setup import BattleSetup
from game.scenes.buttons import Button
from game.scenes.kit import Kit


def speed_buttons(kit: Kit, choose: Callable[[float], None]) -> Iterator[Button]:
    at, size = medallion(kit.canvas)
    for place, speed in enumerate(GAME_SPEEDS):
        below = at.moved((place - 1) * 84, -size / 2 - 44)
        yield Button(speed_label(speed), Picture.SPEED, below, partial(choose, speed), 84)


def ending_buttons(kit: Kit, setup: BattleSetup) -> Iterator[Button]:
    at = _ending_at(kit, setup.battle).moved(up=-120)
    if setup.again:
        yield Button("again", Picture.AGAIN, at.moved(-70), setup.again, keys=(Key.R, Key.PAGEDOWN))
    at = at.moved(70 if setup.again else 0)
    yield Button("onward", Picture.NEXT, at, setup.onward, keys=(*ENTER, Key.ESCAPE), beckons=True)


def draw_ending(kit: Kit, setup: BattleSetup, age: float) -> None:
    battle = setup.battle
    canvas, words, middle = kit.canvas, kit.words, _ending_at(kit, battle)
    won, grown = (
        battle.stage is BattlePhase.WON,
        1.0 if kit.reduced_motion else overshoot(age / 0.4),
    )
    draw_night_panel(
        canvas, middle.moved(up=-40), (400, 350), radius=30, rim=LANTERN if won else MIST
    )
    emblem = Picture.BATTLE_VICTORY if won else Picture.BATTLE_DEFEAT
    canvas.picture(emblem, middle.moved(up=150), 210, grown=grown)
    headline = words(Word.VICTORY if won else Word.DEFEAT)
    canvas.text(headline, middle.moved(up=12), 46, LANTERN if won else WHITE, within=360)
    turns = words(Word.TURNS_TAKEN, count=battle.turn)
    canvas.text(turns, middle.moved(up=-40), 23, MIST, within=360)
    labels = {-70: Word.AGAIN, 70: Word.LEAVE} if setup.again else {0: Word.RESUME}
    for right, word in labels.items():
        canvas.text(words(word), middle.moved(right, -184), 21, WHITE, within=130)


def _ending_at(kit: Kit, battle: Battle) -> Point:
    """On the side that has fallen, to leave the winners in view."""
    return _middle(kit).moved(-230 if battle.stage is BattlePhase.WON else 230)


def _middle(kit: Kit) -> Point:
    return Point(kit.canvas.width / 2, kit.canvas.height / 2)
