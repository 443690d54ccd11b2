"""A run in the save: going on with it, and coming home safely when that cannot be done."""

import json
from dataclasses import replace

import pytest

from authoring.bots import fight, idle
from benchmarks.walkover import walkover
from game.platform.records import WriteResult
from game.rules.battle.commands import Flip, Start
from game.rules.battle.play import perform
from game.rules.battle.turns import settle
from game.rules.expedition.run.homecoming import Homecoming
from game.rules.expedition.run.phases import (
    AtGate,
    Closed,
    Crossroads,
    Draft,
    Fate,
    Fighting,
    Keeping,
    LevelUp,
    OnTheRoad,
    Way,
)
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.snapshot import state_of
from game.rules.expedition.runner import Keys
from game.saves.format import decode, encode
from game.saves.importing import read_import, replaced_by, with_import
from game.saves.records import RecordStore
from game.saves.runs import RunSaver
from game.saves.save_data import Avatar, SaveData
from game.saves.store import MemoryStore
from tests.runs import VETERAN, run_in

CAT = SaveData().choosing(Avatar.CAT)


@pytest.fixture
def store():
    return MemoryStore(CAT)


@pytest.fixture
def saver(store, content):
    return RunSaver(store, content.expedition.rules, content.stages)


def edited_by_hand(save_data, edit):
    data = json.loads(encode(save_data))
    del data["checksum"]
    edit(data["profiles"]["cat"])
    return json.dumps(data).encode()


def village_after_going_home(run):
    run.choose(Way.HOME)
    run.choose(0)
    assert run.phase.summary.fate is Fate.WENT_HOME
    return run.village


def test_changed_content_ends_a_run_just_as_going_home_would_and_only_once(store, saver, content):
    saver.save(run := run_in(content, Crossroads))
    rules = content.expedition.rules
    updated = RunSaver(store, replace(rules, rest=rules.rest + 1), content.stages)
    assert updated.resume().coins == run.coins > 1
    assert updated.resume() is None
    assert store.save_data == CAT.with_village(village_after_going_home(run))


def test_only_an_item_that_still_exists_comes_home(store, saver, content):
    run, rules = run_in(content, Crossroads), content.expedition.rules
    *_, last = run.items_to_keep
    for items, equipped in (({last.id: last}, last.id), ({}, None)):
        saver.save(run)
        RunSaver(store, replace(rules, items=items), content.stages).resume()
        assert store.save_data.village.equipped == equipped


def test_a_party_that_has_turned_for_home_gets_no_coin_twice(store, saver, content):
    saver.save(run := run_in(content, Keeping))
    RunSaver(store, content.expedition.rules, content.stages[:-1]).resume()
    assert store.save_data.village.coins == VETERAN.coins + run.coins


def test_a_village_edited_in_mid_run_is_not_written_over(store, saver, content):
    saver.save(run := run_in(content, Crossroads))
    store.save(store.save_data.with_village(replace(run.village, coins=1000)))
    assert isinstance(saver.resume(), Homecoming)
    assert store.save_data.village.coins == 1000 + run.coins - run.coins // 2


@pytest.mark.parametrize(
    "state",
    ["", "{", "null", '{"seed": 1}', "[" * 100_000, "NaN", "1e999", "\ud800", 7, {}],
    ids=lambda state: ascii(state)[:12],
)
def test_a_state_of_the_wrong_shape_ends_as_a_safe_return(store, saver, content, state):
    saver.save(run := run_in(content, Crossroads))
    store.save(decode(edited_by_hand(store.save_data, lambda cat: cat["run"].update(state=state))))
    saver.resume()
    assert store.save_data == CAT.with_village(village_after_going_home(run))


@pytest.mark.parametrize(
    "run",
    [None, 7, "run", [1], {"later": 1}, {"coins": -5, "coinsKept": True, "items": [[], 3]}],
    ids=str,
)
def test_no_run_makes_the_rest_of_a_save_damaged(store, saver, run):
    raw = edited_by_hand(before := CAT.with_village(VETERAN), lambda cat: cat.update(run=run))
    store.save(read_import(raw))
    assert store.save_data == decode(raw) == decode(encode(store.save_data))
    saver.resume()
    assert store.save_data == before


