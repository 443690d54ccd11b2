"""Flashes, confetti and number sentences. They are drawn behind the heroes and the goal."""

import math
import random
from collections.abc import Iterable
from dataclasses import dataclass

from game.content.colour import Colour
from game.content.pictures import Picture
from game.content.tuning import Tuning
from game.render.easing import arc, clamped, overshoot
from game.render.flat.canvas import Canvas, Point
from game.render.flat.numbers import Sentence, draw_sentence, sentence_width
from game.render.flat.palette import GOLD
from game.rules.magnets.board import Board, Friend
from game.rules.magnets.commands import Counted, Event, Merged, Parted, Solved, Supplied
from game.space.camera import Projection
from game.space.vector import Vec3

BURST_SECONDS = 0.55
SPARKS = 7
CONFETTI = 44
SENTENCE_SIZE = 58
SENTENCE_CLEARANCE = (180, 80)


@dataclass(frozen=True)
class Burst:
    at: Vec3
    began: float
    reach: float
    """In orb widths."""


@dataclass(frozen=True)
class ConfettiPiece:
    """One piece of confetti, thrown up from the bottom of the window."""

    across: float
    drift: float
    height: float
    delay: float
    spin: float
    colour: Colour


class BoardEffects:
    def __init__(self, tuning: Tuning) -> None:
        self.sentence: Sentence = ()
        self._tuning = tuning
        self._seconds = self._sentence_began = self._sentence_lasts = 0.0
        self._solved_at = -math.inf
        self._bursts: list[Burst] = []
        self._confetti_pieces = _confetti(tuning)

    @property
    def celebrating(self) -> bool:
        return self._seconds - self._solved_at < self._tuning.timing.celebration

    def react(self, events: Iterable[Event], board: Board) -> None:
        for event in events:
            match event:
                case Merged((one, other), whole):
                    self._bursts.append(Burst(_contact(board, one, other), self._seconds, 2.2))
                    self.show(one.number, "+", other.number, "=", whole.number)
                case Parted(whole, (one, other)):
                    self._bursts.append(Burst(_contact(board, one, other), self._seconds, 1.2))
                    self.show(whole.number, "=", one.number, "+", other.number)
                case Counted(orb, number):
                    self._bursts.append(Burst(board.positions[orb], self._seconds, 1.4))
                    self.show(number)
                case Supplied(orb):
                    self._bursts.append(Burst(board.positions[orb], self._seconds, 1.4))
                case Solved():
                    self._solved_at = self._seconds

    def show(self, *sentence: int | str) -> None:
        self.sentence, self._sentence_began = sentence, self._seconds
        self._sentence_lasts = self._tuning.timing.sentence

    def show_success(self, *sentence: int | str) -> None:
        """It stays through the celebration, and while the voice says it."""
        self.show(*sentence)
        self._sentence_lasts += self._tuning.timing.celebration

    def clear(self) -> None:
        self._bursts, self.sentence = [], ()

    def advance(self, seconds: float) -> None:
        self._seconds += seconds
        self._bursts = [b for b in self._bursts if self._seconds - b.began < BURST_SECONDS]
        if self._seconds - self._sentence_began > self._sentence_lasts:
            self.sentence = ()

    def draw(
        self, canvas: Canvas, projection: Projection, board: Board, *, reduced_motion: bool
    ) -> None:
        if not reduced_motion:
            for burst in self._bursts:
                _draw_burst(
                    canvas, projection, burst, (self._seconds - burst.began) / BURST_SECONDS
                )
            if self.celebrating:
                self._draw_confetti(canvas)
        if self.sentence:
            self._draw_sentence(
                canvas, self.sentence_spot(canvas, projection, board), reduced_motion=reduced_motion
            )

    def sentence_spot(self, canvas: Canvas, projection: Projection, board: Board) -> Point:
        """Above the caption; or below the goal, if fewer orbs are in the way there."""
        orbs = [canvas.point_of(projection.pixel_of(centre)) for centre in board.positions.values()]
        across, up = SENTENCE_CLEARANCE
        spots = (Point(canvas.width / 2, 126), Point(canvas.width / 2, canvas.height - 166))
        return min(
            spots,
            key=lambda at: sum(abs(x - at.x) < across and abs(y - at.y) < up for x, y in orbs),
        )

    def _draw_sentence(self, canvas: Canvas, at: Point, *, reduced_motion: bool) -> None:
        age = self._seconds - self._sentence_began
        leaving = clamped((self._sentence_lasts - age) / 0.15)
        grown = 1.0 if reduced_motion else overshoot(age / 0.3) * leaving
        width = sentence_width(canvas, self.sentence, SENTENCE_SIZE) + 64
        canvas.panel(at, (width * grown, 76 * grown))
        draw_sentence(canvas, self._tuning.costumes, self.sentence, at, SENTENCE_SIZE, grown=grown)

    def _draw_confetti(self, canvas: Canvas) -> None:
        share = (self._seconds - self._solved_at) / self._tuning.timing.celebration
        for place, piece in enumerate(self._confetti_pieces):
            flight = clamped((share - piece.delay) / 0.8)
            # Thrown up fast, and fluttering down slowly.
            height = arc(math.sqrt(flight)) * piece.height * canvas.height - 30
            x = canvas.width * (piece.across + piece.drift * flight) + 14 * math.sin(
                flight * 14 + place
            )
            picture = Picture.MARK_CONFETTI if place % 3 else Picture.MARK_SPARKLE
            canvas.picture(
                picture, Point(x, height), 40, turn=piece.spin * flight, tint=piece.colour
            )


def _confetti(tuning: Tuning) -> list[ConfettiPiece]:
    chance = random.Random(1)
    colours = [costume.orb for costume in tuning.costumes.values()]
    return [
        ConfettiPiece(
            across=(place + 0.5) / CONFETTI,
            drift=chance.uniform(-0.12, 0.12),
            height=chance.uniform(0.55, 1.0),
            delay=chance.uniform(0.0, 0.2),
            spin=chance.uniform(-700, 700),
            colour=chance.choice(colours),
        )
        for place in range(CONFETTI)
    ]


def _contact(board: Board, one: Friend, other: Friend) -> Vec3:
    """Halfway between the nearest orbs of the two."""
    pairs = ((board.positions[a], board.positions[b]) for a in one.orbs for b in other.orbs)
    here, there = min(pairs, key=lambda pair: math.dist(*pair))
    return here.towards(there, 0.5)


def _draw_burst(canvas: Canvas, projection: Projection, burst: Burst, share: float) -> None:
    middle = canvas.point_of(projection.pixel_of(burst.at))
    radius = burst.reach * projection.scale_at(burst.at) / canvas.scale * (1 - (1 - share) ** 3)
    canvas.picture(Picture.MARK_RIPPLE, middle, 220, grown=radius / 110, alpha=1 - share)
    for spark in range(SPARKS):
        angle = spark * math.tau / SPARKS + burst.began
        at = middle.moved(math.cos(angle) * radius, math.sin(angle) * radius)
        canvas.picture(Picture.MARK_SPARKLE, at, 40, grown=1.2 * (1 - share), tint=GOLD)
