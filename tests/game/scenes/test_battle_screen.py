import random
from collections import Counter
from dataclasses import replace

import pytest

from authoring.bots import idle, sensible
from game.content.lines import number_line
from game.content.words import Language, Word
from game.render.battle.timeline import ForecastChange
from game.rules.battle.aims import legal_aims
from game.rules.battle.arrivals import begin
from game.rules.battle.battle import BattlePhase
from game.rules.battle.commands import Aim, Mark, Merge, Place, PlayCard, Split, Start, Switch
from game.rules.battle.effects import Effect, EffectType, Target
from game.rules.battle.encounter import Aid, Deal
from game.rules.battle.grid import CELLS, Side
from game.rules.battle.hourglass import GAME_SPEEDS
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.rules.magnets.ways import Pair
from game.scenes.battle.scene import BattleScene
from game.scenes.battle.setup import in_practice
from game.scenes.flow import ToBattle, ToPractice
from tests.fighter import DELETE, DOWN_KEY, ENTER, ESCAPE, RIGHT_KEY, SPACE, TAB, UP_KEY, Fighter
from tests.player import FRAME, LEFT, RIGHT, practised

pytestmark = pytest.mark.window


@pytest.fixture
def fighter(window, content):
    fighter = Fighter(window, content, practised())
    fighter.resize(1280, 720)
    yield fighter
    fighter.app.close()


def with_hand(content, *names, party=(3, 2, 1)):
    """The first practice fight, with these cards in hand and free to play."""
    hand = tuple(replace(content.battle.cards[name], cost=0) for name in names)
    return replace(content.battle.practice[0], party=party, deal=Deal(hand=hand))


def state_of(battle):
    units = [(u.cell, u.orbs, u.hp, u.counter, u.intent, u.statuses) for u in battle.units.values()]
    return units, battle.piles.hand, battle.piles.marked, battle.energy


def test_the_first_battle_is_taught_and_won_with_the_mouse_from_the_title(fighter, content):
    fighter.press("practice", "fight")
    taught = set()

    def noting_lessons():
        lesson = fighter.scene.session.tutorial.lesson
        if lesson and lesson.word not in taught:
            taught.add(lesson.word)
            fighter.draw()

    given = fighter.fight(sensible, fighter.by_mouse, until=noting_lessons)
    assert fighter.battle.stage is BattlePhase.WON
    assert any(isinstance(command, PlayCard) for command in given)
    assert taught >= {Word.LESSON_COUNTER, Word.LESSON_CARD, Word.LESSON_SWITCH}
    assert fighter.store.save_data.battles_won == {content.battle.lesson.id}
    fighter.wait(2)
    fighter.draw()
    fighter.press("onward")
    assert fighter.scene.encounter is content.battle.practice[0]


def test_the_boss_is_beaten_with_the_mouse(fighter, content):
    fighter.enter(content.battle.practice[-1])
    fighter.press("speed", "speed")
    fighter.fight(sensible, fighter.by_mouse)
    assert fighter.battle.stage is BattlePhase.WON


def test_a_lost_battle_can_be_tried_again(fighter, content):
    fighter.enter(content.battle.practice[-1], party=(1, 1, 1))
    fighter.key(SPACE)
    fighter.fight(idle, fighter.by_mouse)
    fighter.wait(2)
    fighter.draw()
    assert (fighter.battle.stage, fighter.store.save_data.battles_won) == (BattlePhase.LOST, set())
    fighter.press("again")
    assert fighter.battle.stage is BattlePhase.PREPARING


class Pad:
    """Sends what a controller would, to the handlers that a real one is given."""

    def __init__(self, pads):
        pads.on_connect(self)

    def open(self):
        pass

    def push_handlers(self, handlers):
        self.handlers = handlers

    def press(self, symbol):
        from pyglet.math import Vec2

        ways = {RIGHT_KEY: Vec2(0.9, 0.2), UP_KEY: Vec2(0, 1), DOWN_KEY: Vec2(0, -1)}
        if symbol in ways:
            for share in (0.5, 0.8, 1.0, 0.55, 0.8, 0.0):
                self.handlers.on_stick_motion(self, "leftstick", ways[symbol] * share)
        else:
            self.handlers.on_button_press(self, {ENTER: "a", DELETE: "x", SPACE: "y"}[symbol])


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_a_battle_is_reached_and_won_without_the_mouse(fighter, content, device):
    pad = Pad(fighter.window.controllers)

    def press(symbol):
        fighter.key(symbol) if device == "keys" else pad.press(symbol)
        fighter.window.dispatch_events()

    for symbol in (RIGHT_KEY, RIGHT_KEY, ENTER, DOWN_KEY, ENTER):
        press(symbol)
    given = fighter.fight(sensible, lambda command: fighter.by_keys(command, press))
    assert fighter.store.save_data.battles_won == {content.battle.practice[0].id}
    assert any(isinstance(command, PlayCard) for command in given)


