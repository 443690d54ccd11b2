"""The host: the window or page that the game runs in, with its frame loop and input."""

from collections.abc import Set
from typing import NamedTuple, Protocol

from game.platform.audio import Audio
from game.platform.events import HostEvent
from game.platform.gpu import Gpu
from game.platform.images import Images
from game.platform.keys import Key


class Insets(NamedTuple):
    left: float = 0.0
    bottom: float = 0.0
    right: float = 0.0
    top: float = 0.0


class HostListener(Protocol):
    """What the host calls: `update` and then `draw` once a frame, and events in between."""

    def update(self, seconds: float) -> None: ...

    def draw(self) -> None: ...

    def on_event(self, event: HostEvent) -> None: ...


class Host(Protocol):
    listener: HostListener | None

    @property
    def gpu(self) -> Gpu: ...

    @property
    def images(self) -> Images: ...

    @property
    def audio(self) -> Audio: ...

    @property
    def size(self) -> tuple[int, int]:
        """In window pixels, the unit of pointer events."""

    @property
    def framebuffer_size(self) -> tuple[int, int]:
        """In device pixels."""

    @property
    def pixel_ratio(self) -> float:
        """Device pixels to a window pixel."""

    @property
    def safe_area(self) -> Insets:
        """The window pixels at each edge that a notch or a system bar covers."""

    @property
    def held_keys(self) -> Set[Key]: ...

    def set_title(self, title: str) -> None: ...

    def set_full_screen(self, full_screen: bool) -> None: ...

    def run_frames(self) -> None:
        """Runs the frame loop. If the listener raises, call this again to go on."""
