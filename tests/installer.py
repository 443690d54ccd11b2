"""A player of the desktop's game, which has a packs folder."""

from game.content.folders import bundled
from game.content.words import Language
from game.desktop_app import DesktopApp
from game.installing.folder import PacksFolder
from game.scenes.flow import ToTitle
from tests.player import FRAME
from tests.traveller import Traveller


class Installer(Traveller):
    def __init__(self, window, data_dir, store, language=Language.KOREAN):
        self.window, self.store = window, store
        self.seconds, self.today = 0.0, 740_000
        window.held_keys.clear()
        self.packs = PacksFolder(data_dir, window.images, bundled("content"))
        self.app = DesktopApp(
            window,
            self.packs,
            store,
            language=language,
            clock=lambda: self.seconds,
            seed=1,
            today=lambda: self.today,
        )
        self.app.go(ToTitle())
        self.wait(FRAME)

    @property
    def content(self):
        return self.app.services.content

    @property
    def pack_ids(self):
        """Of the packs that are being played."""
        return [pack.id for pack in self.content.layers.packs]

    @property
    def notices(self):
        return [text for _, text in self.app.pack_notices.shown(self.app.ui, self.packs.packs)]

    def drop(self, *paths):
        self.send("on_file_drop", 0, 0, [str(path) for path in paths])
        self.wait(0.5)
        self.draw()
