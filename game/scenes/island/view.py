"""One child's island on screen: the set, all that lives or stands on it, and the camera."""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from game.content.colour import WHITE, Colour
from game.content.island import (
    FRIEND_RADIUS,
    PLINTH_RADIUS,
    IslandFile,
    IslandProp,
    IslandSet,
    Obstacle,
)
from game.content.pictures import ANIMALS, Picture, Pose, animal_picture
from game.input.board_input import Orbit
from game.input.gestures import Cancelled, Dragged, Dropped, Gesture, Pinched
from game.render.easing import arc, clamped, swell
from game.render.flat.canvas import Point
from game.render.heroes.figure import Expression, Figure
from game.render.heroes.painter import HeroPainter, Marks
from game.render.scenery.backdrop import Backdrop
from game.render.scenery.posed import PosedProp
from game.rules.island.island import Island, Statue
from game.rules.island.plan import Gift, GiftKind
from game.scenes.island.friends import height_of, standing_friend
from game.scenes.island.herd import ANIMAL_HEIGHT, ANIMAL_RADIUS, HAPPY_SECONDS, Herd, IslandAnimal
from game.scenes.island.sparks import Sparks
from game.scenes.playground.camera_rig import CameraRig
from game.scenes.ui import Ui
from game.space.camera import Camera, CameraLimits, Pixel, Projection
from game.space.vector import ORIGIN, UP, Vec3

FIRST_VIEW = Camera(0, 35, 21.5)
LIMITS = CameraLimits(lowest_pitch=22, highest_pitch=46, nearest=16, farthest=28)
EYE_DROP = 1.55
"""The camera looks this much lower than at a puzzle, where friends are built tall."""

ANIMAL_SIZE = 1.52
FRIEND_SIZE = 0.7
USUAL_FRIENDS = (3, 5, 1, 2, 4)
PLINTH_HEIGHT = 0.67
STATUE_ORB, STATUE_WIDTH, STATUE_HEIGHT = 0.42, 1.5, 2.2
STONE = Colour.of("#ddd8e8")
BEDS = tuple(map(Colour.of, ("#ffc2dc", "#b8dcff", "#fff0a8", "#d6c4ff", "#b4f0d8")))
DUSK_TINT = Colour.of("#ffe6e6")

PICK_MARGIN = 0.3
BOUNCE_SECONDS = 0.55
DUSK_SECONDS, DUSK_STEPS = 2.5, 16
"""Each step of the dusk draws the set again."""
BEDTIME_GAP = 0.25
"""Seconds between one animal's lying down and the next one's."""


class Sight(Enum):
    ANIMAL = auto()
    FRIEND = auto()
    PROP = auto()
    PLINTH = auto()


class IslandTarget(NamedTuple):
    """Something that can be pressed. A friend's name is its number."""

    sight: Sight
    name: str


@dataclass(frozen=True)
class IslandStage:
    """What each of the island's scenes draws with."""

    ui: Ui
    backdrop: Backdrop
    heroes: HeroPainter
    file: IslandFile
    scenery: IslandSet

    @property
    def plinth(self) -> IslandProp:
        return IslandProp(self.scenery.plinth, WHITE, 1.0, PLINTH_RADIUS, PLINTH_HEIGHT)

    def draw_friends(self, figures: list[Figure], projection: Projection) -> None:
        """Over all that is on the canvas so far."""
        self.ui.canvas.flush()
        self.heroes.draw(figures, Marks(), self.scenery.design.theme.bounce, projection)


