"""Bakes light for each vertex: a warm sun, a cool sky, and light bounced off the ground."""

import numpy as np

from game.content.themes import Theme
from game.render.scenery.baked import SUN
from game.render.scenery.curves import smoothstep
from game.render.scenery.mesh import Floats, Mesh
from game.render.scenery.occlusion import OcclusionGrid

SUN_STRENGTH = 1.06
BOUNCE_STRENGTH = 0.2

TERMINATOR = (-0.35, 0.8)
"""The cosines at which sunlight starts and is full. It wraps a little round the shaded side."""

SHADOW_STEPS = np.arange(0.3, 4.6, 0.33)
SHADOW_DEPTH = 0.85
CREVICE_STEPS = np.array([0.25, 0.45, 0.7])
CREVICE_DEPTH = 0.75

SHADE_SATURATION = 1.6
"""How much a pure colour deepens in shade."""
SHADE_BRIGHTENING = 0.5
"""The share of the shade's dimming that a pure colour is spared."""

FOOT_HEIGHT = 0.45
FOOT_DEPTH = 0.35
"""Props darken where they meet the ground."""


def light_on(mesh: Mesh, occlusion: OcclusionGrid, theme: Theme) -> Floats:
    """What each point's own colour is multiplied by."""
    points, normals = mesh.points.astype(np.float32), mesh.normals.astype(np.float32)
    sun, ambient = np.array(SUN, dtype=np.float32), np.array(theme.ambient.shares)
    hidden = occlusion.along(points + normals * 0.22, sun, SHADOW_STEPS)
    sunshine = smoothstep(*TERMINATOR, normals @ sun) * (
        1 - SHADOW_DEPTH * smoothstep(0.1, 1.5, hidden)
    )
    sunlight = np.array(theme.sunlight.shares) * SUN_STRENGTH
    light = ambient + (sunlight - ambient) * sunshine[:, None]

    downward = smoothstep(-0.5, 1, -normals[:, 1]) * (1 - sunshine)
    light += np.array(theme.bounce.shares) * BOUNCE_STRENGTH * downward[:, None]

    crowding = CREVICE_DEPTH * smoothstep(0.1, 1.8, occlusion.along(points, normals, CREVICE_STEPS))
    low = (1 - smoothstep(0, FOOT_HEIGHT, np.abs(points[:, 1]))) * (
        1 - np.maximum(normals[:, 1], 0)
    )
    lit: Floats = light * (1 + (ambient - 1) * (crowding + FOOT_DEPTH * low)[:, None])
    return lit


def lit_colours(light: Floats, colours: Floats) -> Floats:
    """Blue shade alone would turn gold to olive. So the purer a colour, the more it deepens."""
    purity = np.ptp(colours, axis=1, keepdims=True)
    shade = np.maximum(1 - light[:, 1:2], 0) * purity
    seen: Floats = colours ** (1 + SHADE_SATURATION * shade) * (light + shade * SHADE_BRIGHTENING)
    return seen
