"""What a battle's screen tells the player: rows, coming damage, wards, blows and the result."""

import itertools
from array import array
from dataclasses import replace
from functools import partial

import pytest

from game.content.words import Language, Word
from game.render.battle import inspector, nameplate
from game.render.battle.card_face import HEIGHT, WIDTH
from game.render.battle.field_area import HAND_TOP
from game.render.battle.hourglass import medallion
from game.render.battle.nameplate import ComingDamage
from game.render.battle.timeline import BELOW_TOP, PORTRAIT
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.battle import BattlePhase
from game.rules.battle.commands import Flip, Place, Start
from game.rules.battle.effects import EffectType
from game.rules.battle.encounter import Spawn
from game.rules.battle.events import Hit
from game.rules.battle.grid import CELLS, Cell, Row, Side
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.rules.battle.turns import advance
from game.rules.battle.unit import Status
from game.rules.expedition.run.events import HealthChanged
from game.rules.expedition.run.phases import Closed
from game.saves.format import decode, encode
from game.scenes.battle.blows import BLOW_LOOKS
from game.scenes.battle.lesson_card import draw_lesson
from game.scenes.battle.lessons import LESSONS, LessonSubject
from game.scenes.battle.party_view import VIEW
from game.scenes.battle.result import draw_result
from game.scenes.flow import ToVillage
from game.widgets.layout import Anchor, Rect
from tests.fighter import ENTER, SPACE, TAB
from tests.game.scenes.test_battle_screen import with_hand
from tests.player import FRAME, RIGHT, practised
from tests.traveller import Traveller

pytestmark = pytest.mark.window

SIZES = [(1024, 768), (1280, 720), (750, 369)]
SIX_FRIENDS = (3, 2, 2, 1, 1, 1)
LETTERING_MARGIN = 5
"""The clear border of a piece of lettering, which may lie over a neighbour's."""


@pytest.fixture
def fighter(window, content):
    fighter = Traveller(window, content, practised())
    fighter.resize(1280, 720)
    yield fighter
    fighter.app.close()


def encounter_named(content, name):
    return next(each for each in content.battle.practice if each.id == name)


def against(content, *waves):
    """Each wave is given as its foes, which fill the cells in order."""
    spawns = (tuple(map(Spawn, wave, CELLS)) for wave in waves)
    return replace(with_hand(content, "yawn"), waves=tuple(spawns))


def overlap(one, other):
    across, up = abs(one.centre.x - other.centre.x), abs(one.centre.y - other.centre.y)
    return across < (one.width + other.width) / 2 and up < (one.height + other.height) / 2


def is_inside(inner, outer):
    corners = (inner.point(Anchor.TOP_LEFT), inner.point(Anchor.BOTTOM_RIGHT))
    return all(map(outer.inset(-0.01, -0.01).contains, corners))


def quads_of(canvas, draw):
    """The rectangle of everything that `draw` puts on the canvas."""
    draw()  # The atlas may fill up, which flushes the canvas.
    canvas._stamps.rows = array("f")
    draw()
    rows, canvas._stamps.rows = canvas._stamps.rows, array("f")
    boxes = (rows[first : first + 4] for first in range(0, len(rows), 16))
    return [Rect(Point(x, y), 2 * width, 2 * height) for x, y, width, height in boxes]


def enter_against_wisps(fighter, content, party):
    fighter.enter(against(content, [content.battle.units["wisp"]] * len(party)), party)


def quads_of_lesson(fighter, lesson):
    """The panel is third, after its shadow and lower edge. The arrow is last."""
    ui, scene = fighter.app.ui, fighter.scene
    return quads_of(ui.canvas, partial(draw_lesson, ui, scene.session, scene.hand, lesson, 0.0))