def edits_of(value):
    """Each copy of the JSON in which one value is changed, or one list is cut or lengthened."""
    if isinstance(value, dict):
        for key, each in value.items():
            yield from ({**value, key: edit} for edit in edits_of(each))
    elif isinstance(value, list):
        yield from ([], value[1:], value + value[:1]) if value else ()
        for at in {0, len(value) - 1} if value else ():
            yield from ([*value[:at], edit, *value[at + 1 :]] for edit in edits_of(value[at]))
    elif isinstance(value, bool):
        yield not value
    elif not isinstance(value, str):
        yield from (-1, 0, 77, 10**12)


@pytest.mark.slow
@pytest.mark.parametrize(
    "phase", [OnTheRoad, Fighting, AtGate, Draft, LevelUp, Crossroads, Keeping]
)
def test_an_edited_state_either_plays_on_or_comes_home(store, saver, content, phase):
    run = run_in(content, phase)
    if phase is Fighting:
        perform(run.phase.battle, Start())
        perform(run.phase.battle, Flip())
    saver.save(run)
    saved, outcomes = store.save_data, set()
    state = json.loads(saved.run.state)
    parts = state if phase is OnTheRoad else ("phase", "pack")
    for edit in [{part: edit} for part in parts for edit in edits_of(state[part])]:
        store.save(saved.with_run(replace(saved.run, state=json.dumps(state | edit))))
        outcomes.add(type(resumed := saver.resume()))
        if isinstance(resumed, Run):
            resumed.step(Keys(right=True))
            if isinstance(resumed.phase, Fighting):
                settle(resumed.phase.battle)
                fight(resumed.phase.battle, idle, resumed.phase.battle.turn + 3)
            next(walkover(resumed))
            saver.save(resumed)
    assert outcomes == {Run, Homecoming}


def test_a_fight_that_was_decided_stays_decided(store, saver, content):
    run = run_in(content, Fighting)
    for unit in run.phase.battle.units.values():
        unit.hp, unit.shield = (1, 0) if unit.orbs else (unit.hp, 10_000)
    fight(run.phase.battle, idle, 200)
    saver.save(run)
    assert saver.resume().phase.summary.fate is Fate.DEFEATED
    run.finish(run.phase.battle)
    assert store.save_data == CAT.with_village(run.village)


def test_a_closed_run_leaves_only_its_village(store, saver, content):
    saver.save(run_in(content, Crossroads))
    saver.save(run := run_in(content, Closed))
    assert store.save_data == CAT.with_village(run.village)
    assert b'"run"' not in encode(store.save_data)


def test_an_import_carries_a_run_and_replaces_one(store, saver, content):
    saver.save(run := run_in(content, Fighting))
    with_run, without = store.save_data, store.save_data.with_run(None)
    imported = read_import(encode(with_run))
    assert replaced_by(imported, without) == [Avatar.CAT]
    store.save(with_import(SaveData().choosing(Avatar.OWL), imported).choosing(Avatar.CAT))
    assert state_of(saver.resume()) == state_of(run)
    assert with_import(with_run, without) == without
    assert with_run.erasing(Avatar.CAT) == SaveData()


class Records(dict):
    def read_all(self):
        return self

    def write(self, records, on_result):
        self.update(records)
        on_result(WriteResult.WRITTEN)


def test_a_browser_keeps_a_run_for_each_child(content):
    def saver_of(store, avatar):
        store.save(store.save_data.choosing(avatar))
        return RunSaver(store, content.expedition.rules, content.stages)

    runs = {Avatar.CAT: run_in(content, Fighting), Avatar.OWL: run_in(content, Draft)}
    store = RecordStore(records := Records())
    for avatar, run in runs.items():
        saver_of(store, avatar).save(run)
    reloaded = RecordStore(records)
    for avatar, run in runs.items():
        assert state_of(saver_of(reloaded, avatar).resume()) == state_of(run)
    assert saver_of(reloaded, Avatar.PIG).resume() is None
