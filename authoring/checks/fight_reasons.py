"""Says why a bot did not win a fight, and what to change, from what happened in its play."""

from authoring.checks.fight_trials import Attempt

SUDDEN_DEFEAT = 7
"""In turns. A party that falls by then has had no time to fight."""

FEWEST_ACTIONS_A_TURN = 0.05
"""Friends that act less often than this are being kept from acting."""


def reason_for(attempt: Attempt) -> tuple[str, str]:
    """The reason and the advice. The first cause that fits is the one given."""
    left = f"the foes have {attempt.foes_health_left:,} of {attempt.foes_health:,} health left"
    cause, advice = _cause_of(attempt)
    if not attempt.ended and not attempt.suffered:
        cause += ", and nothing harms the party"
        advice += '; give a foe a "damage" effect, which rage raises until the fight ends'
    return f"{cause}; {left}", advice


def _cause_of(attempt: Attempt) -> tuple[str, str]:
    dealt, turns = attempt.dealt, attempt.turns
    if attempt.ended and turns <= SUDDEN_DEFEAT:
        return (
            f"the party falls by turn {turns}",
            "lower the foes' damage, or a roster's \"force\"",
        )
    if attempt.friends_acted <= turns * FEWEST_ACTIONS_A_TURN:
        return (
            f"friends act {attempt.friends_acted} times in {turns} turns",
            "make each stun, freeze, silence or delay on the party shorter than its user's cycle",
        )
    if not attempt.dealt_by_friends:
        return (
            "the friends' intents deal no damage",
            'give the heroes a first intent with a "damage" effect on a foe',
        )
    if attempt.warded > dealt:
        return (
            f"wards stop {attempt.warded:,} of {attempt.warded + dealt:,} damage",
            'use a ward that this party can break, or raise "wardPercent" in battle.json',
        )
    if 2 * attempt.restored > dealt:
        return (
            f"the foes heal and shield {attempt.restored:,} against {dealt:,} damage",
            "lower their healing and shields, or lengthen those cycles",
        )
    if 4 * attempt.summoned > turns:
        return (
            f"the foes summon {attempt.summoned} more in {turns} turns",
            "lengthen the cycle of the summons, or summon a weaker foe",
        )
    return (
        f"the party deals {dealt:,} damage in {turns} turns",
        f'lower the foes\' "hp" or a roster\'s "health" to under {dealt:,} in all, or their damage',
    )
