"""Takes a child from one rescue to the next: choosing it, keeping its state, and rewarding it."""

from dataclasses import dataclass, replace
from random import Random

from game.rules.child import Child, SavedRescue
from game.rules.island.plan import GiftKind, IslandPlan
from game.rules.magnets.commands import Rescued
from game.rules.magnets.objectives.rescue import Tries
from game.rules.magnets.play import Outcome, Play
from game.rules.magnets.puzzle import Puzzle, task_hash
from game.rules.rescues.choosing import choose
from game.rules.rescues.generator import generate, has_another_way
from game.rules.rescues.levels import RescueLevels
from game.rules.rescues.spec import RescueSpec

MOST_REDRAWS = 50


@dataclass(frozen=True)
class RescuePlanner:
    """`solved` is the number of the last puzzle that the child has solved."""

    levels: RescueLevels
    plan: IslandPlan

    def begin(
        self, child: Child, solved: int, date: int, seed: int, spec: RescueSpec | None = None
    ) -> Child:
        """The child with a rescue in progress: the saved one, unless `spec` asks for another."""
        child = replace(child, day=child.day.on(date))
        saved = child.rescue
        if saved and spec in (None, saved.spec) and self._is_current(saved):
            return child
        # The count is mixed in so that a caller who repeats a seed still gets new rescues.
        random = Random(f"{seed} {child.learner.rescues}")
        redraws = MOST_REDRAWS if spec else 0
        spec = spec or choose(child.learner, self.levels, solved, child.day.number, random)
        animal, seed = self._animal_in_trouble(child, random), random.getrandbits(31)
        puzzle = generate(self.levels, spec, seed, animal)
        # A rescue that was asked for is to earn its fact's sticker, so it should have no other sum.
        while redraws and has_another_way(puzzle):
            redraws, seed = redraws - 1, random.getrandbits(31)
            puzzle = generate(self.levels, spec, seed, animal)
        saved = SavedRescue(spec, seed, animal, _fingerprint(puzzle), puzzle.starting_board())
        return replace(child, rescue=saved)

    def resume(self, child: Child) -> Play:
        saved = _in_progress(child)
        return Play.resume(self._puzzle_of(saved), saved.board, saved.tries)

    def after(self, child: Child, outcome: Outcome) -> Child:
        """One change for one command, so that a miss is never saved without its evidence."""
        saved, play = child.rescue, outcome.play
        if saved is None or play.rescue is None:
            return child
        for event in outcome.events:
            if isinstance(event, Rescued):
                if event.sum.pair != play.rescue.sum.pair:
                    # The child found another way, so the evidence is about the pair that was used.
                    spec = replace(saved.spec, fact=event.sum.pair)
                    child = replace(child, rescue=replace(saved, spec=spec))
                return self._rewarded(_judged(child, right=event.first_try), saved.animal)
        tries = play.rescue.tries
        tries = replace(tries, helped=tries.helped or saved.tries.helped)
        child = _with_tries(child, tries)
        return replace(child, rescue=replace(_in_progress(child), board=play.board))

    def helped(self, child: Child) -> Child:
        if child.rescue is None:
            return child
        return _with_tries(child, replace(child.rescue.tries, helped=True))

    def _puzzle_of(self, saved: SavedRescue) -> Puzzle:
        return generate(self.levels, saved.spec, saved.seed, saved.animal)

    def _is_current(self, saved: SavedRescue) -> bool:
        """False if a designer's change to the levels has made it another rescue."""
        kind, level, levels = saved.spec.kind, saved.spec.level, self.levels
        has_level = kind in levels.kinds and level in levels.levels_of(kind)
        if not has_level or saved.spec not in levels.specs_of(kind, level):
            return False
        puzzle = self._puzzle_of(saved)
        orbs = len(saved.board.positions) + sum(saved.tries.served)
        return saved.fingerprint == _fingerprint(puzzle) and orbs == sum(puzzle.start)

    def _animal_in_trouble(self, child: Child, random: Random) -> str:
        """A newcomer if one is due, or else one that has not been rescued lately or often."""
        gifts = self.plan.gifts_by(child.day.number)
        animals = [gift.id for gift in gifts if gift.kind is GiftKind.ANIMAL]
        if not animals:
            raise ValueError("the island's schedule has no animal on day 1")
        if newcomers := [animal for animal in animals if animal not in child.island.animals]:
            return newcomers[0]
        today = child.day.rescued
        others = [animal for animal in animals if (animal,) != today[-1:]] or animals
        return min(others, key=lambda animal: (today.count(animal), random.random()))

    def _rewarded(self, child: Child, animal: str) -> Child:
        gifts = self.plan.gifts_by(child.day.number)
        island = child.island.having_rescued(animal).receiving(
            gift for gift in gifts if gift.kind is not GiftKind.ANIMAL
        )
        return replace(child, rescue=None, day=child.day.having_rescued(animal), island=island)


def _in_progress(child: Child) -> SavedRescue:
    if child.rescue is None:
        raise ValueError("no rescue is in progress: call `begin` first")
    return child.rescue


def _with_tries(child: Child, tries: Tries) -> Child:
    if not tries.is_first_try:
        child = _judged(child, right=False)
    return replace(child, rescue=replace(_in_progress(child), tries=tries))


def _judged(child: Child, *, right: bool) -> Child:
    """Gives the learner the rescue's evidence, unless a miss or help has already given it."""
    saved = _in_progress(child)
    if not saved.tries.is_first_try:
        return child
    return replace(child, learner=child.learner.after(saved.spec, child.day.number, right=right))


def _fingerprint(puzzle: Puzzle) -> str:
    return task_hash(puzzle, puzzle.rescue.setup.given)
