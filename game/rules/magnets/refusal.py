"""Why a move was not made. A refusal is not an error, and changes nothing."""

from enum import Enum


class Refusal(Enum):
    UNKNOWN_ORB = "there is no such orb on the board"
    NO_ORBS = "no orb is chosen"
    REPEATED_ORB = "an orb is chosen twice"
    NOT_ONE_FRIEND = "the chosen orbs belong to more than one friend"
    NOTHING_LEFT_BEHIND = "all of the friend's orbs are chosen"
    SAME_FRIEND = "a friend cannot merge with itself"
    NO_ROOM = "there is no room for the friend anywhere"
    BOARD_FULL = "the board already has ten orbs"
    NOT_COLLECTED = "the orb has not been brought to the ring"
    ALREADY_COUNTED = "the orb has been counted"
    NOT_COUNTING = "this is not a counting puzzle"
    TOOL_WITHHELD = "this puzzle does not allow that move"
    NOT_FREE_PLAY = "orbs come and go only in free play"
    ALREADY_SOLVED = "the puzzle is over"
    NO_MOVES_LEFT = "the gate allows no more moves"
    TOO_MANY_FRIENDS = "the gate allows no more friends"
    TOO_LARGE = "a friend has at most ten orbs"
    NOT_A_RESCUE = "friends are sent only in a rescue"
    NO_SUCH_JOB = "this rescue has no such job"
