"""The first visit, playing offline, updates, and a browser or a network that fails."""

import json
import shutil
from contextlib import suppress

import pytest

from game.content.folders import bundled
from game.content.library import load_content
from game.content.words import Language, Word
from scripts.web_app import SITE
from tests.web.child import chunks_of, release_of

pytestmark = pytest.mark.web

NEW_TAGLINE = "새로 나온 이야기"
STARTS_TO_SWITCH, SWITCH_SECONDS = 3, 30
HAS_VERSION = "version => document.getElementById('release')?.textContent.includes(version)"
TAGLINE = "app.ui.words.strings['tagline']"
ASK_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    let worker;
    // A check that the page has already begun answers for this one too, and may find nothing new.
    for (let checks = 0; !worker && checks < 3; checks++) {
        await registration.update();
        worker = registration.installing ?? registration.waiting;
    }
    while (worker.state === "installing") await new Promise((resolve) => setTimeout(resolve, 50));
    return worker.state;
}"""


@pytest.fixture(scope="module")
def next_version(tmp_path_factory):
    """A designer's folder with one text changed, which takes the pictures from the bundled one."""
    from scripts.web.build import site_of, write_site
    from scripts.web.python import compiled_python

    folder = tmp_path_factory.mktemp("next")
    left_out = shutil.ignore_patterns("generated", "buttons")
    content = shutil.copytree(bundled("content"), folder / "content", ignore=left_out)
    texts = json.loads((content / "text/ko.json").read_bytes())
    texts["strings"]["tagline"] = NEW_TAGLINE
    (content / "text/ko.json").write_text(json.dumps(texts), encoding="utf-8")
    write_site(site_of(load_content(content), compiled_python()), folder / "web")
    return folder / "web"


def says_in_both_languages(tab, content, word):
    shown = tab.page.inner_text("#notice")
    return all(content.words[language](word) in shown for language in Language)


def start_until_it_shows(tab, host, release):
    """A start waits only a few seconds for the browser to let go of closed tabs and the old worker.

    If that takes longer, the page reloads itself later, or the next start makes the switch.
    """
    from playwright.sync_api import TimeoutError as BrowserTimeoutError

    for _ in range(STARTS_TO_SWITCH):
        tab.page.goto(host.address, wait_until="commit")
        with suppress(BrowserTimeoutError):
            timeout = 1000 * SWITCH_SECONDS
            tab.page.wait_for_function(HAS_VERSION, arg=release["version"], timeout=timeout)
            break
    tab.wait_for_screen("title")


def test_the_first_visit_shows_progress_and_loads_the_rest_behind_the_title(new_tab, host, content):
    release, tab = release_of(SITE), new_tab()
    last_first, later = chunks_of(release["first"])[-1], chunks_of(release["later"])
    host.faults = dict.fromkeys([last_first, *later], "held")
    tab.page.goto(host.address)
    tab.page.wait_for_function("() => document.querySelector('progress').value > 0.5")
    assert tab.screen == "starting" and says_in_both_languages(tab, content, Word.LOADING)
    del host.faults[last_first]
    tab.wait_for_screen("title")
    tab.press("play")
    tab.press("rabbit")
    tab.wait_for_screen("loading")
    host.faults = {later[3]: "missing"}
    tab.wait_until("app.host.browser.download_is_failing")
    assert tab.screen == "loading" and tab.button("reload")
    assert not tab.python("app.host.browser.plays_offline")
    host.faults.clear()
    tab.wait_for_screen("map")
    tab.wait_until_installed()
    assert tab.python("app.host.browser.plays_offline")
    fetched = [name for name in host.requests if name.startswith("data/") and name != later[3]]
    assert len(fetched) == len(set(fetched))
    tab.expect_errors("404", "integrity")


def test_it_reloads_with_its_save_when_the_server_is_gone(tablet, host):
    tablet.has_solved(6)
    tablet.wait_until_installed()
    host.stop()
    tablet.open(host.address + "?from=home")
    tablet.open_puzzle(7)
    tablet.follow_the_ghost_hand()
    assert tablet.friends == [3]
    tablet.expect_errors("fetching the script")


