"""Keeps where each unit is in its coil, its strike, its flinch, its arrival and its fall."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from game.content.battle.foe_shows import Manner
from game.render.easing import approach, clamped
from game.render.flat.canvas import Point
from game.rules.battle.battle import Battle
from game.rules.battle.events import Acted, Event, Hit
from game.rules.battle.sheets import Intent
from game.rules.battle.unit import Unit, UnitId
from game.scenes.battle import motion
from game.scenes.battle.blows import look_of
from game.scenes.battle.field import FieldLayout
from game.scenes.battle.motion import FLINCH_SECONDS, RECOVERY_SECONDS, STILL, Motion
from game.scenes.battle.places import UnitPlace

ARRIVE_SECONDS, FALL_SECONDS, FLASH_SECONDS, COIL_SECONDS = 0.45, 0.8, 0.2, 0.4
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
    recoil: float = 0.0
    coil: float = 0.0
    """From 0 to 1 as a foe's counter reaches 1."""

    @property
    def flash(self) -> float:
        return 0.7 * clamped(1 - self.since_hit / FLASH_SECONDS)

    @property
    def alpha(self) -> float:
        return 1.0 if self.presence == 1 else clamped(self.presence / (1 - motion.TOPPLED_BY))

    def motion_in(self, manner: Manner, winding: float, seconds: float) -> Motion:
        """A friend idles and falls by its own animator, so for one this has only its actions."""
        unit, look, moved = self.unit, motion.MANNER_LOOKS[manner], STILL
        if winding:
            moved = motion.winding_up(look, self.coil, winding, strikes=_is_blow(unit.intent))
        elif self.coil:
            moved = motion.coiling(look, self.coil, seconds)
        if self.since_act < RECOVERY_SECONDS:
            moved = moved.plus(motion.recovering(look, self.since_act, strikes=self.strikes))
        if self.since_hit < FLINCH_SECONDS:
            moved = moved.plus(motion.flinching(look, self.since_hit, self.recoil))
        if unit.orbs:
            return moved
        if not unit.standing:
            return moved.plus(motion.falling(1 - self.presence))
        if self.presence < 1:
            moved = moved.plus(motion.arriving(self.presence))
        ease = (1 - self.coil) * (1 - winding) * clamped(self.since_act / RECOVERY_SECONDS)
        if unit.held or not ease:
            return moved
        idle = motion.idling(manner, seconds + unit.id * 0.7 * bool(seconds))
        return idle if moved is STILL else moved.plus(idle.times(ease))


class UnitPoses:
    def __init__(self, field: FieldLayout) -> None:
        self.by_unit: dict[UnitId, UnitPose] = {}
        self._field = field

    def react(self, events: Iterable[Event]) -> None:
        for event in events:
            match event:
                case Acted(unit, intent) if unit in self.by_unit:
                    pose = self.by_unit[unit]
                    pose.since_act, pose.coil, pose.strikes = 0.0, 0.0, _is_blow(intent)
                case Hit(unit=unit, amount=amount) if amount and unit in self.by_unit:
                    pose = self.by_unit[unit]
                    pose.since_hit, pose.recoil = 0.0, look_of(amount).recoil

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
            span = ARRIVE_SECONDS if stays else -FALL_SECONDS
            pose.presence = clamped(pose.presence + seconds / span)
            # A boss leaves by its send-off.
            if not stays and (unit.sheet.is_boss or not pose.presence):
                continue
            coils = unit.counter <= 1 and not (unit.orbs or unit.held or battle.over)
            if pose.coil != coils:
                pose.coil = clamped(pose.coil + seconds / COIL_SECONDS * (1 if coils else -1))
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


def _is_blow(intent: Intent) -> bool:
    return any(effect.type.definition.is_blow for effect in intent.effects)


def _towards(at: Point, home: Point, pace: float) -> Point:
    """It ends exactly there, so that what is drawn at it can be cached."""
    if at is home or math.dist(at, home) < ARRIVED:
        return home
    return at.moved((home.x - at.x) * pace, (home.y - at.y) * pace)
