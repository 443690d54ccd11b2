"""Every screen in turn, and places to press on each, for random play on any platform."""

import itertools
import random
from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from benchmarks.walkover import STOPS, walkover
from game.app import App
from game.content.library import Content
from game.rules.expedition.layouts import laid_out
from game.rules.expedition.run.phases import AtFire, Draft, Ending, Fighting, OnTheRoad, RunPhase
from game.rules.expedition.run.run import Run
from game.rules.magnets.puzzle import Kind
from game.rules.pack_ids import pack_of
from game.scenes import flow
from game.space.camera import Pixel

MENUS: tuple[flow.Destination, ...] = (
    *(flow.ToTitle(), flow.ToProfiles(), flow.ToMap(), flow.ToBook(), flow.ToGrownups()),
    *(flow.ToPractice(), flow.ToVillage(), flow.ToStages(), flow.ToShrine(), flow.ToTavern()),
    *(flow.ToOptions(flow.ToVillage()), flow.ToIsland(), flow.ToBedtime(), flow.ToFinale()),
)


class Tour:
    def __init__(self, app: App, chance: random.Random) -> None:
        self._app, self._chance = app, chance

    def destinations(self) -> Iterator[flow.Destination]:
        """Visits each screen in turn: random input would seldom beat a boss."""
        content, chance = self._content, self._chance
        parties = [
            flow.ToParties(flow.ToVillage(), name) for name in content.expedition.rules.parties
        ]
        menus = itertools.cycle((*MENUS, *parties[:1]))
        kinds = itertools.cycle(content.rescues.kinds)
        returning = itertools.cycle(self._returning_screens())
        can_go_on = itertools.cycle((True, False))
        for phase in itertools.cycle(get_args(RunPhase)):
            self._forget_run()
            yield next(menus)
            self._forget_run()
            yield next(returning)
            puzzle = chance.choice(self._content.puzzles)
            yield flow.ToPlayground(*self._app.services.profile.progress.resume(puzzle))
            yield self._rescue_of(next(kinds))
            yield self._run_as_far_as(phase)
            yield self._run_left_and_resumed()
            yield flow.ToRunPause(self._run_as_far_as(Draft).run, chance.choice([*flow.PackPage]))
            yield replace(self._run_as_far_as(AtFire), picking=1)
            encounter = chance.choice(self._content.battle.practice)
            yield flow.ToBattle(encounter, encounter.party, chance.getrandbits(32))
            yield self._run_as_far_as(OnTheRoad)
            yield self._village_in_mid_run(can_go_on=next(can_go_on))

    def somewhere(self) -> Pixel:
        """Mostly where there is something to hit, and sometimes off the window."""
        app, chance = self._app, self._chance
        board_view = getattr(app.scene, "board_view", None)
        if board_view and board_view.play.board.positions and chance.random() < 0.6:
            at: Pixel = board_view.projection.pixel_of(
                chance.choice([*board_view.play.board.positions.values()])
            )
            return at
        buttons = [each for each in app.scene.buttons() if each.name not in ("back", "full_screen")]
        if buttons and chance.random() < 0.3:
            return app.ui.canvas.pixel_of(chance.choice(buttons).at)
        return Pixel(*(chance.uniform(-0.05, 1.05) * side for side in app.host.size))

    @property
    def _content(self) -> Content:
        """It changes when a pack is added, switched or removed."""
        return self._app.services.content

    def _returning_screens(self) -> Iterator[flow.Destination]:
        """Those that the content has, of the screens between one run and the next."""
        expedition, journal = self._content.expedition, flow.ToJournal()
        yield flow.ToSeed()
        yield flow.ToPastRun(self._run_as_far_as(Fighting).run.village.history[0], journal)
        if expedition.rules.moons:
            yield flow.ToMoons(flow.ToStages(), 1)
        for villager in expedition.story.villagers[:1]:
            yield flow.ToTalk(villager)
        yield from map(flow.ToJournal, flow.JournalTab)
        for ending in expedition.story.endings[:1]:
            yield flow.ToEnding(ending, journal)

    def _forget_run(self) -> None:
        """The offer to go on with it would take the place of each of the village's screens."""
        store = self._app.services.store
        store.save(store.save_data.with_run(None))

    def _rescue_of(self, kind: Kind) -> flow.ToRescue:
        levels, chance = self._content.rescues, self._chance
        return flow.ToRescue(
            chance.choice(levels.specs_of(kind, chance.choice(levels.levels_of(kind))))
        )

    def _run_left_and_resumed(self) -> flow.ToRun | flow.ToVillage:
        """As after closing the game, wherever random input has taken the run."""
        self._app.scene.save()
        run = self._app.services.run_saver.resume()
        return flow.ToRun(run, paused=True) if isinstance(run, Run) else flow.ToVillage()

    def _village_in_mid_run(self, *, can_go_on: bool) -> flow.ToVillage:
        services = self._app.services
        services.run_saver.save(self._run_as_far_as(Fighting).run)
        save_data = services.store.save_data
        if save_data.run and not can_go_on:
            services.store.save(save_data.with_run(replace(save_data.run, fingerprint="")))
        return flow.ToVillage()

    def _run_as_far_as(self, phase: type) -> flow.ToRun:
        """From the child's own village, on any stage that leads to that phase."""
        content, chance = self._content, self._chance
        village, seed = self._app.services.profile.village, chance.getrandbits(32)
        stages = laid_out(content.stages, seed)
        last_stages = {pack_of(stage.id): stage for stage in stages}.values()
        starts = [*(last_stages if phase is Ending else stages)]
        for stage in chance.sample(starts, len(starts)):
            run = Run(content.expedition.rules, stages, village, stage, seed)
            for _ in itertools.chain([None], walkover(run, STOPS.get(phase))):
                if isinstance(run.phase, phase):
                    return flow.ToRun(run)
        return flow.ToRun(run)
