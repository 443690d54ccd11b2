"""The numbers that a perk would change for the party as it stands, each before and after."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from game.rules.battle.cards import Card
from game.rules.battle.effects import Effect
from game.rules.battle.sheets import Intent, Sheet
from game.rules.expedition.run.outfitting import outfitted_rulebook
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.perks import Modifier, Perk

MEASURED = frozenset(
    {
        Modifier.ORB_HEALTH,
        Modifier.ENERGY,
        Modifier.MIGHT,
        Modifier.SMALL_MIGHT,
        Modifier.LARGE_MIGHT,
        Modifier.EVEN_MIGHT,
        Modifier.ODD_MIGHT,
        Modifier.CARD_MIGHT,
        Modifier.MENDING,
        Modifier.VENOM,
    }
)


class PartyNumber(Enum):
    FULL_HEALTH = auto()
    STARTING_ENERGY = auto()


@dataclass(frozen=True)
class FriendIntent:
    hero: Sheet
    intent: Intent


@dataclass(frozen=True)
class Change:
    of: PartyNumber | FriendIntent | Card
    before: int
    after: int
    """For an intent or a card, the sum of the values that change."""


def is_measurable(perk: Perk) -> bool:
    """Whether `changes_from` lists all that it does."""
    return not (perk.aid or perk.triggers) and MEASURED.issuperset(perk.modifiers)


def changes_from(pack: Pack, perk: Perk) -> list[Change]:
    """Of one more rank: the party's numbers, then its friends from the largest, then its cards."""
    changes = _compared(pack, pack.with_perk(perk))
    return [change for change in changes if change.before != change.after]


def _compared(before: Pack, after: Pack) -> Iterator[Change]:
    old, new = (outfitted_rulebook(it.expedition.rulebook, it.perks) for it in (before, after))
    yield Change(PartyNumber.FULL_HEALTH, before.full_health, after.full_health)
    energy = old.settings.starting_energy, new.settings.starting_energy
    yield Change(PartyNumber.STARTING_ENERGY, *energy)
    for number in sorted(set(before.party.board.numbers), reverse=True):
        hero = old.heroes[number]
        for intent, raised in zip(hero.intents, new.heroes[number].intents, strict=True):
            yield Change(FriendIntent(hero, intent), *_sums(intent.effects, raised.effects))
    for card in {card.id: card for card in before.cards}.values():
        effects = (pack.outfitted(card).all_effects for pack in (before, after))
        yield Change(card, *_sums(*effects))


def _sums(before: Iterable[Effect], after: Iterable[Effect]) -> tuple[int, int]:
    pairs = zip(before, after, strict=True)
    values = [(old.usual_value, new.usual_value) for old, new in pairs]
    changed = [(old, new) for old, new in values if old != new]
    return sum(old for old, _ in changed), sum(new for _, new in changed)
