"""The layers of each sound effect, and how they are mixed. Frequent effects are quieter."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from audio_tools.effects.instruments import (
    Samples,
    bar,
    block,
    chime,
    drum,
    gong,
    noise,
    note,
    pluck,
    slide,
)
from audio_tools.sound import Sound
from audio_tools.wav import DELIVERY_RATE
from game.content.cues import NUMBER_CUES

MIDDLE_C = -3
"""The scale degree of the number 1."""


class SoundLayer(NamedTuple):
    wave: Samples
    level: float = 1
    at: float = 0
    """Seconds from the start of the effect."""


@dataclass(frozen=True)
class SoundRecipe:
    peak_db: float
    layers: Sequence[SoundLayer]


def render(recipe: SoundRecipe) -> Sound:
    placed = [(round(layer.at * DELIVERY_RATE), layer) for layer in recipe.layers]
    mix = np.zeros(max(start + len(layer.wave) for start, layer in placed))
    for start, layer in placed:
        mix[start : start + len(layer.wave)] += layer.level * layer.wave
    mix *= 10 ** (recipe.peak_db / 20) / np.abs(mix).max()
    return Sound(mix.astype(np.float32), DELIVERY_RATE)


def _tune(
    instrument: Callable[[float, float], Samples],
    degrees: Sequence[int],
    *,
    gap: float,
    duration: float,
    level: float = 1,
    at: float = 0,
) -> list[SoundLayer]:
    """Notes that start `gap` seconds apart, and each last `duration` seconds."""
    return [
        SoundLayer(instrument(note(degree), duration), level, at + index * gap)
        for index, degree in enumerate(degrees)
    ]


def _number_note(number: int) -> SoundRecipe:
    """Each is one step higher, so five more is an octave. High notes carry, and so are quieter."""
    peak_db = -14 - 0.5 * max(number - 5, 0)
    return SoundRecipe(peak_db, [SoundLayer(bar(note(MIDDLE_C + number - 1), 0.7))])


# What sounds together with a number's note is short or has no pitch, so that the note stands out.
RECIPES = {
    **{cue.value: _number_note(number) for number, cue in NUMBER_CUES.items()},
    "sfx_pickup": SoundRecipe(-20, [SoundLayer(slide(note(0), note(3), 0.12))]),
    "sfx_count": SoundRecipe(-23, [SoundLayer(noise(900, 0.11, attack=0.004))]),
    "sfx_ui": SoundRecipe(-21, [SoundLayer(block(note(2), 0.11))]),
    # It waits for the last number to be spoken.
    "sfx_success": SoundRecipe(
        -11,
        [
            *_tune(bar, [2, 4, 5], gap=0.12, duration=0.5, at=0.5),
            *_tune(chime, [2, 5, 7], gap=0.03, duration=1, level=0.6, at=0.88),
        ],
    ),
    "sfx_merge": SoundRecipe(
        -17, [SoundLayer(drum(note(-3), 0.12)), SoundLayer(noise(1400, 0.05, attack=0.003), 0.4)]
    ),
    "sfx_split_select": SoundRecipe(
        -21,
        [SoundLayer(noise(1300, 0.11, attack=0.01)), SoundLayer(block(note(5), 0.05), 0.6)],
    ),
    "sfx_split": SoundRecipe(
        -15,
        [
            SoundLayer(slide(note(-2), note(4), 0.09), 0.7),
            *_tune(block, [5, 3], gap=0.08, duration=0.14, at=0.07),
        ],
    ),
    # It rises, as a question does. A falling pair of notes would say "wrong".
    "sfx_encourage": SoundRecipe(-20, _tune(chime, [0, 2], gap=0.14, duration=0.24, at=0.1)),
    "sfx_spawn_return": SoundRecipe(
        -18,
        [SoundLayer(slide(note(-3), note(2), 0.1)), SoundLayer(bar(note(2), 0.2), 0.6, at=0.07)],
    ),
    "sfx_hint": SoundRecipe(-19, _tune(chime, [5, 7, 8], gap=0.08, duration=0.3)),
    "sfx_tick": SoundRecipe(-22, [SoundLayer(block(note(5), 0.07))]),
    "sfx_flip": SoundRecipe(
        -12, [SoundLayer(drum(note(-7), 0.3)), SoundLayer(noise(1800, 0.36, attack=0.1), 0.14)]
    ),
    "sfx_act": SoundRecipe(-15, _tune(pluck, [3, 5], gap=0.06, duration=0.22)),
    "sfx_hit": SoundRecipe(
        -9, [SoundLayer(drum(note(-4), 0.2)), SoundLayer(noise(1100, 0.08, attack=0.003), 0.5)]
    ),
    "sfx_heavy_hit": SoundRecipe(
        -6.5,
        [
            SoundLayer(drum(note(-9), 0.5)),
            SoundLayer(drum(note(-5), 0.3), 0.6, at=0.02),
            SoundLayer(noise(650, 0.25, attack=0.004), 0.6),
        ],
    ),
    "sfx_block": SoundRecipe(
        -11, [SoundLayer(block(note(2), 0.12)), SoundLayer(gong(note(0), 0.3), 0.5)]
    ),
    "sfx_heal": SoundRecipe(-12, _tune(chime, [2, 4, 5, 7], gap=0.08, duration=0.5)),
    "sfx_buff": SoundRecipe(
        -13,
        [
            SoundLayer(slide(note(0), note(5), 0.2), 0.6),
            *_tune(pluck, [5, 8], gap=0.08, duration=0.3, at=0.12),
        ],
    ),
    "sfx_hex": SoundRecipe(
        -13,
        [
            SoundLayer(slide(note(4), note(-1), 0.3), 0.6),
            SoundLayer(pluck(note(-4), 0.45, vibrato=0.05), at=0.12),
        ],
    ),
    "sfx_card": SoundRecipe(
        -13,
        [
            SoundLayer(noise(1500, 0.14, attack=0.03), 0.6),
            SoundLayer(pluck(note(2), 0.24), at=0.05),
        ],
    ),
    "sfx_draw": SoundRecipe(
        -20,
        [
            SoundLayer(noise(2000, 0.17, attack=0.07)),
            SoundLayer(block(note(3), 0.05), 0.4, at=0.11),
        ],
    ),
    "sfx_refuse": SoundRecipe(-15, _tune(block, [-1, -3], gap=0.11, duration=0.16)),
    "sfx_knockout": SoundRecipe(
        -10,
        [
            SoundLayer(drum(note(-5), 0.2), 0.8),
            SoundLayer(noise(600, 0.5, attack=0.03), 0.7),
            SoundLayer(slide(note(7), note(0), 0.45), 0.4, at=0.06),
        ],
    ),
    "sfx_ward_break": SoundRecipe(
        -9,
        [
            SoundLayer(noise(1900, 0.16, attack=0.004), 0.9),
            SoundLayer(gong(note(-3), 0.8), 0.8),
            *_tune(chime, [10, 8, 9, 7, 5], gap=0.05, duration=0.4, level=0.4, at=0.04),
        ],
    ),
    "sfx_regroup": SoundRecipe(
        -12,
        [
            SoundLayer(slide(note(-2), note(3), 0.12), 0.5),
            *_tune(block, [2, 5], gap=0.06, duration=0.12, at=0.08),
            SoundLayer(chime(note(7), 0.28), 0.4, at=0.15),
        ],
    ),
    "sfx_victory": SoundRecipe(
        -7,
        [
            *_tune(drum, [-5, -5, -8], gap=0.39, duration=0.3, level=0.7),
            *_tune(pluck, [0, 2, 3, 4, 3, 5], gap=0.13, duration=0.45),
            *_tune(pluck, [2, 4, 7], gap=0.025, duration=1.4, level=0.7, at=0.78),
            SoundLayer(gong(note(-3), 1.6), 0.6, at=0.78),
        ],
    ),
    "sfx_defeat": SoundRecipe(
        -12,
        [
            *_tune(pluck, [4, 3, 1], gap=0.3, duration=0.8),
            SoundLayer(pluck(note(-1), 1.4, vibrato=0.015), at=0.95),
            SoundLayer(gong(note(-6), 1.4), 0.4, at=0.95),
        ],
    ),
    "sfx_jump": SoundRecipe(
        -19, [SoundLayer(slide(note(-1), note(4), 0.13)), SoundLayer(block(note(-1), 0.05), 0.4)]
    ),
    "sfx_land": SoundRecipe(
        -21, [SoundLayer(drum(note(-6), 0.11)), SoundLayer(noise(700, 0.09, attack=0.005), 0.4)]
    ),
    "sfx_spring": SoundRecipe(
        -12,
        [SoundLayer(drum(note(-5), 0.25)), SoundLayer(slide(note(-2), note(7), 0.3), 0.6, at=0.03)],
    ),
    "sfx_coin": SoundRecipe(-18, _tune(chime, [7, 10], gap=0.055, duration=0.24)),
    "sfx_hurt": SoundRecipe(
        -11,
        [
            SoundLayer(drum(note(-6), 0.2)),
            SoundLayer(slide(note(3), note(-3), 0.26), 0.55, at=0.03),
        ],
    ),
    "sfx_treasure": SoundRecipe(
        -10,
        [
            SoundLayer(block(note(-2), 0.1), 0.8),
            *_tune(chime, [5, 7, 8, 9, 10], gap=0.07, duration=0.55, level=0.7, at=0.1),
        ],
    ),
    "sfx_level_up": SoundRecipe(
        -8,
        [
            SoundLayer(drum(note(-5), 0.25), 0.6),
            *_tune(pluck, [0, 2, 3, 5], gap=0.09, duration=0.4),
            *_tune(chime, [5, 7, 10], gap=0.03, duration=0.9, level=0.6, at=0.38),
        ],
    ),
    "sfx_gate": SoundRecipe(
        -10,
        [
            *_tune(block, [-3, 0], gap=0.1, duration=0.13, level=0.8),
            SoundLayer(gong(note(-3), 1), 0.7, at=0.2),
            *_tune(chime, [5, 8], gap=0.12, duration=0.6, level=0.5, at=0.26),
        ],
    ),
    "sfx_door": SoundRecipe(
        -9,
        [
            SoundLayer(noise(450, 0.25, attack=0.12), 0.4),
            SoundLayer(drum(note(-10), 0.5), at=0.18),
            SoundLayer(gong(note(-7), 1.1), 0.6, at=0.2),
        ],
    ),
}
