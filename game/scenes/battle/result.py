"""The panel that shows a battle's result, and its buttons."""

from collections.abc import Iterator

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import ENTER, Key
from game.render.battle.night import LANTERN, MIST, draw_night_panel
from game.render.easing import overshoot
from game.rules.battle.battle import Battle, BattlePhase
from game.scenes.battle.setup import BattleSetup
from game.scenes.ui import Ui
from game.widgets.buttons import SMALL, Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle

PANEL = (400, 350)
BUTTON_NAME = TextStyle(21, WHITE, 130)


def result_buttons(ui: Ui, setup: BattleSetup) -> Iterator[Button]:
    def named(word: Word) -> tuple[Label]:
        return (Label(ui.words(word), BUTTON_NAME, (0, -64), behind=True),)

    count = 2 if setup.again else 1
    cells = _panel(ui, setup.battle).moved(up=-80).row(count, (SMALL, SMALL), 44)
    if setup.again:
        labels, keys = named(Word.AGAIN), (Key.R, Key.PAGEDOWN)
        yield Button("again", cells[0], setup.again, Picture.AGAIN, labels=labels, keys=keys)
    yield Button(
        "onward",
        cells[-1],
        setup.onward,
        Picture.NEXT,
        labels=named(Word.LEAVE if setup.again else Word.RESUME),
        keys=(*ENTER, Key.ESCAPE),
        beckons=True,
    )


def draw_result(ui: Ui, battle: Battle, age: float) -> None:
    canvas, words, panel = ui.canvas, ui.words, _panel(ui, battle)
    won, grown = battle.stage is BattlePhase.WON, 1.0 if ui.reduced_motion else overshoot(age / 0.4)
    draw_night_panel(canvas, panel.centre, panel.size, radius=30, rim=LANTERN if won else MIST)
    emblem = Picture.BATTLE_VICTORY if won else Picture.BATTLE_DEFEAT
    canvas.picture(emblem, panel.point(Anchor.TOP, y=-15), 210, grown=grown)
    headline = words(Word.VICTORY if won else Word.DEFEAT)
    canvas.text(headline, panel.centre.moved(up=52), 46, LANTERN if won else WHITE, within=360)
    canvas.text(words(Word.TURNS_TAKEN, count=battle.turn), panel.centre, 23, MIST, within=360)


def _panel(ui: Ui, battle: Battle) -> Rect:
    """Over the side that lost, to leave the winners in view."""
    right = -230 if battle.stage is BattlePhase.WON else 230
    return ui.screen.place(Anchor.CENTRE, PANEL, right, -40)
