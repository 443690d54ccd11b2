"""How each foe is shown in a battle: its manner, its lines and its phases' pictures.

All of it is optional. `foe_shows.json` has the manners and the lines, by unit id.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path

from game.content.battle.labels import Labels
from game.content.battle.units import warn_if_misspelt
from game.content.diagnostics import Report
from game.content.document import Document
from game.content.folders import is_missing
from game.content.layers import Layers
from game.content.registry import Registry
from game.content.renames import Renames, SavedKind, read_renames
from game.rules.battle.sheets import Name, Role, Sheet

FILE = "foe_shows.json"
PHASE_PICTURE = re.compile(r"(?P<art>.+)_phase(?P<phase>[2-9])")


class Manner(StrEnum):
    """How a foe moves."""

    HOPPING = "hopping"
    FLOATING = "floating"
    HEAVY = "heavy"
    SLITHERING = "slithering"
    PROWLING = "prowling"
    SWAYING = "swaying"


MANNERS_BY_ROLE = {
    Role.TANK: Manner.HEAVY,
    Role.ASSASSIN: Manner.HOPPING,
    Role.DEALER: Manner.PROWLING,
    Role.HEALER: Manner.FLOATING,
    Role.SUPPORTER: Manner.SWAYING,
}


@dataclass(frozen=True)
class FoeShow:
    manner: Manner
    title: Name = field(default_factory=dict)
    entrance: Name = field(default_factory=dict)
    farewell: Name = field(default_factory=dict)
    pictures: Mapping[int, str] = field(default_factory=dict)
    """By the phase that each is first shown in."""

    @classmethod
    def plain(cls, sheet: Sheet) -> "FoeShow":
        return cls(MANNERS_BY_ROLE[sheet.role], pictures={1: sheet.art} if sheet.art else {})

    def picture(self, phase: int) -> str | None:
        """A phase with no picture of its own keeps the one before."""
        while phase > 1 and phase not in self.pictures:
            phase -= 1
        return self.pictures.get(phase)


def read_foe_shows(
    layers: Layers, units: Registry[Sheet], labels: Labels, report: Report
) -> dict[str, FoeShow]:
    """One for each foe."""
    later = _phase_pictures(labels.pictures)
    shows = {}
    for name, sheet in units.valid.items():
        if sheet.art and not sheet.number:
            show = FoeShow.plain(sheet)
            shows[name] = replace(show, pictures={**show.pictures, **later.get(sheet.art, {})})
    for document in _files_of(layers, report):
        # The bundled file cannot be edited, so it follows the folder's renames as a save does.
        renames = Renames()
        if document.is_inherited(("foes",)):
            renames = read_renames(layers.without_packs, {SavedKind.UNIT: units.things}, Report())
        for name, data in document.data["foes"].items():
            at = ("foes", name)
            if document.is_inherited(at):
                id_ = renames.present(SavedKind.UNIT, name)
            else:
                id_ = units.id_of_entry(document, at)
            if id_ in shows:
                show = shows[id_]
                shows[id_] = replace(
                    show,
                    manner=Manner(data.get("manner", show.manner)),
                    title={**show.title, **labels.name(document, at, "title")},
                    entrance={**show.entrance, **labels.name(document, at, "entrance")},
                    farewell={**show.farewell, **labels.name(document, at, "farewell")},
                )
            elif id_ not in units.things and not document.is_inherited(at):
                warn_if_misspelt(document, at, units)
    return shows


def _files_of(layers: Layers, report: Report) -> list[Document]:
    """The base's, which may be the bundled one, and then each pack's."""
    whole, (_, *of_packs) = layers.without_packs, layers.paths(FILE)
    documents = [None if is_missing(whole.find(FILE)) else whole.read(FILE, "foe-shows", report)]
    documents += (
        layers.read_file(path, "foe-shows", report) for path in of_packs if not is_missing(path)
    )
    return [document for document in documents if document]


def _phase_pictures(pictures: Registry[Path]) -> dict[str, dict[int, str]]:
    """By the name of the first picture. Each counts as used if that one exists."""
    found: dict[str, dict[int, str]] = {}
    for name in pictures.valid:
        if (match := PHASE_PICTURE.fullmatch(name)) and match["art"] in pictures.things:
            found.setdefault(match["art"], {})[int(match["phase"])] = name
            pictures.taken.add(name)
    return found
