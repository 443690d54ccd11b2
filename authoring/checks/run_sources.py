"""The files of a run's content whose documents the loader does not keep, read again."""

from collections.abc import Mapping
from dataclasses import replace

from game.content.diagnostics import Report
from game.content.document import Document
from game.content.expedition.run.perks import Group
from game.content.library import PartialContent
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.perks import Perk


def source_of(content: PartialContent, name: str, schema: str, report: Report) -> Document:
    """For a file that has loaded. What the loader said of it is not said again."""
    path = content.layers.find(name)
    document = content.layers.read_leniently(name, schema, Report())
    # With `--watch`, the file may have been saved again since it loaded.
    return replace(document, report=report) if document else Document(path, "", {}, report)


def perks_by_group(rules: Expedition) -> dict[Group, Mapping[str, Perk]]:
    """As perks.json lists them."""
    return {
        Group.ITEMS: rules.items,
        Group.TRAITS: rules.traits,
        Group.IMPROVEMENTS: rules.improvements,
    }
