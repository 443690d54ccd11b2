"""Takes the state of a run's phase, and restores it."""

from collections.abc import Mapping
from dataclasses import replace

from game.rules.battle.cards import UPGRADE_MARK
from game.rules.expedition.run.battle_snapshot import battle_state_of, restore_battle
from game.rules.expedition.run.content_ids import (
    cards_by_id,
    ids_of,
    perk_state_of,
    restore_perk,
    spot_in,
)
from game.rules.expedition.run.expedition import Expedition
from game.rules.expedition.run.offers import (
    DropCard,
    Improvement,
    NewCard,
    NewOrb,
    Offer,
    UpgradeCard,
)
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.phases import (
    AtFire,
    AtGate,
    AtPeddler,
    AtTale,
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
    TaleEnd,
)
from game.rules.expedition.run.prizes import Prize, Ware
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.state import (
    AtFireState,
    AtGateState,
    AtPeddlerState,
    AtTaleState,
    ClosedState,
    CrossroadsState,
    DraftState,
    FightingState,
    KeepingState,
    LevelUpState,
    OfferKind,
    OfferState,
    OrbState,
    PhaseState,
    PrizeState,
    RewardState,
    TaleEndState,
    WareState,
    field_values,
    look_up,
)
from game.rules.expedition.run.tales import TaleVariant
from game.rules.expedition.stage import FIGHTS, Stage
from game.rules.magnets.board import Board, Friend


def phase_state_of(phase: RunPhase, expedition: Expedition) -> PhaseState:
    match phase:
        case OnTheRoad() | Ending():
            return phase
        case Fighting(spot, _, battle, head_start):
            return FightingState(spot.index, battle_state_of(battle), head_start)
        case AtGate(spot, trial, _, split):
            board = trial.play.board
            orbs = tuple(OrbState(orb, at) for orb, at in board.positions.items())
            friends = tuple(tuple(sorted(friend.orbs)) for friend in board.friends)
            return AtGateState(spot.index, orbs, friends, trial.moves_made, split)
        case Draft(cards):
            return DraftState(ids_of(cards))
        case AtFire(prizes):
            return AtFireState(tuple(_prize_state(prize, expedition) for prize in prizes))
        case AtPeddler(wares):
            priced = (WareState(ware.price, _prize_state(ware.prize, expedition)) for ware in wares)
            return AtPeddlerState(tuple(priced))
        case AtTale():
            return AtTaleState()
        case TaleEnd(_, choice, is_unlucky, prize):
            return TaleEndState(choice, is_unlucky, _prize_state(prize, expedition))
        case LevelUp(_, offers):
            return LevelUpState(tuple(map(_offer_state, offers)))
        case Reward(coins, items):
            return RewardState(coins, ids_of(items))
        case Crossroads(ahead):
            return CrossroadsState(ahead.id)
        case Keeping():
            return KeepingState()
        case Closed(summary):
            return ClosedState(summary.fate)


def restore_phase(state: PhaseState, run: Run, stages: Mapping[str, Stage]) -> RunPhase:
    """Everything else in `run` has been restored already."""
    stage, expedition, items = run.stage, run.expedition, run.expedition.items
    match state:
        case OnTheRoad() | Ending():
            return state
        case FightingState(index, battle, head_start):
            spot = spot_in(stage, stage.spots_of(*FIGHTS), index, "fight at spot")
            encounter = run.encounter_at(spot)
            assert encounter
            fresh = run.pack.battle(encounter, seed=0, landed=head_start)
            return Fighting(spot, encounter, restore_battle(battle, fresh), head_start)
        case AtGateState(index, orbs, friends, moves_made, split):
            spot = spot_in(stage, stage.gates, index, "gate at spot")
            positions = {orb.id: orb.at for orb in orbs}
            board = Board(positions, tuple(Friend(frozenset(friend)) for friend in friends))
            splits = run.splits_at(spot)
            look_up(dict(enumerate(splits)), split, "split")
            gate = run.stops.gate(spot, splits, split)
            play = replace(gate.trial.play, board=board)
            return replace(gate, trial=replace(gate.trial, play=play, moves_made=moves_made))
        case DraftState(ids):
            return Draft(tuple(look_up(cards_by_id(run.expedition), id_, "card") for id_ in ids))
        case AtFireState(prizes):
            return AtFire(tuple(_restore_prize(prize, expedition) for prize in prizes))
        case AtPeddlerState(wares):
            priced = (Ware(ware.price, _restore_prize(ware.prize, expedition)) for ware in wares)
            return AtPeddler(tuple(priced))
        case AtTaleState():
            return AtTale(_variant_in(run))
        case TaleEndState(choice, is_unlucky, prize):
            return TaleEnd(_variant_in(run), choice, is_unlucky, _restore_prize(prize, expedition))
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
            return NewCard(look_up(cards_by_id(pack.expedition), state.id, "card"))
        case OfferKind.DROP_CARD:
            return DropCard(look_up(cards_by_id(pack.expedition), state.id, "card"))
        case OfferKind.UPGRADE_CARD:
            look_up(cards_by_id(pack.expedition), state.id + UPGRADE_MARK, "card")
            return UpgradeCard(cards_by_id(pack.expedition)[state.id])
        case OfferKind.IMPROVEMENT:
            perk = look_up(pack.expedition.improvements, state.id, "improvement")
            return Improvement(perk, pack.perks.get(perk, 0) + 1)


def _prize_state(prize: Prize, expedition: Expedition) -> PrizeState:
    perk = prize.perk and perk_state_of(prize.perk, 1, expedition)
    return PrizeState(
        **field_values(prize, PrizeState, perk=perk, card=prize.card and prize.card.id)
    )


def _restore_prize(state: PrizeState, expedition: Expedition) -> Prize:
    perk = state.perk and restore_perk(state.perk, expedition)
    card = None if state.card is None else look_up(cards_by_id(expedition), state.card, "card")
    return Prize(**field_values(state, PrizeState, perk=perk, card=card))


def _variant_in(run: Run) -> TaleVariant:
    heard = run.earnings.tales
    look_up(run.expedition.tales, heard[-1] if heard else "", "tale")
    return run.stops.tale(run.seed, len(heard) - 1).variant
