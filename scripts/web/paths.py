"""Where the game's files lie in Pyodide's file system."""

import unicodedata
from pathlib import Path, PurePosixPath

from game.content.layers import Layers

APP = PurePosixPath("/app")
CONTENT = APP / "content"


def in_browser(path: Path, layers: Layers) -> PurePosixPath:
    """The top layer is where the game looks for its bundled content. Any other lies beside it."""
    for depth, folder in enumerate(layers.folders):
        if path.is_relative_to(folder):
            name = unicodedata.normalize("NFC", path.relative_to(folder).as_posix())
            return (APP / f"layer-{depth}" if depth else CONTENT) / name
    raise ValueError(f"{path} is not in the content")
