"""Dotted arrows: where a card is aimed, and whom a unit means to hit."""

import math

from game.content.colour import Colour
from game.content.pictures import Picture
from game.content.words import Word
from game.input.battle_input import BattleInput
from game.render.battle.night import LANTERN, RED, SIDE_COLOURS
from game.render.easing import arc
from game.render.flat.canvas import Canvas, Point
from game.rules.battle.cards import Aiming, Card
from game.rules.battle.commands import Aim, Mark, Merge, Place, PlayCard, Switch
from game.rules.battle.effects import CHOSEN_ALLIES, CHOSEN_FOES
from game.rules.battle.play import refusal_of
from game.rules.battle.refusal import Refusal
from game.scenes.battle.banner import draw_banner
from game.scenes.battle.effects import step_of
from game.scenes.battle.field import FieldLayout
from game.scenes.battle.preview import CommandPreview
from game.scenes.battle.session import BattleSession
from game.scenes.sums import sentence_of
from game.scenes.ui import Ui

DOTS_APART = 24

INSTRUCTIONS = {
    Aiming.NOTHING: Word.AIM_ANYWHERE,
    Aiming.UNIT: Word.AIM_UNIT,
    Aiming.UNIT_AND_CELL: Word.AIM_MOVE,
    Aiming.TWO_ALLIES: Word.AIM_MERGE,
    Aiming.ORBS: Word.AIM_SPLIT,
}


def draw_arrow(canvas: Canvas, start: Point, end: Point, colour: Colour, seconds: float) -> None:
    """Its dots march towards the end, where a reticle turns."""
    length = math.dist(start, end)
    dots = max(round(length / DOTS_APART), 1)
    for dot in range(dots):
        share = (dot + seconds * 3 % 1) / dots
        bow = arc(share) * min(length * 0.18, 60)
        at = start.moved((end.x - start.x) * share, (end.y - start.y) * share + bow)
        canvas.picture(Picture.MARK_DOT, at, 18, grown=0.55 + 0.45 * share, tint=colour)
    canvas.picture(Picture.BATTLE_AIM, end, 64, turn=seconds * 50, tint=colour)


def draw_threat(
    canvas: Canvas,
    field: FieldLayout,
    battle_input: BattleInput,
    preview: CommandPreview,
    seconds: float,
) -> None:
    """For the unit under the pointer. The inspector lists an inspected unit's targets itself."""
    battle = battle_input.battle
    unit = battle.standing(battle_input.pointed.unit) if battle_input.inspected is None else None
    if unit and battle_input.card is None and not (battle_input.carried or preview.proposal):
        for victim in preview.threats[unit.id].damage:
            ends = field.middle(unit), field.middle(battle.units[victim])
            draw_arrow(canvas, *ends, SIDE_COLOURS[unit.side], seconds)


def draw_aim(
    ui: Ui, session: BattleSession, card: Point | None, pointer: Point, seconds: float
) -> None:
    """`card` is where the card being aimed lies, if one is."""
    battle_input, preview = session.battle_input, session.preview
    start, end = _aim_of(session.field_view.field, battle_input, preview)
    start = start or (card and card.moved(up=100))
    if end is None and battle_input.pointed.side and not battle_input.options:
        end = pointer
    carries_orbs = battle_input.carried and session.battle.units[battle_input.carried.unit].orbs
    if start and end and not carries_orbs:
        draw_arrow(ui.canvas, start, end, RED if preview.refusal else LANTERN, seconds)
    if battle_input.pointed.card is None or battle_input.options:
        _draw_advice(ui, session)


def _aim_of(
    field: FieldLayout, battle_input: BattleInput, preview: CommandPreview
) -> tuple[Point | None, Point | None]:
    """The unit that would move, if one would, and the place that the proposal is aimed at."""
    units, landing = battle_input.battle.units, preview.landing
    on_cell = field.feet(*landing).moved(up=20) if landing else None
    match preview.proposal:
        case Merge(unit, int(onto)) | PlayCard(_, Aim(int(unit), int(onto))):
            return field.middle(units[unit]), field.middle(units[onto])
        case Place(unit) | PlayCard(_, Aim(int(unit))) if on_cell:
            return field.middle(units[unit]), on_cell
        case PlayCard(_, Aim(int(unit))):
            return None, field.middle(units[unit])
    mover = battle_input.battle.standing(battle_input.mover)
    return field.middle(mover) if mover else None, on_cell


def _draw_advice(ui: Ui, session: BattleSession) -> None:
    """One line over the hand: the refusal, the resulting sum, or what to do next."""
    refusal = session.preview.refusal or _why_not_regroup(session.battle_input)
    if advice := (
        session.reason(refusal) if refusal else _advice(ui, session.battle_input, session.preview)
    ):
        draw_banner(ui.canvas, advice, RED if refusal else LANTERN)


def _why_not_regroup(battle_input: BattleInput) -> Refusal | None:
    """Said as soon as a friend is picked up, before it is aimed at another."""
    battle, carried = battle_input.battle, battle_input.carried
    if carried and battle_input.is_regrouping and not battle.can_regroup:
        return refusal_of(battle, Merge(carried.unit, carried.unit))
    return None


def _advice(ui: Ui, battle_input: BattleInput, preview: CommandPreview) -> str | None:
    if step := next(filter(None, map(step_of, preview.events)), None):
        return " ".join(map(str, sentence_of(step)))
    match preview.proposal:
        case Mark(marked=marked):
            return ui.words(Word.DISCARD if marked else Word.KEEP_CARD)
        case Switch():
            return ui.words(Word.SWITCH_INTENT)
        case None if battle_input.card is not None:
            return _instruction(ui, battle_input.battle.piles.cards[battle_input.card])
        case None if battle_input.selection.splitting:
            return ui.words(Word.AIM_SPLIT)
        case None if battle_input.is_regrouping and not battle_input.is_placing:
            return ui.wording.rules.label("dropToMerge")
    return None


def _instruction(ui: Ui, card: Card) -> str:
    """It names the side, since a card that hits a foe may have to be aimed at a friend."""
    if card.aiming is Aiming.UNIT and card.chosen_targets & CHOSEN_ALLIES:
        return ui.wording.rules.refusal(Refusal.NOT_AN_ALLY)
    if card.aiming is Aiming.UNIT and card.chosen_targets & CHOSEN_FOES:
        return ui.wording.rules.refusal(Refusal.NOT_A_FOE)
    return ui.words(INSTRUCTIONS[card.aiming])
