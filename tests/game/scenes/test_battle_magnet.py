"""Merging and splitting by hand in mid-fight, and the magnet's gauge."""

from dataclasses import replace

import pytest

from game.content.words import Word
from game.rules.battle.commands import Merge, Split
from game.rules.battle.encounter import Deal, Encounter, Spawn
from game.rules.battle.grid import CELLS, Side
from game.rules.battle.play import perform
from game.scenes.battle.lessons import LESSONS, WARD_LESSONS, Tutorial
from tests.fighter import DOWN_KEY, ENTER, ESCAPE, RIGHT_KEY, SPACE, UP_KEY, Fighter
from tests.game.rules.battle.written import written_unit
from tests.game.scenes.test_battle_reading import quads_of
from tests.game.scenes.test_battle_screen import Pad
from tests.player import FRAME, practised

pytestmark = pytest.mark.window


@pytest.fixture
def fighter(window, content):
    fighter = Fighter(window, content, practised())
    fighter.resize(1280, 720)
    yield fighter
    fighter.app.close()


def start(player, party=(3, 2), turns=0, lessons=(), ward=None, **settings):
    """Against one foe that outlasts the test. Returns the friends, the largest first."""
    foe = replace(written_unit(hp=900), art=player.content.battle.units["wisp"].art)
    player.enter(Encounter("test", ((Spawn(foe, CELLS[0], ward),),), None, party, Deal()))
    settings = {"regroup_turns": 3, "keeps_count": True} | settings
    rulebook = player.battle.rulebook
    player.battle.rulebook = replace(rulebook, settings=replace(rulebook.settings, **settings))
    player.battle.settings = player.battle.rulebook.settings
    player.scene.session.tutorial = Tutorial(lessons)
    player.key(SPACE)
    flip(player, turns)
    player.wait(0.5)
    return sorted(player.battle.allies, key=lambda ally: -ally.number)


def flip(player, turns):
    for _ in range(turns):
        settle(player)
        player.key(SPACE)
    settle(player)


def settle(player):
    player.wait(FRAME)
    while player.battle.busy:
        player.wait(FRAME)


def numbers(player):
    return sorted(ally.number for ally in player.battle.allies)


def sand_runs(player):
    before = player.hourglass.fallen
    player.wait(0.2)
    return player.hourglass.fallen > before


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_friends_merge_and_later_split_in_mid_fight(fighter, device):
    pad = Pad(fighter.window.controllers)

    def press(symbol):
        fighter.key(symbol) if device == "keys" else pad.press(symbol)
        fighter.window.dispatch_events()

    give = fighter.by_mouse if device == "mouse" else lambda each: fighter.by_keys(each, press)
    three, two = start(fighter)
    give(Merge(two.id, three.id))
    assert numbers(fighter) == [5]
    flip(fighter, 3)
    give(Split((min(fighter.battle.allies[0].orbs),)))
    assert numbers(fighter) == [1, 4]


@pytest.mark.parametrize("party", [(3, 2), (3, 2, 1, 1, 1)])
def test_friends_merge_and_later_split_by_touch(toucher, party):
    three, two, *ones = start(toucher, party)
    toucher.by_finger(Merge(two.id, three.id))
    flip(toucher, 3)
    toucher.by_finger(Split(tuple(sorted(two.orbs)[:1])))
    assert numbers(toucher) == [1] * len(ones) + [1, 4]


def test_the_sand_stops_while_a_friend_is_held_or_orbs_are_chosen(fighter):
    three, two = start(fighter)
    fighter.down(fighter.at_unit(two.id))
    assert sand_runs(fighter)
    fighter.slide(fighter.at_unit(three.id))
    assert not sand_runs(fighter)
    fighter.key(ESCAPE)
    fighter.up()
    assert sand_runs(fighter)
    fighter.press("split")
    assert not sand_runs(fighter)
    for symbol in (ESCAPE, UP_KEY, ENTER):
        fighter.key(symbol)
    assert sand_runs(fighter)
    while not isinstance(fighter.scene.battle_input.proposal, Merge):
        fighter.key(RIGHT_KEY)
    assert not sand_runs(fighter) and not fighter.scene.session.inspector.unit
    assert numbers(fighter) == [2, 3]


def test_a_held_friend_shows_what_it_would_become_and_the_ward_it_would_answer(fighter):
    three, two = start(fighter, turns=1, ward=5)
    on_paper, preview = fighter.battle.copy(), fighter.scene.session.preview
    perform(on_paper, Merge(two.id, three.id))
    fighter.down(fighter.at_unit(two.id))
    fighter.slide(fighter.at_unit(three.id))
    (shown,), (five,) = preview.new_friends, on_paper.allies
    assert (shown.sheet, shown.counter) == (five.sheet, five.counter)
    assert shown.answers == (fighter.battle.foes[0].id, 5)
    assert fighter.app.ui.wording.rules.label("actsIn", five.counter) in fighter.written()


def test_a_part_that_would_act_at_once_says_so(fighter):
    (six,) = start(fighter, (6,), turns=2, ward=3)
    fighter.press("split")
    fighter.wait(0.5)
    fighter.down(fighter.at_orb(min(six.orbs)))
    fighter.slide(fighter.at_cell(Side.ALLY, CELLS[4]))
    assert fighter.app.ui.wording.rules.label("actsNow") in fighter.written()
    assert not any(friend.answers for friend in fighter.scene.session.preview.new_friends)
    fighter.up()
    assert [unit.number for unit in fighter.battle.waiting] == [1]


