"""Living in a page: a lost context, the background, sound, captions and the device's voice."""

import io

import pytest
import soundfile
from PIL import Image, ImageChops, ImageStat

from authoring.languages.starting import start_language
from game.content.library import load_content
from game.content.lines import Say
from game.saves.format import decode
from game.saves.store import MemoryStore
from game.scenes import flow
from scripts.web_app import SITE
from tests.designer import EXAMPLE_PACK
from tests.packs import example_as, write_pack
from tests.player import Player
from tests.web.child import FINGER, chunks_of, release_of
from tests.web.conftest import SMALL

pytestmark = pytest.mark.web

LOSE_CONTEXT = "game.page.gpu.gl.getExtension('WEBGL_lose_context').loseContext()"
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
RECORD_SOUNDS = """
globalThis.sounds = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function () {
    const peak = this.buffer.getChannelData(0).reduce((most, sample) => Math.max(most, sample));
    sounds.push({ seconds: this.buffer.duration, peak });
    start.apply(this, arguments);
};
"""
FAKE_VOICES = """
globalThis.spoken = [];
globalThis.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.defineProperty(globalThis, "speechSynthesis", { value: {
    getVoices: () => [
        { name: "online", lang: "ko-KR", localService: false, default: true },
        { name: "offline", lang: "ko_KR", localService: true },
        { name: "online English", lang: "en-US", localService: false },
    ],
    speak(utterance) {
        spoken.push([utterance.voice.name, utterance.text]);
        setTimeout(() => utterance.onend(), 300);
    },
    cancel() {},
}});
"""


def screenshot(tab):
    return Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")


