"""A door that opens for just the right number, and a bench for those who stay behind."""

from collections.abc import Sequence

from game.content.colour import Colour
from game.content.cues import Cue
from game.content.pictures import Picture, Pose
from game.render.easing import arc, smooth
from game.render.heroes.figure import Expression
from game.render.scenery.posed import PosedProp
from game.render.scenery.sprites import Sprites
from game.rules.magnets.board import Friend
from game.rules.magnets.bodies import formation
from game.rules.magnets.commands import Missed, Rescued
from game.rules.magnets.objectives.rescue import Support
from game.rules.magnets.objectives.rescue_kinds import TEN, Door
from game.scenes.rescues.actors import StagedFriend
from game.scenes.rescues.filling import FillingView
from game.scenes.rescues.job import JobContext
from game.scenes.rescues.signs import (
    ROW,
    MissSigns,
    centred_row,
    draw_arrow,
    in_fives,
    nearer,
    rows_of,
)
from game.scenes.script import Script, pause, shares, together
from game.space.picking import Capsule
from game.space.vector import UP, Vec3

GROUND = 0.4
DOORWAY, BENCH = Vec3(-2.5, GROUND, -4.4), Vec3(5.3, GROUND, -4.2)
HALF_DOOR = 2.7
SIGN, BENCH_SIGN = DOORWAY + Vec3(0.0, 4.3, 0.5), BENCH + UP * 3.5
DOORSTEP = DOORWAY + Vec3(0.0, 0.5, 3.0)
CLOUD = Vec3(1.5, 3.9, -3.5)
RAIN, RAINDROPS = Colour.of("#2f8fe8"), 6
INDOORS = 0.7
"""The size of a friend that has gone in."""
HOVER = Vec3(0.0, 0.6, 1.5)


