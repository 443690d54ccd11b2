"""The page of `authoring voice review`, opened as a file and worked by keys alone."""

import re
import shlex
import shutil

import pytest

from audio_tools.verdicts import read_verdicts
from authoring.voice.options import VoiceSources
from game.content.folders import bundled
from tests.audio_tools.sounds import hum
from tests.authoring.voice.workspace import VoiceWorkspace

pytestmark = pytest.mark.web

LINES = [f"line_{number}" for number in range(1, 9)]
FLAGGED = "line_5"


@pytest.fixture
def workspace(tmp_path):
    """Each line has one recording."""
    workspace, recordings = VoiceWorkspace(tmp_path / "내 게임" / "content"), tmp_path / "in"
    workspace.folder.mkdir(parents=True)
    recordings.mkdir()
    shutil.copy(bundled("content") / "voice/ko/catalog.json", workspace.folder)
    clip = {"text": "넷", "usage": "A test.", "stageIds": [], "required": True}
    workspace.change("catalog.json", clips=[{"id": name, **clip} for name in LINES], patterns=[])
    for name in LINES:
        sound = hum(0.25, peak=0.01 if name == FLAGGED else 0.3)
        (recordings / f"{name}.wav").write_bytes(sound.as_wav("PCM_16"))
    workspace.run("import", recordings)
    return workspace


@pytest.fixture
def page(browser, workspace, tmp_path):
    workspace.run("review", "--out", tmp_path / "review.html")
    context = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    context.set_default_timeout(10_000)
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    page.goto((tmp_path / "review.html").as_uri())
    yield page
    context.close()
    assert errors == []


def current(page):
    return page.get_attribute("section:has([aria-current])", "id").removeprefix("line-")


def approve(page):
    page.wait_for_selector("[aria-current].heard")
    page.keyboard.press("Enter")


def copied_arguments(page):
    page.keyboard.press("KeyC")
    page.wait_for_selector("#message:has-text('Copied')")
    command = page.evaluate("navigator.clipboard.readText()")
    # Outside double quotes, nothing that cmd.exe, PowerShell or sh treats specially.
    assert re.fullmatch(r'authoring voice( ([\w-]+|"[^"$`%!]+"))+', command)
    return shlex.split(command)[2:]


def test_a_sitting_by_keys_ends_in_one_command(page, workspace, tmp_path):
    assert current(page) == FLAGGED
    page.keyboard.press("Enter")
    assert page.inner_text("#message") == "Hear it to its end first."
    page.keyboard.press("Space")
    page.keyboard.press("Backspace")
    approve(page)
    page.keyboard.press("KeyX")
    assert page.inner_text("#tally") == "1 approved, 2 rejected, 5 to hear"
    page.keyboard.press("KeyZ")
    assert current(page) == "line_2"

    page.reload()
    assert page.inner_text("#tally") == "1 approved, 1 rejected, 6 to hear"
    assert current(page) == "line_2"
    page.keyboard.press("ArrowDown")
    approve(page)
    output = workspace.run(*copied_arguments(page)).stdout
    assert output == "2 lines approved\n1 line rejected, and in need of a new take\n"
    adopted = workspace.read("adopted.json")["clips"]
    assert {name: clip["status"] for name, clip in adopted.items()} == {
        "line_1": "approved",
        "line_3": "approved",
    }

    workspace.run("import", FLAGGED, tmp_path / "in/line_1.wav")
    workspace.run("review", "--out", tmp_path / "review.html")
    page.reload()
    assert page.inner_text("#tally") == "2 approved, 1 rejected, 6 to hear"
    assert page.inner_text("#command") == ""


def test_a_line_has_one_approved_take_and_keys_work_in_hangul_mode(page, workspace, tmp_path):
    workspace.run("import", FLAGGED, tmp_path / f"in/{FLAGGED}.wav")
    workspace.run("review", "--out", tmp_path / "review.html")
    page.reload()
    page.keyboard.press("Space")
    approve(page)
    page.keyboard.press("ArrowUp")
    page.keyboard.press("ArrowRight")
    page.wait_for_selector("[aria-current].heard")
    page.evaluate("dispatchEvent(new KeyboardEvent('keydown', {key: 'ㅁ', code: 'KeyA'}))")
    voice = VoiceSources(workspace.content, workspace.language).voice()
    (verdict,) = read_verdicts(copied_arguments(page)[-1], voice)
    assert (verdict.take.id, verdict.run, verdict.is_approved) == (FLAGGED, voice.runs[0], True)