def wards_drawn(player, monkeypatch, module):
    wards = []
    with monkeypatch.context() as patch:
        patch.setattr(f"{module}.draw_ward", lambda _, __, ward, *___: wards.append(ward))
        player.written()
    return wards


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("language", Language)
def test_nothing_of_one_unit_overlaps_another_on_a_full_grid(fighter, content, size, language):
    fighter.resize(*size)
    fighter.app.ui.sound.language = language
    canvas, wording = fighter.app.ui.canvas, fighter.app.ui.wording
    foes = [sheet for sheet in content.battle.units.values() if not sheet.number]
    bosses = [sheet for sheet in foes if sheet.is_boss]
    waves = [(foes * 2)[first : first + 6] for first in range(0, len(foes), 6)]
    statuses = tuple(Status(each, 1, 3, 0) for each in EffectType if each.definition.is_status)
    encounters = [against(content, wave) for wave in waves]
    for boss in bosses:
        alone = (Spawn(boss, CELLS[0]), *(Spawn(foes[0], cell) for cell in CELLS[3:]))
        encounters.append(replace(encounters[0], waves=(alone,)))
    for encounter in encounters:
        fighter.enter(encounter, SIX_FRIENDS)
        view, preview = fighter.scene.session.field_view, fighter.scene.session.preview
        for unit in fighter.battle.units.values():
            unit.statuses, unit.shield, unit.counter = statuses, 100, 1
            unit.ward = 10 if unit.side is Side.FOE else None
        preview.refresh()
        preview.coming_to = lambda unit: ComingDamage(118, 5, True) if unit.orbs else None
        drawn = {}
        for pose in view.poses.by_unit.values():
            quads = quads_of(canvas, lambda: view.draw_plate(pose, wording, 0.0))  # noqa: B023
            marks = [quad.inset(LETTERING_MARGIN, LETTERING_MARGIN) for quad in quads]
            body = Rect.square(view.field.middle(pose.unit), pose.place.height * 0.9)
            drawn[pose.unit] = marks + ([] if pose.unit.orbs else [body])
            assert len(marks) > 20 and not overlap(pose.place.ward, pose.place.plate)
            assert pose.place.ward.centre.y < body.centre.y, "a hat or a crown would hide it"
            bar = pose.place.plate.inset(0, nameplate.LAST_LINE * pose.place.zoom)
            assert pose.unit.orbs or not overlap(body, bar)
        for one, other in itertools.combinations(drawn, 2):
            pairs = itertools.product(drawn[one], drawn[other])
            assert not any(overlap(*pair) for pair in pairs), (one.sheet.id, other.sheet.id)
        top = canvas.height - BELOW_TOP - PORTRAIT / 2
        field = Rect(Point(canvas.width / 2, (top + HAND_TOP) / 2), canvas.width, top - HAND_TOP)
        assert all(is_inside(mark, field) for marks in drawn.values() for mark in marks)


@pytest.mark.parametrize("size", SIZES)
def test_any_friend_fits_its_place_and_the_front_row_is_nearer_the_foes(fighter, content, size):
    fighter.resize(*size)
    parties = [(number, *[1] * ones) for number in range(1, 11) for ones in (0, 2, 3, 5)]
    for party in (party for party in parties if 3 <= sum(party) <= 10):
        fighter.enter(with_hand(content), party)
        field, allies = fighter.scene.session.field_view.field, fighter.battle.allies
        for unit in allies:
            place = field.place_of(unit)
            for centre in field.orbs_of(unit).values():
                orb = Rect.square(centre, place.orb_size)
                assert is_inside(orb, place.area) and not overlap(orb.inset(1, 1), place.plate)
        rows = [ally.cell.row for ally in sorted(allies, key=lambda ally: field.middle(ally).x)]
        assert rows == sorted(rows)
        for cell in CELLS:
            assert field.spot_at(field.feet(Side.ALLY, cell).moved(up=6)).cell == cell


@pytest.mark.parametrize("size", SIZES)
def test_a_small_fight_is_large_and_the_last_foe_grows_by_degrees(fighter, content, size):
    fighter.resize(*size)
    fighter.enter(against(content, [content.battle.units["wisp"]] * 6), (3, 2))
    view, (last, *others) = fighter.scene.session.field_view, fighter.battle.foes
    assert all(view.field.place_of(ally).orb_size > 55 for ally in fighter.battle.allies)
    pose = view.poses.by_unit[last.id]
    heights = [pose.height]
    for foe in others:
        foe.hp = 0
    for seconds in (FRAME, 1):
        fighter.wait(seconds)
        heights.append(pose.height)
    assert heights[0] < heights[1] < heights[2] == pose.place.height > 1.25 * heights[0]


