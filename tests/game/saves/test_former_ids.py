"""A save keeps what it had after a designer renames things."""

from collections.abc import Mapping
from dataclasses import is_dataclass, replace
from enum import Enum
from pathlib import Path
from typing import get_args, get_origin

import pytest

from game.content.renames import Renames
from game.rules.expedition.run.history import Fate, PastRun
from game.rules.expedition.run.homecoming import Homecoming
from game.rules.expedition.run.json_form import field_types
from game.rules.expedition.run.phases import OnTheRoad
from game.rules.expedition.run.village import Records, Village
from game.rules.magnets.progress import Progress
from game.saves.folder import FolderStore
from game.saves.format import decode, encode
from game.saves.importing import read_import, with_import
from game.saves.renaming import following_renames, with_present_ids
from game.saves.runs import RunSaver
from game.saves.save_data import Avatar, SaveData, SavedRun
from game.saves.store import MemoryStore
from tests.player import Player
from tests.runs import VETERAN, run_in

RELEASE_1 = (Path(__file__).parents[2] / "release1" / "save.json").read_bytes()
RENAMES = Renames({("puzzle", "puzzle_13"): "five", ("trait", "light_feet"): "quick"})

FOLLOWED = {
    "SaveData.battles_won": "encounter",
    "Progress.completed": "puzzle",
    "Progress.slots": "puzzle",
    "Slot.puzzle_id": "puzzle",
    "Village.traits": "trait",
    "Village.unlocked": "stage",
    "Village.equipped": "item",
    "Village.party": "party",
    "Records.bosses": "stage",
    "Records.party_bosses": "party",
    "Records.spirits": "unit",
    "Records.tales": "tale",
    "PastRun.party": "party",
    "PastRun.first_stage": "stage",
    "PastRun.last_stage": "stage",
    "PastRun.cards": "card",
    "PastRun.items": "item",
    "PastRun.lost_to": "unit",
    "Homecoming.items": "item",
}
NOT_RENAMED = {
    *("Preferences.language", "Child.name", "Village.heard", "Day.rescued", "Gift.id"),
    *("Slot.fingerprint", "SavedRun.fingerprint", "SavedRun.state"),
    *("SavedRescue.fingerprint", "SavedRescue.animal"),
    *("Island.animals", "Island.costumes", "Island.worn", "Island.props", "Island.statues"),
}
"""The saved texts that are not ids of what `authoring mv` takes."""


def text_fields(kind, field=""):
    if kind is str:
        yield field
    elif get_origin(kind):
        for inner in get_args(kind):
            yield from text_fields(inner, field)
    elif is_dataclass(kind) or hasattr(kind, "_fields"):
        for name, inner in field_types(kind).items():
            yield from text_fields(inner, f"{kind.__name__}.{name}")


def texts_in(value, field=""):
    if isinstance(value, str) and not isinstance(value, Enum):
        yield field, value
    elif is_dataclass(value):
        for name in field_types(type(value)):
            yield from texts_in(getattr(value, name), f"{type(value).__name__}.{name}")
    elif isinstance(value, Mapping | tuple | frozenset):
        for inner in value.items() if isinstance(value, Mapping) else value:
            yield from texts_in(inner, field)


def save_with_every_id(id_):
    slot = replace(decode(RELEASE_1).progress.free_play, puzzle_id=id_)
    ids, counts = (id_,), {id_: 2}
    past = PastRun(1, id_, 1, id_, id_, Fate.DEFEATED, 0, 1, 0, (id_, f"{id_}+"), ids, id_)
    records = Records(bosses=counts, party_bosses=counts, spirits=counts, tales=ids)
    return SaveData(
        {Avatar.CAT: Progress(frozenset(ids), slots={id_: slot}, free_play=slot)},
        battles_won=frozenset(ids),
        villages={Avatar.CAT: Village(5, counts, ids, id_, records, id_, history=(past,))},
        runs={Avatar.CAT: SavedRun("", "", Homecoming(items=ids))},
    )


