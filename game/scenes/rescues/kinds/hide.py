"""A friend splits under a sign that remembers its number, and one part hides in a bush."""

import math
from collections.abc import Sequence

from game.content.colour import Colour
from game.content.cues import Cue
from game.content.pictures import Picture, Pose
from game.render.easing import arc, overshoot, smooth
from game.render.heroes.figure import Expression
from game.render.scenery.posed import PosedProp
from game.render.scenery.sprites import Sprites
from game.rules.magnets.commands import Missed, Rescued
from game.rules.magnets.objectives.rescue import Support
from game.scenes.rescues.actors import StagedFriend
from game.scenes.rescues.job import IN_FRONT, TERRACE, JobContext, JobView
from game.scenes.rescues.signs import MissSigns, rows_of, standing_in_fives
from game.scenes.script import Script, pause, shares, together
from game.space.picking import Capsule
from game.space.vector import UP, Vec3

SIGN = TERRACE + Vec3(0.0, 0.0, -0.3)
BOARD = SIGN + Vec3(0.0, 3.1, 0.35)
"""The middle of the sign's face, and a little before it."""
MARK = 0.56
"""The width of an orb on the sign."""
WHOLE = TERRACE + Vec3(0.0, 0.0, 1.2)
SEEN = TERRACE + Vec3(-3.6, 0.0, 0.6)
BUSH = TERRACE + Vec3(3.9, 0.0, -0.1)
ROW = TERRACE + Vec3(0.0, 0.5, 2.1)
"""Where both parts lie down, to be measured against the whole."""
HOLLOW = Colour.of("#17603a")


