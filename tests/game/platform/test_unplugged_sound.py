"""pyglet's real XAudio2 layer, with only Windows' COM objects faked."""

import gc
import importlib
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock, Mock, patch

import numpy as np
import pyglet
import pytest
import soundfile

pytestmark = [pytest.mark.window, pytest.mark.linux]

XAUDIO2 = "pyglet.media.drivers.xaudio2"


@pytest.fixture
def sound(window, monkeypatch, tmp_path):
    from pyglet.media.devices.base import DeviceFlow

    library = MagicMock(FLT_MAX=1e38)
    library.IXAudio2SourceVoice = MagicMock
    library.XAUDIO2_VOICE_STATE.return_value = Mock(BuffersQueued=0, SamplesPlayed=0)
    library.XAUDIO2_VOICE_DETAILS.return_value = Mock(InputChannels=2)
    windows = Mock(com=Mock(COMObject=object))
    with patch.dict(sys.modules, {f"{XAUDIO2}.lib_xaudio2": library, "pyglet.libs.win32": windows}):
        adaptation = importlib.import_module(f"{XAUDIO2}.adaptation")
    for name in ("byref", "pointer", "get_audio_device_manager"):
        monkeypatch.setattr(adaptation.interface, name, Mock())
    monkeypatch.setattr(adaptation, "PlayerWorkerThread", Mock)
    now, real_clock = [0.0], pyglet.clock.get_default()
    pyglet.clock.set_default(pyglet.clock.Clock(lambda: now[0]))
    driver = adaptation.XAudio2Driver()
    monkeypatch.setattr(pyglet.media.drivers, "_audio_driver", driver)

    def set_device(device):
        driver._xa2_driver.on_default_changed(device, DeviceFlow.OUTPUT)
        for _ in range(30):
            now[0] += 0.1
            pyglet.clock.tick()

    soundfile.write(tmp_path / "mono.wav", np.zeros(9000), 22_050, "PCM_16")
    yield SimpleNamespace(
        play=lambda: window.audio.stream(tmp_path / "mono.wav").play(1.0),
        set_device=set_device,
        playing=lambda: [each._playing for each in driver._xa2_driver._in_use.values()],
    )
    pyglet.clock.set_default(real_clock)


def test_sounds_stopped_with_no_device_are_freed_and_stay_silent(sound):
    playbacks = [sound.play()]
    sound.set_device(None)
    playbacks.append(sound.play())
    while playbacks:
        playbacks[-1].volume = 0.5
        playbacks.pop().stop()
    gc.collect()
    sound.set_device("headphones")
    assert sound.playing() == []


def test_music_from_before_and_from_meanwhile_plays_when_a_device_is_back(sound):
    before = sound.play()
    sound.set_device(None)
    meanwhile = sound.play()
    sound.set_device("headphones")
    assert sound.playing() == [True, True]
    before.stop()
    meanwhile.stop()
    assert sound.playing() == []