def test_the_sand_stops_while_aiming_and_runs_while_switching(fighter, content):
    fighter.enter(with_hand(content, "talisman"))
    fighter.press("start")

    def sand_in(seconds):
        before = fighter.hourglass.fallen
        fighter.wait(seconds)
        return (fighter.hourglass.fallen - before) * 3

    assert sand_in(0.3) == pytest.approx(0.3)
    fighter.down(fighter.at_card(0))
    assert sand_in(5) == 0
    fighter.slide(fighter.at_unit(fighter.battle.foes[0].id))
    assert sand_in(5) == 0
    fighter.key(ESCAPE)
    fighter.up()
    assert (fighter.battle.piles.hand, sand_in(0.3)) == ([0], pytest.approx(0.3))

    ally = fighter.battle.allies[0]
    fighter.tap(fighter.at_unit(ally.id))
    fighter.down(fighter.pixel_of_button(f"intent_{ally.intents[1].id}"))
    assert sand_in(0.3) == pytest.approx(0.3)
    fighter.up()
    assert (ally.intent, sand_in(0.3)) == (ally.intents[1], pytest.approx(0.3))

    fighter.click("hourglass")
    assert sand_in(5) == 0
    fighter.click("2x")
    assert sand_in(0.3) == pytest.approx(0.6)
    fighter.send("on_deactivate")
    assert sand_in(5) == 0


def test_a_long_stall_skips_no_turn_and_no_action(fighter, content):
    fighter.enter(content.battle.practice[0])
    fighter.click("start")
    fighter.hourglass.speed = max(GAME_SPEEDS)
    frames_of_turn = Counter()
    while fighter.battle.turn < 4:
        waiting = len(fighter.battle.waiting)
        fighter.send("on_update", 600.0)
        frames_of_turn[fighter.battle.turn] += 1
        assert waiting - len(fighter.battle.waiting) <= 1
    assert min(frames_of_turn[turn] for turn in (1, 2, 3)) > 3


def test_a_card_picked_up_while_units_act_lands_before_the_next(fighter, content):
    fighter.enter(with_hand(content, "great_talisman"))
    fighter.press("start")
    while not (fighter.battle.waiting and fighter.battle.waiting[0].side is Side.FOE):
        fighter.wait(FRAME)
    foe, health = fighter.battle.waiting[0], [ally.hp for ally in fighter.battle.allies]
    fighter.down(fighter.at_card(0))
    fighter.slide(fighter.at_unit(foe.id))
    fighter.wait(3)
    assert [ally.hp for ally in fighter.battle.allies] == health
    fighter.up()
    assert foe not in fighter.battle.waiting


@pytest.mark.parametrize("device", ["by_mouse", "by_keys"])
def test_each_card_does_through_the_window_what_the_rules_say(fighter, content, device):
    def deal(name, party):
        fighter.enter(with_hand(content, name, "red_beans", party=party))
        fighter.key(SPACE)
        fighter.battle.piles.deck.append(fighter.battle.piles.hand.pop())
        for unit in fighter.battle.units.values():
            unit.hp, unit.counter = unit.hp - 3, max(unit.counter - 1, 1)
            unit.acted_in = fighter.battle.turn
        return legal_aims(fighter.battle, 0)

    for name in content.battle.cards:
        aims = deal(name, (3, 2, 1)) or deal(name, (3, 2, 2, 1)) or deal(name, (6,))
        assert aims, name
        command, on_paper = PlayCard(0, aims[-1]), fighter.battle.copy()
        perform(on_paper, command)
        getattr(fighter, device)(command)
        ours, theirs = state_of(fighter.battle), state_of(on_paper)
        if command.aim.orbs:  # by mouse, the new friend goes to the cell that it is dropped in
            ours, theirs = (([unit[1:] for unit in s[0]], *s[1:]) for s in (ours, theirs))
        assert ours == theirs, name
        fighter.wait(0.2)
        fighter.draw()


