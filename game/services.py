"""The long-lived parts of the game. Only the modules that make scenes see all of them."""

from collections.abc import Callable, Set
from dataclasses import dataclass, field

from game.content.library import Content
from game.platform.browser import Browser
from game.platform.exports import Exports
from game.platform.keys import Key
from game.render.flat.background import BackgroundImage
from game.render.heroes.painter import HeroPainter
from game.render.scenery.backdrop import Backdrop
from game.saves.profile import ActiveProfile
from game.saves.store import Store
from game.scenes.battle_speed import BattleSpeed
from game.scenes.ui import Ui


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
    battle_speed: BattleSpeed = field(default_factory=BattleSpeed)

    @property
    def profile(self) -> ActiveProfile:
        return ActiveProfile(self.store)
