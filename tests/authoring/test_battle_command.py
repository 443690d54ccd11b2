import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from authoring.cli import make_app
from game.rules.battle.cards import Aiming
from game.rules.battle.refusal import Refusal

SCENARIOS = Path(__file__).parent / "scenarios"
HERO = {"unit": "hero_05", "side": "ally"}
IMP = {
    "id": "imp",
    "side": "foe",
    "hp": 999,
    "intents": [{"id": "jab", "effects": [{"type": "damage", "value": 1, "target": "allFoes"}]}],
}


def run(*arguments):
    return CliRunner().invoke(make_app(), ["battle", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def play(tmp_path):
    def play(**keys):
        path = tmp_path / "scenario.json"
        scenario = {"schemaVersion": 1, "turns": 3, "units": [HERO, IMP], **keys}
        path.write_text(json.dumps(scenario, indent=2), encoding="utf-8")
        result = run(path, "--format", "json")
        return result.exit_code, json.loads(result.stdout)

    return play


def acts(output):
    timeline = {}
    for event in output["events"]:
        if event["type"] == "act":
            timeline.setdefault(str(event["turn"]), []).append(event["unit"])
    return timeline


def problems(output):
    return [(found["code"], found["pointer"]) for found in output["diagnostics"]]


@pytest.mark.parametrize("path", sorted(SCENARIOS.glob("*.json")), ids=lambda path: path.stem)
def test_each_example_meets_its_expectation(path):
    result = run(path, "--format", "json")
    assert acts(json.loads(result.stdout)) == json.loads(path.read_bytes())["expect"]
    assert result.exit_code == 0


def test_the_timeline_as_text():
    lines = run(SCENARIOS / "trigger-while-stunned.json").stdout.splitlines()
    assert [line for line in lines if not line.startswith("    ")] == [
        *("turn 0", "turn 1", "  sage acts: spark", "turn 2", "  imp fizzles: hex"),
        *("turn 3", "  hero acts: smash", "turn 4", "  imp acts: hex", "as expected"),
    ]


def test_an_unmet_expectation_fails_and_names_each_turn(play):
    status, output = play(expect={"2": ["imp"]})
    assert (status, acts(output)) == (1, {"3": ["hero_05", "imp"]})
    assert {found["message"] for found in output["diagnostics"]} == {
        "turn 2 expects imp, but nobody acted",
        "turn 3 expects nobody, but hero_05, imp acted",
    }


def test_a_named_unit_keeps_its_first_intent_and_takes_changes(play):
    fast = {"id": "fast", "unit": "dokkaebi", "side": "foe", "speed": 99, "hp": 999, "counter": 1}
    status, output = play(turns=7, units=[HERO, fast])
    assert (status, acts(output)) == (
        0,
        {"1": ["fast"], "3": ["hero_05"], "4": ["fast"], "6": ["hero_05"], "7": ["fast"]},
    )


def test_a_hero_is_made_of_orbs(play):
    script = [{"afterTurn": 0, "on": "hero_05", "effect": {"type": "split"}}]
    _, output = play(script=script)
    (parted,) = (event for event in output["events"] if event["type"] == "parted")
    assert (parted["numbers"], acts(output)["2"]) == ([3, 2], [parted["newcomer"]])


@pytest.mark.parametrize("on", ["hero_02", "hero_03"])
def test_a_step_on_a_friend_that_has_merged_is_a_warning(play, content, on):
    units = [{**HERO, "unit": "hero_02"}, {**HERO, "unit": "hero_03"}, IMP]
    switch = {"afterTurn": 1, "on": on, "switch": content.battle.units[on].intents[-1].id}
    merge = {"afterTurn": 0, "on": "hero_02", "effect": {"type": "merge"}}
    assert problems(play(units=units, script=[switch])[1]) == []
    status, output = play(units=units, script=[merge, switch])
    assert (status, problems(output)) == (0, [("skipped-step", "/script/1")])


def test_a_scenario_sets_its_own_tie_breaker_battlefield_and_rage(play):
    units = [{**HERO, "speed": 10}, {**IMP, "speed": 50}]
    boost = {"type": "speedUp", "value": 20, "duration": 9}
    keys = {
        "battlefield": "time_storm",
        "script": [{"afterTurn": 0, "on": "hero_05", "effect": boost}],
    }
    assert acts(play(units=units, **keys)[1]) == {"3": ["hero_05", "imp"]}
    assert acts(play(units=units, tieBreaker="enemyFirst", **keys)[1]) == {"3": ["imp", "hero_05"]}
    assert acts(play(turns=5, rageTurn=1)[1]) == {"3": ["hero_05", "imp"], "5": ["imp"]}


def of_type(kind, output):
    return [event for event in output["events"] if event["type"] == kind]


def test_cards_and_regroupings_by_hand_are_printed():
    lines = run(SCENARIOS / "cards-and-regrouping.json").stdout.splitlines()
    assert [line for line in lines if " hit: " not in line] == [
        "turn 0",
        "      two merged: absorbed three, numbers (2, 3)",
        "  yeot_scissors is played on two",
        "      two parted: newcomer unit_4, numbers (3, 2)",
        *("turn 1", "  regrouping ready", "  imp acts: jab"),
        "      unit_4 merged: absorbed two, numbers (2, 3)",
        "as expected",
    ]


def test_a_refused_step_is_a_warning_that_says_why(play):
    split = {"afterTurn": 0, "on": "hero_05", "regroup": "split", "orbs": 1}
    script = [{**split, "orbs": 5}, split, split, {**split, "on": "unit_9"}]
    status, output = play(regroupTurns=2, script=script)
    assert (status, [event["numbers"] for event in of_type("parted", output)]) == (0, [[4, 1]])
    assert [(found["pointer"], found["message"]) for found in output["diagnostics"]] == [
        (f"/script/{place}", f"this step was not taken: {Refusal[why].value}")
        for place, why in ((0, "TOO_FEW_ORBS"), (2, "REGROUPED_LATELY"), (3, "UNKNOWN_UNIT"))
    ]


def test_each_card_and_upgrade_is_played_or_refused_and_never_drawn(play, content):
    aims = {
        Aiming.NOTHING: [{}],
        Aiming.UNIT: [{"on": "imp"}, {"on": "hero_05"}],
        Aiming.UNIT_AND_CELL: [{"on": "hero_05", "cell": "back bottom"}],
        Aiming.TWO_ALLIES: [{"on": "hero_05", "onto": "hero_02"}],
        Aiming.ORBS: [{"on": "hero_05", "orbs": 1}],
    }
    cards = [it for card in content.battle.cards.values() for it in (card, card.upgrade) if it]
    script = [{"afterTurn": 0, "card": it.id, **aim} for it in cards for aim in aims[it.aiming]]
    units = [HERO, {**HERO, "unit": "hero_02"}, {**IMP, "hp": 9999}]
    status, output = play(units=units, script=script)
    played = [event["card"] for event in of_type("played", output)]
    assert (status, len(played) + len(problems(output))) == (0, len(script))
    assert any(name.endswith("+") for name in played) and not of_type("drew", output)


def test_a_scenario_has_the_newer_rules_only_if_it_asks_for_them(play):
    boss = {**IMP, "isBoss": True, "stunResistance": 50}
    stun = {"afterTurn": 0, "on": "imp", "effect": {"type": "stun", "duration": 20}}
    keys = {"turns": 7, "units": [HERO, boss], "script": [stun]}
    assert not of_type("becameUnstoppable", play(**keys)[1])
    _, output = play(bossPatience=1, **keys)
    assert of_type("becameUnstoppable", output) == [
        {"turn": 4, "type": "becameUnstoppable", "unit": "imp"}
    ]
    assert "imp" in acts(output)["7"]
    keys = {"script": [{"afterTurn": 1, "on": "hero_05", "effect": {"type": "split"}}]}
    assert not of_type("counterChanged", play(**keys)[1])
    assert len(of_type("counterChanged", play(keepsCount=True, **keys)[1])) == 2


def step(**keys):
    return {"script": [{"afterTurn": 1, "on": "imp", **keys}]}


def by_hand(**keys):
    return {"regroupTurns": 1, **step(on="hero_05", **keys)}


@pytest.mark.parametrize(
    ("keys", "code", "pointer"),
    [
        ({"units": [{**HERO, "unit": "hero_5"}, IMP]}, "unknown-unit", "/units/0/unit"),
        ({"units": [HERO, IMP, IMP]}, "duplicate-id", "/units/2/id"),
        ({"units": [HERO, {**IMP, "side": "ally"}]}, "out-of-range", "/units"),
        ({"units": [HERO, *({**IMP, "id": name} for name in "abcdefg")]}, "out-of-range", "/units"),
        ({"units": [HERO, {**IMP, "speed": 101}]}, "out-of-range", "/units/1/speed"),
        ({"units": [HERO, {**IMP, "counter": 4}]}, "out-of-range", "/units/1/counter"),
        ({"units": [HERO, {"id": "imp", "side": "foe", "hp": 1}]}, "missing-key", "/units/1"),
        ({"units": [HERO, {**HERO, "unit": "hero_06"}, IMP]}, "too-many-orbs", "/units/1"),
        (step(on="ipm", switch="jab"), "unknown-unit", "/script/0/on"),
        (step(switch="kick"), "unknown-intent", "/script/0/switch"),
        (step(), "bad-step", "/script/0"),
        (step(switch="jab", card="yawn"), "bad-step", "/script/0"),
        (step(switch="jab", orbs=1), "bad-step", "/script/0/orbs"),
        ({"script": [{"afterTurn": 1, "switch": "jab"}]}, "missing-key", "/script/0"),
        (step(card="yarn"), "unknown-card", "/script/0/card"),
        (step(card="yeot_scissors"), "missing-key", "/script/0"),
        (step(regroup="split", orbs=1), "bad-step", "/script/0/regroup"),
        (by_hand(regroup="merge"), "missing-key", "/script/0"),
        (by_hand(regroup="merge", onto="ipm"), "unknown-unit", "/script/0/onto"),
        (by_hand(regroup="split", orbs=1, onto="imp"), "bad-step", "/script/0/onto"),
        (step(afterTurn=4, switch="jab"), "out-of-range", "/script/0/afterTurn"),
        (step(effect={"type": "stunn"}), "unknown-choice", "/script/0/effect/type"),
        (step(effect={"type": "stun"}), "missing-key", "/script/0/effect"),
        ({"expect": {"3": ["nobody"]}}, "unknown-unit", "/expect/3/0"),
        ({"expect": {"three": ["imp"]}}, "out-of-range", "/expect/three"),
    ],
)
def test_a_mistake_in_a_scenario_is_one_located_error(play, keys, code, pointer):
    status, output = play(**keys)
    assert (status, problems(output), output["events"]) == (1, [(code, pointer)], [])


def test_a_missing_file_or_content_folder_is_reported(tmp_path):
    for arguments, code in (
        ([tmp_path / "none.json"], "missing-file"),
        ([SCENARIOS / "ties.json", "--content", tmp_path / "none"], "not-content"),
    ):
        result = run(*arguments)
        assert (result.exit_code, f"error[{code}]" in result.stdout) == (1, True)
