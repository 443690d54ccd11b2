"""Compresses the content's pictures to WebP, and its sounds to MP3, which every browser plays.

Older iPads cannot decode Ogg, so music becomes MP3 too.
"""

import io
import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray
from PIL import Image

from game.content.folders import files_in
from game.content.layers import Layers
from game.content.pictures import needed_pictures
from game.platform.desktop.framing import framed
from game.platform.web.audio import SEGMENT_MARGIN, segment_name
from game.platform.web.bridge import asset_name
from game.render.flat.frames import frame_of
from scripts.environment import ROOT
from scripts.web.archives import File, short_hash
from scripts.web.paths import CONTENT, in_browser

CACHE = ROOT / "build" / "web-cache"
SETTINGS = Path(__file__).read_bytes()
"""Part of each cache key, so that a change to this file compresses everything again."""

WEBP_QUALITY = 86
SPEECH_COMPRESSION, SOUND_COMPRESSION, MUSIC_COMPRESSION = 0.7, 0.3, 0.6
"""libsndfile's scale, from 0 for the best to 1 for the smallest."""
MP3_RATES = (16_000, 22_050, 24_000, 32_000, 44_100, 48_000)
LONGEST_SEGMENT = 6
"""Seconds. A browser holds two decoded, so the music outlasts a stall of about this long."""


def pictures_of(layers: Layers) -> dict[str, File]:
    """By their names in the game, such as `buttons/help`. Each is its topmost layer's."""
    paths: dict[str, Path] = {}
    for folder in reversed(layers.without_packs.folders):
        paths |= _pictures_in(folder)
    replaceable = {*needed_pictures(), *_pictures_in(layers.base)}
    addresses = {}
    for pack in layers.packs:
        for name, path in _pictures_in(pack.folder).items():
            if name not in replaceable:
                name = name.replace("/", f"/{pack.id}.", 1)
                addresses[name] = in_browser(path, layers)
            paths[name] = path
    sources = (_fitted(path, name) for name, path in paths.items())
    converted = _converted(sources, lambda png: webp(Image.open(io.BytesIO(png))), "webp")
    return {
        name: File(
            asset_name(addresses.get(name, CONTENT / "art" / f"{name}.png")), data, "image/webp"
        )
        for name, data in zip(paths, converted, strict=True)
    }


def sounds_of(paths: Iterable[Path], layers: Layers, *, is_speech: bool) -> dict[Path, File]:
    """A line with no clip is left out, and so is captioned, as on the desktop."""
    found = sorted({path for path in paths if path.is_file()})
    level = SPEECH_COMPRESSION if is_speech else SOUND_COMPRESSION
    converted = _converted(map(Path.read_bytes, found), partial(_mp3, level=level), f"{level}.mp3")
    return {
        path: File(asset_name(in_browser(path, layers)), data, "audio/mpeg")
        for path, data in zip(found, converted, strict=True)
    }


def segments_of(path: Path, layers: Layers) -> dict[File, float]:
    """A piece of music as short files, each with the seconds that it plays for."""
    wavs, lengths = zip(*_cut(*soundfile.read(path, dtype="float32")), strict=True)
    converted = _converted(wavs, partial(_mp3, level=MUSIC_COMPRESSION), "music.mp3")
    return {
        File(segment_name(in_browser(path, layers), index), data, "audio/mpeg"): seconds
        for index, (data, seconds) in enumerate(zip(converted, lengths, strict=True))
    }


def webp(picture: Image.Image) -> bytes:
    file = io.BytesIO()
    picture.convert("RGBA").save(file, "WEBP", quality=WEBP_QUALITY)
    return file.getvalue()


def _pictures_in(content: Path) -> dict[str, Path]:
    art = content / "art"
    paths = files_in(art, "**/*.png")
    return {path.relative_to(art).with_suffix("").as_posix(): path for path in paths}


def _fitted(path: Path, name: str) -> bytes:
    """What the desktop draws, as a PNG. Its bytes are the key in the cache."""
    file = io.BytesIO()
    framed(path, frame_of(name)).picture.save(file, "PNG", compress_level=1)
    return file.getvalue()


def _cut(loop: NDArray[np.float32], rate: int) -> Iterator[tuple[bytes, float]]:
    """The first segment's margin is the end of the loop, and the last one's is its start."""
    count, margin = math.ceil(len(loop) / rate / LONGEST_SEGMENT), round(SEGMENT_MARGIN * rate)
    for start, end in itertools.pairwise(len(loop) * index // count for index in range(count + 1)):
        samples = loop.take(np.arange(start - margin, end + margin), axis=0, mode="wrap")
        file = io.BytesIO()
        soundfile.write(file, samples, rate, "PCM_24", format="WAV")
        yield file.getvalue(), (end - start) / rate


def _mp3(wav: bytes, level: float) -> bytes:
    samples, rate = soundfile.read(io.BytesIO(wav), dtype="float32")
    allowed = min(MP3_RATES, key=lambda each: abs(each - rate))
    file = io.BytesIO()
    samples = soxr.resample(samples, rate, allowed)
    soundfile.write(file, samples, allowed, format="MP3", compression_level=level)
    return file.getvalue()


def _converted(
    sources: Iterable[bytes], convert: Callable[[bytes], bytes], kind: str
) -> list[bytes]:
    def cached(index: int, source: bytes) -> bytes:
        kept = CACHE / f"{short_hash(SETTINGS + source)}.{kind}"
        if not kept.exists():
            # Numbered, since two threads may convert equal files.
            unfinished = kept.with_suffix(f".{index}")
            unfinished.write_bytes(convert(source))
            unfinished.replace(kept)
        return kept.read_bytes()

    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor() as pool:
        return list(pool.map(cached, itertools.count(), sources))
