"""Decoding, scaling, lettering and compositing. None of it needs a window."""

from collections.abc import Iterable
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, Protocol, Self

Rgb = tuple[int, int, int]
"""Each from 0 to 255."""

Pixels = object
"""A picture in the form that the same platform's `Gpu` takes. On the desktop, that is bytes."""


class Fit(Enum):
    """How a picture is given its frame's shape. All but the first two are cleared of paper."""

    BACKDROP = auto()
    """Made opaque. It keeps its shape, and is cropped to the window when drawn."""
    SOLID = auto()
    """Cropped to fill the frame."""
    FIGURE = auto()
    """Trimmed to what is drawn, and made as large as fits."""
    OVERLAY = auto()
    """As a figure, but not trimmed, since it must line up with another picture."""
    REPEATED = auto()
    """Trimmed, and repeated across the frame."""


class Frame(NamedTuple):
    size: tuple[int, int]
    """Only its shape counts."""
    fit: Fit
    across: float = 0.5
    down: float = 1.0
    """Where the picture and the frame are aligned, from 0 at the left or the top to 1."""
    margin: float = 0.0
    """The share of the frame left clear on each side of a figure."""
    may_be_solid: bool = False
    """Whether it can be meant as a box, as a tile of lava is. Only pale paper is then cleared."""


class Bitmap(Protocol):
    """An immutable picture in memory. Places in it are pixels from the top left."""

    @property
    def size(self) -> tuple[int, int]: ...

    def pixels(self) -> Pixels:
        """RGBA, top row first, with premultiplied alpha. See `covering` for the exception."""

    def scaled(self, size: tuple[int, int]) -> Self:
        """At the best quality."""

    def stretched(self, size: tuple[int, int]) -> Self:
        """Bilinear, which is quicker for large pictures."""

    def covering(self, size: tuple[int, int]) -> Self:
        """Scaled and cropped to fill the size. For backgrounds: alpha is not premultiplied."""

    def halved(self) -> Self:
        """Each pixel is the average of four."""

    def padded(self, margin: int) -> Self:
        """With a transparent margin on every side."""

    def greyed(self) -> Self: ...

    def colourised(self, dark: Rgb, middle: Rgb, light: Rgb, midpoint: int) -> Self:
        """Maps brightness 0, `midpoint` and 255 to the three colours, and keeps alpha."""

    def silhouette(self, spread: int) -> Self:
        """The shape in white, grown by about `spread` pixels. Pad first to leave room for that."""


class Surface(Protocol):
    """A picture being put together. It starts transparent."""

    def fill_rounded_rect(
        self, edges: tuple[float, float, float, float], radius: float, colour: Rgb
    ) -> None:
        """`edges` are left, top, right and bottom."""

    def draw(self, bitmap: Bitmap, corner: tuple[int, int]) -> None:
        """Blends the bitmap over what is there."""

    def bitmap(self) -> Bitmap: ...


class Font(Protocol):
    def width_of(self, text: str, size: int) -> float: ...

    def lettering(
        self, text: str, size: int, colour: Rgb, outline: Rgb | None, outline_width: int
    ) -> Bitmap:
        """One line, 1.3 sizes high plus its outline, with 2 spare pixels at each end.

        The middle of a numeral is at the middle of the picture.
        """


class Images(Protocol):
    def decode(self, path: Path, frame: Frame | None = None) -> Bitmap:
        """Fitted to the frame, if one is given."""

    def png(self, path: Path, frame: Frame) -> bytes:
        """The fitted picture as a PNG file."""

    def font(self, path: Path) -> Font:
        """Drawn from this file alone: no system font may stand in for it."""

    def surface(self, size: tuple[int, int]) -> Surface: ...

    def packed(
        self, size: tuple[int, int], pieces: Iterable[tuple[Bitmap, tuple[int, int]]]
    ) -> Bitmap:
        """Each piece is copied, without blending, with its top left corner at the given place."""
