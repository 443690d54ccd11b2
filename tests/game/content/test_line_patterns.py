"""Patterns in a voice catalog, and the sentences that they expand to."""

import json
import shutil
from pathlib import Path

import pytest

from authoring.validation import validate
from game.content.diagnostics import Report
from game.content.folders import bundled
from game.content.library import load_content
from game.content.voice import read_catalog
from game.content.words import Language

RELEASE_1 = Path(__file__).parents[2] / "release1" / "content.zip"
HELLO = {"id": "hello", "text": "안녕", "usage": "-", "stageIds": [], "required": False}
WORDS = {"plain": ["영", "하나", "둘", "셋"], "counting": ["영", "한", "두", "세"]}
PATTERN = {"id": "say_{n}", "for": ["n = 1 to 3"], "text": "{n}", "usage": "-"}


@pytest.fixture
def read(tmp_path):
    """Reads a catalog of `PATTERN` with each set of changes, and returns its texts and errors."""

    def read(*changes, clips=(HELLO,), words=WORDS):
        patterns = [PATTERN | change for change in changes]
        data = {"schemaVersion": 1, "clips": clips, "patterns": patterns, "numberWords": words}
        path, report = tmp_path / "catalog.json", Report()
        path.write_text(json.dumps(data, indent=2, ensure_ascii=False), "utf-8")
        catalog = read_catalog(path, report)
        return catalog and {name: line.text for name, line in catalog.lines.items()}, report.errors

    return read


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{n}{이랑/랑}", "하나랑 둘이랑 셋이랑"),
        ("{n}{을/를}", "하나를 둘을 셋을"),
        ("{n}{이/가}", "하나가 둘이 셋이"),
        ("{n}{은/는}", "하나는 둘은 셋은"),
        ("{n}{으로/로}", "하나로 둘로 셋으로"),
        ("{n}{이야/야}", "하나야 둘이야 셋이야"),
        ("{n:counting} 개{을/를}", "한 개를 두 개를 세 개를"),
    ],
)
def test_particles_and_counting_forms_follow_the_number(read, text, expected):
    texts, _ = read({"text": text})
    assert " ".join(texts[f"say_{n}"] for n in (1, 2, 3)) == expected


def test_english_has_plurals_and_each_sentence_starts_with_a_capital(read):
    pattern = {"for": ["n = 1 to 2"], "text": "{n} {n:orb/orbs}! {n} {n:is/are} {n}."}
    texts, _ = read(pattern, words={"plain": ["zero", "one", "two"]})
    assert (texts["say_1"], texts["say_2"]) == ("One orb! One is one.", "Two orbs! Two are two.")


def test_a_range_may_depend_on_an_earlier_number_and_when_drops_lines(read):
    numbers = ["a = 1 to 3", "b = 1 to a - 1", "left = a % b"]
    texts, _ = read({"id": "s_{a}_{b}", "for": numbers, "when": "left = 0", "text": "{a} {b}"})
    assert texts == {"hello": "안녕", "s_2_1": "둘 하나", "s_3_1": "셋 하나"}


def test_a_listed_line_replaces_one_line_of_a_pattern(read):
    texts, errors = read({}, clips=[HELLO | {"id": "say_2"}])
    assert (texts, errors) == ({"say_1": "하나", "say_2": "안녕", "say_3": "셋"}, [])


def test_two_patterns_that_share_ids_are_one_error(read):
    texts, (error,) = read({}, {"for": ["n = 2 to 3"]})
    assert (texts, error.code, error.place.pointer) == (None, "duplicate-id", "/patterns/1/id")


