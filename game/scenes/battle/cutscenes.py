"""The moments for which a battle's sand stands still, and the order in which they play."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.content.cues import Cue
from game.render.easing import smooth
from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.events import Event, KnockedOut, Merged, PhaseBegan, WaveBegan
from game.rules.battle.unit import Unit
from game.rules.magnets.board import MOST_ORBS

DARKEN_SECONDS = 0.3
REEL_SECONDS = 0.4
"""A beaten boss reels for this long before its send-off, so that the last blow is seen."""


class CutsceneScript(NamedTuple):
    seconds: float
    climax: float
    """When its cue sounds and the ground shakes."""
    cue: Cue
    shake: float
    covers_field: bool
    """If so, the press that skips it does nothing else."""


class CutsceneKind(Enum):
    ENTRANCE = CutsceneScript(4.8, 0.95, Cue.SFX_HEAVY_HIT, 1.6, covers_field=True)
    PHASE = CutsceneScript(1.7, 0.55, Cue.SFX_WARD_BREAK, 2.0, covers_field=False)
    SEND_OFF = CutsceneScript(4.8, 2.9, Cue.SFX_HEAL, 0.0, covers_field=True)
    TEN = CutsceneScript(2.3, 0.9, Cue.SFX_LEVEL_UP, 2.4, covers_field=False)


@dataclass
class Cutscene:
    kind: CutsceneKind
    unit: Unit
    phase_before: int = 1
    age: float = 0.0

    @property
    def since_climax(self) -> float:
        """Negative until then."""
        return self.age - self.kind.value.climax

    @property
    def seconds_left(self) -> float:
        return self.kind.value.seconds - self.age

    @property
    def from_either_end(self) -> float:
        return min(self.age, self.seconds_left)

    @property
    def shown(self) -> float:
        """From 0 to 1 as it fades in, and back as it fades out."""
        return smooth(self.from_either_end / DARKEN_SECONDS)

    @property
    def is_alone(self) -> bool:
        """Whether it has darkened the screen, and only the scenery is left behind it."""
        return self.kind.value.covers_field and self.from_either_end > DARKEN_SECONDS


class Cutscenes:
    def __init__(self, battle: Battle) -> None:
        """A battle that has already started opens with no entrance."""
        self._battle = battle
        self._queue = _entrances(battle.foes) if battle.stage is BattlePhase.PREPARING else []
        self._phases = {foe.id: foe.phase for foe in battle.foes}

    @property
    def playing(self) -> Cutscene | None:
        return self._queue[0] if self._queue else None

    @property
    def covers_field(self) -> bool:
        return bool(self._queue) and self._queue[0].kind.value.covers_field

    def react(self, events: Sequence[Event]) -> None:
        battle = self._battle
        for event in events:
            match event:
                case WaveBegan(_, units):
                    self._queue += _entrances([*filter(None, map(battle.standing, units))])
                case PhaseBegan(unit) if foe := battle.standing(unit):
                    before, self._phases[unit] = self._phases.get(unit, 1), foe.phase
                    if before != foe.phase:
                        self._queue.append(Cutscene(CutsceneKind.PHASE, foe, before))
                case KnockedOut(unit) if (foe := battle.units.get(unit)) and foe.sheet.is_boss:
                    self._queue = [each for each in self._queue if each.unit is not foe]
                    self._queue.append(
                        Cutscene(CutsceneKind.SEND_OFF, foe, foe.phase, -REEL_SECONDS)
                    )
                case Merged(unit, _, numbers) if sum(numbers) == MOST_ORBS:
                    if ten := battle.standing(unit):
                        self._queue.append(Cutscene(CutsceneKind.TEN, ten))
        if battle.stage is BattlePhase.LOST:
            self._queue.clear()

    def advance(self, seconds: float) -> CutsceneScript | None:
        """Returns the script of one that has just reached its climax."""
        if (playing := self.playing) is None:
            return None
        was_before = playing.since_climax < 0
        playing.age += seconds
        if playing.seconds_left <= 0:
            self.skip()
        return playing.kind.value if was_before and playing.since_climax >= 0 else None

    def skip(self) -> None:
        del self._queue[:1]


def _entrances(foes: Sequence[Unit]) -> list[Cutscene]:
    return [Cutscene(CutsceneKind.ENTRANCE, foe) for foe in foes if foe.sheet.is_boss]
