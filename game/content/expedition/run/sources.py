"""Where a run's content is written, for the checks that play it and must point at a file."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.content.document import Document
from game.content.expedition.run.perks import Group
from game.content.positions import Pointer
from game.content.registry import Registry
from game.rules.expedition.run.deeds import Deed
from game.rules.expedition.run.perks import Perk
from game.rules.pack_ids import unqualified


@dataclass(frozen=True)
class RunSources:
    pacing: Document
    """expedition.json."""
    parties: Mapping[str, Document]
    moons: Document | None
    deeds: Sequence[tuple[Deed, Document, Pointer]]
    perk_registries: Mapping[Group, Registry[Perk]]

    def perks(self) -> Iterator[tuple[Perk, Document, Pointer]]:
        for group, registry in self.perk_registries.items():
            for id_, perk in registry.valid.items():
                source = registry.sources[id_]
                yield perk, source, (group.value, unqualified(source.pack_at(()), id_))
