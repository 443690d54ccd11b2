"""Two or three hungry animals at a picnic, each behind an empty plate."""

import math
from collections.abc import Sequence
from itertools import pairwise

from game.content.cues import Cue
from game.content.lines import missed_line
from game.content.pictures import ANIMALS, Picture, Pose
from game.render.easing import smooth
from game.render.flat.palette import GOLD, INK
from game.render.heroes.figure import Expression
from game.render.scenery.posed import PosedProp
from game.render.scenery.sprites import Sprites
from game.rules.magnets.board import Friend
from game.rules.magnets.commands import Missed, MissReason, Rescued, Served
from game.rules.magnets.objectives.rescue import Support
from game.scenes.rescues.actors import Animal, StagedFriend
from game.scenes.rescues.job import IN_FRONT, TERRACE, JobContext, JobView
from game.scenes.rescues.signs import draw_arrow, draw_equals, rows_of, standing_in_fives
from game.scenes.script import Script, after, pause, shares, together
from game.space.picking import Capsule
from game.space.vector import UP, Vec3

CLOTH = TERRACE + Vec3(0.0, 0.0, 1.25)
PLATE_SPACING = {2: 6.0, 3: 4.7}
SEAT = Vec3(0.0, 0.3, -2.0)
"""From a plate to the top of the stump behind it."""
TAG = Vec3(0.0, -0.1, 1.5)
"""From a plate to its numeral."""
SMALL = 0.78
"""The width of an orb on a plate, so that a row of five fits."""
BASKET = Vec3(5.9, 0.0, 0.1)
"""For what is left over. It is always there, so it does not tell whether any will be."""


