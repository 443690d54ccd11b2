"""Plays the sound cues and voice lines for a board's events."""

import itertools

from game.content.cues import Cue
from game.content.lines import ENCOURAGEMENT, Say, line_of, number_line, praise_line, sum_line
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
from game.rules.magnets.objectives.description import Speech
from game.rules.magnets.play import Outcome, Play
from game.scenes.playground.setup import PuzzleSetup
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


def play_sounds(sound: Soundtrack, event: Event) -> None:
    """Its cue, and the note of each number that it makes."""
    if cue := CUES.get(type(event)):
        sound.cue(cue)
    for number in _numbers_of(event):
        sound.note(number)


def number_lines(event: Event) -> list[str]:
    return [number_line(number) for number in _numbers_of(event)]


class Narrator:
    def __init__(self, sound: Soundtrack, setup: PuzzleSetup) -> None:
        self._sound, self._setup = sound, setup
        self._encouragement = itertools.cycle(ENCOURAGEMENT)

    def open(self, play: Play) -> None:
        objective = play.objective
        opening = self._sound.if_translated(self._setup.intro) or objective.description.opening
        self._guide(objective.prompt(play.board) or opening, play)

    def narrate(self, outcome: Outcome, *, new_sticker: bool) -> None:
        voice, events, play = self._sound.voice, outcome.events, outcome.play
        for event in events:
            play_sounds(self._sound, event)
        numbers = [line for event in events for line in number_lines(event)]
        joined = any(isinstance(event, Collected | Merged) for event in events)
        sticker = [Say.NEW_STICKER] if new_sticker else []
        if Solved() in events:
            praise = praise_line(play.puzzle.number, after_long_work=_is_long(play))
            voice.enqueue(sum_line(play.objective.sum), praise)
            voice.guide(*sticker, *self.way_on_lines())
        elif any(isinstance(event, Counted) for event in events):
            voice.enqueue(*numbers)
        elif joined and not play.objective.description.says_totals:
            self._guide(play.objective.prompt(play.board), play)
        elif Strayed() in events:
            voice.guide(next(self._encouragement))
        elif events:
            voice.guide(*numbers, *sticker)

    def way_on_lines(self) -> list[str]:
        if self._setup.is_last:
            return [Say.ALL_DONE]
        if self._setup.leads_to_rescues:
            return [Say.RESCUES_OPEN]
        return [Say.NEXT_PUZZLE] if self._setup.next_screen else []

    def _guide(self, speech: Speech | None, play: Play) -> None:
        """With None, it only drops the earlier guidance."""
        lines = [] if speech is None else [line_of(speech, play.board)]
        self._sound.voice.guide(*lines)


def _is_long(play: Play) -> bool:
    """Whether the puzzle takes many taps to count, or more than one merge or split."""
    puzzle = play.puzzle
    if puzzle.ring:
        return sum(puzzle.start) > 5
    return len(Play.begin(puzzle).way_to_goal or ()) > 1


def _numbers_of(event: Event) -> list[int]:
    match event:
        case Counted(number=number):
            return [number]
        case Merged(whole=whole):
            return [whole.number]
        case Parted(parts=parts):
            return sorted(part.number for part in parts)
    return []
