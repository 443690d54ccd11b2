"""Bakes every set and posed prop that the game can show, into files named by their hashes."""

from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import cast

import numpy as np
from PIL import Image

from game.content.colour import WHITE, Colour
from game.content.library import Content
from game.content.props import Prop
from game.content.themes import SetDesign, Theme
from game.platform.web.bridge import asset_name
from game.render.scenery.baked import BakedSet, PackedMesh
from game.render.scenery.baking import bake, bake_prop
from game.render.scenery.packing import compressed
from game.web_bundle import SetFiles
from scripts.web.archives import File, short_hash
from scripts.web.media import webp
from scripts.web.paths import APP

PLACE, TINT, NORMAL, ANCHOR = [1024] * 3, [256] * 4, [128] * 3, [4096] * 3
STEPS = {
    "props": PLACE + TINT + NORMAL,
    "underside": PLACE + TINT + NORMAL,
    "ground": PLACE + TINT,
    "gradient": ANCHOR + TINT + ANCHOR,
    "panorama": ANCHOR + TINT + ANCHOR,
    "halos": PLACE + TINT + PLACE,
}
"""Each float of a vertex is rounded to one over this. Its low bits are then zero, and compress."""

PosedKey = tuple[Prop, Colour, Theme]


def designs_of(content: Content) -> list[SetDesign]:
    """The title's first."""
    themes = dict.fromkeys(chapter.theme for chapter in content.chapters)
    designs = [
        *(SetDesign(theme, theme.props) for theme in (*themes, content.gate_theme)),
        *(each.set_design for each in content.puzzle_files),
        content.rescue_set.design,
        content.island_set.design,
    ]
    return list(dict.fromkeys(designs))


def posed_props_of(content: Content) -> Iterator[PosedKey]:
    rescues, island = content.rescue_set, content.island_set
    for prop in rescues.props.values():
        for paint in dict(prop.paints).values() or [WHITE]:
            yield prop, paint, rescues.design.theme
    for each in content.puzzle_files:
        if each.puzzle.kind in content.rescues.kinds:
            yield from ((at.prop, at.paint, rescues.design.theme) for at in each.set_design.props)
    yield island.plinth, WHITE, island.design.theme
    yield from ((each.prop, each.paint, island.design.theme) for each in island.props.values())


def add_set(files: list[File], design: SetDesign) -> SetFiles:
    baked = bake(design)
    parts = (part.name for part in fields(BakedSet) if part.name in STEPS)
    meshes = {part: _add_mesh(files, getattr(baked, part), STEPS[part]) for part in parts}
    ground = webp(Image.frombytes("RGBA", baked.ground_size, cast(bytes, baked.ground_pixels)))
    path = APP / "sets" / f"{short_hash(ground)}.webp"
    files.append(File(asset_name(path), ground, "image/webp"))
    return SetFiles(meshes, cast(Path, path))


def add_prop(files: list[File], key: PosedKey) -> Path | None:
    return _add_mesh(files, bake_prop(*key), STEPS["props"])


def _add_mesh(files: list[File], mesh: PackedMesh | None, steps: list[int]) -> Path | None:
    if mesh is None:
        return None
    rows = np.frombuffer(mesh.vertices, np.float32).reshape(-1, len(steps))
    rounded = (np.round(rows * steps) / steps + 0.0).astype("<f4")
    data = compressed(mesh._replace(vertices=rounded.tobytes()), 4 * len(steps))
    path = APP / "sets" / f"{short_hash(data)}.mesh"
    files.append(File(str(path), data))
    return cast(Path, path)
