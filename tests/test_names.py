import ast
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGES = ("game", "authoring", "audio_tools", "benchmarks", "scripts")

# Public names that mean the same in each package of the rules that has one.
SHARED_BY_THE_RULES = {"Merge", "Merged", "Parted", "Refusal", "Split"}


def test_one_class_name_means_one_thing():
    places = defaultdict(list)
    for path in (path for package in PACKAGES for path in (ROOT / package).rglob("*.py")):
        for node in ast.parse(path.read_bytes()).body:
            if isinstance(node, ast.ClassDef):
                places[node.name].append(path.relative_to(ROOT).as_posix())
    for name in SHARED_BY_THE_RULES:
        assert all(path.startswith("game/rules/") for path in places.pop(name))
    assert {name: paths for name, paths in places.items() if len(paths) > 1} == {}