class DoorView(FillingView):
    def __init__(self, context: JobContext) -> None:
        super().__init__(context)
        self.fits, self.behind = self.rescue.wanted
        self.is_shaped = self.rescue.setup.support is Support.MARKS and self.fits < TEN
        """Whether the sockets have the friend's own shape, and are not in rows of five."""
        self.sockets = self._sockets()
        self.seats = in_fives(BENCH + Vec3(-2.0, 1.2, 0.1), TEN)
        self.opened = 0.0
        self.cloud = 1.0
        self.parent = self.add_animal(DOORWAY + Vec3(-3.87, 1.4, 0.05))
        self.parent.height, self.parent.has_shadow = 1.6, False
        self.animal = self.add_animal(Vec3(CLOUD.x, GROUND, -3.2), faces_left=True)
        self.animal.height = 2.1

    def to_fill(self) -> Sequence[Vec3]:
        return self.sockets

    def fixtures(self) -> tuple[PosedProp, ...]:
        return (
            self.prop("terrace", Vec3(0, 0, -4.7), scale=Vec3(1.28, GROUND / 1.1, 1.45)),
            self.prop("door_house", DOORWAY),
            self.prop("flower:pink", Vec3(-6.8, GROUND, -3.6), scale=0.6),
            self.prop("flower", Vec3(-6.1, GROUND, -3.3), scale=0.5),
            self.prop("tuft", Vec3(3.2, GROUND, -2.5)),
        )

    def moving_props(self) -> Sequence[PosedProp]:
        leaf = "door_leaf:gold" if self.hovered == Door.DOOR else "door_leaf"
        bench = "door_bench:gold" if self.hovered == Door.BENCH else "door_bench"
        width = 1 - 0.92 * self.opened
        from_middle = Vec3(HALF_DOOR * (1 - width / 2), 0, 0)
        props = [
            self.prop(
                leaf, DOORWAY + from_middle * side, turn=90 + 90 * side, scale=Vec3(width, 1, 1)
            )
            for side in (-1, 1)
        ]
        props.append(self.prop(bench, BENCH))
        if self.cloud:
            props.append(self.prop("rain_cloud", CLOUD, scale=self.cloud))
        return props

    def zones(self) -> Sequence[Capsule]:
        door, bench, across = DOORWAY + UP * 2.2, BENCH + UP * 2.0, Vec3(1.0, 0, 0)
        return (
            Capsule(door - across * 3.0, door + across * 2.2, 2.6),
            Capsule(bench - across * 1.4, bench + across * 1.4, 2.4),
        )

    def draw(self, sprites: Sprites) -> None:
        self._draw_rain(sprites)
        self.signs.draw(self, sprites)
        sprites.shadow(BENCH, 0.9, length=3.4, alpha=0.35)
        if self.sum:
            self.draw_numeral(sprites, self.behind, BENCH_SIGN if self.behind else self.seats[7])
            return
        self.draw_numeral(sprites, self.fits, nearer(SIGN), 1.5)
        if self.hovered is not None:
            draw_arrow(self, sprites, (SIGN + Vec3(1.6, 0, 0), BENCH_SIGN)[self.hovered])
        if not self.signs.wanting:
            for row in rows_of(self.sockets):
                self.draw_sockets(sprites, row, self.support)
            self.draw_counted(sprites, self.counted)

    def deed(self, sent: StagedFriend, event: Rescued) -> Script:
        yield from self._arrive(sent, event.job)
        going, staying = sent, self._stage_the_rest(sent)
        if staying:
            yield from self._follow(staying, 1 - event.job)
            if event.job == Door.BENCH:
                going, staying = staying, going
        for friend in self.friends:
            friend.expression = Expression.CELEBRATING
            friend.flash()
        self.show_sum(event.sum)
        self.pose_animals(Pose.HAPPY)
        yield from pause(0.5)
        self.ui.sound.cue(Cue.SFX_DOOR)
        self.sparkle(self.parent.at + UP * 0.8)
        self.parent.at, self.parent.height = DOORWAY + Vec3(1.6, 0.1, -0.1), 2.6
        self.parent.faces_left = True
        yield from self._open()
        yield from self._go_in(going)
        self.animal.has_shadow = False
        for step in (Vec3(2.4, 0, 1.2), Vec3(1.3, 0, 0.9), Vec3(0.6, 0.15, 0.4)):
            yield from self.animal.hop_to(DOORWAY + step, 0.3, 0.5)
        self.animal.faces_left = False
        self.animal.mark = Picture.MARK_HEART
        self.ui.sound.cue(Cue.SFX_LAND)
        self.parent.jump()
        self.sparkle(self.animal.at + UP)

    def miss(self, sent: StagedFriend, event: Missed) -> Script:
        yield from self._arrive(sent, event.job)
        at_door = sent.number
        if event.job == Door.BENCH:
            # The others try the door, which shows why the bench has too few or too many.
            at_door = self.fits + self.behind - sent.number
            if rest := self._stage_the_rest(sent):
                yield from self._follow(rest, Door.DOOR)
        self.signs = self._signs_for(at_door, event)
        self.signs.announce(self, sent, event)
        yield from together(self._rattle(), self.animal.teeter(2.2))
        yield from self.until_quiet()
        self.signs = MissSigns()

    def _sockets(self) -> list[Vec3]:
        feet = DOORWAY + Vec3(0.0, 0.25, 0.55)
        if self.is_shaped:
            return [feet + centre for centre in formation(self.fits)]
        first = feet + Vec3((1 - min(self.fits, ROW)) / 2, 0.6, 0.0)
        return in_fives(first, self.fits, up=UP * 1.05)

    def _places(self, job: int, count: int) -> list[Vec3]:
        """Orbs that the door has no room for are left on the doorstep."""
        if job == Door.BENCH:
            return self.seats[:count]
        return [*self.sockets[:count], *centred_row(DOORSTEP, count - self.fits)]

    def _signs_for(self, at_door: int, event: Missed) -> MissSigns:
        wanting, left_out = self.sockets[at_door:], self._places(Door.DOOR, at_door)[self.fits :]
        if event.job == Door.DOOR:
            if left_out:
                return MissSigns(surplus=[left_out], number_at=left_out[-1] + Vec3(1.5, 0, 0))
            return MissSigns(wanting, number_at=wanting[-1] + Vec3(1.3, 0.3, 0))
        between, under = Vec3(CLOUD.x, 2.7, CLOUD.z), BENCH + Vec3(0, 0.1, 1.4)
        if left_out:
            empty_seats = self.seats[event.sent : self.behind]
            return MissSigns(empty_seats, [left_out], under, (between, 0.0))
        extra = rows_of(self.seats[: event.sent], self.behind)
        return MissSigns(wanting, extra, under, (between, 180.0))

    def _stage_the_rest(self, sent: StagedFriend) -> StagedFriend | None:
        rest = self.board_before.positions.keys() - set(sent.orbs)
        return self.stage(Friend(frozenset(rest))) if rest else None

    def _dress_for(self, friend: StagedFriend, job: int) -> None:
        """Its face and numeral stay with the orbs that have a place."""
        friend.head = min(friend.number, self.fits if job == Door.DOOR else TEN) - 1
        friend.cape_side = -1

    def _arrive(self, sent: StagedFriend, job: int) -> Script:
        self._dress_for(sent, job)
        yield from self.lay_in(sent, self._places(job, sent.number), hover=HOVER)

    def _follow(self, rest: StagedFriend, job: int) -> Script:
        self._dress_for(rest, job)
        self.ui.sound.cue(Cue.SFX_JUMP)
        yield from rest.fly_all(
            self._places(job, rest.number), 0.7, 0.0 if self.reduced_motion else 2.0
        )
        self.ui.sound.cue(Cue.SFX_LAND)

    def _rattle(self) -> Script:
        for share in shares(0.7):
            self.opened = 0.06 * arc(share) * abs(self.wobble(0.35))
            yield

    def _open(self) -> Script:
        for share in shares(0.8):
            self.opened, self.cloud = smooth(share), 1 - smooth(share)
            yield

    def _go_in(self, friend: StagedFriend) -> Script:
        def shrink() -> Script:
            for share in shares(0.6):
                friend.grown = 1 + (INDOORS - 1) * smooth(share)
                yield

        feet = DOORWAY + Vec3(-1.3, 0.1, 0.35)
        inside = [feet + centre * INDOORS for centre in formation(friend.number)]
        yield from together(
            friend.fly_all(inside, 0.6, 0.0 if self.reduced_motion else 0.4), shrink()
        )

    def _draw_rain(self, sprites: Sprites) -> None:
        for drop in range(RAINDROPS if self.cloud == 1 else 0):
            fallen = (0.37 * drop + (0.0 if self.reduced_motion else 1.1 * self.seconds)) % 1
            at = CLOUD + Vec3(0.28 * drop - 0.7, -0.4 - 1.0 * fallen, 0.5)
            sprites.picture(Picture.MARK_DOT, at, 0.2, stands=False, squash=1.5, tint=RAIN)


VIEW = DoorView