class IslandView:
    def __init__(self, stage: IslandStage, island: Island, seed: int) -> None:
        self.rig = CameraRig(FIRST_VIEW, LIMITS)
        self.herd = Herd(stage.file.plan.radius, seed)
        self.sparks = Sparks()
        self.least_dusk = 0.0
        self.since_sunset: float | None = None
        """Seconds since dusk began to fall, or None by day."""
        self.friends_sleep = False
        self.standing: dict[IslandTarget, Obstacle] = {}
        """All but the animals."""
        self._stage, self._ui = stage, stage.ui
        self._seconds, self._turning = 0.0, False
        self._bounces: dict[IslandTarget, float] = {}
        self._posed: dict[IslandTarget, PosedProp] = {}
        self._statue_orbs: list[tuple[Vec3, float]] = []
        dressed = random.Random(seed).sample(sorted(island.worn), len(island.worn))
        self._friends = list(dict.fromkeys((*dressed, *USUAL_FRIENDS)))[: len(stage.file.friends)]
        self._invited = 0
        self.show(island)

    @property
    def projection(self) -> Projection:
        return _lowered(self.rig.shown, *self._ui.canvas.window_size)

    @property
    def dusk(self) -> float:
        if self.since_sunset is None:
            return self.least_dusk
        share = 1.0 if self._ui.reduced_motion else clamped(self.since_sunset / DUSK_SECONDS)
        return max(round(share * DUSK_STEPS) / DUSK_STEPS, self.least_dusk)

    def show(self, island: Island, *, carried: str | None = None) -> None:
        """Leaves out the gifts that are still wrapped, and any that the content no longer has."""
        stage, unseen = self._stage, set(island.unseen)
        self.standing, self._posed, self._statue_orbs = {}, {}, []
        for name, at in island.props.items():
            if at is not None and name != carried and name in stage.scenery.props:
                self._stand(IslandTarget(Sight.PROP, name), stage.scenery.props[name], at)
        for name, statue in island.statues.items():
            if name in stage.file.plinths and Gift(GiftKind.PLINTH, name) not in unseen:
                at = stage.file.plinths[name]
                height = self._raise_statue(statue, at) if statue else 0.0
                self._stand(IslandTarget(Sight.PLINTH, name), stage.plinth, at, height)
        for number, at in zip(self._friends, stage.file.friends, strict=True):
            height = height_of(number) * _friend_size(number)
            self.standing[IslandTarget(Sight.FRIEND, str(number))] = Obstacle(
                at, FRIEND_RADIUS, height
            )
        animals = [
            name
            for name in island.animals
            if name in ANIMALS and Gift(GiftKind.ANIMAL, name) not in unseen
        ]
        self.herd.settle(animals, (*stage.file.scenery, *self.standing.values()), self.projection)

    def invite(self, number: int) -> None:
        """From the next `show`, this friend is one of those who stand about."""
        if number not in self._friends:
            self._invited += 1
            self._friends[-self._invited % len(self._friends)] = number

    def steer(self, gesture: Gesture) -> None:
        match gesture:
            case Dragged(since, at):
                speed = self._ui.tuning.handling.orbit_speed / self.projection.height
                orbit = Orbit.of_drag(at.x - since.x, at.y - since.y, speed)
                self.rig.orbit(orbit.yaw, orbit.pitch)
            case Pinched(spread):
                self.rig.zoom(spread)
            case Dropped() | Cancelled():
                self.rig.confirm()
        self._turning = isinstance(gesture, Dragged)

    def target_at(self, pixel: Pixel, *sights: Sight) -> IslandTarget | None:
        """Of those that the press is on or near, the one whose middle it is most nearly on."""
        projection, misses = self.projection, {}
        for target, (at, radius, height) in self._targets():
            middle = at + UP * (height / 2)
            (x, y), scale = projection.pixel_of(middle), projection.scale_at(middle)
            across = (pixel.x - x) / scale / (radius + PICK_MARGIN)
            up = (pixel.y - y) / scale / (max(height / 2, radius * 0.7) + PICK_MARGIN)
            if target.sight in sights and (miss := math.hypot(across, up)) <= 1:
                misses[target] = miss
        return min(misses, key=misses.__getitem__, default=None)

    def point_of(self, target: IslandTarget, share: float = 0.5) -> Point:
        """On the canvas, this share of the way up it."""
        at, _, height = dict(self._targets())[target]
        return self._ui.canvas.point_of(self.projection.pixel_of(at + UP * (height * share)))

    def ground_at(self, pixel: Pixel) -> Vec3 | None:
        return self.projection.ray_through(pixel).to_plane(ORIGIN, UP)

    def cheer(self, target: IslandTarget) -> None:
        """An animal is happy, and anything else bounces."""
        if target.sight is Sight.ANIMAL:
            self.herd.animals[target.name].happy = HAPPY_SECONDS
            self.sparks.hearts(self.point_of(target, 0.9))
        else:
            self._bounces[target] = 0.0
            self.sparks.burst(self.point_of(target), 74)

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        if self.since_sunset is not None:
            self.since_sunset += seconds
        self.rig.advance(seconds, dragging=self._turning)
        # With reduced motion a hidden animal moves in one step, so it waits for the view to rest.
        if not (self._turning and self._ui.reduced_motion):
            strolls, still = self.since_sunset is None, self._ui.reduced_motion
            self.herd.advance(seconds, self.projection, strolls=strolls, still=still)
        self.sparks.advance(seconds)
        self._bounces = {
            target: age + seconds for target, age in self._bounces.items() if age < BOUNCE_SECONDS
        }

    def is_asleep(self, animal: IslandAnimal) -> bool:
        if self.since_sunset is None or animal.happy or animal.progress < 1:
            return False
        return self.since_sunset > 1.5 + BEDTIME_GAP * list(self.herd.animals).index(animal.name)

    def paint(self) -> None:
        self.paint_set()
        self.paint_residents()

    def paint_set(self) -> None:
        stage, projection, dusk = self._stage, self.projection, self.dusk
        design = stage.scenery.design
        bouncing = {
            target: self._bounced(posed, self._bounces[target])
            for target, posed in self._posed.items()
            if target.sight is Sight.PROP
            and target in self._bounces
            and not self._ui.reduced_motion
        }
        fixtures = tuple(posed for target, posed in self._posed.items() if target not in bouncing)
        stage.backdrop.draw(design, projection, fixtures, dusk)
        stage.backdrop.draw_props(list(bouncing.values()), design.theme, projection, dusk)

    def paint_residents(self) -> None:
        """The friends, the animals and the statues, over all that is on the canvas so far."""
        stage, projection = self._stage, self.projection
        design, sprites = stage.scenery.design, stage.backdrop.sprites
        figures = list(self._figures())
        stage.heroes.draw_ground(figures, design.theme, projection)
        stage.draw_friends(figures, projection)
        for target in self._posed:
            at, radius, _ = self.standing[target]
            sprites.shadow(at, radius * 1.25, alpha=0.42)
        for centre, size in self._statue_orbs:
            sprites.orb(centre, STONE, grown=size)
        for place, animal in enumerate(self.herd.animals.values()):
            self._add_animal(animal, place)
        sprites.draw(self._ui.canvas, design.theme, projection)

    def paint_marks(self) -> None:
        """The sleepers' snores, and the hearts and sparkles."""
        canvas, projection, still = self._ui.canvas, self.projection, self._ui.reduced_motion
        for place, animal in enumerate(self.herd.animals.values()):
            share = 0.5 if still else (self._seconds / 4 + place * 0.382) % 1
            if self.is_asleep(animal):
                at = canvas.point_of(projection.pixel_of(animal.at + UP * (1.1 + share * 0.6)))
                canvas.picture(
                    Picture.MARK_ZZZ, at.moved(22), 44, alpha=clamped(arc(share) * 2 - 0.8)
                )
        self.sparks.draw(canvas, reduced_motion=still)

    def _targets(self) -> Iterator[tuple[IslandTarget, Obstacle]]:
        yield from self.standing.items()
        for name, animal in self.herd.animals.items():
            at = animal.at + UP * animal.lift
            yield IslandTarget(Sight.ANIMAL, name), Obstacle(at, ANIMAL_RADIUS, ANIMAL_HEIGHT)

    def _stand(self, target: IslandTarget, prop: IslandProp, at: Vec3, taller: float = 0.0) -> None:
        self.standing[target] = Obstacle(at, prop.radius, prop.height + taller)
        scale = Vec3(prop.scale, prop.scale, prop.scale)
        self._posed[target] = PosedProp(prop.prop, prop.paint, at, -4 * at.x, scale=scale)

    def _raise_statue(self, statue: Statue, at: Vec3) -> float:
        """Returns its height. A wide or tall one is made smaller, to fit its plinth."""
        width = 2 * max(orb.on_ground().length() for orb in statue.orbs) + 1
        height = max(orb.y for orb in statue.orbs) + 1
        size = min(STATUE_ORB, STATUE_WIDTH / width, STATUE_HEIGHT / height)
        base = at + UP * (PLINTH_HEIGHT + size / 2)
        self._statue_orbs += ((base + orb * size, size) for orb in statue.orbs)
        return height * size

    @staticmethod
    def _bounced(posed: PosedProp, age: float) -> PosedProp:
        share = clamped(age / BOUNCE_SECONDS)
        tall = 1 - 0.25 * math.sin(share * 3 * math.pi) * (1 - share)
        x, y, z = posed.scale
        return replace(posed, scale=Vec3(x / tall, y * tall, z / tall))

    def _figures(self) -> Iterator[Figure]:
        still = self._ui.reduced_motion
        for target, (at, _, _) in self.standing.items():
            if target.sight is Sight.FRIEND:
                number, age = int(target.name), self._bounces.get(target)
                expression = Expression.BLINKING if self.friends_sleep else None
                if age is not None:
                    expression = Expression.CELEBRATING
                hop = 0.0 if age is None or still else arc(age / BOUNCE_SECONDS) * 0.6
                yield standing_friend(
                    self._ui.costumes,
                    number,
                    at + UP * hop,
                    _friend_size(number),
                    self.projection,
                    0.0 if still else self._seconds,
                    expression,
                )

    def _add_animal(self, animal: IslandAnimal, place: int) -> None:
        sprites, still = self._stage.backdrop.sprites, self._ui.reduced_motion
        at, lift, pose = animal.at, animal.lift, Pose.STANDING
        tint = WHITE.towards(DUSK_TINT, self.dusk)
        squash = 1.0 if still else 1 + 0.03 * swell(self._seconds + place, 2.2) + lift * 0.08
        if self.is_asleep(animal):
            pose, lift = Pose.ASLEEP, 0.2
            sprites.picture(Picture.MARK_CUSHION, at, ANIMAL_SIZE, tint=BEDS[place % len(BEDS)])
        else:
            sprites.shadow(at, 0.55 / (1 + lift * 0.5), alpha=0.45)
        if animal.happy:
            pose = Pose.HAPPY
            lift += 0.0 if still else arc(animal.happy / HAPPY_SECONDS * 3 % 1) * 0.4
        sprites.picture(
            animal_picture(animal.name, pose),
            at + UP * lift,
            ANIMAL_SIZE,
            mirrored=animal.faces_left,
            grown=0.86 if pose is Pose.ASLEEP else 1.0,
            squash=squash,
            tint=tint,
        )


@lru_cache(maxsize=1)
def _lowered(camera: Camera, width: int, height: int) -> Projection:
    projection = Projection(camera, width, height)
    projection.eye -= UP * EYE_DROP
    return projection


def _friend_size(number: int) -> float:
    """The large ones are made smaller, to stay on their own patch of ground."""
    return FRIEND_SIZE if number <= 5 else FRIEND_SIZE * (0.88 if number < 10 else 0.72)