def test_an_update_arrives_whole_or_not_at_all_and_never_in_mid_play(
    tablet, new_tab, host, next_version
):
    tablet.has_solved(6)
    tablet.wait_until_installed()
    old_tagline, release = tablet.python(TAGLINE), release_of(next_version)
    chunks = chunks_of(release["first"] + release["later"])
    new_chunks = [name for name in chunks if not (SITE / name).exists()]
    assert 0 < len(new_chunks) < len(chunks) / 4

    host.site, host.faults = next_version, {new_chunks[-1]: "cut"}
    host.requests.clear()
    assert tablet.page.evaluate(ASK_FOR_UPDATE) == "redundant"
    tablet.open(host.address)
    assert tablet.python(TAGLINE) == old_tagline
    tablet.wait_for_download()
    tablet.open_puzzle(7)

    host.faults.clear()
    assert tablet.page.evaluate(ASK_FOR_UPDATE) == "installed"
    assert {name for name in host.requests if name.startswith("data/")} == set(new_chunks)
    host.stop()
    tablet.page.evaluate("game.page.runsFrames = false")
    second = new_tab()
    second.open(host.address)
    assert second.python(TAGLINE) == tablet.python(TAGLINE) == old_tagline
    assert tablet.screen == "playground"
    second.page.close()

    start_until_it_shows(tablet, host, release)
    assert tablet.python(TAGLINE) == NEW_TAGLINE
    assert tablet.python("len(store.save_data.progress.completed)") == 6
    assert len(tablet.page.evaluate("caches.keys()")) == 1
    # A page that starts during a slow switch may ask the stopped server for files, and reload.
    for tab in (tablet, second):
        tab.expect_errors("fetching the script", "ERR_CONNECTION_REFUSED")


@pytest.mark.parametrize("fault", ["missing", "cut", "altered"])
def test_a_failed_download_gets_a_message_and_a_way_to_try_again(new_tab, host, content, fault):
    tab = new_tab()
    host.faults[chunks_of(release_of(SITE)["first"])[1]] = fault
    tab.open(host.address, "download-failed")
    assert says_in_both_languages(tab, content, Word.DOWNLOAD_FAILED)
    if fault == "cut":
        host.faults.clear()
        tab.page.tap("button")
        tab.wait_for_screen("title")
    tab.errors.clear()


@pytest.mark.parametrize("fault", ["missing", "altered"])
def test_so_does_a_script_that_fails_to_come(new_tab, host, content, fault):
    tab, (script,) = new_tab(), SITE.glob("host-*/gpu.js")
    host.faults[script.relative_to(SITE).as_posix()] = fault
    tab.open(host.address, "download-failed")
    assert says_in_both_languages(tab, content, Word.DOWNLOAD_FAILED)
    tab.errors.clear()


NO_WEBGL2 = """
delete globalThis.WebGL2RenderingContext;
const getContext = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind === "webgl2" ? null : getContext.call(this, kind, ...rest);
};
"""


@pytest.mark.parametrize(
    ("lack", "screen", "word"),
    [
        (NO_WEBGL2, "no-webgl", Word.NO_WEBGL),
        ("delete globalThis.DecompressionStream", "cannot-run", Word.CANNOT_RUN),
        ("delete globalThis.WebAssembly", "cannot-run", Word.CANNOT_RUN),
    ],
    ids=["webgl2", "gzip", "webassembly"],
)
def test_a_browser_that_lacks_something_gets_a_message(new_tab, host, content, lack, screen, word):
    tab = new_tab()
    tab.page.add_init_script(lack)
    tab.open(host.address, screen)
    assert says_in_both_languages(tab, content, word)
    tab.errors.clear()


def test_the_page_links_nothing_for_the_browser_to_fetch_while_an_update_may_switch(new_tab, host):
    tab = new_tab()
    # The start then ends just before it would look for an update.
    tab.page.add_init_script(NO_WEBGL2)
    tab.open(host.address, "no-webgl")
    links = tab.page.locator("link[rel=manifest], link[rel$=icon]").all()
    assert [link.get_attribute("href").split(",")[0] for link in links] == ["data:image/png;base64"]
    tab.errors.clear()


def test_chromium_finds_it_installable(tablet):
    tablet.wait_until_installed()
    found = tablet.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # Each test's storage is a private window's, in which nothing may be installed.
    assert {each["errorId"] for each in found} <= {"in-incognito"}
    manifest = tablet.devtools.send("Page.getAppManifest")
    assert manifest["errors"] == [] and json.loads(manifest["data"])["orientation"] == "landscape"


def test_the_build_names_nothing_of_the_machine_that_made_it(tablet):
    checkout = bytes(bundled("content").parent)
    found = tablet.python(f"""
from pathlib import Path
files = [path for path in Path("/app").rglob("*") if path.is_file()]
len(files), [str(path) for path in files if {checkout!r} in path.read_bytes()]
""")
    assert found[0] > 400 and found[1] == []
    notices = (SITE / "NOTICES.txt").read_text("utf-8")
    for owner in ("mbrola", "SIL OPEN FONT", "Mozilla Public", "Python Software", "fastjsonschema"):
        assert owner in notices
