"""Pickles the bundle, with the browser's paths in place of this machine's."""

import io
import pickle
from pathlib import Path, PurePath, PurePosixPath
from typing import Any

from game.content.diagnostics import Report
from game.content.document import Document
from game.content.layers import Layers
from game.content.registry import Registry
from game.web_bundle import WebBundle
from scripts.web.paths import in_browser

PROTOCOL = 5


class BundlePickler(pickle.Pickler):
    def __init__(self, file: io.BytesIO, layers: Layers) -> None:
        super().__init__(file, PROTOCOL)
        self._layers = layers

    def reducer_override(self, value: Any) -> Any:
        """Also leaves out the JSON that each definition came from, which only diagnostics read."""
        if isinstance(value, PurePath):
            is_moved = type(value) is PurePosixPath
            return Path, (str(value if is_moved else in_browser(Path(value), self._layers)),)
        if isinstance(value, Document):
            return Document, (value.path, "", {}, Report())
        if isinstance(value, Registry):
            return Registry, (value.noun,)
        return NotImplemented


def pickled(bundle: WebBundle) -> bytes:
    file = io.BytesIO()
    BundlePickler(file, bundle.content.layers).dump(bundle)
    return file.getvalue()
