"""The inspector on the battle screen: its place, its open page and its buttons.

It lies over the foes, so that the party is always in view.
"""

from collections.abc import Callable, Iterator
from functools import partial

from game.input.battle_input import BattleInput
from game.render.battle import inspector
from game.render.battle.conditions import coming_waves
from game.rules.battle.commands import Command, Merge, Place, Split, Switch
from game.rules.battle.grid import Side
from game.rules.battle.unit import Unit, UnitId
from game.scenes.battle.preview import CommandPreview
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Rect


class InspectorView:
    def __init__(self, ui: Ui, battle_input: BattleInput, preview: CommandPreview) -> None:
        self._ui, self._battle_input, self._preview = ui, battle_input, preview
        self._battle = battle_input.battle
        self._page = 0
        self._pages_of: tuple[UnitId, int] | None = None
        """The unit, and its phase, that the page was opened for."""
        self._rules: tuple[tuple[str, ...], ...] = ()
        self._rules_made_for: object = None

    @property
    def unit(self) -> Unit | None:
        """None while the keys are on a regrouping, so that the foes' wards can be seen."""
        options = self._battle_input.options
        if options and isinstance(options[0], Merge | Split | Place):
            return None
        return self._battle.standing(self._battle_input.inspected)

    @property
    def rect(self) -> Rect | None:
        return Rect(*self._panel(unit)) if (unit := self.unit) else None

    @property
    def page(self) -> int:
        unit = self.unit
        return self._page if unit and self._pages_of == (unit.id, unit.phase) else 0

    def advance(self) -> None:
        """It opens on its first page every time."""
        self._page = self.page

    def turn_page(self) -> None:
        if unit := self.unit:
            self._open(unit, (self.page + 1) % self._page_count(unit))

    def buttons(self, command: Callable[[Command], None]) -> Iterator[Button]:
        if (unit := self.unit) is None:
            return
        panel = self._panel(unit)
        for page, box in enumerate(inspector.tab_boxes(panel, self._page_count(unit))):
            yield Button(f"page_{page}", Rect(*box), partial(self._open, unit, page), round=False)
        if unit.side is Side.ALLY:
            boxes = inspector.intent_boxes(panel, len(unit.intents))
            for intent, box in zip(unit.intents, boxes, strict=True):
                switch = partial(command, Switch(unit.id, intent.id))
                yield Button(f"intent_{intent.id}", Rect(*box), switch, round=False)

    def draw(self) -> None:
        if (unit := self.unit) is None:
            return
        ui, battle, proposal = self._ui, self._battle, self._preview.proposal
        state = inspector.InspectorState(
            self.page,
            proposal.intent if isinstance(proposal, Switch) else None,
            coming_waves(battle),
            tuple(battle.units[victim].sheet for victim in self._preview.threats[unit.id].damage),
            ui.costumes,
            self._present_rules(unit),
            Side.FOE,
        )
        inspector.draw_inspector(ui.canvas, ui.wording, unit, inspector.middle_of(ui.canvas), state)

    def _present_rules(self, unit: Unit) -> tuple[tuple[str, ...], ...]:
        wording = self._ui.wording
        if (made_for := (unit.id, self._preview.version, wording.language)) != self._rules_made_for:
            texts = (
                wording.rules.present_intent(each, self._battle, unit) for each in unit.intents
            )
            self._rules, self._rules_made_for = tuple(map(tuple, texts)), made_for
        return self._rules

    def _open(self, unit: Unit, page: int) -> None:
        self._page, self._pages_of = page, (unit.id, unit.phase)

    def _page_count(self, unit: Unit) -> int:
        return inspector.page_count(inspector.UnitDetails.of(unit), coming_waves(self._battle))

    def _panel(self, unit: Unit) -> inspector.Box:
        canvas = self._ui.canvas
        return inspector.panel_box(canvas, inspector.middle_of(canvas), unit, Side.FOE)
