"""Exports as the browser's downloads."""

from dataclasses import dataclass

from game.platform.exports import Exported
from game.platform.web.bridge import Js


@dataclass(frozen=True)
class Downloads:
    page: Js

    def export(self, name: str, data: bytes) -> Exported:
        self.page.download(name, data)
        return Exported(name, None)
