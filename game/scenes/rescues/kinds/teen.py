"""An animal on a high rock, and an empty ten-frame that would be its way down."""

from collections.abc import Sequence

from game.content.cues import Cue
from game.content.pictures import Picture, Pose
from game.render.easing import smooth
from game.render.heroes.figure import Expression
from game.render.scenery.posed import PosedProp
from game.render.scenery.sprites import Sprites
from game.rules.magnets.board import Friend
from game.rules.magnets.commands import Missed, Rescued
from game.rules.magnets.objectives.rescue_kinds import TEN
from game.scenes.rescues.actors import StagedFriend
from game.scenes.rescues.job import TERRACE, JobContext, JobView
from game.scenes.rescues.signs import MissSigns, standing_in_fives
from game.scenes.script import Script, pause, shares
from game.space.picking import Capsule
from game.space.terrain import ORB_RADIUS
from game.space.vector import UP, Vec3

FRAME = TERRACE + Vec3(-1.7, 0.0, 0.9)
ROCK_TOP = FRAME + Vec3(-4.3, 2.3, -0.3)
ONES_LEFT = FRAME.x + 3.2
BELOW = Vec3(0.0, -0.2, 2.0)
"""From the feet of some orbs to their numeral."""


class TeenView(JobView):
    def __init__(self, context: JobContext) -> None:
        super().__init__(context)
        self.sockets = standing_in_fives(TEN, FRAME + UP * 0.2)
        self.ones = self.rescue.sum.whole - TEN
        self.ones_feet = Vec3(ONES_LEFT + min(self.ones, 5) / 2, FRAME.y, FRAME.z)
        self.parent = self.add_animal(TERRACE + Vec3(4.2, 0.0, 0.0), faces_left=True)
        self.parent.height = 2.9
        self.animal = self.add_animal(ROCK_TOP + Vec3(0.3, 0.0, 0.3))
        self.animal.height = 2.0
        self.support = self.rescue.support
        self.numbered = TEN if self.rescue.needs_help else 0
        """How many sockets show their own number."""
        self.signs = MissSigns()
        self.is_full = False
        self.joined: float | None = None
        """How far the numerals of the ten and the ones have slid together, once both are shown."""

    def fixtures(self) -> tuple[PosedProp, ...]:
        return (
            self.terrace(wide=True),
            self.prop("cliff", ROCK_TOP.on_ground(), scale=Vec3(0.58, ROCK_TOP.y / 2, 0.75)),
            self.prop("ten_frame", FRAME),
            self.prop("cottage", TERRACE + Vec3(6.0, 0, -0.9), turn=-15, scale=0.68),
            self.prop("flower:pink", ROCK_TOP + Vec3(-0.9, 0, -0.2), scale=0.6),
            self.prop("flower", TERRACE + Vec3(1.9, 0, -1.3), scale=0.8),
        )

    def zones(self) -> Sequence[Capsule]:
        return (Capsule(FRAME + Vec3(-2.5, 1.6, 0), FRAME + Vec3(4.0, 1.6, 0), 2.1),)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if not (self.scripts.busy or self.play.free):
            hopeful = self.hovered is not None
            self.animal.pose = self.parent.pose = Pose.STANDING if hopeful else Pose.WORRIED

    def draw(self, sprites: Sprites) -> None:
        if not self.is_full:
            self.draw_numeral(sprites, TEN, FRAME + Vec3(0.0, 3.4, -0.5), 1.6)
        if not (self.is_full or self.signs.number):
            self.draw_sockets(sprites, self.sockets, self.support)
            self.draw_counted(sprites, self.sockets[: self.numbered])
        self.signs.draw(self, sprites)
        if self.joined is not None:
            middle = Vec3(ONES_LEFT - 0.2, FRAME.y, FRAME.z) + BELOW
            if self.joined == 1:
                self.draw_numeral(sprites, TEN + self.ones, middle, 2.1)
            else:
                for number, feet in ((TEN, FRAME), (self.ones, self.ones_feet)):
                    self.draw_numeral(sprites, number, (feet + BELOW).towards(middle, self.joined))

    def deed(self, sent: StagedFriend, event: Rescued) -> Script:
        yield from self._fill(sent)
        self.is_full, sent.expression = True, Expression.CELEBRATING
        sent.flash()
        self.ui.sound.cue(Cue.SFX_MERGE)
        self.animal.jump()
        places = standing_in_fives(self.ones, self.ones_feet)
        landing = Vec3(min(places[:5][-1].x + 1.3, 6.9), FRAME.y, FRAME.z)
        yield from self.parent.hop_to(Vec3(min(landing.x + 1.2, 7.4), FRAME.y, -4.4), 0.5, 0.6)
        self.parent.faces_left = True
        ones = self.stage(Friend(frozenset(self.play.board.positions)))
        yield from self.lay_in(ones, places, counted_from=TEN + 1)
        yield from self._join_numerals()
        self.show_sum(event.sum)
        ones.expression = Expression.CELEBRATING
        self.animal.pose = self.parent.pose = Pose.HAPPY
        self.animal.has_shadow = False
        tops = (*self.sockets[5:], *places[5:], *places[len(places[5:]) : 5])
        for top in tops:
            yield from self.animal.hop_to(top + UP * ORB_RADIUS, 0.24, 0.35)
        yield from self.animal.hop_to(
            landing + Vec3(0.0, 0.0, 0.3 if self.ones < 4 else 1.1), 0.4, 0.9
        )
        self.ui.sound.cue(Cue.SFX_LAND)
        self.animal.has_shadow, self.parent.mark = True, Picture.MARK_HEART
        self.animal.jump()
        self.parent.jump()
        self.sparkle(self.animal.at + UP)

    def miss(self, sent: StagedFriend, event: Missed) -> Script:
        """No friend is larger than ten, so a miss is always short."""
        yield from self._fill(sent)
        self.signs = MissSigns(self.sockets[sent.number :], number_at=FRAME + Vec3(3.5, 1.7, 0.4))
        self.signs.announce(self, sent, event)
        yield from self.animal.teeter(2.0)
        yield from self.until_quiet()
        self.signs = MissSigns()

    def recount(self) -> Script:
        self.support = self.rescue.support
        for number, place in enumerate(self.sockets, 1):
            self.numbered = max(self.numbered, number)
            yield from self.count_places([place], number)

    def _fill(self, sent: StagedFriend) -> Script:
        sent.cape_side, sent.head = -1, 5 if sent.number > 5 else 0
        sent.chest = min(sent.number - 1, 2)
        return self.lay_in(sent, self.sockets[: sent.number])

    def _join_numerals(self) -> Script:
        self.joined = 0.0
        yield from pause(0.9)
        for share in shares(0.5):
            self.joined = smooth(share)
            yield
        self.sparkle(Vec3(ONES_LEFT, FRAME.y, FRAME.z) + BELOW)


VIEW = TeenView
