"""Render scores to a folder, as looping Ogg Vorbis files named after them."""

import argparse
from pathlib import Path

from audio_tools.music.rendering import SOUNDFONT, RenderingError, render, write_ogg
from audio_tools.music.score import SCORES, ScoreError, read_score


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m audio_tools.music", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the files go: content/sound/music")
    parser.add_argument("scores", type=Path, nargs="*", help="by default, all of the game's")
    parser.add_argument("--soundfont", type=Path, default=SOUNDFONT)
    parser.add_argument("--pictures", type=Path, help="a folder for piano rolls and spectrograms")
    options = parser.parse_intermixed_args()
    try:
        for source in options.scores or sorted(SCORES.glob("*.toml")):
            score, path = read_score(source), options.folder / f"{source.stem}.ogg"
            write_ogg(path, render(score, options.soundfont))
            print(f"{path}: {score.seconds:.1f} s, {path.stat().st_size / 1000:.0f} kB", flush=True)
            if options.pictures:
                from audio_tools.music.plots import plot

                plot(score, path, options.pictures / f"{source.stem}.png")
    except (OSError, ScoreError, RenderingError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
