"""Each JSON example of these pages validates, in the file that it is an example of."""

import json
import re
from pathlib import Path

import pytest
from typer.testing import CliRunner

from audio_tools.music.score import read_score
from authoring.cli import make_app
from authoring.focus import Focus
from authoring.validation import inspect
from game.content.diagnostics import Report
from game.content.reading import read_document
from game.content.voice import read_catalog
from tests.packs import SPLIT, write_pack

pytestmark = pytest.mark.slow

DOCS = Path(__file__).parents[2] / "docs"
BLOCKS = {
    "battle-rules.md": 2,
    "island.md": 0,
    "languages.md": 1,
    "packs.md": 1,
    "renaming.md": 1,
    "rescue-files.md": 1,
    "returning.md": 1,
    "runs.md": 2,
    "sets.md": 2,
    "sound.md": 0,
    "stops.md": 2,
    "voice.md": 2,
}


def text_of(page):
    return (DOCS / page).read_text("utf-8")


def blocks_of(page):
    return re.findall(r"```json\n(.*?)```", text_of(page), re.S)


def members(text):
    """Of an example that shows some keys of an object."""
    return json.loads(f"{{{text}}}")


def problems(*paths):
    reports = (inspect(Focus.on(path), quick=False, release=False).report for path in paths)
    return [found for report in reports for found in report.diagnostics]


def test_no_page_has_an_example_that_is_not_tried_here():
    assert {page: len(blocks_of(page)) for page in BLOCKS} == BLOCKS


def test_the_effects_and_the_trigger_of_the_battle_rules(scratch):
    *effects, trigger = map(json.loads, blocks_of("battle-rules.md")[0].splitlines())
    scratch.set("units/hero_04.json", "/power", None)
    scratch.set("units/hero_04.json", "/intents/0/effects", effects)
    assert not problems(scratch.set("units/hero_04.json", "/triggers", [trigger]))


def test_the_scenario_of_the_battle_rules(tmp_path):
    (path := tmp_path / "scenario.json").write_text(blocks_of("battle-rules.md")[1], "utf-8")
    result = CliRunner().invoke(make_app(), ["battle", str(path), "--format", "json"])
    assert (result.exit_code, json.loads(result.stdout)["diagnostics"]) == (0, [])


def test_the_pool_and_the_item_of_runs(scratch):
    pool, items = map(members, blocks_of("runs.md"))
    roster = scratch.set("rosters/outskirts.json", "/buildUp", pool["buildUp"])
    perks = scratch.set("perks.json", "/items/silver_needle", items["silver_needle"])
    assert not problems(roster, perks)


def test_the_prize_and_the_tale_of_stops(scratch):
    prize, tale = blocks_of("stops.md")
    scratch.write("tales/hen_house.json", tale)
    tales = sorted((scratch.folder / "tales").glob("*.json"))
    name = next(f"tales/{it.name}" for it in tales if "choices" in json.loads(it.read_bytes()))
    scratch.set(name, "/choices/1/gives", members(prize)["gives"])
    assert not problems(scratch.folder / "tales")


def test_the_prop_and_the_layout_of_sets(scratch):
    prop, layout = blocks_of("sets.md")
    layout = json.loads(layout)["layout"]
    layout["props"].append({"prop": "toadstool", "at": [-2, 0, -4.5]})
    puzzle = scratch.set("stages/puzzle/06.json", "/layout", layout)
    assert not problems(scratch.write("props/toadstool.json", prop), puzzle)


def test_the_rescue_of_rescue_files(scratch):
    assert not problems(scratch.write("stages/puzzle/31.json", *blocks_of("rescue-files.md")))


def test_the_line_of_returning(scratch):
    line, villagers = (
        json.loads(*blocks_of("returning.md")),
        scratch.read("story.json")["villagers"],
    )
    for villager in villagers:
        villager["lines"] = [each for each in villager["lines"] if each["id"] != line["id"]]
    villagers[0]["lines"].append(line)
    assert not problems(scratch.set("story.json", "/villagers", villagers))


def test_the_steps_that_add_a_prop_to_the_island(scratch):
    listed = re.search(r"under `props`: `(.*?)`", text_of("island.md"))[1]
    gift = json.loads(re.search(r"Give it a day: `(.*?)`", text_of("island.md"))[1])
    prop = scratch.write("sets/island/props/igloo.json", blocks_of("sets.md")[0])
    scratch.set("island.json", "/props/igloo", members(listed)["igloo"])
    gifts = [*scratch.read("island.json")["gifts"], gift]
    assert not problems(prop, scratch.set("island.json", "/gifts", gifts))


def test_the_pack_file(tmp_path):
    (tmp_path / "pack.json").write_text(blocks_of("packs.md")[0], "utf-8")
    assert not problems(tmp_path / "pack.json")


def test_the_former_ids(tmp_path):
    trait = json.loads((DOCS.parent / "content/perks.json").read_bytes())["traits"]["sturdy"]
    files = {
        "perks.json": {"traits": {"tough": trait}},
        "stages/puzzle/a.json": {"id": "five_apart", "number": 1, **SPLIT},
        "renames.json": blocks_of("renaming.md")[0].encode(),
    }
    assert not problems(write_pack(tmp_path / "mine", files) / "renames.json")


def test_the_plural_forms(tmp_path):
    pack = write_pack(tmp_path / "russian")
    assert (
        CliRunner().invoke(make_app(), ["new", "language", "ru", "--content", str(pack)]).exit_code
        == 0
    )
    strings = json.loads(blocks_of("languages.md")[0])
    assert not problems(write_pack(pack, {"text/ru.json": {"strings": strings}}) / "text/ru.json")


def test_the_pattern_and_the_record_of_voice(tmp_path):
    pattern, record = blocks_of("voice.md")
    files = {
        "catalog.json": {"clips": [], **members(pattern)},
        "assets.json": {"assets": [json.loads(record)]},
    }
    folder = write_pack(tmp_path / "mine", files)
    catalog = read_catalog(folder / "catalog.json", report := Report())
    read_document(folder / "assets.json", "assets", report)
    assert (catalog.lines["sum_merge_1_2"].text, report.diagnostics) == (
        "하나랑 둘을 모으면 셋!",
        [],
    )


def test_the_score_of_sound(tmp_path):
    (score,) = re.findall(r"```toml\n(.*?)```", text_of("sound.md"), re.S)
    (tmp_path / "score.toml").write_text(score, "utf-8")
    assert read_score(tmp_path / "score.toml").parts[0].name == "flute"
