"""`folklore.json`: what the book of spirits tells of each foe."""

from game.content.battle.labels import Labels
from game.content.battle.units import warn_if_misspelt
from game.content.document import Document
from game.content.registry import Registry
from game.rules.battle.sheets import Name, Sheet


def folklore_of(document: Document, labels: Labels, units: Registry[Sheet]) -> dict[str, Name]:
    """Each text, by unit id."""
    texts = {}
    for name in document.data["foes"]:
        id_ = units.id_of_entry(document, ("foes", name))
        if id_ not in units.things:
            warn_if_misspelt(document, ("foes", name), units)
        texts[id_] = labels.name(document, ("foes",), name)
    return texts
