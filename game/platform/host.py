"""The host: the window or page that the game runs in, with its frame loop and input."""

from collections.abc import Set
from typing import Protocol

from game.platform.audio import Audio
from game.platform.browser import Browser
from game.platform.events import HostEvent
from game.platform.gpu import Gpu
from game.platform.images import Images
from game.platform.keys import Key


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
    def browser(self) -> Browser | None: ...

    @property
    def size(self) -> tuple[int, int]:
        """Of the safe area, which no notch covers. In window pixels, the unit of pointer events."""

    @property
    def framebuffer_size(self) -> tuple[int, int]:
        """In device pixels."""

    @property
    def pixel_ratio(self) -> float:
        """Device pixels to a window pixel."""

    @property
    def held_keys(self) -> Set[Key]: ...

    def set_title(self, title: str) -> None: ...

    def set_full_screen(self, full_screen: bool) -> None: ...

    def run_frames(self) -> None:
        """Runs the frame loop. On the desktop, what the listener raises ends it: call it again."""
