"""The panel that shows a battle's result, its loot and its buttons."""

from collections.abc import Iterator

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import ENTER, Key
from game.render.battle.night import DUSK, LANTERN, MIST, draw_night_panel
from game.render.easing import overshoot
from game.rules.battle.battle import BattlePhase
from game.rules.expedition.run.events import CoinsGained, ExperienceGained, HealthChanged
from game.scenes.battle.setup import BattleSetup
from game.scenes.ui import Ui
from game.widgets.buttons import SMALL, Button, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle

PANEL = (400, 350)
LOOT_WIDTH, LOOT_ROW = 280, 48
BUTTON_NAME = TextStyle(21, WHITE, 130)


def result_buttons(ui: Ui, setup: BattleSetup) -> Iterator[Button]:
    def named(word: Word) -> tuple[Label]:
        return (Label(ui.words(word), BUTTON_NAME, (0, -64), behind=True),)

    count = 2 if setup.again else 1
    cells = _panel(ui, setup).inset(0, 47).row(count, (SMALL, SMALL), 44, Anchor.BOTTOM)
    if setup.again:
        labels, keys = named(Word.AGAIN), (Key.R, Key.MINUS)
        yield Button("again", cells[0], setup.again, Picture.AGAIN, labels=labels, keys=keys)
    yield Button(
        "onward",
        cells[-1],
        setup.onward,
        Picture.NEXT,
        labels=named(_onward_word(setup)),
        keys=(*ENTER, Key.ESCAPE),
        beckons=True,
    )


def draw_result(ui: Ui, setup: BattleSetup, age: float) -> None:
    canvas, words, battle = ui.canvas, ui.words, setup.battle
    panel, won = _panel(ui, setup), battle.stage is BattlePhase.WON
    grown = 1.0 if ui.reduced_motion else overshoot(age / 0.4)
    draw_night_panel(canvas, panel.centre, panel.size, radius=30, rim=LANTERN if won else MIST)
    emblem = Picture.BATTLE_VICTORY if won else Picture.BATTLE_DEFEAT
    canvas.picture(emblem, panel.point(Anchor.TOP, y=-15), 210, grown=grown)
    headline, at = words(Word.VICTORY if won else Word.DEFEAT), panel.point(Anchor.TOP, y=123)
    canvas.text(headline, at, 46, LANTERN if won else WHITE, within=360)
    canvas.text(words(Word.TURNS_TAKEN, count=battle.turn), at.moved(up=-48), 23, MIST, within=360)
    for row, (picture, line) in enumerate(_loot(ui, setup)):
        middle = at.moved(up=-96 - row * LOOT_ROW)
        draw_night_panel(canvas, middle, (LOOT_WIDTH, LOOT_ROW - 10), fill=DUSK)
        canvas.picture(picture, middle.moved(26 - LOOT_WIDTH / 2), LOOT_ROW - 6, grown=grown)
        canvas.text(line, middle.moved(18), 26, WHITE, within=LOOT_WIDTH - 70)


def _loot(ui: Ui, setup: BattleSetup) -> Iterator[tuple[Picture, str]]:
    for event in setup.loot():
        match event:
            case CoinsGained(coins):
                yield Picture.ROAD_COIN, ui.words(Word.REWARD_COINS, count=coins)
            case ExperienceGained(experience):
                yield Picture.ROAD_LEVEL_UP, ui.words(Word.LOOT_EXPERIENCE, count=experience)
            case HealthChanged(change) if change:
                yield Picture.ROAD_HEART, ui.words(Word.HEALTH_CHANGED, count=f"{change:+}")


def _onward_word(setup: BattleSetup) -> Word:
    if setup.again:
        return Word.LEAVE
    return Word.ONWARD if setup.battle.stage is BattlePhase.WON else Word.SEE_SUMMARY


def _panel(ui: Ui, setup: BattleSetup) -> Rect:
    """Over the foes' side, to leave the party in view."""
    height = PANEL[1] + LOOT_ROW * len(list(_loot(ui, setup)))
    return ui.screen.place(Anchor.CENTRE, (PANEL[0], height), -230, -40)
