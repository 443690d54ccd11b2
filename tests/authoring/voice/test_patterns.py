"""The voice commands on lines that come from a pattern."""

import pytest

from tests.audio_tools.sounds import encode_audio, hum
from tests.authoring.voice.workspace import IDS, results

PATTERN = {"id": "short_{n}", "for": ["n = 1 to 3"], "text": "{n}{이/가} 모자라!", "usage": "-"}
EXPANDED = ("short_1", "short_2", "short_3")


@pytest.fixture
def patterned(workspace, fake_engine):
    workspace.change("catalog.json", patterns=[PATTERN])
    return workspace


def test_one_generate_speaks_each_whole_sentence(patterned, fake_engine, tmp_path):
    assert results(patterned.generate()) == dict.fromkeys((*IDS, *EXPANDED), "generated")
    assert [words for words, _ in fake_engine.said[-2:]] == ["둘이 모자라!", "셋이 모자라!"]
    patterned.run("adopt")
    assert "all 7 ids: 0 errors, 0 warnings" in patterned.run("validate").stdout
    patterned.run("review", "--out", tmp_path / "page.html")
    assert "하나가 모자라!" in (tmp_path / "page.html").read_text("utf-8")


def test_a_star_in_ids_selects_a_family(patterned):
    assert tuple(results(patterned.generate("--ids", "short_*,short_2"))) == EXPANDED
    assert 'no line "long_*"' in patterned.run("generate", "--ids", "long_*", status=2).stderr


def test_a_pattern_without_clips_is_one_error_and_a_reworded_one_is_one_warning(patterned):
    output = patterned.run("validate", "--ids", "short_*", status=1).stdout
    assert '"short_1" has no adopted clip; this pattern has 3 such lines' in output
    assert '--ids "short_*"' in output
    assert "1 error, 0 warnings" in output
    patterned.run("generate")
    patterned.run("adopt")
    patterned.change("catalog.json", patterns=[PATTERN | {"text": "{n}만 더!"}])
    assert "0 errors, 1 warning" in patterned.run("validate").stdout


def test_one_line_of_a_pattern_can_be_recorded(patterned, tmp_path):
    (tmp_path / "me.wav").write_bytes(encode_audio(hum(1.2).samples, 24_000))
    patterned.run("import", "short_2", tmp_path / "me.wav")
    patterned.run("adopt", "--ids", "short_2")
    assert patterned.adopted("short_2")["engine"] == "recording"
