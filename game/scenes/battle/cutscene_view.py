"""Chooses what a cutscene draws under the units, and over the whole screen."""

from collections.abc import Callable

from game.scenes.battle import boss_cutscenes, ten_cutscene
from game.scenes.battle.cutscenes import Cutscene, CutsceneKind
from game.scenes.battle.field import FieldLayout
from game.scenes.battle.places import UnitPlace
from game.scenes.ui import Ui

Layer = dict[CutsceneKind, Callable[[Ui, Cutscene, UnitPlace], None]]

UNDER_UNITS: Layer = {
    CutsceneKind.PHASE: boss_cutscenes.draw_phase_light,
    CutsceneKind.TEN: ten_cutscene.draw_ten_light,
}
ON_TOP: Layer = {
    CutsceneKind.ENTRANCE: boss_cutscenes.draw_entrance,
    CutsceneKind.PHASE: boss_cutscenes.draw_phase_change,
    CutsceneKind.SEND_OFF: boss_cutscenes.draw_send_off,
    CutsceneKind.TEN: ten_cutscene.draw_ten,
}


def draw_cutscene(ui: Ui, cutscene: Cutscene | None, field: FieldLayout, layer: Layer) -> None:
    if cutscene and (draw := layer.get(cutscene.kind)):
        draw(ui, cutscene, field.place_of(cutscene.unit))
