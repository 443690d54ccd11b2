from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image

from game.content.colour import WHITE
from game.content.font import font_path
from game.content.layers import Layers
from game.content.pictures import Picture
from game.platform.desktop.images import PillowImages
from game.render.flat.art import Art


def test_a_picture_comes_from_the_folder_or_else_from_the_bundled_content(content, content_copy):
    (content_copy / f"art/{Picture.ICON_STAR}.png").unlink()
    Image.new("RGB", (8, 8), (255, 0, 255)).save(content_copy / f"art/{Picture.ICON_ORB}.png")
    art, bundled = Art(Layers.of(content_copy), PillowImages()), Art(content.layers, PillowImages())
    star = bundled.picture(Picture.ICON_STAR, 32).pixels()
    assert art.picture(Picture.ICON_STAR, 32).pixels() == star
    assert art.picture(Picture.ICON_ORB, 2).pixels() == bytes([255, 0, 255, 255]) * 4


def test_a_text_that_the_folders_font_lacks_is_drawn_in_the_bundled_font(content, tmp_path):
    pen, builder = TTGlyphPen(None), FontBuilder(unitsPerEm=100)
    pen.moveTo((0, 0))
    pen.lineTo((0, 50))
    pen.lineTo((50, 0))
    pen.closePath()
    glyphs = dict.fromkeys([".notdef", "a"], pen.glyph())
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord("a"): "a"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (200, 0)))
    builder.setupHorizontalHeader(ascent=80, descent=-20)
    font_path(tmp_path).parent.mkdir()
    builder.save(font_path(tmp_path))
    art, bundled = Art(Layers.of(tmp_path), PillowImages()), Art(content.layers, PillowImages())
    assert art.width_of("aa") == 4
    assert art.lettering("abc", 30, WHITE).pixels() == bundled.lettering("abc", 30, WHITE).pixels()
