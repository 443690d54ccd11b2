"""What the painter really draws: outfits, the tick, and what a press on a cape finds."""

import math

import pytest
from PIL import Image, ImageChops

from game.content.colour import WHITE
from game.content.pictures import COSTUMES
from game.render.flat.art import Art
from game.render.heroes.animator import Attention, FriendAnimator
from game.render.heroes.painter import HeroPainter, Marks
from game.render.heroes.picking import friend_dressed_at
from game.rules.magnets.board import Board
from game.rules.magnets.bodies import standing
from game.space.camera import Camera, Pixel, Projection
from game.space.picking import pick
from game.space.terrain import Terrain
from game.space.vector import ORIGIN, Vec3

SIZE = (480, 360)
VIEW = Projection(Camera(pitch=24, distance=9), *SIZE)
FIVE = Board().regrouped(standing(range(1, 6), ORIGIN))
ONE = Board().regrouped({1: Vec3(0, 0.5, 0)})
ONE_BEFORE_NINE = Board().regrouped({10: Vec3(0, 0.5, 1.6)}, standing(range(1, 10), ORIGIN))


@pytest.fixture
def painter(window, content):
    return HeroPainter(window.gpu, Art(content.layers, window.images), content.tuning)


@pytest.fixture
def figures_of(content):
    def figures_of(board):
        animator = FriendAnimator(content.tuning)
        animator.reduced_motion = True
        animator.update(0.5, board, VIEW, Attention())
        return animator.figures

    return figures_of


@pytest.fixture
def picture(window, painter, figures_of):
    ctx = window.ctx
    target = ctx.framebuffer(
        color_attachments=[ctx.texture(SIZE)], depth_attachment=ctx.depth_texture(SIZE)
    )

    def picture(board, outfits=None, counted=(), alpha=1.0):
        """With its bottom row first, so that its pixels are the projection's."""
        painter.outfits = outfits or {}
        with target.activate():
            target.clear()
            painter.draw(figures_of(board), Marks(counted=counted), WHITE, VIEW, alpha=alpha)
            return Image.frombytes("RGBA", SIZE, target.read(components=4))

    return picture


def changed(before, after, least=8):
    difference = ImageChops.difference(before, after).convert("RGB").convert("L")
    values = enumerate(difference.tobytes())
    return [Pixel(at % SIZE[0], at // SIZE[0]) for at, value in values if value >= least]


def test_each_costume_looks_different_and_a_friend_with_none_is_unchanged(picture):
    plain = picture(FIVE).tobytes()
    dressed = {picture(FIVE, {5: frozenset({costume})}).tobytes() for costume in COSTUMES}
    assert len(dressed - {plain}) == len(COSTUMES)
    assert picture(FIVE, {4: frozenset(COSTUMES), 5: frozenset({"hat_lost"})}).tobytes() == plain


@pytest.mark.parametrize("hat", [costume for costume in COSTUMES if costume.startswith("hat")])
def test_a_hat_hides_no_orb_of_the_friend_behind(picture, hat):
    board = ONE_BEFORE_NINE
    covered = changed(picture(board), picture(board, {1: frozenset({hat})}))
    assert covered
    for orb in range(1, 10):
        centre = board.positions[orb]
        middle, radius = VIEW.pixel_of(centre), 0.47 * VIEW.scale_at(centre)
        on_orb = (at for at in covered if math.dist(at, middle) < radius)
        head = VIEW.pixel_of(board.positions[10]), 0.55 * VIEW.scale_at(board.positions[10])
        assert all(math.dist(at, head[0]) < head[1] for at in on_orb)


def test_the_tick_is_a_whole_disc_on_each_orb(picture):
    plain = picture(FIVE)
    for orb in FIVE.positions:
        xs, ys = zip(*changed(plain, picture(FIVE, counted=(orb,)), least=1), strict=True)
        width, height = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
        assert abs(width - height) <= 2
        assert len(xs) > 0.85 * math.pi * width * height / 4


@pytest.mark.parametrize("board", [ONE, FIVE], ids=["medal", "badge"])
def test_a_press_on_the_cape_medal_or_hat_finds_the_friend(picture, figures_of, board):
    figures, outfits = figures_of(board), {len(board.positions): frozenset({"hat_crown"})}
    alpha = picture(board, outfits).getchannel("A")
    drawn = [
        Pixel(x, y)
        for x in range(0, SIZE[0], 4)
        for y in range(0, SIZE[1], 4)
        if alpha.getpixel((x, y)) == 255
        and pick(VIEW.ray_through(Pixel(x, y)), board.positions, Terrain(), 0.1) is None
    ]
    found = [at for at in drawn if friend_dressed_at(figures, at, VIEW, outfits)]
    assert len(found) > 0.95 * len(drawn) > 100
    assert friend_dressed_at(figures, Pixel(20, 20), VIEW, outfits) is None


def test_a_friend_can_be_drawn_translucent_and_the_next_is_solid_again(picture):
    alphas = [picture(FIVE, alpha=alpha).getchannel("A").histogram() for alpha in (0.5, 1.0)]
    faded, solid = alphas
    assert faded[255] == 0 and sum(faded[126:130]) > solid[255] / 2 > 1000
