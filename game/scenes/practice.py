"""The practice ground: pick an encounter, and the party to meet it with."""

import math
from collections.abc import Callable, Iterator, Set
from functools import partial

from game.content.battle.library import BattleContent
from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.words import Word
from game.input.gestures import Dragged, Gesture, Pressed
from game.platform.keys import ENTER, Key
from game.render.battle.badges import draw_portrait
from game.render.battle.keywords import (
    explained,
    keywords_of_effects,
)
from game.render.battle.night import DEEP, DUSK, LANTERN, MIST, RIM, draw_night_panel
from game.render.battle.waves import draw_waves
from game.render.flat.background import BackgroundImage
from game.render.flat.canvas import Align, Canvas, Point
from game.render.flat.numbers import draw_formation
from game.rules.battle.encounter import Encounter
from game.rules.battle.party import FEWEST_ORBS, MOST_FRIENDS
from game.rules.battle.sheets import Sheet
from game.rules.magnets.board import MOST_ORBS
from game.rules.magnets.puzzle import ALL_TOOLS
from game.rules.magnets.ways import ways_from
from game.scenes.flow import ToBattle, ToTitle
from game.scenes.scene import Scene
from game.scenes.ui import Ui
from game.space.camera import Pixel
from game.widgets.buttons import Button, ButtonState, Label
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import NIGHT_HEADING, TextStyle, draw_box, draw_heading
from game.widgets.scroll_list import ScrollList

WHOLE, LIST, SHEET = (918, 566), (304, 566), (596, 566)
ROW_HEIGHT, ROWS_SHOWN = 50, 10
STEPS = {Key.UP: -1, Key.DOWN: 1}


def parties_of(orbs: int) -> list[tuple[int, ...]]:
    """Each way to split the orbs that fits the grid, the largest friend first."""
    ways = (tuple(reversed(numbers)) for numbers in ways_from((orbs,), ALL_TOOLS))
    return [party for party in ways if len(party) <= MOST_FRIENDS]


def _portraits(encounters: list[Encounter]) -> dict[str, Sheet]:
    """The foe shown for each encounter: its strongest that no earlier encounter shows."""
    portraits: dict[str, Sheet] = {}
    for encounter in encounters:
        foes = [spawn.sheet for wave in encounter.waves for spawn in wave]
        portraits[encounter.id] = max(foes, key=lambda foe: (foe not in portraits.values(), foe.hp))
    return portraits


