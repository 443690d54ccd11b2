"""Follows a walk of the manual as it is written: its commands, edits and messages."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

import pytest

from game.content.folders import bundled
from tests.desktop import PATIENCE, must

EXAMPLE_PACK = Path(__file__).parents[1] / "examples" / "beach"

BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


class Playing:
    """An `authoring play` that is left running, and what it prints."""

    def __init__(self, command, folder):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
        self._process = subprocess.Popen(command, cwd=folder, **pipes)
        self._lines, self._heard = SimpleQueue(), "\n"
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self):
        for line in self._process.stdout:
            self._lines.put(line)

    def wait_for(self, text):
        """At the start of a line, and after the last text that was waited for."""
        text = "\n" + text.removesuffix("\n")
        while text not in self._heard:
            try:
                self._heard += self._lines.get(timeout=PATIENCE).replace(os.sep, "/")
            except Empty:
                pytest.fail(f"waited for {text!r}, and heard {self._heard!r}")
            assert "Traceback" not in self._heard
        self._heard = self._heard.partition(text)[2]

    def close(self):
        self._process.terminate()
        status = self._process.wait(PATIENCE)
        self._reader.join()
        self._process.stdout.close()
        assert status == 0 or os.name == "nt"


class Designer:
    def __init__(self, commands, folder):
        self.commands, self.folder = commands, folder
        self.game, self.printed = None, None

    def follow(self, page):
        steps = {"sh": self.sh, "diff": self.diff, "text": self.text, "files": self.files}
        for kind, block in BLOCK.findall(page.read_text("utf-8")):
            steps[kind](block)

    def files(self, block):
        """What the designer is to draw, compose or record."""
        for name in block.split():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            if name.endswith(".wav"):
                self._record(name, Path(name).parent.name)
            else:
                shutil.copy(EXAMPLE_PACK / name, self.folder / name)

    def sh(self, block):
        for program, *arguments in map(shlex.split, block.splitlines()):
            if program == "cd":
                self.folder /= arguments[0]
                continue
            self.close()
            if arguments[:2] == ["voice", "import"] and arguments[3].endswith(".wav"):
                self._record(arguments[3], arguments[-1])
            command = [self.commands / program, *arguments]
            if arguments[0] == "play":
                self.game, self.printed = Playing(command, self.folder), None
                self.game.wait_for("playing")
            else:
                self.printed = must(*command, cwd=self.folder)

    def diff(self, block):
        heading, *lines = block.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != sign) for sign in "+-")
        path = self.folder / heading.strip("@ \n")
        path.parent.mkdir(parents=True, exist_ok=True)
        text = path.read_text("utf-8") if old or path.exists() else ""
        assert text.count(old) == 1, f"{path} should have, once:\n{old}"
        path.write_text(text.replace(old, new), "utf-8")
        self.printed = None

    def text(self, block):
        if self.printed is None:
            self.game.wait_for(block)
        else:
            assert block in self.printed

    def close(self):
        if game := self.game:
            self.game = None
            game.close()

    def _record(self, name, language):
        """Another line of about the same length stands in for the designer's voice."""
        shutil.copy(
            bundled("content") / "voice" / language / "clips/intro_13.wav", self.folder / name
        )
