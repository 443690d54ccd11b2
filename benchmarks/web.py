"""The web app in Chromium: its download, start-up, frames, stalls and memory.

Times are the processor's, so that they leave out the drawing, which is done in software by another
process. The device is an emulated tablet.
"""

import argparse
import shutil
import statistics
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser

from scripts import npm, web_app
from scripts.web.chromium import Tablet, chromium, tablet_context
from scripts.web.serve import LOOPBACK, serve

TABLET, DENSITY = (1024, 640), 2
SOAK_SIZE = (480, 300)
"""Small, since in software the pixels are most of a frame's cost."""
STARTS, FRAMES, SCREENS, FRAMES_AFTER_ENTRY = 7, 120, 165, 6
FRAME_MS = 1000 / 60

BARE_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
document.body.dataset.screen = "title";
</script><body>"""

STOP_AT_TITLE = """new MutationObserver(() => {
    if (document.body?.dataset.screen !== "title") return;
    globalThis.shownAt ??= performance.now();
    if (globalThis.game) game.page.runsFrames = false;
}).observe(document, { attributes: true, subtree: true });"""

HOLD_LATER_FETCHES = """
const send = fetch;
globalThis.fetch = (...request) => (globalThis.game ? new Promise(() => {}) : send(...request));
"""

BYTES_SO_FAR = "performance.getEntries().reduce((sum, each) => sum + (each.transferSize ?? 0), 0)"
FINISH_DRAWING = "game.page.gpu.gl.readPixels(0, 0, 1, 1, 0x1908, 0x1401, new Uint8Array(4))"


def seconds_used(tablet: Tablet, clock: str = "ThreadTime") -> float:
    """`ThreadTime` is the page's main thread, and `ProcessTime` all of its threads."""
    metrics = tablet.devtools.send("Performance.getMetrics")["metrics"]
    return float(next(each["value"] for each in metrics if each["name"] == clock))


def milliseconds_for(tablet: Tablet, call: str) -> float:
    """Of the main thread, for a method of the driver."""
    before = seconds_used(tablet)
    tablet.page.evaluate(f"driver.{call}")
    took = seconds_used(tablet) - before
    tablet.page.evaluate(FINISH_DRAWING)
    return 1000 * took


@contextmanager
def new_tablet(browser: Browser, size: tuple[int, int], density: float) -> Iterator[Tablet]:
    with tablet_context(browser, size, density) as context:
        tablet = Tablet(context)
        tablet.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        yield tablet
        if tablet.errors:
            sys.exit("\n".join(tablet.errors))


@contextmanager
def driven(browser: Browser, size: tuple[int, int], density: float) -> Iterator[Tablet]:
    """A tablet whose frames are called by `in_browser.Driver`, once the title has come to rest."""
    with new_tablet(browser, size, density) as tablet:
        tablet.open(address_of(web_app.SITE))
        tablet.wait_for_download()
        tablet.wait_until("launch.host.after_frame is None")
        tablet.page.wait_for_function("() => navigator.serviceWorker.controller")
        tablet.add_sources("authoring/**/*.py", "benchmarks/*.py")
        tablet.page.evaluate("""() => {
            game.page.runsFrames = false;
            globalThis.driver = game.pyodide.pyimport("benchmarks.in_browser").Driver(game.launch);
        }""")
        yield tablet


def address_of(site: Path) -> str:
    return f"http://{LOOPBACK}:{serve(site, LOOPBACK, 0).server_port}/"


