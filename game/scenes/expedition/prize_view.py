"""A prize as a picture, and in full."""

from dataclasses import replace

from game.content.pictures import Picture
from game.content.wording import Wording
from game.render.battle.night import LANTERN, MINT
from game.render.flat.canvas import Align, Canvas
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.prizes import NO_PRIZE, CardChange, Prize
from game.scenes.descriptions import (
    draw_card_in_full,
    draw_foot,
    draw_perk_in_full,
)
from game.widgets.layout import Anchor, Rect

LINE_HEIGHT = 32
PLAIN_LETTERING, PLAIN_GAP = 38, 20
CHANGE_PICTURES = {
    CardChange.UPGRADE: Picture.BATTLE_UPGRADE,
    CardChange.REMOVE: Picture.REMOVE,
    CardChange.COPY: Picture.ADD,
}


def picture_of_prize(prize: Prize) -> str:
    """That of its rarest part."""
    if named := prize.perk or prize.card:
        return named.art or Picture.ROAD_LEVEL_UP
    if prize.change:
        return CHANGE_PICTURES[prize.change]
    parts = {
        Picture.ROAD_CHEST: prize.random_item,
        Picture.FREE_PLAY: prize.orb,
        Picture.BATTLE_DECK: prize.draft or prize.random_card,
        Picture.ROAD_HEART: prize.health,
        Picture.ROAD_COIN: prize.coins,
        Picture.ROAD_LEVEL_UP: prize.experience,
    }
    return next((picture for picture, has_it in parts.items() if has_it), Picture.GO_ON)


def name_of_prize(wording: Wording, prize: Prize) -> str:
    named = prize.perk or prize.card
    return wording.name(named.name, named.id) if named else ", ".join(wording.prize(prize))


def draw_plain_prize(canvas: Canvas, wording: Wording, box: Rect, prize: Prize) -> None:
    """One with no card or perk to explain: its picture and its words, side by side."""
    text, side = name_of_prize(wording, prize), box.height - 20
    room = box.width - side - 3 * PLAIN_GAP
    width = canvas.width_of(text, PLAIN_LETTERING, room)
    line = box.place(Anchor.CENTRE, (side + PLAIN_GAP + width, side))
    canvas.picture(picture_of_prize(prize), line.point(Anchor.LEFT, side / 2), side)
    canvas.text(text, line.point(Anchor.RIGHT, width / 2), PLAIN_LETTERING, LANTERN, within=room)


def draw_prize_in_full(
    canvas: Canvas, wording: Wording, box: Rect, prize: Prize, pack: Pack
) -> None:
    """One that names a card or a perk."""
    besides = replace(prize, perk=None, card=None, rare=False)
    if besides != NO_PRIZE:
        lines = wording.prize(besides)
        box, foot = draw_foot(canvas, box, LINE_HEIGHT * len(lines))
        canvas.paragraph(
            lines, foot.point(Anchor.TOP_LEFT), 24, MINT, foot.size, align=Align.CENTRE
        )
    if prize.card:
        draw_card_in_full(canvas, wording, box, pack.outfitted(prize.card))
    elif prize.perk:
        draw_perk_in_full(canvas, wording, box, prize.perk, 1)
