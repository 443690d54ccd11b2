"""Mixes a recipe's layers into one sound."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from audio_tools.effects.instruments import Samples
from audio_tools.sound import Sound
from audio_tools.wav import DELIVERY_RATE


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
