import pytest
from hypothesis import given
from hypothesis import strategies as st

from audio_tools.engines.hangul import Syllable, pronounce

syllables = st.characters(min_codepoint=ord("가"), max_codepoint=ord("힣"))


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("셋", "섿"),
        ("여덟", "여덜"),
        ("다섯에서 둘을", "다서세서두를"),
        ("여덟에서", "여덜베서"),
        ("아홉을", "아호블"),
        ("영웅이야", "영웅이야"),
        ("붙여서", "부쳐서"),
        ("똑같이", "똑까치"),
        ("괜찮아", "괜차나"),
        ("좋다", "조타"),
        ("있는", "인는"),
        ("숫자", "숟짜"),
        ("해냈구나", "해낻꾸나"),
        ("신라", "실라"),
        ("옷 안", "오단"),
    ],
)
def test_pronunciation(written, said):
    assert "".join(map(str, pronounce(written))) == said


@given(syllables)
def test_a_syllable_decomposes_and_recomposes(character):
    assert str(Syllable.of(character)) == character


@given(st.text(syllables | st.just(" ")))
def test_pronunciation_uses_only_the_seven_finals(phrase):
    said = pronounce(phrase)
    assert len(said) == len(phrase.replace(" ", ""))
    assert {syllable.final for syllable in said} <= {"", *"ㄱㄴㄷㄹㅁㅂㅇ"}
