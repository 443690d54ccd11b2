"""Run as a program: plays the real game on a platform that only counts what it is asked to do.

Importing Arcade, pyglet, numpy or the desktop platform fails here, and so does Pillow once the
content has been checked.
"""

# ruff: noqa: E402

import json
import sys
from collections import Counter
from dataclasses import dataclass
from unittest.mock import Mock, create_autospec

sys.modules.update(dict.fromkeys(["arcade", "pyglet", "numpy", "game.platform.desktop"]))

from game.content.folders import bundled
from game.content.library import load_content

content = load_content(bundled("content"))
sys.modules.update({name: None for name in sys.modules if name.partition(".")[0] == "PIL"})

from authoring.live.places import place_of, scratch_save_data
from authoring.live.subject import Subject, SubjectKind
from game.app import App
from game.platform import gpu
from game.platform.audio import Audio, Clip, Playback
from game.render.scenery.backdrop import Backdrop
from game.render.scenery.baked import BakedSet, PackedMesh
from game.saves.store import MemoryStore
from game.scenes.flow import ToTitle

SIZE = (1280, 720)
TRIANGLE = PackedMesh(bytes(3 * 40), bytes(3 * 4))
BAKED_AHEAD = BakedSet(*[TRIANGLE] * 6, (1, 1), bytes(4))

counts = Counter()


def fake(protocol, **results):
    """Has only the protocol's methods, and checks their arguments. A result may be a function."""
    made = create_autospec(protocol, instance=True)
    for method, result in results.items():
        getattr(made, method).side_effect = result
    return made


@dataclass(frozen=True)
class FakeBitmap:
    size: tuple[int, int]

    def pixels(self):
        return bytes(4 * self.size[0] * self.size[1])

    def scaled(self, size):
        return FakeBitmap(size)

    stretched = covering = scaled

    def halved(self):
        return FakeBitmap(tuple(side // 2 for side in self.size))

    def padded(self, margin):
        return FakeBitmap(tuple(side + 2 * margin for side in self.size))

    def greyed(self):
        return self

    def colourised(self, dark, middle, light, midpoint):
        return self

    def silhouette(self, spread):
        return self


class FakeImages:
    """It is its own font too."""

    def decode(self, path, frame=None):
        assert path.is_file(), path
        return FakeBitmap((8, 8))

    def font(self, path):
        return self

    def width_of(self, text, size):
        return len(text) * size * 0.6

    def lettering(self, text, size, colour, outline, outline_width):
        return FakeBitmap((round(self.width_of(text, size)) + 4, size))

    def surface(self, size):
        return Mock(["fill_rounded_rect", "draw", "bitmap"], bitmap=lambda: FakeBitmap(size))

    def packed(self, size, pieces):
        return FakeBitmap(size)


def fake_gpu():
    texture = fake(gpu.Texture)
    target = fake(gpu.Framebuffer, cache_format=lambda blits: gpu.FramebufferFormat(SIZE))
    target.colours = target.depths = texture
    geometry = fake(gpu.Geometry, draw=lambda *_: counts.update(["draws"]))
    buffer = fake(gpu.Buffer)

    def program(vertex_shader, fragment_shader):
        assert "#version" not in vertex_shader + fragment_shader
        return {}

    made = fake(
        gpu.Gpu,
        active_target=lambda: target,
        program=program,
        buffer=lambda *_: buffer,
        geometry=lambda *_: geometry,
        texture=lambda *_, **__: texture,
        framebuffer=lambda *_, **__: target,
    )
    made.in_software = False
    return made


def fake_audio():
    playback = fake(Playback)
    playback.volume = 1.0
    clip = fake(Clip, play=lambda *_, **__: counts.update(["sounds"]) or playback)
    clip.seconds = 1.0
    return fake(Audio, load=lambda _: clip, stream=lambda _: clip)


class FakeHost:
    size = framebuffer_size = SIZE
    pixel_ratio, browser, held_keys, listener = 1.0, None, frozenset(), None
    gpu, images, audio = fake_gpu(), FakeImages(), fake_audio()

    def set_title(self, title):
        pass

    def set_full_screen(self, full_screen):
        pass


host = FakeHost()
backdrop = Backdrop(host.gpu, lambda _: BAKED_AHEAD)
app = App(host, content, MemoryStore(scratch_save_data(content)), backdrop=backdrop)
subjects = (
    Subject(SubjectKind.PUZZLE, content.puzzles[0].id),
    Subject(SubjectKind.ENCOUNTER, next(iter(content.battle.encounters))),
    Subject(SubjectKind.STAGE, content.stages[0].id),
)
by_scene = {}
for destination in (ToTitle(), *(place_of(subject, content) for subject in subjects)):
    counts.clear()
    app.go(destination)
    for _ in range(3):
        host.listener.update(0.1)
        host.listener.draw()
    by_scene[type(app.scene).__name__] = dict(counts)
app.close()
print(json.dumps(by_scene))