def test_a_nameplate_counts_as_its_unit_but_a_friend_dropped_there_swaps(toucher, content):
    toucher.enter(with_hand(content, party=(3, 2)))
    one, other = toucher.battle.allies
    cells, field = (one.cell, other.cell), toucher.scene.session.field_view.field
    plate = toucher.app.ui.canvas.pixel_of(field.place_of(other).plate.centre)
    toucher.tap(plate)
    assert toucher.scene.battle_input.inspected == other.id
    toucher.carry(toucher.at_unit(one.id), plate)
    assert (other.cell, one.cell) == cells


@pytest.mark.parametrize("name", ["night_market", "night_parade", "kings_feast"])
def test_the_damage_shown_as_coming_is_the_damage_that_comes(fighter, content, name):
    fighter.enter(encounter_named(content, name))
    fighter.key(SPACE)
    words, checked = fighter.app.ui.words, 0
    while fighter.battle.turn < 6:
        shown = {
            ally.id: fighter.scene.session.preview.coming_to(ally) for ally in fighter.battle.allies
        }
        written, on_paper, first_hurt = fighter.written(), fighter.battle.copy(), {}
        for turns in range(1, 6):
            events = perform(on_paper, Flip()) if not on_paper.over else []
            while on_paper.busy:
                events += advance(on_paper)
            for ally in shown:
                if hits := [hit for hit in events if isinstance(hit, Hit) and hit.unit == ally]:
                    lost = sum(hit.amount for hit in hits)
                    first_hurt.setdefault(ally, (lost, turns, hits[-1].hp == 0))
        assert {ally: coming for ally, coming in shown.items() if coming} == first_hurt
        for amount, turns, _ in first_hurt.values():
            assert {str(-amount), words(Word.IN_TURNS, count=turns)} <= set(written)
            checked += 1
        fighter.key(SPACE)
        while fighter.battle.busy:
            fighter.wait(FRAME)
    assert checked > 6


def test_the_coming_damage_follows_what_is_being_aimed_and_a_frame_forecasts_nothing(
    fighter, content, monkeypatch
):
    fighter.enter(against(content, [content.battle.units["dokkaebi"]]), (3, 2))
    preview, (top, middle) = fighter.scene.session.preview, fighter.battle.allies
    assert preview.coming_to(middle) and not preview.coming_to(top)
    preview.consider(Place(middle.id, Cell(Row.BACK, 1)))
    assert preview.coming_to(top) and not preview.coming_to(middle)
    fighter.by_mouse(Start())
    monkeypatch.setattr("game.scenes.battle.preview.forecast", None)
    fighter.wait(1)
    fighter.draw()


def test_a_coming_ward_shows_before_the_start_and_its_phase_in_the_inspector(
    toucher, content, monkeypatch
):
    tiger, wording = content.battle.units["mountain_tiger"], toucher.app.ui.wording
    toucher.enter(against(content, [tiger]))
    assert wards_drawn(toucher, monkeypatch, nameplate.__name__) == [3]
    toucher.tap(toucher.at_unit(toucher.battle.foes[0].id))
    assert wards_drawn(toucher, monkeypatch, inspector.__name__) == [3]
    later = {wording.name(intent.name, "") for intent in tiger.phases[0].intents}
    assert not later <= set(toucher.written())
    toucher.press("page_1")
    assert later <= set(toucher.written())
    toucher.key(ENTER)
    assert not later <= set(toucher.written())


def test_coming_waves_show_with_their_wards_before_the_start_and_in_the_inspector(
    fighter, content, monkeypatch
):
    wisp, king = content.battle.units["wisp"], content.battle.units["dokkaebi_king"]
    fighter.enter(against(content, [wisp], [replace(wisp, ward=7)], [king]))
    assert sorted(wards_drawn(fighter, monkeypatch, "game.render.battle.waves")) == [3, 5, 7]
    fighter.tap(fighter.at_unit(fighter.battle.foes[0].id))
    fighter.key(ENTER)
    assert sorted(wards_drawn(fighter, monkeypatch, "game.render.battle.waves")) == [
        3,
        3,
        5,
        5,
        7,
        7,
    ]


