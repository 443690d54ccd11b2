"""The fire, the peddler, tales, picking a card and a gate's splits, by real input."""

from dataclasses import replace

import pytest

from game.content.words import Language, Word
from game.rules.expedition.run.awards import awarded
from game.rules.expedition.run.offers import DropCard, NewOrb
from game.rules.expedition.run.phases import AtFire, AtGate, AtPeddler, AtTale, LevelUp, OnTheRoad
from game.rules.expedition.run.prizes import CardChange, Prize, Ware
from game.rules.expedition.run.tales import variant_of
from game.scenes.flow import ToRun
from tests.fighter import DOWN_KEY, ENTER, ESCAPE, RIGHT_KEY
from tests.player import practised
from tests.runs import run_in
from tests.traveller import Traveller

pytestmark = pytest.mark.window


@pytest.fixture
def traveller(window, content):
    traveller = Traveller(window, content, practised(), Language.ENGLISH)
    traveller.resize(960, 720)
    yield traveller
    traveller.app.close()


def show(player, run, phase=None, coins=None):
    run.phase = phase or run.phase
    run.earnings = replace(run.earnings, coins=run.coins if coins is None else coins)
    player.app.go(ToRun(run))
    player.wait(0.5)
    player.draw()
    return run


def press(player, *names):
    for name in names:
        player.press(name)
        player.wait(0.5)
        player.draw()


def tale(content, name, seed=0):
    return AtTale(variant_of([content.expedition.rules.tales[name]], seed, 0, 4))


def test_a_fire_upgrades_the_card_that_was_pressed_and_going_back_changes_nothing(
    traveller, content
):
    run = show(traveller, run_in(content, AtFire))
    before = run.pack
    press(traveller, "choice_1", "card_talisman", "back")
    assert (traveller.screen, run.pack) == ("ChoiceScene", before)
    press(traveller, "choice_1", "card_talisman")
    traveller.send("on_mouse_motion", *traveller.pixel_of_button("card_pot_lid"), 0, 0)
    press(traveller, "confirm")
    assert [card.id for card in run.pack.cards if card not in before.cards] == ["talisman+"]
    assert traveller.screen == "RoadScene"


def test_a_level_up_removes_the_card_that_the_keys_pick(traveller, content):
    run = run_in(content, OnTheRoad)
    run.pack = run.pack.with_card(run.pack.cards[0])
    show(traveller, run, LevelUp(1, (DropCard(run.pack.cards[0]), NewOrb())))
    before = [card.id for card in run.pack.cards]
    traveller.key(ENTER)
    traveller.wait(0.5)
    traveller.key(RIGHT_KEY)
    picked = traveller.scene.focus.removeprefix("card_")
    assert picked != before[0]
    traveller.key(ENTER)
    traveller.key(ENTER)
    before.remove(picked)
    assert [card.id for card in run.pack.cards] == before


def test_the_peddler_sells_once_to_a_double_click_and_says_when_coins_are_short(traveller, content):
    run = show(traveller, run_in(content, AtPeddler), coins=45)
    wares, cards = run.phase.wares, len(run.pack.cards)
    traveller.press("ware_0", "ware_0")
    assert (run.coins, len(run.pack.cards)) == (45 - wares[0].price, cards + 1)
    assert traveller.village.coins == run.village.coins
    traveller.wait(0.5)
    dearest = max(range(len(wares) - 1), key=lambda index: run.phase.wares[index].price)
    press(traveller, f"ware_{dearest}")
    assert traveller.scene.speech == traveller.app.ui.words(Word.PEDDLER_TOO_DEAR)
    assert len(run.phase.wares) == len(wares) - 1


def test_the_peddler_is_paid_for_a_removal_only_when_it_is_confirmed(traveller, content):
    run = run_in(content, AtPeddler)
    run.pack = run.pack.with_card(run.pack.cards[0])
    show(traveller, run, AtPeddler((Ware(30, Prize(change=CardChange.REMOVE)),)), coins=31)
    press(traveller, "ware_0")
    traveller.key(ESCAPE)
    assert (traveller.screen, run.coins) == ("PeddlerScene", 31)
    traveller.wait(0.5)
    press(traveller, "ware_0", "card_talisman", "confirm")
    assert (traveller.screen, run.coins, run.phase.wares) == ("PeddlerScene", 1, ())
    assert "talisman" not in [card.id for card in run.pack.cards]


