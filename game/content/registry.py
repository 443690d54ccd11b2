"""The reference check: looks up the ids that content names, and reports unknown ones."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Generic, TypeVar

from game.content.codes import Code
from game.content.diagnostics import Location, Report, did_you_mean
from game.content.document import Document
from game.content.layers import Layers
from game.content.positions import Pointer
from game.content.references import IdReference
from game.rules.pack_ids import qualified, unqualified

Thing = TypeVar("Thing")

MOST_CHOICES = 12

UNKNOWN: dict[str, tuple[Code, str]] = {
    "battlefield": ("unknown-battlefield", "add battlefields/{}.json"),
    "card": ("unknown-card", "add cards/{}.json"),
    "encounter": ("unknown-encounter", "add encounters/{}.json"),
    "improvement": ("unknown-improvement", 'add "{}" to the improvements of perks.json'),
    "item": ("unknown-item", 'add "{}" to the items of perks.json'),
    "party": ("unknown-party", "add parties/{}.json"),
    "picture": ("unknown-picture", "give a folder and a name, as the other files do"),
    "prop": ("unknown-prop", "add props/{}.json"),
    "roster": ("unknown-roster", "add rosters/{}.json"),
    "scenery": ("unknown-scenery", "add art/scenery/{}/"),
    "section": ("unknown-section", "add sections/{}.json"),
    "theme": ("unknown-theme", "add themes/{}.json"),
    "unit": ("unknown-unit", "add units/{}.json"),
    "voice": ("unknown-voice", 'add a clip "{}" to the catalog.json of a voice'),
}
"""For each kind of definition, the code for an unknown id, and advice on adding one."""


@dataclass
class Registry(Generic[Thing]):
    """All the definitions of one kind, by id. One whose file has errors is None."""

    noun: str
    things: dict[str, Thing | None] = field(default_factory=dict)
    files: dict[str, Path] = field(default_factory=dict)
    folder: Path | None = None
    unread: Path | None = None
    """The broken file that lists these definitions, if any. No id is then reported unknown."""
    sources: dict[str, Document] = field(default_factory=dict)
    taken: set[str] = field(default_factory=set)

    @property
    def valid(self) -> dict[str, Thing]:
        return {name: thing for name, thing in self.things.items() if thing is not None}

    sound = valid  # Its name in release 1, which other programs may use.

    def id_at(self, document: Document, pointer: Pointer, name: str | None = None) -> str:
        """The id at the pointer, or `name` if given. In a pack, that is first one of its own."""
        written: str = document.value(pointer) if name is None else name
        id_ = self._meant(document, pointer, written)
        if (references := document.report.references) is not None:
            file = document.file_of(pointer)
            references.append(IdReference(self.noun, id_, file, pointer, written))
        return id_

    def id_of_entry(self, document: Document, pointer: Pointer) -> str:
        """The id that is the pointer's last key, in a file that describes definitions by id."""
        written = str(pointer[-1])
        id_ = self._meant(document, pointer, written)
        if (references := document.report.references) is not None:
            file = document.file_of(pointer)
            references.append(
                IdReference(self.noun, id_, file, pointer, written, is_key=True, is_entry=True)
            )
        return id_

    def take(self, document: Document, pointer: Pointer, name: str | None = None) -> Thing | None:
        """Looks up that id, and marks it as used."""
        name = self.id_at(document, pointer, name)
        self.taken.add(name)
        thing, file = self.things.get(name), self.files.get(name, self.unread)
        if file:
            document.rests_on(pointer, [file])
            if thing is None:
                document.report.wait(document.path, file)
        elif name not in self.things:
            self._report_unknown(document, pointer, name)
        return thing

    def ids_seen_by(self, pack: str) -> list[str]:
        """As that pack would write them."""
        return [unqualified(pack, id_) for id_ in self.things]

    def warn_of_unused(self, report: Report, *named_in: Path) -> None:
        """Warns of each unused definition, unless a file that might name it is broken."""
        unused = self.valid.keys() - self.taken
        if unused and not report.has_errors_in(*named_in):
            places = dict.fromkeys(map(_described, named_in))
            advice = f"name it in {' or '.join(places)}, or delete it"
            for name in unused:
                place = Location(self.files[name])
                report.warning(place, "unused", f"nothing uses this {self.noun}", advice)

    def _meant(self, document: Document, pointer: Pointer, written: str) -> str:
        own = qualified(document.pack_at(pointer), written)
        return own if own in self.things else written

    def _report_unknown(self, document: Document, pointer: Pointer, name: str) -> None:
        code, _ = UNKNOWN[self.noun]
        if self.folder and not self.things:
            message = f"this folder is missing or empty, but must hold one {self.noun} or more"
            advice = "copy it from the game's own content"
            document.report.error(Location(self.folder), "missing-file", message, advice)
            document.report.wait(document.path, self.folder)
            return
        if document.is_inherited(pointer):
            key = next(step for step in reversed(pointer) if isinstance(step, str))
            message = f'"{key}" is left out, and the bundled one needs {self.noun}s not found here'
            advice = f'add "{key}", and choose from the {self.noun}s of this folder'
            document.report.error(document.place_of(pointer), code, message, advice)
            return
        advice = self._advice_on(name, self.ids_seen_by(document.pack_at(pointer)))
        document.error(pointer, code, f'there is no {self.noun} "{name}"', advice)

    def _advice_on(self, name: str, known: Collection[str]) -> str:
        advice = UNKNOWN[self.noun][1].format(name)
        if 0 < len(known) <= MOST_CHOICES:
            advice = "choose from " + ", ".join(known)
        return did_you_mean(name, known) or advice


def read_registry(
    layers: Layers,
    folder: str,
    noun: str,
    build: Callable[[Document], Thing | None],
    report: Report,
) -> Registry[Thing]:
    """One definition for each file, with the file's name as its id. `noun` names the schema."""
    registry: Registry[Thing] = Registry(noun, folder=layers.base / folder)
    for name, path in layers.named_files(folder).items():
        before = report.setbacks
        registry.things[name], registry.files[name] = None, path
        report.checked["parties" if noun == "party" else f"{noun}s"] += 1
        if document := layers.read_file(path, noun, report):
            document = replace(document, known_as=name) if document.packs else document
            registry.sources[name], thing = document, build(document)
            registry.things[name] = thing if report.setbacks == before else None
    return registry


def _described(path: Path) -> str:
    """A content file or folder, by its path within the layer."""
    name = f"stages/{path.name}" if path.parent.name == "stages" else path.name
    return name if path.suffix else f"a file of {name}/"
