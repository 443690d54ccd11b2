"""Draws the party's friends in their cells, with the same animation as in the Playground."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from game.content.colour import Colour
from game.input.battle_input import DraggedUnit
from game.render.flat.canvas import Point
from game.render.heroes.animator import Attention, FriendAnimator
from game.render.heroes.figure import Expression, Figure
from game.render.heroes.moods import Mood
from game.render.heroes.painter import HeroPainter, Marks
from game.rules.battle.battle import Battle
from game.rules.battle.events import Acted, Event, Healed, Hit, Merged, Parted, Won
from game.rules.battle.unit import UnitId
from game.rules.magnets.board import Board, Body, Friend, OrbId
from game.rules.magnets.bodies import formation, shifted
from game.scenes.battle.field import FieldLayout
from game.scenes.battle.places import height_in_orbs
from game.scenes.ui import Ui
from game.space.camera import Camera, Projection
from game.space.vector import UP, Vec3

VIEW = Camera(pitch=0, distance=27)
LANTERN_LIGHT = Colour.of("#ffb46a")
SHORT_CAPE, HELD_SIZE = 0.78, 0.85
CAPE_REACH = 1.9
"""A full cape's length in orb widths at the side of the window, where perspective stretches it."""

FALLEN = Vec3(0.5, 0.48, 0.62)

MOODS: dict[type[Event], Mood] = {
    Acted: Mood(Expression.FOCUSED, 0.6),
    Hit: Mood(Expression.CURIOUS, 0.6),
    Healed: Mood(Expression.SMILING, 0.8),
    Merged: Mood(Expression.CELEBRATING, 1.0, hops=1, flashes=True),
    Parted: Mood(Expression.SMILING, 1.0),
}
VICTORY = Mood(Expression.CELEBRATING, 60.0, hops=6)

PlacedOrbs = tuple[frozenset[OrbId], Point, float]
"""A friend's orbs, where its feet are, and the size of an orb."""


class FriendMove(NamedTuple):
    """A lunge, a flinch or a leap, in canvas units."""

    right: float = 0.0
    up: float = 0.0
    flash: float = 0.0
    grown: float = 1.0


NO_MOVE = FriendMove()


class PartyView:
    def __init__(self, ui: Ui, heroes: HeroPainter, field: FieldLayout) -> None:
        self.animator = FriendAnimator(ui.tuning)
        self._ui, self._heroes, self._field = ui, heroes, field
        self._board = Board()
        self._board_made_from: object = None

    def react(self, events: Iterable[Event], battle: Battle) -> None:
        for event in events:
            if isinstance(event, Won):
                for ally in battle.allies:
                    self.animator.feel(Friend(ally.orbs), VICTORY)
            elif isinstance(event, Acted | Hit | Healed | Merged | Parted):
                unit = battle.standing(event.unit)
                if unit and unit.orbs:
                    self.animator.feel(Friend(unit.orbs), MOODS[type(event)])

    def advance(
        self,
        seconds: float,
        battle: Battle,
        projection: Projection,
        carried: DraggedUnit | None,
        hand: Point,
    ) -> None:
        in_hand = frozenset(carried.orbs or battle.units[carried.unit].orbs if carried else ())
        placed: list[PlacedOrbs] = []
        for unit in battle.units.values():
            if unit.orbs:
                place = self._field.place_of(unit)
                if held := unit.orbs & in_hand:
                    size = place.orb_size * HELD_SIZE
                    placed.append(
                        (held, hand.moved(up=-size * height_in_orbs(len(held)) / 2), size)
                    )
                if staying := unit.orbs - in_hand:
                    placed.append((staying, place.feet, place.orb_size))
        if (placed, projection) != self._board_made_from:
            self._board_made_from = placed, projection
            self._board = Board().regrouped(*(self._body_at(*each, projection) for each in placed))
        self.animator.reduced_motion = self._ui.reduced_motion
        attention = Attention(held=Friend(in_hand) if in_hand else None)
        self.animator.update(seconds, self._board, projection, attention)

    def _body_at(
        self, orbs: Iterable[OrbId], feet: Point, size: float, projection: Projection
    ) -> Body:
        """A big friend stands farther from the camera, so that every friend fits its cell."""
        ordered, canvas = sorted(orbs), self._ui.canvas
        ground = projection.point_at(canvas.pixel_of(feet), size * canvas.scale)
        return dict(zip(ordered, (ground + at for at in formation(len(ordered))), strict=True))

    def posed(
        self,
        battle: Battle,
        projection: Projection,
        moves: Mapping[UnitId, FriendMove],
    ) -> Iterator[tuple[UnitId, Figure]]:
        owners = {orb: unit for unit in battle.units.values() for orb in unit.orbs}
        for figure in self.animator.figures:
            head = figure.face_placement.head
            unit = owners[head]
            right, up, flash, grown = moves.get(unit.id, NO_MOVE)
            if grown != 1:
                figure = _grown(figure, grown)
            centres = figure.centres
            if right or up:
                units = self._ui.canvas.scale / projection.scale_at(centres[head])
                centres = shifted(centres, (projection.right * right + UP * up) * units)
            flash = max(figure.flash, flash)
            cape = min(SHORT_CAPE, _orbs_to_the_right_of(centres[head], projection) / CAPE_REACH)
            figure = replace(figure, centres=centres, flash=flash, cape_length=cape)
            if not unit.standing:
                grey = dict.fromkeys(centres, FALLEN)
                figure = replace(figure, colours=grey, expression=Expression.BLINKING, wind=0.0)
            yield unit.id, figure

    def draw(
        self, figures: list[Figure], chosen: tuple[OrbId, ...], projection: Projection, alpha: float
    ) -> None:
        if figures:
            self._ui.canvas.flush()
            self._heroes.draw(figures, Marks(chosen), LANTERN_LIGHT, projection, alpha=alpha)


def _grown(figure: Figure, grown: float) -> Figure:
    """About the ground under its head."""
    lowest = min(centre.y for centre in figure.centres.values())
    head = figure.centres[figure.face_placement.head]
    foot = Vec3(head.x, lowest - 0.5, head.z)
    centres = {orb: foot + (centre - foot) * grown for orb, centre in figure.centres.items()}
    return replace(figure, centres=centres, size=figure.size * grown)


def _orbs_to_the_right_of(point: Vec3, projection: Projection) -> float:
    pixel, scale = projection.pixel_and_scale(point)
    return max(projection.width - pixel.x, 0) / scale
