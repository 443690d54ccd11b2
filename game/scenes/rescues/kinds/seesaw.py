"""A seesaw with more orbs on one side, and an animal stuck in the air on the other."""

import math
from collections.abc import Sequence

from game.content.cues import Cue
from game.content.pictures import Picture, Pose
from game.render.easing import arc, overshoot, smooth
from game.render.heroes.figure import Expression
from game.render.scenery.posed import PosedProp
from game.render.scenery.sprites import Sprites
from game.rules.magnets.commands import Missed, MissReason, Rescued
from game.rules.magnets.objectives.rescue import Support
from game.scenes.rescues.actors import StagedFriend
from game.scenes.rescues.filling import FillingView
from game.scenes.rescues.job import JobContext
from game.scenes.rescues.signs import (
    ACROSS,
    ROW,
    MissSigns,
    draw_arrow,
    draw_equals,
    in_fives,
    nearer,
    rows_of,
)
from game.scenes.script import Script, pause, shares, together
from game.space.picking import Capsule
from game.space.vector import UP, Vec3, middle_of

Z, GROUND = -3.9, 0.45
PIVOT = Vec3(0.0, GROUND + 1.25, Z)
SIDES = (-1, 1)
"""For each job, the sign of its x."""
TRAY_X, SEAT_X = 3.2, 6.7
TRAY_TOP = 0.26
SURPLUS_LIFT = 0.25
HOVER = Vec3(0.0, 1.4, 1.3)


def tilt_of(left: int, right: int) -> float:
    """Degrees that the right side is raised. A difference of one is already plain to see."""
    return math.copysign(min(6.5 + 0.5 * abs(left - right), 9.0), left - right) * (left != right)