def test_each_saved_text_is_followed_or_is_known_not_to_be_an_id():
    unknown = set(text_fields(SaveData)) - FOLLOWED.keys() - NOT_RENAMED
    assert not unknown, "follow these in game/saves/renaming.py, and list them here"


@pytest.mark.parametrize("kind", sorted(set(FOLLOWED.values())))
def test_a_rename_changes_all_the_fields_of_its_kind_and_no_others(kind):
    texts = list(texts_in(with_present_ids(save_with_every_id("a"), Renames({(kind, "a"): "z"}))))
    own = {field for field, its_kind in FOLLOWED.items() if its_kind == kind}
    assert {field for field, text in texts if text in ("z", "z+")} == own
    assert {field for field, text in texts if text in ("a", "a+")} == FOLLOWED.keys() - own


def test_nothing_but_the_ids_changes():
    renames = Renames({(kind, "a"): "z" for kind in FOLLOWED.values()})
    assert with_present_ids(save_with_every_id("a"), renames) == save_with_every_id("z")


def test_both_ids_of_one_thing_are_merged():
    both = Village(0, {"a": 1, "z": 2}, ("z", "a"), records=Records(bosses={"a": 1, "z": 2}))
    renames = Renames({("trait", "a"): "z", ("stage", "a"): "z"})
    merged = with_present_ids(SaveData(villages={Avatar.CAT: both}), renames).villages[Avatar.CAT]
    assert merged == Village(0, {"z": 2}, ("z",), records=Records(bosses={"z": 3}))


def test_a_save_is_written_with_its_new_ids_only_once_it_is_played(tmp_path):
    (tmp_path / "save.json").write_bytes(RELEASE_1)
    folder = FolderStore(tmp_path)
    store = following_renames(folder, RENAMES)
    assert "five" in store.save_data.progress.completed
    store.save(store.save_data)
    folder.flush()
    assert (tmp_path / "save.json").read_bytes() == RELEASE_1
    store.save(store.save_data.having_won("village_gate"))
    folder.close()
    written = decode((tmp_path / "save.json").read_bytes())
    assert (written.village.traits, written.progress.free_play.puzzle_id) == ({"quick": 1}, "five")


def test_an_import_follows():
    store = following_renames(inner := MemoryStore(), RENAMES)
    store.save(with_import(store.save_data, read_import(RELEASE_1)))
    assert store.save_data.village.traits == inner.save_data.village.traits == {"quick": 1}


def test_a_run_comes_home_with_its_renamed_item(content):
    rules, inner = content.expedition.rules, MemoryStore(SaveData().choosing(Avatar.CAT))
    run = run_in(content, OnTheRoad, replace(VETERAN, equipped="gat_hat"))
    RunSaver(inner, rules, content.stages).save(run)
    items = {**rules.items, "tall_hat": replace(rules.items["gat_hat"], id="tall_hat")}
    del items["gat_hat"]
    reopened = MemoryStore(decode(encode(inner.save_data)))
    store = following_renames(reopened, Renames({("item", "gat_hat"): "tall_hat"}))
    ended = RunSaver(store, replace(rules, items=items), content.stages).resume()
    assert isinstance(ended, Homecoming)
    assert (store.save_data.village.equipped, store.save_data.run) == ("tall_hat", None)


def test_a_run_goes_on_after_a_puzzle_is_renamed(content):
    rules, inner = content.expedition.rules, MemoryStore(decode(RELEASE_1))
    RunSaver(inner, rules, content.stages).save(run_in(content, OnTheRoad))
    resumed = RunSaver(following_renames(inner, RENAMES), rules, content.stages).resume()
    assert isinstance(resumed.phase, OnTheRoad)


def test_the_game_follows_the_renames_of_its_content(window, content):
    app = Player(window, replace(content, renames=RENAMES), MemoryStore(decode(RELEASE_1))).app
    assert "five" in app.services.profile.progress.completed
    app.close()
