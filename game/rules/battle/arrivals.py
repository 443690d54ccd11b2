"""How a battle is set up, and how units come into it."""

from game.rules.battle.battle import Battle
from game.rules.battle.cards import HAND_SIZE, MOST_CARDS, Piles
from game.rules.battle.chance import Chance
from game.rules.battle.encounter import Aid, Deal, Encounter, Rulebook
from game.rules.battle.grid import Cell, Side
from game.rules.battle.party import Party
from game.rules.battle.sheets import Sheet
from game.rules.battle.unit import Unit
from game.rules.magnets.board import OrbId


def begin(
    rulebook: Rulebook,
    encounter: Encounter,
    seed: int,
    party: Party | None = None,
    deal: Deal | None = None,
    aids: tuple[Aid, ...] = (),
) -> Battle:
    """A battle in preparation. The party and the cards are the encounter's own unless given."""
    settings = rulebook.settings
    party = party or Party.of(encounter.party, settings.orb_health)
    if not any(party.health.values()):
        raise ValueError("a party that is all knocked out cannot fight")
    chance = Chance.seeded(seed)
    battle = Battle(
        rulebook,
        settings,
        chance,
        _opening_piles(deal or encounter.deal, settings.opening_hand, chance),
        encounter.waves,
        encounter.battlefield,
        aids,
        energy=settings.starting_energy,
        board=party.board,
        orb_health=dict(party.health),
    )
    for friend, cell in party.cells.items():
        add_friend(battle, friend.orbs, cell)
    spawn_wave(battle)
    return battle


def add_unit(battle: Battle, sheet: Sheet, side: Side, cell: Cell) -> Unit:
    """A new unit with its counter full. The caller must then call `battle.muster`."""
    hp, intents = sheet.hp, sheet.intents
    unit = Unit(battle.next_id(), sheet, side, cell, hp, hp, intents, intents[0])
    unit.set_ward(sheet.ward, sheet.question)
    unit.intend(unit.intent, battle.settings)
    battle.units[unit.id] = unit
    return unit


def add_foe(battle: Battle, sheet: Sheet, cell: Cell) -> Unit:
    foe = add_unit(battle, sheet, Side.FOE, cell)
    foe.rotates = len(foe.intents) > 1 or bool(sheet.phases)
    return foe


def add_friend(battle: Battle, orbs: frozenset[OrbId], cell: Cell) -> Unit:
    unit = add_unit(battle, battle.rulebook.heroes[len(orbs)], Side.ALLY, cell)
    assign_orbs(battle, unit, orbs)
    return unit


def assign_orbs(battle: Battle, unit: Unit, orbs: frozenset[OrbId]) -> None:
    """Make the unit the hero of these orbs, with their health and a full counter."""
    unit.orbs = orbs
    unit.sheet = battle.rulebook.heroes[len(orbs)]
    unit.hp = sum(map(battle.orb_health.__getitem__, orbs))
    unit.max_hp = len(orbs) * battle.settings.orb_health
    unit.intents = unit.sheet.intents
    unit.intend(unit.intents[0], battle.settings)


def spawn_wave(battle: Battle) -> None:
    """The foes of `battle.wave` take their cells."""
    wave, settings = battle.waves[battle.wave - 1], battle.settings
    for spawn in wave:
        foe = add_foe(battle, spawn.sheet, spawn.cell)
        if spawn.ward:
            foe.set_ward(spawn.ward, None)
    has_boss = any(spawn.sheet.is_boss for spawn in wave)
    battle.rage_turn = battle.turn + (settings.boss_rage_after if has_boss else settings.rage_after)
    battle.muster()


def _opening_piles(deal: Deal, opening_hand: int, chance: Chance) -> Piles:
    cards, held = deal.hand + deal.deck, len(deal.hand)
    if len(cards) > MOST_CARDS or held > HAND_SIZE:
        raise ValueError(f"a party has at most {MOST_CARDS} cards, and {HAND_SIZE} in hand")
    piles = Piles(cards, deck=list(reversed(range(held, len(cards)))), hand=list(range(held)))
    if deal.shuffled:
        chance.shuffle(piles.deck)
    while deal.tops_up and piles.deck and len(piles.hand) < opening_hand:
        piles.draw()
    return piles
