"""How one friend looks in one frame."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from game.content.pictures import Picture
from game.content.tuning import Costume
from game.rules.magnets.board import Body, Friend, OrbId
from game.space.vector import Vec3


class Expression(Enum):
    NEUTRAL = Picture.FACE_NEUTRAL
    CURIOUS = Picture.FACE_CURIOUS
    FOCUSED = Picture.FACE_FOCUSED
    SMILING = Picture.FACE_SMILING
    ENCOURAGING = Picture.FACE_ENCOURAGING
    CELEBRATING = Picture.FACE_CELEBRATING
    BLINKING = Picture.FACE_BLINK


@dataclass(frozen=True)
class FacePlacement:
    """Which orbs wear the face and the numeral, and which way the cape flies."""

    head: OrbId
    chest: OrbId
    cape_side: int


@dataclass(frozen=True)
class Figure:
    """However many orbs it has, it has one face, one numeral and one cape."""

    friend: Friend
    costume: Costume
    face_placement: FacePlacement
    centres: Body
    colours: Mapping[OrbId, Vec3]
    puff: float
    expression: Expression
    gaze: tuple[float, float]
    flash: float
    dressed: float
    """Grows from 0 to 1 as a new friend's face, numeral and cape appear."""
    flare: float
    wind: float
    in_front: bool
    cape_length: float = 1.0
    size: float = 1.0
    """The width of its orbs. Its `centres` must be that far apart."""
