"""The village square, which leads to the tavern, the shrine, the gate and the journal."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from game.content.pictures import Picture
from game.content.words import Word
from game.render.battle.night import LANTERN
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Canvas, Point
from game.render.heroes.moods import GREETING
from game.render.heroes.painter import HeroPainter
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.story import Villager
from game.saves.profile import ActiveProfile
from game.scenes.avatars import profile_buttons
from game.scenes.flow import (
    Destination,
    ToBook,
    ToJournal,
    ToOptions,
    ToShrine,
    ToStages,
    ToTavern,
    ToTitle,
    ToVillage,
)
from game.scenes.night_menu import NightMenu
from game.scenes.party_emblem import party_button
from game.scenes.party_lineup import PartyLineup
from game.scenes.ui import Ui
from game.scenes.village.emblems import journal_button
from game.scenes.village.villagers import villager_buttons
from game.widgets.buttons import Button, ButtonState, Label, corner, night_box
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import TextStyle

BUILDINGS: dict[str, tuple[Word, Picture, Destination]] = {
    "tavern": (Word.TAVERN, Picture.TAVERN, ToTavern()),
    "shrine": (Word.SHRINE, Picture.SHRINE, ToShrine()),
    "gate": (Word.GATE, Picture.GATE, ToStages()),
}
"""From left to right, as they stand in the background picture."""

BUILDING, SIGN, SIGN_DROP = (280, 380), (210, 62), 156
SIGN_TEXT = TextStyle(30, LANTERN, 128)
FIREFLIES = 14


class VillageScene(NightMenu):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        heroes: HeroPainter,
        profile: ActiveProfile,
        starting_pack: Pack,
        villagers: Sequence[Villager],
        focus: str,
    ) -> None:
        super().__init__(ui, background, focus)
        self._profile, self._villagers = profile, villagers
        self._can_buy = bool(profile.village.affordable(starting_pack.expedition.traits.values()))
        self._starting_party = starting_pack.expedition.party_of(profile.village)
        self._party = PartyLineup(ui, heroes, starting_pack.party, GREETING)

    def buttons(self) -> list[Button]:
        ui, right = self.ui, corner(self.ui.screen, Anchor.BOTTOM_RIGHT)
        return [
            ui.back_button(ToTitle(), Picture.HOME),
            Button("options", right, partial(ui.go, ToOptions(ToVillage())), Picture.SETTINGS),
            Button("book", right.moved(-116), partial(ui.go, ToBook(ToVillage())), Picture.BOOK),
            *profile_buttons(ui, self._profile.avatar, Anchor.BOTTOM_LEFT, then=ToVillage()),
            *self._party_buttons(),
            journal_button(ui, corner(ui.screen, Anchor.TOP_RIGHT).moved(-24, -82), ToJournal()),
            *self._building_buttons(),
            *villager_buttons(ui, self._villagers, self._profile.village, self._motion_seconds),
        ]

    def advance(self, seconds: float) -> None:
        self._party.advance(seconds, self._party.spots_along_the_bottom(104))

    def paint(self) -> None:
        self.paint_background(Picture.VILLAGE_SCENE, self.ui.words(Word.VILLAGE))
        self.paint_purse(self._profile.village.coins)
        _draw_fireflies(self.ui.canvas, self._motion_seconds)
        self._party.draw()

    @property
    def _motion_seconds(self) -> float:
        return 0.0 if self.ui.reduced_motion else self.age

    def _party_buttons(self) -> Iterator[Button]:
        if self._starting_party:
            rect = corner(self.ui.screen, Anchor.BOTTOM_LEFT).moved(116, 4)
            yield party_button(self.ui, rect, self._starting_party, ToVillage())

    def _building_buttons(self) -> Iterator[Button]:
        """The whole building can be pressed, but only its sign is drawn."""
        cells = self.ui.screen.moved(up=-20).row(len(BUILDINGS), BUILDING, 20)
        for (name, (word, picture, destination)), cell in zip(
            BUILDINGS.items(), cells, strict=True
        ):
            yield Button(
                name,
                cell,
                partial(self.ui.go, destination),
                face=partial(_draw_sign, picture, name == "shrine" and self._can_buy),
                labels=(Label(self.ui.words(word), SIGN_TEXT, (30, -SIGN_DROP)),),
                round=False,
            )


def _draw_sign(picture: Picture, starred: bool, canvas: Canvas, state: ButtonState) -> None:
    sign = Rect(state.rect.centre.moved(up=-SIGN_DROP), *SIGN)
    night_box(canvas, state._replace(rect=sign))
    canvas.picture(picture, sign.point(Anchor.LEFT, 33), 80, grown=1.12 if state.focused else 1.0)
    if starred:
        canvas.picture(Picture.ICON_STAR, sign.point(Anchor.TOP_RIGHT, 7, 5), 40)


def _draw_fireflies(canvas: Canvas, seconds: float) -> None:
    for fly in range(FIREFLIES):
        x = (fly + 0.5) / FIREFLIES * canvas.width + 40 * math.sin(seconds * 0.4 + fly * 2.1)
        y = 190 + fly * 97 % 260 + 24 * math.sin(seconds * 0.7 + fly)
        alpha = 0.6 + 0.4 * math.sin(seconds * 2 + fly)
        canvas.picture(Picture.BATTLE_FIREFLY, Point(x, y), 44, alpha=alpha)
