"""A process that does nothing but save, for a test to kill."""

import itertools
from dataclasses import replace
from pathlib import Path

from game.saves.folder import FolderStore
from game.saves.format import decode

FIXTURE = decode(Path(__file__).with_name("format-1.json").read_bytes())


def numbered(number):
    """The number stands near both ends of the file, so that a mix of two saves is neither."""
    save_data = FIXTURE.with_village(replace(FIXTURE.village, coins=number))
    return replace(save_data, battles_won=frozenset({str(number)}))


OLD = numbered(0)


def keep_saving(folder, written, sender):
    store = FolderStore(folder)
    sender.send(store.problem)
    for number in itertools.count(store.save_data.village.coins + 1):
        store.save(numbered(number))
        store.flush()
        assert store.problem is None
        written.value = number
