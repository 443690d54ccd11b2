"""Counted amounts, triggers and ward questions on the battle screen."""

from dataclasses import replace

import pytest

from game.content.battle.phrases import Term
from game.content.pictures import Picture
from game.content.words import Language, Word
from game.render.battle import card_face
from game.render.flat.canvas import Canvas
from game.rules.battle.commands import Aim, Merge, PlayCard
from game.rules.battle.encounter import Deal, Encounter, Spawn
from game.rules.battle.events import BecameUnstoppable
from game.rules.battle.grid import CELLS
from game.rules.battle.questions import Blow
from game.scenes.battle import hand
from tests.fighter import SPACE, Fighter
from tests.game.rules.battle.written import do, on, written_card, written_unit
from tests.player import FRAME, practised

PER_FRIEND = written_card(do("damage", "frontFoe", {"per": "friends", "times": 5}))
LASTING = written_card(triggers=[on("act", do("shield", "thatFriend", 1))])
PASS = written_card(do("pass", "chosenAlly"))


@pytest.fixture
def fighter(window, content):
    wisp = content.battle.units["wisp"]
    summons = [on("flip", do("summon", unit="wisp"))]
    foe = written_unit(question={"sum": 7}, triggers=summons, others=[wisp])
    cards = tuple(replace(card, art=None) for card in (PER_FRIEND, LASTING, PASS))
    deal = Deal((), cards, shuffled=False, tops_up=False)
    waves = ((Spawn(replace(foe, art=wisp.art), CELLS[1]),),)
    fighter = Fighter(window, content, practised(), Language.ENGLISH)
    fighter.resize(1280, 720)
    fighter.enter(Encounter("test", waves, None, (3, 2, 1), deal))
    yield fighter
    fighter.app.close()


def test_a_card_shows_what_its_amount_comes_to_now(fighter, monkeypatch):
    texts = []

    def paint_card(art, card, name, rules, scale):
        texts.extend(rules if card.effects == PER_FRIEND.effects else ())
        return card_face.paint_card(art, card, name, rules, scale)

    monkeypatch.setattr(hand, "paint_card", paint_card)
    fighter.draw()
    assert texts[-1] == "Deal 15 to the front foe"
    fighter.by_mouse(Merge(*(ally.id for ally in fighter.battle.allies[:2])))
    fighter.wait(0.1)
    fighter.draw()
    assert texts[-1] == "Deal 10 to the front foe"
    fighter.scene.battle_input.pointed = fighter.scene.hand.spot_at(fighter.scene.hand.home_of(0))
    fighter.wait(0.5)
    fighter.draw()
    assert texts[-1] == "Deal 10 (5 per friend) to the front foe"


def test_a_question_has_a_badge_and_the_inspector_words_it_with_the_triggers(fighter, monkeypatch):
    shown, text = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *a, **k: shown.append(a[1]) or text(*a, **k))
    (foe,) = fighter.battle.foes
    fighter.draw()
    assert "sum 7" in shown and "?" not in shown
    fighter.tap(fighter.at_unit(foe.id))
    fighter.wait(0.1)
    fighter.draw()
    assert "add up to exactly 7" in " ".join(shown) and "Each turn: Summon Wisp" in shown


def test_a_sum_s_badge_shows_the_blows_counted_so_far(fighter):
    fighter.battle.foes[0].blows = (Blow(1, 3), Blow(2, 2))
    assert "3+2+?" in fighter.written()


def test_the_inspector_gives_an_intent_s_present_amount(fighter, content):
    foe = written_unit(do("damage", "frontFoe", {"per": "friends", "times": 5}))
    spawn = Spawn(replace(foe, art=content.battle.units["wisp"].art), CELLS[0])
    fighter.enter(Encounter("test", ((spawn,),), None, (3, 2, 1), Deal()))
    fighter.tap(fighter.at_unit(fighter.battle.foes[0].id))
    assert "Deal 15 (5 per friend)" in " ".join(fighter.written())


def test_an_unstoppable_foe_has_an_icon_a_floating_name_and_an_explanation(fighter, monkeypatch):
    (foe,), rules, pictures = fighter.battle.foes, fighter.app.ui.wording.rules, []
    fighter.key(SPACE)
    foe.unstoppable = True
    monkeypatch.setattr(Canvas, "picture", lambda _, name, *__, **___: pictures.append(name))
    fighter.written()
    assert Picture.EFFECT_UNSTOPPABLE in pictures
    fighter.scene.session.effects.react([BecameUnstoppable(foe.id)])
    assert rules.name(Term.UNSTOPPABLE) in fighter.written()
    fighter.tap(fighter.at_unit(foe.id))
    assert rules.explanation(Term.UNSTOPPABLE) in " ".join(fighter.written())


def test_a_lasting_card_gets_an_icon_with_its_text_which_pulses_as_it_fires(fighter):
    icons, ui = fighter.scene.session.perk_icons, fighter.app.ui
    fighter.key(SPACE)
    assert not len(icons)
    fighter.by_mouse(PlayCard(1))
    fighter.wait(1)
    fighter.tap(ui.canvas.pixel_of(icons.home_of(0)))
    written = " ".join(fighter.written())
    assert ui.words(Word.LASTING_CARDS) in written and "When a friend acts" in written
    while not any(ally.shield for ally in fighter.battle.allies):
        assert not icons.pulses
        fighter.wait(FRAME)
    assert list(icons.pulses) == [0]
    fighter.draw()


def test_lasting_cards_passes_and_summons_are_played_and_drawn(fighter):
    battle = fighter.battle
    three, _, one = sorted(battle.allies, key=lambda ally: -ally.number)
    fighter.click("start")
    fighter.wait(0.5)
    for command in (PlayCard(1), PlayCard(2, Aim(three.id, one.id))):
        fighter.by_mouse(command)
        fighter.wait(0.5)
        fighter.draw()
    assert [ally.number for ally in battle.allies] == [2, 2, 2]
    while battle.turn < 4:
        fighter.wait(0.2)
        fighter.draw()
    assert len(battle.foes) > 1 and any(ally.shield for ally in battle.allies)