def test_the_party_is_regrouped_with_the_playground_s_gestures(fighter, content):
    encounter = with_hand(content, "red_beans")
    fighter.enter(encounter)
    on_paper = begin(content.battle.rulebook, encounter, 1)
    for command in (Merge(2, 1), Split((1, 4), CELLS[4]), Place(3, CELLS[5]), Mark(0), Start()):
        fighter.by_mouse(command)
        assert not isinstance(perform(on_paper, command), Refusal)
        assert state_of(fighter.battle) == state_of(on_paper), command
        fighter.wait(FRAME)
    assert sorted(
        f.friend.number for f in fighter.scene.session.field_view.party.animator.figures
    ) == [
        1,
        2,
        3,
    ]


def test_a_regrouping_is_said_aloud_and_earns_its_sticker_once(fighter, content):
    fighter.enter(with_hand(content, party=(2, 2, 1, 1)))
    sums, voice = fighter.scene.session.effects.sums, fighter.app.ui.sound.voice
    for is_new in (True, False):
        two, one = (next(u for u in fighter.battle.allies if len(u.orbs) == n) for n in (2, 1))
        fighter.by_mouse(Merge(one.id, two.id))
        fighter.draw()
        assert (voice.speaking, sums.shows_sticker) == (number_line(3), is_new)
        fighter.wait(3)
    assert (fighter.progress.made, fighter.progress.split) == ({Pair(1, 2)}, frozenset())


@pytest.mark.parametrize("size", [(960, 720), (1280, 720)])
def test_a_sum_is_seen_whole_in_any_cell(fighter, content, size, monkeypatch):
    import arcade

    def face_of(sum_panel):
        canvas, half = fighter.app.ui.canvas, sum_panel.width / 2 - 14
        corners = [canvas.pixel_of(sum_panel.at.moved(side * half, side * 14)) for side in (-1, 1)]
        (left, bottom), (right, top) = (map(round, corner) for corner in corners)
        assert 0 < left < right < size[0]
        fighter.draw()
        return arcade.get_image(left, bottom, right - left, top - bottom).convert("RGB").tobytes()

    fighter.resize(*size)
    for cell in CELLS:
        fighter.enter(with_hand(content, party=(4, 3)))
        one, other = fighter.battle.allies
        fighter.scene.session.command(Place(other.id, cell))
        fighter.scene.session.command(Merge(one.id, other.id))
        fighter.wait(0.3)
        assert [(len(ally.orbs), ally.cell) for ally in fighter.battle.allies] == [(7, cell)]
        sum_panel = fighter.scene.session.effects.sum_panel
        seen = face_of(sum_panel)
        with monkeypatch.context() as bare:
            bare.setattr(fighter.scene.button_animator, "draw", lambda *_: None)
            bare.setattr("game.scenes.overlays.draw_strip", lambda *_: None)
            is_uncovered = face_of(sum_panel) == seen
        assert is_uncovered, cell


def test_hovering_shows_what_a_pile_holds_and_what_a_card_s_statuses_mean(
    fighter, content, monkeypatch
):
    fighter.enter(with_hand(content, "talisman"))
    ui, piles, written = fighter.app.ui, fighter.battle.piles, []
    monkeypatch.setattr(ui.canvas, "text", lambda text, *_, **__: written.append(text))

    def tooltip_at(pixel):
        written.clear()
        fighter.send("on_mouse_motion", *map(round, pixel), 0, 0)
        fighter.wait(0.2)
        fighter.draw()
        return " ".join(written)

    meaning = ui.wording.rules.explanation(EffectType.STUN)
    assert meaning in tooltip_at(fighter.at_card(piles.hand[0]))
    piles.deck += [piles.hand.pop()]
    card, deck = piles.cards[piles.deck[-1]], ui.canvas.pixel_of(fighter.scene.hand.deck)
    assert ui.wording.name(card.name, card.id) in tooltip_at(deck)
    assert meaning not in tooltip_at(deck)
    assert ui.wording.name(card.name, card.id) not in tooltip_at((640, 690))


def test_down_from_the_hand_looks_through_the_deck_and_then_the_graveyard(
    fighter, content, monkeypatch
):
    fighter.enter(with_hand(content, "talisman", "yawn", "kite"))
    ui, piles, written = fighter.app.ui, fighter.battle.piles, []
    piles.deck, piles.graveyard = [piles.hand.pop()], [piles.hand.pop()]
    names = [
        ui.wording.name(piles.cards[card].name, "") for card in (*piles.deck, *piles.graveyard)
    ]
    monkeypatch.setattr(ui.canvas, "text", lambda text, *_, **__: written.append(text))
    for listed in ([], names[:1], names[1:], [], []):
        written.clear()
        fighter.key(DOWN_KEY)
        fighter.wait(0.2)
        fighter.draw()
        assert [name for name in names if name in written] == listed
    assert fighter.scene.battle_input.pointed.card == piles.hand[0]


