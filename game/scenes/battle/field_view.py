"""Draws the field: its cells, both sides, their outlines and their nameplates."""

import math

from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.content.wording import Wording
from game.content.words import Word
from game.input.battle_input import REGROUPS, BattleInput
from game.render.battle.nameplate import NAME_UP, Nameplate, draw_nameplate
from game.render.battle.night import DEEP, DUSK, ICE, LANTERN, RED, YELLOW, draw_night_panel
from game.render.easing import overshoot, swell
from game.render.flat.canvas import Canvas, Point
from game.render.heroes.figure import Figure
from game.render.heroes.painter import HeroPainter
from game.rules.battle.battle import BattlePhase
from game.rules.battle.cards import Aiming
from game.rules.battle.grid import CELLS, Cell, Row, Side
from game.rules.battle.hourglass import Hourglass
from game.rules.battle.unit import Unit, UnitId
from game.scenes.battle.field import FieldLayout
from game.scenes.battle.party_view import PartyView
from game.scenes.battle.poses import UnitPose, UnitPoses
from game.scenes.battle.preview import CommandPreview
from game.scenes.ui import Ui
from game.space.camera import Projection

ROW_COLOURS = {Row.FRONT: LANTERN, Row.BACK: ICE}
OUTLINE = 5
NO_MOVE = (0.0, 0.0, 0.0)
AURAS = (LANTERN, RED)
"""The glow round a boss in its second phase, and in later ones."""


