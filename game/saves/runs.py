"""Saves the playing child's run together with her village, and takes it up again."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.fingerprint import fingerprint_of
from game.rules.expedition.run.homecoming import Homecoming
from game.rules.expedition.run.phases import Closed, Fighting
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.snapshot import homecoming_of, restore, state_of
from game.rules.expedition.run.state import MissingContentError, RunState
from game.rules.expedition.stage import Stage
from game.saves.parsing import parsed_warily
from game.saves.save_data import SavedRun
from game.saves.store import Store


@dataclass(frozen=True)
class RunSaver:
    """The saved village is always `run.village`, which is what giving up would leave.

    So ending a run never adds its earnings a second time, and a lost run costs at most a defeat.
    """

    _store: Store
    _expedition: Expedition
    _stages: Sequence[Stage]
    _saves_runs: bool = True
    """If not, only the village is saved."""

    def save(self, run: Run) -> None:
        """A closed run is removed from the save."""
        saved = None
        if self._saves_runs and not isinstance(run.phase, Closed):
            state = json.dumps(state_of(run).to_json(), separators=(",", ":"))
            saved = SavedRun(self.fingerprint, state, homecoming_of(run))
        self._store.save(self._store.save_data.with_village(run.village).with_run(saved))

    def resume(self) -> Run | Homecoming | None:
        """The run in progress, if any. One that cannot go on is ended as a safe return home."""
        save_data = self._store.save_data
        if (saved := save_data.run) is None:
            return None
        if run := self._restored(saved):
            return run
        village = saved.homecoming.added_to(save_data.village, self._expedition.items)
        self._store.save(save_data.with_village(village).with_run(None))
        return saved.homecoming

    @cached_property
    def fingerprint(self) -> str:
        """Of the present content. Only a run that was saved with the same one can go on."""
        return fingerprint_of(self._expedition, self._stages)

    def _restored(self, saved: SavedRun) -> Run | None:
        if saved.fingerprint != self.fingerprint:
            return None
        try:
            state = RunState.from_json(parsed_warily(saved.state.encode()))
            run = restore(self._expedition, self._stages, state)
        except (ValueError, MissingContentError):
            return None
        # Going on would write over a village that was changed by hand, or by another release.
        if run.village != self._store.save_data.village:
            return None
        if isinstance(run.phase, Fighting) and run.phase.battle.over:
            run.finish(run.phase.battle)
            self.save(run)
        return run
