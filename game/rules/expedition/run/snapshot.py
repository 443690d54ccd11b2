"""Takes the `RunState` of a run, and restores a run from one and the content."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.rules.battle.cards import UPGRADE_MARK, Card
from game.rules.battle.chance import Chance
from game.rules.battle.party import Party
from game.rules.expedition.road import Road
from game.rules.expedition.run.battle_snapshot import battle_state_of, restore_battle
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.homecoming import Homecoming
from game.rules.expedition.run.offers import (
    DropCard,
    Improvement,
    NewCard,
    NewOrb,
    Offer,
    UpgradeCard,
)
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.party_changes import health_by_cell
from game.rules.expedition.run.perks import Perk
from game.rules.expedition.run.phases import (
    AtGate,
    Closed,
    Crossroads,
    Draft,
    Ending,
    Fighting,
    Keeping,
    LevelUp,
    OnTheRoad,
    Reward,
    RunPhase,
)
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.state import (
    AtGateState,
    ClosedState,
    CrossroadsState,
    DraftState,
    FightingState,
    FriendState,
    KeepingState,
    LevelUpState,
    MissingContentError,
    OfferKind,
    OfferState,
    OrbState,
    PackState,
    PerkKind,
    PerkState,
    PhaseState,
    RewardState,
    RoadState,
    RunnerState,
    RunState,
    field_values,
    look_up,
)
from game.rules.expedition.run.state_checks import check_counts, check_run
from game.rules.expedition.runner import Runner
from game.rules.expedition.stage import FIGHTS, Spot, Stage
from game.rules.magnets.board import Board, Friend


def state_of(run: Run) -> RunState:
    return RunState(
        run.seed,
        run.chance.state,
        run.starting_village,
        run.earnings,
        _pack_state(run.pack),
        _road_state(run.road),
        run.orbs_chosen,
        _phase_state(run.phase),
    )


def homecoming_of(run: Run) -> Homecoming:
    return Homecoming(run.coins, run.earnings.coins_kept, _ids(run.items_to_keep))


def restore(expedition: Expedition, stages: Sequence[Stage], state: RunState) -> Run:
    """Raises a `MissingContentError` for an unknown id, or a `ValueError` for impossible values."""
    check_counts(state)
    stages_by_id = {stage.id: stage for stage in stages}
    stage = look_up(stages_by_id, state.road.stage, "stage")
    look_up(expedition.rosters, stage.roster, "roster")
    if state.earnings.item:
        look_up(expedition.items, state.earnings.item, "item")
    run = Run(expedition, stages, state.starting_village, stage, state.seed)
    run.chance = Chance(state.chance)
    run.earnings = state.earnings
    run.pack = _restore_pack(state.pack, expedition)
    run.road = _restore_road(state.road, stage)
    run.orbs_chosen = state.orbs_chosen
    run.phase = _restore_phase(state.phase, run, stages_by_id)
    check_run(run)
    return run


def _road_state(road: Road) -> RoadState:
    mover = road.runner.riding
    riding = None if mover is None else road.stage.movers.index(mover)
    runner = RunnerState(**field_values(road.runner, RunnerState, riding=riding))
    stage, cleared = road.stage.id, tuple(sorted(road.cleared))
    return RoadState(**field_values(road, RoadState, stage=stage, runner=runner, cleared=cleared))


def _restore_road(state: RoadState, stage: Stage) -> Road:
    for index in state.cleared:
        _spot(stage, stage.spots, index, "spot")
    movers, riding = dict(enumerate(stage.movers)), state.runner.riding
    mover = None if riding is None else look_up(movers, riding, f"{stage.id} mover")
    runner = Runner(**field_values(state.runner, RunnerState, riding=mover))
    cleared = frozenset(state.cleared)
    return Road(**field_values(state, RoadState, stage=stage, runner=runner, cleared=cleared))


def _pack_state(pack: Pack) -> PackState:
    party = health_by_cell(pack.party).items()
    return PackState(
        tuple(FriendState(cell, tuple(health)) for cell, health in party),
        _ids(pack.deck),
        None if pack.hand is None else _ids(pack.hand),
        tuple(_perk_state(perk, rank, pack.expedition) for perk, rank in pack.perks.items()),
        pack.experience,
    )


def _restore_pack(state: PackState, expedition: Expedition) -> Pack:
    friends, cards, perks = state.party, _cards(expedition), _perks(expedition)
    party = Party.of([len(each.health) for each in friends], 0, [each.cell for each in friends])
    health = (health for friend in friends for health in friend.health)
    return Pack(
        expedition,
        replace(party, health=dict(enumerate(health, start=1))),
        tuple(look_up(cards, id_, "card") for id_ in state.deck),
        None if state.hand is None else tuple(look_up(cards, id_, "card") for id_ in state.hand),
        {
            look_up(perks[perk.kind], perk.id, perk.kind.name.lower()): perk.rank
            for perk in state.perks
        },
        state.experience,
    )


def _perk_state(perk: Perk, rank: int, expedition: Expedition) -> PerkState:
    for kind, perks in _perks(expedition).items():
        if perks.get(perk.id) == perk:
            return PerkState(kind, perk.id, rank)
    raise MissingContentError(f"the run has the perk {perk.id!r}, which the content lacks")


def _phase_state(phase: RunPhase) -> PhaseState:
    match phase:
        case OnTheRoad() | Ending():
            return phase
        case Fighting(spot, _, battle, head_start):
            return FightingState(spot.index, battle_state_of(battle), head_start)
        case AtGate(spot, trial):
            board = trial.play.board
            orbs = tuple(OrbState(orb, at) for orb, at in board.positions.items())
            friends = tuple(tuple(sorted(friend.orbs)) for friend in board.friends)
            return AtGateState(spot.index, orbs, friends, trial.moves_made)
        case Draft(cards):
            return DraftState(_ids(cards))
        case LevelUp(_, offers):
            return LevelUpState(tuple(map(_offer_state, offers)))
        case Reward(coins, items):
            return RewardState(coins, _ids(items))
        case Crossroads(ahead):
            return CrossroadsState(ahead.id)
        case Keeping():
            return KeepingState()
        case Closed(summary):
            return ClosedState(summary.fate)


def _restore_phase(state: PhaseState, run: Run, stages: Mapping[str, Stage]) -> RunPhase:
    """Everything else in `run` has been restored already."""
    stage, items = run.stage, run.expedition.items
    match state:
        case OnTheRoad() | Ending():
            return state
        case FightingState(index, battle, head_start):
            spot = _spot(stage, stage.spots_of(*FIGHTS), index, "fight at spot")
            encounter = run.encounter_at(spot)
            assert encounter
            fresh = run.pack.battle(encounter, seed=0, landed=head_start)
            return Fighting(spot, encounter, restore_battle(battle, fresh), head_start)
        case AtGateState(index, orbs, friends, moves_made):
            spot = _spot(stage, stage.gates, index, "gate at spot")
            positions = {orb.id: orb.at for orb in orbs}
            board = Board(positions, tuple(Friend(frozenset(friend)) for friend in friends))
            trial = run.trial_at(spot)
            play = replace(trial.play, board=board)
            return AtGate(spot, replace(trial, play=play, moves_made=moves_made))
        case DraftState(ids):
            return Draft(tuple(look_up(_cards(run.expedition), id_, "card") for id_ in ids))
        case LevelUpState(offers):
            return LevelUp(
                run.earnings.level, tuple(_restore_offer(offer, run.pack) for offer in offers)
            )
        case RewardState(coins, ids):
            return Reward(coins, tuple(look_up(items, id_, "item") for id_ in ids))
        case CrossroadsState(ahead):
            return Crossroads(look_up(stages, ahead, "stage"))
        case KeepingState():
            return Keeping(run.items_to_keep)
        case ClosedState(fate):
            return Closed(run.summary(fate))


def _offer_state(offer: Offer) -> OfferState:
    match offer:
        case NewOrb():
            return OfferState(OfferKind.NEW_ORB)
        case NewCard(card):
            return OfferState(OfferKind.NEW_CARD, card.id)
        case DropCard(card):
            return OfferState(OfferKind.DROP_CARD, card.id)
        case UpgradeCard(card):
            return OfferState(OfferKind.UPGRADE_CARD, card.id)
        case Improvement(perk):
            return OfferState(OfferKind.IMPROVEMENT, perk.id)


def _restore_offer(state: OfferState, pack: Pack) -> Offer:
    match state.kind:
        case OfferKind.NEW_ORB:
            return NewOrb()
        case OfferKind.NEW_CARD:
            return NewCard(look_up(_cards(pack.expedition), state.id, "card"))
        case OfferKind.DROP_CARD:
            return DropCard(look_up(_cards(pack.expedition), state.id, "card"))
        case OfferKind.UPGRADE_CARD:
            look_up(_cards(pack.expedition), state.id + UPGRADE_MARK, "card")
            return UpgradeCard(_cards(pack.expedition)[state.id])
        case OfferKind.IMPROVEMENT:
            perk = look_up(pack.expedition.improvements, state.id, "improvement")
            return Improvement(perk, pack.perks.get(perk, 0) + 1)


def _spot(stage: Stage, among: Sequence[Spot], index: int, what: str) -> Spot:
    return look_up({spot.index: spot for spot in among}, index, f"{stage.id} {what}")


def _cards(expedition: Expedition) -> dict[str, Card]:
    """Every card that a run can come to hold, by id."""
    from_kits = (card for roster in expedition.rosters.values() for card in roster.kit.cards)
    from_parties = (card for party in expedition.parties.values() for card in party.deck)
    cards = (*expedition.cards, *expedition.starting_deck, *from_kits, *from_parties)
    return {each.id: each for card in cards for each in (card, card.upgrade) if each}


def _perks(expedition: Expedition) -> dict[PerkKind, Mapping[str, Perk]]:
    return {
        PerkKind.ITEM: expedition.items,
        PerkKind.TRAIT: expedition.traits,
        PerkKind.IMPROVEMENT: expedition.improvements,
    }


def _ids(content: Sequence[Card | Perk]) -> tuple[str, ...]:
    return tuple(each.id for each in content)
