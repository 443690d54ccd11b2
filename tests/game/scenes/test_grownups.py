import itertools
import math
import random
from dataclasses import replace

import pytest

from game.content.words import Language, Word
from game.platform.desktop.exports import FolderExports
from game.rules.child import LONGEST_NAME
from game.rules.magnets.ways import Pair
from game.rules.rescues.learner import StartingPoint
from game.saves.save_data import Avatar, SaveData
from game.saves.store import MemoryStore
from game.scenes.flow import ToGrownups, ToProfiles
from game.scenes.grownups.scene import Tab
from game.sound.mixer import Bus
from game.widgets.layout import Anchor
from tests.classroom import TODAY, child_who_played, class_of

pytestmark = pytest.mark.window

BACKSPACE, TAB, ENTER, ESCAPE, LEFT, RIGHT = 0xFF08, 0xFF09, 0xFF0D, 0xFF1B, 0xFF51, 0xFF53
NAMES = [
    f"{family}{given}"
    for family in "김이박최정"
    for given in ("민준", "서윤", "하늘", "도윤", "지우", "")
]


@pytest.fixture
def open_page(start, tmp_path):
    def open_page(save_data=None, **options):
        player = start(MemoryStore(save_data or SaveData()), **options)
        exports = FolderExports(tmp_path / "문서")
        player.app.services = replace(player.app.services, exports=exports, today=lambda: TODAY)
        player.app.go(ToGrownups())
        return player

    return open_page


def one_child(**history):
    return SaveData().choosing(Avatar.CAT).with_child(Avatar.CAT, child_who_played(**history))


def press(player, *names):
    """Slowly enough that no two presses are a double click."""
    for name in names:
        player.wait(0.45)
        player.press(name)


def double_click(player, name):
    player.wait(0.45)
    at = player.pixel_of_button(name)
    player.tap(at)
    player.wait(0.1)
    player.tap(at)


def type_keys(player, text):
    """A keyboard sends both the key and its text."""
    for letter in text:
        player.key(ENTER if letter == "\r" else ord(letter.lower()))
        player.send("on_text", letter)


def names_of(player):
    save_data = player.store.save_data
    return {avatar: save_data.child_of(avatar).name for avatar in save_data.profiles}


def texts_drawn(player, monkeypatch):
    canvas, texts = player.app.ui.canvas, []
    with monkeypatch.context() as patch:
        patch.setattr(canvas, "text", lambda text, *_, **__: texts.append(text))
        player.draw()
    return texts


def assert_inside_and_apart(player):
    buttons, screen = player.scene.buttons(), player.app.ui.screen
    for button in buttons:
        assert math.dist(button.rect.kept_inside(screen).centre, button.at) < 0.01, button.name
    for one, other in itertools.combinations(buttons, 2):
        reach = one.rect.inset(0.1 - other.rect.width / 2, 0.1 - other.rect.height / 2)
        assert not reach.contains(other.at), (one.name, other.name)


def test_the_page_takes_a_long_press(player):
    player.press("grownups")
    player.hold("grownups", 1)
    assert player.screen == "TitleScene"
    player.hold("grownups", 2)
    assert player.screen == "GrownupsScene"


def test_settings_take_effect_and_are_saved(player):
    player.hold("grownups", 2)
    player.press("settings", "en", "music_down", "voice_up", "reduced_motion")
    preferences = player.store.save_data.preferences
    assert (preferences.language, preferences.music, preferences.voice) == ("en", 0.4, 1)
    assert player.window.caption == "Magnetism Heroes"
    assert player.app.ui.sound.mixer.volumes[Bus.MUSIC] == 0.4
    player.press("back")
    assert player.board_view.animator.reduced_motion


def test_a_name_is_typed_in_both_scripts_and_enter_only_saves_it(open_page):
    player = open_page(one_child())
    press(player, "rename")
    type_keys(player, "rlaalswnss")
    player.key(BACKSPACE)
    player.key(LEFT)
    press(player, "script")
    type_keys(player, " Jo\r\r")
    assert names_of(player) == {Avatar.CAT: "김민준 Jo"}
    assert (player.screen, player.scene.dialog) == ("GrownupsScene", None)


def test_escape_drops_the_typing_and_stays_on_the_page(open_page):
    player = open_page(one_child(name="하늘"))
    back = player.pixel_of_button("back")
    press(player, "rename")
    type_keys(player, "rk")
    player.tap(back)
    player.key(ESCAPE)
    assert (names_of(player), player.screen) == ({Avatar.CAT: "하늘"}, "GrownupsScene")


