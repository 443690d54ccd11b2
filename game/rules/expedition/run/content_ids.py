"""Names content by id in a run's state, and finds it again."""

from collections.abc import Mapping, Sequence

from game.rules.battle.cards import Card
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.state import (
    MissingContentError,
    PerkKind,
    PerkState,
    look_up,
)
from game.rules.expedition.stage import Spot, Stage


def perk_state_of(perk: Perk, rank: int, expedition: Expedition) -> PerkState:
    for kind, perks in perks_by_id(expedition).items():
        if perks.get(perk.id) == perk:
            return PerkState(kind, perk.id, rank)
    raise MissingContentError(f"the run has the perk {perk.id!r}, which the content lacks")


def spot_in(stage: Stage, among: Sequence[Spot], index: int, what: str) -> Spot:
    return look_up({spot.index: spot for spot in among}, index, f"{stage.id} {what}")


def cards_by_id(expedition: Expedition) -> dict[str, Card]:
    """Every card that a run can come to hold, by id."""
    from_kits = (card for roster in expedition.rosters.values() for card in roster.kit.cards)
    from_parties = (card for party in expedition.parties.values() for card in party.deck)
    cards = (*expedition.cards, *expedition.starting_deck, *from_kits, *from_parties)
    return {each.id: each for card in cards for each in (card, card.upgrade) if each}


def perks_by_id(expedition: Expedition) -> dict[PerkKind, Mapping[str, Perk]]:
    return {
        PerkKind.ITEM: expedition.items,
        PerkKind.TRAIT: expedition.traits,
        PerkKind.IMPROVEMENT: expedition.improvements,
    }


def ids_of(content: Sequence[Card | Perk]) -> tuple[str, ...]:
    return tuple(each.id for each in content)


def restore_perk(state: PerkState, expedition: Expedition) -> Perk:
    return look_up(perks_by_id(expedition)[state.kind], state.id, state.kind.name.lower())
