"""The browser's store, on records in memory whose writes finish when the test says."""

from pathlib import Path

import pytest

from game.platform.records import WriteResult
from game.saves.format import decode, encode
from game.saves.loading import BACKUP, SAVE
from game.saves.records import RecordStore
from game.saves.save_data import Avatar, SaveData
from game.saves.store import SaveProblem

CAT, FROG, BEAR = (SaveData().choosing(each) for each in (Avatar.CAT, Avatar.FROG, Avatar.BEAR))


class SlowRecords:
    def __init__(self, found):
        self.stored, self.pending = found, []

    def read_all(self):
        return self.stored

    def write(self, records, on_result):
        assert not self.pending
        self.pending.append((records, on_result))

    def finish(self, result=WriteResult.WRITTEN):
        records, on_result = self.pending.pop()
        if result is WriteResult.WRITTEN:
            self.stored = {**self.stored, **records}
        on_result(result)


def test_saves_made_during_a_write_become_one_write_of_the_newest():
    store = RecordStore(records := SlowRecords({}))
    for save_data in (CAT, FROG, BEAR):
        store.save(save_data)
    records.finish()
    assert decode(records.stored[SAVE]) == CAT
    records.finish()
    assert decode(records.stored[SAVE]) == decode(records.stored[BACKUP]) == BEAR
    store.save(BEAR)
    assert not records.pending


@pytest.mark.parametrize(
    ("result", "problem"),
    [
        (WriteResult.FULL, SaveProblem.FULL),
        (WriteResult.OUTDATED, SaveProblem.IN_USE),
        (WriteResult.FAILED, SaveProblem.BLOCKED),
    ],
)
def test_a_failed_write_is_shown_and_tried_again_at_the_next_save(result, problem):
    store = RecordStore(records := SlowRecords({}))
    store.save(CAT)
    records.finish(result)
    assert store.problem is problem and not records.pending
    store.save(CAT)
    records.finish()
    assert store.problem is None and decode(records.stored[SAVE]) == CAT


def test_a_damaged_save_is_kept_aside_even_if_the_first_write_fails():
    found = {SAVE: b"{broken", BACKUP: encode(CAT), "save.damaged-1.json": b"older"}
    store = RecordStore(records := SlowRecords(found))
    assert (store.save_data, store.problem) == (CAT, SaveProblem.RESTORED)
    records.finish(WriteResult.FULL)
    store.save(CAT)
    records.finish()
    assert records.stored == {**found, SAVE: encode(CAT), "save.damaged-2.json": b"{broken"}


def test_a_save_of_an_older_format_is_kept():
    old = Path(__file__).with_name("format-1.json").read_bytes()
    store = RecordStore(records := SlowRecords({SAVE: old}))
    store.save(store.save_data.choosing(Avatar.OWL))
    records.finish()
    assert records.stored["save.format-1.json"] == old


@pytest.mark.parametrize(
    ("found", "problem"),
    [(None, SaveProblem.BLOCKED), ({SAVE: b'{"schemaVersion": 99}'}, SaveProblem.NEWER)],
)
def test_nothing_is_written_over_what_could_not_be_read(found, problem):
    store = RecordStore(records := SlowRecords(found))
    store.save(CAT)
    assert (store.save_data, store.problem, records.pending) == (CAT, problem, [])
