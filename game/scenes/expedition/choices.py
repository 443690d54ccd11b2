"""The text and pictures for each choice that a run offers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.content.battle.phrases import Topic
from game.content.pictures import Picture
from game.content.wording import Wording
from game.content.words import Word
from game.render.battle.keywords import keywords_of_card, keywords_of_perk
from game.rules.battle.cards import Card
from game.rules.battle.encounter import Encounter
from game.rules.expedition.run.awards import awarded
from game.rules.expedition.run.offers import (
    DropCard,
    Improvement,
    NewCard,
    NewOrb,
    Offer,
    UpgradeCard,
)
from game.rules.expedition.run.perk_changes import (
    Change,
    FriendIntent,
    PartyNumber,
    changes_from,
    is_measurable,
)
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.phases import AtFire, Crossroads, Draft, Keeping, LevelUp, Reward
from game.rules.expedition.run.prizes import CardChange, Prize
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.starting_party import StartingParty
from game.scenes.expedition.boss_view import picture_of
from game.scenes.expedition.prize_view import picture_of_prize

ChoicePhase = Draft | LevelUp | AtFire | Reward | Crossroads | Keeping

PARTY_NUMBERS = {
    PartyNumber.FULL_HEALTH: Word.FULL_HEALTH,
    PartyNumber.STARTING_ENERGY: Word.STARTING_ENERGY,
}


class ChangedNumber(NamedTuple):
    name: str
    before: int
    after: int


@dataclass(frozen=True)
class Option:
    picture: str = ""
    name: str = ""
    about: Sequence[str] = ()
    card: Card | None = None
    """Drawn as a full card. The picture and the name, if any, are its caption."""
    card_before: Card | None = None
    """The card that `card` would replace."""
    picks_card: bool = False
    """Whether the player goes on to pick a card of the deck for it."""
    keywords: Sequence[Topic] = ()
    changes: Sequence[ChangedNumber] = ()
    boss: Encounter | None = None
    liked_by: StartingParty | None = None


@dataclass(frozen=True)
class Question:
    heading: str
    note: str
    options: list[Option]
    """In the order that `Run.choose` numbers them."""
    skip: Word | None = None
    """What the button says that takes none of them, if there is one."""


def question_for(wording: Wording, run: Run, phase: ChoicePhase) -> Question:
    words = wording.words
    match phase:
        case Draft(cards):
            options = [_new_card_option(run, card) for card in cards]
            return Question(words(Word.DRAFT), words(Word.DRAFT_NOTE), options, Word.DRAFT_SKIP)
        case LevelUp(level, offers):
            options = [_offer_option(wording, run, offer) for offer in offers]
            heading = words(Word.LEVEL_UP, count=level)
            return Question(heading, words(Word.CHOOSE_ONE), options, Word.SKIP_OFFER)
        case AtFire(prizes):
            options = [_fire_option(wording, run, prize) for prize in prizes]
            return Question(words(Word.FIRE), words(Word.FIRE_NOTE), options)
        case Reward(coins, ()):
            only_coins = Option(Picture.ROAD_COIN, words(Word.REWARD_COINS, count=coins))
            return Question(words(Word.REWARD), words(Word.HAS_EVERY_ITEM), [only_coins])
        case Reward(coins, items):
            options = [_perk_option(wording, run, item) for item in items]
            note = words(Word.REWARD_NOTE, count=coins)
            return Question(words(Word.REWARD), note, options, Word.SKIP_OFFER)
        case Crossroads(ahead):
            kept = words(Word.GO_HOME_NOTE, count=run.coins)
            home = Option(Picture.HOME, words(Word.GO_HOME), [kept])
            name = words(Word.GO_ON, name=wording.name(ahead.name, ahead.id))
            boss = run.boss_of(ahead)
            on = Option(picture_of(boss), name, [words(Word.GO_ON_NOTE)], boss=boss)
            health = words(Word.HEALTH, done=run.pack.health, total=run.pack.full_health)
            return Question(words(Word.CROSSROADS), health, [home, on])
        case Keeping(items):
            options = [_perk_option(wording, run, item) for item in items]
            return Question(words(Word.KEEP_ONE), words(Word.KEEP_ONE_NOTE), options)


def _offer_option(wording: Wording, run: Run, offer: Offer) -> Option:
    words = wording.words
    match offer:
        case NewOrb():
            about = words(Word.ORB_GAINED, count=run.pack.orbs + 1)
            return Option(Picture.FREE_PLAY, words(Word.NEW_ORB), [about])
        case NewCard(card):
            option = _new_card_option(run, card)
            return replace(option, picture=Picture.ADD, name=words(Word.NEW_CARD))
        case DropCard():
            about = words(Word.DROP_CARD_NOTE)
            return Option(Picture.REMOVE, words(Word.DROP_CARD), [about], picks_card=True)
        case UpgradeCard(card):
            return _upgrade_option(wording, run, card)
        case Improvement(perk, rank):
            return _improvement_option(wording, run, perk, rank)


def _fire_option(wording: Wording, run: Run, prize: Prize) -> Option:
    option = plain_prize_option(wording, run, prize)
    return replace(option, picture=Picture.ROAD_FIRE_PORTRAIT) if prize.health else option


def plain_prize_option(wording: Wording, run: Run, prize: Prize) -> Option:
    """For a prize that names no card or perk. One that heals shows what it would come to."""
    name, *about = wording.prize(prize)
    if prize.change is CardChange.REMOVE:
        about.append(wording.words(Word.DROP_CARD_NOTE))
    option = Option(picture_of_prize(prize), name, about, picks_card=bool(prize.change))
    if not prize.health:
        return option
    before, after = run.pack.health, awarded(run.pack, prize, None).health
    health = ChangedNumber(wording.words(Word.PARTY_HEALTH), before, after)
    return replace(option, changes=[health])


def _card_option(run: Run, card: Card) -> Option:
    return Option(card=run.pack.outfitted(card), keywords=keywords_of_card(card))


def _new_card_option(run: Run, card: Card) -> Option:
    return replace(_card_option(run, card), liked_by=_party_liking(run, card))


def _upgrade_option(wording: Wording, run: Run, card: Card) -> Option:
    """Both cards, and under them the cost and the sentences that differ."""
    assert card.upgrade
    before, after = run.pack.outfitted(card), run.pack.outfitted(card.upgrade)
    cost = ChangedNumber(wording.words(Word.CARD_COST), before.cost, after.cost)
    return replace(
        _card_option(run, card.upgrade),
        picture=Picture.BATTLE_UPGRADE,
        name=wording.words(Word.UPGRADE_CARD),
        about=[it for it in wording.rules.card(after) if it not in wording.rules.card(before)],
        card_before=before,
        changes=[cost] if cost.before != cost.after else [],
    )


def _perk_option(wording: Wording, run: Run, perk: Perk) -> Option:
    return Option(
        perk.art or Picture.ROAD_LEVEL_UP,
        wording.name(perk.name, perk.id),
        [wording.perk(perk, 1)],
        keywords=keywords_of_perk(perk),
        liked_by=_party_liking(run, perk),
    )


def _improvement_option(wording: Wording, run: Run, perk: Perk, rank: int) -> Option:
    """What one more rank adds and the numbers that it changes; or else both ranks in words."""
    option = _perk_option(wording, run, perk)
    if rank > 1:
        option = replace(option, name=f"{option.name} {rank}")
    if is_measurable(perk):
        changes = [_changed_number(wording, change) for change in changes_from(run.pack, perk)]
        return replace(option, changes=changes)
    if rank == 1:
        return option
    ranks = {Word.RANK_NOW: rank - 1, Word.RANK_NEXT: rank}
    about = [f"{wording.words(word)}: {wording.perk(perk, each)}" for word, each in ranks.items()]
    return replace(option, about=about)


def _changed_number(wording: Wording, change: Change) -> ChangedNumber:
    match change.of:
        case PartyNumber() as number:
            name = wording.words(PARTY_NUMBERS[number])
        case FriendIntent(hero, intent):
            name = f"{wording.name(hero.name, hero.id)}, {wording.name(intent.name, intent.id)}"
        case Card() as card:
            name = wording.name(card.name, card.id)
    return ChangedNumber(name, change.before, change.after)


def _party_liking(run: Run, offered: Card | Perk) -> StartingParty | None:
    return run.party if run.party and run.party.likes(offered) else None