@pytest.mark.parametrize("count", [1, 9])
def test_each_perk_icon_shows_its_tooltip_by_mouse_and_by_keys(
    fighter, content, monkeypatch, count
):
    ui, rules, written = fighter.app.ui, content.expedition.rules, []
    perks = (*rules.items.values(), *rules.traits.values())
    perk_icons = [perk for perk in perks if perk.aid or perk.triggers][:count]
    carried = dict.fromkeys(
        [next(perk for perk in perks if not (perk.aid or perk.triggers)), *perk_icons], 1
    )
    services, plan = fighter.app.services, ToBattle(with_hand(content, "yawn"), (3, 2), seed=1)
    practice = in_practice(plan, content.battle.rulebook, services.store, ui.go)
    setup = replace(practice, lessons=(), perks=carried)
    fighter.app.show(BattleScene(ui, services.background, services.heroes, services.profile, setup))
    fighter.resize(960, 720)
    names = [ui.wording.name(perk.name, perk.id) for perk in carried]
    monkeypatch.setattr(ui.canvas, "text", lambda text, *_, **__: written.append(text))

    def read():
        written.clear()
        fighter.draw()
        return [name for name in names if name in written]

    assert len(perk_icons) == count
    for expected in ([], [], [], *([name] for name in names[1:]), []):
        fighter.key(DOWN_KEY)
        assert read() == expected
    for perk_icon, name in enumerate(names[1:]):
        fighter.tap(ui.canvas.pixel_of(fighter.scene.session.perk_icons.home_of(perk_icon)))
        assert read() == [name]


def test_the_start_button_hides_for_advice_and_refusals(fighter, content):
    fighter.enter(with_hand(content, "red_beans"))
    assert fighter.button("start")
    for symbol in (UP_KEY, ENTER):
        fighter.key(symbol)
    assert fighter.scene.battle_input.options and not fighter.button("start")
    for _ in range(2):
        fighter.key(ESCAPE)
    assert fighter.button("start")
    fighter.by_mouse(PlayCard(0, Aim(fighter.battle.foes[0].id)))
    assert fighter.scene.session.effects.banner and not fighter.button("start")
    fighter.wait(2)
    assert fighter.button("start")


def test_a_refusal_goes_when_the_next_card_is_picked_up(fighter, content):
    fighter.enter(with_hand(content, "dried_persimmon", "red_beans"))
    fighter.key(SPACE)
    fighter.by_mouse(PlayCard(0, Aim(fighter.battle.allies[0].id)))
    fighter.wait(0.2)
    assert fighter.scene.session.effects.banner
    fighter.tap(fighter.at_card(1))
    fighter.wait(FRAME)
    assert not fighter.scene.session.effects.banner


def test_a_ward_is_explained_and_so_is_splitting_if_the_party_lacks_its_number(fighter, content):
    encounter = next(
        each for each in content.battle.practice if any(spawn.ward for spawn in each.waves[0])
    )
    fighter.enter(replace(encounter, party=(10,)))
    taught = []
    while lesson := fighter.scene.session.tutorial.lesson:
        taught.append(lesson.word)
        fighter.draw()
        fighter.press("understood")
        fighter.wait(0.1)
    assert taught == [Word.LESSON_WARD, Word.LESSON_SPLIT]


def test_before_the_start_units_show_what_it_will_put_on_them(fighter, content):
    fighter.enter(content.battle.practice[0])
    battle, preview = fighter.battle, fighter.scene.session.preview
    battle.aids = (Aid((Effect(EffectType.STUN, duration=2, target=Target.ALL_FOES),)),)
    preview.refresh()
    assert {(foe.held, preview.foreseen(foe).held) for foe in battle.foes} == {(False, True)}


def test_aiming_shows_how_the_forecast_would_change_and_changes_nothing(fighter, content):
    fighter.enter(with_hand(content, "talisman"))
    fighter.press("start")
    foe, preview, before = (
        fighter.battle.foes[0],
        fighter.scene.session.preview,
        state_of(fighter.battle),
    )
    fighter.down(fighter.at_card(0))
    fighter.slide(fighter.at_unit(foe.id))
    fighter.draw()
    own = {
        t: e.change
        for t, entries in preview.columns.items()
        for e in entries
        if e.action.unit == foe.id
    }
    assert (own[foe.counter], own[foe.counter + 1]) == (ForecastChange.LOST, ForecastChange.GAINED)
    assert state_of(fighter.battle) == before


