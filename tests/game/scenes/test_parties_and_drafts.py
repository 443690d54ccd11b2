"""Choosing a party, drafts, level-up offers, the boss ahead and the pack's pages, by real input."""

from dataclasses import replace
from itertools import combinations

import pytest

from authoring.bots import sensible
from benchmarks.walkover import walkover
from game.content.words import Language, Word
from game.rules.battle.battle import BattlePhase
from game.rules.battle.cards import MOST_CARDS
from game.rules.expedition.run.offers import Improvement, UpgradeCard
from game.rules.expedition.run.perk_changes import changes_from, is_measurable
from game.rules.expedition.run.phases import Crossroads, Draft, LevelUp, OnTheRoad
from game.rules.expedition.run.roster import Tier
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Records, Village
from game.rules.expedition.stage import SpotKind
from game.scenes.expedition.transitions import continue_run
from game.scenes.flow import PackPage, ToPractice, ToRun, ToVillage
from tests.fighter import DOWN_KEY, ENTER, ESCAPE, RIGHT_KEY, SPACE
from tests.game.scenes.test_battle_screen import Pad
from tests.player import FRAME, practised
from tests.traveller import Traveller

pytestmark = pytest.mark.window

PAGE_DOWN = 0xFF56
VETERAN = Village(records=Records(99, 99, 99, 99, 99, {"any": 99}))


@pytest.fixture
def rules(content):
    return content.expedition.rules


@pytest.fixture
def traveller(window, content):
    traveller = Traveller(window, content, practised(), Language.ENGLISH)
    traveller.resize(1280, 720)
    traveller.press("village")
    yield traveller
    traveller.app.close()


def arrive(player, village):
    player.store.save(player.store.save_data.with_village(village).with_run(None))
    player.app.go(ToVillage())


def show(player, phase=None, run=None):
    """A run's screen, in the first stage unless a run is given."""
    content = player.content
    run = run or Run(content.expedition.rules, content.stages, VETERAN, content.stages[0], 1)
    run.phase = phase or run.phase
    player.app.go(ToRun(run))
    player.wait(FRAME)
    return run


def text_of(player):
    return " ".join(player.written())


def test_each_party_is_described_chosen_saved_and_sets_out(traveller, content, rules):
    for party in rules.parties.values():
        arrive(traveller, VETERAN)
        traveller.wait(1)
        traveller.press("party", f"party_{party.id}")
        text = text_of(traveller)
        assert party.hint["en"] in text and traveller.app.ui.wording.perk(party.item, 1) in text
        assert all(card.name["en"] in text for card in party.deck)
        assert traveller.village.party == party.id
        traveller.key(ESCAPE)
        for building in ("tavern", "gate"):
            assert party.name["en"] in traveller.written()
            traveller.press(building)
            assert party.name["en"] in traveller.written()
            traveller.key(ESCAPE)
        traveller.wait(1)
        traveller.set_out(content.stages[0])
        assert traveller.run.party is party


def test_a_closed_party_shows_its_deed_and_cannot_be_chosen(toucher, rules):
    party = next(party for party in rules.parties.values() if party.deed)
    arrive(toucher, Village())
    toucher.press("party", f"party_{party.id}", f"party_{party.id}")
    wanted = {toucher.app.ui.wording.run.deed(party.deed), f"0/{party.deed.at_least}"}
    assert wanted <= set(toucher.written()) and toucher.village == Village()


def test_a_pad_chooses_a_party_and_skips_a_draft(traveller, rules):
    pad = Pad(traveller.window.controllers)
    arrive(traveller, VETERAN)
    traveller.press("party")
    for symbol in (RIGHT_KEY, ENTER):
        pad.press(symbol)
    assert traveller.village.party == list(rules.parties)[1]
    run = show(traveller, Draft(rules.cards[:3]))
    before = run.pack
    for symbol in (RIGHT_KEY, DOWN_KEY, ENTER, ENTER):
        assert traveller.screen == "ChoiceScene"
        traveller.wait(0.7)
        pad.press(symbol)
    assert (traveller.screen, run.pack) == ("RoadScene", before)


