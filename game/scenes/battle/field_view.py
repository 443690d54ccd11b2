"""Draws the field: its rows, both sides, their outlines and their nameplates."""

import math
from collections.abc import Mapping, Set

from game.content.battle.foe_shows import Manner
from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.content.wording import Wording
from game.content.words import Word
from game.input.battle_input import BattleInput
from game.render.battle.light import draw_glow
from game.render.battle.nameplate import NAME_UP, Nameplate, PlateFrame, draw_nameplate
from game.render.battle.night import DEEP, LANTERN, RED, YELLOW
from game.render.battle.ward import draw_blows, draw_ward, ward_of
from game.render.easing import overshoot, swell
from game.render.flat.canvas import Canvas, Point
from game.render.heroes.figure import Figure
from game.render.heroes.painter import HeroPainter
from game.rules.battle.battle import BattlePhase
from game.rules.battle.events import Merged, OrbPassed, Parted
from game.rules.battle.grid import Side
from game.rules.battle.hourglass import Hourglass
from game.rules.battle.unit import Unit, UnitId
from game.scenes.battle.cutscenes import Cutscene, CutsceneKind
from game.scenes.battle.field import FieldLayout
from game.scenes.battle.foe_view import OUTLINE, FoeBody, aura_of, show_of
from game.scenes.battle.motion import STILL, Motion
from game.scenes.battle.party_view import FriendMove, PartyView
from game.scenes.battle.poses import FLASH_SECONDS, UnitPose, UnitPoses
from game.scenes.battle.preview import CommandPreview
from game.scenes.battle.regroup_preview import draw_new_friends
from game.scenes.battle.rows import draw_pads, draw_rows
from game.scenes.battle.ten_cutscene import motion_during_ten
from game.scenes.ui import Ui
from game.space.camera import Projection

WAITING_ALPHA = 0.55
PAD_WIDTH, WARNING = 88, 30
FRIEND_STRIDE = 110
"""A friend's lunge and flinch are those of a foe this tall."""


