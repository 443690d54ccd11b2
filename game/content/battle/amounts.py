"""Reads amounts and conditions, and checks that each means something where it is written."""

from game.content.battle.scope import Scope
from game.content.document import Document
from game.content.positions import Pointer
from game.rules.battle.amounts import COMPARISONS, Amount, Condition, ConditionKind, Countable
from game.rules.battle.definitions.conditions import CountCondition
from game.rules.battle.triggers import Moment

LARGEST_COUNT = 1000
"""How far a count with no bound is taken to go. No schema allows a larger number beside one."""


def amount_at(document: Document, at: Pointer, scope: Scope) -> Amount:
    data = document.value(at)
    per = Countable(data["per"])
    amount = Amount(per, data.get("times", 1), data.get("plus", 0), data.get("most"))
    if per.definition.most is None and amount.most is None:
        message = f'"{per}" can grow without end, so this amount has no bound'
        document.error(at, "unbounded-amount", message, 'add its largest value, as in "most": 20')
    elif amount.at(per.definition.most or LARGEST_COUNT) == 0:
        message = f'this amount is 0 however large "{per}" is'
        document.error(at, "bad-count", message, 'raise "plus" or "times"')
    else:
        _check_has_begun(document, (*at, "per"), per, scope)
    return amount


def condition_at(document: Document, at: Pointer, scope: Scope) -> Condition | None:
    """None if the file has none there, or one with an error."""
    if not document.has(at):
        return None
    data = document.value(at)
    if isinstance(data, str):
        return Condition(ConditionKind(data))
    kinds = [kind for kind in COMPARISONS if kind in data]
    if len(kinds) != 1:
        message = "a condition has exactly one of " + ", ".join(f'"{it}"' for it in COMPARISONS)
        document.error(at, "bad-count", message, 'for example, {"atLeast": 5}')
        return None
    condition = Condition(kinds[0], data[kinds[0]], Countable(data.get("count", Countable.NUMBER)))
    _check_can_vary(document, (*at, kinds[0].value), condition)
    _check_has_begun(document, (*at, "count"), condition.count, scope)
    return condition


def report_no_friend(document: Document, at: Pointer, scope: Scope) -> None:
    if scope.moment:
        message = f'no friend sets off "{scope.moment}", so there is none to read here'
    elif scope.is_aimed:
        message = "this card is not aimed at one friend, so there is none to read here"
    else:
        subject = "a foe" if scope.is_foe else scope.owner.value
        message = f"{subject} is not a friend, so there is none to read here"
    advice = 'give an effect a target among the friends, or count the party, as "largest" does'
    document.error(at, "bad-count", message, advice)


def _check_can_vary(document: Document, at: Pointer, condition: Condition) -> None:
    rule, count = condition.kind.definition, condition.count.definition
    assert isinstance(rule, CountCondition)
    values = range(count.least, (count.most or LARGEST_COUNT) + 1)
    outcomes = {rule.accepts(value, condition.number) for value in values}
    if len(outcomes) == 1:
        message = f"this condition {'always' if True in outcomes else 'never'} holds"
        span = f"from {count.least} to {count.most}" if count.most else f"{count.least} or more"
        document.error(at, "bad-count", message, f'"{condition.count}" is {span}')


def _check_has_begun(document: Document, at: Pointer, count: Countable, scope: Scope) -> None:
    if count.definition.restarts_at_flip and scope.moment is Moment.FLIP:
        message = f'"{count}" starts again at each flip, so here it is always 0'
        document.error(at, "bad-count", message, 'use it on "act" or "cardPlayed"')
