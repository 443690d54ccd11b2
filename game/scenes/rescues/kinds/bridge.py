"""A gap between two cliffs, as long as the friend that can bridge it."""

from collections.abc import Sequence

from game.content.cues import Cue
from game.content.lines import number_line
from game.content.pictures import Picture, Pose
from game.render.easing import approach, arc
from game.render.flat.palette import INK
from game.render.heroes.figure import Expression
from game.render.scenery.posed import PosedProp
from game.render.scenery.sprites import Sprites
from game.rules.magnets.commands import Missed, Rescued
from game.rules.magnets.objectives.rescue import Support
from game.rules.magnets.sums import SumForm
from game.scenes.rescues.actors import StagedFriend
from game.scenes.rescues.filling import FillingView
from game.scenes.rescues.job import WATER, JobContext
from game.scenes.rescues.signs import ACROSS, MissSigns
from game.scenes.script import Script, after, pause, shares, together
from game.space.picking import Capsule
from game.space.terrain import ORB_RADIUS
from game.space.vector import UP, Vec3

Z = -4.0
TOP = 2.0
"""The height of the cliffs."""
DECK = TOP - 0.35
"""The height of the middle of the bridge's orbs."""
CLIFF_RADIUS, FARTHEST = 2.5, 9.0
RAIL = Vec3(0.0, TOP + 0.7, Z - 0.9)
CROSSING_SECONDS = 2.0
PLUS_ROOM = 0.8
"""The least distance from the plus to either numeral under the bridge."""


