"""What `mv` and `rm` both refuse, and how a reference is shown."""

from collections.abc import Iterable
from functools import cache

from authoring.renaming.index import ContentIndex, DefinedThing
from authoring.renaming.json_text import JsonText
from authoring.renaming.kinds import PROP_KINDS
from game.content.diagnostics import Location, printable, shown_path
from game.content.document import place_in
from game.content.references import IdReference
from game.rules.pack_ids import qualified, unqualified

NAMED_BY_CODE_MESSAGE = "the game's own code names it, in the scenes of the rescues or the island"
LONGEST_QUOTE = 100


class ChangeRefusedError(Exception):
    """The message says why, and what to do."""


def check_changeable(index: ContentIndex, thing: DefinedThing) -> None:
    pack = index.top_pack
    if qualified(pack, unqualified(pack, thing.id)) != thing.id:
        is_replaced = index.is_in_top_layer(thing.file)
        how = f"{thing.file} only replaces it" if is_replaced else f"it is in {thing.file}"
        raise ChangeRefusedError(
            f'{thing} is not the pack "{pack}"\'s own: {how}. A pack can rename or remove only '
            "what it adds; give --content the folder that adds it, with no --pack"
        )
    if thing.is_named_by_code:
        raise ChangeRefusedError(f"{thing} must stay: {NAMED_BY_CODE_MESSAGE}")


def needs_of(index: ContentIndex, thing: DefinedThing) -> list[IdReference]:
    """Its references, but those of a bundled set, which falls back on the bundled prop."""
    uses = index.uses_of(thing.kind, thing.id)
    if thing.kind in PROP_KINDS and not index.top_pack:
        return [use for use in uses if index.is_in_top_layer(use.file)]
    return uses


def places_of(references: Iterable[IdReference]) -> list[Location]:
    """In order. A fight that has a foe twice gives two."""
    read = cache(JsonText.read)
    places: list[Location] = []
    for each in references:
        file, pointer = read(each.file), each.pointer
        # A list that a pack adds to has its entries at other places than their own file has.
        for at in (pointer, *(entry.pointer for entry in file.siblings_of(pointer))):
            if at in file.entries and (
                spans := file.spans_of(each.written, at, is_key=each.is_key)
            ):
                places += (place_in(each.file, file.text, span, at) for span in spans)
                break
    return sorted(set(places), key=lambda place: (place.file, place.line, place.column))


def listed(references: Iterable[IdReference]) -> str:
    """One line for each, as an editor can follow."""
    return "\n".join(map(_line, places_of(references)))


def _line(place: Location) -> str:
    quote = place.source.strip()
    if len(quote) > LONGEST_QUOTE:
        quote = place.pointer
    return printable(f"{shown_path(place.file)}:{place.line}:{place.column}: {quote.expandtabs(1)}")