def test_an_illegal_play_shows_its_reason_and_costs_nothing(fighter, content):
    fighter.enter(with_hand(content, "red_beans"))
    fighter.press("start")
    before, rules = state_of(fighter.battle), content.battle.text[Language.KOREAN]
    fighter.by_mouse(PlayCard(0, Aim(fighter.battle.allies[0].id)))
    assert fighter.scene.session.effects.banner == rules.refusal(Refusal.NOT_A_FOE)
    assert (state_of(fighter.battle), fighter.scene.battle_input.card) == (before, None)


def test_the_turn_s_length_is_a_saved_setting(fighter, content):
    fighter.enter(content.battle.practice[0])
    fighter.press("pause", "longer", "longer", "longer", "resume")
    assert (fighter.store.save_data.preferences.turn_seconds, fighter.hourglass.turn_length) == (
        4,
        4,
    )


def test_any_way_of_splitting_the_orbs_can_be_taken_into_practice(fighter, content):
    fighter.app.go(ToPractice())
    fighter.press(content.battle.practice[1].id, *["more"] * 9)
    parties = set()
    for _ in range(36):
        parties.add(fighter.scene.party)
        fighter.press("later")
    assert (len(parties), {sum(party) for party in parties}) == (35, {10})
    party = fighter.scene.party
    fighter.draw()
    fighter.press("fight")
    assert sorted(ally.number for ally in fighter.battle.allies) == sorted(party)


@pytest.mark.parametrize("seed", range(6))
def test_mashing_a_battle_raises_nothing_and_loses_no_orb_or_card(fighter, content, seed):
    chance, encounter = random.Random(seed), content.battle.practice[3 + seed]
    regrouping = tuple(
        content.battle.cards[n] for n in ("magnet_hug", "yeot_scissors", "whirlwind")
    )
    encounter = replace(encounter, deal=Deal(encounter.deal.deck[:9] + regrouping * 3))
    keys = [
        *range(0xFF51, 0xFF55),
        ENTER,
        ENTER,
        ENTER,
        ESCAPE,
        DELETE,
        SPACE,
        TAB,
        *map(ord, "125"),
    ]
    fighter.enter(encounter, seed=seed)

    def somewhere():
        battle, buttons = fighter.battle, fighter.scene.buttons()
        places = [fighter.at_unit(unit) for unit in battle.units] * 2
        places += [fighter.at_card(card) for card in battle.piles.hand] * 2
        places += [fighter.pixel_of_button(b.name) for b in buttons if b.name != "start"]
        places += [(chance.uniform(-99, 1380), chance.uniform(-99, 820)) for _ in range(6)]
        return chance.choice(places)

    for step in range(500):
        if fighter.screen != "BattleScene" or fighter.battle.over:
            fighter.enter(encounter, seed=step)
        scene, button = fighter.scene, chance.choice([LEFT] * 9 + [RIGHT])
        if chance.random() < 0.35:
            fighter.key(chance.choice(keys))
        else:
            start, end = somewhere(), somewhere()
            fighter.down(start, button)
            if chance.random() < 0.6:
                fighter.slide(end, steps=2, button=button)
            if chance.random() < 0.1:
                fighter.key(chance.choice(keys))
            if chance.random() < 0.08:
                fighter.draw()
            fighter.up(button)
        fighter.wait(0.1)
        battle, piles = scene.battle, scene.battle.piles
        assert sum(len(unit.orbs) for unit in battle.units.values()) == encounter.orbs
        assert sorted([*piles.deck, *piles.hand, *piles.graveyard, *piles.lasting]) == list(
            range(len(piles.cards))
        )


def test_a_foe_cannot_be_controlled(fighter, content):
    fighter.enter(content.battle.practice[1])
    foe, before = fighter.battle.foes[0], state_of(fighter.battle)
    fighter.tap(fighter.at_unit(foe.id))
    assert not any(button.name.startswith("intent_") for button in fighter.scene.buttons())
    fighter.key(ENTER)
    assert not any(isinstance(option, Switch) for option in fighter.scene.battle_input.options)
    fighter.sweep(fighter.at_unit(foe.id), fighter.at_cell(Side.ALLY, CELLS[5]))
    assert state_of(fighter.battle) == before


@pytest.mark.parametrize("symbol", [SPACE, DELETE, ENTER, TAB])
def test_no_battle_key_gives_up_when_the_pause_opens_by_itself(fighter, content, symbol):
    fighter.enter(content.battle.practice[0])
    fighter.press("start")
    battle = fighter.battle
    fighter.send("on_deactivate")
    fighter.draw()
    fighter.key(symbol)
    assert fighter.battle is battle
