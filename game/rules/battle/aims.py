"""Whether a card in hand can be played, and at what."""

from functools import lru_cache

from game.rules.battle.battle import ENDINGS, PREPARING, Battle
from game.rules.battle.cards import Aiming, Card, CardId
from game.rules.battle.commands import NO_AIM, Aim
from game.rules.battle.counting import worked_out
from game.rules.battle.effects import CHOSEN_ALLIES, CHOSEN_FOES, Target
from game.rules.battle.grid import ALLY, CELLS
from game.rules.battle.party import orbs_to_split
from game.rules.battle.refusal import Refusal
from game.rules.battle.resolving import why_no_effect
from game.rules.battle.targets import Use, targets_of
from game.rules.battle.unit import Unit, UnitId

ONE_UNIT, MINION = Aiming.UNIT, Target.CHOSEN_MINION

_aim = lru_cache(1024)(Aim)
"""A frozen dataclass is slow to make, and bots list the same aims every turn."""


def legal_aims(battle: Battle, card: CardId) -> list[Aim]:
    """All the ways to play the card now; `[NO_AIM]` if it needs no aim.

    A split is listed once for each number of orbs. Other choices of orbs or cell are legal too.
    """
    if _why_unavailable(battle, card):
        return []
    held = battle.piles.cards[card]
    effects, use, aims = held.refusable_effects, Use(), []
    for aim in _candidates(battle, held):
        use.aim = aim
        if not effects or why_no_effect(battle, effects, use) is None:
            aims.append(aim)
    if MINION in held.chosen_targets:
        # Its candidates include bosses, so that `why_unplayable` can give that reason.
        return [aim for aim in aims if _wrong_choice(battle, held, aim) is None]
    return aims


def why_unplayable(battle: Battle, card: CardId) -> Refusal | None:
    """None if there is some way to play the card now."""
    if refusal := _why_unavailable(battle, card):
        return refusal
    held, reason = battle.piles.cards[card], None
    for aim in _candidates(battle, held):
        refusal = _why_bad_aim(battle, held, aim)
        if refusal is None:
            return None
        reason = reason or refusal
    return reason or Refusal.NO_TARGET


def cannot_play(battle: Battle, card: CardId, aim: Aim) -> Refusal | None:
    return _why_unavailable(battle, card) or _why_bad_aim(battle, battle.piles.cards[card], aim)


def reached_by(battle: Battle, card: Card, aim: Aim = NO_AIM) -> set[UnitId]:
    """The units that the card would land on, for the screen to highlight."""
    use = Use(aim=aim)
    return {
        unit.id
        for effect in card.effects
        for unit in targets_of(battle, effect.target, use)
        if not (effect.each and isinstance(worked_out(battle, effect, use, unit), Refusal))
    }


def _why_unavailable(battle: Battle, card: CardId) -> Refusal | None:
    """The refusals that do not depend on the aim."""
    piles = battle.piles
    if battle.stage in ENDINGS:
        return Refusal.BATTLE_OVER
    if card not in piles.hand:
        return Refusal.NOT_IN_HAND
    if battle.stage is PREPARING:
        return Refusal.NOT_STARTED
    if card in piles.marked:
        return Refusal.MARKED
    return Refusal.NO_ENERGY if piles.cards[card].cost > battle.energy else None


def _why_bad_aim(battle: Battle, card: Card, aim: Aim) -> Refusal | None:
    if not card.chosen_targets:
        aim = NO_AIM
    elif refusal := _wrong_choice(battle, card, aim):
        return refusal
    return why_no_effect(battle, card.refusable_effects, Use(None, aim))


def _wrong_choice(battle: Battle, card: Card, aim: Aim) -> Refusal | None:
    if aim.unit is None or not _is_complete(aim, card.aiming):
        return Refusal.NEEDS_AIM
    unit, targets = battle.standing(aim.unit), card.chosen_targets
    if unit is None:
        return Refusal.UNKNOWN_UNIT
    if unit.side is ALLY:
        return Refusal.NOT_A_FOE if targets & CHOSEN_FOES else None
    if targets & CHOSEN_ALLIES:
        return Refusal.NOT_AN_ALLY
    return Refusal.IS_BOSS if unit.sheet.is_boss and MINION in targets else None


def _is_complete(aim: Aim, aiming: Aiming) -> bool:
    if aiming is ONE_UNIT:
        return True
    if aiming is Aiming.TWO_ALLIES:
        return aim.other is not None
    return aim.cell is not None if aiming is Aiming.UNIT_AND_CELL else bool(aim.orbs)


def _candidates(battle: Battle, card: Card) -> list[Aim]:
    """The aims to try. Each is complete, and at a standing unit of a side that the card allows."""
    targets = card.chosen_targets
    if not targets:
        return [NO_AIM]
    allies = battle.allies if targets.isdisjoint(CHOSEN_FOES) else []
    foes = battle.foes if targets.isdisjoint(CHOSEN_ALLIES) else []
    if card.aiming is ONE_UNIT:
        return [_aim(unit.id) for unit in allies + foes]
    return [aim for unit in allies + foes for aim in _regroupings(battle, unit, card.aiming)]


def _regroupings(battle: Battle, unit: Unit, aiming: Aiming) -> list[Aim]:
    if aiming is Aiming.UNIT_AND_CELL:
        return [_aim(unit.id, cell=cell) for cell in CELLS if cell != unit.cell]
    if aiming is Aiming.TWO_ALLIES:
        return [_aim(unit.id, other.id) for other in battle.allies if other is not unit]
    health = battle.health_of(unit) if unit.orbs else {}
    return [_aim(unit.id, orbs=orbs_to_split(health, size)) for size in range(1, len(health))]
