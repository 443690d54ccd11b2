"""The Playground's input, camera and timing settings, and each number's colours."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.content.colour import Colour
from game.content.diagnostics import Report
from game.content.document import Document
from game.content.layers import Layers
from game.space.camera import CameraLimits


@dataclass(frozen=True)
class Handling:
    """Input settings. The schema of `settings.json` explains each."""

    tap_slop: float
    pick_slop: float
    snap_distance: float
    orbit_speed: float
    zoom_step: float
    long_press: float


@dataclass(frozen=True)
class Timing:
    glide: float
    merge: float
    split: float
    sentence: float
    celebration: float
    hint: float
    beckon_after: float


@dataclass(frozen=True)
class Costume:
    orb: Colour
    cape: Colour
    numeral: Colour


@dataclass(frozen=True)
class Tuning:
    handling: Handling
    camera: CameraLimits
    timing: Timing
    costumes: Mapping[int, Costume]
    source: Document = field(compare=False, repr=False)


def read_tuning(layers: Layers, report: Report) -> Tuning | None:
    document = layers.read("settings.json", "settings", report)
    if document is None:
        return None
    data = document.data
    costumes = {
        number: Costume(**{part: Colour.of(code) for part, code in costume.items()})
        for number, costume in enumerate(data["costumes"], start=1)
    }
    return Tuning(
        Handling(**_by_field(data["handling"])),
        CameraLimits(**_by_field(data["camera"])),
        Timing(**_by_field(data["timing"])),
        costumes,
        document,
    )


def _by_field(numbers: Mapping[str, float]) -> dict[str, float]:
    """`tapSlop` in the file is `tap_slop` here."""
    return {
        "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in key): value
        for key, value in numbers.items()
    }
