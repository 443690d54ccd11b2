"""`authoring uses`, `mv` and `rm`."""

import ast
import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
from typer.testing import CliRunner

import game
from authoring.cli import make_app
from authoring.renaming.file_changes import FileChanges, applying
from authoring.renaming.index import read_index
from authoring.renaming.json_text import JsonText
from authoring.renaming.kinds import KINDS, NAMED_BY_CODE
from authoring.renaming.moving import changes_to_rename
from game.content.diagnostics import Report
from game.content.folders import bundled
from game.content.library import load_content, read_content
from game.content.words import Language
from game.saves.format import decode
from game.saves.renaming import with_present_ids
from game.saves.save_data import Avatar

pytestmark = pytest.mark.slow

RELEASE_1_SAVE = Path(__file__).parents[1] / "release1" / "save.json"
PREFIX = "zq_"


def copy_json_and_link_the_rest(source, target):
    if not source.endswith(".json"):
        with suppress(OSError):
            return os.link(source, target)
    return shutil.copy(source, target)


def json_files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.json")}


@pytest.fixture(scope="module")
def shared_folder(tmp_path_factory):
    return shutil.copytree(
        bundled("content"),
        tmp_path_factory.mktemp("renaming") / "내 콘텐츠",
        ignore=shutil.ignore_patterns("generated", "clips", "*.svg"),
        copy_function=copy_json_and_link_the_rest,
    )


@pytest.fixture
def folder(shared_folder):
    before = json_files_in(shared_folder)
    yield shared_folder
    after = json_files_in(shared_folder)
    for path, raw in after.items():
        if before.get(path) != raw:
            path.unlink()
    for path, raw in before.items():
        if after.get(path) != raw:
            path.write_bytes(raw)
    assert list(shared_folder.glob(".originals*")) == []


@pytest.fixture
def pack(tmp_path):
    """It adds a foe with a fight, and a trait, and replaces the base's wisp."""
    pack, shipped = tmp_path / "beach", bundled("content")
    about = {"schemaVersion": 1, "id": "beach", "version": "1.0", "name": {"en": "Beach"}}
    wisp, perks = read(shipped / "units/wisp.json"), read(shipped / "perks.json")
    waves = [[{"unit": "crab"}, {"unit": "beach.crab"}, {"unit": "wisp"}]]
    fight = {**read(shipped / "encounters/village_gate.json"), "id": "tide", "waves": waves}
    write(pack / "pack.json", about)
    write(pack / "units/wisp.json", wisp)
    write(pack / "units/crab.json", {**wisp, "id": "crab"})
    write(pack / "encounters/tide.json", fight)
    write(pack / "perks.json", {"schemaVersion": 1, "traits": {"shell": perks["traits"]["sturdy"]}})
    return pack


def read(path):
    return json.loads(path.read_bytes())


def write(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data), encoding="utf-8")


def run(folder, *arguments, status=0):
    """A command that fails must change nothing."""
    before, words = json_files_in(folder), [*map(str, arguments), "--content", str(folder)]
    result = CliRunner().invoke(make_app(words[0]), words, catch_exceptions=False)
    assert result.exit_code == status, result.output
    assert status == 0 or json_files_in(folder) == before
    return result.output


def former_ids(folder):
    return read(folder / "renames.json")["formerIds"]


def all_that_is_played(content):
    """As digests, since pytest would take minutes to compare the texts."""
    parts = (
        *(content.puzzle_files, content.chapters, content.gate_theme, content.stage_files),
        *(content.battle.units, content.battle.cards, content.battle.encounters),
        *(content.battle.lesson, content.battle.practice_deck, content.battle.foe_shows),
        *(content.expedition.rules, content.expedition.story, content.expedition.folklore),
        *(content.rescue_set.design, content.island_set),
    )
    return [hash(repr(part).replace(PREFIX, "")) for part in parts]


def test_renaming_every_shipped_thing_changes_only_the_ids(folder):
    before, files = read_index(folder), json_files_in(folder)
    names = {each: PREFIX + each.id for each in before.things if not each.is_named_by_code}
    assert {thing.kind for thing in names} == set(KINDS)
    played = all_that_is_played(before.content)
    # A prefix for every id of a kind keeps its files in order.
    with applying(changes_to_rename(before, names), folder):
        after = read_index(folder)

    assert after.report.diagnostics == before.report.diagnostics
    assert len(after.references) == len(before.references)
    old = {(thing.kind, thing.id) for thing in names}
    assert [each for each in after.references if (each.kind, each.id) in old] == []
    assert files == {
        path.with_name(path.name.removeprefix(PREFIX)): raw.replace(PREFIX.encode(), b"")
        for path, raw in json_files_in(folder).items()
        if path.name != "renames.json"
    }
    assert all_that_is_played(after.content) == played

    save = with_present_ids(decode(RELEASE_1_SAVE.read_bytes()), after.content.renames)
    progress, village = save.profiles[Avatar.CAT], save.villages[Avatar.CAT]
    assert progress.last_solved(after.content.puzzles) == 13
    assert progress.resume(after.content.puzzles[13])[0].board.numbers == (1, 1, 2)
    assert village.rank_of(after.content.expedition.rules.traits[PREFIX + "light_feet"]) == 1
    assert (village.unlocked, village.equipped) == ((PREFIX + "bamboo",), PREFIX + "gat_hat")
    assert save.battles_won == {PREFIX + "first_battle"}


