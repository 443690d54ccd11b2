"""The road, battles and the Night Village's menus by touch."""

from dataclasses import replace

import pytest

from benchmarks.walkover import walkover
from game.content.words import Word
from game.platform.events import Backgrounded, Hover
from game.rules.battle.aims import legal_aims
from game.rules.battle.battle import BattlePhase
from game.rules.battle.grid import CELLS, Side
from game.rules.expedition.run.phases import Fighting, LevelUp, OnTheRoad, Reward
from game.rules.expedition.run.village import Village
from game.rules.expedition.runner import Keys
from game.scenes import practice
from game.scenes.battle import tooltips
from game.scenes.battle.scene import BattleScene
from game.scenes.battle.setup import in_practice
from game.scenes.expedition import choice_scene
from game.scenes.flow import ToBattle, ToOptions, ToPractice, ToRun, ToVillage
from game.space.camera import Pixel
from tests.fighter import RIGHT_KEY
from tests.game.scenes.test_battle_screen import with_hand
from tests.road_keys import keys_for
from tests.toucher import PALM, THUMB

pytestmark = pytest.mark.window


@pytest.fixture
def runner(toucher, content, monkeypatch):
    """On the first road. `next_keys` steps it, and gives what was held."""
    toucher.app.go(ToVillage())
    toucher.set_out(content.stages[0])
    toucher.wait(0.5)
    given, step = [], type(toucher.run).step

    def noting(run, keys, **options):
        given.append(keys)
        return step(run, keys, **options)

    monkeypatch.setattr(type(toucher.run), "step", noting)
    toucher.next_keys = lambda: toucher.tick() or given[-1]
    return toucher


def test_run_and_jump_are_held_together_and_a_thumb_slides_between_directions(runner):
    start = runner.run.road.runner
    runner.down(runner.at_control("right"), THUMB)
    runner.down(runner.at_control("jump"))
    runner.wait(0.2)
    assert runner.run.road.runner.x > start.x and runner.run.road.runner.y > start.y
    runner.move(runner.at_control("left"), THUMB)
    assert runner.next_keys() == Keys(left=True, jump=True)
    runner.move(runner.at_control("down"))
    runner.lose(THUMB)
    assert runner.next_keys() == Keys(down=True)
    runner.up()
    assert runner.next_keys() == Keys()


def test_a_palm_that_rests_from_the_screen_before_does_not_run(toucher, content):
    toucher.app.go(ToVillage())
    toucher.down((165, 60), PALM, contact=200)
    toucher.set_out(content.stages[0])
    start = toucher.run.road.runner.x
    toucher.move(toucher.at_control("right"), PALM)
    toucher.wait(0.5)
    assert toucher.run.road.runner.x == start


def test_two_thumbs_follow_the_route_to_the_first_fight_and_nothing_sticks_after_it(
    toucher, content
):
    toucher.app.go(ToVillage())
    toucher.set_out(content.stages[0])
    scene, held = toucher.scene, set()
    while isinstance(toucher.run.phase, OnTheRoad):
        wanted = {move for move, on in keys_for(toucher.run)._asdict().items() if on}
        toucher.hold_moves(held, wanted)
        held = wanted
        toucher.tick()
    assert isinstance(toucher.run.phase, Fighting)
    toucher.down(toucher.at_control("right"), THUMB)
    toucher.wait(0.7)
    assert toucher.screen == "BattleScene"
    for thumb in list(toucher.touches):
        toucher.up(thumb)
    toucher.fight(toucher.bot, toucher.by_finger)
    assert not toucher.battle.foes
    toucher.wait(1.5)
    toucher.press("onward")
    while toucher.screen == "ChoiceScene":
        toucher.choose(0)
    assert toucher.scene is not scene and not toucher.scene.controls.touches.held


def test_a_tap_between_ticks_counts_once(runner):
    runner.tap(runner.at_control("jump"))
    assert [runner.next_keys(), runner.next_keys()] == [Keys(jump=True), Keys()]


def test_a_touch_resting_on_a_control_blocks_neither_running_nor_jumping(runner):
    runner.down(runner.at_control("left"), PALM)
    runner.down(runner.at_control("right"), THUMB)
    assert runner.next_keys() == Keys(right=True)
    runner.up(THUMB)
    runner.move(runner.at_control("jump"), PALM)
    runner.next_keys()
    runner.down(runner.at_control("jump"))
    assert [runner.next_keys().jump for _ in range(3)] == [False, True, True]


