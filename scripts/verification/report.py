"""Writes artifacts/report.md: each phase's result, and what a release still lacks."""

import platform
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from importlib.metadata import distributions
from pathlib import Path

from audio_tools.adopted import Adoption, AdoptionStatus, adopted_path, read_adopted
from audio_tools.profile import EngineName
from authoring.validation import validate
from game.content.diagnostics import Report
from game.content.voice import voice_folder
from game.content.words import Language
from scripts.verification.phases import PHASES
from scripts.verification.results import ARTIFACTS, current_commit, read_result


def phase_rows(commit: str, folder: Path) -> Iterator[str]:
    yield "| Phase | Result | Tests | Seconds | Build's SHA-256 |\n|---|---|--:|--:|---|"
    for phase in PHASES:
        if done := read_result(phase, commit, folder):
            cells = (phase, done.verdict, done.tests, done.seconds, done.build or "")
            yield f"| {' | '.join(map(str, cells))} |"
        else:
            yield f"| {phase} | not run on this commit | | | |"


def voice_steps(clips: Sequence[Adoption]) -> dict[str, str]:
    """How many clips are from Qwen and how many are approved, by the adoption records."""

    def share(count: int) -> str:
        return f"{count} of {len(clips)} clips" if count else "not run"

    return {
        "Qwen generation": share(sum(clip.engine is EngineName.QWEN for clip in clips)),
        "Listening approval": share(sum(clip.status is AdoptionStatus.APPROVED for clip in clips)),
    }


def release_lines(content: Path) -> Iterator[str]:
    records = [
        read_adopted(adopted_path(voice_folder(content, each)), Report()) for each in Language
    ]
    clips = [clip for record in records if record for clip in record.values()]
    yield from (f"- {step}: {state}" for step, state in voice_steps(clips).items())
    left = validate(content, release=True).errors
    yield f"\n`authoring validate --release` leaves {len(left) or 'nothing'} open.\n"
    for found in left:
        yield f"- `{found.place.file.as_posix()}:{found.place.line}` {found.code}: {found.message}"


def main() -> None:
    commit = current_commit()
    screenshots = sorted(ARTIFACTS.glob("screenshots/*.png"))
    lines = [
        f"# Verification\n\nCommit {commit}, {datetime.now(UTC):%Y-%m-%d %H:%M} UTC.",
        f"Python {platform.python_version()} on {platform.platform()}.\n",
        *phase_rows(commit, ARTIFACTS),
        "\nEach phase has a `.log` and a JUnit `.xml` here; `versions.txt` lists the packages.",
        "\n## Open before a release\n",
        *release_lines(Path("content")),
    ]
    if screenshots and read_result("smoke", commit, ARTIFACTS):
        lines += ["\n## Screenshots\n", *(f"![](screenshots/{path.name})" for path in screenshots)]
    (ARTIFACTS / "report.md").write_text("\n".join(lines) + "\n", encoding="utf-8")
    versions = {f"{each.name}=={each.version}\n" for each in distributions()}
    (ARTIFACTS / "versions.txt").write_text("".join(sorted(versions, key=str.lower)))
    print("Wrote artifacts/report.md")


if __name__ == "__main__":
    main()
