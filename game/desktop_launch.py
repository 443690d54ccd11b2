"""Starts the game on the desktop: its content, window and saves, and the loop after a crash."""

import contextlib
import gc
import importlib
import signal
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Timer
from typing import NamedTuple

import platformdirs

from game.content.folders import default_content
from game.content.languages import advice_on_language
from game.content.library import BrokenContentError, Content
from game.crashes import CrashLog
from game.desktop_app import DesktopApp
from game.installing.folder import PacksFolder
from game.platform.desktop.exports import FolderExports
from game.platform.desktop.images import PillowImages
from game.platform.desktop.opening import NoWindowError, open_window
from game.render.flat.art import Art
from game.render.heroes.decals import paint_sheet
from game.render.scenery.backdrop import Backdrop, bake_now
from game.saves.folder import FolderStore
from game.scenes.crash import CrashScene
from game.scenes.flow import ToCrash
from game.sound.mixer import Mixer
from game.start_cache import StartCache

PREPARE_AFTER = 0.5
"""Seconds, so that what the title does not need does not delay it."""


class LaunchOptions(NamedTuple):
    lang: str | None
    content: Path | None
    pack: Sequence[Path]
    data_dir: Path


class UnknownLanguageError(Exception):
    pass


def launch(name: str, options: LaunchOptions) -> int:
    """Plays until the window is closed, and returns the exit status."""
    crashes = CrashLog(options.data_dir)
    try:
        base, cache = options.content or default_content(), StartCache()
        packs = PacksFolder(options.data_dir, PillowImages(), base, options.pack, cache.load)
        if options.lang is not None and options.lang not in packs.content.languages:
            advice = advice_on_language(options.lang, packs.content.languages)
            raise UnknownLanguageError(f'there is no language "{options.lang}"; {advice}')
        _play(name, options, packs, cache, crashes)
    except KeyboardInterrupt:
        pass
    except UnknownLanguageError:
        raise
    except (BrokenContentError, NoWindowError) as error:
        print(error, file=sys.stderr)
        return 1
    except Exception as error:
        crashes.report(error, "starting or stopping")
    return 1 if crashes.count else 0


def _play(
    name: str, options: LaunchOptions, packs: PacksFolder, cache: StartCache, crashes: CrashLog
) -> None:
    content = packs.content
    art = Art(content.layers, PillowImages(), cache.fonts_of(content))
    # Much of opening a window is waiting for the driver, so the title is prepared meanwhile.
    with ThreadPoolExecutor() as pool:
        pool.submit(_prepare_title_set, cache, content)
        pool.submit(paint_sheet, art, *content.tuning.costumes.items())
        window = open_window(name)
    backdrop = Backdrop(window.gpu, cache.bake)
    exports = FolderExports(platformdirs.user_documents_path() / name)
    # SIGTERM, as when the computer shuts down, saves just as closing the window does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        contextlib.closing(FolderStore(options.data_dir)) as store,
        contextlib.closing(
            DesktopApp(
                window,
                packs,
                store,
                language=options.lang,
                art=art,
                exports=exports,
                backdrop=backdrop,
            )
        ) as app,
        contextlib.ExitStack() as on_exit,
    ):
        window.controllers.watch()
        mixer = app.ui.sound.mixer
        mixer.can_stream = False
        app.start()
        # Everything made so far lives until exit, so the garbage collector can skip it.
        gc.freeze()
        gc.enable()
        preparing = Timer(PREPARE_AFTER, _prepare_the_rest, [content, mixer])
        preparing.start()
        on_exit.callback(preparing.cancel)
        while True:
            try:
                return window.run_frames()
            except Exception as error:
                store.flush()
                log = crashes.report(error, type(app.scene).__name__)
                if isinstance(app.scene, CrashScene):
                    return None
                app.go(ToCrash(log))


def _prepare_title_set(cache: StartCache, content: Content) -> None:
    cache.bake(content.menu_set())
    cache.save()


def _prepare_the_rest(content: Content, mixer: Mixer) -> None:
    """For another thread. The music's decoder brings numpy, which is slow to import.

    The rescues' set is baked so that the first rescue opens as quickly as the later ones.
    """
    importlib.import_module("soundfile")
    mixer.can_stream = True
    importlib.import_module("game.rescue_screens")
    with contextlib.suppress(BrokenContentError):
        bake_now(content.rescue_set.design)