class FieldView:
    def __init__(
        self,
        ui: Ui,
        heroes: HeroPainter,
        hourglass: Hourglass,
        battle_input: BattleInput,
        preview: CommandPreview,
    ) -> None:
        self.field = FieldLayout(ui.canvas)
        self.poses = UnitPoses(self.field)
        self.party = PartyView(ui, heroes, self.field)
        self._ui, self._hourglass, self._battle_input, self._preview = (
            ui,
            hourglass,
            battle_input,
            preview,
        )
        self._battle = hourglass.battle
        self._winding_up: tuple[Unit, float] | None = None

    def draw(self, projection: Projection, seconds: float) -> None:
        """`seconds` drives the idle animation: pass 0 for none."""
        self._winding_up = self._hourglass.winding_up
        self._draw_cells()
        poses = sorted(self.poses.by_unit.values(), key=lambda pose: -pose.feet.y)
        still = self._ui.reduced_motion
        moves = {pose.unit.id: NO_MOVE if still else self._move_of(pose) for pose in poses}
        shadows = [(pose.feet, self.field.height_of(pose.unit), pose.presence) for pose in poses]
        self._ui.canvas.cached(None, _draw_shadows, shadows, self.field.step)
        for pose in poses:
            if not pose.unit.orbs:
                self._draw_foe(pose, moves[pose.unit.id], seconds)
        figures = list(self.party.posed(self._battle, projection, moves))
        for unit, figure in figures:
            if outline := self._outline_of(self._battle.units[unit]):
                self._draw_outline(figure, outline, projection)
        chosen = () if self._battle_input.carried else self._battle_input.selection.orbs
        self.party.draw([figure for _, figure in figures], chosen, projection)
        wording, room = self._ui.wording, self.field.plate_room
        for pose in () if self._battle.over else poses:
            if pose.unit.standing:
                self._draw_plate(pose, wording, room, seconds)

    def _winding(self, unit: UnitId) -> float:
        winding = self._winding_up
        return max(winding[1], 0.01) if winding and winding[0].id == unit else 0.0

    def _move_of(self, pose: UnitPose) -> tuple[float, float, float]:
        return *pose.offset(self._winding(pose.unit.id)), pose.flash

    def _outline_of(self, unit: Unit) -> Colour | None:
        battle_input = self._battle_input
        if self._winding(unit.id):
            return LANTERN
        if (
            unit.id in (battle_input.inspected, battle_input.mover)
            or unit.id in self._preview.reached
        ):
            return WHITE
        if self._preview.is_imminent(unit):
            return RED if self._preview.is_alarming(unit) else YELLOW
        return None

    def _draw_cells(self) -> None:
        """The party's cells while it is being arranged; both sides' while a move card is aimed."""
        aiming = self._battle_input.aiming
        if aiming in REGROUPS or self._battle.stage is BattlePhase.PREPARING:
            for side in Side if aiming is Aiming.UNIT_AND_CELL else (Side.ALLY,):
                for cell in CELLS:
                    self._draw_cell(side, cell)

    def _draw_cell(self, side: Side, cell: Cell) -> None:
        canvas, battle_input, colour = self._ui.canvas, self._battle_input, ROW_COLOURS[cell.row]
        at, width = self.field.feet(side, cell), self.field.step - 16
        wanted = self._preview.landing == (side, cell)
        in_hand = (
            battle_input.carried is not None
            or battle_input.mover is not None
            or bool(battle_input.options)
        )
        rim = WHITE if wanted else colour if in_hand else DUSK.towards(colour, 0.6)
        draw_night_panel(canvas, at, (width - 4, 30), rim=rim, fill=DUSK.towards(rim, 0.6 * wanted))
        if not self._battle.unit_at(side, cell):
            row = self._ui.words(Word.FRONT_ROW if cell.row is Row.FRONT else Word.BACK_ROW)
            canvas.text(row, at, 19, colour, within=width - 16, outline=DEEP)

    def _draw_foe(self, pose: UnitPose, move: tuple[float, float, float], seconds: float) -> None:
        canvas, unit = self._ui.canvas, pose.unit
        art, size = unit.sheet.art or Picture.BATTLE_PUFF, self.field.height_of(unit)
        breath = 0.0 if unit.held else 0.03 * swell(seconds + unit.id * 0.7 * bool(seconds), 2.1)
        grown = (overshoot(pose.presence) if unit.standing else 1.3 - 0.3 * pose.presence) + breath
        at = pose.feet.moved(move[0], move[1] + size * grown * 0.457)
        if unit.phase > 1 and unit.standing:
            aura, glow = AURAS[min(unit.phase - 2, 1)], size * (1.75 + 6 * breath) / 128
            canvas.picture(Picture.MARK_GLOW, at, 128, grown=glow, tint=aura)
        if unit.standing and (outline := self._outline_of(unit)):
            canvas.silhouette(art, at, size, outline, spread=OUTLINE, grown=grown)
        canvas.picture(art, at, size, grown=grown, alpha=pose.presence, grey=unit.held)
        if move[2]:
            canvas.silhouette(art, at, size, WHITE, grown=grown, alpha=move[2] * pose.presence)

    def _draw_outline(self, figure: Figure, colour: Colour, projection: Projection) -> None:
        canvas = self._ui.canvas
        for centre in figure.centres.values():
            pixel, scale = projection.pixel_and_scale(centre)
            size = scale / canvas.scale * 1.06 + 2 * OUTLINE
            canvas.rounded_rect(canvas.point_of(pixel), (size, size), colour)

    def _draw_plate(self, pose: UnitPose, wording: Wording, room: float, seconds: float) -> None:
        ui, unit, preview = self._ui, pose.unit, self._preview
        foot: Point = pose.feet.moved(up=self.field.height_of(unit) + 4)
        winding = self._winding(unit.id)
        plate = Nameplate(
            unit,
            wording.name(unit.sheet.name, unit.sheet.id),
            pose.lagging_hp,
            preview.foreseen(unit),
            max(preview.threats[unit.id].damage.values(), default=0),
            winding,
            preview.is_imminent(unit) and preview.is_alarming(unit),
            room,
        )
        draw_nameplate(ui.canvas, plate, foot, seconds)
        if winding:
            grown = 1.0 if ui.reduced_motion else overshoot(math.sqrt(winding))
            at = foot.moved(up=NAME_UP)
            ui.canvas.text(ui.words(Word.ACTS), at, 28, LANTERN, outline=DEEP, grown=grown)


def _draw_shadows(canvas: Canvas, units: list[tuple[Point, float, float]], widest: float) -> None:
    """Each unit is given as its feet, its height and its presence."""
    for feet, height, presence in units:
        width = min(height * 0.72, widest)
        canvas.rounded_rect(feet, (width, 14), DEEP, alpha=0.5 * presence, blur=9)
