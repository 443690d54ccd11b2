"""The practice ground: pick an encounter, and the party to meet it with."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.platform.keys import ENTER, Key
from game.render.battle.badges import draw_portrait
from game.render.battle.night import DEEP, DUSK, LANTERN, MIST, RIM, draw_night_panel
from game.render.flat.canvas import Align, Point
from game.render.flat.numbers import draw_formation
from game.render.flat.palette import INK
from game.rules.battle.encounter import Encounter
from game.rules.battle.party import FEWEST_ORBS, MOST_FRIENDS
from game.rules.battle.sheets import Sheet
from game.rules.magnets.board import MOST_ORBS
from game.rules.magnets.puzzle import ALL_TOOLS
from game.rules.magnets.ways import ways_from
from game.scenes.buttons import Button
from game.scenes.flow import ToBattle, ToTitle
from game.scenes.kit import Kit
from game.scenes.scene import Scene
from game.scenes.widgets import back_button

ROW, ROWS_SHOWN = (304, 50), 10
SHEET = (596, 566)
LIST_AT = -468
"""From the middle of the sheet."""
ROW_PITCH = (SHEET[1] - ROW[1]) / (ROWS_SHOWN - 1)
STEPS = {Key.UP: -1, Key.DOWN: 1}


def parties_of(orbs: int) -> list[tuple[int, ...]]:
    """Each way to split the orbs that fits the grid, the largest friend first."""
    ways = (tuple(reversed(numbers)) for numbers in ways_from((orbs,), ALL_TOOLS))
    return [party for party in ways if len(party) <= MOST_FRIENDS]


def _mascots(encounters: list[Encounter]) -> dict[str, Sheet]:
    """For each, its mightiest foe that no earlier one has taken."""
    mascots: dict[str, Sheet] = {}
    for encounter in encounters:
        foes = [spawn.sheet for wave in encounter.waves for spawn in wave]
        mascots[encounter.id] = max(foes, key=lambda foe: (foe not in mascots.values(), foe.hp))
    return mascots


class PracticeScene(Scene):
    def __init__(self, kit: Kit, showing: str | None, new_seed: Callable[[], int]) -> None:
        super().__init__(kit)
        battle, self._new_seed = kit.content.battle, new_seed
        self._encounters = [battle.lesson, *(e for e in battle.practice if e is not battle.lesson)]
        self._mascots = _mascots(self._encounters)
        won = kit.store.save_data.battles_won
        unwon = [each for each in self._encounters if each.id not in won]
        asked = [each for each in unwon if each.id == showing]
        self._select((asked or unwon or self._encounters)[0])

    def buttons(self) -> list[Button]:
        rows = [
            Button(encounter.id, None, at, partial(self._select, encounter), ROW[1], ROW[0])
            for encounter, at in self._rows()
        ]
        fight = Button(
            "fight",
            Picture.FIGHT,
            self._sheet.moved(226, -222),
            self._fight,
            116,
            keys=ENTER,
            beckons=True,
        )
        choosing = () if self._is_lesson else self._party_buttons()
        return [back_button(self.kit, ToTitle()), *rows, *choosing, fight]

    def _party_buttons(self) -> Iterator[Button]:
        row, line = self._sheet.moved(up=-222), self._sheet.moved(up=-102)
        fewer, more = partial(self._add_orbs, -1), partial(self._add_orbs, 1)
        yield Button(
            "fewer", Picture.MINUS, row.moved(-246), fewer, 64, keys=(Key.MINUS, Key.PAGEDOWN)
        )
        yield Button("more", Picture.PLUS, row.moved(-46), more, 64, keys=(Key.EQUAL, Key.PAGEUP))
        earlier, later = partial(self._resplit, -1), partial(self._resplit, 1)
        yield Button("earlier", Picture.PAGE_LEFT, line.moved(-260), earlier, 60, keys=(Key.LEFT,))
        yield Button("later", Picture.PAGE_RIGHT, line.moved(260), later, 60, keys=(Key.RIGHT,))

    def on_key_down(self, key: Key) -> None:
        if key in STEPS:
            self._step(STEPS[key])
        else:
            super().on_key_down(key)

    def on_scroll(self, notches: float) -> None:
        if notches:
            self._step(-int(math.copysign(1, notches)))

    def paint(self) -> None:
        kit, canvas = self.kit, self.kit.canvas
        kit.background.draw(Picture.BATTLE_NIGHT)
        title, heading = kit.words(Word.PRACTICE), Point(canvas.width / 2, canvas.height - 56)
        draw_night_panel(canvas, heading, (canvas.width_of(title, 40, 560) + 90, 68), rim=LANTERN)
        canvas.text(title, heading, 40, LANTERN, within=560)
        for encounter, at in self._rows():
            self._paint_row(encounter, at)
        self._paint_scroll_bar()
        draw_night_panel(canvas, self._sheet, SHEET, radius=28)
        self._paint_encounter(self._sheet.moved(24 - SHEET[0] / 2, SHEET[1] / 2))
        self._paint_party()

    def _paint_row(self, encounter: Encounter, at: Point) -> None:
        kit, chosen = self.kit, encounter is self.encounter
        draw_night_panel(
            kit.canvas,
            at,
            ROW,
            radius=20,
            rim=LANTERN if chosen else RIM,
            fill=DUSK if chosen else DEEP,
        )
        draw_portrait(
            kit.canvas, kit.content.tuning.costumes, self._mascots[encounter.id], at.moved(-118), 48
        )
        name, colour = kit.wording.name(encounter.name, encounter.id), LANTERN if chosen else WHITE
        kit.canvas.text(name, at.moved(-84), 24, colour, align=Align.LEFT, within=186)
        if encounter.id in kit.store.save_data.battles_won:
            kit.canvas.picture(Picture.ICON_STAR, at.moved(126), 36)

    def _paint_scroll_bar(self) -> None:
        """Without it, nothing tells that the list goes on."""
        if len(self._encounters) > ROWS_SHOWN:
            canvas, middle = self.kit.canvas, self._sheet.moved(LIST_AT - ROW[0] / 2 - 11)
            pitch = SHEET[1] / len(self._encounters)
            thumb = middle.moved(up=SHEET[1] / 2 - (self._first_shown + ROWS_SHOWN / 2) * pitch)
            canvas.rounded_rect(middle, (10, SHEET[1]), DEEP)
            canvas.rounded_rect(thumb, (10, ROWS_SHOWN * pitch), LANTERN)

    def _paint_encounter(self, corner: Point) -> None:
        kit, canvas, encounter = self.kit, self.kit.canvas, self.encounter
        wording, width = kit.wording, SHEET[0] - 48
        name = wording.name(encounter.name, encounter.id)
        canvas.text(name, corner.moved(up=-38), 34, LANTERN, align=Align.LEFT, within=width)
        about = [wording.name(encounter.hint, "")]
        if place := encounter.battlefield:
            about.append(wording.battlefield(place))
        canvas.paragraph(about, corner.moved(up=-66), 20, WHITE, (width, 88))
        foes = sum(map(len, encounter.waves))
        size = min(104, (width - 30 * (len(encounter.waves) - 1)) / foes)
        at = corner.moved((width - size * foes - 30 * (len(encounter.waves) - 1) + size) / 2, -214)
        for number, wave in enumerate(encounter.waves):
            if number:
                canvas.picture(Picture.ICON_ARROW, at.moved(15 - size / 2), 24)
                at = at.moved(30)
            for spawn in wave:
                draw_portrait(canvas, kit.content.tuning.costumes, spawn.sheet, at, size * 0.92)
                if ward := spawn.ward or spawn.sheet.ward:
                    canvas.picture(Picture.BATTLE_WARD, at.moved(size * 0.28, -size * 0.36), 40)
                    canvas.text(str(ward), at.moved(size * 0.28, -size * 0.36), 22, INK, within=20)
                at = at.moved(size)

    def _paint_party(self) -> None:
        kit, canvas, line = self.kit, self.kit.canvas, self._sheet.moved(up=-102)
        canvas.rounded_rect(line.moved(up=12), (SHEET[0] - 16, 150), DUSK, radius=22)
        step = min(130, 456 / len(self.party))
        for place, number in enumerate(self.party):
            at = line.moved((place - (len(self.party) - 1) / 2) * step)
            draw_formation(
                canvas, kit.content.tuning.costumes, number, at.moved(up=38), min(25, step / 3.4)
            )
            hero = kit.content.battle.rulebook.heroes[number]
            canvas.text(
                kit.wording.name(hero.name, hero.id), at.moved(up=-22), 19, WHITE, within=step - 6
            )
            canvas.text(
                kit.wording.rules.name(hero.role), at.moved(up=-45), 15, MIST, within=step - 6
            )
        row = self._sheet.moved(up=-222)
        canvas.text(
            kit.words(Word.ORBS, count=sum(self.party)), row.moved(-146), 28, WHITE, within=130
        )
        suggested = kit.words(Word.ORBS_SUGGESTED, count=self.encounter.orbs)
        canvas.text(suggested, row.moved(-4), 18, MIST, align=Align.LEFT, within=160)

    @property
    def _sheet(self) -> Point:
        return Point(self.kit.canvas.width / 2 + 162, self.kit.canvas.height / 2 - 48)

    @property
    def _is_lesson(self) -> bool:
        return self.encounter is self.kit.content.battle.lesson

    @property
    def _first_shown(self) -> int:
        """A longer list scrolls, keeping the chosen one in the middle."""
        last_start = max(len(self._encounters) - ROWS_SHOWN, 0)
        return min(max(self._encounters.index(self.encounter) - ROWS_SHOWN // 2, 0), last_start)

    def _rows(self) -> list[tuple[Encounter, Point]]:
        top = self._sheet.moved(LIST_AT, (SHEET[1] - ROW[1]) / 2)
        shown = enumerate(self._encounters[self._first_shown :][:ROWS_SHOWN])
        return [(encounter, top.moved(up=-place * ROW_PITCH)) for place, encounter in shown]

    def _select(self, encounter: Encounter) -> None:
        self.encounter, self.party = encounter, encounter.party

    def _step(self, by: int) -> None:
        place = self._encounters.index(self.encounter) + by
        self._select(self._encounters[place % len(self._encounters)])

    def _add_orbs(self, by: int) -> None:
        orbs = min(max(sum(self.party) + by, FEWEST_ORBS), MOST_ORBS)
        self.party = min(
            parties_of(orbs), key=lambda party: (abs(len(party) - len(self.party)), party)
        )

    def _resplit(self, by: int) -> None:
        parties = parties_of(sum(self.party))
        place = parties.index(tuple(sorted(self.party, reverse=True)))
        self.party = parties[(place + by) % len(parties)]

    def _fight(self) -> None:
        self.kit.go(ToBattle(self.encounter, self.party, self._new_seed(), teaches=self._is_lesson))
