import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from authoring.bots import fight, prepare, sensible
from authoring.cli import make_app
from authoring.simulation.batch import Cohort, World, cohorts_of, play_all
from authoring.simulation.campaign import play_campaign
from authoring.simulation.journey import FightLog, RunLog
from authoring.simulation.locks import longest_waits
from authoring.simulation.options import Drafting, Policy, Traits
from authoring.simulation.report import report_of
from authoring.simulation.results import results_of
from game.rules.battle.arrivals import begin
from game.rules.battle.commands import PlayCard
from game.rules.battle.party import Party
from game.rules.expedition.run.deeds import Deed, DeedKind, Unlock
from game.rules.expedition.run.roster import Tier

pytestmark = pytest.mark.slow

SENSIBLE = Cohort(Policy.SENSIBLE, Traits.NONE)
IDLE = Cohort(Policy.IDLE, Traits.NONE)


@pytest.fixture(scope="module")
def first_stage(content):
    return World(content.expedition.rules, content.stages[:1])


@pytest.fixture(scope="module")
def logs(first_stage):
    return play_all(first_stage, [IDLE, SENSIBLE], range(6), jobs=1)


def simulate(*arguments):
    return CliRunner().invoke(make_app(), ["simulate", "--no-locks", *map(str, arguments)])


def test_the_sensible_bot_beats_the_first_boss_and_the_idle_bot_does_not(logs):
    idle, clever = results_of(logs, 1, 0).cohorts
    assert idle.beat_boss[0] < 0.2 and clever.beat_boss[0] > 0.8
    assert not any(run.played for run in logs[IDLE])
    turns = {each.tier: each.turns[1] for each in clever.fights}
    assert 5 <= turns[Tier.OPENING] <= turns[Tier.BUILD_UP] <= 12 and 20 <= turns[Tier.BOSS] <= 45
    (level_ups,) = clever.level_ups
    assert 1 <= level_ups.opening <= 2 <= level_ups.build_up <= 3


def test_no_one_split_is_best_against_every_foe(logs):
    assert (
        len({each.split for run in logs[SENSIBLE] for each in run.fights if sum(each.split) == 5})
        > 2
    )


def test_the_results_are_the_same_for_any_jobs(first_stage, logs):
    assert play_all(first_stage, [IDLE, SENSIBLE], range(6), jobs=2) == logs


def test_a_run_goes_through_all_the_stages(content):
    world = World(content.expedition.rules, content.stages)
    runs = (world.play(Cohort(Policy.SENSIBLE, Traits.ALL), seed) for seed in range(9))
    cleared = next(run for run in runs if run.bosses == len(content.stages))
    assert [each.stage for each in cleared.fights if each.tier is Tier.BOSS] == [1, 2, 3, 4, 5]


@pytest.mark.parametrize("party", [[10], [5, 1, 1, 1, 1, 1], [2, 2, 2, 2, 1, 1]])
def test_the_sensible_bot_reaches_one_lineup_from_any_party(content, party):
    """With no magnet, that lineup has the wards of the boss's later phases."""
    settings = replace(content.battle.rulebook.settings, regroup_turns=None)
    rulebook = replace(content.battle.rulebook, settings=settings)
    encounter = content.battle.encounters["kings_feast"]
    battles = [
        begin(rulebook, encounter, 0, Party.of(numbers, 12)) for numbers in (party, encounter.party)
    ]
    for battle in battles:
        prepare(battle, sensible)
    one, other = ({ally.cell: ally.number for ally in battle.allies} for battle in battles)
    assert one == other and {3, 5} <= set(one.values())