class ShareView(JobView):
    def __init__(self, context: JobContext) -> None:
        super().__init__(context)
        count = self.rescue.jobs
        self.each = self.rescue.answer[0]
        self.plates = [
            CLOTH + Vec3((plate - (count - 1) / 2) * PLATE_SPACING[count], 0.32, 0.0)
            for plate in range(count)
        ]
        first = ANIMALS.index(self.animal_id)
        for index, plate in enumerate(self.plates):
            animal = ANIMALS[(first + 3 * index) % len(ANIMALS)]
            self.animals.append(Animal(animal, plate + SEAT, height=2.2 + 0.03 * index))
        self.served = list(self.rescue.filled)
        """The loose orbs that are shown on each plate."""
        self.support = self.rescue.support
        self.room = self.each if self.rescue.needs_help else 0
        """How many sockets each plate has. There are none until the second miss."""
        self.compared: Sequence[int] = ()
        """While the plates are judged, how many each has, those of a staged friend included."""
        self.wanted = 0
        """During a miss, the fair share: a plate shows what it lacks of that, or has over."""

    def fixtures(self) -> tuple[PosedProp, ...]:
        length = (self.plates[-1].x + 2.3) / 7
        stumps = (plate + Vec3(0.0, -0.32, SEAT.z) for plate in self.plates)
        return (
            self.terrace(wide=True),
            self.prop("basket", BASKET, scale=0.85),
            self.prop("picnic_cloth", CLOTH, scale=Vec3(length, 1.0, 1.0)),
            *(self.prop("plate", plate) for plate in self.plates),
            *(self.prop("stump", at, scale=Vec3(1.2, 0.87, 1.1)) for at in stumps),
            *(self.prop("flower", TERRACE + Vec3(x, 0, -0.4), scale=0.8) for x in (-7.4, 7.4)),
        )

    def zones(self) -> Sequence[Capsule]:
        radius = PLATE_SPACING[len(self.plates)] / 2
        return [Capsule(at + UP * (radius - 1.4), at + SEAT + UP, radius) for at in self.plates]

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if not (self.scripts.busy or self.play.free):
            for plate, animal in enumerate(self.animals):
                is_calm = self.served[plate] or plate == self.hovered
                animal.pose = Pose.STANDING if is_calm else Pose.WORRIED

    def draw(self, sprites: Sprites) -> None:
        for plate in range(len(self.plates)):
            self._draw_plate(sprites, plate)
        for plate, (left, right) in enumerate(pairwise(self.plates)):
            one, other = self.served[plate : plate + 2]
            # An empty plate has no numeral until the plates are judged.
            differ = one != other and bool(self.compared or (one and other))
            at = left.towards(right, 0.5) + TAG
            draw_equals(sprites, at, 1.3 if differ else 1.1, crossed=differ)

    def serve(self, sent: StagedFriend, event: Served) -> Script:
        yield from self._lay(sent, event.job)
        self._leave_on_plate(sent, event.job)

    def deed(self, sent: StagedFriend, event: Rescued) -> Script:
        yield from self._lay(sent, event.job)
        self._leave_on_plate(sent, event.job)
        self.compared, self.room = event.filled, 0
        for plate, animal in enumerate(self.animals):
            animal.pose = Pose.HAPPY
            animal.jump()
            self.count(self.each, self.plates[plate] + UP * 0.4)
            yield from pause(0.5)
            yield from self.until_quiet(0.5)
        if left_over := self.play.board.positions:
            yield from self._put_in_basket(self.stage(Friend(frozenset(left_over))))
        self.show_sum(event.sum)
        for _ in range(3):
            for plate, animal in enumerate(self.animals):
                animal.jump()
                self.sparkle(self.plates[plate] + UP * 0.6)
                yield from pause(0.5 / len(self.animals))

    def miss(self, sent: StagedFriend, event: Missed) -> Script:
        is_unequal = event.reason is MissReason.UNEQUAL
        returning = self._stage_returning()
        yield from self._lay(sent, event.job)
        self._leave_on_plate(sent, event.job)
        self.compared, self.wanted = event.filled, self.each
        for animal in self.animals:
            animal.pose = Pose.WORRIED
        self.ui.sound.cue(Cue.SFX_ENCOURAGE)
        self.say(missed_line(event))
        if not is_unequal:
            for centre in self.play.board.positions.values():
                self.sparkle(centre)
        sad = (self.animals[at] for at, orbs in enumerate(event.filled) if orbs < self.each)
        yield from together(pause(2.0), *(animal.teeter(1.5) for animal in sad))
        yield from self.until_quiet()
        if is_unequal:
            self._lift_from_plates(sent, event, returning)
        self.compared, self.wanted = (), 0

    def recount(self) -> Script:
        self.support, self.room = self.rescue.support, self.each
        yield from self.count_places(self._places(0)[: self.each])

    def start_over(self) -> Script:
        self.served = list(self.rescue.filled)
        return super().start_over()

    def _places(self, plate: int, orbs: int = 0) -> list[Vec3]:
        """For its orbs and its sockets, and for at least this many."""
        most = max(orbs, self.served[plate], self.room, self.wanted)
        return standing_in_fives(most, self.plates[plate] + UP * 0.08, SMALL)

    def _heap(self, plate: int) -> list[Vec3]:
        """Too close together to count."""
        turns = ((orb * 2.4, 0.3 * math.sqrt(orb)) for orb in range(self.served[plate]))
        return [
            self.plates[plate] + Vec3(out * math.cos(angle), 0.5, 0.45 * out * math.sin(angle))
            for angle, out in turns
        ]

    def _draw_plate(self, sprites: Sprites, plate: int) -> None:
        at, orbs, animal = self.plates[plate], self.served[plate], self.animals[plate]
        places = self._places(plate)
        is_heaped = self.support is Support.NUMERAL and not self.compared
        for number, place in enumerate(self._heap(plate) if is_heaped else places[:orbs], 1):
            sprites.orb(place, self.ui.costumes[min(orbs, 10)].orb, grown=SMALL)
            if self.support is Support.MARKS and not self.play.free:
                sprites.text(str(number), place + Vec3(0.0, 0.2, 0.42), 0.42, INK)
        self.draw_wanting(sprites, places[orbs : self.wanted], SMALL)
        for row in rows_of(places[:orbs], self.wanted) if self.wanted else ():
            self.draw_surplus(sprites, row, SMALL)
        for place in places[max(orbs, self.wanted) : self.room]:
            sprites.socket(place, grown=SMALL)
        if orbs or self.compared:
            self.draw_numeral(sprites, orbs, at + TAG, 1.15)
        if plate == self.hovered:
            sprites.picture(Picture.MARK_RIPPLE, at + UP * 0.3, 3.2, flat=True, tint=GOLD)
            draw_arrow(self, sprites, animal.at + UP * 2.7)
        if not orbs or animal.pose is Pose.HAPPY:
            bubble = animal.at + Vec3(1.65, 1.7, 0.1)
            sprites.picture(Picture.MARK_BUBBLE, bubble, 1.6, stands=False)
            thought = bubble + IN_FRONT + UP * 0.14
            if orbs:
                sprites.picture(Picture.MARK_HEART, thought, 0.95, stands=False)
            else:
                sprites.ghost(thought, self.ui.costumes[3].orb, grown=0.75, alpha=1.0)

    def _lay(self, sent: StagedFriend, plate: int) -> Script:
        """Without counting aloud, since a child may deal twenty orbs one by one."""
        orbs = self.served[plate]
        places = self._places(plate, orbs + sent.number)[orbs:]
        self.ui.sound.cue(Cue.SFX_JUMP)
        flights = (sent.fly(orb, places[orb], 0.35, 0.5) for orb in range(sent.number))
        staggered = (after(0.03 * orb, flight) for orb, flight in enumerate(flights))
        yield from together(self._resize(sent, SMALL), *staggered)

    def _resize(self, friend: StagedFriend, to: float) -> Script:
        start = friend.grown
        for share in shares(0.35):
            friend.grown = start + (to - start) * smooth(share)
            friend.dressed = 1 - share
            yield

    def _leave_on_plate(self, sent: StagedFriend, plate: int) -> None:
        """It stays staged, and unseen, while its orbs still belong to the board."""
        self.served[plate] += sent.number
        if self.play.board.positions.keys() >= set(sent.orbs):
            sent.grown = 0.0
        else:
            self.friends.remove(sent)
        self.ui.sound.cue(Cue.SFX_LAND)
        self.animals[plate].jump()

    def _stage_returning(self) -> list[StagedFriend]:
        """The rules have put the plates' orbs on the board already. They must not be seen there."""
        board, before = self.play.board, self.board_before.positions
        returning = [
            StagedFriend([board.positions[orb] for orb in orbs], orbs, dressed=0.0, grown=0.0)
            for orbs in sorted(tuple(sorted(friend.orbs)) for friend in board.friends)
            if orbs[0] not in before
        ]
        self.friends += returning
        return returning

    def _lift_from_plates(
        self, sent: StagedFriend, event: Missed, returning: Sequence[StagedFriend]
    ) -> None:
        """The loose orbs become friends again, ready to hop back."""
        sent.centres = self._places(event.job)[: self.served[event.job]][-sent.number :]
        self.served[event.job] -= sent.number
        places = (at for plate, orbs in enumerate(self.served) for at in self._places(plate)[:orbs])
        for friend in returning:
            friend.centres = [next(places) for _ in friend.orbs]
        for friend in (sent, *returning):
            friend.grown = friend.dressed = 1.0
        self.served = list(self.rescue.filled)

    def _put_in_basket(self, friend: StagedFriend) -> Script:
        places = standing_in_fives(friend.number, BASKET + UP * 0.25)
        self.ui.sound.cue(Cue.SFX_JUMP)
        yield from friend.fly_all(places, 0.7, 1.8)
        friend.expression = Expression.CELEBRATING
        self.count(friend.number, BASKET)
        yield from pause(0.6)


VIEW = ShareView
