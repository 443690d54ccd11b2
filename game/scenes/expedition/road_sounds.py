"""The sound of each event on the road."""

from game.content.cues import Cue
from game.rules.expedition import events
from game.sound.soundtrack import Soundtrack

CUES: dict[type[events.Event], Cue] = {
    events.Jumped: Cue.SFX_JUMP,
    events.Landed: Cue.SFX_LAND,
    events.Sprang: Cue.SFX_SPRING,
    events.Hurt: Cue.SFX_HURT,
    events.DoorShut: Cue.SFX_DOOR,
    events.OrbsTakenBack: Cue.SFX_SPAWN_RETURN,
    events.OrbsReturned: Cue.SFX_SPAWN_RETURN,
    events.NoOrbToSpare: Cue.SFX_REFUSE,
    events.PlateDoorOpened: Cue.SFX_GATE,
    events.PlateDoorShut: Cue.SFX_DOOR,
    events.LiftStarted: Cue.SFX_BUFF,
    events.LiftStopped: Cue.SFX_BLOCK,
    events.FloorBroke: Cue.SFX_WARD_BREAK,
    events.FloorRestored: Cue.SFX_TICK,
    events.CaughtUpdraft: Cue.SFX_FLIP,
    events.Clung: Cue.SFX_MERGE,
    events.LeftIron: Cue.SFX_SPLIT_SELECT,
}


def play_road_event(sound: Soundtrack, event: events.Event) -> None:
    """An orb left on a plate sounds the note of the count that it makes."""
    if isinstance(event, events.OrbLeft):
        sound.note(event.count)
    elif cue := CUES.get(type(event)):
        sound.cue(cue)
