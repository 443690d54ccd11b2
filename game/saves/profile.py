"""Reads and saves the progress of the child who is playing."""

from dataclasses import dataclass

from game.rules.expedition.run.village import Village
from game.rules.magnets.progress import Progress
from game.saves.save_data import Avatar
from game.saves.store import Store


@dataclass(frozen=True)
class ActiveProfile:
    """With no child chosen, it reads as a new profile and saves nothing."""

    _store: Store

    @property
    def avatar(self) -> Avatar | None:
        return self._store.save_data.playing

    @property
    def progress(self) -> Progress:
        return self._store.save_data.progress

    @property
    def village(self) -> Village:
        return self._store.save_data.village

    def save_progress(self, progress: Progress) -> None:
        self._store.save(self._store.save_data.with_progress(progress))

    def save_village(self, village: Village) -> None:
        self._store.save(self._store.save_data.with_village(village))
