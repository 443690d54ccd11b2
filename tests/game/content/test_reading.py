"""Reading JSON files in every encoding, and with the mistakes that designers make."""

import json
import os
import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.content.diagnostics import Report
from game.content.folder_limits import check_links
from game.content.folders import bundled, files_in
from game.content.font import drawable_letters, font_path
from game.content.pictures import check_png
from game.content.reading import read_document

CARD = """{
  "schemaVersion": 1,
  "id": "yawn",
  "name": {"ko": "하품", "en": "Yawn"},
  "art": "cards/yawn",
  "cost": 1,
  "effects": [{"type": "delay", "value": 2, "target": "chosenFoe"}]
}"""


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("reading") / "yawn.json"

    def read(saved, schema="card"):
        path.write_bytes(saved if isinstance(saved, bytes) else saved.encode())
        document = read_document(path, schema, report := Report())
        assert (document is None) == bool(report.errors)
        return document, report.errors

    return read


def marked(found):
    return found.place.source[found.place.column - 1 :][: found.place.length]


@pytest.mark.parametrize(
    "saved",
    [
        *(CARD.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        CARD.replace("\n", "\r\n").replace("  ", "\t"),
        json.dumps(json.loads(CARD), sort_keys=True),
        CARD.replace(": 1,", ": 1.0,").replace(": 2,", ": 2e0,"),
        unicodedata.normalize("NFD", CARD),
        json.dumps(json.loads(unicodedata.normalize("NFD", CARD))),
    ],
    ids=range(9),
)
def test_a_file_means_the_same_however_it_is_saved(read, saved):
    document, _ = read(saved)
    assert json.dumps(document.data, sort_keys=True) == json.dumps(json.loads(CARD), sort_keys=True)


@pytest.mark.parametrize(
    ("old", "new", "line", "under", "says"),
    [
        ('"yawn",', '"yawn"', 3, "", "a comma is missing"),
        ('"yawn",', '"yawn",,', 3, ",", "a comma too many"),
        ('"yawn",', '"yawn"，', 3, "，", "a comma is needed"),
        ('"yawn",', '"yawn,', 3, '"yawn,', "not closed"),
        ('"yawn",', '"yawn”,', 3, "”", "curly quote"),
        ('"하품"', '"하품”', 4, "”", "curly quote"),
        ('"하품"', "“하품”", 4, "“하품”", "curly quote"),
        ('"하품"', "'하품'", 4, "'하품'", "single quote"),
        ('"하품"', "하품", 4, "하품", 'write "하품"'),
        ('"Yawn"', '"A "Yawn""', 4, '"', "ends the text too soon"),
        ('"cost"', "cost", 6, "cost", 'write "cost"'),
        ('"cost":', '"cost"', 6, "1", "a colon is missing"),
        ('"cost": 1', '"cost":\u00a01', 6, "\u00a0", "U+00A0"),
        ('"cost": 1', '"cost": 01', 6, "01", "not a number"),
        ('"cost": 1', '"cost": .5', 6, ".5", "not a number"),
        ('"cost": 1', '"cost": ', 6, ",", "a value is missing"),
        ('"cost": 1', '"cost": 1, "rare": True', 6, "True", "write true"),
        ('"cost": 1', '"cost": 1 /* cheap */', 6, "/* cheap */", "no comments"),
        ("cards/", "cards\\", 5, "\\y", "write a path with /"),
        ("}]", "}}", 7, "}", "a ] must come first"),
        ("}]", "}]}", 8, "}", "after the file's last bracket"),
        ('"Yawn"', '"\\ud83d"', 4, '"\\ud83d"', "half of a character"),
        ('"cost"', '"": 0, "cost"', 6, '""', 'no key ""'),
        ('"cost": 1', '"cost": ' + "9" * 5000, 6, "9" * 5000, "infinite"),
        ('"schemaVersion": 1', '"schemaVersion": "1"', 2, '"1"', "without quotes"),
        ('"cost": 1', '"cost": 1, "rare": "true"', 6, '"true"', "without quotes"),
        ('"yawn"', '" Big-Yawn"', 3, '" Big-Yawn"', '"big_yawn" would do'),
        ("{", "```json\n{", 1, "```json", "Markdown fence"),
        ('"yawn"', '"yawn\\n"', 3, '"yawn\\n"', "lower-case"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_syntax_error_is_named_and_marked(read, old, new, line, under, says):
    _, (found,) = read(CARD.replace(old, new, 1))
    assert (found.place.line, marked(found)) == (line, under)
    assert says in f"{found.message} {found.help}"


def test_all_the_obvious_syntax_errors_of_a_file_come_in_one_run(read):
    mistyped = CARD.replace('"yawn",', "“yawn” // 하품").replace('"Yawn"', '"Yawn",')
    _, found = read(mistyped.replace("}]", "},],"))
    assert [(each.place.line, each.message) for each in found] == [
        *((3, "a curly quote"), (3, "a comma is missing"), (3, "JSON has no comments")),
        *((4, "a trailing comma"), (7, "a trailing comma"), (7, "a trailing comma")),
    ]


def test_a_file_in_cp949_is_marked_at_its_first_korean_letter(read):
    _, (found,) = read(CARD.encode("cp949"))
    assert (found.code, found.place.line, found.place.column) == ("not-unicode", 4, 19)


def test_a_key_of_digits_is_pointed_at_as_any_other(read):
    _, found = read('{"schemaVersion": 1, "strings": {"7": 1, "007": "a", "08": 2}}', "text")
    assert [each.place.pointer for each in found] == ["/strings/7", "/strings/08"]


@pytest.mark.parametrize(
    ("saved", "codes"),
    [
        (json.dumps([0] * 100_000), ["too-large"]),
        ("[" * 33 + "]" * 33, ["wrong-type"]),
        ("[" * 34 + "]" * 34, ["too-deep"]),
        (json.dumps({**json.loads(CARD), "effects": [0] * 9_000}), 100),
        (CARD.replace("{", "{" + "," * 9_000, 1), 20),
    ],
    ids=range(5),
)
def test_the_limits(read, saved, codes):
    found = [each.code for each in read(saved)[1]]
    assert codes in (found, len(found))


@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(
            st.integers(0, len(CARD)),
            st.integers(0, 3),
            st.text("\"'“”,:{}[]\\/*#\n\r\t .-0eNu가\u00a0\ufeff\0", max_size=3),
        ),
        min_size=1,
        max_size=4,
    )
)
def test_any_text_is_read_or_gets_a_located_error(read, edits):
    text = CARD
    for at, removed, typed in edits:
        text = text[:at] + typed + text[at + removed :]
    for found in read(text)[1]:
        assert found.help and 1 <= found.place.line <= text.count("\n") + 1
        assert 1 <= found.place.column <= len(found.place.source) + 2


def test_litter_and_its_folders_are_ignored(tmp_path):
    for name in ("a.json", "._a.json", ".vscode/settings.json", "cards.bak/b.json"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert files_in(tmp_path, "**/*.json") == [tmp_path / "a.json"]


@pytest.mark.skipif(os.name != "posix", reason="Windows makes links only with a privilege")
def test_a_link_may_lead_only_within_the_folder(tmp_path):
    (folder := tmp_path / "content" / "cards").mkdir(parents=True)
    links = {"in": "../units", "loop": "loop", ".#lock": "../../x", "out": "../..", "via": "out/x"}
    for name, target in links.items():
        (folder / name).symlink_to(target)
    (tmp_path / "shortcut").symlink_to("content")
    assert not check_links(tmp_path / "shortcut", report := Report())
    assert [found.place.file.name for found in report.errors] == ["out", "via"]


def test_a_picture_is_checked_again_when_it_changes(tmp_path):
    path, verdicts = tmp_path / "a.png", []
    for size, form in (((8, 8), "PNG"), ((8193, 1), "PNG"), ((8, 8), "JPEG"), ((8192, 1), "PNG")):
        Image.new("RGB", size).save(path, form)
        verdicts.append(check_png(path, Report()))
    assert verdicts == [True, False, False, True]


def test_a_font_that_is_cut_short_is_refused(tmp_path):
    whole = font_path(bundled("content")).read_bytes()
    for length in (0, 20, 5_000, len(whole) - 1_000):
        (tmp_path / "cut.ttf").write_bytes(whole[:length])
        assert drawable_letters(tmp_path / "cut.ttf", report := Report()) is None
        assert [found.code for found in report.errors] == ["bad-font"]
