"""A language is data, and falls back for whatever it lacks."""

import pickle

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen

from authoring.languages.coverage import check_coverage
from game.content.colour import WHITE
from game.content.diagnostics import Report
from game.content.font import drawable_letters
from game.content.library import load_content, read_content
from game.content.wording import Wording
from game.content.words import Language, Word
from game.platform.desktop.images import PillowImages
from game.render.flat.art import Art
from game.render.flat.line_breaks import pieces_of
from game.rules.battle.effects import Effect, EffectType
from tests.language_packs import add_language, empty_pack, russian_pack, write


@pytest.fixture(scope="module")
def russian(tmp_path_factory):
    pack = russian_pack(tmp_path_factory.mktemp("packs") / "russian")
    add_language(pack, "uk", fallback="ru")
    add_language(pack, "be", fallback="ko")
    return load_content(pack)


def card_named(content, english):
    return next(card for card in content.battle.cards.values() if card.name["en"] == english)


def test_the_shipped_languages_are_complete(content):
    check_coverage(content, report := Report())
    assert list(report.coverage) == list(Language)
    assert all(has == of > 0 for each in report.coverage.values() for has, of in each.values())


def test_a_text_falls_back_to_the_stated_language_and_then_to_english(russian):
    assert russian.words["uk"](Word.REPORT_TITLE) == "Успехи"
    assert russian.words["uk"](Word.TITLE) == "Magnetism Heroes"
    assert russian.words["be"](Word.TITLE) == "자석 영웅"
    assert russian.words["uk"](Word.LANGUAGE_NAME) == "українська"
    card = card_named(russian, "Red Beans")
    assert Wording.of(russian, "uk").name(card.upgrade.name, "") == "Красные бобы+"
    assert Wording.of(russian, "ru").name({"ko": "팥", "en": "Beans"}, "") == "Beans"
    assert Wording.of(russian, "en").name({"ru": "Бобы"}, "") == "Бобы"


def test_a_number_chooses_the_form_even_after_pickling_for_the_web(russian):
    words = pickle.loads(pickle.dumps(russian.words["ru"]))
    said = [words(Word.ORBS, count=count) for count in (1, 3, 11, 21)]
    assert said == ["1 шар", "3 шара", "11 шаров", "21 шар"]
    draws = [Effect(EffectType.DRAW, count) for count in (1, 2, 5)]
    said = russian.battle.text["ru"].effects(draws)
    assert said[0] == "Взять 1 карту" and "2 карты" in said[1] and "5 карт" in said[2]


def test_a_fallback_line_has_no_clip(russian):
    line = russian.catalogs["ru"].lines["locked"]
    assert line.text == russian.catalogs["en"].lines["locked"].text
    assert line.is_fallback and not line.clip.exists()


def test_a_later_pack_adds_to_a_language_and_names_itself_in_it_alone(russian, tmp_path):
    write(pack := tmp_path / "beach", "pack.json", id="beach", version="1.0", name={"ru": "Пляж"})
    write(pack, "text/ru.json", strings={"title": "Герои"})
    words = read_content(pack, report := Report(), [russian.folder]).words["ru"]
    assert (words(Word.TITLE), words(Word.REPORT_TITLE)) == ("Герои", "Успехи")
    assert report.diagnostics == []


LANGUAGE = {"name": "Ruso", "plurals": {}}


@pytest.mark.parametrize(
    ("name", "data", "code"),
    [
        ("moons.json", {"moons": [{"name": {"rus": "Moon"}, "hardship": "lessRest", "amount": 1}]},
         "unknown-language"),
        ("languages/uk.json", LANGUAGE | {"fallback": "rus"}, "unknown-language"),
        ("languages/Russian.json", LANGUAGE, "unknown-language"),
        ("languages/en.json", LANGUAGE, "duplicate-id"),
        ("languages/uk.json", LANGUAGE | {"font": "gone.ttf"}, "bad-font"),
        ("languages/uk.json", LANGUAGE | {"font": "../../other.ttf"}, "bad-text"),
        ("languages/uk.json", LANGUAGE | {"name": "Українська"}, "missing-glyph"),
        ("text/en.json", {"strings": {"title": "Герои"}}, "missing-glyph"),
        ("text/ru.json", {"strings": {"orbs": {"one": "шар"}}}, "bad-plural"),
        ("text/ru.json", {"strings": {"orbs": {"other": "{cuont}"}}}, "bad-blank"),
        ("text/ru.json", {"strings": {"weekdays": "Пн Вт"}}, "bad-text"),
        ("text/ru.json", {"strings": {"titel": "Герои"}}, "unused"),
        ("text/definitions/ru.json", {"texts": {"card": {"Red Beans": "{n}"}}}, "bad-blank"),
    ],
)  # fmt: skip
def test_a_mistake_is_one_diagnostic(tmp_path, name, data, code):
    write(pack := russian_pack(tmp_path / "russian"), name, **data)
    read_content(pack, report := Report())
    assert [each.code for each in report.diagnostics] == [code]


def test_fallbacks_that_go_round_end_in_english(tmp_path):
    add_language(pack := empty_pack(tmp_path / "round"), "ru", fallback="uk")
    add_language(pack, "uk", fallback="ru")
    assert load_content(pack).languages["ru"].fallbacks == ("uk", "en")


def test_a_language_has_its_own_font_but_numbers_keep_the_games(russian):
    art = Art(russian.layers, PillowImages())
    texts = ("Play", "12", "English", "русский")
    art.use_language("en", russian.languages)
    before = list(map(art.width_of, texts))
    assert art.use_language("ru", russian.languages)
    is_same = [art.width_of(text) == width for text, width in zip(texts, before, strict=True)]
    assert is_same == [False, True, True, True]


def test_a_line_that_no_one_font_draws_is_drawn_in_several(russian):
    art = Art(russian.layers, PillowImages())
    art.use_language("ru", russian.languages)
    assert art.width_of("Привет하늘") == pytest.approx(
        art.width_of("Привет") + art.width_of("하늘")
    )
    width, _ = art.lettering("Привет하늘", 50, WHITE).size
    assert width == pytest.approx(50 * art.width_of("Привет하늘"), abs=8)


def test_a_font_with_postscript_outlines_is_read(tmp_path):
    builder, names = FontBuilder(1000, isTTF=False), [".notdef", "zhe"]
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord("ж"): "zhe"})
    builder.setupCFF("Tiny", {}, {n: T2CharStringPen(500, None).getCharString() for n in names}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (500, 0)))
    builder.setupHorizontalHeader()
    builder.save(tmp_path / "tiny.otf")
    assert drawable_letters(tmp_path / "tiny.otf", Report()) == {"ж", " "}


@pytest.mark.parametrize(
    ("text", "pieces"),
    [
        ("구슬을 모아요", ["구슬을", "모아요"]),
        ("Bravo\u00a0! Oui", ["Bravo\u00a0!", "Oui"]),
        ("「カード」を12まい。", ["「カー", "ド」", "を", "12ま", "い。"]),
    ],
)
def test_a_line_breaks_where_its_script_allows(text, pieces):
    assert [piece for _, piece in pieces_of(text)] == pieces


def test_a_packs_name_is_translated(tmp_path):
    pack = russian_pack(tmp_path / "russian")
    write(pack, "text/definitions/ru.json", texts={"pack": {"Words": "Слова"}})
    assert load_content(pack).pack_names["russian"]["ru"] == "Слова"
