import json

import pytest
from typer.testing import CliRunner

from authoring.children.pupils import APTITUDES
from authoring.children.trial import RescueOrder, play_trial
from authoring.cli import make_app

pytestmark = pytest.mark.slow

BY_NAME = {aptitude.name: aptitude for aptitude in APTITUDES}


def children(*arguments):
    return CliRunner().invoke(make_app(), ["children", *map(str, arguments)])


@pytest.mark.parametrize("name", ["slow", "middling", "quick", "forgetful"])
def test_a_child_who_learns_is_right_in_70_to_90_percent(content, name):
    assert 0.7 <= play_trial(content.rescues, BY_NAME[name], seed=1).first_try <= 0.9


@pytest.mark.parametrize("order", [RescueOrder.FIXED, RescueOrder.RANDOM])
def test_the_other_orders_leave_the_slow_child_below_that(content, order):
    assert play_trial(content.rescues, BY_NAME["slow"], 1, order).first_try < 0.7


@pytest.mark.parametrize("seed", range(10))
def test_the_expert_reaches_teen_within_four_days(content, seed):
    assert play_trial(content.rescues, BY_NAME["expert"], seed, days=4).first_teen_day


@pytest.mark.parametrize("seed", range(4))
def test_two_weak_facts_are_shown_within_two_weeks_of_meeting_them(content, seed):
    trial = play_trial(content.rescues, BY_NAME["two_weak_facts"], seed, days=30)
    assert trial.days_to_show_weak_facts <= 14


@pytest.mark.parametrize("seed", range(2))
def test_the_guesser_is_mostly_wrong_and_masters_nothing_on_any_day(content, seed):
    trial = play_trial(content.rescues, BY_NAME["guesser"], seed)
    assert 0 < trial.first_try < 0.4
    assert not any(day.learner.known for day in trial.days)


def test_the_json_has_each_child_and_writes_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = json.loads(children("--seed", 3, "--format", "json").stdout)
    assert list(printed) == ["children"]
    assert [child["name"] for child in printed["children"]] == list(BY_NAME)
    assert {tuple(child) for child in printed["children"]} == {("name", "firstTry", "mastered")}
    assert [4, 5] in printed["children"][list(BY_NAME).index("expert")]["mastered"]
    assert not any(tmp_path.iterdir())


def test_the_report_plots_the_three_orders_and_states_its_limit(tmp_path):
    result = children("--out", tmp_path / "report.html")
    html = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert all(order in result.stdout and order in html for order in RescueOrder)
    assert html.count("data:image/svg+xml") == 4
    assert "say nothing of real children" in html


def test_a_missing_folder_is_reported_before_the_run(tmp_path):
    result = children("--out", tmp_path / "nowhere" / "report.html")
    assert (result.exit_code, "there is no folder" in result.output) == (2, True)
