import pytest

from authoring.checks.legibility import check_legible
from authoring.validation import validate
from game.content.diagnostics import Report
from game.content.library import read_partial_content
from game.render.flat.art import Art

pytestmark = pytest.mark.slow

YAWN, WISP, KING = "cards/yawn.json", "units/wisp.json", "units/dokkaebi_king.json"
FONT = "fonts/BMJUA.ttf"


def found_in(folder):
    report = Report()
    check_legible(read_partial_content(folder, report), report)
    return [(each.code, each.place.pointer) for each in report.diagnostics]


def effects(count):
    targets = ("weakestFoe", "backFoes", "soonestFoe", "frontFoes", "laneFoes", "allFoes")
    return [{"type": "poison", "value": 1, "duration": 2, "target": to} for to in targets[:count]]


def intents(*counts):
    name = {"ko": "불", "en": "Fire"}
    return [
        {"id": f"fire_{place}", "name": name, "cycle": 3, "effects": effects(count)}
        for place, count in enumerate(counts)
    ]


@pytest.mark.parametrize(
    ("name", "pointer", "value", "reported"),
    [
        (YAWN, "/effects", effects(2), None),
        (YAWN, "/effects", effects(6), "/effects"),
        (YAWN, "/upgrade", {"effects": effects(6)}, "/upgrade"),
        (WISP, "/intents", intents(1, 4), None),
        (WISP, "/intents", intents(1, 4, 1, 1, 1, 1), "/intents/1/effects"),
        (KING, "/phases/1/intents", intents(1, 1, 6, 1), "/phases/1/intents/2/effects"),
    ],
)
def test_rules_text_too_small_to_read_is_reported(scratch, name, pointer, value, reported):
    scratch.set(name, pointer, value)
    assert found_in(scratch.folder) == ([("small-print", reported)] if reported else [])


def test_a_long_phrase_is_reported_with_the_cards_that_it_overfills(scratch):
    phrases = "text/battle/en.json"
    wordy = scratch.read(phrases)["effects"]["draw"] + ", and so on and so forth" * 6
    reported = validate(scratch.set(phrases, "/effects/draw", wordy)).diagnostics
    assert {(each.code, each.message[-4:]) for each in reported} == {("small-print", "(en)")}


@pytest.mark.parametrize("phrase", ["Draw {cards", "{hand}"])
def test_broken_phrases_are_reported_and_not_measured(scratch, phrase):
    scratch.set("text/battle/en.json", "/effects/draw", phrase)
    assert [found for found, _ in found_in(scratch.folder)] == ["bad-blank"]


def test_a_phrase_that_is_left_out_comes_from_the_bundled_content(scratch):
    scratch.set("text/battle/en.json", "/effects/draw", None)
    assert found_in(scratch.folder) == []


@pytest.mark.parametrize("table", ["maxp", "hhea"])
def test_a_font_that_lacks_a_table_is_reported_once(scratch, table):
    data = scratch.path(FONT).read_bytes()
    scratch.write(FONT, data.replace(table.encode(), b"zzzz", 1))
    assert [code for code, _ in found_in(scratch.folder)] == ["bad-font"]


def test_texts_are_measured_again_only_when_a_font_changes(scratch, monkeypatch):
    found_in(scratch.folder)
    measured, measure = [], Art.size_to_fit
    monkeypatch.setattr(Art, "size_to_fit", lambda *given: measured.append(0) or measure(*given))
    assert (found_in(scratch.folder), measured) == ([], [])
    scratch.copy(FONT, FONT)
    found_in(scratch.folder)
    assert measured
