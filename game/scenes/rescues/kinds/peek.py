"""A friend behind a curtain, an empty stage for its twin, and a cage that only twins can lift."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.content.colour import Colour
from game.content.cues import Cue
from game.content.lines import Say
from game.content.pictures import Picture, Pose
from game.render.easing import smooth
from game.render.flat.numbers import Costumes
from game.render.flat.palette import INK
from game.render.heroes.figure import Expression, Figure
from game.render.scenery.posed import PosedProp
from game.render.scenery.sprites import Sprites
from game.rules.magnets.board import Friend
from game.rules.magnets.commands import Missed, Rescued
from game.rules.magnets.objectives.rescue import Support
from game.scenes.rescues.actors import StagedFriend
from game.scenes.rescues.job import IN_FRONT, TERRACE, JobContext, JobView
from game.scenes.rescues.signs import ACROSS, MissSigns, draw_equals, nearer, standing_in_fives
from game.scenes.script import Script, pause, shares, together
from game.space.camera import Pixel, Projection
from game.space.picking import Capsule
from game.space.vector import UP, Vec3
from game.widgets.buttons import Button
from game.widgets.layout import Anchor

CAGE = TERRACE + Vec3(0.0, 0.0, 0.5)
BOOTH, STAGE = TERRACE + Vec3(-4.3, 0.0, 0.2), TERRACE + Vec3(4.3, 0.0, 0.2)
FLOOR = Vec3(-0.15, 0.25, 0.0)
"""From a dais to a friend's feet. Any further right, the open curtain would cover an orb."""
CURTAIN_WIDTH = 2.65
COVER = Capsule(BOOTH + Vec3(-0.6, 2.2, 0.7), BOOTH + Vec3(0.6, 2.2, 0.7), 2.3)
SILVER = Colour.of("#cdd8f2")
GLIMPSE_SECONDS = {Support.MARKS: 2.4, Support.FIVES: 1.7, Support.NUMERAL: 1.1}
FIRST_GLIMPSE_EXTRA = 1.2
"""Seconds, since at first she does not know where to look."""


class DisguisedFriend(StagedFriend):
    """Until it is dressed, its colour, mask and hat are the same for every number."""

    def figure(self, costumes: Costumes, seconds: float, *, reduced_motion: bool) -> Figure:
        figure = super().figure(costumes, seconds, reduced_motion=reduced_motion)
        if self.dressed:
            return figure
        colours = dict.fromkeys(figure.centres, Vec3(*SILVER.shares))
        return replace(figure, friend=Friend(frozenset({0})), costume=costumes[1], colours=colours)