def test_half_the_traits_is_half_of_the_ranks(content, first_stage):
    ranks = sum(trait.ranks for trait in content.expedition.rules.traits.values())
    owned = [sum(first_stage.village_with(traits).traits.values()) for traits in Traits]
    assert owned == [0, ranks // 2, ranks]
    assert [each.traits for each in cohorts_of([*Policy], None)] == ["none"] * 3 + ["half", "all"]


def test_cards_are_judged_by_their_use_and_their_wins():
    def run(card, won, played):
        log = RunLog(fights=[FightLog(1, Tier.BOSS, "boss", (3,), won, 30, 0, frozenset([card]))])
        log.drawn[card], log.played[card] = 4, played
        return log

    dud, gem = results_of({SENSIBLE: [run("dud", False, 0), run("gem", True, 3)] * 5}, 1, 0).cards
    assert (dud.edge, dud.never_worth_taking) == (-0.5, True)
    assert (gem.edge, gem.never_worth_taking) == (0.5, False)


def test_a_card_is_credited_to_the_party_that_plays_it_most():
    def runs(played):
        log = RunLog(items_seen={"hat", "ring"})
        log.drawn["gem"], log.played["gem"] = 10, played
        return [log]

    logs = {replace(SENSIBLE, party=name): runs(n) for name, n in (("a", 2), ("b", 7), ("c", 3))}
    results = results_of(logs, 1, 0)
    assert (results.cards[0].best_party, results.cards[0].best_play_rate) == ("b", 0.7)
    assert [(each.item, each.runs) for each in results.items] == [("hat", 3), ("ring", 3)]


def test_each_way_of_drafting_takes_its_own_share_of_the_drafts(first_stage):
    def taken(drafting):
        log = first_stage.play(replace(SENSIBLE, party="stairs", drafting=drafting), 0)
        return log.taken.total(), log.offered.total() // 3

    (none, drafts_skipped), (at_random, drafts), (planned, _) = map(taken, Drafting)
    assert none == 0 < drafts_skipped and at_random == drafts and planned > 0


def test_a_party_that_a_new_player_has_not_opened_can_be_simulated():
    options = ("--runs", 1, "--jobs", 1, "--policy", "idle", "--format", "json")
    results = json.loads(simulate(*options, "--party", "twins", "--party", "swarm").stdout)
    assert [each["party"] for each in results["cohorts"]] == ["swarm", "twins"]
    assert {"wooden_geese", "patchwork"} <= {each["item"] for each in results["items"]}


def test_the_sensible_bot_does_not_know_the_order_of_the_deck(content):
    battle = begin(content.battle.rulebook, content.battle.encounters["kings_feast"], 0)
    commands = []

    def checked(battle):
        other = battle.copy()
        other.piles.deck.reverse()
        other.chance.state += 1
        commands.append(sensible(battle))
        assert sensible(other) == commands[-1]
        return commands[-1]

    fight(battle, checked)
    assert sum(isinstance(command, PlayCard) for command in commands) > 10


def test_no_deck_locks_a_boss_and_the_search_finds_one_when_bosses_have_no_limit(content):
    rules = content.expedition.rules
    assert not [wait for wait in longest_waits(rules, 0) if wait.is_lock]
    settings = replace(rules.rulebook.settings, boss_patience=None)
    rosters = {"pass": rules.rosters["pass"]}
    unlimited = replace(rules, rulebook=replace(rules.rulebook, settings=settings), rosters=rosters)
    waits = longest_waits(unlimited, 0)
    assert [(wait.boss, wait.is_lock) for wait in waits] == [("imugi", True), ("bulgae", True)]


def test_a_designers_text_is_escaped_in_the_report(content, logs):
    first, *others = content.stage_files
    name = {"ko": "<script>", "en": "a & b"}
    renamed = (replace(first, stage=replace(first.stage, name=name)), *others)
    html = report_of(results_of(logs, 5, 0), content, [file.stage for file in renamed])
    assert "<script>" not in html and "&lt;script&gt;" in html
    assert html.count("<img ") == 6


def test_json_is_only_the_results_and_writes_no_report(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = simulate(
        "--runs", 3, "--seed", 7, "--jobs", 1, "--policy", "random", "--format", "json"
    )
    results = json.loads(result.stdout)
    assert (results["seed"], [each["runs"] for each in results["cohorts"]]) == (7, [3])
    assert not list(tmp_path.iterdir())


def test_a_report_is_written_even_if_no_boss_is_met(tmp_path):
    result = simulate("--runs", 1, "--jobs", 1, "--policy", "idle", "--out", tmp_path / "r.html")
    assert result.exit_code == 0 and "idle" in result.stdout
    assert "Simulated runs" in (tmp_path / "r.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "wrong",
    [
        ("--runs", 0),
        ("--party", "wolves"),
        ("--jobs", 0),
        ("--policy", "brave"),
        ("--out", "nowhere/r.html"),
    ],
)
def test_a_usage_error_exits_2(wrong):
    assert simulate(*wrong).exit_code == 2


def test_broken_content_exits_1(tmp_path):
    assert simulate("--content", tmp_path).exit_code == 1


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_shut_gate_is_an_error_and_not_a_lost_run(content_copy, edit, jobs):
    edit("rosters/outskirts.json", gate={})
    for name in (
        "stages/expedition/01",
        "sections/outskirts_barns",
        "sections/outskirts_hide_and_seek",
    ):
        edit(f"{name}.json", gates=[{"numbers": [5, 5]}])
    options = ("--runs", 2, "--policy", "sensible", "--traits", "all", "--format", "json")
    result = simulate(*options, "--jobs", jobs, "--content", content_copy)
    assert (result.exit_code, result.stdout) == (1, "")
    assert "cannot open the gate 5 + 5 in outskirts" in result.stderr


def test_a_later_moon_and_a_later_stage_are_played():
    arguments = (
        "--policy",
        "random",
        "--traits",
        "all",
        "--runs",
        2,
        "--jobs",
        1,
        "--stage",
        "market",
        "--format",
        "json",
    )
    first, last = json.loads(simulate(*arguments, "--moon", 10, "--moon", 1).stdout)["cohorts"]
    assert [(each["moon"], each["first_stage"]) for each in (first, last)] == [(1, 3), (10, 3)]
    assert {fights["stage"] for fights in first["fights"]} == {3}
    assert first["fights"] != last["fights"]
    assert first["beat_boss"][:2] == [0, 0]


@pytest.mark.parametrize(
    ("arguments", "says"),
    [(("--moon", 11), "the last is 10"), (("--stage", 6), "choose from outskirts, bamboo")],
)
def test_a_moon_or_a_stage_that_is_not_there_is_refused(arguments, says):
    result = simulate(*arguments)
    assert (result.exit_code, says in result.output) == (2, True)


def test_what_two_runs_share_is_counted_beside_the_shorter():
    runs = [RunLog(sections=["a", "b", "c", "d"], tales=("x",)), RunLog(sections=["a", "e"])]
    assert results_of({IDLE: runs}, 1, 0).cohorts[0].shared == {"sections": 0.5}


def test_a_campaign_carries_the_village_from_run_to_run(first_stage):
    traits = dict([*first_stage.expedition.traits.items()][:1])
    (trait,) = traits.values()
    unlocks = (Unlock(Deed(DeedKind.RUNS, 2)),)
    traits[trait.id] = replace(trait, prices=(1, 150))
    world = replace(
        first_stage, expedition=replace(first_stage.expedition, traits=traits, unlocks=unlocks)
    )
    campaign = play_campaign(world, 4, 0)
    assert (campaign.first_trait, campaign.last_unlock, campaign.last_party) == (1, 2, None)
    assert 1 < campaign.last_trait < 4
    assert campaign.moon == 1 + 4 - campaign.last_trait