class FieldView:
    def __init__(
        self,
        ui: Ui,
        heroes: HeroPainter,
        hourglass: Hourglass,
        battle_input: BattleInput,
        preview: CommandPreview,
        under_inspector: Side = Side.FOE,
    ) -> None:
        self.field = FieldLayout(ui.canvas, battle_input)
        self.poses = UnitPoses(self.field)
        self.party = PartyView(ui, heroes, self.field)
        self._ui, self._hourglass, self._battle_input, self._preview = (
            ui,
            hourglass,
            battle_input,
            preview,
        )
        self._battle, self._under_inspector = hourglass.battle, under_inspector
        self._winding_up: tuple[Unit, float] | None = None
        self._is_still = False

    def draw(
        self, projection: Projection, seconds: float, cutscene: Cutscene | None = None
    ) -> None:
        """`seconds` drives the idle animation: pass 0 for none. A cutscene draws its own foe."""
        self._winding_up, self._is_still = self._hourglass.winding_up, self._ui.reduced_motion
        self._draw_rows()
        poses = sorted(self.poses.by_unit.values(), key=lambda pose: -pose.feet.y)
        waiting, featured = self.waiting, cutscene.unit if cutscene else None
        ten = cutscene if cutscene and cutscene.kind is CutsceneKind.TEN else None
        shadows = [(pose.feet, pose.height, pose.presence) for pose in poses]
        self._ui.canvas.cached(None, _draw_shadows, shadows)
        moves: dict[UnitId, FriendMove] = {}
        for pose in poses:
            if not pose.unit.orbs:
                if pose.unit is not featured:
                    alpha = WAITING_ALPHA if pose.unit.id in waiting else 1.0
                    self._draw_foe(pose, alpha, seconds, ten)
            elif (motion := self._motion_of(pose, Manner.PROWLING, seconds, ten)) is not STILL:
                right, up = -motion.forward * FRIEND_STRIDE, motion.up * FRIEND_STRIDE
                moves[pose.unit.id] = FriendMove(right, up, pose.flash, 1 + motion.growth)
        self._draw_party(projection, moves, waiting)
        wording = self._ui.wording
        # Whoever grows or leaps in a cutscene would be hidden by a nameplate.
        grows = None if self._is_still else featured
        for pose in () if self._battle.over or (ten and grows) else poses:
            unit = pose.unit
            if unit.standing and unit is not grows and not self._preview.is_regrouped(unit):
                self.draw_plate(pose, wording, seconds)

    def draw_new_friends(self) -> None:
        """In place of the nameplate of the friend that a proposed regrouping is aimed at."""
        ui, preview = self._ui, self._preview
        for event in preview.events if preview.new_friends else ():
            match event:
                case Merged(_, unit) | Parted(unit) | OrbPassed(_, unit):
                    if pose := self.poses.by_unit.get(unit):
                        looks = ui.wording.rules, ui.costumes, preview.new_friends
                        ui.canvas.cached(None, draw_new_friends, *looks, pose.place)
                    return

    @property
    def waiting(self) -> set[UnitId]:
        """Those due to act after the one that is winding up. They are drawn translucent."""
        return {unit.id for unit in self._battle.waiting[1:]}

    def draw_plate(self, pose: UnitPose, wording: Wording, seconds: float) -> None:
        """The nameplate, the ward and the warning. They follow a unit that changes cell."""
        ui, unit, place, preview = self._ui, pose.unit, pose.place, self._preview
        behind = pose.feet.x - place.feet.x, pose.feet.y - place.feet.y
        middle, winding = pose.plate, self._winding(unit.id)
        coming = preview.coming_to(unit)
        plate = Nameplate(
            unit,
            wording.name(unit.sheet.name, unit.sheet.id),
            pose.lagging_hp,
            preview.foreseen(unit),
            max(preview.threats[unit.id].damage.values(), default=0),
            winding,
            coming,
        )
        frame = PlateFrame(middle, place.plate.width / place.zoom, place.zoom)
        draw_nameplate(ui.canvas, wording, plate, frame, seconds)
        self._draw_ward(unit, place.ward.centre.moved(*behind), place.ward.width, seconds)
        is_alarming = preview.is_imminent(unit) and preview.is_alarming(unit)
        if is_alarming or (coming and coming.knocks_out):
            at, grown = place.warning.moved(*behind), 1 + 0.15 * swell(seconds, 0.5)
            ui.canvas.picture(Picture.BATTLE_DANGER, at, WARNING * place.zoom, grown=grown)
        if winding:
            grown = 1.0 if ui.reduced_motion else overshoot(math.sqrt(winding))
            at = frame.at(up=NAME_UP + 4)
            ui.canvas.text(ui.words(Word.ACTS), at, 28, LANTERN, outline=DEEP, grown=grown)

    def _draw_ward(self, unit: Unit, at: Point, size: float, seconds: float) -> None:
        """It glows while a proposed regrouping would answer it."""
        if (ward := ward_of(unit)) is None:
            return
        canvas = self._ui.canvas
        if any(each.answers and each.answers[0] == unit.id for each in self._preview.new_friends):
            ring = size * (1.25 + 0.15 * swell(seconds, 0.6))
            canvas.rounded_rect(at, (ring, ring), LANTERN, blur=8)
        canvas.cached(unit.id, draw_ward, self._ui.wording.rules, ward, at, size)
        if unit.question and unit.blows:
            canvas.cached(unit.id, draw_blows, unit.question, unit.blows, at, size)

    def _winding(self, unit: UnitId) -> float:
        winding = self._winding_up
        return max(winding[1], 0.01) if winding and winding[0].id == unit else 0.0

    def _motion_of(
        self, pose: UnitPose, manner: Manner, seconds: float, ten: Cutscene | None
    ) -> Motion:
        if self._is_still:
            return STILL
        motion = pose.motion_in(manner, self._winding(pose.unit.id), seconds)
        return motion.plus(motion_during_ten(ten, pose.unit)) if ten else motion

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

    @property
    def _names_rows(self) -> bool:
        """While the party is arranged, and while a card or a unit is read or aimed."""
        battle_input = self._battle_input
        is_reading = battle_input.pointed.card is not None or battle_input.inspected is not None
        return is_reading or battle_input.half_done or self._battle.stage is BattlePhase.PREPARING

    def _draw_rows(self) -> None:
        canvas, battle_input, landing = self._ui.canvas, self._battle_input, self._preview.landing
        if self._battle.over:
            return
        sides = self.field.sides
        # The inspector would cut the names of the rows under it in half.
        hidden = self._under_inspector if self._battle.standing(battle_input.inspected) else None
        rows = [row for side in Side if side is not hidden for row in sides[side].rows.items()]
        canvas.cached(None, draw_rows, self._ui.words, rows, self._names_rows)
        pads = [
            (cell.row, free.feet, min(free.area.width - 10, PAD_WIDTH), landing == (side, cell))
            for side in battle_input.sides_with_cells
            for cell, free in sides[side].free.items()
        ]
        if landing and (taken := sides[landing[0]].units.get(landing[1])):
            pads.append((landing[1].row, taken.feet, PAD_WIDTH, True))
        if pads:
            canvas.cached(None, draw_pads, pads, battle_input.half_done)

    def _draw_party(
        self, projection: Projection, moves: Mapping[UnitId, FriendMove], waiting: Set[UnitId]
    ) -> None:
        solid: list[Figure] = []
        translucent: list[Figure] = []
        for unit, figure in self.party.posed(self._battle, projection, moves):
            if outline := self._outline_of(self._battle.units[unit]):
                self._draw_outline(figure, outline, projection)
            (translucent if unit in waiting else solid).append(figure)
        chosen = () if self._battle_input.carried else self._battle_input.selection.orbs
        self.party.draw(translucent, chosen, projection, WAITING_ALPHA)
        self.party.draw(solid, chosen, projection, 1.0)

    def _draw_foe(self, pose: UnitPose, alpha: float, seconds: float, ten: Cutscene | None) -> None:
        ui, canvas, unit = self._ui, self._ui.canvas, pose.unit
        show = show_of(ui.wording, unit.sheet)
        motion = self._motion_of(pose, show.manner, seconds, ten)
        body = FoeBody(show.picture(unit.phase), pose.place.height, pose.feet, pose.height, motion)
        if unit.phase > 1 and unit.standing:
            glow = pose.height * (1.75 + 0.18 * swell(seconds, 2.1))
            draw_glow(canvas, body.middle, glow, aura_of(unit.phase), 1.0)
        if unit.standing and (outline := self._outline_of(unit)):
            body.draw_silhouette(canvas, outline, spread=OUTLINE)
        body.draw(canvas, alpha * pose.alpha, grey=unit.held)
        if pose.since_hit < FLASH_SECONDS and not self._is_still:
            body.draw_silhouette(canvas, WHITE, pose.flash * pose.alpha)

    def _draw_outline(self, figure: Figure, colour: Colour, projection: Projection) -> None:
        canvas = self._ui.canvas
        for centre in figure.centres.values():
            pixel, scale = projection.pixel_and_scale(centre)
            size = scale / canvas.scale * 1.06 * figure.size + 2 * OUTLINE
            canvas.rounded_rect(canvas.point_of(pixel), (size, size), colour)


def _draw_shadows(canvas: Canvas, units: list[tuple[Point, float, float]]) -> None:
    """Each unit is given as its feet, its height and its presence."""
    for feet, height, presence in units:
        canvas.rounded_rect(feet, (height * 0.72, 14), DEEP, alpha=0.5 * presence, blur=9)
