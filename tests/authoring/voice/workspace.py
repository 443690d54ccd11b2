"""A temporary voice folder, and a way to run the real command line on it."""

import json
from dataclasses import dataclass
from pathlib import Path

from typer.testing import CliRunner

from authoring.cli import make_app

IDS = ("count_01", "count_02", "guide_collect", "praise_1")


@dataclass(frozen=True)
class VoiceWorkspace:
    content: Path
    language: str = "ko"

    @property
    def folder(self):
        return self.content / "voice" / self.language

    def run(self, *words, status=0):
        """Runs `authoring voice ...`, and asserts its exit status and that it raised nothing."""
        common = ["--content", self.content, "--lang", self.language]
        call = [str(word) for word in ("voice", *words, *common)]
        result = CliRunner().invoke(make_app(), call, catch_exceptions=False)
        assert result.exit_code == status, result.output
        return result

    def generate(self, *words, status=0):
        """Runs `generate`, and returns the manifest that it wrote."""
        path = self.run("generate", *words, status=status).stdout.strip()
        return json.loads(Path(path).read_bytes())

    def read(self, name):
        return json.loads((self.folder / name).read_bytes())

    def change(self, name, **values):
        data = json.dumps({**self.read(name), **values}, ensure_ascii=False, indent=2)
        (self.folder / name).write_text(data, encoding="utf-8")

    def change_line(self, line_id, **values):
        clips = self.read("catalog.json")["clips"]
        changed = [{**clip, **values} if clip["id"] == line_id else clip for clip in clips]
        self.change("catalog.json", clips=changed)

    def adopted(self, line_id):
        return self.read("adopted.json")["clips"][line_id]

    def clip(self, line_id):
        return self.folder / "clips" / f"{line_id}.wav"

    def original(self, entry):
        return self.folder / "generated" / entry["original"]["run"] / entry["original"]["file"]

    def manifests(self):
        return sorted(self.folder.glob("generated/*/manifest.json"))

    def files(self):
        """A snapshot of the folder, for checking that a command changed nothing."""
        return {path: path.is_file() and path.read_bytes() for path in self.folder.rglob("*")}


def results(manifest):
    return {clip["id"]: clip["result"] for clip in manifest["clips"]}
