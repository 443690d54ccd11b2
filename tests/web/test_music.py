"""Music in Chromium, recorded where it leaves for the speakers."""

import base64

import numpy as np
import pytest

from game.content.layers import Layers
from scripts.web.media import segments_of, sounds_of
from scripts.web.paths import CONTENT
from scripts.web_app import SITE
from tests.tones import BROKEN, faults_in, write_tones
from tests.web.child import chunks_of, release_of
from tests.web.test_page import SET_HIDDEN

pytestmark = pytest.mark.web

ADD_FILE = """([name, data]) => game.page.sounds.add(
    name, new Blob([Uint8Array.from(atob(data), (letter) => letter.charCodeAt(0))]))"""
TAP_OUTPUT = """async () => {
    const { context, output } = game.page.sounds.device;
    const code = `registerProcessor("tap", class extends AudioWorkletProcessor {
        process([[left]]) { this.port.postMessage(left ?? new Float32Array(128)); return true; }
    })`;
    const module = new Blob([code], { type: "text/javascript" });
    await context.audioWorklet.addModule(URL.createObjectURL(module));
    const tap = new AudioWorkletNode(context, "tap", { numberOfOutputs: 0 });
    globalThis.heard = [];
    tap.port.onmessage = ({ data }) => heard.push(data);
    output.connect(tap);
    return context.sampleRate;
}"""
RECORD = """async (script) => {
    const { context } = game.page.sounds.device;
    const frame = game.pyodide.runPython(
        "lambda: next(frames, False) is None", { globals: game.pyodide.runPython(script) });
    heard.length = 0;
    while (frame()) {
        const due = context.currentTime + 0.02;
        while (context.currentTime < due) await new Promise((resolve) => setTimeout(resolve, 4));
    }
    const reader = new FileReader();
    reader.readAsDataURL(new Blob(heard));
    await new Promise((resolve) => (reader.onload = resolve));
    return reader.result.split(",")[1];
}"""
SCRIPT = """
from pathlib import Path
from js import game
from tests.game.sound.sound_check import SoundCheck
app = game.launch.app
{{"frames": SoundCheck(app.host.audio, app.services.content, Path("{folder}")).{script}()}}
"""
WATCH_DECODING = """
globalThis.decoded = [];
const decode = AudioContext.prototype.decodeAudioData;
AudioContext.prototype.decodeAudioData = async function (bytes) {
    const buffer = await decode.call(this, bytes);
    if (buffer.numberOfChannels === 2) decoded.push(new WeakRef(buffer));
    return buffer;
};
"""
BYTES_HELD = "decoded.reduce((sum, each) => sum + 2 * 4 * (each.deref()?.length ?? 0), 0)"
IS_HEARD = "() => heard.slice(-50).some((block) => block.some((sample) => sample > 0.01))"


def start_listening(tab):
    tab.tap((100, 100))
    return tab.page.evaluate(TAP_OUTPUT)


def test_music_loops_crossfades_ducks_and_never_clips_and_each_check_can_fail(tablet, tmp_path):
    rate, layers = start_listening(tablet), Layers((write_tones(tmp_path),))
    files = dict.fromkeys(sounds_of([tmp_path / "speech.wav"], layers, is_speech=True).values(), 1)
    for path in tmp_path.glob("*.ogg"):
        files |= segments_of(path, layers)
    for file, seconds in files.items():
        tablet.page.evaluate(ADD_FILE, [file.name, base64.b64encode(file.data).decode()])
        tablet.python(f"app.host.audio._lengths[{file.name!r}] = {seconds}")
    tablet.add_sources("tests/game/sound/sound_check.py")
    tablet.page.evaluate("game.page.runsFrames = false")
    tablet.python("app.ui.sound.mixer.stop(*app.ui.sound.mixer.volumes)")
    tablet.wait_until_installed()

    def record(script):
        heard = tablet.page.evaluate(RECORD, SCRIPT.format(folder=CONTENT, script=script))
        return np.frombuffer(base64.b64decode(heard), np.float32)

    assert faults_in(record("tones"), rate) == set()
    assert faults_in(record("broken_tones"), rate) >= BROKEN
    peaks = [np.abs(record(script)).max() for script in ("loudest", "overload")]
    tablet.page.evaluate("game.page.sounds.device.limiter.ratio.value = 1")
    print(peaks)
    assert 0.3 < min(peaks) <= max(peaks) < 1 < np.abs(record("overload")).max()


def test_play_does_not_wait_for_music_which_starts_when_it_comes_and_then_offline(new_tab, host):
    tab, music = new_tab(), chunks_of(release_of(SITE)["music"])
    host.faults = dict.fromkeys(music, "held")
    tab.open(host.address)
    tab.wait_for_download()
    start_listening(tab)
    tab.wait_until("not app.ui.sound.voice.speaking")
    tab.page.evaluate("heard.length = 0")
    tab.page.wait_for_function("() => heard.length > 400")
    assert not tab.page.evaluate(IS_HEARD)
    host.faults.clear()
    tab.page.wait_for_function(IS_HEARD)

    tab.wait_until_installed()
    host.stop()
    tab.open(host.address)
    tab.wait_until("not app.ui.sound.voice.speaking")
    start_listening(tab)
    tab.python("from game.sound.mixer import Bus; app.ui.sound.mixer.stop(Bus.VOICE, Bus.EFFECTS)")
    tab.page.wait_for_function(f"() => heard.length > 200 && ({IS_HEARD})()")
    tab.expect_errors("fetching the script")


def test_two_segments_are_held_and_a_hidden_tab_is_silent(new_tab, host):
    tab = new_tab()
    tab.page.add_init_script(WATCH_DECODING)
    tab.open(host.address)
    tab.wait_until_installed()
    rate = start_listening(tab)
    tab.page.wait_for_function("() => decoded.length >= 5")
    tab.page.evaluate(SET_HIDDEN, True)
    tab.page.wait_for_function("() => game.page.sounds.device.context.state === 'suspended'")
    for _ in range(3):
        tab.devtools.send("HeapProfiler.collectGarbage")
    held = tab.page.evaluate(BYTES_HELD)
    print(held, rate)
    assert 0 < held < 3 * 6.5 * rate * 2 * 4
    tab.page.evaluate("heard.length = 0")
    tab.page.wait_for_timeout(500)
    assert tab.page.evaluate("heard.length") == 0
    tab.page.evaluate(SET_HIDDEN, False)
    tab.page.wait_for_function(IS_HEARD)