@pytest.mark.parametrize("by_button", [True, False])
def test_no_move_sticks_after_a_pause(runner, by_button):
    right = runner.at_control("right")
    runner.down(right, THUMB)
    if by_button:
        runner.press("pause")
    else:
        runner.app.on_event(Backgrounded())
    runner.wait(0.5)
    runner.press("resume")
    assert runner.next_keys() == Keys()
    runner.move(right, THUMB)
    assert runner.next_keys() == Keys(right=True)


def test_the_controls_and_their_notice_are_only_for_a_player_who_touches(runner):
    notice = runner.app.ui.words(Word.HOW_TO_RUN_BY_TOUCH)
    assert notice in [text for _, text in runner.scene.hud.news]
    assert set(runner.scene.controls.rects) == set(Keys._fields)
    for hide in (lambda: runner.key(RIGHT_KEY), lambda: runner.app.on_event(Hover(Pixel(5, 5)))):
        hide()
        assert not runner.scene.controls.rects
        runner.tap((400, 300))
        assert runner.scene.controls.rects


@pytest.fixture
def fighter(toucher, content):
    """In a battle that has begun, with one of each card in the hand."""
    toucher.enter(with_hand(content, *list(content.battle.cards)[:5]))
    toucher.press("start")
    toucher.wait(0.5)
    return toucher


def aimed_card(fighter):
    return next(id for id, card in fighter.battle.hand.items() if card.aiming.name == "UNIT")


def foe_or_ally_for(fighter, card):
    return next(iter(legal_aims(fighter.battle, card))).unit


def test_a_card_is_played_where_its_aim_is_seen_and_leaves_nothing_pointed_at(fighter):
    card = aimed_card(fighter)
    target = foe_or_ally_for(fighter, card)
    fighter.down(fighter.at_card(card))
    fighter.carry_to(fighter.at_unit(target))
    assert fighter.scene.battle_input.proposal.aim.unit == target
    fighter.up()
    assert card not in fighter.battle.hand
    assert fighter.scene.battle_input.pointed.unit is None


def test_a_card_is_discarded_on_the_pile_at_the_bottom_edge(fighter):
    card = aimed_card(fighter)
    pile = fighter.app.ui.canvas.pixel_of(fighter.scene.hand.graveyard)
    fighter.carry(fighter.at_card(card), pile)
    assert card in fighter.battle.piles.marked


def test_a_long_press_shows_a_card_large_and_a_tap_on_that_plays_nothing(fighter):
    for card in fighter.battle.piles.hand:
        fighter.tap(fighter.at_card(card))
        fighter.down(fighter.at_card(card))
        fighter.wait(0.6)
        fighter.up()
        fighter.draw()
        assert fighter.scene.reading == card
        large = tooltips.raised_card_rect(fighter.scene.hand.home_of(card).x)
        fighter.tap(fighter.app.ui.canvas.pixel_of(large.centre))
        assert (fighter.scene.reading, fighter.scene.battle_input.card) == (None, None)
        assert card in fighter.battle.hand


def test_a_button_puts_down_a_held_card(fighter):
    fighter.tap(fighter.at_card(aimed_card(fighter)))
    fighter.press("put_down")
    assert fighter.scene.battle_input.card is None and not fighter.button("put_down")


def test_a_palm_on_another_card_does_not_change_the_one_that_is_held(fighter):
    card = aimed_card(fighter)
    other = next(each for each in fighter.battle.hand if each != card)
    fighter.tap(fighter.at_card(card))
    fighter.down(fighter.at_card(other), PALM)
    fighter.wait(1)
    fighter.tap(fighter.at_unit(foe_or_ally_for(fighter, card)))
    fighter.up(PALM)
    assert card not in fighter.battle.hand and other in fighter.battle.hand
    assert fighter.scene.battle_input.card is None


def test_a_tap_opens_a_pile_or_a_unit_and_another_closes_it(fighter):
    battle_input, foe = fighter.scene.battle_input, fighter.battle.foes[0].id
    for is_open in (True, False):
        fighter.tap(fighter.app.ui.canvas.pixel_of(fighter.scene.hand.deck))
        assert battle_input.pointed.deck is is_open
    for inspected in (foe, None):
        fighter.tap(fighter.at_unit(foe))
        assert (battle_input.inspected, battle_input.pointed.unit) == (inspected, None)