def test_references_are_recorded_only_when_asked(content):
    assert content.tuning.source.report.references is None


def test_uses_lists_each_place_with_its_line_and_column(folder):
    heading, *lines = run(folder, "uses", "wisp").splitlines()
    assert heading.startswith('the unit "wisp"') and heading.endswith(f"{len(lines)} references")
    files = set()
    for line in lines:
        name, row, column = line.partition(": ")[0].rsplit(":", 2)
        text = Path(name).read_text("utf-8").splitlines()[int(row) - 1]
        assert text[int(column) - 1 :].startswith("wisp")
        files.add(Path(name).relative_to(folder).parts[0])
    assert files >= {"rosters", "encounters", "folklore.json", "foe_shows.json"}
    assert "units/wisp.json" in run(folder, "uses", "picture:foes/wisp").replace("\\", "/")


def test_a_stage_takes_its_roster_along_unless_a_kind_is_given(folder):
    run(folder, "mv", "outskirts", "fields")
    run(folder, "mv", "stage:bamboo", "grove")
    first, second = load_content(folder).stages[:2]
    assert (first.id, first.roster, first.scenery) == ("fields", "fields", "outskirts")
    assert (second.id, second.roster) == ("grove", "bamboo")
    assert former_ids(folder) == {"stage": {"outskirts": "fields", "bamboo": "grove"}}


def test_an_id_of_two_kinds_is_asked_about(folder):
    run(folder, "mv", "gat_hat", "yawn")
    assert "write card:yawn or item:yawn" in run(folder, "mv", "yawn", "nap", status=2)
    run(folder, "mv", "yawn", "nap", "--kind", "card")
    assert former_ids(folder) == {"item": {"gat_hat": "yawn"}, "card": {"yawn": "nap"}}


def test_chains_are_flat_and_a_thing_can_be_renamed_back(folder):
    perks = (folder / "perks.json").read_bytes()
    run(folder, "mv", "sturdy", "tough")
    run(folder, "mv", "tough", "hardy")
    assert former_ids(folder) == {"trait": {"sturdy": "hardy", "tough": "hardy"}}
    assert "former id" in run(folder, "mv", "light_feet", "tough", status=1)
    assert 'is now "hardy"' in run(folder, "uses", "sturdy", status=2)
    run(folder, "mv", "hardy", "sturdy")
    assert former_ids(folder) == {"trait": {"tough": "sturdy", "hardy": "sturdy"}}
    assert (folder / "perks.json").read_bytes() == perks


def test_a_chain_by_hand_is_followed_and_an_entry_that_cannot_be_is_reported(folder):
    cards = {"a": "b", "b": "yawn", "kite": "yawn", "c": "d", "d": "c", "e": "yawm"}
    write(folder / "renames.json", {"schemaVersion": 1, "formerIds": {"card": cards}})
    content = read_content(folder, report := Report())
    assert content.renames.present_ids == {("card", "a"): "yawn", ("card", "b"): "yawn"}
    assert [each.code for each in report.diagnostics] == ["former-id"] * 4
    assert report.diagnostics[-1].help == 'did you mean "yawn"?'


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        (("mv", "wisp", "Big Wisp"), 2, "cannot be an id"),
        (("mv", "wisp", "crow"), 1, "is taken by the unit"),
        (("mv", "wisp", "puzzle_01"), 1, "is taken by the puzzle"),
        (("mv", "wsip", "ember"), 2, 'did you mean "wisp"'),
        (("mv", "flower", "daisy"), 1, "the game's own code"),
        (("mv", "tree", "swing"), 1, "is taken by the island-prop"),
        (("rm", "wisp"), 1, "outskirts.json:"),
        (("rm", "hero_02"), 1, "missing-hero"),
    ],
)
def test_a_refusal_says_why(folder, arguments, status, said):
    assert said in run(folder, *arguments, status=status)


def test_the_installed_package_is_never_written(folder, monkeypatch):
    monkeypatch.setattr(game, "__file__", str(folder.parent / "__init__.py"))
    assert "installed package" in run(folder, "mv", "sturdy", "tough", status=2)


def test_what_a_folder_inherits_follows_or_is_in_the_way(folder, content):
    (folder / "foe_shows.json").unlink()
    (folder / "settings.json").unlink()
    run(folder, "mv", "dokkaebi_king", "king")
    assert (
        load_content(folder).battle.foe_shows["king"] == content.battle.foe_shows["dokkaebi_king"]
    )
    assert "gateTheme" in run(folder, "mv", content.gate_theme.name, "yard", status=1)


