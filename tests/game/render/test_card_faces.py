"""Every card and upgrade has a face that can be read, in each language."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from game.content.words import Language
from game.platform.desktop.images import PillowImages
from game.render.battle.card_face import paint_card
from game.render.battle.card_total import amounts_of
from game.render.battle.rules_text_layout import CARD_TEXT_WIDTH, size_on_card
from game.render.flat.art import Art
from game.rules.battle.commands import NO_AIM, Aim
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


def test_the_hand_s_korean_text_is_large_and_gives_numbers_in_place_of_formulas(content, art):
    text = content.battle.text[Language.KOREAN]
    for card in content.battle.cards.values():
        brief = text.brief_card(card, amounts_of(battle_with((3, 2, 2, 1), card), card, NO_AIM))
        assert size_on_card(art, brief) >= 14, brief
        assert card.triggers or "마다" not in " ".join(brief)


def test_a_zero_is_not_shown_as_what_a_condition_would_give(content):
    card, text = content.battle.cards["chopsticks"], content.battle.text[Language.ENGLISH]
    assert text.brief_card(card, [0]) == text.card(card)


def test_each_effect_on_a_face_ends_with_a_full_stop(content, art):
    card = next(iter(content.battle.cards.values()))
    with patch.object(art, "lettering", wraps=art.lettering) as lettering:
        paint_card(art, card, "", ["Then:", "Stun", "Draw"], 1)
    assert [call.args[0] for call in lettering.call_args_list][-3:] == ["Then:", "Stun.", "Draw."]


def test_an_upgraded_card_is_marked_apart_from_its_name_and_text(content, art):
    card = next(iter(content.battle.cards.values()))
    faces = card, replace(card, id=card.upgrade.id)
    plain, upgraded = (paint_card(art, face, "", ["1"], 1).pixels() for face in faces)
    assert plain != upgraded
