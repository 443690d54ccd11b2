"""A whole stage, with a fork, a tale, a gate and a boss, by each kind of input alone."""

from collections import deque
from dataclasses import replace

import pytest

from game.rules.expedition.run.phases import Crossroads
from game.rules.expedition.run.village import Records, Village
from game.rules.expedition.stage import SpotKind
from game.rules.magnets.commands import Split
from game.rules.magnets.hints import hint_at
from game.scenes.flow import ToVillage
from tests.fighter import DELETE, DOWN_KEY, ENTER, ESCAPE, LEFT_KEY, RIGHT_KEY, SPACE, UP_KEY
from tests.game.scenes.test_battle_screen import Pad
from tests.player import practised
from tests.toucher import TABLET, Toucher
from tests.traveller import Traveller

pytestmark = [pytest.mark.window, pytest.mark.slow]

ARROWS = {LEFT_KEY: (-1, 0), RIGHT_KEY: (1, 0), UP_KEY: (0, 1), DOWN_KEY: (0, -1)}


class ByKeys(Traveller):
    def give(self, command):
        self.by_keys(command)

    def click(self, name):
        """Walks the focus there with the arrows, and presses Enter."""
        scene = self.scene
        if self.screen != "BattleScene":
            for arrow in self._arrows_to(name):
                self.key(arrow)
            assert scene.focus == name
        self.key(ENTER)

    def _arrows_to(self, name):
        scene, start = self.scene, self.scene.focus
        ways, queue = {start: []}, deque([start])
        while name not in ways:
            focus = queue.popleft()
            for arrow in ARROWS:
                scene.focus = focus
                self.key(arrow)
                if scene.focus not in ways:
                    ways[scene.focus] = [*ways[focus], arrow]
                    queue.append(scene.focus)
        scene.focus = start
        return ways[name]


class ByPad(ByKeys):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.pad = Pad(self.window.controllers)

    def key(self, symbol):
        if symbol in ARROWS:
            self._push(*ARROWS[symbol])
            self._push(0, 0)
        else:
            name = {ENTER: "a", ESCAPE: "b", DELETE: "x", SPACE: "y"}[symbol]
            self.pad.handlers.on_button_press(self.pad, name)
            self.pad.handlers.on_button_release(self.pad, name)
        self.window.dispatch_events()

    def hold_moves(self, held, wanted):
        self._push(("right" in wanted) - ("left" in wanted), -("down" in wanted))
        if "jump" in wanted - held:
            self.pad.handlers.on_button_press(self.pad, "a")
        elif "jump" in held - wanted:
            self.pad.handlers.on_button_release(self.pad, "a")

    def _push(self, right, up):
        from pyglet.math import Vec2

        self.pad.handlers.on_stick_motion(self.pad, "leftstick", Vec2(right, up))


class ByTouch(Toucher):
    def key(self, symbol):
        """The bots' only key in a battle turns the hourglass."""
        assert symbol == SPACE
        self.click("start" if self.button("start") else "flip")

    def give(self, command):
        self.by_finger(command)

    def open_gate(self):
        gate = self.scene
        while not gate.trial.is_open:
            command = hint_at(gate.trial.way[0], self.board).command
            if isinstance(command, Split):
                self.split_off(command.chosen)
            else:
                self.carry(self.pixel_of(command.orb), self.pixel_of(command.onto))
            self.wait(0.6)
        if self.button("go"):
            self.click("go")
        self.wait(2.2)


@pytest.mark.parametrize(("device", "seed"), [(ByKeys, 1), (ByPad, 2), (ByTouch, 3)])
def test_the_first_stage_is_won(window, content, device, seed):
    traits = {trait.id: trait.ranks for trait in content.expedition.rules.traits.values()}
    village = Village(traits=traits, records=Records(runs=1, fights_won=1, bosses={"other": 1}))
    player = device(window, content, practised())
    try:
        player.resize(*TABLET)
        player.stops = (SpotKind.TALE,)
        player.app.services = replace(player.app.services, new_seed=lambda: seed)
        player.store.save(player.store.save_data.with_village(village))
        player.app.go(ToVillage())
        for name in ("gate", content.stages[0].id):
            player.wait(0.5)
            player.click(name)
        player.run = player.scene.run
        player.travel(until=Crossroads)
    finally:
        player.app.close()
    records = player.village.records
    assert records.tales and records.bosses[content.stages[0].id] == 1
