import pytest

from authoring.checks.battle import check_battle
from authoring.validation import validate
from game.content.battle.library import read_battle
from game.content.diagnostics import Report
from game.content.layers import Layers

pytestmark = pytest.mark.slow

WISP, YAWN = "units/wisp.json", "cards/yawn.json"
NAME = {"ko": "불", "en": "Fire"}


def found_in(folder, name):
    report = Report()
    check_battle(read_battle(Layers((folder,)), None, report))
    found = (each for each in report.diagnostics if each.place.file == folder / name)
    return [f"{each.severity} {each.code} {each.place.pointer}" for each in found]


def one_intent(cycle, damage, target="frontFoe"):
    effects = [{"type": "damage", "value": damage, "target": target}]
    return {"power": 30, "intents": [{"id": "a", "name": NAME, "cycle": cycle, "effects": effects}]}


def one_effect(cost, what, target, **keys):
    return {"cost": cost, "effects": [{"type": what, "target": target, **keys}], "upgrade": None}


def upgraded_to(*effect, **keys):
    effects = one_effect(0, *effect, **keys)["effects"]
    return {**one_effect(1, "delay", "chosenFoe", value=1), "upgrade": {"effects": effects}}


POWER, COST = "warning unusual-power /intents/0/effects", "warning unusual-cost /cost"


@pytest.mark.parametrize(
    ("name", "changes", "expected"),
    [
        (WISP, {"speed": 79}, "warning unusual-speed /speed"),
        (WISP, one_intent(6, 60), "warning unusual-cycle /intents/0/cycle"),
        (WISP, one_intent(1, 9), POWER),
        (WISP, one_intent(1, 10), None),
        (WISP, one_intent(1, 18), None),
        (WISP, one_intent(1, 19), POWER),
        (WISP, one_intent(5, 45), None),
        (WISP, one_intent(3, 15, "allFoes"), None),
        (WISP, one_intent(3, 30, "allFoes"), POWER),
        (WISP, {**one_intent(3, 24), "role": "tank", "speed": 40}, None),
        ("units/hero_01.json", {"power": None}, None),
        (YAWN, one_effect(3, "delay", "chosenFoe", value=1), COST),
        (YAWN, one_effect(1, "delay", "chosenFoeRow", value=1), COST),
        (YAWN, one_effect(1, "delay", "chosenFoe", value=1, stacking="ignore"), None),
        (
            YAWN,
            one_effect(1, "delay", "chosenFoe", value=1, stacking="stack"),
            "warning unused /effects/0/stacking",
        ),
        (YAWN, one_effect(6, "stun", "allFoes", duration=2), COST),
        (YAWN, one_effect(7, "stun", "allFoes", duration=2), None),
        (
            YAWN,
            one_effect(6, "stun", "chosenFoe", duration=3),
            "warning unusual-cost /effects/0/duration",
        ),
        (YAWN, one_effect(5, "trigger", "allAllies"), "warning unusual-cost /effects/0/target"),
        (YAWN, one_effect(2, "reset", "chosenFoe"), "warning resets-boss /effects/0/target"),
        (
            YAWN,
            one_effect(1, "slow", "chosenFoe", value=1, duration=2, stacking="stack"),
            "error never-stacks /effects/0/stacking",
        ),
        (YAWN, one_effect(0, "trigger", "chosenAlly"), COST),
        (YAWN, one_effect(0, "trigger", "chosenUnit"), COST),
        (YAWN, one_effect(0, "trigger", "allFoes"), None),
        (YAWN, one_effect(0, "trigger", "twin"), None),
        (YAWN, one_effect(0, "trigger", "chosenAlly", **{"if": "even"}), None),
        (YAWN, upgraded_to("stun", "chosenFoe", duration=2), None),
        (YAWN, upgraded_to("reset", "chosenFoe"), "warning resets-boss /upgrade/effects/0/target"),
        (
            YAWN,
            {**one_effect(2, "reset", "chosenFoe"), "upgrade": {"cost": 1}},
            "warning resets-boss /effects/0/target",
        ),
        ("encounters/totem_road.json", {"party": [3]}, "warning unmatched-ward /waves/0/0"),
    ],
)
def test_each_balance_guide(content_copy, edit, name, changes, expected):
    edit(name, **changes)
    assert found_in(content_copy, name) == ([expected] if expected else [])


def test_a_heros_base_grows_with_its_orbs(content_copy, edit):
    edit("units/hero_02.json", power=4)
    assert "warning unusual-power /power" in found_in(content_copy, "units/hero_02.json")


def test_validate_checks_the_balance_guides_unless_it_is_quick(content_copy, edit):
    wisp = edit(WISP, speed=10)
    assert not validate(wisp, quick=True).diagnostics
    assert "unusual-speed" in [each.code for each in validate(wisp).diagnostics]
