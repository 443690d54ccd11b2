import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from authoring.cli import make_app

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


def step(**keys):
    return {"script": [{"afterTurn": 1, "on": "imp", **keys}]}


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