@pytest.mark.parametrize("size", SIZES)
def test_the_inspector_covers_neither_the_hand_nor_the_party(fighter, content, size):
    fighter.resize(*size)
    fighter.enter(encounter_named(content, "night_market"), SIX_FRIENDS)
    scene, canvas = fighter.scene, fighter.app.ui.canvas
    cards = [Rect(scene.hand.home_of(card), WIDTH, HEIGHT) for card in fighter.battle.piles.hand]
    for unit in fighter.battle.units.values():
        fighter.tap(fighter.at_unit(unit.id))
        places = map(scene.session.field_view.field.place_of, fighter.battle.allies)
        clear = [*cards, *(place.area for place in places)]
        quads = quads_of(canvas, scene.session.inspector.draw)
        assert quads and not any(overlap(*pair) for pair in itertools.product(quads, clear))
        assert all(is_inside(quad, fighter.app.ui.screen) for quad in quads)
        fighter.tap(canvas.pixel_of(scene.session.inspector.rect.point(Anchor.TOP, y=20)))
        assert scene.battle_input.inspected is None


@pytest.mark.parametrize("by", ["start", "right button", "card"])
def test_the_inspector_closes_for_the_start_the_right_button_and_a_card(fighter, content, by):
    fighter.enter(with_hand(content, "yawn"))
    fighter.tap(fighter.at_unit(fighter.battle.allies[0].id))
    assert fighter.scene.session.inspector.unit
    if by == "start":
        fighter.press("start")
    elif by == "card":
        fighter.tap(fighter.at_card(0))
        assert fighter.scene.battle_input.card == 0
    else:
        fighter.down((640, 500), RIGHT)
        fighter.up(RIGHT)
    assert not fighter.scene.session.inspector.unit


def test_the_speed_is_kept_for_the_next_fight_and_is_saved(fighter, content):
    fighter.enter(content.battle.practice[0])
    assert b"battleSpeed" not in encode(fighter.store.save_data)
    fighter.key(TAB)
    fighter.enter(content.battle.practice[1])
    assert fighter.hourglass.speed == 1.5
    fighter.press("hourglass", "2x")
    assert decode(encode(fighter.store.save_data)).preferences.battle_speed == 2
    fighter.app.go(ToVillage())
    fighter.set_out(content.stages[0])
    fighter.walk()
    assert fighter.hourglass.speed == 2


def test_units_that_wait_to_act_are_translucent_on_both_sides(fighter, content, monkeypatch):
    fighter.enter(encounter_named(content, "night_market"))
    battle, foe_alphas, friend_alphas = fighter.battle, [], []
    fighter.key(SPACE)
    while len(battle.waiting) < 4:
        fighter.wait(FRAME)
    arts, picture = {foe.sheet.art for foe in battle.foes}, Canvas.picture

    def note_foe(canvas, name, *place, alpha=1.0, **options):
        foe_alphas.extend([alpha] * (name in arts))
        picture(canvas, name, *place, alpha=alpha, **options)

    def note_friends(figures, *_, alpha):
        friend_alphas.extend([alpha] * len(figures))

    monkeypatch.setattr(Canvas, "picture", note_foe)
    monkeypatch.setattr(fighter.app.services.heroes, "draw", note_friends)
    fighter.scene.session.field_view.draw(fighter.app.ui.canvas.projection(VIEW), 0.0)
    for side, alphas in ((Side.FOE, foe_alphas), (Side.ALLY, friend_alphas)):
        waiting = sum(unit.side is side for unit in battle.waiting[1:])
        assert 0 < waiting == sum(alpha < 1 for alpha in alphas) < len(alphas)


def show_of(fighter, victim, damage):
    """The area that a hit's pictures cover, where they are a moment later, and the most shake."""
    effects, canvas, shakes = fighter.scene.session.effects, fighter.app.ui.canvas, []
    effects.advance(5)
    effects.react([Hit(victim.id, None, damage, 0, 0, 1)])
    for _ in range(20):
        effects.advance(0.01)
        shakes.append(abs(effects.shake))
    quads = quads_of(canvas, effects.draw)
    effects.advance(0.1)
    has_moved = quads != quads_of(canvas, effects.draw)
    return sum(quad.width * quad.height for quad in quads), max(shakes), has_moved


