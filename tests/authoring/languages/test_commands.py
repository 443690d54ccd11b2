"""`new language`, `language export` and `import`, and the coverage that `validate` prints."""

import io
import json
import re
import shlex
from pathlib import Path

import pytest
from babel.messages.pofile import read_po, write_po
from typer.testing import CliRunner

from authoring.cli import make_app
from game.content.library import load_content
from game.content.wording import Wording
from game.content.words import Word
from game.launch import main
from tests.language_packs import empty_pack, russian_pack, write

GUIDE = Path(__file__).parents[3] / "docs" / "languages.md"
HEADER = """msgid ""
msgstr ""
"Language: ru\\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<10 || n%100>=20) ? 1 : 2);\\n"

msgctxt "text/strings/title"
msgid "Magnetism Heroes"
msgstr "Герои"

"""
DECK = 'msgctxt "text/strings/deck"\nmsgid "Deck: {count} cards"\nmsgid_plural "x"\n'
BEANS = 'msgctxt "card"\nmsgid "Red Beans"\n'


def run(*arguments):
    words = list(map(str, arguments))
    return CliRunner().invoke(make_app(words[0]), words, catch_exceptions=False)


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def pack(tmp_path):
    return russian_pack(tmp_path / "russian")


def imported(pack, text):
    (pack.parent / "in.po").write_text(text, "utf-8")
    return run("language", "import", pack.parent / "in.po", "--content", pack)


def translate_all(path):
    """Each text becomes its original in capitals, with its blanks as they were."""

    def shouted(text):
        return re.sub(r"(\{.*?\})|[^{]+", lambda part: part[1] or part[0].upper(), text)

    catalog = read_po(io.BytesIO(path.read_bytes()))
    for message in list(catalog)[1:]:
        is_plural = message.pluralizable
        message.string = tuple(map(shouted, message.id)) if is_plural else shouted(message.id)
    with path.open("wb") as file:
        write_po(file, catalog)


def test_the_guide_adds_a_whole_language_to_a_pack(tmp_path, monkeypatch):
    pack = empty_pack(tmp_path / "spanish")
    monkeypatch.chdir(tmp_path)
    (commands,) = re.findall(r"```sh\n(.*?)```", GUIDE.read_text("utf-8"), re.S)
    for command in commands.splitlines():
        if "import" in command:
            translate_all(tmp_path / "es.po")
        result = run(*shlex.split(command)[1:])
        assert result.exit_code == 0, result.output
    assert "language es: 100% translated" in result.output and "0 warnings" in result.output
    content = load_content(pack)
    wording = Wording.of(content, "es")
    assert wording.words(Word.LANGUAGE_NAME) == "Español"
    tale = next(iter(content.expedition.rules.tales.values()))
    names = (content.stages[0].name, content.expedition.story.endings[0].name)
    assert all(wording.name(name, "").isupper() for name in (tale.name, *names))
    assert content.catalogs["es"].lines["sum_merge_1_2"].text == "One AND TWO MAKE THREE!"


@pytest.mark.parametrize("tag", ["ru", "ko", "en"])
def test_a_round_trip_changes_nothing(pack, tag):
    before = files_of(pack)
    run("language", "export", tag, "--out", out := pack.parent / "out.po", "--content", pack)
    result = run("language", "import", out, "--content", pack)
    assert result.output.startswith(f"{tag}: 0 changed") and "0 out of date" in result.output
    assert files_of(pack) == before
    assert run("language", "export", tag, "--out", out, "--content", pack).exit_code == 2


