"""The reachability check: every party can cross each section and reach its spots, untrapped."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from authoring.checks.stages import weakest_parties
from authoring.routes.arc import jump_arc
from authoring.routes.faults import RouteFaultKind, SectionCell
from authoring.routes.links import SLACK_TICKS
from authoring.routes.section_routes import spelled_counts
from authoring.routes.stage_proofs import ProofTask, StageFault, faults_of
from game.content.diagnostics import Location
from game.content.expedition.stages import StageFile
from game.rules.battle.party import FEWEST_ORBS
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.stage import SpotKind
from game.rules.magnets.board import MOST_ORBS

BEFORE_THE_BOSS = 'nobody gets past the boss; move this to the left of the "B"'
LEVEL_ENDS = (
    "a party enters on the lowest ground of the first column, and leaves by that of the last"
)


def proof_tasks(files: Sequence[StageFile], rules: Expedition | None) -> dict[str, ProofTask]:
    """By each stage's id. Without its roster, a stage is proved for the smallest of all parties."""
    known = [file for file in files if rules and file.stage.roster in rules.rosters]
    parties = weakest_parties(known, rules) if rules else ()
    entering = {file.stage.id: sum(each.party) for file, each in zip(known, parties, strict=True)}
    return {
        file.stage.id: proof_task(file, entering.get(file.stage.id, FEWEST_ORBS)) for file in files
    }


def proof_task(file: StageFile, entering: int = FEWEST_ORBS) -> ProofTask:
    """For a stage whose weakest party enters with so many orbs."""
    fewest = []
    for maps in file.stage.choices:
        fewest.append(min(entering, MOST_ORBS))
        entering += min(sum(spot.kind is SpotKind.ORB for spot in each.spots) for each in maps)
    return ProofTask(file.stage.choices, tuple(fewest))


def check_reachable(file: StageFile, task: ProofTask) -> None:
    report_route_faults(file, faults_of(task))


def report_route_faults(file: StageFile, faults: Iterable[StageFault]) -> None:
    for found in faults:
        _report(file, found)


def _report(file: StageFile, found: StageFault) -> None:
    fault, report = found.fault, file.source.report
    place, other = _place(file, found, fault.at), _place(file, found, fault.other or fault.at)
    place = replace(place, causes=place.causes | {other.file, file.source.path})
    party = (
        f"a party that enters with {spelled_counts(fault.orbs)} orbs" if fault.orbs else "a party"
    )
    match fault.kind:
        case RouteFaultKind.NO_WAY_ON:
            message = f"{party} cannot reach the end of this section: it gets no nearer than here"
            advice = "each count that can arrive needs a way" if fault.orbs else _reach_of_a_jump()
            report.error(place, "unreachable", message, advice)
        case RouteFaultKind.OUT_OF_REACH:
            _report_out_of_reach(file, found, place, other, party)
        case RouteFaultKind.TIGHT_JUMP:
            message = f"the jump from here must be timed to less than {SLACK_TICKS} ticks"
            report.warning(place, "tight-jump", message, _reach_of_a_jump())
        case RouteFaultKind.TRAP:
            party = f"a party of {spelled_counts(fault.orbs)} orbs" if fault.orbs else "a party"
            left = f" after leaving {fault.left} or more on plates" if fault.left else ""
            advice = (
                'give it a way out, or an "R" to call its orbs back'
                if left
                else "give it a way out"
            )
            report.error(place, "trap", f"{party} can come here{left}, and cannot go on", advice)
        case RouteFaultKind.TRAP_FROM_NEIGHBOUR:
            neighbour = found.maps[1 - fault.at.section].id
            message = f"a party can come here from {neighbour}, and cannot go on"
            report.error(place, "trap", message, "give it a way out, or wall it off")
        case RouteFaultKind.GAVE_UP:
            message = "the search gave up on this section, while it was trying moves from here"
            advice = "make the section plainer, with fewer plates or moving ledges, or shorter"
            report.error(place, "search-gave-up", message, advice)
        case RouteFaultKind.NO_ENTRANCE | RouteFaultKind.NO_EXIT:
            column = "first" if fault.kind is RouteFaultKind.NO_ENTRANCE else "last"
            report.error(
                place, "bad-join", f"this section's {column} column has no ground", LEVEL_ENDS
            )
        case RouteFaultKind.NO_JOIN:
            message = (
                f"a party here cannot get on to {found.maps[1].id}, at {_line_and_column(other)}"
            )
            report.error(place, "bad-join", message, f"make the two level: {LEVEL_ENDS}")


def _report_out_of_reach(
    file: StageFile, found: StageFault, place: Location, nearest: Location, party: str
) -> None:
    fault, section = found.fault, found.maps[found.fault.at.section]
    (spot,) = (each for each in section.spots if each.cell == fault.at.cell)
    message = f"{party} cannot reach this {spot.kind}"
    message += " without touching another stop" * spot.is_stop
    message += f": it gets no nearer than {_line_and_column(nearest)}"
    advice = _reach_of_a_jump()
    if any(each.kind is SpotKind.BOSS for each in section.spots[: spot.index]):
        advice = BEFORE_THE_BOSS
    elif fault.orbs:
        columns = [spot.column + 1] * 2
        advice = (
            f'if that is meant, list {{"columns": {columns}, "orbs": [FEWEST, MOST]}} in "onlyFor"'
        )
    file.source.report.error(place, "unreachable", message, advice)


def _place(file: StageFile, found: StageFault, at: SectionCell) -> Location:
    return file.sections[found.maps[at.section].id].place_of(at.cell)


def _line_and_column(place: Location) -> str:
    return f"{place.line}:{place.column}"


def _reach_of_a_jump() -> str:
    arc = jump_arc()
    height, width = int(max(point.y for point in arc)), int(arc[-1].x)
    return f"a jump climbs {height} tiles, or crosses a level gap of {width} with ease"
