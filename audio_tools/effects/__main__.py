"""Write each sound effect to a folder, named after its cue."""

import argparse
from pathlib import Path

from audio_tools.effects.recipes import RECIPES, render


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m audio_tools.effects", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the WAV files go: content/sound")
    folder = parser.parse_args().folder
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for cue, recipe in RECIPES.items():
            path = folder / f"{cue}.wav"
            path.write_bytes(render(recipe).as_wav("PCM_16"))
            print(path)
    except OSError as error:
        parser.error(f"cannot write to {folder}: {error.strerror}")


if __name__ == "__main__":
    main()