def test_forms_are_taken_and_fuzzy_or_old_entries_are_counted(pack):
    forms = 'msgstr[0] "{count} карта"\nmsgstr[1] "{count} карты"\nmsgstr[2] "{count} карт"\n\n'
    fuzzy, old = f'#, fuzzy\n{BEANS}msgstr "Бобы"\n\n', 'msgid "Gone"\nmsgstr "Нет"\n\n'
    pattern = 'msgctxt "voice/miss_short_{n}"\nmsgid "We need {n} more!"\n'
    pattern += 'msgstr "Ещё {n} {n:шар/шара/шаров}!"\n'
    result = imported(pack, HEADER + DECK + forms + fuzzy + old + pattern)
    assert "ru: 3 changed, 0 unchanged, 1 fuzzy, 0 untranslated, 1 out of date" in result.output
    content = load_content(pack)
    assert content.words["ru"](Word.DECK, count=22) == "22 карты"
    assert content.words["ru"](Word.REPORT_TITLE) == "Успехи"
    assert content.catalogs["ru"].lines["miss_short_5"].text == "Ещё 5 шаров!"


@pytest.mark.parametrize(
    ("entry", "line", "code"),
    [
        (DECK + 'msgstr[0] "а"\nmsgstr[1] "{число}"\nmsgstr[2] "в"', 15, "bad-blank"),
        (DECK + 'msgstr[0] "а"\nmsgstr[1] "б"\nmsgstr[2] ""', 16, "bad-plural"),
        (BEANS + f'msgstr "{"б" * 25}"', 13, "out-of-range"),
        (BEANS + 'msgstr "豆"', 13, "missing-glyph"),
        (BEANS + 'msgstr "Бобы', 13, "bad-po"),
        (BEANS, 12, "bad-po"),
        (f'{BEANS}msgstr "а"\n{BEANS}msgstr "б"', 16, "bad-po"),
        ('msgctxt "voice/count_{n}"\nmsgid "{n}"\nmsgstr "{m}"', 13, "bad-blank"),
    ],
)
def test_a_mistake_is_shown_at_its_line_and_nothing_is_written(pack, entry, line, code):
    before, result = files_of(pack), imported(pack, HEADER + entry)
    assert result.exit_code == 1 and f"in.po:{line}:1: error[{code}]" in result.output
    assert files_of(pack) == before


def test_another_languages_plural_forms_are_refused(pack):
    text = re.sub(r"nplurals.*\n.*;", "nplurals=2; plural=(n != 1);", HEADER)
    assert "in.po:4:1: error[bad-plural]" in imported(pack, text).output


def test_validate_gives_the_coverage_and_asks_for_no_clips(pack):
    write(pack, "text/es.json", strings={})
    write(pack, "text/definitions/ru.json", texts={"card": {"Red Bean": "Бобы"}})
    result = json.loads(run("validate", pack, "--quick", "--format", "json").output)
    assert result["coverage"]["ru"]["words"]["done"] == 3
    assert result["coverage"]["ru"]["clips"]["done"] == 0
    changed, stray = (each["help"] for each in result["diagnostics"])
    assert "Red Beans" in changed and "new language" in stray and "en.json" not in stray
    assert run("validate", pack / "voice").exit_code == 0


@pytest.mark.parametrize(
    ("tag", "said"),
    [("Spanish", '"es"'), ("../x", "pt-BR"), ("RU", "already"), ("ja", "cannot draw")],
)
def test_a_language_that_cannot_be_started_writes_nothing(pack, tag, said):
    before, result = files_of(pack), run("new", "language", tag, "--content", pack)
    assert result.exit_code == 2 and said in result.output
    assert files_of(pack) == before


@pytest.mark.parametrize(
    "command", ["play 1", "preview 1 --out x.png", "voice validate", "voice generate"]
)
def test_each_command_lists_the_languages_for_an_unknown_one(pack, command):
    result = run(*command.split(), "--lang", "xx", "--content", pack)
    assert result.exit_code == 2 and "ko, en, ru" in result.output


def test_the_game_lists_them_too(pack, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("gc.disable", lambda: None)
    with pytest.raises(SystemExit):
        main(["--lang", "xx", "--pack", str(pack), "--data-dir", str(tmp_path / "saves")])
    assert "ko, en, ru" in capsys.readouterr().err
