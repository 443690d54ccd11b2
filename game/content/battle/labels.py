"""What every battle file has: an id, a name in each language, and perhaps a picture."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from game.content.diagnostics import Report, did_you_mean
from game.content.document import Document
from game.content.layers import Layers
from game.content.pictures import OTHER_FORMATS, advice_on_unread, check_png
from game.content.positions import Pointer
from game.content.registry import Registry
from game.content.translations import Translations
from game.rules.battle.sheets import Name

ART_FOLDERS = ("foes", "cards")


@dataclass(frozen=True)
class Labels:
    translations: Translations | None
    """Without them, a name is taken as it is written."""
    pictures: Registry[Path]

    def name(self, document: Document, at: Pointer, key: str = "name") -> Name:
        name: Name = document.value(at).get(key, {})
        return self.translations.name(document, (*at, key)) if name and self.translations else name

    def art(self, document: Document, at: Pointer) -> str | None:
        """As `Layers.picture` takes it: `foes/wisp`."""
        if "art" not in document.value(at):
            return None
        self.pictures.take(document, (*at, "art"))
        return self.pictures.id_at(document, (*at, "art"))


@dataclass
class PictureRegistry(Registry[Path]):
    """Says so when an unknown picture is there, but in another format or with another extension."""

    searched: tuple[Path, ...] = ()

    def _report_unknown(self, document: Document, pointer: Pointer, name: str) -> None:
        named = PurePosixPath(name)
        bare = named.stem if named.suffix.lower() in (".png", *OTHER_FORMATS) else named.name
        for folder in self.searched:
            proper = f"{folder.name}/{bare}"
            is_meant = str(named.parent) in (folder.name, ".") and proper not in self.things
            if is_meant and (advice := advice_on_unread(folder, bare)):
                advice += "" if name == proper else f'; then write "{proper}" here'
                document.error(pointer, "unknown-picture", f"there is no art/{proper}.png", advice)
                return
        super()._report_unknown(document, pointer, name)

    def _advice_on(self, name: str, known: Collection[str]) -> str:
        """A path is shortened to a name, and a name of the right form may only lack its file."""
        named = PurePosixPath(name)
        if (shortened := f"{named.parent.name}/{named.stem}") in known:
            return f'did you mean "{shortened}"?'
        if name == shortened and any(named.parent.name == each.name for each in self.searched):
            guess = did_you_mean(name, known)
            return f"{guess} If not, add art/{name}.png" if guess else f"add art/{name}.png"
        return super()._advice_on(name, known)


def read_pictures(
    layers: Layers, report: Report, folders: tuple[str, ...] = ART_FOLDERS
) -> Registry[Path]:
    """The pictures that files may name. Folders are listed, so that letter case counts."""
    searched = tuple(layers.paths(*(f"art/{folder}" for folder in folders)))
    registry = PictureRegistry("picture", folder=searched[0], searched=searched)
    for folder in folders:
        for id_, path in layers.named_files(f"art/{folder}", "*.png").items():
            name = f"{folder}/{id_}"
            registry.things[name] = path if check_png(path, report) else None
            registry.files[name] = path
    return registry


def id_of(document: Document) -> str:
    """Files are named for their ids, which keeps ids unique."""
    if document.data["id"] != document.path.stem:
        message = f'the id is "{document.data["id"]}", but the file is {document.path.name}'
        proper = document.path.with_stem(document.data["id"])
        advice = f"rename the file to {proper.name}, or change the id to match it"
        if proper.exists():
            advice = f"{proper.name} exists: give this copy a new id, and name the file after it"
        document.error(("id",), "id-mismatch", message, advice)
    return document.id


def check_within(document: Document, at: Pointer, least: int, most: int, why: str) -> None:
    """For limits that a schema cannot hold, because they depend on other values."""
    if at[-1] in document.value(at[:-1]) and not least <= document.value(at) <= most:
        message = f'"{at[-1]}" must be from {least} to {most}, not {document.value(at)}'
        document.error(at, "out-of-range", message, why)
