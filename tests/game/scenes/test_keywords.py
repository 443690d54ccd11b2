"""Every keyword that a card, an intent or a perk names is explained on the same screen."""

import re
from dataclasses import replace

import pytest

from game.content.battle.phrases import STATUSES, Term
from game.content.words import Language
from game.render.battle.keywords import (
    TERM_BADGES,
    keywords_of_card,
    keywords_of_effects,
    keywords_of_perk,
)
from game.rules.battle.effects import EffectType
from game.rules.battle.encounter import Spawn
from game.rules.battle.grid import CELLS
from game.rules.expedition.run.offers import Improvement, NewCard
from game.rules.expedition.run.phases import Keeping, LevelUp, Reward
from game.scenes.flow import ToRun, ToRunPause, ToShrine, ToVillage
from tests.fighter import ENTER
from tests.game.scenes.test_battle_screen import with_hand
from tests.player import FRAME, practised
from tests.toucher import TABLET, Toucher

pytestmark = pytest.mark.window


@pytest.fixture
def reader(window, content):
    """On the first road, in English."""
    reader = Toucher(window, content, practised(), Language.ENGLISH)
    reader.resize(*TABLET)
    reader.app.go(ToVillage())
    reader.set_out(content.stages[0])
    yield reader
    reader.app.close()


def perks_of(content):
    rules = content.expedition.rules
    return [*rules.items.values(), *rules.traits.values(), *rules.improvements.values()]


def explains(reader, keywords):
    text, rules = " ".join(reader.written()), reader.app.ui.wording.rules
    return all(rules.explanation(keyword) in text for keyword in keywords)


def test_no_keyword_in_any_rules_text_is_missed(reader, content):
    wording, found = reader.app.ui.wording, 0
    texts = [(wording.perk(perk, 1), keywords_of_perk(perk)) for perk in perks_of(content)]
    for card in content.battle.cards.values():
        texts.append((" ".join(wording.rules.card(card)), keywords_of_card(card)))
    for text, keywords in texts:
        for keyword in (*STATUSES, *(term for term in Term if term not in (Term.BOSS, Term.STEP))):
            if re.search(rf"\b(en)?{wording.rules.name(keyword)}s?\b", text, re.IGNORECASE):
                found += 1
                assert keyword in keywords, text
    assert found > 20


def test_a_card_that_is_held_to_be_read_explains_its_keywords(reader, content):
    for name in ("chopsticks", "gayageum", "stone_pagoda", "waterwheel"):
        reader.enter(with_hand(content, name))
        reader.down(reader.at_card(0))
        reader.wait(0.6)
        keywords = keywords_of_card(content.battle.cards[name])
        assert keywords and explains(reader, keywords)
        reader.up()


def test_offers_and_rewards_explain_their_keywords_with_no_pointer(reader, content):
    run, talisman = reader.run, content.battle.cards["talisman"]
    perks = [perk for perk in perks_of(content) if keywords_of_perk(perk)]
    assert any(EffectType.HASTE in keywords_of_perk(perk) for perk in perks)
    for perk in perks:
        offers = (NewCard(talisman), Improvement(perk, 1))
        for phase in (LevelUp(2, offers), Reward(5, (perk,)), Keeping((perk,) * 4)):
            run.phase = phase
            reader.app.go(ToRun(run))
            reader.wait(FRAME)
            stun = [EffectType.STUN] * isinstance(phase, LevelUp)
            assert explains(reader, keywords_of_perk(perk) + stun), (perk.id, phase)


def test_the_pack_and_the_shrine_explain_what_is_tapped(reader, content):
    perk = next(perk for perk in perks_of(content) if EffectType.HASTE in keywords_of_perk(perk))
    reader.run.pack = reader.run.pack.with_perk(perk)
    reader.app.go(ToRunPause(reader.run))
    reader.press("page_cards", "card_talisman")
    assert explains(reader, [EffectType.STUN])
    reader.press("page_perks")
    reader.press(reader.scene.buttons()[-1].name)
    assert explains(reader, [EffectType.HASTE])
    reader.store.save(reader.store.save_data.with_run(None))
    reader.app.go(ToShrine())
    traits = [
        trait for trait in content.expedition.rules.traits.values() if keywords_of_perk(trait)
    ]
    assert traits
    for trait in traits:
        reader.press(trait.id)
        assert explains(reader, keywords_of_perk(trait))


def test_the_inspector_explains_every_intent_of_every_unit_and_phase(reader, content):
    for sheet in content.battle.units.values():
        if sheet.number:
            reader.enter(
                with_hand(content), (sheet.number, 2) if sheet.number < 3 else (sheet.number,)
            )
        else:
            reader.enter(replace(with_hand(content), waves=((Spawn(sheet, CELLS[0]),),)))
        unit = next(unit for unit in reader.battle.units.values() if unit.sheet.id == sheet.id)
        reader.scene.session.tutorial.dismiss()
        reader.tap(reader.at_unit(unit.id))
        for intents in (sheet.intents, *(phase.intents for phase in sheet.phases)):
            effects = [effect for intent in intents for effect in intent.effects]
            assert explains(reader, keywords_of_effects(effects)), sheet.id
            reader.key(ENTER)


def test_no_two_keywords_share_a_badge():
    assert len(set(TERM_BADGES.values())) == len(TERM_BADGES)
