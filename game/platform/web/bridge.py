"""How values cross to JavaScript: its objects, and the names of files and colours."""

import unicodedata
from pathlib import PurePath
from typing import Any

from game.platform.images import Rgb

Js = Any
"""A proxy of a JavaScript object. Looking up a method is slow, so frame code keeps its own."""


def asset_name(path: PurePath) -> str:
    """With no suffix, since the build turns PNG into WebP, and WAV into MP3."""
    return unicodedata.normalize("NFC", path.with_suffix("").as_posix())


def css_colour(colour: Rgb) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
