"""Pictures as painting programs and scanners save them, and as the game then draws them."""

import io
import re
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, PngImagePlugin

from game.content.expedition.scenery import Piece
from game.content.folders import bundled
from game.content.font import fonts_of
from game.content.layers import Layers
from game.content.pictures import LONGEST_SIDE
from game.platform.desktop.decoding import decoded
from game.platform.desktop.framing import LONGEST_FIGURE, LONGEST_KEPT, framed
from game.platform.desktop.images import PillowImages
from game.render.flat.art import Art
from game.render.flat.frames import frame_of
from game.render.flat.warp import FOOT
from scripts.web import media

ART = bundled("content") / "art"
FONTS = fonts_of(Layers.of(ART.parent))
GUIDE = Path(__file__).parents[3] / "docs" / "pictures.md"
CLEAR, GREY = (0, 0, 0, 0), (85, 85, 85, 255)


def figure(paper=CLEAR, size=(120, 280)):
    """Twice as tall as wide, off centre, with a white eye in its upper half."""
    picture = Image.new("RGBA", size, paper)
    ImageDraw.Draw(picture).rectangle((20, 20, 99, 179), GREY)
    ImageDraw.Draw(picture).rectangle((45, 45, 74, 74), "white")
    return picture


def scanned():
    """Yellowed, unevenly lit and grainy, with a dark rim and a speck of dust."""
    page = np.asarray(figure("white", (480, 560)).convert("RGB")) * [0.97, 0.95, 0.9]
    page *= np.linspace(1, 0.92, 480)[None, :, None]
    page += np.random.default_rng(0).normal(0, 4, (560, 480, 1))
    page[:, :3] = page[250, 200] = 30
    return Image.fromarray(page.clip(0, 255).astype("u1"))


def saved(picture, **options):
    picture.save(file := io.BytesIO(), "PNG", **options)
    return file.getvalue()


def written(rows, depth, colour_type, key=b"", interlaced=False):
    """The kinds of PNG that Pillow does not write."""
    chunks = {
        b"IHDR": struct.pack(">II5B", *figure().size, depth, colour_type, 0, 0, interlaced),
        **({b"tRNS": key} if key else {}),
        b"IDAT": zlib.compress(b"".join(b"\0" + row.tobytes() for row in rows)),
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
        for kind, data in chunks.items()
    )


def deep(picture):
    return (np.asarray(picture).astype("u2") * 256 + 7).astype(">u2")


def interlaced():
    pixels = np.asarray(figure())
    passes = ((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2))
    rows = [row for x, y, dx, dy in (*passes, (0, 1, 1, 2)) for row in pixels[y::dy, x::dx]]
    return written(rows, 8, 6, interlaced=True)


def four_bits():
    levels = np.asarray(figure((34, 34, 34)).convert("L")) // 17
    return written(levels[:, ::2] * 16 + levels[:, 1::2], 4, 0, b"\0\2")


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(figure().rotate(90, expand=True), exif=exif)


def with_history():
    text = PngImagePlugin.PngInfo()
    text.add_itxt("XML:com.adobe.xmp", " " * 2_000_000, zip=True)
    return saved(figure(), pnginfo=text)


KINDS = {
    "tall": lambda: saved(figure()),
    "wide": lambda: saved(figure(size=(400, 200))),
    "white-paper": lambda: saved(figure("white").convert("RGB")),
    "square-opaque-alpha": lambda: saved(figure("white", (200, 200))),
    "magenta-paper": lambda: saved(figure("magenta")),
    "scan": lambda: saved(scanned()),
    "palette": lambda: saved(figure().quantize()),
    "grey": lambda: saved(figure("white").convert("L")),
    "grey-alpha": lambda: saved(figure().convert("LA")),
    "colour-key": lambda: saved(figure("red").convert("RGB"), transparency=(255, 0, 0)),
    "4-bit-key": four_bits,
    "16-bit": lambda: written(deep(figure()), 16, 6),
    "16-bit-grey": lambda: written(deep(figure("white").convert("L")), 16, 0),
    "16-bit-grey-key": lambda: written(deep(figure().convert("L")), 16, 0, b"\0\7"),
    "16-bit-key": lambda: written(deep(figure().convert("RGB")), 16, 2, b"\0\7" * 3),
    "interlaced": interlaced,
    "exif": turned,
    "broken-exif": lambda: saved(figure(), exif=b"Exif\0\0nonsense"),
    "long-metadata": with_history,
    "large": lambda: saved(figure().resize((1400, 3267), Image.Resampling.NEAREST)),
}


@pytest.fixture
def own(tmp_path):
    def own(name, picture):
        path = tmp_path / "art" / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(picture if isinstance(picture, bytes) else saved(picture))
        return path

    return own


def box_of(picture):
    return picture.getchannel(3).point(lambda level: level > 127).getbbox()