class PeekView(JobView):
    def __init__(self, context: JobContext) -> None:
        super().__init__(context)
        self.number = self.rescue.wanted[0]
        self.hidden = DisguisedFriend(self._shape_on(BOOTH), dressed=0.0, cape_side=-1)
        self.animal = self.add_animal(CAGE)
        self.animal.height = 2.2
        self.signs = MissSigns()
        self.opened, self.lifted, self.rattle = 0.0, 0.0, 0.0
        self.was_hurried = False
        """Whether a press cut the last glimpse short, so that she may not have seen it."""
        self.numbered = 0
        """How many of the hidden orbs show their own number. Then the curtain stays open."""
        if self.rescue.needs_help:
            self.numbered, self.opened = self.number, 1.0
            self.friends.append(self.hidden)

    def fixtures(self) -> tuple[PosedProp, ...]:
        return (
            self.terrace(wide=True),
            self.prop("booth", BOOTH),
            *(self.prop("dais", at) for at in (BOOTH, STAGE)),
            *(self.prop("flower:pink", STAGE + Vec3(x, 0, -1.3), scale=0.8) for x in (-2.4, 1.6)),
            self.prop("flower", STAGE + Vec3(3.2, 0, -0.2), scale=0.7),
        )

    def moving_props(self) -> Sequence[PosedProp]:
        width = 1 - 0.93 * self.opened
        x, scale = CURTAIN_WIDTH * (1 - width / 2), Vec3(width, 1.0, 1.0)
        cage = self.prop("cage", self._cage_foot, roll=3 * self.rattle * self.wobble(0.2))
        halves = (BOOTH + Vec3(side * x, 0.22, 0.72) for side in (-1, 1))
        return (cage, *(self.prop("curtain", at, scale=scale) for at in halves))

    def zones(self) -> Sequence[Capsule]:
        return (Capsule(BOOTH + UP * 1.7, STAGE + Vec3(0.8, 1.7, 0.0), 2.3),)

    def buttons(self) -> Iterable[Button]:
        if not self.numbered:
            rect = self.ui.screen.place(Anchor.TOP_RIGHT, (112, 112), 8, 88)
            yield Button("peek", rect, self._show_again, Picture.PEEK, beckons=self.was_hurried)

    def tap(self, at: Pixel, projection: Projection) -> bool:
        is_on_curtain = COVER.covers(at, projection) and not (self.numbered or self.play.free)
        if is_on_curtain:
            self._show_again()
        return is_on_curtain

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if not (self.scripts.busy or self.play.free):
            self.animal.pose = Pose.WORRIED if self.hovered is None else Pose.STANDING

    def draw(self, sprites: Sprites) -> None:
        draw_equals(sprites, self._cage_foot + UP * 3.3, 1.4, crossed=bool(self.signs.number))
        if not self.opened:
            grown = 1 + 0.04 * self.wobble(1.6)
            sprites.picture(Picture.PEEK, BOOTH + Vec3(0, 2.3, 1.2), 1.9, stands=False, grown=grown)
        if all(friend is self.hidden for friend in self.friends):
            middle, grown = STAGE + UP * 1.75, 2.7 if self.hovered is None else 3.0
            sprites.socket(middle, grown=grown, lit=self.hovered is not None)
            sprites.picture(Picture.MARK_QUESTION, middle + IN_FRONT, 1.6, stands=False)
        for number, centre in enumerate(self.hidden.centres[: self.numbered], 1):
            # The last orb has the face, so its number goes beside it.
            aside = 0.8 if number == self.number else 0.0
            sprites.text(str(number), nearer(centre + ACROSS * aside), 0.55, INK)
        self.signs.draw(self, sprites)

    def opening(self) -> Script | None:
        return None if self.numbered else self._glimpse(1.2, FIRST_GLIMPSE_EXTRA)

    def reminder(self) -> Script | None:
        return None if self.numbered else self._glimpse(0.6)

    def deed(self, sent: StagedFriend, event: Rescued) -> Script:
        yield from self._compare(sent)
        self.numbered, self.hidden.dressed = 0, 1.0
        twins = (self.hidden, sent)
        for twin in twins:
            twin.expression = Expression.CELEBRATING
            twin.flash()
            self.sparkle(twin.centres[-1])
        self.show_sum(event.sum)
        yield from self._hop(twins)
        self.animal.pose = Pose.HAPPY
        yield from together(self._hop(twins), self._lift_cage())
        yield from self.animal.hop_to(CAGE + Vec3(0.0, 0.0, 1.3), 0.45, 0.9)
        self.ui.sound.cue(Cue.SFX_LAND)
        self.animal.mark = Picture.MARK_HEART
        self.animal.jump()
        yield from self._hop(twins)

    def miss(self, sent: StagedFriend, event: Missed) -> Script:
        yield from self._compare(sent)
        if extra := sent.centres[self.number :]:
            self.signs = MissSigns(surplus=[extra], number_at=extra[0] - ACROSS * 1.4)
        else:
            wanting = self._shape_on(STAGE)[sent.number :]
            self.signs = MissSigns(wanting, number_at=STAGE + Vec3(0.0, -0.1, 1.7))
        self.signs.announce(self, sent, event)
        for share in shares(2.0):
            self.rattle = 1 - share
            yield
        yield from self.until_quiet()
        self.signs = MissSigns()
        if not self.rescue.needs_help:
            yield from together(self._move_curtain(0.0), self.hop_back())

    def recount(self) -> Script:
        for number, centre in enumerate(self.hidden.centres, 1):
            self.numbered = number
            yield from self.count_places([centre], number)

    @property
    def _cage_foot(self) -> Vec3:
        return CAGE + Vec3(0.0, 9.0, -2.0) * self.lifted

    def _shape_on(self, dais: Vec3) -> list[Vec3]:
        """The shape never changes within a rescue, so that it is known again."""
        if self.rescue.setup.support is Support.FIVES:
            return standing_in_fives(self.number, dais + FLOOR)
        return StagedFriend.standing(self.number, dais + FLOOR).centres

    def _show_again(self) -> None:
        """The button's own press may have ended the second miss, which leaves the curtain open."""
        if not self.numbered:
            self.ui.sound.voice.guide(Say.GUIDE_PEEK_AGAIN)
            self.scripts.play(self._glimpse(0.1))

    def _glimpse(self, delay: float, extra: float = 0.0) -> Script:
        yield from pause(delay)
        yield from self._move_curtain(1.0)
        yield from pause(GLIMPSE_SECONDS[self.rescue.support] + extra)
        self.was_hurried = self.scripts.hurried
        yield from self._move_curtain(0.0)

    def _move_curtain(self, to: float) -> Script:
        start = self.opened
        if start == to:
            return
        if not start:
            self.friends.append(self.hidden)
        self.ui.sound.cue(Cue.SFX_UI)
        for share in shares(0.35):
            self.opened = start + (to - start) * smooth(share)
            yield
        if not to:
            self.friends.remove(self.hidden)

    def _compare(self, sent: StagedFriend) -> Script:
        """It takes the hidden one's shape. Orbs that are not needed roll off the stage."""
        over = sent.number - self.number
        left = min(STAGE.x - over / 2, 6.5 - over) + 0.5
        extra = [Vec3(left + orb, TERRACE.y + 0.3, -2.3) for orb in range(over)]
        sent.head = min(sent.number, self.number) - 1
        yield from self.lay_in(sent, [*self._shape_on(STAGE), *extra][: sent.number])
        yield from self._move_curtain(1.0)
        yield from pause(0.3)

    def _hop(self, friends: Iterable[StagedFriend]) -> Script:
        height = 0.0 if self.reduced_motion else 0.3
        return together(*(each.fly_all(list(each.centres), 0.4, height) for each in friends))

    def _lift_cage(self) -> Script:
        self.ui.sound.cue(Cue.SFX_JUMP)
        for share in shares(1.0):
            self.lifted = share**2
            yield


VIEW = PeekView
