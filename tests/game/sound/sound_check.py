"""What the real mixer is made to play while it is recorded, on the desktop and in a browser.

Each script yields once a frame, and keeps its own clock, so that a busy machine only slows it.
"""

import sys
import time
from pathlib import Path
from types import SimpleNamespace

from game.content.cues import Cue
from game.sound import mixer as mixing
from game.sound.mixer import MOST_EFFECTS, Bus, Mixer

FRAME = 1 / 50
LOUDEST_BLOW = (Cue.SFX_HEAVY_HIT, Cue.SFX_HIT, Cue.SFX_KNOCKOUT, Cue.SFX_VICTORY)


class SoundCheck:
    def __init__(self, audio, content, folder):
        self.now, self.content, self.folder = 0.0, content, folder
        self.mixer = Mixer(audio, lambda: self.now)

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.now += FRAME
            self.mixer.update()
            yield

    def tones(self, first="low.ogg"):
        """Past the end of one loop, over to another, speech, half volume, and then silence."""
        self.mixer.play_music(self.folder / first)
        yield from self.wait(8)
        self.mixer.play_music(self.folder / "high.ogg")
        yield from self.wait(2.5)
        self.mixer.play(self.folder / "speech.wav", Bus.VOICE)
        yield from self.wait(4)
        self.mixer.volumes[Bus.MUSIC] = 0.5
        yield from self.wait(1.5)
        self.mixer.play_music(None)
        yield from self.wait(2.5)
        assert not self.mixer.playing

    def broken_tones(self):
        """With a loop whose ends do not meet, no crossfade and no ducking."""
        kept = mixing.CROSSFADE_SECONDS, mixing.DUCKED
        mixing.CROSSFADE_SECONDS, mixing.DUCKED = 1e-6, 1.0
        yield from self.tones("ragged.ogg")
        mixing.CROSSFADE_SECONDS, mixing.DUCKED = kept

    def loudest(self, cues=LOUDEST_BLOW):
        """A boss's last blow and a spoken line start together, with every volume at its highest."""
        self.mixer.play_music(self.content.cues[Cue.MUSIC_BATTLE])
        yield from self.wait(1.6)
        for cue in cues:
            self.mixer.play(self.content.cues[cue], Bus.EFFECTS)
        self.mixer.play(self.content.catalogs["ko"].lines["praise_1"].clip, Bus.VOICE)
        yield from self.wait(2)
        self.mixer.stop(*Bus)

    def overload(self):
        yield from self.loudest([Cue.SFX_HEAVY_HIT] * MOST_EFFECTS)


if __name__ == "__main__":
    from game.content.cues import read_cues
    from game.content.diagnostics import Report
    from game.content.folders import bundled
    from game.content.layers import Layers
    from game.content.voice import read_layered_catalog
    from game.content.words import Language
    from game.platform.desktop.audio import PygletAudio

    layers = Layers.of(bundled("content"))
    catalogs = {"ko": read_layered_catalog(layers, Language.KOREAN, Report())}
    content = SimpleNamespace(cues=read_cues(layers, Report()), catalogs=catalogs)
    for _ in getattr(SoundCheck(PygletAudio(), content, Path(sys.argv[2])), sys.argv[1])():
        time.sleep(FRAME)
