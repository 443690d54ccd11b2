"""The items and traits that act in a battle by themselves, in a row beside the hourglass."""

import math
from collections.abc import Mapping

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.render.battle.night import LANTERN, RIM, draw_tablet
from game.render.flat.canvas import Align, Point
from game.rules.expedition.run.perks import Perk
from game.scenes.kit import Kit

CHARM = 42
FROM_MIDDLE, FROM_EDGE = 124, 196
NOTE = (300, 110)


def charm_places(kit: Kit, perks: Mapping[Perk, int]) -> dict[Perk, Point]:
    canvas, charms = kit.canvas, [perk for perk in perks if perk.aid]
    room = canvas.width / 2 - FROM_MIDDLE - FROM_EDGE
    spacing = min(CHARM + 2, room / max(len(charms) - 1, 1))
    last = Point(canvas.width - FROM_EDGE, canvas.height - 46)
    return {perk: last.moved(-place * spacing) for place, perk in enumerate(reversed(charms))}


def draw_charms(kit: Kit, perks: Mapping[Perk, int], pointer: Point) -> None:
    """The one under the pointer says what it does."""
    canvas, places = kit.canvas, charm_places(kit, perks)
    for perk, at in places.items():
        draw_tablet(canvas, at, (CHARM - 4, CHARM - 4), fill=RIM)
        canvas.picture(perk.art or Picture.ICON_STAR, at, CHARM - 4)
    nearest = min(places, key=lambda perk: math.dist(places[perk], pointer), default=None)
    if nearest and math.dist(places[nearest], pointer) < CHARM / 2:
        at = places[nearest].moved(up=-(CHARM + NOTE[1]) / 2 - 8)
        corner, room = at.moved(14 - NOTE[0] / 2, NOTE[1] / 2), NOTE[0] - 28
        draw_tablet(canvas, at, NOTE, radius=14, rim=LANTERN)
        name = kit.wording.name(nearest.name, nearest.id)
        canvas.text(name, corner.moved(up=-20), 22, LANTERN, align=Align.LEFT, within=room)
        about = [kit.perk_text(nearest, perks[nearest])]
        canvas.paragraph(about, corner.moved(up=-38), 19, WHITE, (room, NOTE[1] - 44))
