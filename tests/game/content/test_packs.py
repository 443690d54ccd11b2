"""Packs as layers: what they add, what they replace, and that two never collide."""

import pytest

from authoring.validation import validate
from game.content.cues import Cue
from game.content.diagnostics import Report
from game.content.folders import bundled
from game.content.library import load_content, read_content
from game.content.words import Language, Word
from game.rules.expedition.run.roster import Tier
from game.rules.magnets.progress import Progress, Standing
from tests.designer import EXAMPLE_PACK
from tests.packs import SPLIT, example_as, shipped, write_pack

BASE = bundled("content")


@pytest.fixture(scope="module")
def twins(tmp_path_factory):
    """Two packs that have all their ids, numbers and file names in common."""
    cove = example_as(tmp_path_factory.mktemp("packs") / "cove")
    return load_content(BASE, [EXAMPLE_PACK, cove])


def problems(*packs):
    read_content(BASE, report := Report(), packs)
    return [(found.code, found.place.file.name) for found in report.diagnostics]


@pytest.mark.parametrize("place", [0, 1])
def test_each_of_two_alike_packs_has_only_its_own_things(twins, place):
    pack = twins.layers.packs[place]
    (stage,) = twins.stages_of(pack.id)
    (fight,) = twins.expedition.rules.rosters[stage.roster].pools[Tier.BOSS].fights
    file = next(each for each in twins.puzzle_files if each.puzzle.id == f"{pack.id}.shells")
    theme = file.set_design.theme
    assert (stage.number, fight.leader.id) == (1, f"{pack.id}.crab")
    assert (theme.name, theme.props[0].prop.name) == (f"{pack.id}.sands", f"{pack.id}.parasol")
    paths = (
        twins.layers.picture(fight.leader.art),
        twins.layers.picture(twins.battle.cards[f"{pack.id}.wave"].art),
        twins.stage_files_by_pack[pack.id][0].music,
        twins.catalogs[Language.ENGLISH].lines[file.intro].clip,
    )
    assert [path for path in paths if path.is_file() and path.is_relative_to(pack.folder)] == [
        *paths
    ]


def test_the_base_is_as_it_is_without_them(twins, content):
    assert twins.puzzles[:30] == content.puzzles
    assert twins.stages_of("") == content.stages
    assert twins.battle.practice[: len(content.battle.practice)] == content.battle.practice
    assert content.battle.units.items() < twins.battle.units.items()
    assert twins.cues == content.cues


def test_a_packs_puzzles_open_one_another_and_nothing_of_the_base(twins):
    def standings(progress):
        return [progress.standing(puzzle, twins.puzzles) for puzzle in twins.puzzles]

    opened = [
        p.id
        for p, it in zip(twins.puzzles, standings(Progress()), strict=True)
        if it is Standing.NEW
    ]
    assert opened == ["puzzle_01", "beach.shells", "cove.shells"]
    progress = Progress(frozenset({"beach.shells", "beach.jetty"}))
    assert standings(progress)[31] is Standing.NEW
    assert progress.last_solved(twins.puzzles) == 0
    assert [twins.puzzle_after(twins.puzzles[last]) for last in (29, 33)] == [None, None]


def test_numbers_only_order_a_packs_own_files(tmp_path):
    files = {
        f"stages/puzzle/{name}.json": {"id": name, "number": number, **SPLIT}
        for name, number in (("late", 70), ("early", 31))
    }
    files["stages/expedition/far.json"] = shipped(
        "stages/expedition/01.json", id="far", number=6, sections=[]
    )
    content = load_content(BASE, [write_pack(tmp_path / name, files) for name in ("one", "two")])
    assert [(each.id, each.number) for each in content.puzzles[30:]] == [
        ("one.early", 31), ("one.late", 32), ("two.early", 33), ("two.late", 34),
    ]  # fmt: skip
    assert [(each.id, each.number) for each in content.stages[5:]] == [
        ("one.far", 1),
        ("two.far", 1),
    ]
    assert [chapter.name for chapter in content.chapters[3:]] == [{"en": "One"}, {"en": "Two"}]


def test_an_id_of_the_base_replaces_that_thing_wherever_it_is_used(tmp_path):
    files = {
        "units/wisp.json": shipped("units/wisp.json", hp=77),
        "stages/puzzle/mine.json": {"id": "puzzle_02", **SPLIT},
        "art/foes/crow.png": shipped("art/foes/wisp.png"),
        "art/buttons/help.png": shipped("art/buttons/home.png"),
        "art/scenery/market/sky.png": shipped("art/scenery/pass/sky.png"),
        "sound/sfx_ui.wav": shipped("sound/sfx_tick.wav"),
    }
    first = write_pack(tmp_path / "first", files)
    last = write_pack(tmp_path / "last", {"units/wisp.json": shipped("units/wisp.json", hp=88)})
    content = load_content(BASE, [first, last])
    spawns = [it for each in content.battle.practice for wave in each.waves for it in wave]
    assert {spawn.sheet.hp for spawn in spawns if spawn.sheet.id == "wisp"} == {88}
    assert (len(content.puzzles), content.puzzles[1].start) == (30, (5,))
    for name in ("foes/crow", "buttons/help", "scenery/market/sky"):
        assert content.layers.picture(name) == first / f"art/{name}.png"
    assert content.layers.picture("scenery/market/far").is_relative_to(BASE)
    assert content.cues[Cue.SFX_UI] == first / "sound/sfx_ui.wav"