class BridgeView(FillingView):
    def __init__(self, context: JobContext) -> None:
        super().__init__(context)
        self.gap = self.rescue.wanted[0]
        self.edge = self.gap / 2
        self.sockets = [Vec3(orb + 0.5 - self.edge, DECK, Z) for orb in range(self.gap)]
        self.start = Vec3(-self.edge - 1.3, TOP + 0.12, Z + 0.1)
        self.parent = self.add_animal(Vec3(self.edge + 2.3, TOP, Z + 0.1), faces_left=True)
        self.parent.height = 3.1
        self.animal = self.add_animal(self.start)
        self.animal.height = 2.3
        self.parts: Sequence[Sequence[Vec3]] = ()
        """After the success, the sockets of each part of the sum."""
        self.sign_x, self.sign_rise, self.sign_grown = 0.0, 0.0, 1.0

    def fixtures(self) -> tuple[PosedProp, ...]:
        radius = min(CLIFF_RADIUS, (FARTHEST - self.edge) / 2)
        middle, post = self.edge + radius, self.edge + 0.75
        scale = Vec3(radius / CLIFF_RADIUS, 1.0, 1.0)
        outer = middle + radius * 0.45
        return (
            *(self.prop("cliff", Vec3(side * middle, 0, Z), scale=scale) for side in (-1, 1)),
            *(self.prop("rope_post", Vec3(side * post, TOP, RAIL.z)) for side in (-1, 1)),
            *(
                self.prop("plank", Vec3(side * (self.edge + back), TOP, Z), turn=side * turn)
                for side in (-1, 1)
                for back, turn in ((0.3, 7), (0.76, -3), (1.22, 2))
            ),
            self.prop("plank", Vec3(-0.25 * self.edge, 0, Z + 1.3), turn=62, pitch=3),
            self.prop("rope", RAIL, scale=Vec3(2 * post, 1.0, 1.0)),
            self.prop("cottage", Vec3(outer, TOP, Z - 0.75), turn=-15, scale=0.68),
            self.prop("flower:pink", Vec3(-outer, TOP, Z - 0.4), scale=0.8),
            self.prop("flower", Vec3(-outer - 0.4, TOP, Z + 0.5), scale=0.6),
            self.prop("tuft", Vec3(-middle, TOP, Z + 1.1)),
            self.prop("tuft", Vec3(outer, TOP, Z + 1.0)),
        )

    def zones(self) -> Sequence[Capsule]:
        reach = self.edge + 1.6
        return (Capsule(Vec3(-reach, TOP + 0.6, Z), Vec3(reach, TOP + 0.6, Z), 2.3),)

    def task_lines(self) -> Sequence[str]:
        spoken = (number_line(self.gap),) if self.support is Support.MARKS else ()
        return (*super().task_lines(), *spoken)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        # The sign rises over hovering orbs, and slides along its rope away from the animal.
        is_crossed = abs(self.animal.at.x) < self.edge + 0.5
        pace = approach(seconds, 0.6)
        self.sign_x += ((-self.edge - 0.8) * is_crossed - self.sign_x) * pace
        self.sign_rise += (0.65 * self.is_laying - self.sign_rise) * pace

    def draw(self, sprites: Sprites) -> None:
        sign = RAIL + Vec3(self.sign_x, 0.4 + self.sign_rise, 0.1)
        self.draw_numeral(sprites, self.gap, sign, 1.75, grown=self.sign_grown)
        if not self.signs.wanting and (self.scripts.busy or not self.play.free):
            self.draw_sockets(sprites, self.sockets, self.support)
            self.draw_counted(sprites, self.counted)
        for friend in self.friends:
            for centre in friend.centres:
                if abs(centre.x) < self.edge and centre.z < -2:
                    sprites.shadow(Vec3(centre.x, WATER, centre.z), 0.6, alpha=0.3)
        self.signs.draw(self, sprites)
        if self.parts:
            self._draw_parts(sprites)

    def deed(self, sent: StagedFriend, event: Rescued) -> Script:
        yield from self._lay(sent)
        sent.expression = Expression.CELEBRATING
        sent.flash()
        if event.sum.form is SumForm.MERGE:
            first = event.sum.parts[0]
            sent.colour_as(event.sum.parts)
            self.parts = self.sockets[:first], self.sockets[first:]
        self.show_sum(event.sum)
        self.pose_animals(Pose.HAPPY)
        self.animal.jump()
        yield from together(self._ripple(sent), self._swell_sign())
        yield from self._walk_out(sent, self.gap)
        yield from self.animal.hop_to(Vec3(self.edge + 0.9, TOP + 0.12, Z + 0.3), 0.45, 1.1)
        self.ui.sound.cue(Cue.SFX_LAND)
        self.animal.has_shadow, self.animal.mark = True, Picture.MARK_HEART
        self.animal.jump()
        self.parent.jump()
        self.sparkle(self.animal.at + UP * 1.2)
        sent.expression = Expression.SMILING

    def miss(self, sent: StagedFriend, event: Missed) -> Script:
        yield from self._lay(sent)
        if event.short:
            yield from self._fall_short(sent, event)
        else:
            yield from self._stick_out(sent, event)
        yield from self.until_quiet()
        yield from self.animal.hop_to(self.start, 0.55, 1.2)
        self.animal.faces_left, self.animal.has_shadow = False, True
        self.signs = MissSigns()

    def to_fill(self) -> Sequence[Vec3]:
        return self.sockets

    def _draw_parts(self, sprites: Sprites) -> None:
        """With a plus between them: a 1 beside a 2 would read as twelve."""
        left, right = map(_under, self.parts)
        middle, reach = left.towards(right, 0.5), max((right.x - left.x) / 2, PLUS_ROOM)
        sprites.text("+", middle, 0.9, INK, grown=self.sign_grown)
        for side, row in zip((-1, 1), self.parts, strict=True):
            at, colour = middle + ACROSS * (side * reach), self.ui.costumes[len(row)].numeral
            sprites.text(str(len(row)), at, 1.2, colour, grown=self.sign_grown)

    def _lay(self, sent: StagedFriend) -> Script:
        """Orbs that the gap has no room for go on, in line as it looks, over the far cliff."""
        over = [
            Vec3(self.edge * 0.94 + 0.75 + orb, TOP + 0.6, Z + 1.5)
            for orb in range(sent.number - self.gap)
        ]
        sent.chest = max(min(sent.number - 2, self.gap - 1), 0)
        yield from self.lay_in(sent, [*self.sockets, *over][: sent.number])

    def _fall_short(self, sent: StagedFriend, event: Missed) -> Script:
        """The animal gets as far as the last orb."""
        sent.cape_side = -1
        yield from self._walk_out(sent, sent.number, CROSSING_SECONDS * 0.6)
        wanting = self.sockets[sent.number :]
        self.signs = MissSigns(wanting, number_at=_under(wanting))
        self.signs.announce(self, sent, event)
        yield from self.animal.teeter(1.8)

    def _stick_out(self, sent: StagedFriend, event: Missed) -> Script:
        """The whole bridge shakes, most at its loose end, and the animal dares go no further."""
        rest = list(sent.centres)
        yield from self._walk_out(sent, 1)
        self.signs = MissSigns(surplus=[rest[self.gap :]], number_at=_under(rest[self.gap :]))
        self.signs.announce(self, sent, event)
        self.parent.jump()
        yield from together(self._shake(sent, rest), self.animal.teeter(2.0))

    def _shake(self, sent: StagedFriend, rest: Sequence[Vec3]) -> Script:
        for share in shares(2.0):
            for orb, place in enumerate(rest):
                reach = 0.16 * min(orb / self.gap, 1.0) * min(3 * arc(share), 1.0)
                sent.centres[orb] = place + UP * (reach * self.wobble(0.4, -0.9 * orb))
            yield

    def _walk_out(self, sent: StagedFriend, orbs: int, longest: float = CROSSING_SECONDS) -> Script:
        """From orb to orb, each of which dips under its feet."""
        self.animal.has_shadow = False
        step = min(longest / max(orbs, 1), 0.3)
        dips = [after(step * (orb + 1), self._dip(sent, orb)) for orb in range(orbs)]
        yield from together(self._hops(orbs, step), *dips)

    def _hops(self, orbs: int, step: float) -> Script:
        for socket in self.sockets[:orbs]:
            yield from self.animal.hop_to(socket + UP * (ORB_RADIUS - 0.04), step, 0.4)

    def _dip(self, sent: StagedFriend, orb: int) -> Script:
        for share in shares(0.16):
            sent.centres[orb] = self.sockets[orb] - UP * (
                0.0 if self.reduced_motion else 0.12 * arc(share)
            )
            yield

    def _ripple(self, sent: StagedFriend) -> Script:
        """A wave runs along the finished bridge."""
        if self.reduced_motion:
            yield from pause(0.6)
            return
        hops = (sent.fly(orb, socket, 0.35, 0.4) for orb, socket in enumerate(self.sockets))
        yield from together(*(after(0.05 * orb, hop) for orb, hop in enumerate(hops)))

    def _swell_sign(self) -> Script:
        self.sparkle(RAIL + UP * 0.4)
        for share in shares(0.5):
            self.sign_grown = 1.0 if self.reduced_motion else 1 + 0.3 * arc(share)
            yield


def _under(row: Sequence[Vec3]) -> Vec3:
    return row[0].towards(row[-1], 0.5) + Vec3(0, -0.7, 1.3)


VIEW = BridgeView
