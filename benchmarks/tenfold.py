"""Makes a content folder ten times as large, by copying all that a designer can add."""

import json
import os
from pathlib import Path
from typing import Any

TIMES = 10
NAMED = ("props", "themes", "units", "cards", "encounters", "battlefields", "rosters", "sections")
NUMBERED = ("stages/puzzle", "stages/expedition")
PICTURES = ("foes", "cards", "items", "traits", "scenery")


def multiply(content: Path) -> Path:
    for kind in (*NAMED, *NUMBERED):
        paths = sorted((content / kind).glob("*.json"))
        for place, path in enumerate(paths, start=1):
            for copy in range(1, TIMES):
                _copy_file(path, copy, place + len(paths) * copy if kind in NUMBERED else None)
    for kind in PICTURES:
        for path in sorted((content / "art" / kind).rglob("*.*")):
            for copy in range(1, TIMES):
                twin = path.with_stem(f"{path.stem}_{copy}")
                if kind == "scenery":
                    twin = Path(f"{path.parent}_{copy}", path.name)
                    twin.parent.mkdir(exist_ok=True)
                os.link(path, twin)
    for voice in (content / "voice").iterdir():
        _copy_lines(voice)
    return content


def _copy_file(path: Path, copy: int, number: int | None) -> None:
    """A hero's copy is a foe, since each number has just one hero."""
    data = _read(path)
    for key in data.keys() & {"id", "scenery", "roster", "theme", "art"}:
        data[key] += f"_{copy}"
    if "sections" in data:
        data["sections"] = [f"{name}_{copy}" for name in data["sections"]]
    if number:
        data["number"] = number
    elif data.pop("number", None):
        data |= {"hp": 20, "art": "foes/wisp"}
    text = json.dumps(data, indent=2, ensure_ascii=False)
    path.with_stem(f"{path.stem}_{copy}").write_text(text, encoding="utf-8")


def _copy_lines(voice: Path) -> None:
    catalog, adopted = _read(voice / "catalog.json"), _read(voice / "adopted.json")
    for line in list(catalog["clips"]):
        for copy in range(1, TIMES):
            name = f"{line['id']}_copy_{copy}"
            catalog["clips"].append({**line, "id": name})
            adopted["clips"][name] = adopted["clips"][line["id"]]
            os.link(voice / "clips" / f"{line['id']}.wav", voice / "clips" / f"{name}.wav")
    for name, data in (("catalog.json", catalog), ("adopted.json", adopted)):
        (voice / name).write_text(json.dumps(data, indent=2, ensure_ascii=False), encoding="utf-8")


def _read(path: Path) -> Any:
    return json.loads(path.read_bytes())
