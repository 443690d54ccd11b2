"""The spelling of an id that a designer gives to `new` or `mv`."""

import re

import typer

LONGEST_ID = 48
"""The schemas allow more, which leaves room for the id of a foe's fight."""

ID = re.compile(r"[a-z][a-z0-9_]*")
DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]")
"""Windows cannot hold a file with one of these names."""


def check_spelling(kind: str, name: str, parameter: str) -> None:
    if not ID.fullmatch(name):
        words = re.findall(r"[a-z0-9]+", name.lower().removesuffix(".json"))
        suggestion = "_".join(words if words and words[0][0].isalpha() else [kind, *words])
        problem = "an id is lower-case English letters, digits and _, and starts with a letter"
        problem += f'; "{suggestion}" would work' if words else ""
    elif len(name) > LONGEST_ID:
        problem = f"it has {len(name)} letters, and the most is {LONGEST_ID}"
    elif DEVICES.fullmatch(name):
        problem = "Windows allows no file of that name"
    else:
        return
    raise typer.BadParameter(f'"{name}" cannot be an id: {problem}', param_hint=parameter)
