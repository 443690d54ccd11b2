"""The ids of what packs add. The pack `beach` writes `crab`, and the game knows it as `beach.crab`.

So two packs may each have a `crab`. Of a picture, only the last part changes: `foes/beach.crab`.
"""

BASE = ""
"""In place of a pack's id, for the content that packs are added to."""


def qualified(pack: str, name: str) -> str:
    folder, slash, last = name.rpartition("/")
    return f"{folder}{slash}{pack}.{last}" if pack else name


def unqualified(pack: str, name: str) -> str:
    """As that pack writes it."""
    folder, slash, last = name.rpartition("/")
    return folder + slash + last.removeprefix(f"{pack}.") if pack else name


def pack_of(id_: str) -> str:
    """The pack that added a puzzle, a stage, an encounter or a party."""
    pack, dot, _ = id_.partition(".")
    return pack if dot else BASE
