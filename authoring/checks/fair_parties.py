"""The party that a player can be expected to bring to each fight of a stage."""

from dataclasses import replace

from authoring.simulation.options import Traits
from game.rules.battle.cards import MOST_CARDS
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.roster import Tier, tier_of
from game.rules.expedition.run.village import FIRST_STAGE, Village
from game.rules.expedition.stage import SpotKind, Stage
from game.rules.magnets.board import MOST_ORBS


def traits_for(stage: Stage, stages: int) -> Traits:
    """None in the first stage, and all of them past the middle one."""
    if stage.number == FIRST_STAGE:
        return Traits.NONE
    return Traits.ALL if 2 * stage.number > stages + 1 else Traits.HALF


def pack_at(rules: Expedition, stage: Stage, tier: Tier, village: Village) -> Pack:
    """The stage's kit, with the orbs, level-ups and drafts before the tier's first spot.

    A level-up gives an orb while it can, and then an improvement. A draft gives a liked card,
    and each earlier boss a liked item.
    """
    roster = rules.rosters[stage.roster]
    spot = next((each for each in stage.spots if tier_of(each) is tier), stage.boss)
    passed = (each for each in stage.spots if each.index < spot.index and not each.is_stop)
    won = [roster.pools[each] for each in map(tier_of, passed) if each]
    liked = roster.kit.liked_cards + sum(bool(pool.draft) for pool in won)
    pack = Pack.of(rules, replace(roster.kit, liked_cards=liked), village)
    pack = replace(pack, deck=pack.deck[:MOST_CARDS])
    for item in _items_wanted(pack, village)[: stage.number - FIRST_STAGE]:
        pack = pack.with_perk(item)
    level_ups = rules.level_at(pack.experience + sum(pool.experience for pool in won)) - pack.level
    found = sum(orb.index < spot.index for orb in stage.spots_of(SpotKind.ORB))
    offered = rules.orbs_a_stage if rules.odds.orb else 0
    chosen = max(min(level_ups, offered, MOST_ORBS - pack.orbs - found), 0)
    for _ in range(found + chosen):
        pack = pack.with_orb()
    for perk in _ranks_left(pack)[: level_ups - chosen] if rules.odds.improvement else ():
        pack = pack.with_perk(perk)
    return pack


def strongest(pack: Pack) -> Pack:
    """With every improvement at its top rank and every card upgraded, as after a long run."""
    pack = replace(pack, deck=tuple(card.upgrade or card for card in pack.deck))
    for perk in _ranks_left(pack):
        pack = pack.with_perk(perk)
    return pack


def _items_wanted(pack: Pack, village: Village) -> list[Perk]:
    rules = pack.expedition
    party = rules.party_of(village)
    items = party.liked_items if party else rules.items.values()
    return [it for it in items if it not in pack.perks and it.id not in rules.locked_items]


def _ranks_left(pack: Pack) -> list[Perk]:
    """An improvement for each rank that the pack lacks, the lowest ranks first."""
    ranks = [
        (rank, perk)
        for perk in pack.expedition.improvements.values()
        for rank in range(pack.perks.get(perk, 0), perk.ranks)
    ]
    return [perk for _, perk in sorted(ranks, key=lambda each: each[0])]
