"""The reachability check: the real movement step can reach every spot of a stage."""

from authoring.routes.arc import jump_arc
from authoring.routes.search import MAX_SEARCH_TICKS, SearchResult, SearchVerdict
from authoring.routes.stage_search import SLACK_TICKS, StageReachability, search_stage
from game.content.expedition.stages import StageFile
from game.rules.expedition.stage import Spot, SpotKind
from game.rules.expedition.terrain import TileCell

BEFORE_THE_BOSS = 'nobody gets past the boss; move this to the left of the "B"'


def check_reachable(file: StageFile, max_ticks: int = MAX_SEARCH_TICKS) -> None:
    report_route_search(file, search_stage(file.stage, max_ticks))


def report_route_search(file: StageFile, found: StageReachability) -> None:
    report = file.source.report
    for spot, finding in found.missed.items():
        _report_missed(file, spot, finding)
    for cell in found.tight:
        message = f"the jump from here must be timed to less than {SLACK_TICKS} ticks"
        report.warning(file.drawing.place_of(cell), "tight-jump", message, _reach_of_a_jump())
    for cell in found.dead_ends:
        message = "a party that comes here cannot get on to the boss"
        report.warning(file.drawing.place_of(cell), "dead-end", message, "give it a way out")


def _report_missed(file: StageFile, spot: Spot, finding: SearchResult) -> None:
    """The boss is reported where the party gets stuck; anything else, at its own tile."""
    assert finding.stuck_at
    drawing, stuck_at = file.drawing, finding.stuck_at
    if finding.verdict is SearchVerdict.GAVE_UP:
        message = f"the search gave up on the {spot.kind} at {_line_and_column(file, spot.cell)}"
        advice = "it got this far; a plainer way on from here would let it finish"
        drawing.error(stuck_at, "search-gave-up", message, advice)
    elif spot.kind is SpotKind.BOSS:
        message = "the boss cannot be reached: no jump leads on from here"
        drawing.error(stuck_at, "unreachable", message, _reach_of_a_jump())
    else:
        message = f"this {spot.kind} cannot be reached"
        message += f": the party gets no nearer than {_line_and_column(file, stuck_at)}"
        is_past_boss = spot.column > file.stage.boss.column
        advice = BEFORE_THE_BOSS if is_past_boss else _reach_of_a_jump()
        drawing.error(spot.cell, "unreachable", message, advice)


def _line_and_column(file: StageFile, cell: TileCell) -> str:
    place = file.drawing.place_of(cell)
    return f"{place.line}:{place.column}"


def _reach_of_a_jump() -> str:
    arc = jump_arc()
    height, width = int(max(point.y for point in arc)), int(arc[-1].x)
    return f"a jump climbs {height} tiles, or crosses a level gap of {width} with ease"