@pytest.mark.parametrize("village", [Village(), VETERAN])
def test_the_summary_announces_only_a_party_that_this_run_opened(traveller, content, village):
    arrive(traveller, village)
    traveller.set_out(content.stages[0])
    run = traveller.run
    for _ in walkover(run):
        if isinstance(run.phase, Crossroads):
            run.choose(1)
    continue_run(traveller.app.ui, traveller.app.services.run_saver, run)
    assert ("A new party has come" in text_of(traveller)) == (village is not VETERAN)
    if village is not VETERAN:
        opened = traveller.scene.opened.parties[0]
        traveller.press("party")
        traveller.key(ENTER)
        assert traveller.village.party == opened.id


def test_the_first_purse_is_mentioned_before_the_first_run_only(traveller, rules):
    note = traveller.app.ui.words(Word.FIRST_PURSE, count=rules.first_purse)
    for village in (Village(), Village(records=Records(runs=1))):
        arrive(traveller, village)
        traveller.wait(1)
        traveller.press("gate")
        assert (note in traveller.written()) == (not village.records.runs)


def test_a_draft_marks_a_liked_card_and_waits_while_the_deck_is_looked_at(toucher, rules):
    party = rules.party_of(VETERAN)
    liked = next(card for card in rules.cards if party.likes(card))
    others = [card for card in rules.cards if not party.likes(card)]
    run = show(toucher, Draft((others[0], liked, others[1])))
    before, ui = run.pack.cards, toucher.app.ui
    note = ui.words(Word.PARTY_LIKES, name=ui.wording.name(party.name, ""))
    assert toucher.written().count(note) == 1
    toucher.wait(0.5)
    toucher.press("deck")
    assert all(toucher.button(f"card_{card.id}") for card in before)
    toucher.press("resume")
    toucher.choose(1)
    assert run.pack.cards == (*before, liked)


def test_a_stray_or_a_double_tap_does_not_skip_a_draft(toucher, rules):
    run = show(toucher, Draft(rules.cards[:3]))
    before = run.pack
    toucher.wait(0.5)
    toucher.press("skip", "skip")
    assert isinstance(run.phase, Draft)
    toucher.wait(1)
    toucher.press("skip")
    assert (run.phase, run.pack) == (OnTheRoad(), before)


def test_jumping_on_into_a_draft_chooses_nothing(toucher, rules):
    run = show(toucher)
    toucher.tap((400, 200))
    jump = toucher.at_control("jump")
    show(toucher, Draft(rules.cards[:3]), run)
    scene = toucher.scene
    for _ in range(10):
        toucher.wait(0.2)
        toucher.tap(jump)
        toucher.key(ENTER)
        toucher.key(SPACE)
    toucher.send("on_key_press", ENTER, 0)
    toucher.wait(2)
    assert toucher.scene is scene


def test_an_item_spot_shows_cards_exactly_when_it_gives_a_draft(traveller, content, rules):
    stage = content.stages[0]
    run = show(traveller, run=Run(rules, content.stages, VETERAN, stage, 1))
    shown = set()
    for spot in stage.spots_of(SpotKind.ITEM):
        shown.add(is_cards := traveller.scene.items_are_cards)
        runner = run.road.runner._replace(x=spot.column + 0.5, y=spot.row)
        run.road = run.road._replace(runner=runner)
        traveller.wait(FRAME)
        assert run.is_cleared(spot) and isinstance(run.phase, Draft) == is_cards
        if is_cards:
            traveller.wait(0.6)
            traveller.choose(0)
    assert shown == {False, True}


