"""The village itself: a tavern, a shrine and the gate."""

import math
from dataclasses import replace
from functools import partial

from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import LANTERN
from game.render.flat.canvas import Point
from game.render.heroes.moods import GREETING
from game.scenes.battle.party_view import VIEW
from game.scenes.buttons import CORNER, Button
from game.scenes.flow import (
    Destination,
    ToBook,
    ToOptions,
    ToShrine,
    ToStages,
    ToTavern,
    ToTitle,
    ToVillage,
)
from game.scenes.kit import Kit
from game.scenes.night_menu import NightMenu, box
from game.scenes.party_lineup import PartyLineup
from game.scenes.widgets import back_button, profile_buttons

PLACES: dict[str, tuple[Word, Picture, int, Destination]] = {
    "tavern": (Word.TAVERN, Picture.TAVERN, -300, ToTavern()),
    "shrine": (Word.SHRINE, Picture.SHRINE, 0, ToShrine()),
    "gate": (Word.GATE, Picture.GATE, 300, ToStages()),
}
"""Each with how far from the middle of the picture it stands."""

PLACE = (280, 380)
FIREFLIES = 14


class VillageScene(NightMenu):
    def __init__(self, kit: Kit) -> None:
        super().__init__(kit, focus="gate")
        self._party = PartyLineup(kit, kit.starting_pack(), GREETING)

    def buttons(self) -> list[Button]:
        kit = self.kit
        places = [
            box(name, self.middle.moved(right, -20), PLACE, partial(kit.go, to))
            for name, (_, _, right, to) in PLACES.items()
        ]
        options, book = (partial(kit.go, to(ToVillage())) for to in (ToOptions, ToBook))
        corner = Point(kit.canvas.width - CORNER, CORNER)
        return [
            back_button(kit, ToTitle(), Picture.HOME),
            Button("options", Picture.SETTINGS, corner, options),
            Button("book", Picture.BOOK, corner.moved(-116), book),
            *profile_buttons(kit, Point(CORNER, CORNER), then=ToVillage()),
            *places,
        ]

    def advance(self, seconds: float) -> None:
        """The party that a run would start with waits in the yard."""
        self._party.advance(seconds, self.projection_for(VIEW), self._party.along_the_foot(104))

    def paint(self) -> None:
        kit, canvas = self.kit, self.kit.canvas
        self.paint_background(Picture.VILLAGE_SCENE, kit.words(Word.VILLAGE))
        self.paint_purse(kit.village.coins)
        seconds = 0.0 if kit.reduced_motion else self.age
        for fly in range(FIREFLIES):
            x = (fly + 0.5) / FIREFLIES * canvas.width + 40 * math.sin(seconds * 0.4 + fly * 2.1)
            y = 190 + fly * 97 % 260 + 24 * math.sin(seconds * 0.7 + fly)
            canvas.picture(
                Picture.BATTLE_FIREFLY,
                Point(x, y),
                44,
                alpha=0.6 + 0.4 * math.sin(seconds * 2 + fly),
            )
        can_buy = bool(kit.village.affordable(kit.expedition.traits.values()))
        for place in self.buttons()[-len(PLACES) :]:
            name, (word, picture, _, _) = place.name, PLACES[place.name]
            sign = replace(place, at=place.at.moved(up=-156), size=62, width=210)
            self.paint_box(sign)
            canvas.picture(
                picture, sign.at.moved(-72), 80, grown=1.12 if name == self.focus else 1.0
            )
            canvas.text(kit.words(word), sign.at.moved(30), 30, LANTERN, within=128)
            if name == "shrine" and can_buy:
                canvas.picture(Picture.ICON_STAR, sign.at.moved(98, 26), 40)
        self._party.draw(self.projection_for(VIEW))
