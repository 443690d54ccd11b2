"""Starts the game in a browser. `web/main.js` calls this, as the command calls `launch.py`."""

import gc
import importlib
import pickle
import time
import traceback
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.app import App
from game.platform.web.bridge import Js
from game.platform.web.exports import Downloads
from game.platform.web.host import WebHost
from game.platform.web.records import WebRecords
from game.render.flat.art import Art
from game.render.scenery.backdrop import Backdrop
from game.saves.records import RecordStore
from game.scenes.crash import CrashScene
from game.scenes.flow import ToCrash
from game.web_bundle import BUNDLE_FILE, WebBundle

PREPARING_SECONDS = 0.004


class Launch:
    app: App

    def __init__(self, parts: Js) -> None:
        gc.disable()
        self._parts = parts
        bundle: WebBundle = pickle.loads((Path(__file__).parents[1] / BUNDLE_FILE).read_bytes())
        self._bundle = bundle
        self.host = WebHost(parts, bundle.sound_lengths, bundle.draft_languages, self._on_error)
        self._preparations: deque[Callable[[], object]] = deque()

    def start(self) -> None:
        """Once the page has told the host its size."""
        bundle, host = self._bundle, self.host
        self.app = App(
            host,
            bundle.content,
            RecordStore(WebRecords(self._parts.records)),
            art=Art(bundle.content.layers, host.images, bundle.fonts),
            exports=Downloads(self._parts.page),
            backdrop=Backdrop(host.gpu, partial(bundle.baked_set, host.images), bundle.baked_prop),
        )
        self.app.start()
        # Everything made so far lives as long as the page, so the garbage collector can skip it.
        gc.freeze()
        gc.enable()
        services = self.app.services
        self._preparations += (partial(importlib.import_module, name) for name in bundle.modules)
        self._preparations += (
            services.heroes.prepare,
            services.background.prepare,
            services.ui.canvas.prepare,
            lambda: services.backdrop.sprites,
        )
        host.after_frame = self._prepare_other_screens
        host.run_frames()

    def _prepare_other_screens(self) -> None:
        """A little in each frame of the title, so that they are quick to enter."""
        until = time.perf_counter() + PREPARING_SECONDS
        while self._preparations and time.perf_counter() < until:
            self._preparations.popleft()()
        if not self._preparations:
            self.host.after_frame = None

    def _on_error(self, error: Exception) -> None:
        """If even the crash screen fails, the page is left to say so."""
        if isinstance(self.app.scene, CrashScene):
            raise error
        traceback.print_exception(error)
        self.app.go(ToCrash(None))
