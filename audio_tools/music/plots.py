"""Draws a piece's piano roll above the spectrogram of its file."""

from pathlib import Path

from matplotlib.figure import Figure

from audio_tools.music.score import Score
from audio_tools.sound import Sound


def plot(score: Score, rendered: Path, picture: Path) -> None:
    figure = Figure(figsize=(12, 6), layout="constrained")
    roll, spectrum = figure.subplots(2, sharex=True)
    for part in score.parts:
        roll.barh(
            [note.key for note in part.notes],
            [note.length * score.cell_seconds for note in part.notes],
            left=[note.start * score.cell_seconds for note in part.notes],
            label=part.name,
        )
    roll.set(title=f"{rendered.stem}: {score.mode} mode on {score.tonic}", ylabel="MIDI key")
    roll.legend(loc="lower right", ncols=len(score.parts))
    sound = Sound.read(rendered)
    spectrum.specgram(sound.samples, NFFT=4096, Fs=sound.rate, noverlap=2048, vmin=-105, vmax=-40)
    spectrum.set(yscale="log", ylim=(50, 12_000), xlabel="seconds", ylabel="Hz")
    picture.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(picture)
