"""The `magnetism-heroes` command."""

import argparse
import contextlib
import gc
import importlib
import os
import signal
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Timer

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
from game.start_cache import StartCache

NAME = "magnetism-heroes"

BAKE_AHEAD_AFTER = 1.0
"""Seconds, so that baking the rescues' set does not delay the title."""


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    crashes = CrashLog(options.data_dir)
    gc.disable()
    # numpy would start a thread for each core, and those slow the start. Nothing here needs them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        base = options.content or default_content()
        cache = StartCache()
        packs = PacksFolder(options.data_dir, PillowImages(), base, options.pack, cache.load)
        if options.lang not in (None, *packs.content.languages):
            advice = advice_on_language(options.lang, packs.content.languages)
            _parser().error(f'--lang: there is no language "{options.lang}"; {advice}')
        _play(packs, cache, options.data_dir, options.lang, crashes)
    except KeyboardInterrupt:
        pass
    except (BrokenContentError, NoWindowError) as error:
        print(error, file=sys.stderr)
        return 1
    except Exception as error:
        crashes.report(error, "starting or stopping")
    return 1 if crashes.count else 0


def _play(
    packs: PacksFolder, cache: StartCache, saves: Path, language: str | None, crashes: CrashLog
) -> None:
    content = packs.content
    art = Art(content.layers, PillowImages(), cache.fonts_of(content))
    # Much of opening a window is waiting for the driver, so the title is prepared meanwhile.
    with ThreadPoolExecutor() as pool:
        pool.submit(_prepare_title_set, cache, content)
        pool.submit(paint_sheet, art, *content.tuning.costumes.items())
        window = open_window(NAME)
    backdrop = Backdrop(window.gpu, cache.bake)
    exports = FolderExports(platformdirs.user_documents_path() / NAME)
    # SIGTERM, as when the computer shuts down, saves just as closing the window does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        contextlib.closing(FolderStore(saves)) as store,
        contextlib.closing(
            DesktopApp(
                window, packs, store, language=language, art=art, exports=exports, backdrop=backdrop
            )
        ) as app,
        contextlib.ExitStack() as on_exit,
    ):
        window.controllers.watch()
        app.start()
        # Everything made so far lives until exit, so the garbage collector can skip it.
        gc.freeze()
        gc.enable()
        baking = Timer(BAKE_AHEAD_AFTER, _bake_rescue_set, [content])
        baking.start()
        on_exit.callback(baking.cancel)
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


def _bake_rescue_set(content: Content) -> None:
    """For another thread, so that the first rescue opens as quickly as the later ones."""
    importlib.import_module("game.rescue_screens")
    with contextlib.suppress(BrokenContentError):
        bake_now(content.rescue_set.design)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(NAME, description="Play Magnetism Heroes.")
    parser.add_argument(
        "--lang",
        metavar="TAG",
        help="the language for this run: ko, en, or one that the content adds",
    )
    parser.add_argument(
        "--content", type=Path, metavar="DIR", help="default: ./content, else the bundled content"
    )
    parser.add_argument(
        "--pack",
        type=Path,
        metavar="PATH",
        action="append",
        default=[],
        help="a pack's folder or zip to add for this run; repeatable",
    )
    parser.add_argument(
        "--data-dir",
        type=Path,
        metavar="DIR",
        default=platformdirs.user_data_path(NAME, appauthor=False),
        help="where saves and packs are kept (default: %(default)s)",
    )
    return parser