def test_a_friend_is_carried_to_every_free_cell_while_a_palm_rests_on_a_card(toucher, content):
    toucher.enter(with_hand(content, *list(content.battle.cards)[:3], party=(3,)))
    (ally,) = toucher.battle.allies
    toucher.down(toucher.at_card(toucher.battle.piles.hand[0]), PALM)
    for cell in CELLS:
        toucher.carry(toucher.at_unit(ally.id), toucher.at_cell(Side.ALLY, cell))
        assert toucher.battle.units[ally.id].cell == cell
    toucher.press("start")
    assert toucher.battle.stage is not BattlePhase.PREPARING


def test_a_tap_near_a_perk_icon_opens_its_tooltip_and_a_button_closes_it(toucher, content):
    ui, services = toucher.app.ui, toucher.app.services
    perk = next(perk for perk in content.expedition.rules.items.values() if perk.aid)
    plan = ToBattle(with_hand(content, "yawn"), (3, 2), seed=1)
    setup = in_practice(plan, content.battle.rulebook, services.store, ui.go)
    setup = replace(setup, lessons=(), perks={perk: 1})
    toucher.app.show(BattleScene(ui, services.background, services.heroes, services.profile, setup))
    toucher.tap(ui.canvas.pixel_of(toucher.scene.session.perk_icons.home_of(0).moved(up=-36)))
    assert toucher.scene.battle_input.pointed.perk_icon == 0
    toucher.press("speed")
    assert toucher.scene.battle_input.pointed.perk_icon is None


def test_a_choice_that_is_only_a_picture_is_described_before_it_is_taken(
    toucher, content, monkeypatch
):
    monkeypatch.setattr(choice_scene, "MOST_LARGE", 1)
    toucher.app.go(ToVillage())
    toucher.set_out(content.stages[0])
    next(_ for _ in walkover(toucher.run) if isinstance(toucher.run.phase, LevelUp | Reward))
    toucher.app.go(ToRun(toucher.run))
    toucher.wait(0.5)
    asking = toucher.scene
    toucher.press("choice_1")
    toucher.draw()
    assert (toucher.scene, asking.focus) == (asking, "choice_1")
    toucher.press("choice_1")
    assert toucher.scene is not asking


def test_the_shrine_shows_a_trait_before_it_sells_it(toucher):
    toucher.app.services.profile.save_village(Village(coins=5000))
    toucher.app.go(ToVillage())
    toucher.press("shrine")
    toucher.wait(0.5)
    second, third = (button.name for button in toucher.scene.buttons()[2:4])
    toucher.hold(third, 0.6)
    assert (toucher.scene.focus, toucher.village.coins) == (third, 5000)
    toucher.press(second)
    assert (toucher.scene.focus, toucher.village.coins) == (second, 5000)
    toucher.press(second)
    assert toucher.village.coins < 5000


def test_a_tap_ends_the_wait_for_a_key(toucher):
    toucher.app.go(ToOptions(ToVillage()))
    asking = toucher.app.ui.words(Word.PRESS_A_KEY)
    for at in (toucher.pixel_of_button("jump"), (5, 5)):
        toucher.press("jump")
        assert toucher.button("jump").labels[1].text == asking
        toucher.tap(at)
        assert toucher.button("jump").labels[1].text != asking


def test_a_drag_scrolls_the_practice_list_and_selects_nothing(toucher, content, monkeypatch):
    monkeypatch.setattr(practice, "ROWS_SHOWN", 4)
    toucher.app.go(ToPractice())
    first, last = toucher.scene.encounter, content.battle.practice[-1]
    assert not toucher.button(last.id)
    for _ in content.battle.practice:
        start = toucher.app.ui.canvas.pixel_of(toucher.scene.buttons()[4].at)
        toucher.drag(start, (start.x, toucher.window.height - 10))
    assert toucher.scene.encounter is first
    toucher.press(last.id)
    assert toucher.scene.encounter is last


def test_a_small_button_takes_a_finger_that_just_misses_it(toucher):
    toucher.app.go(ToPractice())
    toucher.tap(toucher.app.ui.canvas.pixel_of(toucher.scene.buttons()[2].at))
    orbs, (x, y) = sum(toucher.scene.party), toucher.pixel_of_button("more")
    toucher.tap((x + 23, y))
    assert sum(toucher.scene.party) == orbs + 1
