"""What a run gains from a pick-up, a win or a prize, and the draft or level-up that follows.

Each function changes the run in place. `Run` has checked the input before it calls one.
"""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from game.rules.battle.amounts import raised
from game.rules.battle.cards import Card
from game.rules.expedition.road import cleared
from game.rules.expedition.run.awards import awarded, events_of_prize
from game.rules.expedition.run.events import (
    CoinsGained,
    Event,
    ExperienceGained,
    HealthChanged,
    ItemFound,
    OrbGained,
)
from game.rules.expedition.run.moons import Hardship
from game.rules.expedition.run.offers import (
    CHOICES,
    NewOrb,
    Offer,
    cards_for,
    items_for,
    offers_for,
    taken,
)
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.perks import Modifier, Perk
from game.rules.expedition.run.phases import Draft, LevelUp, OnTheRoad, Reward
from game.rules.expedition.run.prizes import Prize
from game.rules.expedition.run.roster import Tier, tier_of
from game.rules.expedition.stage import Spot, SpotKind

if TYPE_CHECKING:
    from game.rules.expedition.run.run import Run


def pick_up(run: Run, spot: Spot) -> list[Event]:
    """An orb or an item that the party cannot take heals it fully instead."""
    gives_draft, run.road = run.item_spots_give_drafts, cleared(run.road, spot)
    if spot.kind is SpotKind.COIN:
        return _earn(run, run.roster.coin)
    if spot.kind is SpotKind.ITEM:
        if gives_draft and _begin_draft(run, CHOICES):
            return []
        if items := items_for(run.pack, run.chance, 1, run.findable_items):
            return gain_item(run, items[0])
    if spot.kind is SpotKind.ORB and (grown := run.pack.with_orb()) is not run.pack:
        run.pack = grown
        return [OrbGained(grown.orbs)]
    return change_health(run, run.pack.healed(run.pack.orb_health))


def win_at(run: Run, spot: Spot) -> list[Event]:
    tier = tier_of(spot)
    assert tier
    pool, coins_before = run.roster.pools[tier], run.coins
    run.road = cleared(run.road, spot)
    run.earnings = replace(run.earnings, fights_won=run.earnings.fights_won + 1)
    events = _earn(run, pool.coins)
    if tier is Tier.BOSS:
        return events + _reward_for_boss(run, run.coins - coins_before)
    gained = raised(pool.experience, run.pack.total(Modifier.EXPERIENCE))
    run.pack = replace(run.pack, experience=run.pack.experience + gained)
    written = Prize(draft=pool.draft) if spot.fork is None else Prize(random_item=True)
    (prize,) = run.stops.resolve_random(written)
    return [*events, ExperienceGained(gained), *take_and_go_on(run, prize)]


def take_prize(run: Run, prize: Prize, picked: Card | None) -> list[Event]:
    """No perk raises a prize's coins or experience, so that it gives what it says."""
    before, coins = run.pack, max(prize.coins, -run.coins)
    run.pack = awarded(before, prize, picked)
    run.earnings = replace(run.earnings, coins=run.coins + coins)
    return events_of_prize(replace(prize, coins=coins), before, run.pack)


def take_and_go_on(run: Run, prize: Prize, picked: Card | None = None) -> list[Event]:
    events = take_prize(run, prize, picked)
    if not _begin_draft(run, prize.draft, rare=prize.rare):
        level_up_or_walk_on(run)
    return events


def take_offer(run: Run, offer: Offer) -> list[Event]:
    run.pack = taken(run.pack, offer)
    run.orbs_chosen += (is_orb := isinstance(offer, NewOrb))
    level_up_or_walk_on(run)
    return [OrbGained(run.pack.orbs)] if is_orb else []


def level_up_or_walk_on(run: Run) -> None:
    run.phase = OnTheRoad()
    may_offer_orb = run.orbs_chosen < run.expedition.orbs_a_stage
    while run.earnings.level < run.pack.level:
        run.earnings = replace(run.earnings, level=run.earnings.level + 1)
        if offers := offers_for(run.pack, run.chance, may_offer_orb):
            run.phase = LevelUp(run.earnings.level, offers)
            return


def gain_item(run: Run, item: Perk) -> list[Event]:
    run.pack = run.pack.with_perk(item)
    return [ItemFound(item)]


def change_health(run: Run, pack: Pack) -> list[Event]:
    """`pack` is the run's own, healed or hurt."""
    change, run.pack = pack.health - run.pack.health, pack
    return [HealthChanged(change)]


def _begin_draft(run: Run, count: int, *, rare: bool = False) -> bool:
    """Returns False, and leaves the phase, if there is no card to offer."""
    fewer = run.pack.expedition.hardships[Hardship.FEWER_CARDS]
    count = count and max(count - fewer, 1)
    if cards := cards_for(run.pack, run.chance, count, run.party, rare=rare):
        run.phase = Draft(cards)
    return bool(cards)


def _reward_for_boss(run: Run, coins: int) -> list[Event]:
    run.earnings = run.earnings.with_boss_beaten(run.stage, run.stage_ahead)
    run.phase = Reward(coins, items_for(run.pack, run.chance, CHOICES, run.findable_items))
    rest = run.pack.orb_health * run.pack.expedition.boss_rest_percent // 100
    return change_health(run, run.pack.healed(rest))


def _earn(run: Run, coins: int) -> list[Event]:
    before = run.coins
    run.earnings = run.earnings.with_coins(coins, run.pack.total(Modifier.COINS))
    return [CoinsGained(run.coins - before)]
