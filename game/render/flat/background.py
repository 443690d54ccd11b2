"""One picture behind everything. It is fitted to the window ahead, so drawing it is a copy."""

from collections.abc import Callable
from functools import cached_property

from arcade import ArcadeContext
from arcade.gl import Framebuffer, Texture2D

from game.content.colour import Colour
from game.render.flat.art import Art
from game.render.framebuffers import FramebufferFormat, format_for, in_software, release
from game.render.quads import Quads


class BackgroundImage:
    def __init__(self, ctx: ArcadeContext, art: Art, size: Callable[[], tuple[int, int]]) -> None:
        """`size` gives the window's size in device pixels."""
        self._ctx, self._art, self._size = ctx, art, size
        self._fitted: tuple[str, Texture2D] | None = None
        self._kept: tuple[Texture2D, FramebufferFormat, Framebuffer] | None = None
        self.blits = in_software(ctx)
        """In software, a blit is three times quicker than a textured quad."""

    def renew(self, art: Art) -> None:
        if art is not self._art and self._fitted:
            self._fitted[1].delete()
            self._fitted = None
        self._art = art

    def draw(self, picture: str, shake: float = 0.0) -> None:
        """Overwrites colour and depth. `shake` slides it sideways, by a share of its width."""
        target, texture = self._ctx.active_framebuffer, self._fit(picture, self._size())
        buffer_format = format_for(target, blits=self.blits)
        if self.blits and not shake and min(buffer_format.size) > 0:
            self.blits = buffer_format.underlay(self._keep(texture, buffer_format), target)
            if self.blits:
                return
        target.clear()
        self._shade(texture, shake, upside_down=False)

    def clear(self, colour: Colour) -> None:
        """A plain colour instead of a picture."""
        self._ctx.active_framebuffer.clear(color=colour)

    @cached_property
    def _quad(self) -> Quads:
        """Compiled when first needed, to keep the Playground's start quick."""
        return Quads(self._ctx, "background", ("pose",))

    def _keep(self, texture: Texture2D, buffer_format: FramebufferFormat) -> Framebuffer:
        if self._kept is None or self._kept[:2] != (texture, buffer_format):
            if self._kept:
                release(self._kept[2])
            self._kept = texture, buffer_format, buffer_format.blank(self._ctx, deep=False)
            self._kept[2].use()
            self._shade(texture, 0.0, upside_down=buffer_format.like_a_window)
        return self._kept[2]

    def _fit(self, picture: str, size: tuple[int, int]) -> Texture2D:
        ctx, size = self._ctx, (max(size[0], 1), max(size[1], 1))
        if self._fitted is None or (self._fitted[0], self._fitted[1].size) != (picture, size):
            if self._fitted:
                self._fitted[1].delete()
            texture = ctx.texture(size, data=self._art.covering(picture, size).pixels())
            texture.filter = ctx.NEAREST, ctx.NEAREST
            texture.wrap_x = texture.wrap_y = ctx.CLAMP_TO_EDGE
            self._fitted = picture, texture
        return self._fitted[1]

    def _shade(self, texture: Texture2D, shake: float, *, upside_down: bool) -> None:
        texture.use(0)
        self._quad.add(shake, -1 if upside_down else 1, 0, 0)
        self._quad.draw(blended=False)
