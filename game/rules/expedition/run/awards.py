"""Fits a prize to the party, draws what is random in it, and gives it."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.battle.cards import MOST_CARDS, Card
from game.rules.battle.chance import Chance
from game.rules.expedition.run.events import (
    CoinsGained,
    Event,
    ExperienceGained,
    HealthChanged,
    ItemFound,
    OrbGained,
)
from game.rules.expedition.run.offers import cards_for, items_for
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.prizes import FULL_HEALTH, CardChange, PartyCount, Prize
from game.rules.expedition.run.starting_party import StartingParty
from game.rules.magnets.board import MOST_ORBS


def cards_to_change(pack: Pack, change: CardChange) -> tuple[Card, ...]:
    """The cards that the player may pick, with their copies."""
    match change:
        case CardChange.UPGRADE:
            return tuple(card for card in pack.cards if card.upgrade)
        case CardChange.REMOVE:
            return pack.cards if len(pack.cards) > pack.expedition.smallest_deck else ()
        case CardChange.COPY:
            return pack.cards if len(pack.cards) < MOST_CARDS else ()


def resolve_amounts(prize: Prize, pack: Pack, findable: Sequence[Perk]) -> Prize:
    """What this party would get. An orb or a perk that it cannot take heals it fully instead."""
    numbers = pack.party.board.numbers
    counts = {
        None: 1,
        PartyCount.ORBS: pack.orbs,
        PartyCount.FRIENDS: len(numbers),
        PartyCount.LARGEST: max(numbers),
    }
    perk, has_room = prize.perk, len(pack.cards) < MOST_CARDS
    usable = replace(
        prize,
        orb=prize.orb and pack.orbs < MOST_ORBS,
        random_item=prize.random_item and any(item not in pack.perks for item in findable),
        perk=perk if perk and pack.perks.get(perk, 0) < perk.ranks else None,
    )
    return replace(
        usable,
        coins=prize.coins * counts[prize.coins_per],
        coins_per=None,
        health=prize.health if usable == prize else FULL_HEALTH,
        random_card=prize.random_card and has_room,
        card=prize.card if has_room else None,
        draft=prize.draft * has_room,
        change=prize.change if prize.change and cards_to_change(pack, prize.change) else None,
    )


def resolve_random(
    prizes: Sequence[Prize],
    pack: Pack,
    chance: Chance,
    party: StartingParty | None,
    findable: Sequence[Perk],
) -> tuple[Prize, ...]:
    """With amounts resolved, and each with a different card or item in place of a random one."""
    cards: list[Card] = []
    result = []
    for written in prizes:
        prize = resolve_amounts(written, pack, findable)
        if prize.random_item:
            (item,) = items_for(pack, chance, 1, findable)
            prize = replace(prize, random_item=False, perk=item)
            findable = [each for each in findable if each is not item]
        if prize.random_card:
            offered = cards_for(pack, chance, len(cards) + 1, party, rare=prize.rare)
            card = next((each for each in offered if each not in cards), None)
            prize = replace(prize, random_card=False, card=card)
            cards += [card] if card else []
        result.append(prize)
    return tuple(result)


def can_pick(pack: Pack, prize: Prize, card: Card | None) -> bool:
    """Whether this is a card for the prize to change; or None, for a prize that changes none."""
    return card in cards_to_change(pack, prize.change) if prize.change else card is None


def awarded(pack: Pack, prize: Prize, picked: Card | None) -> Pack:
    """The pack with a drawn prize. Its coins and its draft are the run's to give."""
    if picked and prize.change:
        changes = {
            CardChange.UPGRADE: pack.with_upgrade,
            CardChange.REMOVE: pack.without_card,
            CardChange.COPY: pack.with_card,
        }
        pack = changes[prize.change](picked)
    if prize.card and len(pack.cards) < MOST_CARDS:
        pack = pack.with_card(prize.card)
    if prize.orb:
        pack = pack.with_orb()
    if prize.perk:
        pack = pack.with_perk(prize.perk)
    pack = replace(pack, experience=pack.experience + prize.experience)
    return pack.healed(pack.orb_health * prize.health // FULL_HEALTH)


def events_of_prize(prize: Prize, before: Pack, after: Pack) -> list[Event]:
    events: list[tuple[int, Event]] = [
        (prize.coins, CoinsGained(prize.coins)),
        (prize.experience, ExperienceGained(prize.experience)),
        (prize.health, HealthChanged(after.health - before.health)),
        (after.orbs - before.orbs, OrbGained(after.orbs)),
    ]
    found = [ItemFound(prize.perk)] if prize.perk else []
    return [*(event for amount, event in events if amount), *found]
