"""Draws one option of a choice in its box."""

from collections.abc import Sequence

from game.content.colour import WHITE
from game.content.pictures import Picture
from game.content.wording import Wording, paragraph_of
from game.content.words import Word
from game.render.battle.keywords import explained
from game.render.battle.night import LANTERN, MINT, MIST, draw_night_panel
from game.render.flat.canvas import Align, Canvas, Point
from game.rules.battle.cards import Card
from game.rules.expedition.run.starting_party import StartingParty
from game.scenes.battle.hand import draw_card
from game.scenes.descriptions import (
    card_scale_in,
    draw_described_picture,
    draw_foot,
    draw_keywords_at_foot,
)
from game.scenes.expedition.boss_view import draw_boss_rules
from game.scenes.expedition.choices import ChangedNumber, Option
from game.scenes.party_emblem import emblem_of
from game.widgets.layout import Anchor, Rect

CAPTION = 56
"""The height of the line above a card."""
BOSS_RULES_HEIGHT, NEW_TEXT_HEIGHT = 190, 50
CHANGE_HEIGHT, MOST_CHANGE_ROWS, NUMBER_WIDTH, ARROW = 38, 4, 38, 22
UPGRADE_ARROW, EMBLEM = 34, 48


def width_share_of(option: Option) -> float:
    """How wide its box is, beside that of one card."""
    if option.boss:
        return 2.1
    return 1.6 if option.card_before else 1.2 if option.changes else 1.0


def draw_option(canvas: Canvas, wording: Wording, option: Option, box: Rect) -> None:
    if option.liked_by:
        _draw_liking(canvas, wording, option.liked_by, box)
        box = box.place(Anchor.BOTTOM, (box.width, box.height - 16))
    box = draw_keywords_at_foot(canvas, wording, box, option.keywords)
    if option.boss:
        box, foot = draw_foot(canvas, box, BOSS_RULES_HEIGHT)
        draw_boss_rules(canvas, wording, option.boss, foot)
    if option.changes:
        rows = min(len(option.changes), MOST_CHANGE_ROWS)
        box, foot = draw_foot(canvas, box, rows * CHANGE_HEIGHT)
        _draw_changes(canvas, wording, option.changes, foot)
    if option.card:
        _draw_card_option(canvas, wording, option, option.card, box)
    else:
        draw_described_picture(canvas, box, option.picture, option.name, option.about)


def draw_small_option(canvas: Canvas, option: Option, box: Rect) -> None:
    """Only its picture: `draw_option_text` has the rest."""
    canvas.picture(option.picture, box.centre, box.height - 12)
    if option.liked_by:
        canvas.picture(emblem_of(option.liked_by), box.point(Anchor.TOP_RIGHT, 20, 22), 40)


def draw_option_text(canvas: Canvas, wording: Wording, option: Option, panel: Rect) -> None:
    """On a wide panel of its own."""
    draw_night_panel(canvas, panel.centre, panel.size, radius=22)
    name_at = panel.point(Anchor.TOP_LEFT, 24, 28)
    canvas.text(option.name, name_at, 28, LANTERN, align=Align.LEFT, within=panel.width / 2)
    lines = [*option.about, *(explained(wording, keyword) for keyword in option.keywords)]
    text = panel.place(Anchor.BOTTOM, (panel.width - 48, panel.height - 60), y=8)
    canvas.paragraph(lines, text.point(Anchor.TOP_LEFT), 24, WHITE, text.size)
    if option.liked_by:
        corner = panel.place(Anchor.TOP_RIGHT, (360, 1), y=28)
        _draw_liking(canvas, wording, option.liked_by, corner)


def _draw_liking(canvas: Canvas, wording: Wording, party: StartingParty, box: Rect) -> None:
    """The party's emblem and what it means, across the box's top edge."""
    text = wording.words(Word.PARTY_LIKES, name=wording.name(party.name, party.id))
    room, at = box.width - EMBLEM - 30, box.point(Anchor.TOP)
    width = canvas.width_of(text, 20, room) + EMBLEM + 18
    draw_night_panel(canvas, at, (width, 32), rim=MINT)
    canvas.picture(emblem_of(party), at.moved((EMBLEM - width) / 2 + 2, 2), EMBLEM)
    canvas.text(text, at.moved(EMBLEM / 2 - 2), 20, MINT, within=room)


def _draw_card_option(
    canvas: Canvas, wording: Wording, option: Option, card: Card, box: Rect
) -> None:
    if option.about:
        box, foot = draw_foot(canvas, box, NEW_TEXT_HEIGHT)
        top_left, text = foot.point(Anchor.TOP_LEFT), [paragraph_of(option.about)]
        canvas.paragraph(text, top_left, 21, MINT, foot.size, centred=True, align=Align.CENTRE)
    if option.name:
        room, at = box.width - 84, box.point(Anchor.TOP, 26, CAPTION / 2 + 2)
        width = canvas.width_of(option.name, 28, room)
        canvas.picture(option.picture, at.moved(-width / 2 - 30), 46)
        canvas.text(option.name, at, 28, LANTERN, within=room)
        box = box.place(Anchor.BOTTOM, (box.width, box.height - CAPTION + 10))
    box = box.inset(4, 4)
    if option.card_before:
        before, after = box.row(2, (box.width / 2 - 4, box.height), 8)
        draw_card(canvas, wording, option.card_before, before.centre, card_scale_in(before))
        draw_card(canvas, wording, card, after.centre, card_scale_in(after))
        canvas.picture(Picture.ICON_ARROW, box.centre.moved(up=20), UPGRADE_ARROW)
        return
    draw_card(canvas, wording, card, box.centre, card_scale_in(box))


def _draw_changes(
    canvas: Canvas, wording: Wording, changes: Sequence[ChangedNumber], area: Rect
) -> None:
    """If there are too many, the last row counts the rest."""
    rows = area.column(min(len(changes), MOST_CHANGE_ROWS), (area.width - 8, CHANGE_HEIGHT))
    shown = changes if len(changes) == len(rows) else changes[: len(rows) - 1]
    for change, row in zip(shown, rows, strict=False):
        room = row.width - 2 * NUMBER_WIDTH - ARROW - 6
        top_left = row.point(Anchor.TOP_LEFT)
        canvas.paragraph([change.name], top_left, 21, WHITE, (room, row.height), centred=True)
        _draw_before_and_after(canvas, change, row.point(Anchor.RIGHT, NUMBER_WIDTH + ARROW / 2))
    if left_out := len(changes) - len(shown):
        more = wording.words(Word.MORE_CHANGES, count=left_out)
        canvas.text(more, rows[-1].centre, 20, MIST, within=area.width)


def _draw_before_and_after(canvas: Canvas, change: ChangedNumber, arrow: Point) -> None:
    """The arrow is a picture, because the font has none."""
    left, right, room = arrow.moved(-ARROW / 2 - 3), arrow.moved(ARROW / 2 + 3), NUMBER_WIDTH - 3
    canvas.text(str(change.before), left, 23, MIST, align=Align.RIGHT, within=room)
    canvas.picture(Picture.ICON_ARROW, arrow, ARROW)
    canvas.text(str(change.after), right, 23, MINT, align=Align.LEFT, within=room)
