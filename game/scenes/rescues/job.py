"""The base class of each kind's view: the job at the back of the set, and what happens there."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from game.content.colour import WHITE, Colour
from game.content.cues import Cue
from game.content.lines import number_line, rescue_line, sum_line
from game.content.pictures import Picture
from game.content.props import Prop
from game.render.easing import clamped
from game.render.flat.palette import GOLD, INK
from game.render.heroes.figure import Expression
from game.render.scenery.posed import UNSCALED, PosedProp
from game.render.scenery.sprites import Sprites
from game.rules.magnets.board import Board, Friend
from game.rules.magnets.commands import Missed, Rescued, Served
from game.rules.magnets.objectives.rescue import RESCUE_CAMERA, Rescue, Support
from game.rules.magnets.play import Play
from game.rules.magnets.sums import Sum
from game.scenes.rescues.actors import Animal, StagedFriend
from game.scenes.script import Script, ScriptPlayer, after, pause, together
from game.scenes.ui import Ui
from game.space.camera import Pixel, Projection
from game.space.picking import Capsule
from game.space.vector import UP, Vec3
from game.widgets.buttons import Button

WATER = 0.06
"""The height of the lake. It is 17 orbs wide, and lies between z = -1.3 and z = -9."""

TERRACE = Vec3(0.0, 1.1, -4.4)
"""The middle of the top of the prop `terrace`, which is 13 orbs wide and 4 deep."""

HOVER = UP * 1.15
HIGHEST_HOVER = 4.4
"""Any higher, and an orb would be under the paw prints."""
COUNT_SECONDS = 0.9
POP_SECONDS = 0.7
SPARKS = 6
WANTING = Colour.of("#ff7a1f")
IN_FRONT = Vec3(0.0, 0.0, 0.02)
"""Of two sprites in one place, the one that is moved by this is drawn last."""


@dataclass(frozen=True)
class JobContext:
    ui: Ui
    props: Mapping[str, Prop]
    animal: str
    get_play: Callable[[], Play]
    scripts: ScriptPlayer


@dataclass(frozen=True)
class Pop:
    """Sparks round a place; or a plain ring, for an orb that is counted."""

    at: Vec3
    began: float
    sparks: bool


class JobView(ABC):
    def __init__(self, context: JobContext) -> None:
        self.ui, self.animal_id, self._context = context.ui, context.animal, context
        self.seconds = 0.0
        self.animals: list[Animal] = []
        self.friends: list[StagedFriend] = []
        """These and the animals are drawn without being asked for."""
        self.hovered: int | None = None
        """The job that a friend is being held over. It must look the same for any friend."""
        self.board_before: Board = self.play.board
        """The board as it was shown just before the last command."""
        self.sum: Sum | None = None
        """Set by `show_sum`."""
        self.is_laying = False
        self._count = 0, -math.inf
        self._pops: list[Pop] = []

    # What a kind defines.

    @abstractmethod
    def fixtures(self) -> tuple[PosedProp, ...]:
        """The props that never move. Asked for once."""

    @abstractmethod
    def zones(self) -> Sequence[Capsule]:
        """For each job, where a friend can be dropped."""

    @abstractmethod
    def draw(self, sprites: Sprites) -> None:
        """Adds its sockets, loose orbs, numerals and pictures."""

    @abstractmethod
    def deed(self, sent: StagedFriend, event: Rescued) -> Script:
        """Call `show_sum` in it. The kind's closing line and the confetti follow it."""

    @abstractmethod
    def miss(self, sent: StagedFriend, event: Missed) -> Script:
        """Shows and says what is wrong. Each staged friend that is on the board then hops back."""

    def serve(self, sent: StagedFriend, event: Served) -> Script:
        """A sending that is not judged."""
        yield

    def opening(self) -> Script | None:
        """What is shown first, such as the hiding. The task is said as it starts."""
        return None

    def reminder(self) -> Script | None:
        """What is shown again whenever the task is said again."""
        return None

    def recount(self) -> Script:
        """After a second miss: counts aloud whatever can now be counted."""
        yield

    def start_over(self) -> Script:
        """Every orb has gone back to the board."""
        yield from self.hop_back()

    def moving_props(self) -> Sequence[PosedProp]:
        return ()

    def buttons(self) -> Iterable[Button]:
        return ()

    def tap(self, at: Pixel, projection: Projection) -> bool:
        """Whether it answers this tap on the set itself. If not, the task is said again."""
        return False

    def task_lines(self) -> Sequence[str]:
        return (rescue_line(self.play.puzzle.kind),)

    def advance(self, seconds: float) -> None:
        self.seconds += seconds
        self._pops = [pop for pop in self._pops if self.seconds - pop.began < POP_SECONDS]
        for animal in self.animals:
            animal.advance(seconds)
        for friend in self.friends:
            friend.advance(seconds)

    # What a kind can use.

    @property
    def play(self) -> Play:
        return self._context.get_play()

    @property
    def rescue(self) -> Rescue:
        """As it is now. During a script, that is after the sending."""
        rescue = self.play.rescue
        assert rescue is not None
        return rescue

    @property
    def scripts(self) -> ScriptPlayer:
        return self._context.scripts

    @property
    def reduced_motion(self) -> bool:
        """If so, nothing may wobble, pulse or flash."""
        return self.ui.reduced_motion

    def wobble(self, period: float, phase: float = 0.0) -> float:
        """From -1 to 1 and back, for ever. With reduced motion, 0."""
        return 0.0 if self.reduced_motion else math.sin(self.seconds * math.tau / period + phase)

    def prop(
        self,
        name: str,
        at: Vec3,
        *,
        turn: float = 0.0,
        roll: float = 0.0,
        pitch: float = 0.0,
        scale: float | Vec3 = 1.0,
    ) -> PosedProp:
        """A prop of `sets/rescue/props/` or of `props/`. `tree:blossom` names its paint too."""
        name, _, paint = name.partition(":")
        prop = self._context.props[name]
        colour = dict(prop.paints).get(paint, prop.paints[0][1] if prop.paints else WHITE)
        scale = scale if isinstance(scale, Vec3) else UNSCALED * scale
        return PosedProp(prop, colour, at, turn, roll, pitch, scale)

    def terrace(self, *, wide: bool = False) -> PosedProp:
        """Dry land for a job. Its top is at `TERRACE`. A wide one is 16 orbs by 5."""
        return self.prop("terrace", TERRACE.on_ground(), scale=Vec3(1.2, 1, 1.15) if wide else 1.0)

    def add_animal(self, at: Vec3, *, faces_left: bool = False) -> Animal:
        self.animals.append(Animal(self.animal_id, at, faces_left=faces_left))
        return self.animals[-1]

    def stage(self, friend: Friend) -> StagedFriend:
        """Takes a friend of `board_before` over, just where it was shown. Its head comes last."""
        positions = self.board_before.positions
        orbs = sorted(friend.orbs, key=lambda orb: (round(positions[orb].y, 1), positions[orb].x))
        self.friends.append(StagedFriend([positions[orb] for orb in orbs], tuple(orbs)))
        return self.friends[-1]

    def lay_in(
        self,
        friend: StagedFriend,
        places: Sequence[Vec3],
        *,
        counted_from: int = 1,
        hover: Vec3 = HOVER,
    ) -> Script:
        """Its orbs swoop to hover over their places, and then drop in one by one, each counted."""
        # Until they are all in, it has no cape or numeral to cover the job.
        friend.expression, friend.dressed, self.is_laying = Expression.FOCUSED, 0.0, True
        self.ui.sound.cue(Cue.SFX_JUMP)
        swoops = (
            friend.fly(orb, _over(place, hover), 0.45, 0.4) for orb, place in enumerate(places)
        )
        yield from together(*(after(0.03 * orb, swoop) for orb, swoop in enumerate(swoops)))
        for orb, place in enumerate(places):
            yield from friend.fly(orb, place, 0.18)
            self.count(counted_from + orb, place)
            yield from pause(0.2)
            yield from self.until_quiet(0.25 if orb < len(places) - 1 else 0.6)
        friend.dressed, self.is_laying = 1.0, False

    def count(self, number: int, at: Vec3) -> None:
        """Says the number, and rings the place. The numeral is shown at the top of the screen."""
        self._count = number, self.seconds
        self._pops.append(Pop(at, self.seconds, sparks=False))
        if not self.scripts.hurried:
            self.ui.sound.cue(Cue.SFX_COUNT)
            self.ui.sound.note(number)
            self.ui.sound.voice.guide(number_line(number))

    def count_places(self, places: Iterable[Vec3], counted_from: int = 1) -> Script:
        for number, place in enumerate(places, counted_from):
            self.count(number, place)
            yield from pause(0.4)
            yield from self.until_quiet(0.4)

    def sparkle(self, at: Vec3) -> None:
        self._pops.append(Pop(at, self.seconds, sparks=True))

    def say(self, *lines: str) -> None:
        """They are heard whole, even if the script is hurried."""
        self.ui.sound.voice.enqueue(*lines)

    def until_quiet(self, longest: float = 4.0) -> Script:
        for _ in pause(longest):
            if self.scripts.hurried or not self.ui.sound.voice.speaking:
                return
            yield

    def show_sum(self, whole_sum: Sum) -> None:
        """Shows and says it. It stays until the child goes on."""
        if self.sum is None:
            self.sum = whole_sum
            self.ui.sound.cue(Cue.SFX_MERGE)
            self.ui.sound.note(whole_sum.whole)
            self.say(sum_line(whole_sum))

    def draw_numeral(
        self, sprites: Sprites, number: int, at: Vec3, size: float = 1.6, *, grown: float = 1.0
    ) -> None:
        """On a round badge, as a friend wears it."""
        sprites.picture(Picture.FACE_BADGE, at, size, stands=False, grown=grown)
        costume = self.ui.costumes.get(number)
        colour, height = costume.numeral if costume else INK, 0.74 if number < 10 else 0.6
        sprites.text(str(number), at + IN_FRONT, size * height, colour, outline=None, grown=grown)

    def draw_sockets(self, sprites: Sprites, row: Sequence[Vec3], support: Support) -> None:
        """A level row, one orb apart: each socket; or each five as one slot; or nothing."""
        if support is Support.NUMERAL:
            return
        fives = len(row) // 5 if support is Support.FIVES else 0
        for five in range(fives):
            middle = row[5 * five + 2]
            sprites.socket(middle, length=5)
            sprites.text("5", middle + IN_FRONT, 0.8, WHITE, outline=None)
        for place in row[5 * fives :]:
            sprites.socket(place)

    def draw_counted(self, sprites: Sprites, sockets: Iterable[Vec3]) -> None:
        """Each socket's own number, from 1."""
        for number, place in enumerate(sockets, 1):
            sprites.text(str(number), place + IN_FRONT, 0.55, WHITE, outline=None)

    def draw_wanting(self, sprites: Sprites, places: Iterable[Vec3], size: float = 1.0) -> None:
        """Sockets that a miss has left empty: lit, pulsing, and each with a question mark."""
        grown = size * (0.98 + 0.06 * self.wobble(0.7))
        for place in places:
            sprites.socket(place, lit=True, grown=grown, tint=WANTING)
            sprites.picture(Picture.MARK_QUESTION, place + IN_FRONT, 0.68 * size, stands=False)

    def draw_surplus(self, sprites: Sprites, row: Sequence[Vec3], size: float = 1.0) -> None:
        """A lit loop round a row of orbs that there is no room for."""
        grown, middle = 1.45 + 0.04 * self.wobble(0.7), row[0].towards(row[-1], 0.5)
        left, right = min(row), max(row)
        roll = math.degrees(math.atan2(right.y - left.y, right.x - left.x))
        length = (len(row) + 0.7) / grown
        sprites.socket(middle, length=length, lit=True, grown=grown * size, roll=roll, tint=WANTING)

    # What the session calls.

    @property
    def count_shown(self) -> int | None:
        number, began = self._count
        return number if self.seconds - began < COUNT_SECONDS else None

    def add_sprites(self, sprites: Sprites) -> None:
        self.draw(sprites)
        for animal in self.animals:
            animal.draw(sprites, self.seconds, reduced_motion=self.reduced_motion)
        for pop in self._pops:
            self._draw_pop(sprites, pop, (self.seconds - pop.began) / POP_SECONDS)

    def hop_back(self) -> Script:
        """Each staged friend whose orbs are on the board returns to its place there."""
        board = self.play.board.positions
        back = [each for each in self.friends if each.orbs and board.keys() >= set(each.orbs)]
        for friend in back:
            friend.expression, friend.colour_numbers = Expression.ENCOURAGING, {}
        height = 0.0 if self.reduced_motion else 1.6
        yield from together(
            *(friend.fly_all([board[orb] for orb in friend.orbs], 0.65, height) for friend in back)
        )
        self.friends = [friend for friend in self.friends if friend not in back]

    def _draw_pop(self, sprites: Sprites, pop: Pop, share: float) -> None:
        if not pop.sparks:
            grown, alpha = (
                1.0 if self.reduced_motion else 1 + 0.35 * share,
                clamped(2 * (1 - share)),
            )
            ring = pop.at.towards(RESCUE_CAMERA.eye, 0.03)
            sprites.picture(Picture.MARK_RIPPLE, ring, 1.35, stands=False, grown=grown, alpha=alpha)
        elif not self.reduced_motion:
            reach = 0.5 + 0.6 * (1 - (1 - share) ** 3)
            for spark in range(SPARKS):
                angle = spark * math.tau / SPARKS + pop.began
                at = pop.at + Vec3(math.cos(angle), math.sin(angle), 0.0) * reach
                grown = clamped(1.3 * (1 - share))
                sprites.picture(Picture.MARK_SPARKLE, at, 0.5, stands=False, grown=grown, tint=GOLD)


def _over(place: Vec3, hover: Vec3) -> Vec3:
    return place + hover._replace(y=min(hover.y, max(HIGHEST_HOVER - place.y, 0.3)))
