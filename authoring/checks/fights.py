"""The fight check: each fight ends, and a bot can win it with a party fair for its place."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from authoring.checks.fight_cases import FightCase, cases_of
from authoring.checks.fight_reasons import reason_for
from authoring.checks.fight_trials import Attempt, FightSetup, verdict_on
from authoring.checks.ward_questions import unanswered_foe
from authoring.phrasing import as_sum
from game.content.codes import Code
from game.content.library import PartialContent

MOST_DEFEATS = 5
"""A fight that is not won takes long to play, and many of them mostly have one cause."""


def check_fights(content: PartialContent, is_checked: Callable[[Path], bool]) -> None:
    """Plays only the fights that are written in a checked file, or that rest on one.

    A fight that rests on a file that has been blamed is not played.
    """
    defeats, blamed, is_checked = 0, set[Path](), cache(is_checked)
    for case in cases_of(content):
        is_wanted = any(map(is_checked, (case.source.path, *case.causes)))
        if is_wanted and not case.causes & blamed and _check_case(case):
            defeats += 1
            if case.without:
                blamed |= case.causes or {case.source.path}
            if defeats == MOST_DEFEATS:
                return


def _check_case(case: FightCase) -> bool:
    """Whether a defeat was reported."""
    setup = case.setup()
    if not case.without:
        _check_questions(case, setup)
    endless, defeat = verdict_on(setup, case.must_be_won)
    attempt = endless if endless and (not defeat or defeat.ended) else defeat
    if not attempt or (case.without and any(verdict_on(case.without(), True))):
        return False
    is_error = bool(defeat) and not (case.stronger and _is_won(case.stronger()))
    why, advice = reason_for(attempt)
    if case.without:
        advice = "the fight passes without this; make it hinder less, or for fewer turns"
    code, message = _fault_of(case, setup, attempt, is_error)
    case.source.rests_on(case.at, case.causes)
    tell = case.source.error if is_error else case.source.warning
    tell(case.at, code, f"{message}: {why}", advice)
    return bool(defeat)


def _is_won(setup: FightSetup) -> bool:
    return verdict_on(setup, True).best_defeat is None


def _fault_of(
    case: FightCase, setup: FightSetup, attempt: Attempt, is_error: bool
) -> tuple[Code, str]:
    party = as_sum(setup.party)
    if not attempt.ended:
        played = f"{attempt.turns} turns of the {attempt.bot} bot, as {party}"
        return "endless-fight", f"{case.subject} is not over after {played}"
    unless = "" if is_error else " without every trait and upgrade"
    return "unwinnable-fight", f"no bot wins {case.subject}{unless}. In the best try, as {party}"


def _check_questions(case: FightCase, setup: FightSetup) -> None:
    if foe := unanswered_foe(setup):
        orbs = sum(setup.party)
        message = f"a party of {orbs} orbs cannot answer a question of {foe.id}, however it splits"
        advice = 'ask for less in its "question", or give the party more orbs'
        case.source.rests_on(case.at, case.causes)
        case.source.warning(case.at, "unanswered-ward", message, advice)
