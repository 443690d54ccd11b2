"""Scenes that show cards and units for `authoring preview`, drawn as in a battle."""

from collections.abc import Sequence
from dataclasses import replace

from game.content.battle.library import BattleContent
from game.content.pictures import Picture
from game.input.battle_input import BattleInput
from game.render.battle import card_face, inspector
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Point
from game.render.heroes.painter import HeroPainter
from game.rules.battle.arrivals import begin
from game.rules.battle.cards import Card
from game.rules.battle.encounter import Encounter, Spawn
from game.rules.battle.grid import CELLS, Side
from game.rules.battle.hourglass import Hourglass
from game.rules.battle.phases_and_rage import react_to_wounds
from game.rules.battle.sheets import Sheet
from game.scenes.battle.field_view import FieldView
from game.scenes.battle.hand import draw_card
from game.scenes.battle.party_view import VIEW
from game.scenes.battle.preview import CommandPreview
from game.scenes.scene import Scene
from game.scenes.ui import Ui

CARDS_ACROSS, CARDS_DOWN = 4, 2


class CardExhibit(Scene):
    """One card as large as will fit, or a contact sheet of cards."""

    def __init__(self, ui: Ui, background: BackgroundImage, cards: Sequence[Card]) -> None:
        super().__init__(ui)
        self._background, self._cards = background, cards

    def paint(self) -> None:
        canvas = self.ui.canvas
        self._background.draw(Picture.BATTLE_NIGHT)
        middle = Point(canvas.width / 2, canvas.height / 2)
        if len(self._cards) == 1:
            draw_card(canvas, self.ui.wording, self._cards[0], middle, 3.0)
            return
        for place, card in enumerate(self._cards):
            row, column = divmod(place, CARDS_ACROSS)
            right = (column - (CARDS_ACROSS - 1) / 2) * card_face.WIDTH * 1.75
            up = ((CARDS_DOWN - 1) / 2 - row) * card_face.HEIGHT * 1.7
            draw_card(canvas, self.ui.wording, card, middle.moved(right, up), 1.5)


class UnitExhibit(Scene):
    """The unit as it starts a battle or a later phase, inspected, with an opponent for scale."""

    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        heroes: HeroPainter,
        content: BattleContent,
        sheet: Sheet,
        phase: int = 1,
    ) -> None:
        super().__init__(ui)
        self._background = background
        encounter: Encounter = content.lesson
        if sheet.number:
            encounter = replace(encounter, party=(sheet.number,))
        else:
            encounter = replace(encounter, waves=((Spawn(sheet, CELLS[0]),),))
        self._battle = battle = begin(content.rulebook, encounter, seed=0)
        self._unit = (battle.allies if sheet.number else battle.foes)[0]
        if phase > 1:
            self._unit.hp = max(self._unit.max_hp * sheet.phases[phase - 2].below // 100, 1)
            react_to_wounds(battle, self._unit)
        battle_input = BattleInput(battle)
        battle_input.inspected = self._unit.id
        opponents = Side.FOE if sheet.number else Side.ALLY
        self._field_view = FieldView(
            ui, heroes, Hourglass(battle), battle_input, CommandPreview(battle), opponents
        )

    def advance(self, seconds: float) -> None:
        self._field_view.poses.advance(seconds, self._battle)
        self._field_view.party.advance(
            seconds, self._battle, self.ui.canvas.projection(VIEW), None, Point(0, 0)
        )

    def paint(self) -> None:
        ui = self.ui
        self._background.draw(Picture.BATTLE_NIGHT)
        self._field_view.draw(self.ui.canvas.projection(VIEW), 0.0)
        inspector.draw_inspector(ui.canvas, ui.wording, self._unit, inspector.middle_of(ui.canvas))
