"""Card files, and the decks that name them."""

from dataclasses import replace

from game.content.battle.effects import effects_of
from game.content.battle.labels import Labels, check_within, id_of
from game.content.battle.lists import all_named
from game.content.battle.scope import Owner, Scope
from game.content.battle.triggers import triggers_of
from game.content.document import Document
from game.content.positions import Pointer
from game.content.registry import Registry
from game.rules.battle.cards import MOST_CARDS, UPGRADE_MARK, Card
from game.rules.battle.effects import CHOSEN, CHOSEN_ALLIES, CHOSEN_FOES
from game.rules.battle.encounter import Deal
from game.rules.battle.settings import Settings


def card_of(document: Document, settings: Settings | None, labels: Labels) -> Card:
    rare, art = document.data.get("rare", False), labels.art(document, ())
    blank = Card(id_of(document), 0, (), rare, art, labels.name(document, ()))
    card = _with_rules(blank, document, (), settings)
    if not card.all_effects:
        advice = 'add "effects", or "triggers" for a card that lasts for the battle'
        document.error((), "missing-key", '"effects" is missing', advice)
    if "upgrade" not in document.data:
        return card
    upgrade = _with_rules(card, document, ("upgrade",), settings)
    if upgrade == card:
        advice = 'give it another "cost", other "effects" or other "triggers"'
        document.error(("upgrade",), "bad-upgrade", "this upgrade changes nothing", advice)
    name = {language: text + UPGRADE_MARK for language, text in card.name.items()}
    return replace(card, upgrade=replace(upgrade, id=card.id + UPGRADE_MARK, name=name))


def deal_of(document: Document, cards: Registry[Card], practice_deck: tuple[Card, ...]) -> Deal:
    """An encounter's cards. With no deck of its own, its hand comes out of the practice deck."""
    data, hand = document.data, all_named(document, ("hand",), cards)
    deck = list(all_named(document, ("deck",), cards) if "deck" in data else practice_deck)
    for card in () if "deck" in data else hand:
        if card in deck:
            deck.remove(card)
    if len(deck) + len(hand) > MOST_CARDS:
        message = f"the deck and the hand hold {len(deck) + len(hand)} cards, over {MOST_CARDS}"
        document.error(("hand",), "out-of-range", message, "leave some out")
    shuffled = not data.get("fixedOrder", False)
    return Deal(tuple(deck), hand, shuffled=shuffled, tops_up=shuffled)


def _with_rules(base: Card, document: Document, at: Pointer, settings: Settings | None) -> Card:
    """With the cost, effects and triggers at the pointer. Any left out are those of `base`."""
    if settings:
        why = "there is never more energy"
        check_within(document, (*at, "cost"), 0, settings.most_energy, why)
    effects = effects_of(document, at, Scope(Owner.CARD))
    card = replace(
        base,
        cost=document.value(at).get("cost", base.cost),
        effects=effects or base.effects,
        triggers=triggers_of(document, at, Scope(Owner.CARD)) or base.triggers,
    )
    if effects:
        _check_one_aim(document, (*at, "effects"), card)
    return card


def _check_one_aim(document: Document, effects: Pointer, card: Card) -> None:
    """A card is aimed once, so the one aim must suit all its effects."""
    targets = {effect.target for effect in card.effects}
    if targets & CHOSEN_FOES and targets & CHOSEN_ALLIES:
        message = "a card is aimed once, so it cannot choose both a foe and an ally"
        document.error(effects, "bad-target", message, '"weakestAlly" needs no aim')
    regroupings = [index for index, each in enumerate(card.effects) if each.type.definition.aiming]
    for index in regroupings if card.chosen_targets else ():
        effect, at = card.effects[index], (*effects, index, "target")
        if index != regroupings[0]:
            message = "an aimed card can have only one move, merge, split or pass"
            document.error((*effects, index), "bad-target", message, "make it two cards")
        elif effect.target not in effect.type.definition.aimed_at:
            where = "" if effect.target in CHOSEN else " on an aimed card"
            advice = "choose from " + ", ".join(effect.type.definition.aimed_at)
            message = f'"{effect.type}"{where} cannot have the target "{effect.target}"'
            document.error(at, "bad-target", message, advice)
