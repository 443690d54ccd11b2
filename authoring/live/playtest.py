"""The real game, held to one subject, taking up each edit. It needs an open window."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import arcade

from authoring.live.changing_art import ChangingArt, Fitted
from authoring.live.places import place_of, scratch_save_data
from authoring.live.subject import Subject, SubjectKind
from game.app import App
from game.content.library import Content
from game.content.puzzles import PuzzleFile
from game.content.words import Language
from game.rules.expedition.road import Road
from game.rules.magnets.puzzle import Demo
from game.saves.store import MemoryStore
from game.scenes.battle.scene import BattleScene
from game.scenes.expedition.road import RoadScene
from game.scenes.playground.scene import PlaygroundScene
from game.scenes.scene import FADE_SECONDS, Scene
from game.space.camera import Camera

ART_FOLDERS = ("art", "fonts")


class Playtest(App):
    def __init__(
        self, window: arcade.Window, content: Content, subject: Subject, language: Language
    ) -> None:
        store = MemoryStore(scratch_save_data(content))
        self._fitted: Fitted = {}
        art = ChangingArt(content.folder, self._fitted)
        super().__init__(window, content, store, language, art=art)
        self.subject = subject
        self._camera: Camera | None = None
        self._road: Road | None = None
        self._art_is_stale = False

    def restart(self) -> None:
        self._open(demonstrates=True)

    def notice(self, files: Iterable[Path]) -> None:
        """Of every edit, even one that does not load: its pictures may be good."""
        folders = [self.kit.content.folder / name for name in ART_FOLDERS]
        self._art_is_stale |= any(
            file.is_relative_to(folder) or folder.is_relative_to(file)
            for file in files
            for folder in folders
        )

    def reload(self, content: Content) -> None:
        """Back to the subject, wherever the designer had wandered, and at their place in it."""
        self._remember_place()
        before, now = self._puzzle_file_in(self.kit.content), self._puzzle_file_in(content)
        if before and now and before.puzzle.layout.camera != now.puzzle.layout.camera:
            self._camera = None
        art = self.kit.canvas.art
        self.replace_content(
            content, ChangingArt(content.folder, self._fitted) if self._art_is_stale else art
        )
        self._art_is_stale = False
        is_new_demo = bool(before and now and before.demo != now.demo)
        self._open(self._camera, self._road, demonstrates=is_new_demo)
        self.scene.age = FADE_SECONDS

    def show(self, scene: Scene) -> None:
        self._remember_place()
        super().show(scene)
        # A scene's handlers go on top of the window's, so this one is put back over them.
        self.window.remove_handlers(on_deactivate=self._on_deactivate)
        self.window.push_handlers(on_deactivate=self._on_deactivate)

    def close(self) -> None:
        self.window.remove_handlers(on_deactivate=self._on_deactivate)
        super().close()

    def _on_deactivate(self) -> bool:
        """The game would hide the road behind its pause, just as the designer goes to edit it."""
        keyboard = self.window.keyboard
        if keyboard is None or not isinstance(self.scene, RoadScene):
            return False
        for symbol in [symbol for symbol, is_down in keyboard.data.items() if is_down]:
            self.scene.on_key_release(symbol, 0)
        keyboard.on_deactivate()
        return True

    def _open(
        self, camera: Camera | None = None, road: Road | None = None, *, demonstrates: bool
    ) -> None:
        kit = self.kit
        kit.store.save(replace(scratch_save_data(kit.content), preferences=kit.preferences))
        if demonstrates and (puzzle_file := self._puzzle_file_in(kit.content)):
            kit.save_progress(
                replace(kit.progress, demos_seen=frozenset(Demo) - {puzzle_file.demo})
            )
        self.go(place_of(self.subject, kit.content, camera, road))
        self._camera, self._road = camera, road
        if self.subject.kind is SubjectKind.UNIT and isinstance(self.scene, BattleScene):
            units = self.scene.battle.units.values()
            self.scene.battle_input.inspected = next(
                u.id for u in units if u.sheet.id == self.subject.id
            )

    def _remember_place(self) -> None:
        scene, subject = self.window.current_view, self.subject
        if isinstance(scene, PlaygroundScene):
            if Subject(SubjectKind.PUZZLE, scene.board_view.play.puzzle.id) == subject:
                self._camera = scene.board_view.rig.confirmed
        elif (
            isinstance(scene, RoadScene)
            and Subject(SubjectKind.STAGE, scene.road.stage.id) == subject
        ):
            self._road = scene.road

    def _puzzle_file_in(self, content: Content) -> PuzzleFile | None:
        matches = (
            s
            for s in content.puzzle_files
            if Subject(SubjectKind.PUZZLE, s.puzzle.id) == self.subject
        )
        return next(matches, None)
