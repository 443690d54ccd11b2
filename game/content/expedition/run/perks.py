"""`perks.json`: the items, traits and improvements, each under its id."""

import re
from enum import StrEnum

from game.content.battle.effects import effects_of
from game.content.battle.labels import Labels
from game.content.battle.scope import Owner, Scope
from game.content.battle.triggers import triggers_of
from game.content.diagnostics import Report
from game.content.document import Document
from game.content.folders import is_missing
from game.content.layers import Layers
from game.content.positions import Pointer
from game.content.registry import Registry
from game.rules.battle.encounter import Aid
from game.rules.expedition.run.perks import Modifier, Perk
from game.rules.pack_ids import qualified

PERKS_FILE = "perks.json"
ID = re.compile(r"[a-z][a-z0-9_]{0,63}")


class Group(StrEnum):
    ITEMS = "items"
    TRAITS = "traits"
    IMPROVEMENTS = "improvements"


class When(StrEnum):
    START = "start"
    LANDING = "landing"
    WAVE = "wave"


def read_perks(layers: Layers, labels: Labels, report: Report) -> dict[Group, Registry[Perk]]:
    """The base's, and those that packs add or replace."""
    registries = {group: Registry[Perk](group.removesuffix("s")) for group in Group}
    for layer in layers.defining:
        path = layer.folder / PERKS_FILE
        if layer.pack and is_missing(path):
            continue
        document = layers.read_file(path, "perks", report)
        for group, registry in registries.items():
            if document is None:
                registry.unread = path
                continue
            for name in document.data.get(group, ()):
                id_ = name if name in registry.things else qualified(layer.pack, name)
                registry.things[id_] = perk_of(document, group, name, id_, labels)
                registry.files[id_], registry.sources[id_] = path, document
    return registries


def perk_of(document: Document, group: Group, name: str, id_: str, labels: Labels) -> Perk:
    at = (group.value, name)
    data = document.value(at)
    if not ID.fullmatch(name):
        message = "an id is written in lower-case letters, digits and _"
        document.key_error(at, "bad-text", message, 'for example, "lucky_stone"')
    if not data.keys() & {"adds", "effects", "triggers"}:
        advice = 'give it "adds", "effects" or "triggers"'
        document.error(at, "missing-key", f"{name} does nothing", advice)
    _check_ranks(document, at, group)
    prices = tuple(data.get("prices", ()))
    return Perk(
        id_,
        {Modifier(modifier): amount for modifier, amount in data.get("adds", {}).items()},
        _aid_of(document, at),
        data.get("when") == When.LANDING,
        len(prices) or data.get("ranks", 1),
        prices,
        labels.art(document, at),
        labels.name(document, at),
        triggers_of(document, at, Scope(Owner.PERK)),
    )


def _aid_of(document: Document, at: Pointer) -> Aid | None:
    data = document.value(at)
    timings = [key for key in ("when", "every") if key in data]
    if "effects" not in data:
        for key in timings:
            document.warning((*at, key), "unused", "there are no effects to time", "remove it")
        return None
    if len(timings) > 1:
        document.error((*at, "every"), "bad-timing", '"when" is given too', "keep only one")
    effects = effects_of(document, at, Scope(Owner.PERK))
    return Aid(effects, data.get("when") == When.WAVE, data.get("every", 0))


def _check_ranks(document: Document, at: Pointer, group: Group) -> None:
    """The three groups share one schema, and differ only in how their ranks are given."""
    data = document.value(at)
    for key, owner in (("prices", Group.TRAITS), ("ranks", Group.IMPROVEMENTS)):
        if key in data and group is not owner:
            document.key_error((*at, key), "unknown-key", f'only {owner} have "{key}"', "remove it")
    if group is Group.TRAITS and "prices" not in data:
        document.error(at, "missing-key", 'a trait needs "prices"', "give one for each rank")
