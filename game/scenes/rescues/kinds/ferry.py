"""A boat with one or two rows of five seats, which sails only when every seat is taken."""

from collections.abc import Sequence

from game.content.cues import Cue
from game.content.pictures import Picture, Pose
from game.render.easing import arc, overshoot, smooth
from game.render.heroes.figure import Expression
from game.render.scenery.posed import PosedProp
from game.render.scenery.sprites import Sprites
from game.rules.magnets.commands import Missed, Rescued
from game.rules.magnets.objectives.rescue import Support
from game.scenes.rescues.actors import StagedFriend
from game.scenes.rescues.filling import FillingView
from game.scenes.rescues.job import WATER, JobContext
from game.scenes.rescues.signs import ACROSS, ROW, MissSigns, in_fives, nearer, rows_of
from game.scenes.script import Script, after, pause, shares, together
from game.space.picking import Capsule
from game.space.vector import UP, Vec3, middle_of

Z = -4.7
MOORING, LANDING = Vec3(-1.9, 0.0, Z), Vec3(1.7, 0.0, Z)
SHORE_X, SHORE_TOP = 7.4, 1.3
FIRST_SEAT, NEXT_ROW = Vec3(-2.0, 1.4, 0.45), Vec3(0.0, 0.85, -0.6)
STERN, SAIL_FOOT = Vec3(-3.35, 0.9, 0.2), Vec3(3.4, 1.4, 0.0)
OVERBOARD = Vec3(1.6, 0.62, -2.9)
"""Where the first orb that finds no seat lands: in the open water by the bow."""
SLACK = 0.75
"""The share of its size that the sail has while the boat waits."""
HOVER = Vec3(0.0, 1.7, 0.3)


