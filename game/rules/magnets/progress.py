"""What one child has done in the Playground, and which puzzles that opens."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from game.rules.magnets.board import Board
from game.rules.magnets.commands import Event, Merged, Parted, Rescued, Solved
from game.rules.magnets.moves import tidied
from game.rules.magnets.play import Outcome, Play
from game.rules.magnets.puzzle import Demo, Puzzle, task_hash
from game.rules.magnets.sums import Sum
from game.rules.magnets.ways import Pair, Step, Tool
from game.rules.pack_ids import pack_of
from game.space.camera import Camera


class Standing(Enum):
    LOCKED = auto()
    NEW = auto()
    IN_PROGRESS = auto()
    DONE = auto()


@dataclass(frozen=True)
class Slot:
    """A saved board and camera, to resume from."""

    puzzle_id: str
    fingerprint: str
    board: Board
    camera: Camera


def fingerprint(puzzle: Puzzle) -> str:
    """A hash of the task. Props are left out: when they move, `tidied` refits the saved board."""
    spots = [[float(part) for part in spot] for spot in puzzle.layout.spots]
    return task_hash(puzzle, *sorted(puzzle.tools), spots)


def step_of(event: Event) -> Step | None:
    match event:
        case Merged(parts=(one, other)):
            return Step(Tool.MERGE, Pair.of(one.number, other.number))
        case Parted(parts=(one, other)):
            return Step(Tool.SPLIT, Pair.of(one.number, other.number))
    return None


def stickers_of(outcome: Outcome) -> list[Step]:
    """The move's merge or split. A success adds the puzzle's own sum, however it was reached."""
    steps = list(filter(None, map(step_of, outcome.events)))
    if Solved() in outcome.events:
        rescued = (event.sum for event in outcome.events if isinstance(event, Rescued))
        steps += next(rescued, outcome.play.puzzle.objective.sum).steps
    return list(dict.fromkeys(steps))


@dataclass(frozen=True)
class Progress:
    completed: frozenset[str] = frozenset()
    demos_seen: frozenset[Demo] = frozenset()
    slots: Mapping[str, Slot] = field(default_factory=dict)
    free_play: Slot | None = None
    made: frozenset[Pair] = frozenset()
    split: frozenset[Pair] = frozenset()
    helped: Mapping[Sum, int] = field(default_factory=dict)
    """How often help was asked for, by the sum that the child was trying to make or count."""

    def standing(self, puzzle: Puzzle, puzzles: Sequence[Puzzle]) -> Standing:
        if puzzle.id in self.completed:
            return Standing.DONE
        if any(puzzle.follows(other) and other.id not in self.completed for other in puzzles):
            return Standing.LOCKED
        return Standing.IN_PROGRESS if self._current_slot(puzzle) else Standing.NEW

    def last_solved(self, puzzles: Sequence[Puzzle]) -> int:
        """The highest number among the solved puzzles that no pack added, or 0."""
        solved = (puzzle for puzzle in puzzles if puzzle.id in self.completed)
        return max((puzzle.number for puzzle in solved if not pack_of(puzzle.id)), default=0)

    def resume(self, puzzle: Puzzle) -> tuple[Play, Camera]:
        """The puzzle as it was left, or from its start."""
        if slot := self._current_slot(puzzle):
            return Play(puzzle, tidied(slot.board, puzzle.layout.terrain)), slot.camera
        return Play.begin(puzzle), puzzle.layout.camera

    def resume_free_play(self, puzzles: Sequence[Puzzle]) -> tuple[Play, Camera] | None:
        """The latest free play. If its puzzle has been removed, it uses the first puzzle's set."""
        slot = self.free_play
        if slot is None:
            return None
        source = next((puzzle for puzzle in puzzles if puzzle.id == slot.puzzle_id), puzzles[0])
        return Play(source, tidied(slot.board, source.layout.terrain), free=True), slot.camera

    def with_slot(self, play: Play, camera: Camera) -> Progress:
        """A designer's rescue gets no slot: a slot holds neither twenty orbs nor its plates."""
        if play.puzzle.kind.is_rescue:
            return self
        slot = Slot(play.puzzle.id, fingerprint(play.puzzle), play.board, camera)
        if play.free:
            return replace(self, free_play=slot)
        return replace(self, slots={**self.slots, slot.puzzle_id: slot})

    def after(self, outcome: Outcome, camera: Camera) -> Progress:
        """One change for one move, so that a success is never saved without its free play."""
        progress = self.with_slot(outcome.play, camera).with_pairs_of(outcome)
        if Solved() not in outcome.events:
            return progress
        solved = outcome.play.puzzle.id
        slots = {name: slot for name, slot in self.slots.items() if name != solved}
        return replace(progress, completed=self.completed | {solved}, slots=slots)

    def with_pairs_of(self, outcome: Outcome) -> Progress:
        """Records the move's stickers for the number book, and nothing about its puzzle."""
        progress = self
        for step in stickers_of(outcome):
            progress = progress.having_done(step)
        return progress

    def having_done(self, step: Step) -> Progress:
        if step.tool is Tool.MERGE:
            return replace(self, made=self.made | {step.pair})
        return replace(self, split=self.split | {step.pair})

    def having_seen(self, demo: Demo) -> Progress:
        return replace(self, demos_seen=self.demos_seen | {demo})

    def helped_with(self, puzzle: Puzzle) -> Progress:
        task = puzzle.objective.sum
        return replace(self, helped={**self.helped, task: self.helped.get(task, 0) + 1})

    def _current_slot(self, puzzle: Puzzle) -> Slot | None:
        slot = self.slots.get(puzzle.id)
        if slot is None or len(slot.board.positions) != sum(puzzle.start):
            return None
        return slot if slot.fingerprint == fingerprint(puzzle) else None
