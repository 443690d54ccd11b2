import random
import unicodedata

import pytest

from game.input.hangul import DOUBLE_FINALS, DOUBLE_VOWELS, compose, spell_out
from game.platform.desktop.images import PillowImages
from game.render.flat.art import Art
from game.widgets.text_field import TextField, legible


def typed(keys, longest=20, hangul=True):
    """In `keys`, "<" is a backspace."""
    field = TextField(longest, hangul=hangul)
    for key in keys:
        if key == "<":
            field.backspace()
        else:
            field.type(key)
    return field.text


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("rlaalswns", "김민준"),
        ("gksmf", "하늘"),
        ("ghkd dPdms", "황 예은"),
        ("ekfrdl", "닭이"),
        ("ekfrl", "달기"),
        ("Qhsk2", "뽀나2"),
        ("GKSMF", "하늘"),
        ("rrk", "ㄱ가"),
        ("hks", "ㅘㄴ"),
        ("ㅅㅓㅇㅠㄴ", "서윤"),
    ],
)
def test_keystrokes_compose_into_syllables(keys, text):
    assert typed(keys) == text


def test_each_syllable_is_composed_from_its_own_keystrokes():
    keystrokes = str.maketrans({one: two for two, one in (DOUBLE_VOWELS | DOUBLE_FINALS).items()})
    syllables = "".join(map(chr, range(ord("가"), ord("힣") + 1)))
    assert compose(spell_out(syllables).translate(keystrokes)) == syllables


def test_backspace_takes_keystrokes_from_the_last_syllable_and_then_whole_letters():
    texts = [typed("rlaghkd" + "<" * count) for count in range(7)]
    assert texts == ["김황", "김화", "김호", "김ㅎ", "김", "", ""]


def test_finished_text_from_an_input_method_is_taken_as_it_is():
    field = TextField(20, hangul=True)
    field.type(unicodedata.normalize("NFD", "서윤"))
    assert field.text == "서윤"
    assert typed(unicodedata.normalize("NFD", "Zoë 윤"), hangul=False) == "Zoë 윤"


def test_the_last_syllable_that_fits_can_be_finished():
    assert typed("alswns", longest=2) == "민준"
    assert typed("gkskek", longest=2) == "하나"


def test_control_characters_and_a_leading_space_are_dropped():
    assert typed(" \ra\t\n\x1b\u202e\ud83db", hangul=False) == "ab"


def test_mashed_keys_never_pass_the_limit():
    chance = random.Random(1)
    for _ in range(300):
        keys = chance.choices("qwerasdfhjklmnQOP <<1가é\u0301\r", k=30)
        assert len(typed(keys, longest=5)) <= 5


def test_letters_that_the_font_lacks_are_shown_in_ones_that_it_has(content):
    art = Art(content.layers, PillowImages())
    assert legible(art, "민준 짛 Zoë 明") == "민준 ㅈㅣㅎ Zoe ?"
