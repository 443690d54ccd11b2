"""What is common to the jobs that have a number of places to fill."""

from abc import abstractmethod
from collections.abc import Sequence

from game.content.pictures import Pose
from game.scenes.rescues.job import JobContext, JobView
from game.scenes.rescues.signs import MissSigns
from game.scenes.script import Script
from game.space.vector import Vec3


class FillingView(JobView):
    def __init__(self, context: JobContext) -> None:
        super().__init__(context)
        self.support = self.rescue.support
        """It changes only between scripts, so that a miss keeps the look that it began with."""
        self.signs = MissSigns()
        self._counted: int | None = None if self.rescue.needs_help else 0

    @abstractmethod
    def to_fill(self) -> Sequence[Vec3]:
        """The places that the right friend takes."""

    @property
    def counted(self) -> Sequence[Vec3]:
        """Those of them that show their own number, after a second miss."""
        return self.to_fill()[: self._counted]

    def recount(self) -> Script:
        self.support = self.rescue.support
        for number, place in enumerate(self.to_fill(), 1):
            self._counted = number
            yield from self.count_places([place], number)

    def advance(self, seconds: float) -> None:
        super().advance(seconds)
        if not (self.scripts.busy or self.play.free):
            self.pose_animals(Pose.WORRIED if self.hovered is None else Pose.STANDING)

    def pose_animals(self, pose: Pose) -> None:
        for animal in self.animals:
            animal.pose = pose
