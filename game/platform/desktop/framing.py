"""Gives a picture of any shape the shape of its frame, without stretching it."""

import math
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from PIL import Image, ImageOps

from game.platform.desktop.decoding import decoded
from game.platform.desktop.paper import is_opaque, without_paper
from game.platform.images import Fit, Frame

LONGEST_KEPT = {Fit.BACKDROP: 4096, Fit.REPEATED: 2048}
LONGEST_FIGURE = 1536
"""In pixels. Larger pictures are reduced as they are read."""

SHAPE_TOLERANCE = 0.01
FAINT = 16
"""The opacity up to which a pixel does not count as part of a figure. Erasers leave such."""

BEHIND_A_BACKDROP = (20, 14, 50, 255)
MOST_CACHED_PIXELS = 24_000_000


class Framed(NamedTuple):
    picture: Image.Image
    """In RGBA. It may be shared, so do not change it."""
    shows_background: bool
    """It should be cut out, but it has no transparency and is not on plain paper."""


_cache: dict[tuple[object, ...], Framed] = {}
"""Pictures that were slow to make, the oldest first. Each is asked for at several sizes."""
_cache_lock = Lock()


def framed(path: Path, frame: Frame) -> Framed:
    """A picture that has its frame's shape, and any transparency that it needs, is unchanged."""
    status = path.stat()
    key = (path, frame, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    if known := _cache.get(key):
        return known
    picture, was_reduced = decoded(path, LONGEST_KEPT.get(frame.fit, LONGEST_FIGURE))
    result = _fitted(picture, frame)
    if was_reduced or result.picture is not picture:
        with _cache_lock:
            _cache[key] = result
            while (
                sum(math.prod(each.picture.size) for each in _cache.values()) > MOST_CACHED_PIXELS
            ):
                del _cache[next(iter(_cache))]
    return result


def _fitted(picture: Image.Image, frame: Frame) -> Framed:
    if frame.fit is Fit.BACKDROP:
        return Framed(_flattened(picture), False)
    has_background = frame.fit is not Fit.SOLID and is_opaque(picture)
    cleared = without_paper(picture, only_pale=frame.may_be_solid) if has_background else None
    shows_background = has_background and not (cleared or frame.may_be_solid)
    shape = picture.width * frame.size[1] / picture.height / frame.size[0]
    has_shape = abs(shape - 1) <= SHAPE_TOLERANCE
    if has_shape and not cleared:
        return Framed(picture, shows_background)
    picture = cleared or picture
    if frame.fit is Fit.SOLID:
        picture = _cropped(picture, frame)
    elif frame.fit is Fit.OVERLAY:
        picture = _padded(picture, frame)
    elif frame.fit is Fit.FIGURE:
        picture = _padded(_trimmed(picture), frame)
    else:
        picture = _repeated(_trimmed(picture), frame)
    return Framed(picture, shows_background)


def _flattened(picture: Image.Image) -> Image.Image:
    if is_opaque(picture):
        return picture
    return Image.alpha_composite(Image.new("RGBA", picture.size, BEHIND_A_BACKDROP), picture)


def _trimmed(picture: Image.Image) -> Image.Image:
    return picture.crop(picture.getchannel("A").point(lambda level: level > FAINT).getbbox())


def _cropped(picture: Image.Image, frame: Frame) -> Image.Image:
    scale = min(picture.width / frame.size[0], picture.height / frame.size[1])
    return ImageOps.fit(picture, _size_of(frame, scale), centering=(frame.across, frame.down))


def _padded(picture: Image.Image, frame: Frame) -> Image.Image:
    scale = max(picture.width / frame.size[0], picture.height / frame.size[1])
    whole = Image.new("RGBA", _size_of(frame, scale / (1 - 2 * frame.margin)))
    margin = whole.height * frame.margin
    spare = whole.height - picture.height - 2 * margin
    whole.paste(picture, ((whole.width - picture.width) // 2, round(margin + spare * frame.down)))
    whole.thumbnail((LONGEST_FIGURE, LONGEST_FIGURE))
    return whole


def _repeated(picture: Image.Image, frame: Frame) -> Image.Image:
    """A whole number of times, so that the frame joins itself as the picture does."""
    longest = LONGEST_KEPT[Fit.REPEATED]
    shape = picture.width * frame.size[1] / picture.height / frame.size[0]
    copies = min(math.ceil((1 - SHAPE_TOLERANCE) / shape), longest)
    width = min(picture.width, longest // copies)
    whole = Image.new("RGBA", _size_of(frame, copies * width / frame.size[0]))
    height = min(max(round(picture.height * width / picture.width), 1), whole.height)
    copy = picture.resize((width, height), Image.Resampling.LANCZOS)
    for left in range(0, whole.width, width):
        whole.paste(copy, (left, round((whole.height - height) * frame.down)))
    return whole


def _size_of(frame: Frame, scale: float) -> tuple[int, int]:
    return max(round(frame.size[0] * scale), 1), max(round(frame.size[1] * scale), 1)
