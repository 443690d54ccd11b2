"""The long-lived parts of the game. Only the modules that make scenes see all of them."""

from collections.abc import Callable, Set
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from game.content.library import Content
from game.platform.browser import Browser
from game.platform.exports import Exports
from game.platform.keys import Key
from game.render.flat.background import BackgroundImage
from game.render.heroes.painter import HeroPainter
from game.render.scenery.backdrop import Backdrop
from game.saves.profile import ActiveProfile
from game.saves.store import Store
from game.scenes.ui import Ui

if TYPE_CHECKING:
    from game.saves.runs import RunSaver
    from game.scenes.pack_notices import PackControls


@dataclass(frozen=True)
class Services:
    ui: Ui
    content: Content
    store: Store
    backdrop: Backdrop
    background: BackgroundImage
    heroes: HeroPainter
    held_keys: Set[Key]
    new_seed: Callable[[], int]
    today: Callable[[], int]
    """The local date, as `date.toordinal` numbers it."""
    exports: Exports
    browser: Browser | None
    saves_runs: bool = True
    """False for a tool that begins runs at places of its own."""
    packs: "PackControls | None" = None
    """None where packs cannot be installed: in a browser, and in the tools."""

    @property
    def profile(self) -> ActiveProfile:
        return ActiveProfile(self.store)

    @cached_property
    def run_saver(self) -> "RunSaver":
        """Imported when first needed, as the Night Village's scenes are."""
        from game.saves.runs import RunSaver

        content = self.content
        return RunSaver(self.store, content.expedition.rules, content.stages, self.saves_runs)