def test_the_show_grows_with_the_blow_whoever_is_hit(fighter, content):
    fighter.enter(encounter_named(content, "kings_feast"), (1, 1, 1))
    king, friend = max(fighter.battle.foes, key=lambda foe: foe.hp), fighter.battle.allies[0]
    small, great = show_of(fighter, friend, 10), show_of(fighter, king, 118)
    assert great[0] > 2 * small[0] and great[1] > small[1]
    areas, shakes, _ = zip(
        *(show_of(fighter, king, look.least + 1) for look in BLOW_LOOKS), strict=True
    )
    assert list(areas) == sorted(set(areas)) and list(shakes) == sorted(shakes)


def test_with_reduced_motion_a_great_blow_is_only_a_larger_number(fighter, content):
    ui = fighter.app.ui
    ui.set_preferences(replace(ui.preferences, reduced_motion=True))
    fighter.enter(content.battle.practice[0])
    small, great = (show_of(fighter, fighter.battle.foes[0], damage) for damage in (10, 118))
    assert great[0] > small[0] and great[1:] == (0, False)


@pytest.mark.parametrize("wins", [True, False])
def test_a_run_s_fight_ends_with_its_loot_or_with_no_offer_to_resume(fighter, content, wins):
    fighter.app.go(ToVillage())
    fighter.set_out(content.stages[0])
    fighter.walk()
    run, words = fighter.run, fighter.app.ui.words
    coins, experience = run.coins, run.pack.experience
    for loser in fighter.battle.foes if wins else fighter.battle.allies:
        loser.hp = 1
    for winner in fighter.battle.allies if wins else fighter.battle.foes:
        winner.hp = winner.max_hp = 999
    fighter.fight(lambda _: None, None, impatient=True)
    fighter.wait(2)
    written = set(fighter.written())
    assert fighter.battle.stage is (BattlePhase.WON if wins else BattlePhase.LOST)
    if wins:
        assert written >= {
            words(Word.VICTORY),
            words(Word.REWARD_COINS, count=run.coins - coins),
            words(Word.LOOT_EXPERIENCE, count=run.pack.experience - experience),
            words(Word.ONWARD),
        }
    else:
        assert isinstance(run.phase, Closed) and words(Word.SEE_SUMMARY) in written
        assert not written & {words(Word.RESUME), words(Word.ONWARD)}


def test_rows_are_named_only_while_the_player_arranges_reads_or_aims(fighter, content):
    fighter.enter(with_hand(content, "boulder_roll"))
    name, battle_input = fighter.app.ui.words(Word.FRONT_ROW), fighter.scene.battle_input
    assert name in fighter.written()
    fighter.key(SPACE)
    assert name not in fighter.written()
    battle_input.pick_up(0)
    assert name in fighter.written()


@pytest.mark.parametrize(
    ("card", "refusal"), [("boulder_roll", Refusal.NOT_AN_ALLY), ("small_gong", Refusal.NOT_A_FOE)]
)
def test_a_card_that_is_picked_up_says_which_side_to_choose(fighter, content, card, refusal):
    fighter.enter(with_hand(content, card))
    fighter.key(SPACE)
    fighter.scene.battle_input.pick_up(0)
    assert fighter.app.ui.wording.rules.refusal(refusal) in fighter.written()


@pytest.mark.parametrize("size", SIZES)
def test_a_banner_covers_no_card_s_cost_and_no_lesson_covers_it(fighter, content, size):
    fighter.resize(*size)
    fighter.enter(with_hand(content, *["yawn"] * 5))
    canvas, hand, effects = fighter.app.ui.canvas, fighter.scene.hand, fighter.scene.session.effects
    effects.announce("A long piece of advice " * 5)
    effects.advance(0.5)
    panel = quads_of(canvas, effects.draw)[0]
    for card in fighter.battle.piles.hand:
        cost = hand.home_of(card).moved(14 - WIDTH / 2, HEIGHT / 2 - 14)
        assert not overlap(panel, Rect.square(cost, 30))
    for lesson in LESSONS:
        assert not overlap(panel, quads_of_lesson(fighter, lesson)[2])


