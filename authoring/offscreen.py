"""Takes pictures of the real game, with no window showing and no sound."""

import os
import sys
from dataclasses import replace

from PIL import Image

from game.app import App
from game.content.library import Content
from game.platform.desktop.opening import open_window
from game.rules.magnets.progress import Progress
from game.rules.magnets.puzzle import Demo
from game.saves.save_data import Avatar, SaveData
from game.saves.store import MemoryStore

FRAME = 1 / 30
MOST_SMOOTHING_PASSES = 32


class OffscreenRenderer:
    """The game's clock advances only in `wait`, so the same calls give the same pictures."""

    def __init__(self, content: Content, size: tuple[int, int], language: str) -> None:
        # Arcade reads these when it is first imported.
        os.environ["ALSOFT_DRIVERS"] = "null"
        os.environ["ARCADE_SOUND_BACKENDS"] = "silent"
        if sys.platform == "linux" and not os.environ.get("DISPLAY"):
            os.environ["ARCADE_HEADLESS"] = "True"
        self.window = open_window("preview", size, visible=False)
        self._seconds = 0.0
        practised = {Avatar.RABBIT: Progress(demos_seen=frozenset(Demo))}
        store = MemoryStore(SaveData(practised, Avatar.RABBIT))
        self.app = App(self.window, content, store, language, clock=lambda: self._seconds)
        self.app.services = replace(self.app.services, saves_runs=False)
        ctx, pixels = self.window.ctx, self.window.framebuffer_size
        self._framebuffer = ctx.framebuffer(
            color_attachments=[ctx.texture(pixels)], depth_attachment=ctx.depth_texture(pixels)
        )

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            self._seconds += FRAME
            self.app.update(FRAME)

    def picture(self) -> Image.Image:
        with self._framebuffer.activate():
            for _ in range(MOST_SMOOTHING_PASSES):
                self.app.draw()
                if self.app.services.backdrop.settled:
                    break
            image = Image.frombytes(
                "RGBA", self._framebuffer.size, self._framebuffer.read(components=4)
            )
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM).convert("RGB")