def test_lists_and_settings_merge_by_key(tmp_path, content):
    perk = shipped("perks.json")["traits"]["sturdy"]

    def files(card, **more):
        return {
            "perks.json": {"traits": {"tough": perk}},
            f"cards/{card}.json": shipped("cards/yawn.json", id=card),
            "expedition.json": {"neverOffered": [card], **more},
        }

    one = files("nap", smallestDeck=4) | {"text/en.json": {"strings": {"title": "Sea Heroes"}}}
    two = files("doze") | {"sound/cues.json": {"cues": {"sfx_ui": {"file": "sfx_coin.wav"}}}}
    merged = load_content(
        BASE, [write_pack(tmp_path / "one", one), write_pack(tmp_path / "two", two)]
    )
    rules, before = merged.expedition.rules, content.expedition.rules
    assert list(rules.traits) == [*before.traits, "one.tough", "two.tough"]
    assert (rules.cards, rules.items, rules.smallest_deck) == (before.cards, before.items, 4)
    assert rules.items_a_run == before.items_a_run is not None
    words = merged.words[Language.ENGLISH]
    assert (words(Word.TITLE), words(Word.BOOK)) == ("Sea Heroes", content.words["en"](Word.BOOK))
    assert merged.cues == {**content.cues, Cue.SFX_UI: content.cues[Cue.SFX_COIN]}


def test_a_pack_gives_villagers_lines_and_its_own_run_an_ending(tmp_path, content):
    story = shipped("story.json")
    villager = story["villagers"][0] | {"lines": story["villagers"][0]["lines"][:1]}
    files = {"story.json": {"villagers": [villager], "endings": story["endings"][:1]}}
    merged = load_content(write_pack(tmp_path / "one", files)).expedition.story
    first, *_, added = merged.villagers[0].lines
    assert added.id == f"one.{first.id}"
    assert (merged.endings_of(""), len(merged.endings_of("one"))) == (
        content.expedition.story.endings,
        1,
    )
    files = {"story.json": {"villagers": [villager | {"id": "stranger"}]}}
    assert problems(write_pack(tmp_path / "two", files)) == [("unknown-choice", "story.json")]


def test_a_pack_cannot_use_what_another_adds_by_its_plain_name(tmp_path):
    files = {
        "stages/puzzle/a.json": {"id": "a", "number": 1, **SPLIT, "theme": "sands"},
        "themes/night.json": shipped("themes/garden.json", music="waves.ogg"),
    }
    assert problems(EXAMPLE_PACK, write_pack(tmp_path / "other", files)) == [
        ("unknown-theme", "a.json"),
        ("unknown-sound", "night.json"),
    ]


def test_a_misspelt_id_is_corrected_as_the_pack_would_write_it(tmp_path):
    pack = example_as(tmp_path / "cove")
    write_pack(pack, {"stages/puzzle/shells.json": {"id": "shells", **SPLIT, "theme": "snads"}})
    read_content(pack, report := Report())
    assert [found.help for found in report.errors] == ['did you mean "sands"?']


def test_what_is_not_a_pack_or_has_anothers_id_is_refused(tmp_path):
    one, again = write_pack(tmp_path / "one"), write_pack(tmp_path / "again" / "one")
    assert problems(one, one) == []
    assert problems(one, again) == [("duplicate-id", "pack.json")]
    assert problems(tmp_path / "nowhere") == [("not-content", "nowhere")]


def test_the_advice_on_an_unused_prop_names_folders_that_exist(tmp_path):
    pack = write_pack(tmp_path / "one", {"props/igloo.json": shipped("props/mushroom.json")})
    (found,) = validate(pack, quick=True).diagnostics
    assert found.help == "name it in a file of themes/ or a file of stages/puzzle/, or delete it"


def test_a_misplaced_file_is_sent_to_the_folder_of_its_schema(tmp_path):
    pack = write_pack(tmp_path / "one", {"stages/sled.json": shipped("stages/puzzle/13.json")})
    (found,) = validate(pack, quick=True).diagnostics
    assert found.help == "move it to stages/puzzle/sled.json, or delete it"