@pytest.mark.parametrize(("healed", "rows"), [(12, 1), (0, 0)])
def test_the_loot_lists_health_only_if_some_was_gained(fighter, content, healed, rows):
    fighter.enter(with_hand(content))
    fighter.battle.stage = BattlePhase.WON
    fighter.scene._setup = replace(fighter.scene._setup, loot=lambda: [HealthChanged(healed)])
    fighter.wait(3)
    row = fighter.app.ui.words(Word.HEALTH_CHANGED, count=f"+{healed}")
    assert fighter.app.ui.words(Word.VICTORY) in fighter.written()
    assert fighter.written().count(row) == rows


@pytest.mark.parametrize("size", SIZES)
def test_the_panel_of_a_defeat_leaves_the_fallen_in_view(fighter, content, size):
    fighter.resize(*size)
    fighter.enter(encounter_named(content, "kings_feast"), (2, 1))
    for ally in fighter.battle.allies:
        ally.hp = 1
    fighter.fight(lambda _: None, None, impatient=True)
    fighter.wait(2)
    ui, field = fighter.app.ui, fighter.scene.session.field_view.field
    panel = quads_of(ui.canvas, lambda: draw_result(ui, fighter.scene._setup, 1.0))[0]
    fallen = [field.place_of(unit).area for unit in fighter.battle.units.values() if unit.orbs]
    assert fighter.battle.stage is BattlePhase.LOST and len(fallen) == 2
    assert not any(overlap(panel, area) for area in fallen)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("party", [(2, 1), (3, 2, 1), SIX_FRIENDS])
def test_a_lesson_s_arrow_lies_on_no_other_nameplate(fighter, content, size, party):
    fighter.resize(*size)
    enter_against_wisps(fighter, content, party)
    ui, session, battle = fighter.app.ui, fighter.scene.session, fighter.battle
    for subject, units in ((LessonSubject.FOE, battle.foes), (LessonSubject.ALLY, battle.allies)):
        lesson = next(each for each in LESSONS if each.subject is subject)
        for soonest in units:
            for unit in units:
                unit.counter = 1 if unit is soonest else 2
            arrow = quads_of_lesson(fighter, lesson)[-1].inset(6, 16)
            others = (session.field_view.field.place_of(it) for it in units if it is not soonest)
            assert is_inside(arrow, ui.screen)
            assert not any(overlap(arrow, place.plate) for place in others)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("party", [(2, 1), SIX_FRIENDS])
def test_a_lesson_covers_no_nameplate_nor_in_a_small_fight_the_hourglass(
    fighter, content, size, party
):
    fighter.resize(*size)
    enter_against_wisps(fighter, content, party)
    ui, session = fighter.app.ui, fighter.scene.session
    panel = quads_of_lesson(fighter, LESSONS[0])[2].inset(2, 2)
    places = map(session.field_view.field.place_of, fighter.battle.units.values())
    assert not any(overlap(panel, place.plate) for place in places)
    assert party == SIX_FRIENDS or not overlap(panel, Rect.square(*medallion(ui.canvas)))


@pytest.mark.parametrize("size", SIZES)
def test_a_boss_s_minions_stand_clear_of_the_window_s_edge(fighter, content, size):
    fighter.resize(*size)
    fighter.enter(content.battle.encounters["kings_feast"], (5, 3, 2))
    field = fighter.scene.session.field_view.field
    inside = fighter.app.ui.screen.inset(16, 0)
    assert all(is_inside(field.place_of(foe).area, inside) for foe in fighter.battle.foes)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("party", [(2, 1), SIX_FRIENDS])
def test_the_forecast_s_lesson_lies_above_the_forecast_and_clear_of_the_corners_buttons(
    fighter, content, size, party
):
    fighter.resize(*size)
    enter_against_wisps(fighter, content, party)
    ui, scene = fighter.app.ui, fighter.scene
    lesson = next(each for each in LESSONS if each.subject is LessonSubject.FORECAST)
    panel = quads_of_lesson(fighter, lesson)[2]
    corners = [it.rect for it in scene.buttons() if it.name in ("pause", "speed", "flip")]
    assert panel.point(Anchor.BOTTOM).y > ui.canvas.height - BELOW_TOP + PORTRAIT / 2
    assert is_inside(panel, ui.screen)
    assert len(corners) == 3 and not any(overlap(panel, rect) for rect in corners)
