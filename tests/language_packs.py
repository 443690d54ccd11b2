"""Packs that add a language. Their translations are model-written."""

import shutil
from pathlib import Path

import matplotlib
from babel import Locale

from authoring.languages.starting import plural_rules_of
from tests.packs import in_folder

DEJAVU = Path(matplotlib.get_data_path()) / "fonts" / "ttf" / "DejaVuSans.ttf"


def write(folder, name, /, **data):
    in_folder(folder, {name: data})


def empty_pack(folder):
    write(folder, "pack.json", id=folder.name, version="1.0", name={"ko": "말", "en": "Words"})
    return folder


def add_language(folder, tag, **changes):
    (folder / "fonts").mkdir(exist_ok=True)
    shutil.copyfile(DEJAVU, folder / "fonts" / DEJAVU.name)
    locale = Locale.parse(tag, sep="-")
    data = {"name": locale.display_name, "font": DEJAVU.name, "plurals": plural_rules_of(locale)}
    write(folder, f"languages/{tag}.json", **data | changes)


def russian_pack(folder):
    add_language(empty_pack(folder), "ru")
    orbs = {"one": "{count} шар", "few": "{count} шара", "many": "{count} шаров"}
    write(
        folder,
        "text/ru.json",
        strings={"report_title": "Успехи", "column_name": "Имя", "orbs": orbs},
    )
    cards = {"one": "{count} карту", "few": "{count} карты", "many": "{count} карт"}
    write(folder, "text/battle/ru.json", counts={"cards": cards}, effects={"draw": "Взять {cards}"})
    write(folder, "text/definitions/ru.json", texts={"card": {"Red Beans": "Красные бобы"}})
    write(folder, "voice/ru/catalog.json", clips=[{"id": "welcome", "text": "Привет!"}])
    return folder
