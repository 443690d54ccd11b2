"""The hats, masks and capes that a child has dressed the friends in."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.content.pictures import COSTUMES

Outfits = Mapping[int, frozenset[str]]
"""The ids of the costumes that each number wears."""

CAPE_PATTERNS = ("cape_gold", "cape_rainbow", "cape_night", "cape_leaf")
"""In the order that cape.frag.glsl numbers them."""


class Outfit(NamedTuple):
    hat: str | None = None
    mask: str | None = None
    cape: str | None = None


NO_OUTFIT = Outfit()


def outfit_of(outfits: Outfits, number: int) -> Outfit:
    """A save may name a costume that this release does not have. That one is not worn."""
    return _by_kind(outfits[number]) if number in outfits else NO_OUTFIT


def kind_of(costume: str) -> str:
    """`hat`, `mask` or `cape`."""
    return costume.partition("_")[0]


@cache
def _by_kind(worn: frozenset[str]) -> Outfit:
    return Outfit(**{kind_of(costume): costume for costume in COSTUMES if costume in worn})
