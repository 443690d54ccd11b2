import pytest

from audio_tools.engines.korean_phonemes import mbrola_input
from game.content.words import Language


def rows(text, slowness=1.0):
    return [line.split() for line in mbrola_input(text, 135, slowness).splitlines()]


def last_pitches(text):
    *_, last = (row for row in rows(text) if len(row) > 2)
    return int(last[3]), int(last[-1])


@pytest.mark.parametrize(
    ("text", "phonemes"),
    [
        ("셋", "_ s e t_} _"),
        ("일곱", "_ i l_} g o p_} _"),
        ("여덟", "_ jV d V l_} _"),
        ("해 봐", "_ h E _ p wa _"),
        ("둘로", "_ t_h u l_} l o _"),
        ("우와, 다시!", r"_ u wa _ t_h a s\ i _"),
    ],
)
def test_phonemes(text, phonemes):
    assert [row[0] for row in rows(text)] == phonemes.split()


def test_a_question_rises_and_a_statement_falls():
    start, end = last_pitches("해 볼까?")
    assert end > start
    start, end = last_pitches("해 보자!")
    assert end < start


def test_slowness_lengthens_every_phoneme():
    for quick, slow in zip(rows("다섯"), rows("다섯", 2.0), strict=True):
        assert int(slow[1]) == pytest.approx(2 * int(quick[1]), abs=1)


def test_a_digit_is_refused_and_not_skipped():
    with pytest.raises(ValueError, match="'5' is not a Hangul syllable"):
        rows("5에서 둘")


def test_every_korean_line_converts_to_phonemes(content):
    for line in content.catalogs[Language.KOREAN].lines.values():
        assert len(rows(line.pronounced or line.text)) > 3
