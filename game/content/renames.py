"""`renames.json`: the ids that things once had, so that old saves can follow them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from game.content.diagnostics import Report, did_you_mean
from game.content.document import Document
from game.content.layers import Layers
from game.rules.pack_ids import qualified, unqualified

RENAMES_FILE = "renames.json"


class SavedKind(StrEnum):
    """The kinds of definition that a save names."""

    PUZZLE = auto()
    STAGE = auto()
    ENCOUNTER = auto()
    UNIT = auto()
    CARD = auto()
    ITEM = auto()
    TRAIT = auto()
    PARTY = auto()
    TALE = auto()


@dataclass(frozen=True)
class Renames:
    present_ids: Mapping[tuple[str, str], str] = field(default_factory=dict)
    """By kind and former id. No former id is also a present one."""

    def __bool__(self) -> bool:
        return bool(self.present_ids)

    def present(self, kind: str, id_: str) -> str:
        return self.present_ids.get((kind, id_), id_)


def read_renames(
    layers: Layers, ids: Mapping[SavedKind, Collection[str]], report: Report
) -> Renames:
    """The base's and each pack's, for the kinds in `ids`, which has the ids that are in use."""
    present_ids = {}
    for document in layers.read_each(RENAMES_FILE, "renames", report):
        pack = document.pack_at(())
        for kind, in_use in ids.items():
            for former in document.data["formerIds"].get(kind, ()):
                if present := _present_id(document, kind, former, in_use):
                    present_ids[kind.value, qualified(pack, former)] = present
    return Renames(present_ids)


def _present_id(document: Document, kind: str, former: str, in_use: Collection[str]) -> str | None:
    """Follows a chain of renames. None if the entry cannot be followed, which is reported."""
    at, pack = ("formerIds", kind, former), document.pack_at(())
    if qualified(pack, former) in in_use:
        message = f'a {kind} has the id "{former}" again, so old saves take it for the renamed one'
        advice = f"give the new {kind} another id; or, if no save has the old one, remove this"
        document.report.warning(document.place_of_key(at), "former-id", message, advice)
        return None
    unfollowed: dict[str, str] = dict(document.value(at[:-1]))
    name = former
    while name in unfollowed:
        name = unfollowed.pop(name)
        if qualified(pack, name) in in_use:
            return qualified(pack, name)
    # A file that has errors may be the one that it leads to.
    if not document.report.setbacks:
        message = f'"{former}" leads to "{name}", and there is no such {kind}'
        guess = did_you_mean(name, (unqualified(pack, id_) for id_ in in_use))
        document.warning(at, "former-id", message, guess or "give its present id, or remove this")
    return None
