"""The saved result of a phase, and whether it counts as a pass."""

import hashlib
import json
import subprocess
from dataclasses import asdict, dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from scripts.environment import ROOT

ARTIFACTS = ROOT / "artifacts"


@dataclass
class PhaseResult:
    phase: str
    commit: str
    tests: int = 0
    seconds: int = 0
    build: str | None = None
    """The hash of the stand-alone folder that the phase built or tested."""
    faults: list[str] = field(default_factory=list)

    @property
    def verdict(self) -> str:
        return f"FAILED: {'; '.join(self.faults)}" if self.faults else "passed"

    def count(self, junit: Path) -> None:
        """Counts the tests. A missing report, an empty one or a skipped test fails the phase."""
        cases = list(ElementTree.parse(junit).iter("testcase")) if junit.exists() else []
        self.tests = len(cases)
        if not cases:
            self.faults.append("no test ran")
        for tag, word in (("failure", "failed"), ("error", "broke"), ("skipped", "skipped")):
            if found := sum(case.find(tag) is not None for case in cases):
                self.faults.append(f"{found} {word}")

    def write(self, folder: Path) -> None:
        (folder / f"{self.phase}.json").write_text(json.dumps(asdict(self), indent=2))


def read_result(phase: str, commit: str, folder: Path) -> PhaseResult | None:
    """The phase's saved result, or None if there is none for this commit."""
    path = folder / f"{phase}.json"
    result = PhaseResult(**json.loads(path.read_bytes())) if path.exists() else None
    return result if result and result.commit == commit else None


def current_commit() -> str:
    def git(*arguments: str) -> bytes:
        return subprocess.check_output(["git", *arguments], cwd=ROOT)

    commit = git("rev-parse", "HEAD").decode().strip()
    if changes := git("status", "--porcelain") + git("diff", "HEAD"):
        return f"{commit} with uncommitted changes {hashlib.sha256(changes).hexdigest()[:8]}"
    return commit
