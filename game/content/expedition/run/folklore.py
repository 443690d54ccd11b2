"""`folklore.json`: what the book of spirits tells of each foe."""

from game.content.battle.labels import Labels
from game.content.diagnostics import did_you_mean
from game.content.document import Document
from game.content.registry import Registry
from game.rules.battle.sheets import Name, Sheet


def folklore_of(document: Document, labels: Labels, units: Registry[Sheet]) -> dict[str, Name]:
    """An unknown id is reported only if it looks misspelt, so that a foe can just be deleted."""
    told = document.data["foes"]
    ids = {name: units.id_of_entry(document, ("foes", name)) for name in told}
    untold = set(units.ids_seen_by(document.pack_at(()))) - told.keys()
    for name in told:
        if ids[name] not in units.things and (advice := did_you_mean(name, untold)):
            place = document.place_of_key(("foes", name))
            document.report.warning(place, "unused", f'there is no unit "{name}"', advice)
    return {ids[name]: labels.name(document, ("foes",), name) for name in told}
