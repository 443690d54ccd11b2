"""The scores, and measurements of the shipped music. None of this needs FluidSynth."""

from pathlib import Path

import numpy as np
import pytest
import soundfile

from audio_tools.music.midi import midi_of
from audio_tools.music.rendering import LOUDNESS_LUFS, RenderingError, folded, loudness_of, render
from audio_tools.music.score import SCORES, Note, ScoreError, ScorePart, read_score

SHIPPED = Path(__file__).resolve().parents[2] / "content" / "sound" / "music"
NAMES = sorted(path.stem for path in SCORES.glob("*.toml"))
SMALL = """
tonic = "G4"
mode = "sol"
jangdan = "엇중모리"
cells_a_minute = 120
bars = 4
drum_level = -10
[[parts]]
instrument = "flute"
octave = 1
notes = "1 - 3,~ - . 2+5' | ."
"""


def score_of(text, folder):
    (folder / "small.toml").write_text(text, "utf-8")
    return read_score(folder / "small.toml")


def step_at_seam(loop):
    return np.abs(loop[0] - 2 * loop[-1] + loop[-2]).max()


def test_a_score_gives_degrees_octaves_holds_chords_and_repeats(tmp_path):
    score = score_of(SMALL, tmp_path)
    notes = [(n.start, n.length, n.key, n.has_vibrato) for n in score.parts[0].notes]
    assert notes[:4] == [(0, 2, 79, False), (2, 2, 72, True), (5, 1, 81, False), (5, 1, 100, False)]
    assert (len(notes), notes[4][0], score.seconds) == (8, 12, 12)


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("1 - 3", "1 3", "bar 1 of the flute has 5 cells, not 6"),
        ("2+5'", "6", '"6" is not a note'),
        ("bars = 4", "bars = 3", "do not go into 3"),
        ('"flute"', '"kazoo"', "'kazoo' is missing or unknown"),
    ],
)
def test_a_mistake_in_a_score_is_named(tmp_path, old, new, says):
    with pytest.raises(ScoreError, match=says):
        score_of(SMALL.replace(old, new), tmp_path)


def test_a_note_becomes_midi_at_its_time():
    midi = midi_of(ScorePart("flute", 73, 0, 0, (Note(1, 1, 60, 50),)), 0.5, 2)
    assert midi.endswith(bytes.fromhex("8374 903c32 8360 803c00 877c ff2f00"))


def test_with_no_sound_font_it_says_what_to_install(tmp_path):
    with pytest.raises(RenderingError, match="fluid-soundfont-gm"):
        render(score_of(SMALL, tmp_path), tmp_path / "none.sf2")


def test_a_folded_tail_leaves_no_step_where_a_cut_one_does():
    time = np.arange(30_000)
    ringing = np.column_stack([np.sin(time / 20) * np.exp(-time / 3000)] * 2)
    assert step_at_seam(ringing[:4000]) > 0.1
    assert np.abs(folded(ringing, 4000)[0] - ringing[4000::4000].sum(axis=0)).max() < 1e-9


def test_each_piece_has_its_own_mode_and_jangdan_and_all_are_small():
    scores = [read_score(SCORES / f"{name}.toml") for name in NAMES]
    assert len({(score.tonic[0], score.mode) for score in scores}) == len(scores) >= 10
    assert len({score.jangdan for score in scores}) == len(scores)
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 7e6


@pytest.mark.slow
@pytest.mark.parametrize("path", sorted(SHIPPED.iterdir()), ids=lambda path: path.stem)
def test_a_shipped_piece_is_as_loud_as_the_rest_and_its_ends_meet(path):
    loop, rate = soundfile.read(path)
    assert 40 <= len(loop) / rate <= 70
    assert loudness_of(loop) == pytest.approx(LOUDNESS_LUFS, abs=1)
    assert np.abs(loop).max() < 0.4
    assert step_at_seam(loop) < 0.004
    cuts = [step_at_seam(loop[: second * rate]) for second in range(1, 40)]
    assert np.median(cuts) > 0.004, "a loop that is cut anywhere else should fail"