def test_a_name_can_be_taken_away_and_cannot_be_too_long(open_page):
    player = open_page(one_child(name="Jo"), language=Language.ENGLISH)
    press(player, "rename")
    type_keys(player, "x" * 50 + "\r")
    assert len(names_of(player)[Avatar.CAT]) == LONGEST_NAME
    press(player, "rename")
    for _ in range(50):
        player.key(BACKSPACE)
    type_keys(player, "  \r")
    assert names_of(player) == {Avatar.CAT: ""}


def test_a_letter_that_the_font_lacks_is_explained_and_saved_as_typed(open_page, monkeypatch):
    player = open_page(one_child(), language=Language.ENGLISH)
    press(player, "rename")
    player.send("on_text", "Zoë 明")
    note = player.app.ui.words(Word.NAME_LACKS_LETTERS)
    assert {"Zoe ?", note} <= set(texts_drawn(player, monkeypatch))
    player.key(ENTER)
    assert names_of(player) == {Avatar.CAT: "Zoë 明"}


def test_a_teacher_types_in_a_class_of_thirty_and_no_more(open_page):
    player = open_page()
    assert not (player.button("csv") or player.button(Tab.FACTS))
    press(player, "add", "picture_before")
    for name in NAMES:
        player.send("on_text", name)
        player.key(TAB)
    player.key(ENTER)
    names = names_of(player)
    assert (sorted(names.values()), names[Avatar.RAINBOW]) == (sorted(NAMES), NAMES[0])
    assert (player.button("add"), player.store.save_data.playing) == (None, None)


def test_the_facts_tab_shows_the_hard_facts_and_an_activity_for_the_hardest(open_page, monkeypatch):
    hard = [Pair(5, 8), Pair(3, 4), Pair(2, 7), Pair(1, 2)]
    player = open_page(one_child(knows=[Pair(1, 1)], misses=hard), language=Language.ENGLISH)
    texts = texts_drawn(player, monkeypatch)
    sums = player.store.save_data.child.learner.hardest()
    assert [text for text in texts if " = " in text] == [
        f"{fact.smaller} + {fact.larger} = {fact.whole}" for fact in sums
    ]
    assert (len(sums), sums[0]) == (3, Pair(5, 8))
    assert "Make piles of 8 and 5 beans." in " ".join(texts)
    assert {"1+1", "10+10", "Known", "Growing", "Not met yet"} <= set(texts)


def test_the_progress_tab_shows_minutes_and_help_with_counting(open_page, content, monkeypatch):
    save_data = one_child(minutes=[37, 0, 41])
    save_data = save_data.with_progress(save_data.progress.helped_with(content.puzzles[3]))
    player = open_page(save_data)
    press(player, Tab.PROGRESS)
    assert {"37", "41", "최근 7일 78분", "구슬 4개 세기"} <= set(texts_drawn(player, monkeypatch))


def test_a_limit_is_set_and_more_is_allowed_for_today_only(open_page):
    player = open_page(one_child(minutes=[25]))
    press(player, Tab.LIMITS)
    assert player.button("allow_more") is None
    press(player, "limit_15")
    assert player.store.save_data.child.play_time.is_bedtime(TODAY)
    double_click(player, "allow_more")
    play_time = player.store.save_data.child.play_time
    assert (play_time.seconds_left(TODAY), play_time.seconds_left(TODAY + 1)) == (600, 900)
    press(player, "limit_none")
    assert player.store.save_data.child.play_time.limit is None


def test_options_are_one_childs_until_they_are_copied_to_all(open_page, content):
    def options(avatar):
        child = player.store.save_data.child_of(avatar)
        learner = child.learner
        return child.play_time.limit, learner.all_open, child.village_locked, learner.start

    player = open_page(class_of(["가", "나", "다"], content.puzzles))
    press(player, "show_rabbit")
    player.key(RIGHT)
    press(player, Tab.LIMITS, "limit_20", "open_rescues", "start_teens")
    double_click(player, "lock_village")
    press(player, "copy", "copy_no")
    assert options(Avatar.BEAR) == (20, True, True, StartingPoint.PAST_TEN)
    assert options(Avatar.CAT) == (None, False, False, StartingPoint.SMALL_NUMBERS)
    press(player, "copy", "copy_yes")
    assert options(Avatar.CAT) == (20, True, True, StartingPoint.SMALL_NUMBERS)
    assert player.store.save_data.playing is Avatar.CAT


def test_erasing_a_child_asks_first(open_page):
    player = open_page(one_child(name="하늘"))
    press(player, Tab.LIMITS)
    double_click(player, "erase")
    player.key(ENTER)
    player.key(ESCAPE)
    assert names_of(player) == {Avatar.CAT: "하늘"}
    press(player, "erase")
    player.wait(0.5)
    player.hold("erase_yes", 3.1)
    player.draw()
    press(player, "back", "play")
    assert (names_of(player), player.screen) == ({}, "ProfilesScene")
    assert player.store.save_data.child_of(Avatar.CAT).name == ""