def test_a_pack_renames_only_what_it_adds(pack):
    run(pack, "mv", "crab", "hermit")
    run(pack, "mv", "beach.shell", "armour")
    foes = [spawn["unit"] for spawn in read(pack / "encounters/tide.json")["waves"][0]]
    assert foes == ["hermit", "beach.hermit", "wisp"]
    assert former_ids(pack) == {"unit": {"crab": "hermit"}, "trait": {"shell": "armour"}}
    assert load_content(pack).renames.present("trait", "beach.shell") == "beach.armour"
    assert "is taken" in run(pack, "mv", "hermit", "crow", status=1)
    assert "only replaces it" in run(pack, "mv", "wisp", "ember", status=1)
    assert "only what it adds" in run(pack, "rm", "sturdy", status=1)


def test_rm_takes_the_entries_that_describe_a_thing_with_it(folder):
    before = json_files_in(folder)
    write(folder / "units/ember.json", {**read(folder / "units/wisp.json"), "id": "ember"})
    for name in ("folklore.json", "foe_shows.json"):
        entry = json.dumps(read(folder / name)["foes"]["wisp"]).encode()
        text = before[folder / name].replace(b'"wisp":', b'"ember": ' + entry + b', "wisp":')
        (folder / name).write_bytes(text)
    run(folder, "mv", "ember", "cinder")
    run(folder, "rm", "cinder")
    assert json_files_in(folder) == before


def test_rm_of_a_puzzle_leaves_each_voice_line_with_the_puzzles_that_it_had(folder, content):
    def puzzles_by_line(content):
        return {
            line.id: {content.puzzles[number - 1].id for number in line.stage_ids} - {"puzzle_13"}
            for line in content.catalogs[Language.ENGLISH].lines.values()
        }

    run(folder, "rm", "puzzle_13")
    after = load_content(folder)
    assert len(after.puzzles) == len(content.puzzles) - 1
    assert puzzles_by_line(after) == puzzles_by_line(content)


def test_rm_takes_a_chapter_with_its_last_puzzle(folder):
    chapters = read(folder / "chapters.json")
    puzzle = read(folder / "stages/puzzle/13.json")
    write(folder / "stages/puzzle/extra.json", {**puzzle, "id": "extra"})
    longer = [*chapters["chapters"], {"puzzles": ["extra"]}]
    write(folder / "chapters.json", {**chapters, "chapters": longer})
    run(folder, "mv", "extra", "spare")
    assert (folder / "stages/puzzle/spare.json").exists()
    run(folder, "rm", "spare")
    assert read(folder / "chapters.json") == chapters


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_an_edit_keeps_every_other_byte(tmp_path, encoding, mark):
    text = mark + '{\r\n\t"한😀": 1.50, "a" :"\\ud83d\\ude00 NAME(2)\\/NAME>wisps a:wisp"}\r\n'
    path = tmp_path / "file.json"
    path.write_bytes(text.replace("NAME", "wisp", 1).replace("NAME", "w\\u0069sp").encode(encoding))
    file = JsonText.read(path)
    edited = file.replacing((span, "ember") for span in file.spans_of("wisp", ("a",)))
    assert edited.raw == text.replace("NAME", "ember").encode(encoding)


@pytest.mark.parametrize(
    ("place", "left"),
    [(0, "[2,\n 3, 4]"), (1, "[1,\n 3, 4]"), (2, "[1, 2,\n 4]"), (3, "[1, 2,\n 3]")],
)
def test_removing_an_entry_keeps_the_lines_of_the_others(place, left):
    assert JsonText("[1, 2,\n 3, 4]").without((place,)).text == left


@pytest.mark.parametrize("failing", range(3))
def test_a_failed_write_leaves_every_file_as_it_was(tmp_path, monkeypatch, failing):
    kept, moved, deleted, added = (tmp_path / f"{name}.json" for name in "abcd")
    for path in (kept, moved, deleted):
        path.write_text(path.name)
    before, opened, real_open = json_files_in(tmp_path), [], Path.open

    def open_until_full(path, mode="r", *arguments, **options):
        if mode == "xb":
            if len(opened) == failing:
                raise OSError("the disk is full")
            opened.append(path)
        return real_open(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", open_until_full)
    changes = FileChanges({kept: b"new", added: b"new"}, {moved: tmp_path / "e.json"}, [deleted])
    with pytest.raises(OSError, match="full"), applying(changes, tmp_path):
        pass
    assert json_files_in(tmp_path) == before
    assert set(tmp_path.iterdir()) == before.keys()


def test_the_props_that_the_rescues_name_are_listed(content):
    """The island's one prop is listed by its constant."""
    scenes = (Path(game.__file__).parent / "scenes" / "rescues").rglob("*.py")
    nodes = (node for path in scenes for node in ast.walk(ast.parse(path.read_bytes())))
    texts = {str(node.value).partition(":")[0] for node in nodes if isinstance(node, ast.Constant)}
    listed = NAMED_BY_CODE["prop"] | NAMED_BY_CODE["rescue-prop"]
    assert texts & content.rescue_set.props.keys() == listed
