"""Gives a battle's commands through the window: by the mouse, or by keys."""

from unittest.mock import patch

from game.render.flat.canvas import Canvas
from game.rules.battle.cards import Aiming
from game.rules.battle.commands import Mark, Merge, Place, PlayCard, Split, Start, Switch
from game.rules.battle.grid import CELLS, Side
from game.scenes.flow import ToBattle
from tests.player import FRAME, RIGHT, Player

LEFT_KEY, UP_KEY, RIGHT_KEY, DOWN_KEY = range(0xFF51, 0xFF55)
ENTER, ESCAPE, DELETE, SPACE, TAB = 0xFF0D, 0xFF1B, 0xFFFF, 0x20, 0xFF09


class Fighter(Player):
    @property
    def battle(self):
        return self.scene.battle

    @property
    def hourglass(self):
        return self.scene.session.hourglass

    def enter(self, encounter, party=None, seed=1):
        self.app.go(ToBattle(encounter, party or encounter.party, seed))
        self.wait(0.5)
        self.skip_cutscenes()

    def skip_cutscenes(self):
        """Those that cover the field, and so would take the next press."""
        while self.scene.session.cutscenes.covers_field:
            self.tap((1, 1))

    def at_card(self, card):
        return self.app.ui.canvas.pixel_of(self.scene.hand.home_of(card))

    def at_cell(self, side, cell):
        return self.app.ui.canvas.pixel_of(
            self.scene.session.field_view.field.feet(side, cell).moved(up=6)
        )

    def at_unit(self, unit):
        middle = self.scene.session.field_view.field.middle(self.battle.units[unit])
        return self.app.ui.canvas.pixel_of(middle)

    def _owner_of(self, orb):
        return next(unit for unit in self.battle.allies if orb in unit.orbs)

    def at_orb(self, orb):
        field, owner = self.scene.session.field_view.field, self._owner_of(orb)
        orbs = field.orbs_of(owner)
        return self.app.ui.canvas.pixel_of(orbs[orb])

    def sweep(self, start, end):
        """A drag that takes no time, so that the battle is as the bot saw it."""
        self.down(start)
        self.at = type(self.at)(round(end[0]), round(end[1]))
        self.send("on_mouse_drag", *self.at, 0, 0, 1, 0)
        self.up()

    def written(self):
        """Each line of text in a frame, with nothing taken from the canvas's caches."""
        lines = []
        with (
            patch.object(Canvas, "cached", lambda canvas, _, draw, *given: draw(canvas, *given)),
            patch.object(Canvas, "text", lambda _, text, *__, **___: lines.append(text)),
        ):
            self.draw()
        return lines

    def click(self, name):
        self.tap(self.pixel_of_button(name))

    def by_mouse(self, command):
        match command:
            case Start():
                self.click("start")
            case Merge(unit, onto):
                self.sweep(self.at_unit(unit), self.at_unit(onto))
            case Place(unit, cell):
                self.sweep(self.at_unit(unit), self.at_cell(Side.ALLY, cell))
            case Split(orbs, cell):
                self.wait(0.5)  # or pressing the button again would be a double tap
                self.click("split")
                self._pull(orbs, cell)
            case Switch(unit, intent):
                self.tap(self.at_unit(unit))
                self.click(f"intent_{intent}")
                self.tap(self.at_unit(unit))
            case Mark(card):
                self.down(self.at_card(card), RIGHT)
                self.up(RIGHT)
            case PlayCard(card, aim):
                self._play(card, aim)

    def _play(self, card, aim):
        aiming, middle = (
            self.battle.hand[card].aiming,
            (self.window.width / 2, self.window.height * 0.55),
        )
        if aiming in (Aiming.NOTHING, Aiming.UNIT):
            self.sweep(self.at_card(card), middle if aim.unit is None else self.at_unit(aim.unit))
            return
        self.tap(self.at_card(card))
        if aiming is Aiming.ORBS:
            self._pull(aim.orbs, aim.cell)
        elif aiming is Aiming.TWO_ALLIES:
            self.sweep(self.at_unit(aim.unit), self.at_unit(aim.other))
        else:
            self.sweep(
                self.at_unit(aim.unit), self.at_cell(self.battle.units[aim.unit].side, aim.cell)
            )

    def _pull(self, orbs, cell):
        for orb in orbs:
            self.tap(self.at_orb(orb))
        free = next(each for each in CELLS if not self.battle.unit_at(Side.ALLY, each))
        self.sweep(self.at_orb(orbs[0]), self.at_cell(Side.ALLY, cell or free))

    def by_keys(self, command, press=None):
        press, battle_input = press or self.key, self.scene.battle_input

        def step_until(arrived):
            for _ in range(60):
                if arrived():
                    return
                press(RIGHT_KEY)
            raise AssertionError(f"the keys never reached {command}")

        if command == Start():
            press(SPACE)
        elif isinstance(command, PlayCard | Mark):
            press(DOWN_KEY)
            step_until(lambda: battle_input.pointed.card == command.card)
            press(DELETE if isinstance(command, Mark) else ENTER)
        else:
            unit = (
                self._owner_of(command.orbs[0]).id if isinstance(command, Split) else command.unit
            )
            press(DOWN_KEY)
            press(UP_KEY)
            step_until(lambda: battle_input.pointed.unit == unit)
            press(ENTER)
        if isinstance(command, Split):
            # The keys offer each pair of numbers once.
            sizes = (len(command.orbs), len(self.battle.units[unit].orbs) - len(command.orbs))
            command = next(
                o for o in battle_input.options if isinstance(o, Split) and len(o.orbs) in sizes
            )
        if battle_input.options:
            step_until(lambda: battle_input.proposal == command)
            press(ENTER)

    def fight(self, bot, give, until=lambda: False, *, impatient=False):
        """Gives the bot's commands. When it has none, waits; or flips at once if impatient."""
        given, idle_in = [], None
        while not (self.battle.over or until()):
            assert self.battle.turn < 100 and len(given) < 400, given[-3:]
            if self.scene.session.cutscenes.covers_field:
                self.skip_cutscenes()
            elif self.scene.session.tutorial.lesson:
                self.click("understood")
            elif self.battle.busy or idle_in == self.battle.turn:
                self.wait(FRAME)
            elif command := bot(self.battle):
                give(command)
                given.append(command)
            elif impatient and self.battle.turn == 0:
                self.wait(FRAME)  # a battle begun from the road ignores keys at first
                self.key(SPACE)
            elif impatient:
                self.key(SPACE)
            else:
                idle_in = self.battle.turn
        self.skip_cutscenes()
        return given