def test_a_child_who_taps_or_holds_as_at_the_title_does_not_erase_herself(open_page):
    player = open_page(one_child(name="하늘"))
    press(player, Tab.LIMITS, "erase")
    for seconds in (0.1, 0.1, 2.0, 2.0):
        player.wait(0.5)
        player.hold("erase_yes", seconds)
        assert names_of(player) == {Avatar.CAT: "하늘"}


@pytest.mark.parametrize(("button", "suffix"), [("print", "html"), ("csv", "csv")])
def test_an_export_says_where_it_went_and_keeps_the_last(open_page, tmp_path, button, suffix):
    player, folder = open_page(one_child(name="하늘")), tmp_path / "문서"
    press(player, Tab.CHILDREN)
    double_click(player, button)
    press(player, "done", button)
    names = [f"magnetism-heroes-2026-03-20{copy}.{suffix}" for copy in (" (2)", "")]
    assert sorted(path.name for path in folder.iterdir()) == names
    assert "하늘" in (folder / names[0]).read_text("utf-8")
    assert player.scene.dialog.lines[:2] == [names[0], f"저장한 곳: {folder}"]


def test_a_failed_export_is_shown_as_failed(open_page, tmp_path, monkeypatch):
    (tmp_path / "문서").write_text("a file where the folder should be")
    player = open_page(one_child())
    press(player, Tab.CHILDREN, "csv")
    assert "파일을 저장하지 못했어요" in texts_drawn(player, monkeypatch)


@pytest.mark.parametrize("size", [(720, 540), (1260, 540)])
def test_buttons_are_apart_and_inside_the_window_on_every_tab(open_page, content, size):
    player = open_page(class_of(NAMES[:29], content.puzzles))
    player.resize(*size)
    tabs = (tab for tab in Tab if tab is not Tab.PACKS)
    for name in (*tabs, Tab.LIMITS, "limit_10", "erase", "erase_no", Tab.CHILDREN, "add"):
        press(player, name)
        assert_inside_and_apart(player)


@pytest.mark.parametrize("count", [0, 1, 6, 7, 19, 30])
def test_each_child_finds_a_large_picture_with_the_name_under_it(
    open_page, content, count, monkeypatch
):
    player = open_page(class_of(NAMES[:count], content.puzzles))
    player.app.go(ToProfiles())
    for size in ((1260, 540), (720, 540)):
        player.resize(*size)
        pictures = player.scene.buttons()[1:]
        assert len(pictures) == max(count, 6)
        assert all(button.rect.height * 0.875 >= 0.11 * 720 for button in pictures)
        assert_inside_and_apart(player)
    assert set(NAMES[:count]) <= set(texts_drawn(player, monkeypatch))
    player.press(pictures[-1].name)
    assert player.store.save_data.playing == pictures[-1].name


@pytest.mark.parametrize("option", ["limit_10", "lock_village"])
def test_a_new_picture_is_no_way_round_a_limit_or_a_lock(open_page, option):
    player = open_page(one_child())
    press(player, Tab.LIMITS, option)
    player.app.go(ToProfiles())
    assert [button.name for button in player.scene.buttons()] == ["back", Avatar.CAT]


def test_a_tap_on_a_name_chooses_that_child(open_page, content):
    player = open_page(class_of(NAMES, content.puzzles))
    player.app.go(ToProfiles())
    under = player.button(Avatar.PANDA).rect.point(Anchor.BOTTOM, y=-12)
    player.tap(player.app.ui.canvas.pixel_of(under))
    assert player.store.save_data.playing is Avatar.PANDA


def test_mashing_keys_and_buttons_leaves_a_page_that_draws(open_page, content):
    player, chance = open_page(class_of(["가", "나"], content.puzzles)), random.Random(3)
    for step in range(300):
        buttons = [each.name for each in player.scene.buttons()]
        player.press(
            chance.choice([name for name in buttons if name not in ("back", "full_screen")])
        )
        player.wait(chance.choice((0.03, 0.45)))
        player.key(chance.choice((BACKSPACE, LEFT, RIGHT, TAB, ENTER, ord("a"), ord("b"))))
        player.send("on_text", chance.choice(("r", "k", "\r", "\x00", "😀", "{0}", "뷁")))
        if step % 30 == 0:
            player.draw()
    assert player.screen == "GrownupsScene"
    assert all(name.isprintable() for name in names_of(player).values())