class HideView(JobView):
    def __init__(self, context: JobContext) -> None:
        super().__init__(context)
        self.whole, (seen, self.hidden) = self.rescue.sum.whole, self.rescue.sum.parts
        self.seen = StagedFriend.standing(seen, SEEN)
        self.seen.cape_side = -1
        self.friends.append(self.seen)
        self.animal = self.add_animal(TERRACE + Vec3(-6.5, 0.0, 0.3))
        self.row = [ROW + Vec3(orb + 0.5 - self.whole / 2, 0, 0) for orb in range(self.whole)]
        top_down = standing_in_fives(self.whole, Vec3(0, 0, 0), MARK)
        middle = MARK * math.ceil(self.whole / 5) / 2
        self.marks = [BOARD + Vec3(at.x, middle - at.y, 0.3 * at.y) for at in top_down]
        self.support = self.rescue.support
        self.matched = self.rescue.needs_help
        """Whether the sign has orbs only for the part in sight, and sockets for the rest."""
        self.signs = MissSigns()
        self.is_hiding, self.is_measuring = True, False
        self.rustle, self.aside = 0.0, 0.0

    def fixtures(self) -> tuple[PosedProp, ...]:
        return (
            self.terrace(wide=True),
            self.prop("hide_sign", SIGN),
            self.prop("stump", BUSH, scale=Vec3(1.3, 1.0, 1.0)),
            self.prop("mushroom", TERRACE + Vec3(-5.0, 0, -1.4), scale=0.6),
            self.prop("flower:pink", TERRACE + Vec3(7.0, 0, 0.2), scale=0.8),
            self.prop("flower", TERRACE + Vec3(6.4, 0, 0.9), scale=0.6),
            self.prop("tuft", TERRACE + Vec3(-5.0, 0, 1.3)),
        )

    def moving_props(self) -> Sequence[PosedProp]:
        restless = max(self.wobble(3.0), 0.0) ** 6 * self.is_hiding
        shake = (1.5 * restless + 5 * self.rustle) * self.wobble(0.22)
        at = BUSH + Vec3(2.2, 0.0, -1.0) * self.aside
        scale = Vec3(1.75, 2.05, 1.4) * (1 - 0.4 * self.aside)
        return (self.prop("bush", at, roll=shake, scale=scale),)

    def zones(self) -> Sequence[Capsule]:
        return (Capsule(SEEN + UP * 1.6, BUSH + Vec3(1.0, 1.6, 0), 2.2),)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if not (self.scripts.busy or self.play.free):
            hopeful = self.hovered is not None
            self.animal.pose = Pose.STANDING if hopeful else Pose.WORRIED
            self.rustle = 0.5 * hopeful

    def draw(self, sprites: Sprites) -> None:
        if not self.sum:
            self._draw_sign(sprites)
        if self.is_hiding:
            front = BUSH + Vec3(0.0, 1.25, 1.3)
            sprites.picture(Picture.MARK_DOT, front, 2.0, stands=False, squash=0.85, tint=HOLLOW)
            sprites.picture(Picture.FACE_NEUTRAL, front + IN_FRONT, 1.5, stands=False)
            if not self.signs.number:
                above = BUSH + Vec3(0.0, 2.9 + 0.06 * self.wobble(1.6), 0.9)
                sprites.picture(Picture.FACE_BADGE, above, 1.5, stands=False)
                sprites.picture(Picture.MARK_QUESTION, above + IN_FRONT, 1.05, stands=False)
        if self.is_measuring and not self.signs.number:
            self.draw_sockets(sprites, self.row, Support.MARKS)
        self.signs.draw(self, sprites)

    def opening(self) -> Script:
        whole = StagedFriend.standing(self.whole, WHOLE)
        whole.expression = Expression.SMILING
        self.friends, self.is_hiding, self.animal.pose = [whole], False, Pose.HAPPY
        return self._split(whole)

    def deed(self, sent: StagedFriend, event: Rescued) -> Script:
        yield from self._measure(sent)
        self.is_measuring = False
        for friend in (sent, self.seen):
            friend.expression = Expression.CELEBRATING
            friend.flash()
        self.sparkle(BOARD)
        yield from self._rustle(0.5)
        found = StagedFriend.standing(self.hidden, BUSH + UP * 0.7)
        found.expression = Expression.CELEBRATING
        self.friends.append(found)
        self.is_hiding, self.animal.pose = False, Pose.HAPPY
        self.ui.sound.cue(Cue.SFX_JUMP)
        self.show_sum(event.sum)
        yield from together(self._move_bush_aside(), self._hop(found))
        for centre in found.centres:
            self.sparkle(centre)
        yield from self.animal.hop_to(SEEN + Vec3(-0.8, 0.0, -0.6), 0.5, 1.0)
        self.animal.mark = Picture.MARK_HEART
        self.animal.jump()
        yield from together(self._hop(found), self._hop(sent))

    def miss(self, sent: StagedFriend, event: Missed) -> Script:
        yield from self._measure(sent)
        if wanting := self.row[self.seen.number + sent.number :]:
            under = wanting[0].towards(wanting[-1], 0.5) + Vec3(0, -0.75, 0.9)
            self.signs = MissSigns(wanting, number_at=under)
        else:
            rows = rows_of(sent.centres[self.hidden :])
            above = rows[-1][0].towards(rows[-1][-1], 0.5) + UP * 1.4
            sent.colour_numbers = dict.fromkeys(range(self.hidden, sent.number), event.over)
            self.signs = MissSigns(surplus=rows, number_at=above)
        self.signs.announce(self, sent, event)
        yield from together(self._rustle(0.8), self.animal.teeter(2.0))
        yield from self.until_quiet()
        self.signs = MissSigns()
        self.is_measuring = False
        yield from together(self._stand_up(), self.hop_back())

    def recount(self) -> Script:
        self.support, self.matched = self.rescue.support, True
        yield from self.count_places(self.marks[self.seen.number :])

    def _draw_sign(self, sprites: Sprites) -> None:
        if self.support is Support.NUMERAL:
            self.draw_numeral(sprites, self.whole, BOARD, 1.9)
            return
        self.draw_numeral(sprites, self.whole, BOARD + Vec3(-2.15, 0.55, 0.1), 1.5)
        seen, colour = self.seen.number, self.ui.costumes[self.whole].orb
        fives = self.whole // 5 if self.support is Support.FIVES else 0
        for five in range(fives):
            middle = self.marks[5 * five + 2]
            sprites.socket(middle - IN_FRONT, length=5, lit=True, grown=MARK * 1.12, tint=colour)
        for orb, mark in enumerate(self.marks):
            if not self.matched:
                sprites.ghost(mark, colour, grown=MARK, alpha=1.0)
            elif orb < seen:
                sprites.ghost(mark, self.ui.costumes[seen].orb, grown=MARK, alpha=1.0)
            else:
                sprites.socket(mark, grown=MARK)

    def _split(self, whole: StagedFriend) -> Script:
        """The part that hides runs in a huddle, in the whole's colour, so it cannot be counted."""
        yield from pause(0.7)
        yield from self._hop(whole)
        yield from pause(0.6)
        centres = sorted(whole.centres, key=lambda centre: centre.x)
        number = self.seen.number
        self.seen.centres = sorted(centres[:number], key=lambda centre: centre.y)
        runner = StagedFriend(centres[number:], expression=Expression.CELEBRATING, dressed=0.0)
        runner.colour_numbers = dict.fromkeys(range(self.hidden), self.whole)
        self.friends = [self.seen, runner]
        self.ui.sound.cue(Cue.SFX_SPLIT)
        self.sparkle(WHOLE + UP)
        yield from together(self._stand_up(), self._run(runner))
        self.friends.remove(runner)
        self.is_hiding, self.animal.pose = True, Pose.WORRIED
        self.ui.sound.cue(Cue.SFX_LAND)
        yield from self._rustle(0.6)

    def _run(self, runner: StagedFriend) -> Script:
        middle = WHOLE + Vec3(1.5, 1.0, 0.0)
        huddle = [middle + (at - WHOLE - UP) * 0.3 for at in runner.centres]
        yield from runner.fly_all(huddle, 0.25)
        inside = [BUSH + UP + (at - middle) for at in huddle]
        yield from runner.fly_all(inside, 0.65, 0.0 if self.reduced_motion else 1.8)

    def _stand_up(self) -> Script:
        return self.seen.fly_all(StagedFriend.standing(self.seen.number, SEEN).centres, 0.5, 0.5)

    def _measure(self, sent: StagedFriend) -> Script:
        """Counts on from the part in sight. Orbs with no socket pile up past the row's end."""
        seen = self.seen.number
        self.is_measuring, self.rustle = True, 0.0
        over = max(sent.number - self.hidden, 0)
        pile = self.row[-1] + Vec3(min(over, 5) / 2 - 0.1, 0.85, 0.0)
        pile = Vec3(min(pile.x, 5.5), pile.y, pile.z)
        places = [*self.row[seen:], *standing_in_fives(over, pile)][: sent.number]
        yield from self.seen.fly_all(self.row[:seen][::-1], 0.4, 0.4)
        self.count(seen, self.row[seen - 1])
        if seen + sent.number > self.whole:
            sent.head = self.hidden - 1
        yield from self.lay_in(sent, places, counted_from=seen + 1)

    def _hop(self, friend: StagedFriend) -> Script:
        return friend.fly_all(list(friend.centres), 0.45, 0.0 if self.reduced_motion else 0.6)

    def _rustle(self, seconds: float) -> Script:
        for share in shares(seconds):
            self.rustle = arc(share)
            yield

    def _move_bush_aside(self) -> Script:
        for share in shares(0.45):
            self.aside = smooth(share) if self.reduced_motion else overshoot(share)
            yield


VIEW = HideView
