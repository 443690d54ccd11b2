"""Adds the digests of the game's own pictures, fonts, sounds and records to the shipped list.

Run it after changing such a file, if its record in content/assets.json is still true.
Earlier digests stay, since designers' folders hold the files of earlier releases.
"""

import argparse
import json
from pathlib import Path

from authoring.checks.assets import KINDS
from authoring.checks.shipped import DIGESTS, digest_of_file, digest_of_record, shipped_digests
from game.content.folders import bundled, files_in


def digests_in(content: Path) -> set[str]:
    """Without speech, whose records are narrowed by `voiceEngine`."""
    files = (
        path for name in ("art", "fonts", "sound") for path in files_in(content / name, "**/*.*")
    )
    records = json.loads((content / "assets.json").read_bytes())["assets"]
    return {
        *(digest_of_file(path) for path in files if path.suffix.lower() in KINDS),
        *(digest_of_record(record) for record in records if "voiceEngine" not in record),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("content", nargs="?", type=Path, default=bundled("content"))
    new = digests_in(parser.parse_args().content) - shipped_digests()
    lines = "".join(f"{digest}\n" for digest in sorted(new | shipped_digests()))
    DIGESTS.write_text(lines, encoding="ascii", newline="\n")
    print(f"{len(new)} new digests in {DIGESTS}")


if __name__ == "__main__":
    main()
