"""Chromium as an emulated tablet, for the tests and the benchmarks."""

import json
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from scripts.environment import ROOT
from scripts.web.paths import APP

FLAGS = (
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
)
WAIT_SECONDS = 60

Spot = Sequence[float]
"""In the page's pixels, from the top left."""

EVALUATE = """
import json
def evaluate(code, names={}):
    from js import game
    app = game.launch.app
    names.update(app=app, scene=app.scene, store=app.services.store, launch=game.launch)
    from pyodide.code import eval_code
    return json.dumps(eval_code(code, names))
evaluate
"""

WRITE_FILES = """files => Object.entries(files).forEach(([name, text]) => {
    game.pyodide.FS.mkdirTree(name.slice(0, name.lastIndexOf("/")));
    game.pyodide.FS.writeFile(name, text);
})"""


@contextmanager
def chromium() -> Iterator[Browser]:
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("chrome")
    if program is None:
        sys.exit("Chromium is needed: put it on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=list(FLAGS))


def tablet_context(browser: Browser, size: tuple[int, int], density: float = 1) -> BrowserContext:
    """With storage of its own."""
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]},
        device_scale_factor=density,
        has_touch=True,
        is_mobile=True,
    )
    context.set_default_timeout(1000 * WAIT_SECONDS)
    return context


class Tablet:
    """One tab. It is played by real touches, and asks the game's Python only where things are."""

    def __init__(self, context: BrowserContext) -> None:
        self.page = context.new_page()
        self.devtools = context.new_cdp_session(self.page)
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda said: self._note(said.type, said.text))
        self._fingers: dict[int, dict[str, float]] = {}

    def open(self, address: str, screen: str = "title") -> None:
        self.page.goto(address)
        self.wait_for_screen(screen)

    @property
    def screen(self) -> str | None:
        return self.page.get_attribute("body", "data-screen")

    def wait_for_screen(self, screen: str) -> None:
        self.page.wait_for_selector(f'body[data-screen="{screen}"]', state="attached")

    def python(self, code: str) -> Any:
        """Its last expression's value, through JSON. `app`, `scene` and `store` are defined."""
        run = "([setup, code]) => (globalThis.evaluate ??= game.pyodide.runPython(setup))(code)"
        return json.loads(self.page.evaluate(run, [EVALUATE, code]))

    def add_sources(self, *patterns: str) -> None:
        """Lets the browser's Python import these files of the checkout, such as the bots."""
        paths = (path for pattern in patterns for path in ROOT.glob(pattern))
        sources = {
            f"{APP}/{at.relative_to(ROOT).as_posix()}": at.read_text("utf-8") for at in paths
        }
        self.page.evaluate(WRITE_FILES, sources)
        self.python("import sys; sys.path_importer_cache.clear()")

    def wait_until(self, condition: str) -> Any:
        """Waits for a Python expression to be true, and returns its value."""
        deadline = time.monotonic() + WAIT_SECONDS
        while time.monotonic() < deadline:
            if value := self.python(condition):
                return value
            self.page.wait_for_timeout(40)
        raise TimeoutError(f"{condition} is still false on {self.screen}: {self.errors}")

    def wait_for_download(self) -> None:
        self.wait_until("app.host.browser.downloaded == 1")

    def play_for(self, seconds: float) -> None:
        """In the game's own time, which runs slow when frames do."""
        age = self.python("showing = scene; scene.age")
        self.wait_until(f"scene is not showing or scene.age >= {age + seconds}")

    def spot_of_pixel(self, pixel: Spot) -> Spot:
        """The game counts window pixels from the bottom left of the safe area."""
        box = self.page.evaluate("document.getElementById('stage').getBoundingClientRect()")
        return box["left"] + pixel[0], box["bottom"] - pixel[1]

    def spot_of(self, point: str) -> Spot:
        """Of a Python expression for a point of the canvas."""
        return self.spot_of_pixel(self.python(f"app.ui.canvas.pixel_of({point})"))

    def button(self, name: str) -> Spot:
        named = f"[each.at for each in scene.buttons() if each.name == {name!r}]"
        try:
            self.wait_until(named)
        except TimeoutError as error:
            error.add_note(str(self.python("[each.name for each in scene.buttons()]")))
            raise
        return self.spot_of(f"{named}[0]")

    def down(self, finger: int, at: Spot, radius: float = 0.5) -> None:
        self._place(finger, at, radius)
        self._touch("touchStart", list(self._fingers.values()))

    def move(self, fingers: dict[int, Spot], steps: int = 6) -> None:
        """Moves the fingers together, each in a straight line."""
        for left in range(steps, 0, -1):
            for finger, (x, y) in fingers.items():
                now = self._fingers[finger]
                at = now["x"] + (x - now["x"]) / left, now["y"] + (y - now["y"]) / left
                self._place(finger, at, now["radiusX"])
            self._touch("touchMove", list(self._fingers.values()))

    def up(self, finger: int) -> None:
        self._touch("touchEnd", [self._fingers.pop(finger)])

    def tap(self, at: Spot, finger: int = 0) -> None:
        self.down(finger, at)
        self.up(finger)

    def press(self, button: str) -> None:
        """After a moment, or it would be taken for the second half of a double tap."""
        self.play_for(0.45)
        self.tap(self.button(button))

    def _place(self, finger: int, at: Spot, radius: float) -> None:
        x, y = at
        self._fingers[finger] = {"id": finger, "x": x, "y": y, "radiusX": radius, "radiusY": radius}

    def _touch(self, kind: str, points: list[dict[str, float]]) -> None:
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def _note(self, kind: str, text: str) -> None:
        """Python's tracebacks and WebGL's complaints come as warnings."""
        if kind in ("error", "warning") and "GPU stall" not in text:
            self.errors.append(text)
