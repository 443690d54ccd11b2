"""A visit to the island: what its activities share, and the only way that they change it."""

from dataclasses import replace

from game.input.gestures import Gesture
from game.rules.island.commands import IslandCommand, IslandRefusal, Wear, apply
from game.rules.island.island import Island
from game.saves.profile import ActiveProfile
from game.scenes.island.view import IslandStage, IslandView
from game.space.camera import Pixel
from game.widgets.buttons import Button


class Visit:
    def __init__(self, stage: IslandStage, profile: ActiveProfile, seed: int) -> None:
        self.stage, self.profile = stage, profile
        self.view = IslandView(stage, self.island, seed)

    @property
    def island(self) -> Island:
        return self.profile.child.island

    def apply(self, command: IslandCommand) -> bool:
        """Returns whether the rules allowed it."""
        outcome = apply(self.island, command, self.stage.file.plan)
        if isinstance(outcome, IslandRefusal):
            return False
        if isinstance(command, Wear):
            self.view.invite(command.number)
        self.save(outcome)
        return True

    def save(self, island: Island) -> None:
        self.profile.save_child(replace(self.profile.child, island=island))
        self.stage.heroes.outfits = island.worn
        self.view.show(island)


class Activity:
    """Takes over the island's screen until it `is_done`. Its methods are those of a `Scene`."""

    def __init__(self, visit: Visit) -> None:
        self.visit, self.ui, self.view = visit, visit.stage.ui, visit.view
        self.age = 0.0
        self.is_done = False

    def finish(self) -> None:
        self.is_done = True

    @property
    def is_carrying(self) -> bool:
        return False

    def buttons(self) -> list[Button]:
        return []

    def advance(self, seconds: float) -> None:
        self.age += seconds

    def handle(self, gesture: Gesture) -> None:
        pass

    def drag_from(self, button: Button, at: Pixel) -> bool:
        return False

    def paint(self) -> None:
        self.view.paint()
        self.view.paint_marks()

    def paint_over(self) -> None:
        pass
