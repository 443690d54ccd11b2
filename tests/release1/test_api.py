"""Programs written against release 1 keep working.

api.json lists what release 1 offered: the README's public names, each call that its docs showed,
and every type that those take or return, with members and parameters. Never edit it.
"""

import inspect
import json
import pkgutil
from pathlib import Path

import pytest

API = json.loads(Path(__file__).with_name("api.json").read_bytes())

# Programs could reach these two only through `content.battle`, so their modules are free to move.
REACHED_THROUGH_CONTENT = {
    "game.content.battle.library.BattleShelves": lambda content: content.battle.shelves,
    "game.content.shelf.Shelf": lambda content: content.battle.shelves.units,
}
# Only the loader makes these, so programs read them and never call their constructors.
MADE_BY_THE_LOADER = {"game.content.battle.library.BattleContent", *REACHED_THROUGH_CONTENT}


def has_member(owner, name):
    """Also a field with no default, or an attribute that `__init__` sets."""
    declared = any(name in vars(base).get("__annotations__", ()) for base in owner.__mro__)
    code = getattr(owner.__init__, "__code__", None)
    return hasattr(owner, name) or declared or (code is not None and name in code.co_names)


def assert_takes(function, written):
    """It takes the old parameters by position and by name, and needs no others."""
    signature = inspect.signature(function)
    parameters = [each for each in signature.parameters.values() if each.name != "self"]
    signature = signature.replace(parameters=parameters)
    old = [name for name in written.split(", ") if name]
    positional = old[: old.index("*")] if "*" in old else old
    assert [each.name for each in parameters[: len(positional)]] == [
        name.strip("*=") for name in positional
    ]
    signature.bind(**{name.rstrip("="): None for name in old if name[0] != "*"})
    signature.bind(**{name: None for name in old if name[0] != "*" and name[-1] != "="})


@pytest.mark.parametrize("name", API)
def test_each_public_name_keeps_its_members_and_parameters(name, content):
    reach = REACHED_THROUGH_CONTENT.get(name)
    owner = type(reach(content)) if reach else pkgutil.resolve_name(name)
    for entry in API[name]:
        member, is_callable, parameters = entry.removesuffix(")").partition("(")
        if member:
            assert has_member(owner, member), entry
        if is_callable and (member or name not in MADE_BY_THE_LOADER):
            assert_takes(getattr(owner, member) if member else owner, parameters)