def test_an_upgrade_shows_both_cards_and_what_differs(traveller, rules):
    for card in (card for card in rules.cards if card.upgrade):
        run = show(traveller, LevelUp(2, (UpgradeCard(card),)))
        (option,) = traveller.scene.question.options
        assert (option.card_before.id, option.card.id) == (card.id, card.upgrade.id)
        assert option.about or option.changes, card.id
    run.pack = run.pack.with_card(card)
    traveller.choose(0)
    assert card.upgrade in run.pack.cards


def test_an_improvement_shows_before_and_after(traveller, rules):
    wording = traveller.app.ui.wording
    for perk in rules.improvements.values():
        run = show(traveller, LevelUp(2, (Improvement(perk, 2),)))
        if not is_measurable(perk):
            assert all(wording.perk(perk, rank) in text_of(traveller) for rank in (1, 2))
        for change in changes_from(run.pack, perk)[:3]:
            assert f"{change.before} {change.after}" in text_of(traveller)


def test_the_gate_names_every_boss_that_a_stage_may_have(traveller, content, rules):
    traveller.press("gate")
    fights = rules.rosters[content.stages[0].roster].pools[Tier.BOSS].fights
    assert all(fight.leader.name["en"] in text_of(traveller) for fight in fights)


def test_the_road_the_pause_and_the_crossroads_show_the_boss_of_the_seed(traveller, content, rules):
    def shows_wards():
        text, phases = text_of(traveller), (boss, *boss.phases)
        questions = [wording.rules.question(each.question) for each in phases if each.question]
        wards = [wording.words(Word.BOSS_WARD, count=each.ward) for each in phases if each.ward]
        return all(line in text for line in (boss.name["en"], *questions, *wards))

    wording = traveller.app.ui.wording
    for stage in content.stages:
        runs = (Run(rules, content.stages, VETERAN, stage, seed) for seed in range(20))
        for run in {run.boss_of(stage).leader.id: run for run in runs}.values():
            boss = run.encounter_at(*stage.spots_of(SpotKind.BOSS)).leader
            show(traveller, run=run)
            assert boss.name["en"] in text_of(traveller)
            traveller.key(ESCAPE)
            assert shows_wards()
            show(traveller, Crossroads(stage), run)
            assert shows_wards()


def test_every_card_and_perk_of_the_fullest_pack_has_a_place_of_its_own(toucher, rules):
    run = show(toucher)
    cards = [each for card in rules.cards for each in (card, card.upgrade) if each][:MOST_CARDS]
    perks = [*list(rules.items.values())[:14], *rules.traits.values(), *rules.improvements.values()]
    run.pack = replace(run.pack, deck=tuple(cards), perks=dict.fromkeys(perks, 1))
    toucher.key(ESCAPE)
    for page, held in ((PackPage.CARDS, cards), (PackPage.PERKS, perks)):
        toucher.key(PAGE_DOWN)
        assert toucher.scene.page is page
        buttons = [it for it in toucher.scene.buttons() if it.name.startswith(("card_", "perk_"))]
        assert len(buttons) == len(held) and all(min(it.rect.size) >= 70 for it in buttons)
        assert not any(one.covers(other.at) for one, other in combinations(buttons, 2))
    toucher.press(buttons[-1].name)
    assert toucher.app.ui.wording.perk(perks[-1], 1) in text_of(toucher)


def test_practice_explains_each_question_and_its_fights_can_be_won(traveller, content):
    asking = [
        encounter
        for encounter in content.battle.practice
        if any(spawn.sheet.question for spawn in encounter.waves[0])
    ]
    assert asking
    for encounter in asking:
        traveller.app.go(ToPractice(encounter.id))
        question = next(it.sheet.question for it in encounter.waves[0] if it.sheet.question)
        assert traveller.app.ui.wording.rules.question(question) in text_of(traveller)
        traveller.key(ENTER)
        traveller.wait(0.5)
        traveller.fight(sensible, traveller.by_mouse, impatient=True)
        assert traveller.battle.stage is BattlePhase.WON