@pytest.mark.parametrize("kind", KINDS)
def test_a_foe_is_drawn_upright_in_proportion_on_its_feet_with_no_background(own, tmp_path, kind):
    path = own("foes/gull", KINDS[kind]())
    drawn = Art(Layers.of(tmp_path), PillowImages(), FONTS).picture("foes/gull", 200).image
    left, top, right, bottom = box_of(drawn)
    assert (bottom - top) / (right - left) == pytest.approx(2, abs=0.05)
    assert ((left + right) / 2, bottom) == pytest.approx((100, 200 * (0.5 + FOOT)), abs=2)
    assert drawn.getpixel((100, 150)) == pytest.approx(GREY, abs=20)
    assert min(drawn.getpixel((100, 54))) > 200
    if "key" in kind:
        assert decoded(path, LONGEST_FIGURE)[0].getpixel((0, 0))[3] == 0


def test_a_large_picture_is_reduced_and_decoded_once(own):
    path, frame = own("foes/gull", KINDS["large"]()), frame_of("foes/gull")
    assert max(framed(path, frame).picture.size) <= LONGEST_FIGURE
    assert framed(path, frame) is framed(path, frame)


def test_a_card_is_centred_and_a_face_keeps_its_place(own):
    wide = figure().rotate(90, expand=True)
    card, face = (
        framed(own(name, wide), frame_of(name)).picture for name in ("cards/a", "faces/a")
    )
    _, top, _, bottom = box_of(card)
    assert top == pytest.approx(card.height - bottom, abs=1)
    assert (face.size, box_of(face)[0]) == ((280, 280), 20)


@pytest.mark.parametrize("size", [(1, 1), (1, 900), (900, 1), (120, 280), (400, 200)])
@pytest.mark.parametrize("paper", [CLEAR, "white"])
def test_every_picture_but_a_backdrop_takes_its_frames_shape(own, size, paper):
    path = own("any", figure(paper, size))
    pieces = [f"scenery/a/{piece}" for piece in Piece if piece not in (Piece.SKY, Piece.ARENA)]
    for frame in set(map(frame_of, [*pieces, "road/gate", "road/mover", "faces/blink"])):
        width, height = framed(path, frame).picture.size
        shape = frame.size[0] / frame.size[1]
        assert width == pytest.approx(height * shape, abs=max(shape, 1), rel=0.01)


def test_hills_on_paper_are_repeated_along_a_strip_under_a_clear_sky(own):
    hills = Image.new("RGB", (200, 100), "white")
    ImageDraw.Draw(hills).polygon([(0, 70), (100, 0), (199, 70), (199, 99), (0, 99)], "green")
    strip = framed(own("far", hills), frame_of("scenery/a/far")).picture
    opacities = [
        strip.getpixel((strip.width * step // 4, strip.height // 3))[3] for step in range(4)
    ]
    assert opacities == [0, 255, 0, 255]


@pytest.mark.parametrize(
    ("name", "paper"), [("sky", "white"), ("sky", CLEAR), ("fill", "white"), ("hazard", "red")]
)
def test_what_fills_its_frame_stays_opaque(own, name, paper):
    path = own(name, figure(paper, (200, 200)))
    picture, shows_background = framed(path, frame_of(f"scenery/a/{name}"))
    assert (picture.getextrema()[3], shows_background) == ((255, 255), False)


def test_the_web_build_ships_the_picture_that_the_desktop_draws(own, tmp_path, monkeypatch):
    monkeypatch.setattr(media, "CACHE", tmp_path / "cache")
    desktop = framed(own("foes/gull", scanned()), frame_of("foes/gull")).picture
    web = Image.open(io.BytesIO(media.pictures_of(Layers((tmp_path,)))["foes/gull"].data))
    assert web.getchannel("A").tobytes() == desktop.getchannel("A").tobytes()


@pytest.mark.slow
def test_no_shipped_picture_is_changed_by_its_frame():
    for path in ART.rglob("*.png"):
        name = path.relative_to(ART).with_suffix("").as_posix()
        picture, shows_background = framed(path, frame_of(name))
        with Image.open(path) as original:
            is_unchanged = picture.tobytes() == original.convert("RGBA").tobytes()
        assert is_unchanged and not shows_background, name


def test_the_guide_gives_the_shipped_sizes_and_the_limits():
    guide, listed = GUIDE.read_text(encoding="utf-8"), set()
    for names, width, height in re.findall(r"^\| (`.*`) \| (\d+)×(\d+) \|", guide, re.MULTILINE):
        for pattern in re.findall("`(.*?)`", names):
            sizes = set()
            for path in ART.glob(f"{pattern}.png"):
                with Image.open(path) as picture:
                    sizes.add(picture.size)
            assert sizes == {(int(width), int(height))}, pattern
            listed.add(pattern)
    assert listed >= {"foes/*", "cards/*", *(f"scenery/*/{piece}" for piece in Piece)}
    assert all(
        f"{side:,}" in guide for side in (LONGEST_SIDE, LONGEST_FIGURE, *LONGEST_KEPT.values())
    )
