"""The app with installed packs: it takes drops, and changes content where nothing is lost."""

import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.app import App
from game.content.library import BrokenContentError
from game.content.pack_status import InstalledPack, PackProblem
from game.installing.folder import PacksFolder
from game.platform.events import HostEvent, PacksDropped
from game.platform.host import Host
from game.render.flat.art import Art
from game.saves.store import Store
from game.scenes.flow import Destination, ToGrownups, ToMap, ToProfiles, ToTitle, ToVillage
from game.scenes.overlays import FADE_SECONDS
from game.scenes.pack_notices import PackControls, PackNotices

Menu = ToTitle | ToProfiles | ToMap | ToGrownups
"""The screens that hold nothing of the content but what they list."""


class DesktopApp(App):
    def __init__(self, host: Host, packs: PacksFolder, store: Store, **options: Any) -> None:
        """`options` are those of `App`."""
        super().__init__(host, packs.content, store, **options)
        self.packs, self.pack_notices = packs, PackNotices()
        self._destination: Destination = ToTitle()
        controls = PackControls(packs.path, lambda: packs.packs, self._switch, self._remove)
        self.services = replace(self.services, packs=controls)
        _print_errors(packs.packs)

    def go(self, destination: Destination) -> None:
        if isinstance(destination, ToGrownups):
            with suppress(BrokenContentError):
                self.packs.refresh()
        content = self.packs.content
        if content is not self.services.content and self._can_change_at(destination):
            self.replace_content(content, Art(content.layers, self.host.images))
            self.packs.remove_stale_files()
            if isinstance(destination, ToMap) and (destination.showing or 0) > len(content.puzzles):
                destination = ToMap()
        self._destination = destination
        super().go(destination)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.pack_notices.advance(seconds)

    def draw(self) -> None:
        super().draw()
        at_title = isinstance(self._destination, ToTitle)
        first_row = 1 if self.services.store.problem else 0
        self.pack_notices.draw(self.scene, self.packs.packs if at_title else (), first_row)
        self.ui.canvas.flush()

    def on_event(self, event: HostEvent) -> None:
        if isinstance(event, PacksDropped):
            self._add(event.paths)
        else:
            super().on_event(event)

    def _can_change_at(self, destination: Destination) -> bool:
        is_between_runs = (
            isinstance(destination, ToVillage) and not self.services.store.save_data.run
        )
        return is_between_runs or isinstance(destination, Menu)

    def _add(self, paths: Sequence[Path]) -> None:
        self.scene.cancel()
        self.scene.save()
        results = [self.packs.add(path) for path in paths]
        _print_errors(results)
        added = [pack for pack in results if not pack.problem]
        # A name that is half typed on the grown-ups' page would be lost with its scene.
        is_free = self._can_change_at(self._destination) and not getattr(self.scene, "dialog", None)
        if added and is_free:
            self._show_change(added[-1])
        self.pack_notices.tell_of_drop(results, is_playable=is_free)
        if added and self.services.store.save_data.run:
            self.pack_notices.tell_of_run()

    def _switch(self, pack: InstalledPack, on: bool) -> None:
        self._change(partial(self.packs.switch, pack, on))

    def _remove(self, pack: InstalledPack) -> None:
        self._change(partial(self.packs.remove, pack))

    def _change(self, change: Callable[[], None]) -> None:
        try:
            change()
        except OSError:
            self.pack_notices.tell_of_problem(PackProblem.CANNOT_WRITE)
        else:
            self._show_change(None)

    def _show_change(self, added: InstalledPack | None) -> None:
        """Makes the screen again, with the new content."""
        from game.scenes.grownups.scene import GrownupsScene

        before = self.scene
        self.go(self._destination)
        if isinstance(before, GrownupsScene) and isinstance(self.scene, GrownupsScene):
            self.scene.show_packs(before, added)
            self.scene.age = FADE_SECONDS


def _print_errors(packs: Sequence[InstalledPack]) -> None:
    """For the pack's maker, who may have started the game from a terminal."""
    for pack in packs:
        for error in pack.errors:
            print(error, file=sys.stderr)
