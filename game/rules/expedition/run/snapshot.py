"""Takes the `RunState` of a run, and restores a run from one and the content."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.battle.chance import Chance
from game.rules.battle.party import Party
from game.rules.expedition.road import Road
from game.rules.expedition.run.content_ids import (
    cards_by_id,
    ids_of,
    perk_state_of,
    restore_perk,
    spot_in,
)
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.homecoming import Homecoming
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.party_changes import health_by_cell
from game.rules.expedition.run.phase_snapshot import phase_state_of, restore_phase
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.state import (
    FriendState,
    PackState,
    RoadState,
    RunnerState,
    RunState,
    field_values,
    look_up,
)
from game.rules.expedition.run.state_checks import check_counts, check_run
from game.rules.expedition.runner import Runner
from game.rules.expedition.stage import SectionPicks, Stage


def state_of(run: Run) -> RunState:
    return RunState(
        run.seed,
        run.chance.state,
        run.starting_village,
        run.earnings,
        _pack_state(run.pack),
        _road_state(run.road),
        run.orbs_chosen,
        phase_state_of(run.phase, run.expedition),
        {stage.id: stage.layout for stage in run.stages},
    )


def homecoming_of(run: Run) -> Homecoming:
    return Homecoming(run.coins, run.earnings.coins_kept, ids_of(run.items_to_keep))


def restore(expedition: Expedition, stages: Sequence[Stage], state: RunState) -> Run:
    """Raises a `MissingContentError` for an unknown id, or a `ValueError` for impossible values."""
    check_counts(state)
    stages = [_restore_layout(stage, state.layouts.get(stage.id, stage.layout)) for stage in stages]
    stages_by_id = {stage.id: stage for stage in stages}
    stage = look_up(stages_by_id, state.road.stage, "stage")
    look_up(expedition.rosters, stage.roster, "roster")
    if state.earnings.item:
        look_up(expedition.items, state.earnings.item, "item")
    run = Run(expedition, stages, state.starting_village, stage, state.seed)
    run.chance = Chance(state.chance)
    run.earnings = state.earnings
    run.pack = _restore_pack(state.pack, run.pack.expedition)
    run.road = _restore_road(state.road, stage)
    run.orbs_chosen = state.orbs_chosen
    run.phase = restore_phase(state.phase, run, stages_by_id)
    check_run(run)
    return run


def _restore_layout(stage: Stage, layout: tuple[int, ...]) -> Stage:
    known: dict[tuple[int, ...], SectionPicks] = {each: each for each in stage.layouts}
    return stage.laid_out(look_up(known, layout, f"{stage.id} layout"))


def _road_state(road: Road) -> RoadState:
    mover = road.runner.riding
    riding = None if mover is None else road.stage.movers.index(mover)
    runner = RunnerState(**field_values(road.runner, RunnerState, riding=riding))
    stage, cleared = road.stage.id, tuple(sorted(road.cleared))
    return RoadState(**field_values(road, RoadState, stage=stage, runner=runner, cleared=cleared))


def _restore_road(state: RoadState, stage: Stage) -> Road:
    for index in state.cleared:
        spot_in(stage, stage.spots, index, "spot")
    movers, riding = dict(enumerate(stage.movers)), state.runner.riding
    mover = None if riding is None else look_up(movers, riding, f"{stage.id} mover")
    runner = Runner(**field_values(state.runner, RunnerState, riding=mover))
    cleared = frozenset(state.cleared)
    return Road(**field_values(state, RoadState, stage=stage, runner=runner, cleared=cleared))


def _pack_state(pack: Pack) -> PackState:
    party = health_by_cell(pack.party).items()
    return PackState(
        tuple(FriendState(cell, tuple(health)) for cell, health in party),
        ids_of(pack.deck),
        None if pack.hand is None else ids_of(pack.hand),
        tuple(perk_state_of(perk, rank, pack.expedition) for perk, rank in pack.perks.items()),
        pack.experience,
    )


def _restore_pack(state: PackState, expedition: Expedition) -> Pack:
    friends, cards = state.party, cards_by_id(expedition)
    party = Party.of([len(each.health) for each in friends], 0, [each.cell for each in friends])
    health = (health for friend in friends for health in friend.health)
    return Pack(
        expedition,
        replace(party, health=dict(enumerate(health, start=1))),
        tuple(look_up(cards, id_, "card") for id_ in state.deck),
        None if state.hand is None else tuple(look_up(cards, id_, "card") for id_ in state.hand),
        {restore_perk(perk, expedition): perk.rank for perk in state.perks},
        state.experience,
    )
