import platform
import subprocess

import pytest

from audio_tools.shell import shell_word


@pytest.mark.linux
def test_sh_reads_each_word_back():
    words = [
        "ko",
        "/내 게임/content",
        "/it's (mine) & 100%",
        '/$HOME/`a`/"b"!\\',
        "a[voice]",
        "a>=1",
    ]
    command = "printf '%s\\n' " + " ".join(map(shell_word, words))
    assert subprocess.check_output(["sh", "-c", command], encoding="utf-8").splitlines() == words


def test_windows_gets_double_quotes_since_cmd_knows_no_others(monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    assert shell_word(r"C:\내 게임\R&D (2)") == r'"C:\내 게임\R&D (2)"'
