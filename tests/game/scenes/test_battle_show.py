"""The show of a battle: foes' motion, bosses' cutscenes, big blows and a merge into Ten."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from authoring.bots import idle
from game.content.battle.foe_shows import Manner
from game.content.pictures import Picture
from game.content.words import Language
from game.platform.events import Backgrounded
from game.render.battle.card_summary import SummaryRow, summary_of
from game.render.flat.canvas import Canvas
from game.render.flat.warp import Warp
from game.rules.battle.battle import BattlePhase
from game.rules.battle.cards import Card
from game.rules.battle.commands import Aim, Flip, Merge, PlayCard, Start
from game.rules.battle.effects import Effect, EffectType, Target
from game.rules.battle.encounter import Deal, Spawn
from game.rules.battle.grid import CELLS
from game.rules.battle.play import perform
from game.rules.battle.sheets import Intent, Phase, Sheet
from game.rules.battle.turns import advance
from game.scenes.battle import hand, motion
from game.scenes.battle.blows import BLOW_LOOKS
from game.scenes.battle.cutscenes import CutsceneKind
from game.scenes.battle.scene import BattleScene
from game.scenes.battle.setup import in_practice
from game.scenes.flow import ToBattle
from tests.fighter import ESCAPE, SPACE, TAB, Fighter
from tests.game.scenes.test_battle_screen import state_of
from tests.player import FRAME, practised

pytestmark = pytest.mark.window

POKE = (Intent("poke", (Effect(EffectType.DAMAGE, 1, target=Target.ALL_FOES),), cycle=3),)
IMP = Sheet("imp", POKE, hp=400, art="foes/wisp")
BOSS = replace(IMP, id="gumiho", art="foes/gumiho", is_boss=True, phases=(Phase(50, POKE),))
NEW_BOSS = replace(BOSS, id="unheard_of", name={"ko": "새 대장", "en": "New Boss"})
WOUND, FINISH = 210, 999


@pytest.fixture
def fighter(window, content):
    fighter = Fighter(window, content, practised())
    fighter.resize(1280, 720)
    fighter.store.save(fighter.store.save_data.having_won(content.battle.practice[0].id))
    yield fighter
    fighter.app.close()


def blow(damage):
    return Card(f"blow_{damage}", 0, (Effect(EffectType.DAMAGE, damage, target=Target.CHOSEN_FOE),))


def plan(fighter, *waves, blows=(1,), party=(6, 4)):
    spawns = tuple(tuple(map(Spawn, wave, CELLS)) for wave in waves)
    deal, first = Deal(hand=tuple(map(blow, blows))), fighter.content.battle.practice[0]
    return ToBattle(replace(first, waves=spawns, deal=deal), party, seed=1)


def meet(fighter, *waves, **options):
    fighter.app.go(plan(fighter, *waves, **options))
    fighter.wait(FRAME)


def strike(fighter, *waves, blows):
    """Starts the battle, and plays the first card on the first foe."""
    meet(fighter, *waves, blows=blows)
    fighter.skip_cutscenes()
    fighter.key(SPACE)
    fighter.wait(0.5)
    fighter.by_mouse(PlayCard(0, Aim(fighter.battle.foes[0].id)))


def playing(fighter):
    cutscene = fighter.scene.session.cutscenes.playing
    return cutscene and cutscene.kind


def watch(fighter):
    """Waits for the cutscene to end, drawing now and then. Returns how long that took."""
    began, kind = fighter.seconds, playing(fighter)
    while playing(fighter) is kind:
        assert fighter.seconds < began + 6
        fighter.draw()
        fighter.wait(0.2)
    return fighter.seconds - began


def pictures(fighter):
    """The options that each picture of a frame is drawn with."""
    drawn = {}
    with patch.object(Canvas, "picture", lambda _, name, *__, **how: drawn.update({name: how})):
        fighter.draw()
    return drawn


def says(fighter, line):
    return line[fighter.app.ui.sound.language] in " ".join(fighter.written())


def reduce_motion(fighter):
    fighter.app.set_preferences(replace(fighter.app.ui.preferences, reduced_motion=True))


@pytest.mark.parametrize("language", Language)
def test_a_boss_enters_with_its_name_and_its_line(fighter, content, language):
    fighter.app.ui.sound.language = language
    meet(fighter, [BOSS])
    fighter.wait(2)
    show = content.battle.foe_shows[BOSS.id]
    assert says(fighter, show.title) and says(fighter, show.entrance)
    watch(fighter)
    fighter.click("start")
    assert fighter.battle.stage is not BattlePhase.PREPARING


def test_a_boss_with_no_lines_and_one_picture_has_the_whole_show(fighter):
    meet(fighter, [NEW_BOSS])
    fighter.wait(2)
    assert says(fighter, NEW_BOSS.name)
    for damage, kind in ((WOUND, CutsceneKind.PHASE), (FINISH, CutsceneKind.SEND_OFF)):
        strike(fighter, [NEW_BOSS], blows=[damage])
        assert playing(fighter) is kind and NEW_BOSS.art in pictures(fighter)
        watch(fighter)


@pytest.mark.parametrize("key", [SPACE, ESCAPE, TAB, ord("p"), ord("x")])
def test_any_key_skips_an_entrance_and_does_nothing_else(fighter, key):
    meet(fighter, [BOSS])
    fighter.key(key)
    assert not playing(fighter) and fighter.battle.stage is BattlePhase.PREPARING
    assert fighter.scene.menu is None and fighter.hourglass.speed == 1


def test_a_finger_skips_an_entrance_and_does_nothing_else(toucher):
    meet(toucher, [BOSS])
    toucher.by_mouse(Merge(*(ally.id for ally in toucher.battle.allies)))
    assert not playing(toucher) and len(toucher.battle.allies) == 2
    meet(toucher, [BOSS])
    toucher.click("start")
    assert not playing(toucher) and toucher.battle.stage is BattlePhase.PREPARING


def test_an_entrance_waits_under_the_pause_menu(fighter):
    meet(fighter, [BOSS])
    fighter.app.on_event(Backgrounded())
    fighter.wait(8)
    fighter.draw()
    fighter.key(ESCAPE)
    assert fighter.scene.menu is None and watch(fighter) > 4


def test_the_sand_stands_still_for_the_boss_of_a_later_wave(fighter):
    strike(fighter, [IMP], [BOSS], blows=[FINISH])
    fighter.wait(1.5)
    before = fighter.hourglass.fallen, fighter.battle.turn
    fighter.wait(3)
    assert playing(fighter) is CutsceneKind.ENTRANCE
    assert (fighter.hourglass.fallen, fighter.battle.turn) == before


def test_a_battle_that_has_started_opens_with_no_entrance(fighter, content):
    ui, services = fighter.app.ui, fighter.app.services
    setup = in_practice(plan(fighter, [BOSS]), content.battle.rulebook, services.store, ui.go)
    perform(setup.battle, Start())
    setup.battle.foes[0].phase = 2
    fighter.app.show(BattleScene(ui, services.background, services.heroes, services.profile, setup))
    fighter.wait(FRAME)
    assert not playing(fighter) and "foes/gumiho_phase2" in pictures(fighter)


def test_a_phase_stops_the_sand_and_changes_the_picture_but_takes_no_press(fighter):
    strike(fighter, [BOSS], blows=[WOUND, 1])
    sand, (boss,) = fighter.hourglass.fallen, fighter.battle.foes
    assert BOSS.art in pictures(fighter)
    fighter.wait(1.2)
    assert fighter.hourglass.fallen == sand and "foes/gumiho_phase2" in pictures(fighter)
    fighter.by_mouse(PlayCard(1, Aim(boss.id)))
    assert boss.hp == BOSS.hp - WOUND - 1 and not playing(fighter)


def test_the_result_waits_for_the_send_off_but_the_win_is_saved_at_once(fighter, content):
    fighter.store.save(replace(fighter.store.save_data, battles_won=frozenset()))
    strike(fighter, [BOSS], blows=[FINISH])
    assert fighter.store.save_data.battles_won
    fighter.wait(4.2)
    assert says(fighter, content.battle.foe_shows[BOSS.id].farewell)
    assert Picture.BATTLE_SKY_LANTERN in pictures(fighter) and not fighter.button("onward")
    fighter.key(ESCAPE)
    fighter.wait(0.5)
    assert fighter.screen == "BattleScene" and fighter.button("onward")


def test_a_cutscene_is_quicker_at_double_speed(fighter):
    times = []
    for presses in (0, 2):
        meet(fighter, [IMP])
        for _ in range(presses):
            fighter.key(TAB)
        meet(fighter, [BOSS])
        times.append(watch(fighter))
    assert times[1] == pytest.approx(times[0] / 2, abs=0.25)


def test_a_bigger_blow_stops_the_sand_for_longer(fighter):
    sands = []
    for look in BLOW_LOOKS[1:]:
        strike(fighter, [IMP], blows=[look.least])
        fighter.wait(0.5)
        sands.append(fighter.hourglass.fallen)
    assert sands == sorted(set(sands), reverse=True)


def test_the_show_changes_no_result(fighter, content):
    meet(fighter, [replace(BOSS, hp=150), replace(IMP, hp=20)])
    fighter.wait(6)
    fighter.key(SPACE)
    unseen = fighter.battle.copy()
    while not fighter.battle.over:
        fighter.wait(1)
    while not unseen.over:
        advance(unseen) if unseen.busy else perform(unseen, Flip())
    assert (fighter.battle.turn, state_of(fighter.battle)) == (unseen.turn, state_of(unseen))


def test_a_bot_does_not_wait_for_cutscenes(fighter):
    meet(fighter, [replace(BOSS, hp=2)])
    began = fighter.seconds
    fighter.fight(idle, fighter.by_mouse, impatient=True)
    assert fighter.battle.stage is BattlePhase.WON and fighter.seconds < began + 4
    assert not playing(fighter)


def test_only_a_merge_into_ten_is_celebrated_and_the_next_press_still_works(fighter):
    meet(fighter, [IMP], party=(5, 4, 1))
    for expected in (None, CutsceneKind.TEN):
        fighter.wait(0.6)
        fighter.by_mouse(Merge(*(ally.id for ally in fighter.battle.allies[:2])))
        assert playing(fighter) is expected
    fighter.wait(1.1)
    assert Picture.MARK_CONFETTI in pictures(fighter)
    fighter.key(SPACE)
    assert not playing(fighter) and fighter.battle.stage is not BattlePhase.PREPARING


def test_reduced_motion_keeps_the_words_and_nothing_moves_grows_or_flashes(fighter, content):
    def check_is_still():
        sizes = set()
        while playing(fighter):
            with patch.object(Canvas, "silhouette") as silhouette:
                drawn = pictures(fighter)
            foes = [
                how for name, how in drawn.items() if name.startswith("foes/") and "warp" in how
            ]
            sizes |= {how["grown"] for how in foes}
            assert all(how["warp"] == Warp() for how in foes) and not silhouette.called
            assert not drawn.keys() & {Picture.BATTLE_RING, Picture.MARK_CONFETTI}
            assert not fighter.scene.session.effects.shake
            fighter.wait(0.2)
        assert len(sizes) <= 1

    reduce_motion(fighter)
    meet(fighter, [BOSS])
    fighter.wait(0.6)
    assert says(fighter, content.battle.foe_shows[BOSS.id].entrance)
    check_is_still()
    fighter.by_mouse(Merge(*(ally.id for ally in fighter.battle.allies)))
    check_is_still()
    for damage in (WOUND, FINISH):
        strike(fighter, [BOSS], blows=[damage])
        check_is_still()


def test_a_foe_coils_as_its_counter_reaches_one(fighter):
    meet(fighter, [IMP])
    fighter.key(SPACE)
    (foe,), coils = fighter.battle.foes, {}
    while fighter.battle.turn < 4:
        fighter.wait(0.8)
        coils[foe.counter] = fighter.scene.session.field_view.poses.by_unit[foe.id].coil
        fighter.key(SPACE)
    assert coils[1] == 1 and coils[2] == coils[3] == 0


@pytest.mark.parametrize("manner", Manner)
@pytest.mark.parametrize("strikes", [True, False])
def test_a_strike_flows_from_the_coil_and_comes_to_rest(manner, strikes):
    look = motion.MANNER_LOOKS[manner]
    assert motion.winding_up(look, 1, 0, strikes=strikes) == pytest.approx(look.coiled)
    landed = motion.recovering(look, 0, strikes=strikes)
    assert motion.winding_up(look, 1, 1, strikes=strikes) == pytest.approx(landed)
    assert motion.recovering(look, motion.RECOVERY_SECONDS, strikes=strikes) == motion.STILL


@pytest.mark.parametrize("minions", [1, 2, 5])
def test_minions_are_smaller_than_their_boss(fighter, minions):
    meet(fighter, [BOSS, *[IMP] * minions])
    field = fighter.scene.session.field_view.field
    boss, *others = sorted(fighter.battle.foes, key=lambda foe: not foe.sheet.is_boss)
    assert all(field.place_of(foe).height < 0.7 * field.place_of(boss).height for foe in others)


def test_on_a_phone_the_hand_shows_numbers_and_a_held_card_its_text(toucher):
    meet(toucher, [IMP], blows=[7])
    toucher.wait(1)
    with patch.object(hand, "paint_summary_card", wraps=hand.paint_summary_card) as summary:
        toucher.app.ui.canvas.forget_pictures()
        toucher.draw()
    assert summary.called == (toucher.window.height < 500)
    toucher.down(toucher.at_card(0))
    toucher.wait(0.7)
    with patch.object(hand, "paint_card", wraps=hand.paint_card) as in_full:
        toucher.draw()
    assert in_full.called


def test_a_summary_joins_repeats_and_marks_areas():
    hit = Effect(EffectType.DAMAGE, 4, target=Target.ALL_FOES)
    card = Card("any", 1, (hit, hit, Effect(EffectType.STUN, duration=2)))
    rows = SummaryRow("effects/damage", "4x2", True), SummaryRow("effects/stun", "2", False)
    assert summary_of(card, [None] * 3) == rows
