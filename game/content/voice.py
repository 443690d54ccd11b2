"""Voice catalogs: all that the game can say in one language."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.content.diagnostics import Report, typos_of
from game.content.document import Document
from game.content.layers import Layers
from game.content.reading import read_document

INTRO_PREFIX = "intro_"
"""Such a line belongs to one of its own layer's puzzles, and so is never inherited."""


@dataclass(frozen=True)
class Line:
    id: str
    text: str
    pronounced: str | None
    usage: str
    stage_ids: tuple[int, ...]
    required: bool
    index: int
    """Its position in the `clips` of the catalog file that lists it."""
    clip: Path = field(default=Path(), compare=False)
    """The WAV to play, which is always in the same layer as the line. It may not exist yet."""


@dataclass(frozen=True)
class Catalog:
    lines: Mapping[str, Line]
    source: Document = field(compare=False, repr=False)
    inherited: frozenset[str] = frozenset()
    """The ids of the lines that were taken from a lower layer, and are not in `source`."""

    @property
    def own(self) -> "Catalog":
        """Without the inherited lines."""
        lines = {name: line for name, line in self.lines.items() if name not in self.inherited}
        return Catalog(lines, self.source)


def voice_folder(content: Path, language: str) -> Path:
    return content / "voice" / language


def clip_path(folder: Path, line_id: str) -> Path:
    """The WAV that the game plays for a line, in a language's voice folder."""
    return folder / "clips" / f"{line_id}.wav"


def read_layered_catalog(layers: Layers, language: str, report: Report) -> Catalog | None:
    """The top layer's lines, and the game's lines that it lacks."""
    name, below = f"voice/{language}/catalog.json", layers.below
    own: Catalog | None
    if layers.is_inherited(name):
        own = Catalog({}, Document(layers.top / name, "", {"clips": []}, report))
    else:
        own = read_catalog(layers.top / name, report)
    if own is None or below is None:
        return own
    lower = read_layered_catalog(below, language, report)
    if lower is None:
        return None
    taken = {
        line.id: line
        for line in lower.lines.values()
        if line.id not in own.lines and not line.id.startswith(INTRO_PREFIX)
    }
    unknown = (
        each for each in own.lines if each not in lower.lines and not each.startswith(INTRO_PREFIX)
    )
    for meant, typo in typos_of(taken, unknown).items():
        pointer, message = ("clips", own.lines[typo].index, "id"), f'the game has no line "{typo}"'
        own.source.warning(pointer, "unused", message, f'did you mean "{meant}"?')
    return Catalog({**own.lines, **taken}, own.source, frozenset(taken))


def read_catalog(path: Path, report: Report) -> Catalog | None:
    document = read_document(path, "catalog", report)
    if document is None:
        return None
    lines: dict[str, Line] = {}
    for index, clip in enumerate(document.data["clips"]):
        name, stages = clip["id"], tuple(clip["stageIds"])
        line = Line(
            name,
            clip["text"],
            clip.get("pronounced"),
            clip["usage"],
            stages,
            clip["required"],
            index,
            clip_path(path.parent, name),
        )
        first = lines.setdefault(name, line)
        if first is not line:
            earlier = document.place_of(("clips", first.index, "id")).line
            message = f'"{name}" is already the id of the clip on line {earlier}'
            document.error(("clips", index, "id"), "duplicate-id", message, "rename or remove one")
    return Catalog(lines, document) if len(lines) == len(document.data["clips"]) else None
