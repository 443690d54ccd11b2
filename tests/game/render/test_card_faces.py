"""Every card and upgrade has a face that can be read, in each language."""

from dataclasses import replace

import pytest

from game.content.words import Language
from game.platform.desktop.images import PillowImages
from game.render.battle.card_face import paint_card
from game.render.battle.rules_text_layout import CARD_TEXT_WIDTH, size_on_card
from game.render.flat.art import Art
from game.rules.battle.commands import Aim
from tests.game.rules.battle.written import battle_with

READABLE = 12


@pytest.fixture(scope="module")
def art(content):
    return Art(content.layers, PillowImages())


@pytest.mark.parametrize("language", Language)
def test_every_face_fits_with_and_without_its_present_amounts(content, art, language):
    text, too_small = content.battle.text[language], []
    faces = [face for card in content.battle.cards.values() for face in (card, card.upgrade)]
    for card in faces:
        battle = battle_with((4, 3, 2, 1), card)
        aim = Aim(battle.allies[0].id, battle.allies[1].id)
        for rules in (text.card(card), text.card(card, battle), text.card(card, battle, aim)):
            widest = max(art.width_of(word) for line in rules for word in line.split())
            if min(size_on_card(art, rules), CARD_TEXT_WIDTH / widest) < READABLE:
                too_small.append((card.id, rules))
    assert not too_small


def test_an_upgraded_card_is_marked_apart_from_its_name_and_text(content, art):
    card = next(iter(content.battle.cards.values()))
    faces = card, replace(card, id=card.upgrade.id)
    plain, upgraded = (paint_card(art, face, "", ["1"], 1).pixels() for face in faces)
    assert plain != upgraded
