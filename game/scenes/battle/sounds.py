"""The sound of each event in a battle."""

from collections.abc import Iterable

from game.content.cues import NUMBER_CUES, Cue
from game.rules.battle import events as battle_events
from game.rules.battle.events import Event
from game.scenes.battle.blows import look_of

CUES: dict[type[Event], Cue] = {
    battle_events.Flipped: Cue.SFX_FLIP,
    battle_events.Drew: Cue.SFX_DRAW,
    battle_events.Marked: Cue.SFX_DRAW,
    battle_events.Played: Cue.SFX_CARD,
    battle_events.Acted: Cue.SFX_ACT,
    battle_events.Fizzled: Cue.SFX_REFUSE,
    battle_events.Resisted: Cue.SFX_BLOCK,
    battle_events.Healed: Cue.SFX_HEAL,
    battle_events.Shielded: Cue.SFX_BUFF,
    battle_events.WardBroken: Cue.SFX_WARD_BREAK,
    battle_events.KnockedOut: Cue.SFX_KNOCKOUT,
    battle_events.Moved: Cue.SFX_REGROUP,
    battle_events.Parted: Cue.SFX_REGROUP,
    battle_events.OrbPassed: Cue.SFX_REGROUP,
    battle_events.RegroupingReady: Cue.SFX_BUFF,
    battle_events.BecameUnstoppable: Cue.SFX_HEX,
    battle_events.Summoned: Cue.SFX_HEX,
    battle_events.Enraged: Cue.SFX_HEX,
    battle_events.PhaseBegan: Cue.SFX_HEAVY_HIT,
    battle_events.Won: Cue.SFX_VICTORY,
    battle_events.Lost: Cue.SFX_DEFEAT,
}


def cues_for(events: Iterable[Event]) -> list[Cue]:
    """Each cue once, so that a hit on six units is no louder than a hit on one."""
    return list(dict.fromkeys(filter(None, map(_cue_for, events))))


def _cue_for(event: Event) -> Cue | None:
    match event:
        case battle_events.Merged(numbers=numbers):
            return NUMBER_CUES.get(sum(numbers))
        case battle_events.Hit(amount=0):
            return Cue.SFX_BLOCK
        case battle_events.Hit():
            return Cue.SFX_HEAVY_HIT if look_of(event.amount).shake else Cue.SFX_HIT
        case battle_events.StatusGained(_, effect) | battle_events.CounterChanged(_, effect):
            return Cue.SFX_BUFF if effect.definition.helps else Cue.SFX_HEX
    return CUES.get(type(event))
