"""Starts a language: its name and plural rules from Babel, and a font that can draw it."""

import datetime
import re
from importlib.util import find_spec
from pathlib import Path

import typer
from babel import Locale, UnknownLocaleError

from audio_tools.atomic_write import json_bytes
from audio_tools.shell import shell_word
from authoring.languages.saving import save_files
from game.content.diagnostics import Report
from game.content.font import drawable_letters
from game.content.languages import LANGUAGES_FOLDER, TAG, read_languages
from game.content.layers import Layers
from game.content.reading import read_document

DEFAULT_FONT, DEFAULT_LICENCE = "DejaVuSans.ttf", "LICENSE_DEJAVU"
"""They come with matplotlib. The font has Latin with its accents, Greek and Cyrillic."""

LONGEST_NAME = 32

OLD_NOTATION = {" is not ": " != ", " not in ": " != ", " is ": " = ", " in ": " = ", "mod": "%"}


def start_language(typed: str, layers: Layers, font: Path | None = None) -> None:
    """Writes its files in the top layer, and says what to do next. It replaces no font."""
    tag, locale = _locale_for(typed)
    if tag in read_languages(layers, Report()):
        raise typer.BadParameter(f'the content has the language "{tag}" already', param_hint="ID")
    name = locale.get_display_name() or tag
    name = name[0].title() + name[1:]
    chosen = font or _default_font_folder() / DEFAULT_FONT
    _check_font(chosen, name)
    copy = layers.top / "fonts" / _file_name_for(chosen, tag)
    data = {
        "schemaVersion": 1,
        "name": name if len(name) <= LONGEST_NAME else locale.get_language_name() or tag,
        "fallback": "en",
        "font": copy.name,
        "plurals": plural_rules_of(locale),
    }
    files = {layers.top / LANGUAGES_FOLDER / f"{tag}.json": json_bytes(data)}
    if not copy.exists():
        files[copy] = chosen.read_bytes()
        files |= {} if font else _records_of_default_font(layers.top)
    elif copy.read_bytes() != chosen.read_bytes():
        raise typer.BadParameter(f"{copy} is another font; rename yours", param_hint="--font")
    save_files(files)
    if font:
        typer.echo("put the font's licence in fonts/ as a .txt file, and record it in assets.json")
    export = f"authoring language export {tag} --out {tag}.po --content {shell_word(layers.top)}"
    typer.echo(f"next: run `{export}`, translate the file, and `import` it")


def plural_rules_of(locale: Locale) -> dict[str, str]:
    """Babel writes the notation that CLDR had before its version 24."""
    pattern = "|".join(OLD_NOTATION)
    rules = locale.plural_form.rules.items()
    return {key: re.sub(pattern, lambda old: OLD_NOTATION[old[0]], rule) for key, rule in rules}


def _locale_for(typed: str) -> tuple[str, Locale]:
    """The tag as it is usually spelt, so that `pt_br` is `pt-BR`."""
    language, *rest = typed.replace("_", "-").split("-")
    parts = (part.title() if len(part) == 4 else part.upper() for part in rest)
    tag = "-".join([language.lower(), *parts])
    try:
        if re.fullmatch(TAG, tag):
            return tag, Locale.parse(tag, sep="-")
    except (ValueError, UnknownLocaleError):
        pass
    names = Locale("en").languages
    meant = next((code for code in names if names[code].casefold() == typed.casefold()), None)
    advice = f'did you mean "{meant}"?' if meant else "give one such as es, ru or pt-BR"
    raise typer.BadParameter(f'"{typed}" is no known language tag; {advice}', param_hint="ID")


def _default_font_folder() -> Path:
    """Found without importing matplotlib, which is slow."""
    spec = find_spec("matplotlib")
    assert spec and spec.origin
    return Path(spec.origin).parent / "mpl-data" / "fonts" / "ttf"


def _check_font(font: Path, name: str) -> None:
    letters = drawable_letters(font, report := Report())
    if font.suffix.lower() not in (".ttf", ".otf"):
        problem = f"{font} is not a .ttf or .otf file"
    elif letters is None:
        problem = f"{font}: {report.errors[0].message}"
    elif not letters.issuperset(name):
        problem = f'{font.name} cannot draw "{name}"; give a font that can'
    else:
        return
    raise typer.BadParameter(problem, param_hint="--font")


def _file_name_for(font: Path, tag: str) -> str:
    stem = re.sub(r"[^A-Za-z0-9_-]", "", font.stem).lstrip("_-")[:64]
    return (stem or tag) + font.suffix.lower()


def _records_of_default_font(folder: Path) -> dict[Path, bytes]:
    path = folder / "assets.json"
    record = {
        "files": [f"fonts/{DEFAULT_FONT}"],
        "maker": "Bitstream, Tavmjong Bah and the DejaVu project",
        "source": "DejaVu Sans, from matplotlib",
        "date": datetime.date.today().isoformat(),
        "licence": "The Bitstream Vera and Arev licences; see fonts/DejaVu.txt",
        "tool": "Copied by `authoring new language`",
        "edits": "none",
        "usage": "The words of an added language.",
        "status": "final",
    }
    licence = (_default_font_folder() / DEFAULT_LICENCE).read_bytes()
    files = {folder / "fonts" / "DejaVu.txt": licence}
    if not path.exists():
        return files | {path: json_bytes({"schemaVersion": 1, "assets": [record]})}
    # A broken file is left as it is, and `validate` reports both it and the missing record.
    if document := read_document(path, "assets", Report()):
        files[path] = json_bytes({**document.data, "assets": [*document.data["assets"], record]})
    return files
