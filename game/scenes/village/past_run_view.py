"""One earlier run as a row: its party, moon, reach, end, coins and seed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.wording import Wording
from game.content.words import Word
from game.render.battle.night import DEEP, LANTERN, MINT, MIST
from game.render.flat.canvas import Align, Canvas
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
PICTURE, LINE_OFFSET = 68, 16


@dataclass(frozen=True)
class PastRunView:
    """Whatever the content no longer has is left out, or said to be gone."""

    expedition: Expedition
    stages: Sequence[Stage]
    units: Mapping[str, Sheet]

    def draw(self, canvas: Canvas, wording: Wording, run: PastRun, row: Rect) -> None:
        words, left = wording.words, row.point(Anchor.LEFT)
        party, foe = self.expedition.parties.get(run.party or ""), self.units.get(run.lost_to or "")
        canvas.picture(emblem_of(party) if party else Picture.FREE_PLAY, left.moved(46), PICTURE)
        if run.moon:
            canvas.picture(moon_picture(run.moon, self.expedition.moons), left.moved(114), PICTURE)
            canvas.text(str(run.moon), left.moved(114), 26, WHITE, within=44, outline=DEEP)
        reach = words(Word.HISTORY_REACH, count=run.bosses, level=run.level)
        party_name = wording.name(party.name, party.id) if party else ""
        end = words(FATE_WORDS[run.fate])
        lost = words(Word.HISTORY_LOST_TO, name=wording.name(foe.name, foe.id)) if foe else ""
        canvas.picture((foe and foe.art) or FATE_PICTURES[run.fate], left.moved(458), PICTURE - 6)
        colour = MINT if run.fate is Fate.CLEARED else WHITE
        for x, upper, lower, ink in (
            (
                158,
                self._stages_of(wording, run),
                ", ".join(filter(None, (party_name, reach))),
                WHITE,
            ),
            (498, end, lost, colour),
        ):
            at = left.moved(x, LINE_OFFSET * bool(lower))
            canvas.text(upper, at, 25, ink, align=Align.LEFT, within=256)
            if lower:
                canvas.text(
                    lower, left.moved(x, -LINE_OFFSET), 20, MIST, align=Align.LEFT, within=256
                )
        right = row.point(Anchor.RIGHT, 18)
        canvas.picture(Picture.ROAD_COIN, right.moved(-14, LINE_OFFSET), 32)
        coins_at, seed_at = right.moved(-34, LINE_OFFSET), right.moved(up=-LINE_OFFSET)
        canvas.text(str(run.coins), coins_at, 25, LANTERN, align=Align.RIGHT, within=90)
        seed = words(Word.SEED_NUMBERED, count=run.seed)
        canvas.text(seed, seed_at, 20, WHITE, align=Align.RIGHT, within=140)

    def _stages_of(self, wording: Wording, run: PastRun) -> str:
        """The last one's name, after its number; and the first one's number, if that differs."""
        stages = {stage.id: stage for stage in self.stages}
        first, last = stages.get(run.first_stage), stages.get(run.last_stage)
        if last is None:
            return wording.words(Word.HISTORY_GONE)
        start = f"{first.number}~" if first and first is not last else ""
        return f"{start}{last.number}. {wording.name(last.name, last.id)}"
