"""The shrine: coins for lasting traits, and every coin back for any that are given up."""

from collections.abc import Callable
from functools import partial

from game.content.colour import WHITE
from game.content.cues import Cue
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import Key
from game.render.battle.night import DUSK, LANTERN, MIST, RED, RIM, draw_night_panel
from game.render.flat.canvas import Align, Point
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.village import Village
from game.scenes.buttons import Button
from game.scenes.flow import ToVillage
from game.scenes.kit import Kit
from game.scenes.night_menu import NightMenu, box
from game.scenes.widgets import back_button

ACROSS = 4
PLAQUE = (222, 128)
NOTE = (924, 116)


class ShrineScene(NightMenu):
    def __init__(self, kit: Kit) -> None:
        self._traits = sorted(kit.expedition.traits.values(), key=lambda trait: trait.prices)
        super().__init__(kit, focus=self._traits[0].id if self._traits else "back")
        self._shown = next(iter(self._traits), None)

    def buttons(self) -> list[Button]:
        buttons = [back_button(self.kit, ToVillage()), *self._plaques()]
        if self._shown and self.kit.village.rank_of(self._shown):
            give_back = partial(self._change, Village.give_back, self._shown)
            at = self._note.moved(NOTE[0] / 2 - 70, 12)
            buttons.append(
                Button("give_back", Picture.MINUS, at, give_back, 76, keys=(Key.DELETE,))
            )
        return buttons

    def advance(self, seconds: float) -> None:
        self._shown = self.kit.expedition.traits.get(self.focus, self._shown)

    def paint(self) -> None:
        kit = self.kit
        self.paint_background(Picture.VILLAGE_SCENE, kit.words(Word.SHRINE))
        self.paint_purse(kit.village.coins)
        for trait, button in zip(self._traits, self._plaques(), strict=True):
            self._paint_plaque(trait, button)
        if self._shown:
            self._paint_note(self._shown)

    @property
    def _note(self) -> Point:
        return self.middle.moved(up=-272)

    def _plaques(self) -> list[Button]:
        rows = -(-len(self._traits) // ACROSS)
        height = min(PLAQUE[1], 430 / max(rows, 1) - 12)
        plaques = []
        for place, trait in enumerate(self._traits):
            row, column = divmod(place, ACROSS)
            at = self.middle.moved(
                (column - 1.5) * (PLAQUE[0] + 12), 232 - (row + 0.5) * (height + 12)
            )
            plaques.append(
                box(trait.id, at, (PLAQUE[0], height), partial(self._change, Village.buy, trait))
            )
        return plaques

    def _paint_plaque(self, trait: Perk, button: Button) -> None:
        kit, canvas, at = self.kit, self.kit.canvas, button.at
        rank, price, spread = (
            kit.village.rank_of(trait),
            kit.village.price_of(trait),
            button.size * 0.27,
        )
        self.paint_box(button)
        canvas.picture(trait.art or Picture.ICON_STAR, at.moved(-62), min(88, button.size - 8))
        name = kit.wording.name(trait.name, trait.id)
        canvas.text(name, at.moved(-12, spread), 22, WHITE, align=Align.LEFT, within=116)
        for step in range(trait.ranks):
            pip = at.moved(-2 + min(22, 110 / trait.ranks) * step)
            draw_night_panel(canvas, pip, (13, 13), rim=RIM, fill=LANTERN if step < rank else DUSK)
        if price is None:
            canvas.picture(Picture.YES, at.moved(2, -spread), 32)
        else:
            canvas.picture(Picture.ROAD_COIN, at.moved(1, -spread), 26)
            colour = LANTERN if price <= kit.village.coins else RED
            canvas.text(str(price), at.moved(20, -spread), 24, colour, align=Align.LEFT, within=80)

    def _paint_note(self, trait: Perk) -> None:
        kit, canvas, rank = self.kit, self.kit.canvas, self.kit.village.rank_of(trait)
        draw_night_panel(canvas, self._note, NOTE, radius=22)
        ranks = {Word.RANK_NOW: rank, Word.RANK_NEXT: rank + 1}
        lines = [
            f"{kit.words(word)}: {kit.perk_text(trait, level)}"
            for word, level in ranks.items()
            if 1 <= level <= trait.ranks
        ]
        corner = self._note.moved(128 - NOTE[0] / 2, NOTE[1] / 2 - 42)
        canvas.picture(trait.art or Picture.ICON_STAR, self._note.moved(64 - NOTE[0] / 2), 100)
        name = kit.wording.name(trait.name, trait.id)
        canvas.text(name, corner.moved(up=16), 28, LANTERN, align=Align.LEFT, within=600)
        canvas.paragraph(lines, corner, 24, WHITE, (NOTE[0] - 274, NOTE[1] - 50), centred=True)
        if rank:
            at = self._note.moved(NOTE[0] / 2 - 70, -38)
            canvas.text(kit.words(Word.GIVE_BACK), at, 18, MIST, within=124)

    def _change(self, how: Callable[[Village, Perk], Village | Refusal], trait: Perk) -> None:
        self.focus, self._shown = trait.id, trait
        village = how(self.kit.village, trait)
        if isinstance(village, Village):
            self.kit.save_village(village)
        self.kit.sound.cue(Cue.SFX_COIN if isinstance(village, Village) else Cue.SFX_REFUSE)