@pytest.mark.parametrize("party", [(3, 2), (2, 2, 2, 2, 1, 1)])
def test_a_tap_that_slips_onto_a_neighbour_only_inspects(toucher, party):
    friends, canvas = start(toucher, party), toucher.app.ui.canvas
    area = toucher.scene.session.field_view.field.place_of(friends[0]).area
    for right, up in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        edge = area.centre.moved(right * (area.width / 2 - 6), up * (area.height / 2 - 6))
        x, y = canvas.pixel_of(edge)
        toucher.down((x, y))
        toucher.slide((x + 30 * right, y + 30 * up))
        toucher.up()
        assert toucher.scene.battle_input.inspected == friends[0].id
        toucher.key(ESCAPE)
    assert numbers(toucher) == sorted(party)


def test_a_friend_or_an_orb_put_back_costs_nothing(fighter):
    three, _ = start(fighter)
    for end in ((640, 400), (200, 300), (1275, 560), fighter.at_unit(three.id)):
        fighter.down(fighter.at_unit(three.id))
        fighter.slide((640, 300))
        fighter.slide(end)
        fighter.up()
    fighter.press("split")
    fighter.down(fighter.at_orb(min(three.orbs)))
    fighter.slide(fighter.at_cell(Side.ALLY, CELLS[4]))
    fighter.slide(fighter.at_unit(three.id))
    fighter.up()
    fighter.tap(fighter.at_orb(min(three.orbs)))
    fighter.tap((1275, 570))
    assert numbers(fighter) == [2, 3] and fighter.battle.can_regroup
    assert not fighter.scene.session.effects.banner


@pytest.mark.parametrize("by", ["drag", "button", "keys"])
def test_trying_too_early_says_how_long_to_wait(fighter, by):
    three, two, one = start(fighter, (3, 2, 1))
    fighter.by_mouse(Merge(one.id, two.id))
    flip(fighter, 1)
    if by == "drag":
        fighter.down(fighter.at_unit(three.id))
        fighter.slide((640, 400))
    elif by == "button":
        fighter.press("split")
    else:
        fighter.by_keys(Merge(three.id, one.id))
    assert fighter.app.ui.words(Word.MAGNET_WAIT, count=2) in fighter.written()
    assert numbers(fighter) == [3, 3] and not fighter.scene.battle_input.selection.splitting


def test_the_keys_options_follow_the_magnet_as_it_becomes_ready(fighter):
    _, two, one = start(fighter, (3, 2, 1), regroup_turns=1)
    fighter.by_mouse(Merge(one.id, two.id))
    for symbol in (DOWN_KEY, UP_KEY, ENTER):
        fighter.key(symbol)
    battle_input = fighter.scene.battle_input
    current = battle_input.proposal
    while fighter.battle.regroup_wait:
        assert not any(isinstance(option, Split) for option in battle_input.options)
        fighter.wait(FRAME)
    assert battle_input.proposal == current
    assert any(isinstance(option, Split) for option in battle_input.options)


def test_a_tap_on_the_gauge_says_whether_it_is_ready(toucher):
    three, two = start(toucher)
    ui = toucher.app.ui
    for text in (ui.words(Word.MAGNET_READY), ui.words(Word.MAGNET_WAIT, count=3)):
        toucher.tap(ui.canvas.pixel_of(toucher.scene.hand.magnet.centre))
        assert text in " ".join(toucher.written())
        if toucher.battle.can_regroup:
            toucher.by_finger(Merge(two.id, three.id))


def test_content_without_a_magnet_shows_none_and_refuses(fighter):
    three, two = start(fighter, regroup_turns=None)
    assert fighter.scene.hand.magnet is None and fighter.button("split") is None
    fighter.by_mouse(Merge(two.id, three.id))
    assert numbers(fighter) == [2, 3] and fighter.scene.session.effects.banner


@pytest.mark.parametrize(("lessons", "ward"), [(LESSONS, None), (LESSONS + WARD_LESSONS, 5)])
def test_the_magnet_is_taught_once_and_a_merge_ends_the_lesson(fighter, lessons, ward):
    lessons = [lesson for lesson in lessons if lesson.word is Word.LESSON_MAGNET]
    three, two, _ = start(fighter, (3, 2, 1), lessons=lessons, ward=ward)
    tutorial = fighter.scene.session.tutorial
    while not tutorial.lesson:
        fighter.wait(FRAME)
    assert fighter.battle.turn == (1 if ward else 2) and not sand_runs(fighter)
    fighter.draw()
    fighter.by_mouse(Merge(two.id, three.id))
    for _ in range(4):
        flip(fighter, 1)
        fighter.wait(FRAME)
        assert not tutorial.lesson


def test_with_reduced_motion_a_merge_shows_its_sum_and_no_sparks(fighter):
    ui = fighter.app.ui
    ui.set_preferences(replace(ui.preferences, reduced_motion=True))
    three, two = start(fighter)
    fighter.by_mouse(Merge(two.id, three.id))
    fighter.wait(FRAME)
    effects = fighter.scene.session.effects
    assert quads_of(ui.canvas, effects.sum_panel.draw)
    assert not quads_of(ui.canvas, effects.draw) and not effects.shake
