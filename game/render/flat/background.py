"""One picture behind everything. It is scaled to the window once, so drawing it is a copy."""

from collections.abc import Callable
from functools import cached_property

from game.content.colour import Colour
from game.platform.gpu import DrawState, Filter, Framebuffer, FramebufferFormat, Gpu, Texture
from game.render.flat.art import Art
from game.render.quads import Quads


class BackgroundImage:
    def __init__(self, gpu: Gpu, art: Art, size: Callable[[], tuple[int, int]]) -> None:
        """`size` gives the window's size in device pixels."""
        self._gpu, self._art, self._size = gpu, art, size
        self._scaled: tuple[str, tuple[int, int], Texture] | None = None
        self._cached: tuple[Texture, FramebufferFormat, Framebuffer] | None = None
        self._cached_lift: float | None = None
        self.blits = gpu.in_software
        """In software, a blit is three times quicker than a textured quad."""

    def renew(self, art: Art) -> None:
        if art is not self._art:
            self._delete_texture()
        self._art = art

    def prepare(self) -> None:
        """Makes now what would otherwise be made when it is first drawn."""
        _ = self._quad

    def forget_pictures(self) -> None:
        self._delete_texture()

    def draw(self, picture: str, shake: float = 0.0, lift: float = 0.0) -> None:
        """Overwrites colour and depth. `shake` slides it sideways, by a share of its width.

        `lift` slides it up, by a share of its height, and its bottom is mirrored in the gap.
        """
        target, texture = self._gpu.active_target(), self._texture_of(picture)
        buffer_format = target.cache_format(blits=self.blits)
        if self.blits and not shake and min(buffer_format.size) > 0:
            self.blits = target.blit_from(self._framebuffer_of(texture, buffer_format, lift))
            if self.blits:
                target.clear_depth()
                return
        target.clear()
        self._draw_quad(texture, shake, lift, upside_down=False)

    def clear(self, colour: Colour) -> None:
        """A plain colour instead of a picture."""
        self._gpu.active_target().clear(colour)

    @cached_property
    def _quad(self) -> Quads:
        """Compiled when first needed, to keep the Playground's start quick."""
        return Quads(self._gpu, "background", ("pose",))

    def _framebuffer_of(
        self, texture: Texture, buffer_format: FramebufferFormat, lift: float
    ) -> Framebuffer:
        if self._cached is None or self._cached[:2] != (texture, buffer_format):
            if self._cached:
                self._cached[2].delete()
            self._cached = texture, buffer_format, self._gpu.framebuffer(buffer_format, depth=False)
            self._cached_lift = None
        if lift != self._cached_lift:
            self._cached_lift = lift
            self._cached[2].use()
            self._draw_quad(texture, 0.0, lift, upside_down=buffer_format.upside_down)
        return self._cached[2]

    def _texture_of(self, picture: str) -> Texture:
        width, height = self._size()
        size = max(width, 1), max(height, 1)
        if self._scaled is None or self._scaled[:2] != (picture, size):
            self._delete_texture()
            pixels = self._art.covering(picture, size).pixels()
            texture = self._gpu.texture(size, [pixels], clamped=True)
            texture.set_filter(Filter.NEAREST)
            self._scaled = picture, size, texture
        return self._scaled[2]

    def _delete_texture(self) -> None:
        if self._scaled:
            self._scaled[2].delete()
            self._scaled = None

    def _draw_quad(self, texture: Texture, shake: float, lift: float, *, upside_down: bool) -> None:
        texture.use(0)
        self._quad.add(shake, -1 if upside_down else 1, lift, 0)
        self._quad.draw(DrawState())
