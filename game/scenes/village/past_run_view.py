"""One earlier run as a row: its party, moon, reach, end, coins and seed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.content.colour import WHITE, Colour
from game.content.pictures import Picture
from game.content.wording import Wording
from game.content.words import Word
from game.render.battle.night import DEEP, LANTERN, MINT, MIST
from game.render.flat.canvas import Align, Canvas, Point
from game.rules.battle.sheets import Sheet
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.history import Fate, PastRun
from game.rules.expedition.stage import Stage
from game.scenes.party_emblem import emblem_of
from game.scenes.village.emblems import moon_picture
from game.widgets.layout import Anchor, Rect

FATE_WORDS = {
    Fate.WENT_HOME: Word.FATE_HOME,
    Fate.CLEARED: Word.FATE_CLEARED,
    Fate.DEFEATED: Word.FATE_DEFEATED,
    Fate.QUIT: Word.FATE_QUIT,
}
FATE_PICTURES = {
    Fate.WENT_HOME: Picture.HOME,
    Fate.CLEARED: Picture.ICON_SUN,
    Fate.DEFEATED: Picture.BATTLE_PUFF,
    Fate.QUIT: Picture.ICON_PAW,
}
PICTURE, LINE_OFFSET, TEXT_WIDTH, END_AT = 68, 16, 256, 456


@dataclass(frozen=True)
class PastRunView:
    """Whatever the content no longer has is left out, or said to be gone."""

    expedition: Expedition
    stages: Sequence[Stage]
    units: Mapping[str, Sheet]

    def draw(self, canvas: Canvas, wording: Wording, run: PastRun, row: Rect) -> None:
        left = row.point(Anchor.LEFT)
        self._draw_reach(canvas, wording, run, left)
        self._draw_end(canvas, wording, run, left.moved(END_AT))
        right = row.point(Anchor.RIGHT, 18)
        canvas.picture(Picture.ROAD_COIN, right.moved(-14, LINE_OFFSET), 32)
        coins_at, seed_at = right.moved(-34, LINE_OFFSET), right.moved(up=-LINE_OFFSET)
        canvas.text(str(run.coins), coins_at, 25, LANTERN, align=Align.RIGHT, within=90)
        seed = wording.words(Word.SEED_NUMBERED, count=run.seed)
        canvas.text(seed, seed_at, 20, WHITE, align=Align.RIGHT, within=134)

    def _draw_reach(self, canvas: Canvas, wording: Wording, run: PastRun, left: Point) -> None:
        party = self.expedition.parties.get(run.party or "")
        canvas.picture(emblem_of(party) if party else Picture.FREE_PLAY, left.moved(46), PICTURE)
        if run.moon:
            canvas.picture(moon_picture(run.moon, self.expedition.moons), left.moved(114), PICTURE)
            canvas.text(str(run.moon), left.moved(114), 26, WHITE, within=44, outline=DEEP)
        place = wording.words(Word.HISTORY_GONE)
        if stage := next((each for each in self.stages if each.id == run.last_stage), None):
            place = f"{stage.number}. {wording.name(stage.name, stage.id)}"
        reach = wording.words(Word.HISTORY_REACH, count=run.bosses, level=run.level)
        if party:
            reach = f"{wording.name(party.name, party.id)} - {reach}"
        _draw_lines(canvas, left.moved(158), place, WHITE, reach)

    def _draw_end(self, canvas: Canvas, wording: Wording, run: PastRun, at: Point) -> None:
        picture: str = FATE_PICTURES[run.fate]
        lost_to = ""
        if foe := self.units.get(run.lost_to or ""):
            picture = foe.art or picture
            lost_to = wording.words(Word.HISTORY_LOST_TO, name=wording.name(foe.name, foe.id))
        canvas.picture(picture, at, PICTURE - 6)
        colour = MINT if run.fate is Fate.CLEARED else WHITE
        _draw_lines(canvas, at.moved(40), wording.words(FATE_WORDS[run.fate]), colour, lost_to)


def _draw_lines(canvas: Canvas, left: Point, title: str, colour: Colour, note: str) -> None:
    offset = LINE_OFFSET if note else 0
    canvas.text(title, left.moved(up=offset), 25, colour, align=Align.LEFT, within=TEXT_WIDTH)
    if note:
        canvas.text(note, left.moved(up=-offset), 20, MIST, align=Align.LEFT, within=TEXT_WIDTH)
