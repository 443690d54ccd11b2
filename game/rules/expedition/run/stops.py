"""What the fire, the peddler, a tale and a gate offer to the party as it is."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.rules.battle.chance import Chance
from game.rules.expedition.run.awards import resolve_amounts, resolve_random
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.perks import Modifier, Perk
from game.rules.expedition.run.phases import AtFire, AtGate, AtPeddler, AtTale, TaleEnd
from game.rules.expedition.run.prizes import NO_PRIZE, GateSplit, Prize, Ware
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.starting_party import StartingParty
from game.rules.expedition.run.tales import TaleChoice, TaleVariant, variant_of
from game.rules.expedition.run.trial import Trial
from game.rules.expedition.stage import Spot


@dataclass(frozen=True)
class Stops:
    pack: Pack
    coins: int
    chance: Chance
    party: StartingParty | None
    findable: Sequence[Perk]
    """The items that this run can find."""

    def resolve_amounts(self, prize: Prize) -> Prize:
        return resolve_amounts(prize, self.pack, self.findable)

    def resolve_random(self, *prizes: Prize) -> tuple[Prize, ...]:
        return resolve_random(prizes, self.pack, self.chance, self.party, self.findable)

    def fire(self) -> AtFire:
        prizes = self.resolve_random(*self.pack.expedition.fire)
        return AtFire(tuple(prize for prize in prizes if prize != NO_PRIZE) or (NO_PRIZE,))

    def peddler(self) -> AtPeddler:
        """He brings out no item once the party has them all."""
        wares = self.pack.expedition.wares
        prizes = zip(wares, self.resolve_random(*(ware.prize for ware in wares)), strict=True)
        return self.selling(
            [Ware(ware.price, it) for ware, it in prizes if it.perk or not ware.prize.random_item]
        )

    def selling(self, wares: Sequence[Ware]) -> AtPeddler:
        """The peddler with those of the wares that would still do something."""
        resolved = (replace(ware, prize=self.resolve_amounts(ware.prize)) for ware in wares)
        return AtPeddler(tuple(ware for ware in resolved if ware.prize != NO_PRIZE))

    def gate(self, spot: Spot, splits: tuple[GateSplit, ...], split: int) -> AtGate:
        more = self.pack.total(Modifier.SPARE_MOVES)
        spare = None if spot.spare_moves is None else max(spot.spare_moves + more, 0)
        party = (friend.number for friend in self.pack.party.board.friends)
        return AtGate(spot, Trial.begin(party, splits[split].numbers, spare), splits, split)

    def tale(self, seed: int, heard: int) -> AtTale:
        tales = list(self.pack.expedition.tales.values())
        return AtTale(variant_of(tales, seed, heard, self.pack.orbs))

    def refusal_of(self, choice: TaleChoice) -> Refusal | None:
        if choice.need and not choice.need.is_met(self.pack.party.board.numbers):
            return Refusal.NEED_NOT_MET
        return (
            Refusal.TOO_DEAR
            if self.resolve_amounts(choice.result.prize).coins < -self.coins
            else None
        )

    def tale_end(self, variant: TaleVariant, index: int) -> TaleEnd:
        is_unlucky = self.chance.below(100) < variant.choices[index].risk
        end = TaleEnd(variant, index, is_unlucky, NO_PRIZE)
        (prize,) = self.resolve_random(end.result.prize)
        return replace(end, prize=replace(prize, coins=max(prize.coins, -self.coins)))
