"""What is heard when something happens on the board."""

import itertools

from game.content.cues import Cue
from game.content.lines import (
    ENCOURAGEMENT,
    OPENINGS,
    PRAISE,
    Say,
    free_play_line,
    help_line,
    number_line,
)
from game.content.puzzles import PuzzleFile
from game.rules.magnets.commands import (
    Collected,
    Counted,
    Event,
    Merged,
    Parted,
    Returned,
    Solved,
    Strayed,
    Supplied,
)
from game.rules.magnets.hints import Advice, hint_for
from game.rules.magnets.play import Outcome, Play
from game.sound.soundtrack import Soundtrack

CUES: dict[type[Event], Cue] = {
    Merged: Cue.SFX_MERGE,
    Parted: Cue.SFX_SPLIT,
    Counted: Cue.SFX_COUNT,
    Supplied: Cue.SFX_SPAWN_RETURN,
    Returned: Cue.SFX_SPAWN_RETURN,
    Strayed: Cue.SFX_ENCOURAGE,
    Solved: Cue.SFX_SUCCESS,
}


class Narrator:
    def __init__(self, sound: Soundtrack, puzzle_file: PuzzleFile, *, is_last: bool) -> None:
        self._sound, self._puzzle_file = sound, puzzle_file
        self._onward = Say.ALL_DONE if is_last else Say.NEXT_PUZZLE
        self._encouragement = itertools.cycle(ENCOURAGEMENT)

    def open(self, play: Play) -> None:
        opening = self._puzzle_file.intro or OPENINGS[play.puzzle.kind]
        line = free_play_line(play.board) if play.free else _counting_line(play) or opening
        self._sound.voice.guide(line)

    def narrate(self, outcome: Outcome) -> None:
        voice, events, play = self._sound.voice, outcome.events, outcome.play
        for event in events:
            if cue := CUES.get(type(event)):
                self._sound.cue(cue)
        numbers = [number_line(number) for event in events for number in _numbers_of(event)]
        if Solved() in events:
            voice.tell(*numbers, PRAISE[play.puzzle.number % len(PRAISE)])
            voice.guide(self._onward)
        elif any(isinstance(event, Counted) for event in events):
            voice.tell(*numbers)
        elif play.ring and any(isinstance(event, Collected | Merged) for event in events):
            # While gathering, a number said aloud would give the count away.
            voice.guide(*filter(None, [_counting_line(play)]))
        elif Strayed() in events:
            voice.guide(next(self._encouragement))
        elif events:
            voice.guide(*numbers)


def _numbers_of(event: Event) -> list[int]:
    match event:
        case Counted(number=number):
            return [number]
        case Merged(whole=whole):
            return [whole.number]
        case Parted(parts=parts):
            return sorted(part.number for part in parts)
    return []


def _counting_line(play: Play) -> str | None:
    """The line for a board that is all gathered, and only waits to be counted."""
    hint = hint_for(play)
    return help_line(hint, play.board) if hint and hint.advice is Advice.COUNT else None
