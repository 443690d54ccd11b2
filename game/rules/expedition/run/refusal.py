"""Why the run or the shrine refused an input. A refusal is not an error, and changes nothing."""

from enum import Enum


class Refusal(Enum):
    NOT_NOW = "the run is not waiting for that"
    UNKNOWN_SPOT = "this stage has no such spot"
    SPOT_CLEARED = "there is nothing left at this spot"
    BATTLE_UNFINISHED = "the battle is not over"
    UNKNOWN_CHOICE = "there is no such choice"
    WRONG_CARD = "that needs one of the cards that it can change to be picked"
    NEED_NOT_MET = "the party is not as the tale asks"

    GATE_SHUT = "the party does not have the gate's numbers"
    NO_MOVES_LEFT = "the gate allows no more moves"
    TOO_MANY_FRIENDS = "a party has at most six friends"
    NOT_THE_PARTY = "orbs do not come and go at a gate"

    STAGE_LOCKED = "the boss before this stage has not been beaten"
    TOO_DEAR = "there are not enough coins"
    TOP_RANK = "the trait can go no higher"
    NOT_OWNED = "the trait has no rank to give back"
