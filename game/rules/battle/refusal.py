"""Why a command was not carried out. A refusal is not an error, and changes nothing."""

from enum import Enum


class Refusal(Enum):
    BATTLE_OVER = "the battle is over"
    NOT_STARTED = "the battle has not started"
    ALREADY_STARTED = "the battle has started, so this takes a card"
    REGROUPED_LATELY = "the party has regrouped without a card too recently"
    STILL_ACTING = "units are still acting"

    NOT_IN_HAND = "that card is not in the hand"
    MARKED = "the card is marked for discard"
    NO_ENERGY = "there is not enough energy"
    NOTHING_TO_DRAW = "there is no card to draw"
    ENERGY_FULL = "the energy is at its most already"
    CONDITION_UNMET = "the condition is not met"
    NOTHING_COUNTED = "the amount comes to 0"

    NEEDS_AIM = "the card must be aimed"
    NO_TARGET = "there is nobody for it to reach"
    UNKNOWN_UNIT = "no such unit is standing"
    NOT_AN_ALLY = "that is not an ally"
    NOT_A_FOE = "that is not a foe"
    IS_BOSS = "it does not work on a boss"
    UNKNOWN_INTENT = "the unit has no such intent"
    SAME_INTENT = "the unit has that intent already"

    RESISTED = "the unit resists it"
    UNSTOPPABLE = "the boss cannot be held back until it has acted"
    SPEED_LOCKED = "the unit's speed is locked"
    ROOTED = "a rooted unit cannot be moved, merged or split"
    ALREADY_AFFECTED = "the unit has that status already"
    ALREADY_DUE = "the counter is at 0 already"
    TRIGGER_SPENT = "the unit's trigger is spent until the next flip"
    COUNTER_FULL = "the counter is at its cycle already"
    UNHURT = "the unit is at full health"
    SHIELD_FULL = "the shield can hold no more"
    NO_WARD = "the unit has no ward"

    UNKNOWN_CELL = "there is no such cell"
    SAME_CELL = "the unit stands there already"
    CELL_TAKEN = "somebody stands in that cell"
    GRID_FULL = "there is no cell for a seventh friend"
    NOT_A_FRIEND = "the unit is not made of orbs"
    TOO_FEW_ORBS = "the friend has too few orbs"
    TOO_WEAK = "one of the two friends would have no health"

    # These come from the magnet rules, under the same names.
    UNKNOWN_ORB = "there is no such orb in the party"
    NO_ORBS = "no orb is chosen"
    REPEATED_ORB = "an orb is chosen twice"
    NOT_ONE_FRIEND = "the chosen orbs belong to more than one friend"
    NOTHING_LEFT_BEHIND = "all of the friend's orbs are chosen"
    SAME_FRIEND = "a friend cannot merge with itself"
    NO_ROOM = "there is no room for the friend"
