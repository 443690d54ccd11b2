"""The modes, 장단 and instruments that a score may name."""

from typing import NamedTuple

MODES = {
    "do": (0, 2, 4, 7, 9),
    "re": (0, 2, 5, 7, 10),
    "mi": (0, 3, 5, 8, 10),
    "sol": (0, 2, 5, 7, 9),  # 평조
    "la": (0, 3, 5, 7, 10),  # 계면조
}
"""The five pentatonic modes, in semitones above the tonic."""

JANGDAN = {
    "굿거리": "덩 . 기덕 쿵 더러러 . 쿵 . 기덕 쿵 더러러 .",
    "세마치": "덩 . . 덩 . 덕 쿵 덕 .",
    "중모리": "덩 . 덕 쿵 덕 덕 쿵 . 덕 쿵 . 쿵",
    "중중모리": "덩 . 덕 쿵 덕 덕 쿵 쿵 덕 쿵 . 쿵",
    "자진모리": "덩 . . 쿵 . . 쿵 . 덕 쿵 덕 .",
    "휘모리": "덩 . 덕 덕 쿵 덕 쿵 .",
    "엇모리": "덩 . 덕 쿵 . 쿵 . 덕 쿵 .",
    "엇중모리": "덩 . 덕 쿵 덕 .",
    "타령": "덩 . . 기덕 . . 쿵 . 기덕 쿵 덕 .",
    "도드리": "덩 . . . 기덕 . 쿵 . 더러러 . . .",
    "진양조": "덩 . . . . . . . 덕 . 덕 덕",
    "동살풀이": "덩 . 덩 . 덩 덕 쿵 덕",
    "별달거리": "덩 . 덩 . 쿵 덕 쿵 .",
    "터벌림": "덩 . 덕 . 쿵 덕 쿵 . 덕 .",
}
"""One bar of each, simplified, with a stroke or a rest for each cell."""


class DrumHit(NamedTuple):
    key: int
    """In General MIDI's drum kit."""
    velocity: int
    at: float = 0
    """In cells, from the start of the stroke's own."""


PALM, STICK = 64, 37
"""A low conga and a side stick stand in for the two heads of a janggu."""

STROKES = {
    ".": (),
    "덩": (DrumHit(PALM, 76), DrumHit(STICK, 42)),
    "쿵": (DrumHit(PALM, 60),),
    "덕": (DrumHit(STICK, 42),),
    "기덕": (DrumHit(STICK, 28, at=-0.25), DrumHit(STICK, 42)),
    "더러러": (DrumHit(STICK, 34), DrumHit(STICK, 28, at=1 / 3), DrumHit(STICK, 24, at=2 / 3)),
}

INSTRUMENTS = {
    "celesta": 8,
    "music box": 10,
    "vibraphone": 11,
    "marimba": 12,
    "bass": 32,
    "cello": 42,
    "pizzicato": 45,
    "harp": 46,
    "strings": 49,
    "oboe": 68,
    "bassoon": 70,
    "clarinet": 71,
    "flute": 73,
    "pan flute": 75,
    "bamboo flute": 77,
    "ocarina": 79,
    "zither": 107,
    "kalimba": 108,
    "big drum": 116,
}
"""General MIDI programs, counted from 0."""
