"""Gives a save the present ids of the things that a designer has renamed."""

import operator
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from game.content.renames import Renames, SavedKind
from game.rules.battle.cards import UPGRADE_MARK
from game.rules.expedition.run.history import PastRun
from game.rules.expedition.run.village import Records, Village
from game.rules.magnets.progress import Progress, Slot
from game.saves.save_data import Avatar, SaveData, SavedRun
from game.saves.store import SaveProblem, Store

Section = TypeVar("Section")


class RenamingStore:
    """Shows another store's save with present ids. That alone writes nothing."""

    def __init__(self, inner: Store, renames: Renames) -> None:
        self.inner, self._renames = inner, renames
        self._stored = self._shown = SaveData()

    @property
    def save_data(self) -> SaveData:
        if self.inner.save_data is not self._stored:
            self._stored = self.inner.save_data
            self._shown = with_present_ids(self._stored, self._renames, self._shown)
        return self._shown

    @property
    def problem(self) -> SaveProblem | None:
        return self.inner.problem

    def save(self, save_data: SaveData) -> None:
        """It may hold former ids, as after an import."""
        shown = self.save_data
        renamed = with_present_ids(save_data, self._renames, shown)
        self.inner.save(self._stored if renamed == shown else renamed)


def following_renames(store: Store, renames: Renames) -> Store:
    """In place of any renames that it followed before."""
    inner = store.inner if isinstance(store, RenamingStore) else store
    return RenamingStore(inner, renames) if renames else inner


def with_present_ids(
    save_data: SaveData, renames: Renames, done: SaveData | None = None
) -> SaveData:
    """The sections that it shares with `done` have present ids already, and are skipped."""
    renamer, done = SaveRenamer(renames), done or SaveData()
    return replace(
        save_data,
        profiles=_each(renamer.progress, save_data.profiles, done.profiles),
        battles_won=frozenset(renamer.ids(SavedKind.ENCOUNTER, save_data.battles_won)),
        villages=_each(renamer.village, save_data.villages, done.villages),
        runs=_each(renamer.run, save_data.runs, done.runs),
    )


def _each(
    rename: Callable[[Section], Section],
    sections: Mapping[Avatar, Section],
    done: Mapping[Avatar, Section],
) -> dict[Avatar, Section]:
    """A section that does not change stays the same object, so that it is not encoded again."""
    renamed = dict(sections)
    for avatar, section in sections.items():
        if section is not done.get(avatar) and (changed := rename(section)) != section:
            renamed[avatar] = changed
    return renamed


@dataclass(frozen=True)
class SaveRenamer:
    """A save that has been back to older content may have both ids of a thing. They are merged."""

    renames: Renames

    def progress(self, progress: Progress) -> Progress:
        # Of two boards for one puzzle, the one under a former id was played later.
        slots = sorted(progress.slots.values(), key=lambda slot: self._slot(slot) is not slot)
        return replace(
            progress,
            completed=frozenset(self.ids(SavedKind.PUZZLE, progress.completed)),
            slots={slot.puzzle_id: slot for slot in map(self._slot, slots)},
            free_play=progress.free_play and self._slot(progress.free_play),
        )

    def village(self, village: Village) -> Village:
        return replace(
            village,
            traits=self._counts(SavedKind.TRAIT, village.traits, max),
            unlocked=tuple(dict.fromkeys(self.ids(SavedKind.STAGE, village.unlocked))),
            equipped=self._optional(SavedKind.ITEM, village.equipped),
            records=self._records(village.records),
            party=self._optional(SavedKind.PARTY, village.party),
            history=tuple(map(self._past_run, village.history)),
        )

    def run(self, run: SavedRun) -> SavedRun:
        """Its state is left: a rename of what that names changes the content's fingerprint."""
        items = self.ids(SavedKind.ITEM, run.homecoming.items)
        return replace(run, homecoming=replace(run.homecoming, items=items))

    def ids(self, kind: SavedKind, ids: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.renames.present(kind, id_) for id_ in ids)

    def _slot(self, slot: Slot) -> Slot:
        present = self.renames.present(SavedKind.PUZZLE, slot.puzzle_id)
        return slot if present == slot.puzzle_id else replace(slot, puzzle_id=present)

    def _records(self, records: Records) -> Records:
        return replace(
            records,
            bosses=self._counts(SavedKind.STAGE, records.bosses),
            party_bosses=self._counts(SavedKind.PARTY, records.party_bosses),
            spirits=self._counts(SavedKind.UNIT, records.spirits),
            tales=tuple(dict.fromkeys(self.ids(SavedKind.TALE, records.tales))),
        )

    def _past_run(self, run: PastRun) -> PastRun:
        return replace(
            run,
            party=self._optional(SavedKind.PARTY, run.party),
            first_stage=self.renames.present(SavedKind.STAGE, run.first_stage),
            last_stage=self.renames.present(SavedKind.STAGE, run.last_stage),
            cards=tuple(map(self._card, run.cards)),
            items=self.ids(SavedKind.ITEM, run.items),
            lost_to=self._optional(SavedKind.UNIT, run.lost_to),
        )

    def _card(self, id_: str) -> str:
        plain, mark, _ = id_.partition(UPGRADE_MARK)
        return self.renames.present(SavedKind.CARD, plain) + mark

    def _optional(self, kind: SavedKind, id_: str | None) -> str | None:
        return id_ and self.renames.present(kind, id_)

    def _counts(
        self,
        kind: SavedKind,
        counts: Mapping[str, int],
        merge: Callable[[int, int], int] = operator.add,
    ) -> dict[str, int]:
        merged: dict[str, int] = {}
        for id_, count in zip(self.ids(kind, counts), counts.values(), strict=True):
            merged[id_] = merge(merged.get(id_, 0), count)
        return merged