def difference(one, other):
    """The mean, from 0 to 255."""
    return max(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def held_still(tab):
    """The next frames draw the same moment again."""
    tab.play_for(1.0)
    tab.python("scene.update = lambda seconds: None; app.ui.sound.voice.clear()")
    tab.wait_until("app.services.backdrop.settled")
    return screenshot(tab)


@pytest.mark.parametrize("button", ["rescue", "village"])
def test_a_lost_context_is_rebuilt_with_the_same_picture(tablet, button):
    tablet.has_solved(13)
    tablet.play_for(1.5)
    tablet.press(button)
    tablet.wait_for_screen(button)
    before = held_still(tablet)
    for _ in range(2):
        tablet.page.evaluate(LOSE_CONTEXT)
        tablet.page.wait_for_function("() => !game.page.gpu.gl.isContextLost()")
        tablet.page.wait_for_timeout(300)
        tablet.wait_until("not app.host.gpu.uploads.is_busy")
        if button == "rescue":
            tablet.wait_until("app.services.backdrop.settled")
        assert difference(screenshot(tablet), before) < 0.2
    tablet.python("del scene.update")
    tablet.press("back")
    tablet.wait_until("scene is not showing")
    tablet.expect_errors("CONTEXT_LOST")


def test_so_is_one_that_is_lost_during_the_first_download(new_tab, host):
    tab = new_tab()
    host.faults[chunks_of(release_of(SITE)["first"])[0]] = "held"
    tab.page.goto(host.address)
    canvas = tab.page.wait_for_selector("canvas", state="attached")
    canvas.evaluate(
        "it => it.getContext('webgl2').getExtension('WEBGL_lose_context').loseContext()"
    )
    host.faults.clear()
    tab.wait_for_screen("title")
    tab.press("play")
    tab.wait_for_screen("profiles")
    assert min(ImageStat.Stat(held_still(tab)).stddev) > 20
    tab.expect_errors("CONTEXT_LOST")


def differences_from_the_desktop(tablet, window, content, destinations, language="ko"):
    """The two smooth small letters and scaled pictures differently, so none is quite 0."""
    desktop = Player(window, content, MemoryStore())
    desktop.resize(*SMALL)
    tablet.wait_until("launch.host.after_frame is None")
    tablet.page.evaluate("game.page.runsFrames = false")
    tablet.python("from game.scenes import flow; content = app.services.content")
    for destination in destinations:
        go = f"""
app.ui.sound.language = {language!r}
app.set_preferences(app.ui.preferences)
app.go({destination})
for _ in range(30):
    app.update(0.05)
app.ui.sound.voice.clear()
for _ in range(12):
    app.draw()
"""
        tablet.python(go + "while app.host.gpu.uploads.is_busy:\n    app.host.on_frame(0.0)")
        exec(go, {"app": desktop.app, "flow": flow, "content": content})
        pixels = window.ctx.screen.read(viewport=(0, 0, *SMALL), components=3)
        expected = Image.frombytes("RGB", SMALL, pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        yield difference(screenshot(tablet).reduce(4), expected.reduce(4))


def test_the_browser_draws_what_the_desktop_draws(tablet, window, content):
    screens = ("flow.ToTitle()", "flow.ToBattle(content.battle.practice[7], (3, 2, 1), 1)")
    assert max(differences_from_the_desktop(tablet, window, content, screens)) < 2


def test_so_it_does_with_packs_in_a_language_with_its_own_font(new_tab, host, window, tmp_path):
    from scripts.web.build import site_of, write_site
    from scripts.web.python import compiled_python

    words = {"title": "Магнитные герои", "playground": "Площадка"}
    russian = write_pack(tmp_path / "russian")
    start_language("ru", load_content(russian).layers)
    write_pack(russian, {"text/ru.json": {"strings": words}})
    content = load_content(russian, [EXAMPLE_PACK, example_as(tmp_path / "cove")])
    host.site = tmp_path / "web"
    write_site(site_of(content, compiled_python()), host.site)
    (tab := new_tab()).open(host.address)
    tab.wait_for_download()
    screens = (
        "flow.ToTitle()",
        "flow.ToMap(31)",
        "flow.ToBattle(content.battle.encounters['cove.crab_fight'], (3, 2), 1)",
    )
    assert max(differences_from_the_desktop(tab, window, content, screens, "ru")) < 2
    assert words["title"] in tab.page.title()


def test_going_to_the_background_pauses_and_saves(tablet):
    tablet.has_solved(6)
    tablet.press("practice")
    tablet.press("fight")
    tablet.wait_for_screen("battle")
    tablet.python("scene.session.flip_now()")
    tablet.play_for(1.2)
    before = tablet.records()["save.json"]
    tablet.page.evaluate(SET_HIDDEN, True)
    tablet.wait_until_saved()
    assert tablet.python("scene.menu.name") == "PAUSE"
    seconds = "store.save_data.child.play_time"
    after = decode(tablet.records()["save.json"].encode()).child.play_time
    assert repr(after) == tablet.python(f"repr({seconds})")
    assert after != decode(before.encode()).child.play_time
    tablet.page.wait_for_function("() => game.page.sounds.device.context.state === 'suspended'")
    tablet.page.evaluate(SET_HIDDEN, False)
    tablet.page.wait_for_function("() => game.page.sounds.device.context.state === 'running'")


def test_sound_starts_at_the_first_touch_and_captions_reach_the_live_region(new_tab, host, content):
    tab, lines = new_tab(), content.catalogs["ko"].lines
    tab.page.add_init_script(RECORD_SOUNDS)
    tab.open(host.address)
    assert tab.page.text_content("[aria-live]") == lines[Say.WELCOME].text
    assert tab.page.evaluate("[sounds, game.page.sounds.device]") == [[], None]
    tab.press("play")
    seconds = soundfile.info(lines[Say.CHOOSE_PROFILE].clip).duration
    find = "seconds => sounds.find((sound) => Math.abs(sound.seconds - seconds) < 0.08)"
    sound = tab.page.wait_for_function(find, arg=seconds).json_value()
    assert tab.page.text_content("[aria-live]") == lines[Say.CHOOSE_PROFILE].text
    assert 0.1 < sound["peak"] <= 1


def test_the_devices_offline_voice_can_be_chosen_after_hearing_both(new_tab, host, content):
    tab, lines = new_tab(), content.catalogs["ko"].lines
    tab.page.add_init_script(FAKE_VOICES)
    tab.open(host.address)
    tab.wait_for_download()
    tab.open_device_tab()
    offers_choice = "any(button.name == 'device_voice' for button in scene.buttons())"
    tab.press("hear_device_voice")
    assert tab.page.evaluate("spoken") == [["offline", lines[Say.GUIDE_MERGE].text]]
    assert not tab.python(offers_choice)
    tab.press("hear_game_voice")
    tab.press("device_voice")
    tab.open(host.address)
    assert tab.page.evaluate("spoken") == [["offline", lines[Say.WELCOME].text]]
    assert not tab.python("app.host.browser.speech.has_voice('en')")


def test_an_error_shows_the_crash_screen_and_play_goes_on(tablet):
    tablet.has_solved(6)
    tablet.python("scene.handle = lambda gesture: 1 / 0")
    tablet.down(FINGER, (100, 100))
    tablet.wait_for_screen("crash")
    tablet.up(FINGER)
    tablet.press("home")
    tablet.wait_for_screen("title")
    assert any("ZeroDivisionError" in line for line in tablet.errors)
    tablet.python("from game.scenes.scene import Scene; Scene.draw = lambda scene: 1 / 0")
    tablet.wait_for_screen("cannot-run")
    tablet.errors.clear()
