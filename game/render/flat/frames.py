"""The frame of each picture: the shape that the game draws it in, and how another is fitted."""

from game.content.expedition.scenery import Piece
from game.content.pictures import Picture
from game.platform.images import Fit, Frame
from game.render.flat.warp import FOOT

TILE = (96, 96)
MARGIN = 0.02

SCENERY = {
    **dict.fromkeys((Piece.SKY, Piece.ARENA), Frame((1920, 810), Fit.BACKDROP)),
    **dict.fromkeys((Piece.FAR, Piece.NEAR), Frame((1920, 540), Fit.REPEATED)),
    **dict.fromkeys((Piece.TOP, Piece.FILL), Frame(TILE, Fit.SOLID, across=0.5, down=0)),
    Piece.TOP_LEFT: Frame(TILE, Fit.SOLID, across=0, down=0),
    Piece.TOP_RIGHT: Frame(TILE, Fit.SOLID, across=1, down=0),
    Piece.LEDGE: Frame(TILE, Fit.REPEATED, down=0, may_be_solid=True),
    Piece.HAZARD: Frame(TILE, Fit.REPEATED, may_be_solid=True),
    **dict.fromkeys(
        (Piece.DECOR_1, Piece.DECOR_2, Piece.DECOR_3), Frame((192, 192), Fit.FIGURE, margin=MARGIN)
    ),
}

FOLDERS = {
    "foes": Frame((512, 512), Fit.FIGURE, margin=0.5 - FOOT),
    "animals": Frame((384, 384), Fit.FIGURE, margin=MARGIN),
    "story": Frame((320, 320), Fit.FIGURE, margin=MARGIN),
    **dict.fromkeys(("faces", "costumes"), Frame((384, 384), Fit.OVERLAY, down=0.5)),
}
ICON = Frame((256, 256), Fit.FIGURE, down=0.5, margin=MARGIN)

PICTURES: dict[str, Frame] = {
    **dict.fromkeys(
        (Picture.BATTLE_NIGHT, Picture.VILLAGE_SCENE, Picture.VILLAGE_DAWN), SCENERY[Piece.SKY]
    ),
    **dict.fromkeys(
        (Picture.BATTLE_HOURGLASS_BACK, Picture.BATTLE_HOURGLASS_SAND),
        FOLDERS["faces"],
    ),
    Picture.BATTLE_HOURGLASS_SHINE: FOLDERS["faces"],
    **dict.fromkeys(
        (Picture.ROAD_IRON, Picture.ROAD_CRACKED, Picture.ROAD_DOOR, Picture.ROAD_BARRIER),
        Frame(TILE, Fit.SOLID, down=0.5),
    ),
    **dict.fromkeys(
        (Picture.ROAD_CHEST, Picture.ROAD_FIRE, Picture.ROAD_PEDDLER, Picture.ROAD_TALE),
        SCENERY[Piece.DECOR_1],
    ),
    Picture.ROAD_SPRING: Frame(TILE, Fit.FIGURE),
    Picture.ROAD_WEIGHT: Frame(TILE, Fit.FIGURE),
    Picture.ROAD_GATE: Frame((192, 384), Fit.FIGURE),
    Picture.ROAD_LINTEL: Frame((160, 56), Fit.FIGURE),
    Picture.ROAD_PLATE: Frame((160, 40), Fit.FIGURE),
    Picture.ROAD_VENT: Frame((96, 32), Fit.FIGURE),
    Picture.ROAD_WIND: Frame((192, 64), Fit.FIGURE, down=0.5),
    Picture.ROAD_BOARD: Frame((192, 104), Fit.SOLID, down=0.5),
    Picture.ROAD_MOVER: Frame((288, 64), Fit.SOLID, down=0),
    Picture.ROAD_POST: Frame((32, 192), Fit.SOLID, down=0.5),
}


def frame_of(picture: str) -> Frame:
    """For a name as `Layers.picture` takes it."""
    folder, name = picture.partition("/")[0], picture.rpartition("/")[2]
    if folder == "scenery" and name in tuple(Piece):
        return SCENERY[Piece(name)]
    return PICTURES.get(picture) or FOLDERS.get(folder, ICON)
