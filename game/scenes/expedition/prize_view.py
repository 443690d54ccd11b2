"""A prize as a picture, and in full."""

from dataclasses import replace

from game.content.pictures import Picture
from game.content.wording import Wording
from game.render.battle.night import MINT
from game.render.flat.canvas import Align, Canvas
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.prizes import NO_PRIZE, CardChange, Prize
from game.scenes.descriptions import (
    draw_card_in_full,
    draw_described_picture,
    draw_foot,
    draw_perk_in_full,
)
from game.widgets.layout import Anchor, Rect

LINE_HEIGHT = 32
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


def draw_prize_in_full(
    canvas: Canvas, wording: Wording, box: Rect, prize: Prize, pack: Pack
) -> None:
    besides = replace(prize, perk=None, card=None, rare=False)
    if (prize.card or prize.perk) and besides != NO_PRIZE:
        lines = wording.prize(besides)
        box, foot = draw_foot(canvas, box, LINE_HEIGHT * len(lines))
        canvas.paragraph(
            lines, foot.point(Anchor.TOP_LEFT), 24, MINT, foot.size, align=Align.CENTRE
        )
    if prize.card:
        draw_card_in_full(canvas, wording, box, pack.outfitted(prize.card))
    elif prize.perk:
        draw_perk_in_full(canvas, wording, box, prize.perk, 1)
    else:
        name, *rest = wording.prize(prize)
        draw_described_picture(canvas, box, picture_of_prize(prize), name, rest)
