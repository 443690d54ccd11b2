"""The animals and friends that a rescue's scripts move about the set."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.content.pictures import Picture, Pose, animal_picture
from game.render.easing import arc, clamped, overshoot, smooth, swell
from game.render.flat.numbers import Costumes
from game.render.heroes.figure import Expression, FacePlacement, Figure
from game.render.scenery.sprites import Sprites
from game.rules.magnets.board import Friend, OrbId
from game.rules.magnets.bodies import formation
from game.scenes.script import Script, shares
from game.space.camera import Pixel, Projection
from game.space.vector import UP, Vec3

ANIMAL_HEIGHT = 2.6
HOP_SECONDS = 0.45
FLASH_SECONDS = 0.4


@dataclass
class Animal:
    id: str
    at: Vec3
    """Where its feet are."""
    pose: Pose = Pose.WORRIED
    height: float = ANIMAL_HEIGHT
    faces_left: bool = False
    mark: Picture | None = None
    """Over its head: a heart, or a question mark."""
    lift: float = 0.0
    lean: float = 0.0
    """Degrees, anticlockwise."""
    has_shadow: bool = True
    _jump_age: float = math.inf
    _mark_age: float = 0.0

    def covers(self, pixel: Pixel, projection: Projection) -> bool:
        middle = self.at + projection.up * (self.height / 2)
        reach = 0.6 * self.height * projection.scale_at(middle)
        return math.dist(pixel, projection.pixel_of(middle)) < reach

    def jump(self) -> None:
        """One hop on the spot, which no script has to wait for."""
        if self._jump_age > HOP_SECONDS:
            self._jump_age = 0.0

    def hop_to(self, to: Vec3, seconds: float = 0.3, height: float = 0.45) -> Script:
        start = self.at
        if abs(to.x - start.x) > 0.01:
            self.faces_left = to.x < start.x
        for share in shares(seconds):
            self.at, self.lift = start.towards(to, share), height * arc(share)
            yield

    def teeter(self, seconds: float) -> Script:
        """As at an edge."""
        for share in shares(seconds):
            self.lean = 13 * math.sin(share * seconds * 11) * (1 - share)
            yield

    def advance(self, seconds: float) -> None:
        self._jump_age += seconds
        self._mark_age = self._mark_age + seconds if self.mark else 0.0

    def draw(self, sprites: Sprites, seconds: float, *, reduced_motion: bool) -> None:
        lift, lean, squash, grown = 0.0, 0.0, 1.0, 1.0
        if not reduced_motion:
            own_time = seconds + self.height * 7
            lift = self.lift + 0.6 * arc(self._jump_age / HOP_SECONDS)
            sway = 2.5 * math.sin(own_time * 3.4) if self.pose is Pose.WORRIED else 0.0
            lean, grown = self.lean + sway, overshoot(self._mark_age / 0.3)
            squash = 0.985 + 0.03 * swell(own_time, 1.6) + 0.1 * min(lift, 0.6)
        if self.has_shadow:
            sprites.shadow(self.at, 0.24 * self.height, alpha=0.5 / (1 + lift), length=1.4)
        feet, name = self.at + UP * lift, animal_picture(self.id, self.pose)
        sprites.picture(name, feet, self.height, mirrored=self.faces_left, squash=squash, roll=lean)
        if self.mark:
            above = feet + Vec3(0.0, self.height * 1.12, 0.05)
            sprites.picture(self.mark, above, 1.0, grown=grown)


@dataclass(eq=False)
class StagedFriend:
    """A friend whose orbs a script places one by one. They are numbered from 0."""

    centres: list[Vec3]
    orbs: tuple[OrbId, ...] = ()
    """Their ids, if it came from the board. The board does not draw those meanwhile."""
    expression: Expression = Expression.SMILING
    head: int = -1
    chest: int = 0
    cape_side: int = 1
    dressed: float = 1.0
    """At 0 it has no cape and no numeral."""
    grown: float = 1.0
    colour_numbers: dict[int, int] = field(default_factory=dict)
    """For an orb that has another number's colour, that number."""
    _flash: float = 0.0

    @classmethod
    def standing(cls, number: int, feet: Vec3) -> "StagedFriend":
        return cls([feet + centre for centre in formation(number)], expression=Expression.NEUTRAL)

    @property
    def number(self) -> int:
        return len(self.centres)

    def flash(self) -> None:
        self._flash = 1.0

    def colour_as(self, parts: Sequence[int]) -> None:
        """Shows a sum: the first orbs take the first part's colour, and so on."""
        self.colour_numbers = dict(enumerate(part for part in parts for _ in range(part)))

    def fly(self, index: int, to: Vec3, seconds: float = 0.35, height: float = 0.0) -> Script:
        start = self.centres[index]
        for share in shares(seconds):
            self.centres[index] = start.towards(to, smooth(share)) + UP * (height * arc(share))
            yield

    def fly_all(self, places: Sequence[Vec3], seconds: float = 0.5, height: float = 0.0) -> Script:
        start = list(self.centres)
        for share in shares(seconds):
            rise = UP * (height * arc(share))
            self.centres = [
                here.towards(there, smooth(share)) + rise
                for here, there in zip(start, places, strict=True)
            ]
            yield

    def advance(self, seconds: float) -> None:
        self._flash = clamped(self._flash - seconds / FLASH_SECONDS)

    def figure(self, costumes: Costumes, seconds: float, *, reduced_motion: bool) -> Figure:
        number = self.number
        colours = (costumes[self.colour_numbers.get(orb, number)].orb for orb in range(number))
        return Figure(
            friend=Friend(frozenset(range(number))),
            costume=costumes[number],
            face_placement=FacePlacement(self.head % number, self.chest % number, self.cape_side),
            centres=dict(enumerate(self.centres)),
            colours={orb: Vec3(*colour.shares) for orb, colour in enumerate(colours)},
            puff=self.grown,
            expression=self.expression,
            gaze=(0.0, 0.0),
            flash=0.0 if reduced_motion else self._flash,
            dressed=self.dressed,
            flare=0.0,
            wind=0.0 if reduced_motion else seconds * 4,
            in_front=False,
        )
