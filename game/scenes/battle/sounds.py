"""The sound of each event in a battle."""

from collections.abc import Iterable

from game.content.cues import Cue
from game.rules.battle import events as told
from game.rules.battle.battle import Battle
from game.rules.battle.events import Event
from game.scenes.battle.effects import is_heavy

CUES: dict[type[Event], Cue] = {
    told.Flipped: Cue.SFX_FLIP,
    told.Drew: Cue.SFX_DRAW,
    told.Marked: Cue.SFX_DRAW,
    told.Played: Cue.SFX_CARD,
    told.Acted: Cue.SFX_ACT,
    told.Fizzled: Cue.SFX_REFUSE,
    told.Resisted: Cue.SFX_BLOCK,
    told.Healed: Cue.SFX_HEAL,
    told.Shielded: Cue.SFX_BUFF,
    told.WardBroken: Cue.SFX_WARD_BREAK,
    told.KnockedOut: Cue.SFX_KNOCKOUT,
    told.Moved: Cue.SFX_REGROUP,
    told.Merged: Cue.SFX_REGROUP,
    told.Parted: Cue.SFX_REGROUP,
    told.Enraged: Cue.SFX_HEX,
    told.PhaseBegan: Cue.SFX_HEAVY_HIT,
    told.Won: Cue.SFX_VICTORY,
    told.Lost: Cue.SFX_DEFEAT,
}


def cues_for(events: Iterable[Event], battle: Battle) -> list[Cue]:
    """Each cue once, so that a hit on six units is no louder than a hit on one."""
    return list(dict.fromkeys(filter(None, (_cue_for(event, battle) for event in events))))


def _cue_for(event: Event, battle: Battle) -> Cue | None:
    match event:
        case told.Hit(amount=0):
            return Cue.SFX_BLOCK
        case told.Hit():
            return Cue.SFX_HEAVY_HIT if is_heavy(event, battle) else Cue.SFX_HIT
        case told.StatusGained(_, effect) | told.CounterChanged(_, effect):
            return Cue.SFX_BUFF if effect.definition.helps else Cue.SFX_HEX
    return CUES.get(type(event))