def start_up(browser: Browser) -> None:
    """First visits, interleaved. What is downloaded behind the title is held back."""

    def visit(address: str) -> tuple[float, float, float]:
        with new_tablet(browser, TABLET, DENSITY) as tablet:
            tablet.page.add_init_script(STOP_AT_TITLE + HOLD_LATER_FETCHES)
            tablet.open(address)
            processor = seconds_used(tablet, "ProcessTime")
            waited, size = tablet.page.evaluate(f"[shownAt / 1000, {BYTES_SO_FAR}]")
            tablet.errors.clear()  # The bare page has no icon.
            return processor, waited, size

    with tempfile.TemporaryDirectory() as folder:
        bare = shutil.copytree(npm.unpacked("pyodide"), Path(folder, "bare"))
        (bare / "index.html").write_text(BARE_PAGE)
        addresses = address_of(bare), address_of(web_app.SITE)
        rounds = [[visit(address) for address in addresses] for _ in range(STARTS)]
    whole = sum(path.stat().st_size for path in web_app.SITE.rglob("*") if path.is_file())
    print(f"download: {rounds[0][1][2] / 1e6:.1f} MB before the title, {whole / 1e6:.1f} MB in all")
    for column, name in enumerate(("processor seconds", "seconds waited")):
        pairs = [(theirs[column], ours[column]) for theirs, ours in rounds]
        theirs, ours = map(statistics.median, zip(*pairs, strict=True))
        ratio = statistics.median(game / pyodide for pyodide, game in pairs)
        print(f"start-up, {name}: {ours:.2f}, bare Pyodide {theirs:.2f}, ratio {ratio:.2f}")


def frames(browser: Browser) -> None:
    print("workload     ms a frame  times slower that still gives 60 a second")
    with driven(browser, SOAK_SIZE, 1) as tablet:
        while name := tablet.page.evaluate("driver.begin_workload()"):
            milliseconds_for(tablet, f"work({FRAMES})")
            batches = [milliseconds_for(tablet, "work(20)") / 20 for _ in range(FRAMES // 20)]
            took = statistics.median(batches)
            print(f"{name:12} {took:10.1f}  {FRAME_MS / took:.1f}", flush=True)


def stalls(browser: Browser) -> None:
    """The longest of a screen's first frames, the first of which also makes the scene."""
    longest: dict[str, float] = {}
    until_painted = 0.0
    with driven(browser, TABLET, DENSITY) as tablet:
        for _ in range(SCREENS):
            tablet.page.evaluate("driver.choose_screen()")
            times = [milliseconds_for(tablet, "enter_screen()")]
            screen = tablet.page.evaluate("driver.screen")
            while tablet.page.evaluate("driver.is_painting"):
                times.append(milliseconds_for(tablet, "frame()"))
            until_painted = max(until_painted, sum(times))
            times += (milliseconds_for(tablet, "frame()") for _ in range(FRAMES_AFTER_ENTRY))
            longest[screen] = max(longest.get(screen, 0.0), *times)
    slowest_first = sorted(longest.items(), key=lambda pair: -pair[1])
    print("longest stall, ms:", ", ".join(f"{name} {took:.0f}" for name, took in slowest_first))
    print(f"until a screen has all its pictures: {until_painted:.0f} ms at most")


def soak(browser: Browser, total: int = 30_000) -> None:
    print("  frames  wasm heap MB  JavaScript heap MB  GL objects")
    with driven(browser, SOAK_SIZE, 1) as tablet:
        for done in range(50, total + 1, 50):
            milliseconds_for(tablet, "soak(50)")
            if tablet.errors:
                return
            if done % (total // 10) == 0:
                tablet.devtools.send("HeapProfiler.collectGarbage")
                script = tablet.devtools.send("Runtime.getHeapUsage")["usedSize"]
                heap = tablet.page.evaluate("game.pyodide._module.HEAPU8.length")
                objects = tablet.page.evaluate("game.page.gpu.resources.size")
                print(f"{done:8,} {heap / 1e6:13.0f} {script / 1e6:19.0f} {objects:11}", flush=True)
        print(tablet.page.evaluate("String(driver.soaked)"))


MEASURES: dict[str, Callable[[Browser], None]] = {
    "startup": start_up,
    "frames": frames,
    "stalls": stalls,
    "soak": soak,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", choices=[*MEASURES, []], help="default: all")
    names = parser.parse_args().names or list(MEASURES)
    if failed := web_app.build(Path(sys.executable), only_if_changed=True):
        return failed
    with chromium() as browser:
        print(f"Chromium {browser.version}")
        for name in names:
            MEASURES[name](browser)
    return 0


if __name__ == "__main__":
    sys.exit(main())
