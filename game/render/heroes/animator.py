"""Makes a figure of each friend on a board, and remembers only enough to move them smoothly."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.content.tuning import Tuning
from game.render.easing import approach, clamped, overshoot
from game.render.heroes.face_placement import FacePlacer
from game.render.heroes.figure import Expression, FacePlacement, Figure
from game.render.heroes.idling import idling, wandering_gaze
from game.render.heroes.moods import Mood, moods_after
from game.rules.magnets.board import Board, Body, Friend, OrbId
from game.rules.magnets.bodies import shifted
from game.rules.magnets.commands import Event
from game.space.camera import Projection
from game.space.vector import UP, Vec3

HOP_HEIGHT = 0.3
DRESSING_SECONDS = 0.35
FLASH_SECONDS = 0.4
RECOLOUR_SECONDS = 0.4
HELD_GLIDE = 0.07
BLINK_EVERY, BLINK_LASTS = 3.7, 0.13
GLANCE = 0.24


@dataclass(frozen=True)
class Attention:
    """What the child is holding or touching. The friends react to it."""

    held: Friend | None = None
    partner: Friend | None = None
    touched: Friend | None = None
    on_a_page: bool = False
    """The friends are pictures in a book, so no scenery may come in front of them."""


@dataclass
class FriendAnimation:
    face_placement: FacePlacement
    age: float
    wind: float
    mood: Mood | None = None
    mood_age: float = 0.0
    gaze: tuple[float, float] = (0.0, 0.0)


class FriendAnimator:
    def __init__(self, tuning: Tuning) -> None:
        self.figures: list[Figure] = []
        self.reduced_motion = False
        """No idling, hopping or flashing."""
        self._tuning = tuning
        self._seconds = 0.0
        self._animations: dict[Friend, FriendAnimation] = {}
        self._face_placer = FacePlacer()
        self._new_moods: dict[Friend, Mood] = {}
        self._centres: dict[OrbId, Vec3] = {}
        self._colours: dict[OrbId, Vec3] = {}

    @property
    def centres(self) -> Body:
        return {orb: at for figure in self.figures for orb, at in figure.centres.items()}

    def react(self, events: Iterable[Event], board: Board) -> None:
        for event in events:
            self._new_moods.update(moods_after(event, board, self._tuning.timing))

    def feel(self, friend: Friend, mood: Mood) -> None:
        self._new_moods[friend] = mood

    def update(
        self, seconds: float, board: Board, projection: Projection, attention: Attention
    ) -> None:
        """Also drops the state of each friend and orb that is no longer on the board."""
        self._seconds += seconds
        self._glide(seconds, board, attention.held)
        is_first_frame, animations = not self._animations, {}
        for friend, face_placement in self._face_placer.place(board, projection).items():
            known = self._animations.get(friend)
            animation = known or FriendAnimation(
                face_placement, DRESSING_SECONDS * is_first_frame, min(friend.orbs)
            )
            animation.face_placement = face_placement
            self._age(animation, seconds, self._new_moods.get(friend), friend == attention.held)
            animations[friend] = animation
        self._animations, self._new_moods = animations, {}
        self.figures = [
            self._figure(friend, animation, seconds, projection, attention)
            for friend, animation in animations.items()
        ]

    def _glide(self, seconds: float, board: Board, held: Friend | None) -> None:
        centres, colours = {}, {}
        recolour = approach(seconds, RECOLOUR_SECONDS)
        for friend in board.friends:
            pace = approach(seconds, HELD_GLIDE if friend == held else self._tuning.timing.glide)
            colour = Vec3(*self._tuning.costumes[friend.number].orb.shares)
            for orb in friend.orbs:
                target = board.positions[orb]
                at, shown = self._centres.get(orb, target), self._colours.get(orb, colour)
                centres[orb] = at if at == target else at.towards(target, pace)
                colours[orb] = shown if shown == colour else shown.towards(colour, recolour)
        self._centres, self._colours = centres, colours

    def _age(
        self, animation: FriendAnimation, seconds: float, new_mood: Mood | None, held: bool
    ) -> None:
        animation.age += seconds
        animation.mood_age += seconds
        if new_mood:
            animation.mood, animation.mood_age = new_mood, 0.0
        if animation.mood and (held or animation.mood_age > animation.mood.lasts):
            animation.mood = None
        if not self.reduced_motion:
            animation.wind += seconds * (9 if held or animation.mood else 3.2)

    def _figure(
        self,
        friend: Friend,
        animation: FriendAnimation,
        seconds: float,
        projection: Projection,
        attention: Attention,
    ) -> Figure:
        held = friend == attention.held
        mood = None if self.reduced_motion else animation.mood
        body: Body = {orb: self._centres[orb] for orb in friend.orbs}
        own_time = self._seconds + 1.37 * min(friend.orbs)
        puff = 1.0
        if not (self.reduced_motion or held):
            body, puff = idling(body, own_time, projection.right)
        hop = mood.hop(animation.mood_age) if mood else 0.0
        self._turn_gaze(
            animation, seconds, self._wanted_gaze(friend, own_time, projection, attention)
        )
        return Figure(
            friend=friend,
            costume=self._tuning.costumes[friend.number],
            face_placement=animation.face_placement,
            centres=shifted(body, UP * (hop * HOP_HEIGHT)) if hop else body,
            colours=self._colours,
            puff=puff,
            expression=_expression(friend, animation, own_time, attention),
            gaze=animation.gaze,
            flash=clamped(1 - animation.mood_age / FLASH_SECONDS) if mood and mood.flashes else 0.0,
            dressed=1.0
            if self.reduced_motion
            else 0.45 + 0.55 * overshoot(animation.age / DRESSING_SECONDS),
            flare=1.0 if held else hop,
            wind=animation.wind,
            in_front=held or attention.on_a_page,
        )

    def _wanted_gaze(
        self, friend: Friend, own_time: float, projection: Projection, attention: Attention
    ) -> tuple[float, float]:
        animation = self._animations[friend]
        watched = attention.partner if friend == attention.held else attention.held
        orb = min(watched.orbs) if watched else animation.mood.looks_at if animation.mood else None
        if orb is None or orb == animation.face_placement.head or orb not in self._centres:
            return (0.0, 0.0) if self.reduced_motion else wandering_gaze(own_time, friend.number)
        towards = (self._centres[orb] - self._centres[animation.face_placement.head]).unit()
        return towards.dot(projection.right) * GLANCE, towards.dot(projection.up) * GLANCE * 0.6

    @staticmethod
    def _turn_gaze(animation: FriendAnimation, seconds: float, wanted: tuple[float, float]) -> None:
        pace, (across, up) = approach(seconds, 0.3), animation.gaze
        animation.gaze = across + (wanted[0] - across) * pace, up + (wanted[1] - up) * pace


def _expression(
    friend: Friend, animation: FriendAnimation, own_time: float, attention: Attention
) -> Expression:
    if attention.partner and friend in (attention.held, attention.partner):
        return Expression.SMILING
    if friend in (attention.held, attention.touched):
        return Expression.FOCUSED
    if animation.mood:
        return animation.mood.expression
    if attention.held:
        return Expression.CURIOUS
    return Expression.BLINKING if own_time % BLINK_EVERY < BLINK_LASTS else Expression.NEUTRAL
