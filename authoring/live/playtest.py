"""The real game, opened on one subject and reloaded after each edit. It needs an open window."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from authoring.live.changing_art import ChangingArt, Fitted
from authoring.live.places import place_of, scratch_save_data
from authoring.live.subject import Subject, SubjectKind, stage_file_for
from game.app import App
from game.content.library import Content
from game.content.puzzles import PuzzleFile
from game.platform.events import Backgrounded, HostEvent
from game.platform.host import Host
from game.rules.expedition.road import Road
from game.rules.magnets.puzzle import Demo
from game.saves.store import MemoryStore
from game.scenes.battle.scene import BattleScene
from game.scenes.expedition.road import RoadScene
from game.scenes.overlays import FADE_SECONDS
from game.scenes.playground.scene import PlaygroundScene
from game.scenes.scene import Scene
from game.space.camera import Camera

ART_FOLDERS = ("art", "fonts", "languages")


class Playtest(App):
    def __init__(self, host: Host, content: Content, subject: Subject, language: str) -> None:
        store = MemoryStore(scratch_save_data(content))
        self._fitted: Fitted = {}
        art = ChangingArt(content.layers, self._fitted)
        super().__init__(host, content, store, language, art=art)
        self.services = replace(self.services, saves_runs=False)
        self.subject = subject
        self._camera: Camera | None = None
        self._road: Road | None = None
        self._art_is_stale = False

    def restart(self) -> None:
        self._open(demonstrates=True)

    def notice(self, files: Iterable[Path]) -> None:
        """Called for every edit, even one that does not load, since its pictures may be valid."""
        folders = [self.services.content.folder / name for name in ART_FOLDERS]
        self._art_is_stale |= any(
            file.is_relative_to(folder) or folder.is_relative_to(file)
            for file in files
            for folder in folders
        )

    def reload(self, content: Content) -> None:
        """Returns to the subject from any screen, at the designer's last position in it."""
        self._remember_place()
        before, now = self._puzzle_file_in(self.services.content), self._puzzle_file_in(content)
        if before and now and before.puzzle.layout.camera != now.puzzle.layout.camera:
            self._camera = None
        art = self.ui.canvas.art
        self.replace_content(
            content, ChangingArt(content.layers, self._fitted) if self._art_is_stale else art
        )
        self._art_is_stale = False
        is_new_demo = bool(before and now and before.demo != now.demo)
        self._open(self._camera, self._road, demonstrates=is_new_demo)
        self.scene.age = FADE_SECONDS

    def show(self, scene: Scene) -> None:
        self._remember_place()
        super().show(scene)

    def on_event(self, event: HostEvent) -> None:
        """The road does not pause when it loses the focus: the designer is going to edit it."""
        if isinstance(event, Backgrounded) and isinstance(self.scene, RoadScene):
            for key in self.host.held_keys:
                self.scene.on_key_up(key)
        else:
            super().on_event(event)

    def _open(
        self, camera: Camera | None = None, road: Road | None = None, *, demonstrates: bool
    ) -> None:
        services = self.services
        services.store.save(
            replace(scratch_save_data(services.content), preferences=self.ui.preferences)
        )
        if demonstrates and (puzzle_file := self._puzzle_file_in(services.content)):
            services.profile.save_progress(
                replace(services.profile.progress, demos_seen=frozenset(Demo) - {puzzle_file.demo})
            )
        self.go(place_of(self.subject, services.content, camera, road))
        self._camera, self._road = camera, road
        if not isinstance(self.scene, BattleScene):
            return
        while self.scene.session.cutscenes.playing and not demonstrates:
            self.scene.session.cutscenes.skip()
        if self.subject.kind is SubjectKind.UNIT:
            units = self.scene.battle.units.values()
            self.scene.battle_input.inspected = next(
                u.id for u in units if u.sheet.id == self.subject.id
            )

    def _remember_place(self) -> None:
        scene, subject = getattr(self, "scene", None), self.subject
        if isinstance(scene, PlaygroundScene):
            if Subject(SubjectKind.PUZZLE, scene.board_view.play.puzzle.id) == subject:
                self._camera = scene.board_view.rig.confirmed
        elif isinstance(scene, RoadScene):
            file = stage_file_for(subject, self.services.content)
            if file and file.stage.id == scene.run.stage.id:
                self._road = scene.run.road

    def _puzzle_file_in(self, content: Content) -> PuzzleFile | None:
        matches = (
            s
            for s in content.puzzle_files
            if Subject(SubjectKind.PUZZLE, s.puzzle.id) == self.subject
        )
        return next(matches, None)
