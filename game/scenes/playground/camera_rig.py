"""The camera's confirmed position, and the shown one that eases towards it."""

import math
from dataclasses import replace

from game.render.easing import approach
from game.space.camera import Camera, CameraLimits

EASING_SECONDS = 0.25
CLOSE_ENOUGH = 0.03
"""This near its target, the camera snaps to it, so that the scenery can be cached."""


class CameraRig:
    def __init__(self, camera: Camera, limits: CameraLimits) -> None:
        self.limits = limits
        self.confirmed = self.shown = self._wanted = limits.clamped(camera)

    def orbit(self, yaw: float, pitch: float) -> None:
        """A preview, until `confirm` or `restore`."""
        wanted = self._wanted
        turned = math.remainder(wanted.yaw + yaw, 360)
        self._wanted = self.limits.clamped(Camera(turned, wanted.pitch + pitch, wanted.distance))

    def zoom(self, nearer: float) -> None:
        self._wanted = self.limits.clamped(
            replace(self._wanted, distance=self._wanted.distance / nearer)
        )
        self.confirmed = replace(self.confirmed, distance=self._wanted.distance)

    def move_to(self, camera: Camera) -> None:
        self.confirmed = self._wanted = self.limits.clamped(camera)

    def confirm(self) -> None:
        self.confirmed = self._wanted

    def restore(self) -> None:
        self._wanted = self.confirmed

    def advance(self, seconds: float, *, dragging: bool) -> None:
        shown, wanted = self.shown, self._wanted
        yaw = math.remainder(wanted.yaw - shown.yaw, 360)
        pitch, distance = wanted.pitch - shown.pitch, wanted.distance - shown.distance
        if max(abs(yaw), abs(pitch), abs(distance)) < CLOSE_ENOUGH:
            self.shown = wanted
            return
        pace = approach(seconds, EASING_SECONDS / 3 if dragging else EASING_SECONDS)
        self.shown = Camera(
            shown.yaw + yaw * pace, shown.pitch + pitch * pace, shown.distance + distance * pace
        )
