"""What every scene is given."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from game.content.library import Content
from game.content.wording import Wording, run_on
from game.content.words import Words
from game.platform.keys import Key
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Canvas
from game.render.heroes.painter import HeroPainter
from game.render.scenery.backdrop import Backdrop
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.village import Village
from game.rules.expedition.stage import Stage
from game.rules.magnets.progress import Progress
from game.saves.save_data import Preferences
from game.saves.store import Store
from game.scenes.flow import Destination
from game.sound.soundtrack import Soundtrack


@dataclass(frozen=True)
class Kit:
    content: Content
    store: Store
    sound: Soundtrack
    canvas: Canvas
    backdrop: Backdrop
    background: BackgroundImage
    heroes: HeroPainter
    go: Callable[[Destination], None]
    set_preferences: Callable[[Preferences], None]
    """Saves the preferences, and puts them into effect."""
    held_keys: Set[Key]
    new_seed: Callable[[], int]

    @property
    def words(self) -> Words:
        return self.content.words[self.sound.language]

    @property
    def wording(self) -> Wording:
        language = self.sound.language
        return Wording(language, self.words, self.content.battle.text[language])

    @property
    def preferences(self) -> Preferences:
        return self.store.save_data.preferences

    @property
    def reduced_motion(self) -> bool:
        return self.preferences.reduced_motion

    @property
    def progress(self) -> Progress:
        return self.store.save_data.progress

    def save_progress(self, progress: Progress) -> None:
        self.store.save(self.store.save_data.with_progress(progress))

    @property
    def expedition(self) -> Expedition:
        return self.content.expedition.rules

    @property
    def village(self) -> Village:
        return self.store.save_data.village

    def save_village(self, village: Village) -> None:
        self.store.save(self.store.save_data.with_village(village))

    def starting_pack(self, stage: Stage | None = None) -> Pack:
        """What a run would set out with now; by default into the first stage."""
        roster = self.expedition.rosters[(stage or self.content.stages[0]).roster]
        return Pack.of(self.expedition, roster.kit, self.village)

    def perk_text(self, perk: Perk, rank: int) -> str:
        return run_on(self.content.expedition.text[self.sound.language].perk(perk, rank))
