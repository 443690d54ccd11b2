"""Animates how each unit lunges, flinches, arrives and leaves."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from game.render.easing import approach, arc, clamped
from game.render.flat.canvas import Point
from game.rules.battle.battle import Battle
from game.rules.battle.events import Acted, Event, Hit
from game.rules.battle.grid import Side
from game.rules.battle.unit import Unit, UnitId
from game.scenes.battle.field import FieldLayout
from game.scenes.battle.places import UnitPlace

LUNGE_SECONDS, FLINCH_SECONDS, FADE_SECONDS = 0.28, 0.34, 0.45
LUNGE, HOP, WIND_UP, KNOCK_BACK = 28, 14, 12, 16
LONG_AGO, ARRIVED = 99.0, 0.3


@dataclass
class UnitPose:
    unit: Unit
    place: UnitPlace
    feet: Point
    """Where it is now, on its way to its place."""
    height: float
    plate: Point
    """These move towards those of its place too."""
    lagging_hp: float
    presence: float = 0.0
    """From 0 to 1 as it arrives, and back as it leaves."""
    since_act: float = LONG_AGO
    since_hit: float = LONG_AGO
    strikes: bool = False

    @property
    def flash(self) -> float:
        return 0.7 * clamped(1 - self.since_hit / (FLINCH_SECONDS * 0.6))

    def offset(self, winding: float) -> tuple[float, float]:
        """It leans back, springs at once, and returns slowly."""
        if not winding and self.since_act >= LUNGE_SECONDS and self.since_hit >= FLINCH_SECONDS:
            return 0.0, 0.0
        forward = -1 if self.unit.side is Side.ALLY else 1
        spring = arc(math.sqrt(clamped(self.since_act / LUNGE_SECONDS)))
        recoil = clamped(1 - self.since_hit / FLINCH_SECONDS) ** 2 * math.cos(self.since_hit * 34)
        right = LUNGE * spring * self.strikes - WIND_UP * winding - KNOCK_BACK * recoil
        return forward * right, HOP * spring * (not self.strikes)


class UnitPoses:
    def __init__(self, field: FieldLayout) -> None:
        self.by_unit: dict[UnitId, UnitPose] = {}
        self._field = field

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            match event:
                case Acted(unit, intent) if unit in self.by_unit:
                    pose = self.by_unit[unit]
                    pose.since_act = 0.0
                    pose.strikes = any(effect.type.definition.is_blow for effect in intent.effects)
                case Hit(unit=unit, amount=amount) if amount and unit in self.by_unit:
                    self.by_unit[unit].since_hit = 0.0

    def advance(self, seconds: float, battle: Battle) -> None:
        self._field.refresh()
        poses, pace, lag = {}, approach(seconds, 0.3), approach(seconds, 0.4)
        for unit in battle.units.values():
            stays, pose = unit.standing or bool(unit.orbs), self.by_unit.get(unit.id)
            if pose is None:
                place = self._field.place_of(unit)
                pose = UnitPose(unit, place, place.feet, place.height, place.plate.centre, unit.hp)
            elif stays:
                pose.place = self._field.place_of(unit)
            pose.presence = clamped(pose.presence + seconds / FADE_SECONDS * (1 if stays else -1))
            if not (stays or pose.presence):
                continue
            pose.feet = _towards(pose.feet, pose.place.feet, pace)
            pose.plate = _towards(pose.plate, pose.place.plate.centre, pace)
            growth = pose.place.height - pose.height
            pose.height = (
                pose.height + growth * pace if abs(growth) > ARRIVED else pose.place.height
            )
            pose.since_act += seconds
            pose.since_hit += seconds
            if pose.since_hit > FLINCH_SECONDS:
                pose.lagging_hp += (unit.hp - pose.lagging_hp) * lag
            poses[unit.id] = pose
        self.by_unit = poses


def _towards(at: Point, home: Point, pace: float) -> Point:
    """It ends exactly there, so that what is drawn at it can be cached."""
    if at is home or math.dist(at, home) < ARRIVED:
        return home
    return at.moved((home.x - at.x) * pace, (home.y - at.y) * pace)