@pytest.mark.parametrize(
    ("change", "at", "said"),
    [
        ({"for": ["1 to 3"]}, "for/0", "does not name a number"),
        ({"for": ["n = 1..3"]}, "for/0", '"1..3" cannot be calculated'),
        ({"for": ["n = 3 to 1"]}, "for/0", "range is empty"),
        ({"for": ["n = 1 to 99999999999"]}, "for/0", "from 0 to 100"),
        ({"for": ["n = 1 to 3", "m = 1 - n"]}, "for/1", '"m" would be -2'),
        ({"for": ["n = 0 to 3", "m = 3 / n"]}, "for/1", "divides by zero"),
        ({"for": ["n = 1 to 3", "n = 2"]}, "for/1", 'already a number "n"'),
        ({"for": ["n = 1 to m", "m = 2"]}, "for/0", 'no number "m"'),
        ({"for": ["n = 1 to 99", "m = 1 to 99"]}, "for/1", "over 500 lines"),
        ({"when": "n >= 2"}, "when", "not a comparison"),
        ({"when": "n > 3"}, "when", "never true"),
        ({"id": "say"}, "id", "the same id"),
        ({"id": "say_{m}"}, "id", 'no number "m"'),
        ({"text": "{n"}, "text", "brace has no partner"),
        ({"text": "{n:countng}"}, "text", 'did you mean "counting"?'),
        ({"text": "{n}{를/을}"}, "text", "choose from 이랑/랑, 을/를"),
        ({"text": "{n} {을/를}"}, "text", "follows no Hangul syllable"),
        ({"for": ["n = 1 to 4"]}, "text", "words end at 3"),
        ({"pronounced": "{m}"}, "pronounced", 'no number "m"'),
    ],
)
def test_a_wrong_pattern_gets_one_error_at_the_wrong_value(read, change, at, said):
    texts, (error,) = read(change)
    assert (texts, error.code, error.place.pointer) == (None, "bad-pattern", f"/patterns/0/{at}")
    assert said in f"{error.message} {error.help}"


@pytest.mark.parametrize(
    ("line_id", "korean", "english"),
    [
        ("count_20", "스물", "Twenty"),
        ("sum_merge_6_2", "여섯이랑 둘을 모으면 여덟!", "Six and two make eight!"),
        ("sum_split_5_1", "다섯을 가르면 하나랑 넷!", "Five splits into one and four!"),
        ("sum_take_8_3", "여덟에서 셋을 빼면 다섯!", "Eight take away three is five!"),
        ("sum_share_20_2", "스무 개를 둘로 나누면 열 개씩!", "Twenty shared by two is ten each!"),
        (
            "sum_share_8_3",
            "여덟 개를 나누면 두 개씩, 둘이 남아!",
            "Eight makes two each, and two are left!",
        ),
        ("sum_teen_11", "열이랑 하나를 모으면 열하나!", "Ten and one make eleven!"),
        ("miss_short_1", "하나가 모자라!", "We need one more!"),
    ],
)
def test_the_shipped_sums(content, line_id, korean, english):
    assert [each.lines[line_id].text for each in content.catalogs.values()] == [korean, english]


@pytest.fixture
def older_folder(tmp_path):
    """Adds one pattern to a folder whose catalogs have none, and returns the folder."""
    shutil.unpack_archive(RELEASE_1, tmp_path)

    def with_pattern(**changes):
        path = tmp_path / "content/voice/ko/catalog.json"
        data = {"patterns": [PATTERN | changes], "numberWords": WORDS}
        path.write_text(json.dumps(json.loads(path.read_bytes()) | data, indent=2))
        return tmp_path / "content"

    return with_pattern


def test_a_folder_replaces_the_lines_that_its_pattern_makes_and_inherits_the_rest(older_folder):
    folder = older_folder(id="miss_short_{n}", text="{n}만 더!")
    lines = load_content(folder).catalogs[Language.KOREAN].lines
    own, inherited = lines["miss_short_3"], lines["miss_short_4"]
    assert (own.text, own.clip) == ("셋만 더!", folder / "voice/ko/clips/miss_short_3.wav")
    assert inherited.clip == bundled("content") / "voice/ko/clips/miss_short_4.wav"


def test_a_letter_that_the_font_lacks_is_one_error_for_a_pattern(older_folder):
    (error,) = validate(older_folder(text="{n} 똠"), quick=True).errors
    assert (error.code, error.place.pointer) == ("missing-glyph", "/patterns/0/text")
