"""What the letters of a drawing mean: tiles, spots, patrols and movers."""

from collections.abc import Iterator
from itertools import count

from game.content.expedition.drawing import Drawing
from game.rules.expedition.stage import FIGHTS, Mover, Spot, SpotKind
from game.rules.expedition.terrain import WINDS, Tile, TileCell, TileMap

START = "@"
DODGEABLE_FOE = "f"
FORK_ELITE = "e"
SPOTS = {
    DODGEABLE_FOE: SpotKind.FOE,
    "F": SpotKind.FOE,
    FORK_ELITE: SpotKind.ELITE,
    "E": SpotKind.ELITE,
    "B": SpotKind.BOSS,
    "G": SpotKind.GATE,
    "O": SpotKind.ORB,
    "*": SpotKind.COIN,
    "?": SpotKind.ITEM,
    "S": SpotKind.SIGNPOST,
    "$": SpotKind.PEDDLER,
    "C": SpotKind.FIRE,
    "!": SpotKind.TALE,
}
PATROL = "_"
MOVER = "M"
LIFT = "L"
PLATE = "P"
LEVEL_TRACK = "-"
UPRIGHT_TRACK = "|"

MARKS = "".join([START, *SPOTS, PATROL, MOVER, LIFT, PLATE, LEVEL_TRACK, UPRIGHT_TRACK])
"""The letters that stand on a tile of air, rather than being a tile."""
LEGEND = "".join(Tile) + MARKS
TILES = {tile.value: tile for tile in Tile} | dict.fromkeys(MARKS, Tile.AIR)

LONGEST_TRACK = 14
LONGEST_PATROL = 8
"""Each is crossed in a fixed time, so a longer one would be too fast to react to."""


def terrain_of(drawing: Drawing) -> TileMap:
    rows = [[TILES[letter] for letter in row] for row in drawing.rows]
    for column, row in drawing.find(MARKS):
        # A coin in the wind must not leave a hole in it.
        if column and rows[row][column - 1] in WINDS and drawing.at(column, row) in SPOTS:
            rows[row][column] = rows[row][column - 1]
        elif drawing.at(column, row) in SPOTS and _is_within_updraft(drawing, column, row):
            rows[row][column] = Tile.UPDRAFT
    return TileMap(tuple(map(tuple, rows)))


def _is_within_updraft(drawing: Drawing, column: int, row: int) -> bool:
    for step in (1, -1):
        letters = (drawing.at(column, other) for other in count(row, step))
        if next(letter for letter in letters if letter not in SPOTS) != Tile.UPDRAFT:
            return False
    return True


def spots_of(drawing: Drawing) -> list[Spot]:
    """The spots in order along the road. The caller adds the gates' numbers and the forks."""
    spots: list[Spot] = []
    for cell in drawing.find("".join(SPOTS)):
        letter = drawing.at(*cell)
        kind, section = SPOTS[letter], drawing.section_of(cell).index
        left, right = (_length_of_line(drawing, PATROL, cell, side, 0) for side in (-1, 1))
        patrol = (left, right) if kind in FIGHTS and letter != FORK_ELITE else (0, 0)
        if sum(patrol) > LONGEST_PATROL:
            message = f"a patrol is at most {LONGEST_PATROL} tiles long"
            drawing.error(cell, "bad-patrol", message, f"remove {sum(patrol) - LONGEST_PATROL}")
        dodgeable = letter in (DODGEABLE_FOE, FORK_ELITE)
        spots.append(Spot(len(spots), kind, section, *cell, dodgeable, patrol))
    walked = {cell for spot in spots for cell in cells_walked(spot)}
    for cell in _unused_lines(drawing, PATROL, walked):
        drawing.error(cell, "bad-patrol", "no foe walks this patrol", 'draw it as "__f__"')
    return spots


def cells_walked(spot: Spot) -> list[TileCell]:
    left, right = spot.patrol
    return [TileCell(spot.column + offset, spot.row) for offset in range(-left, right + 1)]


def movers_of(drawing: Drawing) -> list[Mover]:
    movers: list[Mover] = []
    used: set[TileCell] = set()
    for cell in drawing.find(MOVER + LIFT):
        if drawing.at(cell.column - 1, cell.row) == drawing.at(*cell):
            continue
        width = 1 + _length_of_line(drawing, drawing.at(*cell), cell, 1, 0)
        tracks = list(_tracks_from(drawing, cell, width))
        used.update(covered for _, cells in tracks for covered in cells)
        if len(tracks) != 1:
            message = f"a mover needs one track, and this has {len(tracks) or 'none'}"
            advice = 'draw "MMM----" or "----MMM", or a line of | above or below its left end'
            drawing.error(cell, "bad-mover", message, advice)
        elif len(tracks[0][1]) > LONGEST_TRACK:
            message = f"a track is at most {LONGEST_TRACK} tiles long"
            drawing.error(cell, "bad-mover", message, "shorten it, or use two movers")
        else:
            movers.append(tracks[0][0])
    for letter in (LEVEL_TRACK, UPRIGHT_TRACK):
        for cell in _unused_lines(drawing, letter, used):
            drawing.error(
                cell, "bad-mover", "no mover runs on this track", "join it to an M or an L"
            )
    return movers


def _tracks_from(
    drawing: Drawing, left: TileCell, width: int
) -> Iterator[tuple[Mover, list[TileCell]]]:
    """For each track that leaves a mover, the mover that it would make, and the track's cells."""
    right = TileCell(left.column + width - 1, left.row)
    for end, across, up in ((left, -1, 0), (right, 1, 0), (left, 0, 1), (left, 0, -1)):
        if length := _length_of_line(
            drawing, UPRIGHT_TRACK if up else LEVEL_TRACK, end, across, up
        ):
            steps = range(1, length + 1)
            cells = [TileCell(end.column + across * step, end.row + up * step) for step in steps]
            yield Mover(*left, width, across * length, up * length), cells


def _length_of_line(drawing: Drawing, letter: str, cell: TileCell, across: int, up: int) -> int:
    """How many of the letter lie in a line from the cell, which is not itself counted."""
    return next(
        step - 1
        for step in count(1)
        if drawing.at(cell.column + across * step, cell.row + up * step) != letter
    )


def _unused_lines(drawing: Drawing, letter: str, used: set[TileCell]) -> list[TileCell]:
    """The first cell of each line of the letter that nothing uses."""
    unused = [cell for cell in drawing.find(letter) if cell not in used]
    known = set(unused)
    return [c for c in unused if not {(c.column - 1, c.row), (c.column, c.row - 1)} & known]
