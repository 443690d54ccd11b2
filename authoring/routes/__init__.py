"""Finds key presses that take a party through a stage, using the game's own movement code."""

from authoring.routes.arc import jump_arc
from authoring.routes.route import Leg, Route
from authoring.routes.touring import route_from, route_of

__all__ = ["Leg", "Route", "jump_arc", "route_from", "route_of"]