class PracticeScene(Scene):
    def __init__(
        self,
        ui: Ui,
        background: BackgroundImage,
        content: BattleContent,
        won: Set[str],
        showing: str | None,
        new_seed: Callable[[], int],
    ) -> None:
        super().__init__(ui)
        self._background, self._content = background, content
        self._won, self._new_seed = won, new_seed
        others = (each for each in content.practice if each is not content.lesson)
        encounters = [content.lesson, *others]
        self._list = ScrollList(encounters, ROWS_SHOWN, ROW_HEIGHT)
        self._is_scrolling = False
        self._portraits = _portraits(encounters)
        not_won = [each for each in encounters if each.id not in won]
        requested = [each for each in not_won if each.id == showing]
        self._select((requested or not_won or encounters)[0])

    @property
    def encounter(self) -> Encounter:
        return self._list.selected

    def buttons(self) -> list[Button]:
        rows = [self._row_button(*row) for row in self._list.rows(self._list_area)]
        rect = Rect.square(self._bottom_row.moved(226), 116)
        fight = Button("fight", rect, self._fight, Picture.FIGHT, keys=ENTER, beckons=True)
        party = () if self._is_lesson else self._party_buttons()
        return [self.ui.back_button(ToTitle()), *rows, *party, fight]

    def drag_from(self, button: Button, at: Pixel) -> bool:
        is_long = len(self._list.items) > ROWS_SHOWN
        self._is_scrolling = self.ui.by_touch and is_long and self._list_area.contains(button.at)
        return self._is_scrolling

    def handle(self, gesture: Gesture) -> None:
        match gesture:
            case Pressed(at):
                is_in_list = self._list_area.contains(self.ui.canvas.point_of(at))
                self._is_scrolling = self.ui.by_touch and is_in_list
            case Dragged(since, at) if self._is_scrolling:
                self._list.scroll((at.y - since.y) / self.ui.canvas.scale * ROWS_SHOWN / LIST[1])

    def on_key_down(self, key: Key) -> None:
        if key in STEPS:
            self._step(STEPS[key])
        else:
            super().on_key_down(key)

    def on_scroll(self, notches: float) -> None:
        if notches:
            self._step(-int(math.copysign(1, notches)))

    def paint(self) -> None:
        canvas, sheet = self.ui.canvas, self._sheet
        self._background.draw(Picture.BATTLE_NIGHT)
        draw_heading(canvas, self.ui.words(Word.PRACTICE), NIGHT_HEADING)
        self._list.draw_scroll_bar(canvas, self._list_area)
        draw_night_panel(canvas, sheet.centre, sheet.size, radius=28)
        self._paint_encounter(sheet.inset(24, 0))
        self._paint_party()

    @property
    def _whole(self) -> Rect:
        return self.ui.screen.place(Anchor.CENTRE, WHOLE, 1, -48)

    @property
    def _list_area(self) -> Rect:
        return self._whole.place(Anchor.LEFT, LIST)

    @property
    def _sheet(self) -> Rect:
        return self._whole.place(Anchor.RIGHT, SHEET)

    @property
    def _party_area(self) -> Rect:
        return self._sheet.place(Anchor.CENTRE, (SHEET[0] - 16, 150), y=-90)

    @property
    def _bottom_row(self) -> Point:
        return self._sheet.point(Anchor.BOTTOM, y=61)

    @property
    def _is_lesson(self) -> bool:
        return self.encounter is self._content.lesson

    def _row_button(self, encounter: Encounter, rect: Rect) -> Button:
        colour = LANTERN if encounter is self.encounter else WHITE
        name = self.ui.wording.name(encounter.name, encounter.id)
        return Button(
            encounter.id,
            rect,
            partial(self._select, encounter),
            face=partial(self._draw_row, encounter),
            labels=(Label(name, TextStyle(24, colour, 186, Align.LEFT), (-84, 0)),),
            round=False,
        )

    def _party_buttons(self) -> Iterator[Button]:
        minus, plus = (Rect.square(self._bottom_row.moved(right), 64) for right in (-246, -46))
        fewer, more = partial(self._add_orbs, -1), partial(self._add_orbs, 1)
        yield Button("fewer", minus, fewer, Picture.MINUS, keys=(Key.MINUS, Key.PAGEDOWN))
        yield Button("more", plus, more, Picture.PLUS, keys=(Key.EQUAL, Key.PAGEUP))
        line = self._party_area.moved(up=-12)
        left, right = (line.place(end, (60, 60)) for end in (Anchor.LEFT, Anchor.RIGHT))
        earlier, later = partial(self._resplit, -1), partial(self._resplit, 1)
        yield Button("earlier", left, earlier, Picture.PAGE_LEFT, keys=(Key.LEFT,))
        yield Button("later", right, later, Picture.PAGE_RIGHT, keys=(Key.RIGHT,))

    def _draw_row(self, encounter: Encounter, canvas: Canvas, state: ButtonState) -> None:
        row = state.rect
        rim, fill = (LANTERN, DUSK) if encounter is self.encounter else (RIM, DEEP)
        draw_night_panel(canvas, row.centre, row.size, radius=20, rim=rim, fill=fill)
        foe = self._portraits[encounter.id]
        draw_portrait(canvas, self.ui.costumes, foe, row.point(Anchor.LEFT, 34), 48)
        if encounter.id in self._won:
            canvas.picture(Picture.ICON_STAR, row.point(Anchor.RIGHT, 26), 36)

    def _paint_encounter(self, area: Rect) -> None:
        canvas, wording, encounter = self.ui.canvas, self.ui.wording, self.encounter
        name, top_left = wording.name(encounter.name, encounter.id), area.point(Anchor.TOP_LEFT)
        canvas.text(name, top_left.moved(up=-38), 34, LANTERN, align=Align.LEFT, within=area.width)
        about = [wording.name(encounter.hint, "")]
        foes = {spawn.sheet.id: spawn.sheet for wave in encounter.waves for spawn in wave}
        about += [
            f"{wording.name(foe.name, foe.id)}: {wording.rules.question(foe.question)}"
            for foe in foes.values()
            if foe.question
        ]
        if encounter.battlefield:
            about.append(wording.battlefield(encounter.battlefield))
            keywords = keywords_of_effects(encounter.battlefield.effects)
            about += [explained(wording, keyword) for keyword in keywords]
        canvas.paragraph(about, top_left.moved(up=-66), 20, WHITE, (area.width, 88))
        row = area.place(Anchor.TOP, (area.width, 104), y=162)
        draw_waves(canvas, wording.rules, encounter.waves, row.centre, row.size)

    def _paint_party(self) -> None:
        canvas, wording, area = self.ui.canvas, self.ui.wording, self._party_area
        draw_box(canvas, area, DUSK, radius=22)
        width = min(130, 456 / len(self.party))
        cells = area.row(len(self.party), (width, area.height))
        for number, cell in zip(self.party, cells, strict=True):
            at, hero = cell.centre, self._content.rulebook.heroes[number]
            draw_formation(canvas, self.ui.costumes, number, at.moved(up=26), min(25, width / 3.4))
            name, role = wording.name(hero.name, hero.id), wording.rules.name(hero.role)
            canvas.text(name, at.moved(up=-34), 19, WHITE, within=width - 6)
            canvas.text(role, at.moved(up=-57), 15, MIST, within=width - 6)
        orbs = wording.words(Word.ORBS, count=sum(self.party))
        canvas.text(orbs, self._bottom_row.moved(-146), 28, WHITE, within=130)
        suggested = wording.words(Word.ORBS_SUGGESTED, count=self.encounter.orbs)
        canvas.text(suggested, self._bottom_row.moved(-4), 18, MIST, align=Align.LEFT, within=160)

    def _select(self, encounter: Encounter) -> None:
        self._list.select(encounter)
        self.party = encounter.party

    def _step(self, by: int) -> None:
        self._list.step(by)
        self.party = self.encounter.party

    def _add_orbs(self, by: int) -> None:
        orbs = min(max(sum(self.party) + by, FEWEST_ORBS), MOST_ORBS)
        self.party = min(
            parties_of(orbs), key=lambda party: (abs(len(party) - len(self.party)), party)
        )

    def _resplit(self, by: int) -> None:
        parties = parties_of(sum(self.party))
        index = parties.index(tuple(sorted(self.party, reverse=True)))
        self.party = parties[(index + by) % len(parties)]

    def _fight(self) -> None:
        self.ui.go(ToBattle(self.encounter, self.party, self._new_seed(), teaches=self._is_lesson))
