"""The text and pictures for each choice that a run offers."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.content.battle.phrases import Topic
from game.content.pictures import Picture
from game.content.wording import Wording
from game.content.words import Word
from game.render.battle.keywords import (
    keywords_of_effects,
    keywords_of_perk,
)
from game.rules.battle.cards import Card
from game.rules.battle.sheets import Sheet
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.offers import DropCard, Improvement, NewCard, NewOrb, Offer
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.phases import Crossroads, Keeping, LevelUp, Reward
from game.rules.expedition.run.roster import Tier
from game.rules.expedition.run.run import Run
from game.rules.expedition.stage import Stage

ChoicePhase = LevelUp | Reward | Crossroads | Keeping


@dataclass(frozen=True)
class Option:
    picture: str
    name: str
    about: str = ""
    card: Card | None = None
    """Drawn as a full card, in place of the picture."""
    is_loss: bool = False
    keywords: Sequence[Topic] = ()


@dataclass(frozen=True)
class Question:
    heading: str
    note: str
    options: list[Option]
    """In the order that `Run.choose` numbers them."""


def boss_of(expedition: Expedition, stage: Stage) -> Sheet:
    return expedition.rosters[stage.roster].pools[Tier.BOSS].fights[0].leader


def question_for(wording: Wording, run: Run, phase: ChoicePhase) -> Question:
    words = wording.words
    match phase:
        case LevelUp(level, offers):
            options = [_offer_option(wording, run, offer) for offer in offers]
            return Question(words(Word.LEVEL_UP, count=level), words(Word.CHOOSE_ONE), options)
        case Reward(coins, ()):
            only_coins = Option(Picture.ROAD_COIN, words(Word.REWARD_COINS, count=coins))
            return Question(words(Word.REWARD), words(Word.HAS_EVERY_ITEM), [only_coins])
        case Reward(coins, items):
            options = [_perk_option(wording, item) for item in items]
            return Question(words(Word.REWARD), words(Word.REWARD_NOTE, count=coins), options)
        case Crossroads(ahead):
            home = Option(
                Picture.HOME, words(Word.GO_HOME), words(Word.GO_HOME_NOTE, count=run.coins)
            )
            name = wording.name(ahead.name, ahead.id)
            boss = boss_of(run.expedition, ahead).art or Picture.GO_ON
            on = Option(boss, words(Word.GO_ON, name=name), words(Word.GO_ON_NOTE))
            health = words(Word.HEALTH, done=run.pack.health, total=run.pack.full_health)
            return Question(words(Word.CROSSROADS), health, [home, on])
        case Keeping(items):
            options = [_perk_option(wording, item) for item in items]
            return Question(words(Word.KEEP_ONE), words(Word.KEEP_ONE_NOTE), options)


def _offer_option(wording: Wording, run: Run, offer: Offer) -> Option:
    words = wording.words
    match offer:
        case NewOrb():
            return Option(
                Picture.FREE_PLAY,
                words(Word.NEW_ORB),
                words(Word.ORB_GAINED, count=run.pack.orbs + 1),
            )
        case NewCard(card):
            return _card_option(Picture.ADD, words(Word.NEW_CARD), run.pack.outfitted(card))
        case DropCard(card):
            shown = run.pack.outfitted(card)
            return _card_option(Picture.REMOVE, words(Word.DROP_CARD), shown, is_loss=True)
        case Improvement(perk, rank):
            return _perk_option(wording, perk, rank)


def _card_option(picture: str, name: str, card: Card, *, is_loss: bool = False) -> Option:
    keywords = keywords_of_effects(card.all_effects)
    return Option(picture, name, card=card, is_loss=is_loss, keywords=keywords)


def _perk_option(wording: Wording, perk: Perk, rank: int = 1) -> Option:
    name = wording.name(perk.name, perk.id) + (f" {rank}" if rank > 1 else "")
    picture, about = perk.art or Picture.ROAD_LEVEL_UP, wording.perk(perk, rank)
    return Option(picture, name, about, keywords=keywords_of_perk(perk))
