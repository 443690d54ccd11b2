"""What one child has on the island. Nothing is ever taken away."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from game.rules.island.plan import Gift, GiftKind
from game.rules.magnets.board import Body
from game.space.vector import Vec3


@dataclass(frozen=True)
class Statue:
    orbs: tuple[Vec3, ...]
    """Centred over the origin, with the lowest orb's centre at a height of zero."""

    @classmethod
    def of(cls, body: Body) -> Statue:
        xs, ys, zs = zip(*body.values(), strict=True)
        foot = Vec3((min(xs) + max(xs)) / 2, min(ys), (min(zs) + max(zs)) / 2)
        return cls(tuple(Vec3(*(round(part, 3) for part in at - foot)) for at in body.values()))


@dataclass(frozen=True)
class Island:
    """Each collection is in order of arrival."""

    animals: Mapping[str, int] = field(default_factory=dict)
    """How often each was rescued."""
    costumes: tuple[str, ...] = ()
    worn: Mapping[int, frozenset[str]] = field(default_factory=dict)
    """The costumes of each number that wears any."""
    props: Mapping[str, Vec3 | None] = field(default_factory=dict)
    """Where each stands, or None while it is put away."""
    statues: Mapping[str, Statue | None] = field(default_factory=dict)
    """What stands on each plinth."""
    unseen: tuple[Gift, ...] = ()
    """Gifts that have not been shown to the child yet."""

    def has(self, gift: Gift) -> bool:
        match gift.kind:
            case GiftKind.ANIMAL:
                return gift.id in self.animals
            case GiftKind.COSTUME:
                return gift.id in self.costumes
            case GiftKind.PROP:
                return gift.id in self.props
            case GiftKind.PLINTH:
                return gift.id in self.statues

    def receiving(self, gifts: Iterable[Gift]) -> Island:
        """With the gifts that it does not have yet."""
        island = self
        for gift in gifts:
            if not island.has(gift):
                island = replace(island._with(gift), unseen=(*island.unseen, gift))
        return island

    def having_rescued(self, animal: str) -> Island:
        island = self.receiving([Gift(GiftKind.ANIMAL, animal)])
        return replace(island, animals={**island.animals, animal: island.animals[animal] + 1})

    def having_seen(self, gift: Gift) -> Island:
        return replace(self, unseen=tuple(other for other in self.unseen if other != gift))

    def _with(self, gift: Gift) -> Island:
        match gift.kind:
            case GiftKind.ANIMAL:
                return replace(self, animals={**self.animals, gift.id: 0})
            case GiftKind.COSTUME:
                return replace(self, costumes=(*self.costumes, gift.id))
            case GiftKind.PROP:
                return replace(self, props={**self.props, gift.id: None})
            case GiftKind.PLINTH:
                return replace(self, statues={**self.statues, gift.id: None})
