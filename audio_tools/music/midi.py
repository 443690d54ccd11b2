"""Writes one part of a score as a standard MIDI file, for FluidSynth to play."""

import struct
from collections.abc import Iterator

from audio_tools.music.score import ScorePart

NOTE_OFF, NOTE_ON, CONTROL, PROGRAM = 0x80, 0x90, 0xB0, 0xC0
MODULATION, PAN, REVERB = 1, 10, 91
DRUM_CHANNEL = 9
END_OF_TRACK = b"\xff\x2f\x00"

TICKS_A_SECOND = 1000
TICKS_A_BEAT = TICKS_A_SECOND // 2
"""A file that sets no tempo has two beats a second."""

REVERB_SEND, VIBRATO_DEPTH = 70, 56
HELD_SHARE, VIBRATO_AFTER = 0.96, 0.35
"""Shares of a note's length."""


def midi_of(part: ScorePart, cell_seconds: float, seconds: float) -> bytes:
    """The file lasts `seconds`, so that the last notes can die away."""
    events = sorted(_events_of(part), key=lambda event: event[0])
    timed = [(cell * cell_seconds, message) for cell, message in events]
    track, now = b"", 0
    for at, message in [*timed, (seconds, END_OF_TRACK)]:
        tick = round(at * TICKS_A_SECOND)
        track += _variable_length(tick - now) + message
        now = tick
    header = struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, TICKS_A_BEAT, b"MTrk", len(track))
    return header + track


def _events_of(part: ScorePart) -> Iterator[tuple[float, bytes]]:
    channel = DRUM_CHANNEL if part.program is None else 0

    def message(kind: int, *values: int) -> bytes:
        return bytes([kind | channel, *values])

    yield 0, message(PROGRAM, part.program or 0)
    yield 0, message(CONTROL, PAN, round(64 + 63 * part.pan))
    yield 0, message(CONTROL, REVERB, REVERB_SEND)
    for note in part.notes:
        end = note.start + HELD_SHARE * note.length
        yield note.start, message(NOTE_ON, note.key, note.velocity)
        yield end, message(NOTE_OFF, note.key, 0)
        if note.has_vibrato:
            begins = note.start + VIBRATO_AFTER * note.length
            yield begins, message(CONTROL, MODULATION, VIBRATO_DEPTH)
            yield end, message(CONTROL, MODULATION, 0)


def _variable_length(number: int) -> bytes:
    groups = [number & 0x7F]
    while number := number >> 7:
        groups.append(number & 0x7F | 0x80)
    return bytes(reversed(groups))