def test_a_finger_reads_a_ware_before_it_buys(toucher, content):
    run = show(toucher, run_in(content, AtPeddler), coins=999)
    press(toucher, "ware_1")
    assert run.coins == 999
    press(toucher, "ware_1")
    assert run.coins < 999


def test_a_player_who_goes_on_jumping_buys_nothing_and_answers_nothing(traveller, content):
    for kind, screen in ((AtTale, "TaleScene"), (AtPeddler, "RoadScene")):
        run = show(traveller, run_in(content, kind), coins=99)
        traveller.key(ENTER)
        assert (traveller.screen, run.coins) == (screen, 99)


@pytest.mark.parametrize("is_right", [True, False])
def test_a_riddle_praises_only_the_right_answer_and_shows_the_working(traveller, content, is_right):
    run = show(traveller, run_in(content, AtTale), tale(content, "three_year_hill"))
    variant = run.phase.variant
    years = 3 * variant.numbers["rolls"]
    index = next(at for at, answer in enumerate(variant.answers) if (answer == years) is is_right)
    experience = run.pack.experience
    press(traveller, f"choice_{index}")
    assert str(years) in traveller.scene.reply
    assert traveller.scene.reply.startswith("Not quite") is not is_right
    press(traveller, "choice_0")
    assert (run.pack.experience > experience) is is_right


def test_a_choice_that_the_party_cannot_make_does_nothing(traveller, content):
    run = show(traveller, run_in(content, AtTale), tale(content, "one_millet"), coins=12)
    press(traveller, "choice_2")
    assert traveller.screen == "TaleScene"
    press(traveller, "choice_1", "choice_0")
    assert (run.coins, len(run.phase.cards)) == (2, 3)


@pytest.mark.parametrize("language", Language)
def test_each_tale_is_drawn_with_each_of_its_ends(start, content, language):
    player = start(language=language)
    player.resize(480, 360)
    run = run_in(content, AtTale)
    for name in content.expedition.rules.tales:
        variant = tale(content, name).variant
        ends = [run.stops.tale_end(variant, index) for index in range(len(variant.choices))]
        for run.phase in (AtTale(variant), *{end.result.text["en"]: end for end in ends}.values()):
            player.app.go(ToRun(run))
            player.draw()
            assert player.screen.startswith("Tale")


def test_a_gate_gives_the_prize_of_the_split_that_was_chosen(traveller, content):
    run = show(traveller, run_in(content, AtGate))
    run.pack = run.pack.healed(-5)
    (index,) = (at for at, split in enumerate(run.phase.splits) if split.prize.health)
    health, coins, numbers = run.pack.health, run.coins, run.phase.splits[index].numbers
    for _ in range(index):
        traveller.key(DOWN_KEY)
    assert traveller.scene.trial.numbers == numbers
    traveller.open_gate()
    assert (run.pack.health > health, run.coins) == (True, coins)


def test_a_party_that_comes_with_a_gates_numbers_may_still_choose(traveller, content):
    run = run_in(content, AtGate)
    gate = replace(run.phase.spot, numbers=run.pack.party.board.numbers)
    show(traveller, run, run.gate_at(gate))
    traveller.wait(3)
    assert traveller.screen == "NumberGateScene"
    traveller.press("go")
    traveller.wait(3)
    assert traveller.screen == "RoadScene"


def test_the_peddler_shows_the_health_that_a_cure_would_leave(traveller, content):
    run = run_in(content, AtPeddler)
    run.pack = run.pack.after_stumbling().after_stumbling()
    place, cure = next((i, it.prize) for i, it in enumerate(run.phase.wares) if it.prize.health)
    show(traveller, run)
    traveller.send("on_mouse_motion", *traveller.pixel_of_button(f"ware_{place}"), 0, 0)
    traveller.wait(0.1)
    before, after = run.pack.health, awarded(run.pack, cure, None).health
    assert before < after and {str(before), str(after)} <= set(traveller.written())