class FerryView(FillingView):
    def __init__(self, context: JobContext) -> None:
        super().__init__(context)
        self.taken = self.rescue.filled[0]
        self.seat_count = self.taken + self.rescue.wanted[0]
        self.boat = self.prop("ferry", MOORING)
        self.sail = SLACK
        self.wake = 0.0
        # Its head is at the stern, so that its cape covers no seat.
        self.passengers = StagedFriend(self.seats[: self.taken], head=0, cape_side=-1)
        self.passengers.chest = min(self.taken, ROW) - 1
        self.friends.append(self.passengers)
        self.parent = self.add_animal(Vec3(SHORE_X + 0.3, SHORE_TOP, Z + 0.3), faces_left=True)
        self.parent.height = 2.9
        self.animal = self.add_animal(Vec3(0.4 - SHORE_X, SHORE_TOP, Z + 0.3))
        self.animal.height = 2.2

    @property
    def seats(self) -> list[Vec3]:
        seats = in_fives(FIRST_SEAT, self.seat_count, up=NEXT_ROW)
        return [self.boat.place_of(seat) for seat in seats]

    def to_fill(self) -> Sequence[Vec3]:
        return self.seats[self.taken :]

    def fixtures(self) -> tuple[PosedProp, ...]:
        scale = Vec3(0.55, SHORE_TOP / 2, 1.0)
        return (
            *(self.prop("cliff", Vec3(side * SHORE_X, 0, Z), scale=scale) for side in (-1, 1)),
            self.prop("rope_post", Vec3(0.95 - SHORE_X, SHORE_TOP, Z + 0.8), scale=0.8),
            self.prop("tuft", Vec3(-0.4 - SHORE_X, SHORE_TOP, Z + 1.0)),
            self.prop("rope_post", Vec3(SHORE_X - 0.95, SHORE_TOP, Z - 0.6), scale=0.8),
            self.prop("flower:pink", Vec3(SHORE_X + 0.6, SHORE_TOP, Z + 1.1), scale=0.6),
        )

    def moving_props(self) -> Sequence[PosedProp]:
        boat, roll = self.boat, self.boat.roll
        foot = boat.place_of(SAIL_FOOT)
        backs = (
            boat.place_of(FIRST_SEAT + NEXT_ROW * row + Vec3(2.0, 0.0, -0.5))
            for row in range(self.seat_count // ROW)
        )
        paint = "ferry_seats" if self.hovered is None else "ferry_seats:gold"
        return (
            boat,
            self.prop("ferry_sail", foot, roll=roll, scale=self.sail),
            *(self.prop(paint, back, roll=roll) for back in backs),
        )

    def zones(self) -> Sequence[Capsule]:
        middle = MOORING + UP * 2.2
        return (Capsule(middle - Vec3(4.0, 0, 0), middle + Vec3(4.0, 0, 0), 2.3),)

    def draw(self, sprites: Sprites) -> None:
        self.draw_numeral(
            sprites, self.seat_count, nearer(self.boat.place_of(SAIL_FOOT + UP * 0.75)), 1.1
        )
        stern = self.boat.at + Vec3(-3.6, WATER, 0.6)
        for ripple in range(3 if self.wake else 0):
            at, alpha = stern - Vec3(0.9 * ripple, 0, 0), self.wake / (1 + ripple)
            sprites.picture(Picture.MARK_RIPPLE, at, 1.6 + 0.4 * ripple, flat=True, alpha=alpha)
        self.signs.draw(self, sprites)
        for row in self.signs.surplus[:1]:
            for end in (row[0] - ACROSS * 0.5, row[-1] + ACROSS * 0.5):
                grown = 1 + 0.15 * self.wobble(0.55)
                sprites.picture(Picture.MARK_SPLASH, end + Vec3(0, -0.5, 0.6), 0.9, grown=grown)
        if self.signs.wanting or self.sum:
            return
        for empty in rows_of(self.seats, self.taken):
            if self.support is Support.FIVES and len(empty) < ROW:
                sprites.socket(empty[-1] - ACROSS * (ROW // 2), length=ROW)
            else:
                self.draw_sockets(sprites, empty, self.support)
        self.draw_counted(sprites, self.counted)

    def deed(self, sent: StagedFriend, event: Rescued) -> Script:
        yield from self._board(sent)
        sent.expression = self.passengers.expression = Expression.CELEBRATING
        sent.flash()
        self.show_sum(event.sum)
        self.pose_animals(Pose.HAPPY)
        self.animal.has_shadow = False
        yield from together(
            self._hoist(1.0), self.animal.hop_to(self.boat.place_of(STERN), 0.6, 1.3)
        )
        self.ui.sound.cue(Cue.SFX_LAND)
        yield from self._cross(sent)
        for seat in self.seats[-ROW::2]:
            yield from self.animal.hop_to(seat + UP * 0.45, 0.3, 0.5)
        yield from self.animal.hop_to(Vec3(SHORE_X - 1.0, SHORE_TOP, Z + 0.6), 0.5, 1.2)
        self.ui.sound.cue(Cue.SFX_LAND)
        self.animal.has_shadow, self.animal.mark = True, Picture.MARK_HEART
        self.parent.jump()
        self.sparkle(self.animal.at + UP * 1.2)

    def miss(self, sent: StagedFriend, event: Missed) -> Script:
        yield from self._board(sent)
        if event.short:
            # The sail goes part of the way up, and drops again.
            yield from self._hoist(SLACK + 0.2 * event.filled[0] / self.seat_count)
            wanting = self.seats[event.filled[0] :]
            above = middle_of(wanting[-ROW:]) + UP * 1.35
            self.signs = MissSigns(wanting, number_at=above)
            movement = together(self._hoist(SLACK), self.animal.teeter(1.8))
        else:
            afloat = sent.centres[event.wanted :]
            self.signs = MissSigns(
                surplus=rows_of(afloat), number_at=afloat[:ROW][-1] + Vec3(1.6, 0.3, 0)
            )
            movement = self._bob(sent, event.wanted)
        self.signs.announce(self, sent, event)
        yield from movement
        yield from self.until_quiet()
        self.signs = MissSigns()

    def _board(self, sent: StagedFriend) -> Script:
        """Orbs that find no seat land in the water."""
        seats = self.to_fill()[: sent.number]
        sent.head, sent.chest = len(seats) - 1, max(len(seats) - 2, 0)
        # A cape that flew from the last orb would cover the seats that stay empty.
        sent.cape_side = 1 if self.taken + len(seats) == self.seat_count else -1
        afloat = in_fives(OVERBOARD, sent.number - len(seats))
        yield from self.lay_in(sent, [*seats, *afloat], hover=HOVER)

    def _hoist(self, height: float) -> Script:
        start, ease = (
            self.sail,
            overshoot if height > self.sail and not self.reduced_motion else smooth,
        )
        for share in shares(0.6):
            self.sail = start + (height - start) * ease(share)
            yield

    def _cross(self, sent: StagedFriend) -> Script:
        self.ui.sound.cue(Cue.SFX_SPRING)
        for share in shares(2.2):
            self.wake = arc(share)
            at = MOORING.towards(LANDING, smooth(share)) + UP * (0.08 * self.wake * self.wobble(1))
            self.boat = self.prop("ferry", at, roll=3.0 * self.wake * self.wobble(1.1))
            seats = self.seats
            self.passengers.centres, sent.centres = seats[: self.taken], seats[self.taken :]
            self.animal.at = self.boat.place_of(STERN)
            yield

    def _bob(self, sent: StagedFriend, first: int) -> Script:
        def bob(orb: int) -> Script:
            for _ in range(0 if self.reduced_motion else 3):
                yield from sent.fly(orb, sent.centres[orb], 0.55, 0.2)

        bobs = (after(0.06 * orb, bob(orb)) for orb in range(first, sent.number))
        yield from together(pause(2.0), *bobs)


VIEW = FerryView
