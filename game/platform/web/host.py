"""The web host: turns what `web/page.js` reports into the game's own events."""

from collections.abc import Callable, Mapping, Set

from game.platform.events import (
    LARGEST_FILE,
    Backgrounded,
    FileGiven,
    GraphicsRestored,
    HostEvent,
    Hover,
    KeyDown,
    KeyUp,
    Pointer,
    PointerCancel,
    PointerDown,
    PointerKind,
    PointerMove,
    PointerUp,
    Resized,
    Scroll,
    TextTyped,
)
from game.platform.host import HostListener
from game.platform.keys import Key
from game.platform.pads import PadKeys
from game.platform.web.audio import WebAudio
from game.platform.web.bridge import Js
from game.platform.web.browser import WebBrowser
from game.platform.web.gpu import WebGpu
from game.platform.web.images import CanvasImages
from game.platform.web.keys import key_at
from game.space.camera import Pixel

MOUSE_POINTERS = {bit: Pointer(-bit, PointerKind.MOUSE, secondary=bit == 2) for bit in (1, 2, 4)}
"""By each button's bit. Their ids are negative, so that none equals a touch's."""

PAD_BUTTONS = {0: "a", 1: "b", 2: "x", 3: "y", 4: "leftshoulder", 5: "rightshoulder", 9: "start"}
PAD_UP, PAD_DOWN, PAD_LEFT, PAD_RIGHT = range(12, 16)
"""As the Gamepad API's standard layout numbers them."""


class WebHost:
    listener: HostListener | None = None

    def __init__(
        self,
        parts: Js,
        sound_lengths: Mapping[str, float],
        draft_languages: Set[str],
        on_error: Callable[[Exception], None],
    ) -> None:
        """`on_error` is given what the listener raises, since the frame loop is the browser's."""
        self.gpu, self.images = WebGpu(parts.gpu), CanvasImages(parts.images)
        self.audio = WebAudio(parts.sounds, sound_lengths)
        self.browser = WebBrowser(parts, draft_languages, self.gpu.uploads)
        self.size = self.framebuffer_size = (1, 1)
        self.held_keys: set[Key] = set()
        self.after_frame: Callable[[], None] | None = None
        self._page, self._on_error = parts.page, on_error
        self._page.largestFile = LARGEST_FILE
        self._pad = PadKeys(self._send_key)
        self._mouse_buttons = self._pad_buttons = 0
        self._touches: dict[int, Pointer] = {}

    @property
    def pixel_ratio(self) -> float:
        return round(self.framebuffer_size[0] / self.size[0], 2)

    def set_title(self, title: str) -> None:
        self._page.setTitle(title)

    def set_full_screen(self, full_screen: bool) -> None:
        self._page.setFullScreen(full_screen)

    def run_frames(self) -> None:
        """Returns at once."""
        self._page.run()

    def on_frame(self, seconds: float) -> None:
        """While pictures are still being painted, no time passes, so that nothing moves unseen."""
        uploads = self.gpu.uploads
        try:
            if self.listener:
                uploads.begin_frame()
                self.gpu.window.use()
                self.listener.update(0.0 if uploads.is_busy else seconds)
                self.listener.draw()
                uploads.end_frame()
            if self.after_frame:
                self.after_frame()
        except Exception as error:
            self._on_error(error)

    def on_touch(self, kind: str, touch: int, x: float, y: float, contact: float) -> None:
        """A pen counts as a finger, and is ignored while it hovers."""
        if kind == "pointerdown":
            self._touches[touch] = Pointer(abs(touch), PointerKind.TOUCH)
        match kind, self._touches.get(touch):
            case "pointerdown", Pointer() as pointer:
                self._send(PointerDown(pointer, Pixel(x, y), contact))
            case "pointermove", Pointer() as pointer:
                self._send(PointerMove(pointer, Pixel(x, y), contact))
            case "pointerup", Pointer():
                self._send(PointerUp(self._touches.pop(touch), Pixel(x, y)))
            case "pointercancel", Pointer():
                self._send(PointerCancel(self._touches.pop(touch)))

    def on_mouse(self, buttons: int, x: float, y: float) -> None:
        before, self._mouse_buttons, at = self._mouse_buttons, buttons, Pixel(x, y)
        for bit, pointer in MOUSE_POINTERS.items():
            if buttons & bit:
                self._send(PointerMove(pointer, at) if before & bit else PointerDown(pointer, at))
            elif before & bit:
                self._send(PointerUp(pointer, at))
        if not (before or buttons):
            self._send(Hover(at))

    def on_wheel(self, notches: float) -> None:
        self._send(Scroll(notches))

    def on_key(self, code: str, text: str, is_down: bool, repeats: bool) -> None:
        if code and not repeats:
            self._send_key(KeyDown(key_at(code)) if is_down else KeyUp(key_at(code)))
        if text and is_down:
            self._send(TextTyped(text))

    def on_pad(self, buttons: int, right: float, down: float) -> None:
        changed, self._pad_buttons = buttons ^ self._pad_buttons, buttons
        held = [buttons >> index & 1 for index in range(PAD_RIGHT + 1)]
        for index, name in PAD_BUTTONS.items():
            if changed >> index & 1:
                self._pad.button(name, down=bool(held[index]))
        self._pad.stick("dpad", held[PAD_RIGHT] - held[PAD_LEFT], held[PAD_UP] - held[PAD_DOWN])
        self._pad.stick("leftstick", right, -down)

    def on_resize(self, width: int, height: int, pixels_wide: int, pixels_high: int) -> None:
        self.size, self.framebuffer_size = (width, height), (pixels_wide, pixels_high)
        self.gpu.resize(self.framebuffer_size)
        self._send(Resized())

    def on_background(self) -> None:
        self._send(Backgrounded())
        self.held_keys.clear()
        self._touches.clear()

    def on_graphics_restored(self) -> None:
        self.gpu.resize(self.framebuffer_size)
        self._send(GraphicsRestored())

    def on_file(self, name: str, data: Js) -> None:
        self._send(FileGiven(name, None if data is None else data.to_bytes()))

    def _send_key(self, event: KeyDown | KeyUp) -> None:
        (self.held_keys.add if isinstance(event, KeyDown) else self.held_keys.discard)(event.key)
        self._send(event)

    def _send(self, event: HostEvent) -> None:
        try:
            if self.listener:
                self.listener.on_event(event)
        except Exception as error:
            self._on_error(error)
