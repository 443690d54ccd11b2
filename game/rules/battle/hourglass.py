"""Turns elapsed seconds into flips and actions. It decides when things happen, never what."""

from dataclasses import dataclass

from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.commands import Flip
from game.rules.battle.events import Event
from game.rules.battle.play import perform
from game.rules.battle.refusal import Refusal
from game.rules.battle.turns import advance
from game.rules.battle.unit import Unit, UnitId

GAME_SPEEDS = (1.0, 1.5, 2.0)
SHORTEST_TURN = 2.5
LONGEST_TURN = 4.0

ACTION_SECONDS = 0.3
"""A unit winds up for this long, and then acts."""

WAVE_SECONDS = 0.9
"""The field stands empty for this long between two waves."""

ROUNDING = 1e-9
"""Frames that add up to a turn must flip it, even if their float sum is slightly short."""


@dataclass
class Hourglass:
    """Call `run` after a frame's commands, so that a card lands before an action in its frame."""

    battle: Battle
    turn_seconds: float | None = None
    """The player's setting, if it is not the content's."""
    speed: float = GAME_SPEEDS[0]
    aiming: bool = False
    paused: bool = False
    """For a menu or a cutscene. Switching an intent or inspecting a unit does not pause."""

    _sand_seconds: float = 0.0
    _wind_up_seconds: float = 0.0
    _winding_unit: UnitId | None = None

    @property
    def stopped(self) -> bool:
        battle = self.battle
        return self.aiming or self.paused or battle.over or battle.stage is BattlePhase.PREPARING

    @property
    def turn_length(self) -> float:
        """In seconds at speed 1."""
        chosen = self.turn_seconds or self.battle.settings.turn_seconds
        return self.battle.storm_seconds or max(SHORTEST_TURN, min(chosen, LONGEST_TURN))

    @property
    def fallen(self) -> float:
        """The share of the sand that has run, from 0 to 1. It waits while units act."""
        return min(self._sand_seconds / self.turn_length, 1.0)

    @property
    def winding_up(self) -> tuple[Unit, float] | None:
        """The unit that acts next, and how far through its wind-up it is, from 0 to 1."""
        waiting = self.battle.waiting
        if not waiting:
            return None
        seconds = self._wind_up_seconds if waiting[0].id == self._winding_unit else 0.0
        return waiting[0], seconds / ACTION_SECONDS

    def run(self, seconds: float) -> list[Event]:
        """The events of this much real time. Time left over from one step goes to the next."""
        events: list[Event] = []
        left = seconds * self.speed
        while left > -ROUNDING and not self.stopped:
            spend = self._wind_up if self.battle.busy else self._run_sand
            left = spend(left, events)
        return events

    def flip_now(self) -> list[Event] | Refusal:
        outcome = perform(self.battle, Flip())
        if not isinstance(outcome, Refusal):
            self._sand_seconds = self._wind_up_seconds = 0.0
        return outcome

    def _run_sand(self, seconds: float, events: list[Event]) -> float:
        """Returns the time left over, which is negative if there was not enough."""
        self._winding_unit = None
        self._sand_seconds += seconds
        left_over = min(self._sand_seconds - self.turn_length, seconds)
        if left_over > -ROUNDING:
            flipped = self.flip_now()
            assert not isinstance(flipped, Refusal)
            events += flipped
        return left_over

    def _wind_up(self, seconds: float, events: list[Event]) -> float:
        waiting = self.battle.waiting
        next_up = waiting[0].id if waiting else None
        if next_up != self._winding_unit:
            # A card has put another unit first, which gets a whole wind-up.
            self._winding_unit, self._wind_up_seconds = next_up, 0.0
        needed = ACTION_SECONDS if waiting else 0.0 if self.battle.foes else WAVE_SECONDS
        self._wind_up_seconds += seconds
        left_over = self._wind_up_seconds - needed
        if left_over > -ROUNDING:
            self._wind_up_seconds = 0.0
            events += advance(self.battle)
        return left_over
