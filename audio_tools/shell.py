"""Quotes the arguments of the commands that are printed for the user to paste."""

import platform
import re
import shlex


def shell_word(word: object) -> str:
    """Double quotes mean the same in cmd.exe, PowerShell and sh, unless sh would expand them."""
    text = str(word)
    if re.fullmatch(r"[\w./:=-]+", text):
        return text
    if platform.system() != "Windows" and re.search(r'[$`!"\\]', text):
        return shlex.quote(text)
    return f'"{text}"'
