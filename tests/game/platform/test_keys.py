import pytest

from game.platform.keys import KEYSYM_NAMES, Key, key_of


def test_every_key_that_the_game_uses_has_a_keysym():
    assert set(Key) <= set(map(key_of, KEYSYM_NAMES))


def test_no_two_keysyms_have_the_same_name():
    assert len(set(KEYSYM_NAMES.values())) == len(KEYSYM_NAMES)


@pytest.mark.window
@pytest.mark.usefixtures("window")
def test_each_name_is_pyglets_name_for_that_keysym():
    from pyglet.window import key

    for keysym, name in KEYSYM_NAMES.items():
        assert getattr(key, f"_{name}" if name.isdigit() else name.upper()) == keysym, name


def test_a_key_with_no_name_is_named_by_its_number():
    assert key_of(0x1234) == Key("key_4660") != key_of(0x1235)


def test_any_name_is_a_key_but_a_number_is_not():
    assert (Key("comma").label, Key("comma") in {Key("comma")}) == ("Comma", True)
    with pytest.raises(ValueError, match="not a valid Key"):
        Key(44)
