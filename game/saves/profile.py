"""Reads and saves the progress of the child who is playing."""

from dataclasses import dataclass, replace

from game.rules.child import Child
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

    @property
    def child(self) -> Child:
        return self._store.save_data.child

    def save_child(self, child: Child, progress: Progress | None = None) -> None:
        """With `progress`, both are saved in one write."""
        if self.avatar is not None:
            save_data = self._store.save_data.with_child(self.avatar, child)
            self._store.save(save_data.with_progress(progress) if progress else save_data)

    def add_play_time(self, date: int, seconds: int) -> None:
        child = self.child
        self.save_child(replace(child, play_time=child.play_time.adding(date, seconds)))

    def save_progress(self, progress: Progress) -> None:
        self._store.save(self._store.save_data.with_progress(progress))

    def save_village(self, village: Village) -> None:
        self._store.save(self._store.save_data.with_village(village))