class SeesawView(FillingView):
    def __init__(self, context: JobContext) -> None:
        super().__init__(context)
        self.given = self.rescue.filled
        self.shown = self.given
        """The numbers on the two badges."""
        self.light = self.given.index(min(self.given))
        self.is_unpacked = False
        """Crates open while a friend is on the seesaw, so that every orb can be counted."""
        self.plank = self.prop("seesaw_plank", PIVOT)
        self.rider: tuple[StagedFriend, int] | None = None
        """The friend that was sent, and its side."""
        for side in SIDES:
            animal = self.add_animal(PIVOT, faces_left=side > 0)
            animal.height, animal.has_shadow = 2.25, False
        self._tilt(tilt_of(*self.given))

    def places(self, job: int, count: int) -> list[Vec3]:
        """From the seat inwards, so that equal sides mirror each other."""
        side = SIDES[job]
        first = Vec3(side * (TRAY_X + 2), TRAY_TOP + 0.5, 0.0)
        return [self.plank.place_of(at) for at in in_fives(first, count, Vec3(-side, 0, 0))]

    def fixtures(self) -> tuple[PosedProp, ...]:
        return (
            self.prop("terrace", Vec3(0, 0, Z - 0.3), scale=Vec3(1.22, GROUND / 1.1, 1.05)),
            self.prop("seesaw_stand", Vec3(0, GROUND, Z)),
            self.prop("flower:pink", Vec3(-1.7, GROUND, Z + 1.6), scale=0.55),
            self.prop("flower", Vec3(1.6, GROUND, Z + 1.7), scale=0.5),
            *(self.prop("tuft", Vec3(side * 5.2, GROUND, Z + 1.2)) for side in SIDES),
        )

    def moving_props(self) -> Sequence[PosedProp]:
        roll, props = self.plank.roll, [self.plank]
        for job, side in enumerate(SIDES):
            tray = "seesaw_tray:gold" if job == self.hovered else "seesaw_tray"
            at = self.plank.place_of(Vec3(side * TRAY_X, TRAY_TOP - 0.1, 0))
            props.append(self.prop(tray, at, roll=roll))
            props += (self.prop("crate", at, roll=roll, scale=s) for at, s, _ in self._crates(job))
        if wish := self._wish():
            props.append(self.prop("seesaw_plank", wish, scale=Vec3(0.135, 0.7, 0.1)))
            props.append(self.prop("seesaw_stand", wish - UP * 0.46, scale=0.36))
        return props

    def zones(self) -> Sequence[Capsule]:
        return [Capsule(Vec3(side * 1.6, 2.9, Z), Vec3(side * 6.4, 2.9, Z), 2.6) for side in SIDES]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if not (self.scripts.busy or self.play.free):
            self.animals[1 - self.light].pose = Pose.STANDING

    def draw(self, sprites: Sprites) -> None:
        for job, side in enumerate(SIDES):
            crates, number = self._crates(job), self.given[job]
            for place in self.places(job, number)[sum(holds for _, _, holds in crates) :]:
                sprites.orb(place, self.ui.costumes[number].orb)
            for at, _, holds in crates:
                self.draw_numeral(sprites, holds, nearer(at), 1.3 if holds == number else 0.85)
            if [holds for _, _, holds in crates] != [number]:
                under = self.plank.place_of(Vec3(side * TRAY_X, -0.45, 0.7))
                self.draw_numeral(sprites, self.shown[job], nearer(under), 1.2)
            sprites.shadow(Vec3(side * 4.2, GROUND, Z), 0.7, alpha=0.25, length=4.5)
        if self.hovered is not None:
            tray = self.plank.place_of(Vec3(SIDES[self.hovered] * TRAY_X, 0, 0))
            sprites.picture(
                Picture.MARK_GLOW, tray + Vec3(0, 0.9, -0.7), 5, stands=False, squash=0.75
            )
            draw_arrow(self, sprites, tray + UP * 3.0)
        if self.signs.arrow:
            tray = self.plank.place_of(Vec3(SIDES[self.light] * (TRAY_X - 0.8), 0, 0))
            above = tray + UP * (1.0 + math.ceil(min(self.given) / ROW))
            sprites.picture(Picture.MARK_QUESTION, nearer(above), 1.5, stands=False)
        if wish := self._wish():
            behind = wish + Vec3(0, -0.22, -0.35)
            sprites.picture(Picture.MARK_BUBBLE, behind, 3.0, stands=False, mirrored=wish.x > 0)
            for side in SIDES:
                at = wish + Vec3(side * 0.65, 0.28, 0)
                sprites.picture(Picture.MARK_HEART, at, 0.42, stands=False)
            for side in SIDES:
                # Over both trays alike, since the side is for the child to choose.
                rows = math.ceil(self.given[side > 0] / ROW) if not self._crates(side > 0) else 2
                draw_arrow(self, sprites, self.plank.place_of(Vec3(side * TRAY_X, rows + 1.1, 0)))
        if self.shown[0] == self.shown[1]:
            draw_equals(sprites, nearer(self.plank.place_of(UP * 0.9)), 1.2)
        if not self.is_unpacked:
            self.draw_sockets(sprites, self.counted, Support.MARKS)
            self.draw_counted(sprites, self.counted)
        self.signs.draw(self, sprites)

    def deed(self, sent: StagedFriend, event: Rescued) -> Script:
        yield from self._climb_on(sent, event)
        sent.expression = Expression.CELEBRATING
        sent.flash()
        self.show_sum(event.sum)
        self.pose_animals(Pose.HAPPY)
        yield from pause(0.9)
        for tilt in () if self.reduced_motion else (6.0, -6.0, 4.0, -4.0):
            yield from self._swing(tilt, 0.45, bounces=False)
            self.ui.sound.cue(Cue.SFX_SPRING)
            self.animals[tilt > 0].jump()
        yield from self._swing(0.0)
        for animal in self.animals:
            animal.mark = Picture.MARK_HEART
            self.sparkle(animal.at + UP)

    def miss(self, sent: StagedFriend, event: Missed) -> Script:
        yield from self._climb_on(sent, event)
        wanting, surplus = self.to_fill()[sent.number :], sent.centres[event.wanted :]
        if event.reason is MissReason.OTHER_SIDE:
            arrow = PIVOT + UP * 2.3, 90.0 - 90.0 * SIDES[self.light]
            self.signs = MissSigns(surplus=rows_of(surplus), arrow=arrow)
        elif event.short:
            above = Vec3(middle_of(wanting).x, max(at.y for at in wanting) + 1.15, Z)
            self.signs = MissSigns(wanting, number_at=above)
        else:
            beside = surplus[:ROW][-1] - ACROSS * (1.5 * SIDES[event.job])
            self.signs = MissSigns(surplus=rows_of(surplus), number_at=beside)
        self.signs.announce(self, sent, event)
        raised = self.animals[self.plank.roll > 0]
        raised.jump()
        yield from raised.teeter(2.2)
        yield from self.until_quiet()
        self.signs, self.rider, self.shown = MissSigns(), None, self.given
        yield from together(self.hop_back(), self._swing(tilt_of(*self.given)))
        self.is_unpacked = False

    def recount(self) -> Script:
        """The heavier side first, and then what the lighter side lacks."""
        heavy, self.support = 1 - self.light, self.rescue.support
        yield from self.count_places(self.places(heavy, self.given[heavy]))
        yield from pause(0.4)
        yield from super().recount()

    def to_fill(self) -> list[Vec3]:
        return self.places(self.light, max(self.given))[min(self.given) :]

    def _places_of(self, sent: StagedFriend, job: int) -> list[Vec3]:
        """Orbs that are too many start a row of their own, where they are easy to count."""
        fitting = self.to_fill()[: sent.number] if job == self.light else []
        first = ROW * math.ceil(max(self.given) / ROW)
        surplus = self.places(job, first + sent.number - len(fitting))[first:]
        return [*fitting, *(place + UP * SURPLUS_LIFT for place in surplus)]

    def _crates(self, job: int) -> list[tuple[Vec3, Vec3, int]]:
        """Each one's middle, its scale, and how many orbs it holds."""
        if self.is_unpacked or self.support is Support.MARKS:
            return []
        if self.support is Support.NUMERAL:
            middle = self.plank.place_of(Vec3(SIDES[job] * TRAY_X, TRAY_TOP + 0.95, 0))
            return [(middle, Vec3(1.3, 1.9, 1.2), self.given[job])]
        rows = rows_of(self.places(job, self.given[job]))
        return [(row[ROW // 2], Vec3(ROW / 2, 0.96, 1), ROW) for row in rows if len(row) == ROW]

    def _wish(self) -> Vec3 | None:
        """Where the lower animal's thought of a level seesaw is, while it waits."""
        if self.is_unpacked or self.hovered is not None:
            return None
        return Vec3(-SIDES[self.light] * 0.3, 4.3, Z)

    def _climb_on(self, sent: StagedFriend, event: Rescued | Missed) -> Script:
        for at, _, _ in (*self._crates(0), *self._crates(1)):
            self.sparkle(nearer(at))
        job, self.is_unpacked = event.job, True
        # Its cape flies over the orbs that were there, and not over the places that stay empty.
        sent.cape_side, sent.chest = SIDES[job], max(sent.number - 2, 0)
        yield from self.lay_in(sent, self._places_of(sent, job), hover=HOVER)
        self.rider, self.shown = (sent, job), event.filled
        if job != self.light:
            yield from self._thump()
        yield from self._swing(tilt_of(*event.filled))
        self.ui.sound.cue(Cue.SFX_LAND)

    def _thump(self) -> Script:
        """The side that is down already can only bump."""
        start = self.plank.roll
        for share in shares(0.25):
            self._tilt(start * (1 if self.reduced_motion else 1 - 0.25 * arc(share)))
            yield

    def _swing(self, tilt: float, seconds: float = 0.65, *, bounces: bool = True) -> Script:
        start, ease = self.plank.roll, overshoot if bounces and not self.reduced_motion else smooth
        for share in shares(seconds):
            self._tilt(start + (tilt - start) * ease(share))
            yield
        self._tilt(tilt)

    def _tilt(self, degrees: float) -> None:
        self.plank = self.prop("seesaw_plank", PIVOT, roll=degrees)
        for side, animal in zip(SIDES, self.animals, strict=True):
            animal.at = self.plank.place_of(Vec3(side * SEAT_X, 0.14, 0.3))
        if self.rider:
            sent, job = self.rider
            sent.centres = self._places_of(sent, job)


VIEW = SeesawView
