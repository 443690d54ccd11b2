"""A lesson asks only for what can be done, and says only what is true of the fight."""

from dataclasses import replace

import pytest

from game.content.battle.phrases import Term
from game.content.words import Language, Word
from game.render.battle.keywords import explained
from game.rules.battle.commands import Split
from game.rules.battle.encounter import Spawn
from game.rules.battle.grid import CELLS
from game.rules.battle.play import perform
from game.scenes.battle.lessons import LESSONS, WARD_LESSONS, Tutorial
from tests.fighter import Fighter
from tests.game.rules.battle.small_battles import party_battle
from tests.player import practised


def taught(battle, lessons=LESSONS):
    tutorial, words = Tutorial(lessons), []
    tutorial.advance(battle)
    while tutorial.lesson:
        words.append(tutorial.lesson.word)
        tutorial.dismiss()
        tutorial.advance(battle)
    return words


@pytest.mark.parametrize(
    ("party", "regrouping"),
    [((3,), [Word.LESSON_FIRST_SPLIT]), ((2, 1), [Word.LESSON_REGROUP]), ((1,), [])],
)
def test_a_lone_friend_is_not_told_to_merge(party, regrouping):
    battle = party_battle(party, start=False)
    assert taught(battle) == [Word.LESSON_COUNTER, *regrouping, Word.LESSON_START]


def test_the_first_split_leads_to_the_lesson_on_merging():
    battle, tutorial = party_battle((3,), start=False), Tutorial(LESSONS[1:])
    tutorial.advance(battle)
    tutorial.react(perform(battle, Split(frozenset([min(battle.allies[0].orbs)]))))
    tutorial.advance(battle)
    assert tutorial.lesson.word is Word.LESSON_REGROUP


@pytest.mark.window
def test_a_ward_with_a_question_is_never_said_to_want_a_number(window, content):
    fighter = Fighter(window, content, practised(), Language.ENGLISH)
    boss = content.battle.units["yagwanggwi"]
    fighter.enter(replace(content.battle.practice[1], waves=((Spawn(boss, CELLS[1]),),)))
    assert taught(fighter.battle, WARD_LESSONS) == [Word.LESSON_QUESTION]
    fighter.wait(0.1)
    fighter.draw()
    fighter.press("understood")
    fighter.tap(fighter.at_unit(fighter.battle.foes[0].id))
    fighter.wait(0.3)
    written, wording = " ".join(fighter.written()), fighter.app.ui.wording
    assert wording.rules.question(boss.question) in written
    assert explained(wording, Term.WARD) not in written
    fighter.app.close()
