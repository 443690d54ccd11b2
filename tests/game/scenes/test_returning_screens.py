"""The moons, the seed pad, the journal, the villagers and the endings, through the window."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from benchmarks.walkover import walkover
from game.content.words import Language, Word
from game.render.flat.art import LEADING
from game.render.flat.canvas import Canvas
from game.rules.expedition.layouts import laid_out
from game.rules.expedition.run.history import Fate, PastRun
from game.rules.expedition.run.phases import Crossroads, Ending, Keeping
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.story import Story
from game.rules.expedition.run.village import Records, Village
from game.scenes import flow
from game.scenes.flow import JournalTab
from tests.fighter import DOWN_KEY, ENTER, ESCAPE, LEFT_KEY, RIGHT_KEY, UP_KEY
from tests.player import FRAME, practised
from tests.toucher import PHONE, Toucher
from tests.traveller import Traveller

pytestmark = pytest.mark.window

ARROWS = (LEFT_KEY, RIGHT_KEY, UP_KEY, DOWN_KEY)
BACKSPACE, NUM_7, PAGE_DOWN = 0xFF08, 0xFFB7, 0xFF56
GONE = PastRun(2**32 - 1, "gone", 99, "gone", "gone", Fate.DEFEATED, 0, 1, 0, ("x",), ("y",), "z")


@pytest.fixture
def veteran(content):
    rules, stage = content.expedition.rules, content.stages[1].id
    cards, items = (card.id for card in rules.cards[:9]), tuple(rules.items)[:3]
    past = PastRun(
        4821, list(rules.parties)[1], 2, stage, stage, Fate.QUIT, 0, 9, 5, (*cards,), items
    )
    bosses, spirits = (
        {each.id: 9 for each in content.stages},
        dict.fromkeys(content.battle.units, 2),
    )
    records = Records(40, 4, 400, 5, 20, bosses, {}, 3, spirits, tuple(rules.tales), 9)
    return Village(records=records, history=(past, *[GONE] * 7))


@pytest.fixture
def arrive(window, content):
    players = []

    def arrive(village, kind=Traveller, content=content, size=(960, 720), **options):
        store = practised()
        store.save(store.save_data.with_village(village))
        players.append(player := kind(window, content, store, **options))
        player.resize(*size)
        player.press("village")
        return player

    yield arrive
    for player in players:
        player.app.close()


def press(player, *names):
    """With a pause before each, or two at one place would be a double tap."""
    for name in names:
        player.wait(0.4)
        player.press(name)


def ways_by_arrows(player):
    """The keys that lead from the focus to each button."""
    start = player.scene.focus
    ways, queue = {start: []}, [start]
    for name in queue:
        for key in ARROWS:
            player.scene.focus = name
            player.key(key)
            if player.scene.focus not in ways:
                ways[player.scene.focus] = [*ways[name], key]
                queue.append(player.scene.focus)
    player.scene.focus = start
    return ways


def press_by_pad(player, *names):
    for name in names:
        for key in (*ways_by_arrows(player)[name], ENTER):
            player.key(key)
        player.wait(FRAME)


def text_of(player):
    return " ".join(player.written())


def screens_of(content, village):
    story, back = content.expedition.story, flow.ToVillage()
    yield from (back, flow.ToStages(), flow.ToSeed(), flow.ToTalk(story.villagers[0]))
    yield flow.ToMoons(back, len(content.expedition.rules.moons))
    yield from map(flow.ToJournal, JournalTab)
    yield from (flow.ToPastRun(run, back) for run in village.history[:2])
    yield flow.ToEnding(story.endings[0], back)


@pytest.mark.parametrize("is_new", [True, False])
def test_arrows_reach_every_button_and_escape_leaves(arrive, content, veteran, is_new):
    player = arrive(village := Village() if is_new else veteran)
    for destination in screens_of(content, village):
        player.app.go(destination)
        player.draw()
        scene = player.scene
        assert ways_by_arrows(player).keys() == {it.name for it in scene.buttons()}, destination
        player.key(ESCAPE)
        assert player.scene is not scene


def test_a_new_player_is_shown_no_moon_and_gets_a_short_seed_with_drawn_roads(arrive, content):
    player = arrive(Village())
    press(player, "gate")
    assert not player.button("moon")
    press(player, content.stages[0].id)
    run = player.scene.run
    assert (len(str(run.seed)), run.stages) == (6, laid_out(content.stages, run.seed))


@pytest.mark.parametrize(
    ("kind", "size", "push"),
    [
        (Traveller, (960, 720), press),
        (Traveller, (1280, 720), press_by_pad),
        (Toucher, PHONE, press),
    ],
    ids=["mouse", "pad", "touch"],
)
def test_a_run_begins_with_the_seed_and_the_moon_chosen(arrive, content, veteran, kind, size, push):
    player = arrive(veteran, kind, size=size)
    push(player, "gate", "seed", "digit_4", "digit_9", "erase", "digit_0", "done")
    push(player, "moon", "moon_4", "moon_5")
    assert content.expedition.rules.moons[3].name["ko"] in text_of(player)
    push(player, "back", "party", "back", content.stages[0].id)
    assert (player.scene.run.seed, player.scene.run.moon) == (40, 4)


def test_digit_keys_type_six_digits_at_most_and_enter_accepts(arrive, content):
    player = arrive(Village())
    press(player, "gate", "seed")
    for key in (*b"12345678", BACKSPACE, NUM_7, ENTER):
        player.key(key)
    assert "123457" in player.written()
    press(player, "seed", "any_seed")
    assert "123457" not in player.written()


def test_the_history_sets_out_again_with_a_seed_party_moon_and_stage(arrive, veteran):
    player, past = arrive(veteran, language=Language.ENGLISH), veteran.history[0]
    press(player, "journal", JournalTab.HISTORY, "next", "run_7")
    assert "Cards and items that are gone: 2" in player.written()
    press(player, "back")
    assert player.button(player.scene.focus).name == "run_7"
    press(player, "previous", "run_0", "again")
    player.key(ENTER)
    run = player.scene.run
    assert (run.seed, run.party.id, run.moon, run.stage.id) == (
        4821,
        past.party,
        2,
        past.first_stage,
    )


def test_the_book_names_only_a_foe_that_was_met(arrive):
    player = arrive(Village(records=Records(spirits={"wisp": 0})), language=Language.ENGLISH)
    press(player, "journal")
    assert "Wisp" in player.written() and "Wins: 0" in text_of(player)
    press(player, "spirit_crow")
    assert "Crow" not in text_of(player)
    player.key(PAGE_DOWN)
    assert player.scene.tab is JournalTab.TALES


@pytest.mark.parametrize("language", Language)
def test_each_foe_s_folklore_and_rules_fit_their_panel(arrive, veteran, language):
    player = arrive(veteran, language=language)
    press(player, "journal")
    bottom = player.scene.page.body.centre.y - player.scene.page.body.height / 2

    def check(canvas, sentences, top_left, size, colour, box, **_):
        size = canvas.art.size_to_fit(sentences, box, size)
        rows = sum(len(canvas.art.wrapped(text, box[0] / size)) for text in sentences)
        assert size >= 17 and rows * size * LEADING <= min(box[1], top_left.y - bottom), sentences

    def named(prefix):
        return [it for it in player.scene.buttons() if it.name.startswith(prefix)]

    with patch.object(Canvas, "paragraph", check), patch.object(Canvas, "picture"):
        for _ in player.content.stages:
            for spirit in named("spirit_"):
                spirit.action()
                for phase in named("phase_") or [spirit]:
                    phase.action()
                    player.scene.page.paint()
            press(player, "next")


def test_a_deed_shows_its_progress_and_the_card_in_focus(arrive, content):
    player, unlock = arrive(Village()), content.expedition.rules.unlocks[1]
    press(player, "journal", JournalTab.DEEDS, "opens_1_0")
    assert player.scene.page.shown[1].held is (*unlock.cards, *unlock.items)[0]
    assert f"0/{unlock.deed.at_least}" in player.written()


def test_villagers_are_marked_until_heard_and_old_lines_can_be_heard_again(
    arrive, content, veteran
):
    player, villagers = arrive(veteran), content.expedition.story.villagers
    for left, villager in enumerate(reversed(villagers)):
        assert player.written().count("!") == len(villagers) - left
        press(player, f"villager_{villager.id}", "onward", "onward", "onward")
        assert player.screen == "VillageScene"
    assert "!" not in player.written()
    press(player, f"villager_{villagers[0].id}", "previous")
    assert player.scene.line is villagers[0].open_lines(veteran.records)[-2]


def won(content, village):
    run = Run(content.expedition.rules, content.stages, village, content.stages[0], 123456)
    for _ in walkover(run):
        if isinstance(run.phase, Ending):
            break
        if isinstance(run.phase, Crossroads):
            run.choose(1)
    return run


def test_the_first_win_tells_the_ending_announces_what_opened_and_can_be_read_again(
    arrive, content
):
    player, run = arrive(Village()), won(content, Village())
    pages = content.expedition.story.endings[0].pages
    player.app.go(flow.ToRun(run))
    for page in pages:
        player.key(ENTER)  # too soon to turn the page
        player.draw()
        assert player.scene.page is page
        press(player, "choice_0")
    assert isinstance(run.phase, Keeping)
    press(player, "choice_0")
    text = text_of(player)
    assert "123456" in text and player.app.ui.words(Word.NEWLY_OPENED) in text
    assert player.scene.opened.moons == (content.expedition.rules.moons[1],)
    press(player, "journal", JournalTab.STORY, "ending_2")
    assert player.screen == "JournalScene"
    press(player, "ending_0", "choice_0", "previous")
    assert player.scene.page is pages[0]


def test_content_with_no_story_has_no_villager_and_the_plain_ending(arrive, content):
    plain = replace(content, expedition=replace(content.expedition, story=Story(), folklore={}))
    player = arrive(Village(records=Records(spirits={"wisp": 1})), content=plain)
    assert not any(button.name.startswith("villager") for button in player.scene.buttons())
    press(player, "journal")
    player.draw()
    assert not player.button(JournalTab.STORY)
    player.app.go(flow.ToRun(run := won(plain, Village())))
    assert player.app.ui.words(Word.ENDING) in player.written()
    press(player, "choice_0")
    assert isinstance(run.phase, Keeping)
