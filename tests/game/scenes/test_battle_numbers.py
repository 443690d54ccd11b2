"""Counted amounts, triggers and ward questions on the battle screen."""

from dataclasses import replace

import pytest

from game.content.words import Language
from game.render.battle import card_face
from game.render.flat.canvas import Canvas
from game.rules.battle.commands import Aim, Merge, PlayCard
from game.rules.battle.encounter import Deal, Encounter, Spawn
from game.rules.battle.grid import CELLS
from game.scenes.battle import hand
from tests.fighter import Fighter
from tests.game.rules.battle.written import do, on, written_card, written_unit
from tests.player import practised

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
    assert "15" in texts[-1]
    fighter.by_mouse(Merge(*(ally.id for ally in fighter.battle.allies[:2])))
    fighter.wait(0.1)
    fighter.draw()
    assert "10" in texts[-1]


def test_a_question_has_a_badge_and_the_inspector_words_it_with_the_triggers(fighter, monkeypatch):
    shown, text = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *a, **k: shown.append(a[1]) or text(*a, **k))
    (foe,) = fighter.battle.foes
    fighter.draw()
    assert "?" in shown
    fighter.tap(fighter.at_unit(foe.id))
    fighter.wait(0.1)
    fighter.draw()
    assert "add up to 7" in " ".join(shown) and "At each flip: Summon Wisp" in shown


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
