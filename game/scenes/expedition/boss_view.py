"""A stage's boss as it is shown before the fight: its picture, its name and its wards."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.wording import Wording, paragraph_of
from game.content.words import Word
from game.render.battle.night import DUSK, LANTERN
from game.render.battle.ward import Ward, draw_ward, ward_of
from game.render.flat.art import LEADING
from game.render.flat.canvas import Align, Canvas
from game.rules.battle.encounter import Encounter
from game.rules.battle.grid import Side
from game.rules.battle.sheets import Phase
from game.widgets.layout import Anchor, Rect
from game.widgets.panels import draw_box

LETTERING, BADGE, ROW_GAP = 22, 32, 8
TITLE_HEIGHT, PORTRAIT = 44, 170


class BossRule(NamedTuple):
    ward: Ward | None
    """None for a rule that is not a ward."""
    text: str


def picture_of(fight: Encounter) -> str:
    return fight.leader.art or Picture.BATTLE_PUFF


def name_of(wording: Wording, fight: Encounter) -> str:
    return wording.name(fight.leader.name, fight.leader.id)


def rules_of(wording: Wording, fight: Encounter) -> list[BossRule]:
    """The ward of each phase that has one, and then what the boss reacts to."""
    wards = list(_wards_of(wording, fight)) or [BossRule(None, wording.words(Word.BOSS_NO_WARD))]
    reactions = (wording.rules.triggers([each], Side.FOE) for each in fight.leader.triggers)
    return [*wards, *(BossRule(None, paragraph_of(lines)) for lines in reactions)]


def draw_boss(canvas: Canvas, wording: Wording, fight: Encounter, area: Rect) -> None:
    """The picture at the left of a wide area, and the name and the rules beside it."""
    draw_box(canvas, area, DUSK, radius=20, alpha=0.6)
    canvas.picture(picture_of(fight), area.point(Anchor.LEFT, PORTRAIT / 2 + 4), PORTRAIT)
    text = area.place(Anchor.RIGHT, (area.width - PORTRAIT - 20, area.height - 16), 10)
    draw_boss_rules(canvas, wording, fight, text)


def draw_boss_rules(canvas: Canvas, wording: Wording, fight: Encounter, area: Rect) -> None:
    """Under the boss's name. The lettering shrinks until all of them fit."""
    title = wording.words(Word.BOSS_NAMED, name=name_of(wording, fight))
    title_at = area.point(Anchor.TOP_LEFT, 4, TITLE_HEIGHT / 2)
    canvas.text(title, title_at, 26, LANTERN, align=Align.LEFT, within=area.width - 8)
    rules, width = rules_of(wording, fight), area.width - BADGE - 8
    room = (width, area.height - TITLE_HEIGHT - ROW_GAP * len(rules))
    size = canvas.art.size_to_fit([rule.text for rule in rules], room, LETTERING)
    top_left = area.point(Anchor.TOP_LEFT, y=TITLE_HEIGHT)
    for ward, text in rules:
        height = len(canvas.art.wrapped(text, width / size)) * size * LEADING
        at = top_left.moved(BADGE / 2, -height / 2)
        if ward is None:
            canvas.picture(Picture.ICON_STAR, at, BADGE * 0.7)
        else:
            draw_ward(canvas, wording.rules, ward, at, min(BADGE, height + ROW_GAP))
        canvas.paragraph([text], top_left.moved(BADGE + 8), size, WHITE, (width, height + 1))
        top_left = top_left.moved(up=-height - ROW_GAP)


def _wards_of(wording: Wording, fight: Encounter) -> Iterator[BossRule]:
    boss = fight.leader
    given = next(spawn.ward for wave in fight.waves for spawn in wave if spawn.sheet is boss)
    first = Phase(100, boss.intents, given or boss.ward, None if given else boss.question)
    for phase in (first, *boss.phases):
        when = "" if phase is first else f"{wording.words(Word.PAGE_PHASE, count=phase.below)}: "
        if phase.question:
            yield BossRule(ward_of(phase), when + wording.rules.question(phase.question))
        elif phase.ward:
            yield BossRule(ward_of(phase), when + wording.words(Word.BOSS_WARD, count=phase.ward))
