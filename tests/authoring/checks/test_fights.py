"""A fight that cannot end or be won is reported where it is written, with its cause."""

import json

import pytest

from authoring import disk_cache
from authoring.checks import fight_trials, fights, passed_before
from authoring.checks.deeds import check_deeds
from authoring.checks.fights import check_fights
from authoring.checks.power import check_power
from authoring.focus import Focus
from authoring.validation import inspect
from game.content.diagnostics import Report, Severity
from game.content.folders import bundled
from game.content.library import read_content
from game.platform.desktop.cache_folder import FOLDER_VARIABLE

pytestmark = pytest.mark.slow

JAILER, JAIL, ROSTER = "units/jailer.json", "encounters/jail.json", "rosters/outskirts.json"
NAME = {"ko": "시험", "en": "Test"}


def effect(kind, target, **rest):
    return {"type": kind, "target": target, **rest}


JAB = effect("damage", "frontFoe", value=1)
STUN_ALL = [effect("stun", side, duration=99) for side in ("allFoes", "allAllies")]


def jail(scratch, effects, cycle=1, **foe):
    """A practice fight against one new foe, with a deck that deals no damage."""
    intents = [{"id": "nap", "name": NAME, "cycle": cycle, "effects": effects}]
    unit = {"id": "jailer", "art": "foes/wisp", "role": "dealer", "hp": 60, "speed": 70}
    fight = {"id": "jail", "hint": NAME, "party": [3, 2], "waves": [[{"unit": "jailer"}]]}
    common = {"schemaVersion": 1, "name": NAME}
    scratch.write(JAILER, json.dumps({**common, **unit, "intents": intents, **foe}))
    scratch.write(JAIL, json.dumps({**common, **fight, "deck": ["pot_lid"] * 6}))


def found_in(scratch, name):
    """What the fight check says of the fights that one file has a part in."""
    content = read_content(scratch.folder, report := Report())
    assert content, list(map(str, report.errors))
    check_fights(content, Focus.on(scratch.folder / name).holds)
    return [each for each in report.diagnostics if each.code != "unused"]


def summary(found):
    return [(each.code, each.severity, each.place.file.name, each.place.pointer) for each in found]


def test_the_shipped_content_passes():
    content = read_content(bundled("content"), report := Report())
    check_fights(content, lambda path: True)
    check_power(content)
    check_deeds(content)
    assert list(map(str, report.diagnostics)) == []


FOES = {
    "stuns": ([effect("stun", "allFoes", duration=3)], {"hp": 9999}, "endless", "friends act "),
    "resets": ([effect("reset", "allFoes")], {"hp": 999}, "endless", "nothing harms the party"),
    "heals": ([effect("heal", "self", value=99)], {"hp": 999}, "endless", "heal and shield"),
    "shields": ([effect("shield", "self", value=99)], {}, "endless", "heal and shield"),
    "outlasts": ([JAB], {"hp": 90_000}, "unwinnable", "of 90,000 health left"),
    "kills": ([effect("damage", "allFoes", value=999)], {}, "unwinnable", "falls by turn 1"),
    "summons": (
        [{"type": "summon", "unit": "scarecrow"}],
        {"hp": 400},
        "unwinnable",
        "the foes summon",
    ),
}


@pytest.mark.parametrize("shape", FOES)
def test_a_foe_that_cannot_be_beaten_is_an_error_with_its_cause(scratch, shape):
    effects, foe, kind, cause = FOES[shape]
    jail(scratch, effects, **foe)
    found = found_in(scratch, JAILER)
    assert summary(found) == [(f"{kind}-fight", Severity.ERROR, "jail.json", "/waves")]
    assert cause in found[0].message


def test_a_harmless_foe_that_can_be_beaten_passes(scratch):
    jail(scratch, [effect("heal", "self", value=1)], cycle=3)
    assert found_in(scratch, JAILER) == []


def test_a_fight_that_ends_only_if_cards_are_played_is_a_warning(scratch):
    jail(scratch, [effect("stun", "allFoes", duration=3)])
    scratch.set(JAIL, "/deck", ["red_beans"] * 6)
    assert summary(found_in(scratch, JAIL)) == [
        ("endless-fight", Severity.WARNING, "jail.json", "/waves")
    ]


@pytest.mark.parametrize("question", [{"from": {"exactly": 9}}, {"equalBlows": 6}])
def test_a_question_that_no_split_answers_is_reported(scratch, question):
    jail(scratch, [JAB], cycle=3, hp=10, question=question)
    assert [each.code for each in found_in(scratch, JAIL)] == ["unanswered-ward"]
    scratch.set(JAILER, "/hp", 900)
    assert "wards stop" in found_in(scratch, JAIL)[-1].message


def test_the_ward_of_a_summoned_foe_must_be_matched_too(scratch):
    jail(scratch, [{"type": "summon", "unit": "wisp"}], cycle=5, hp=9)
    scratch.set("units/wisp.json", "/ward", 6)
    report = inspect(Focus.on(scratch.folder / JAIL), quick=False, release=False).report
    assert [each.code for each in report.diagnostics] == ["unmatched-ward"]


def test_a_boss_with_too_much_health_is_reported_in_its_roster(scratch):
    boss = "units/mountain_tiger.json"
    scratch.set(boss, "/hp", 90_000)
    assert ("unwinnable-fight", Severity.ERROR, "outskirts.json", "/boss/fights/0") in summary(
        found_in(scratch, boss)
    )


def test_a_fight_that_needs_every_trait_is_a_warning(scratch):
    scratch.set("perks.json", "/traits/mighty/adds", {"might": 500})
    jail(scratch, [effect("damage", "frontFoe", value=9)], cycle=2, hp=500)
    scratch.set(ROSTER, "/opening/fights/1", "jailer")
    scratch.remove(JAIL)
    (found,) = found_in(scratch, JAILER)
    assert (found.severity, found.place.pointer) == (Severity.WARNING, "/opening/fights/1")
    assert "without every trait and upgrade" in found.message


def test_heroes_with_no_attack_give_only_a_few_errors(scratch):
    rest = {"id": "rest", "name": NAME, "cycle": 2, "effects": [effect("heal", "self", value=1)]}
    for number in range(1, 11):
        scratch.set(f"units/hero_{number:02}.json", "/intents", [rest, {**rest, "id": "nap"}])
    found = [each for each in found_in(scratch, "units") if each.code.endswith("-fight")]
    assert sum(each.severity is Severity.ERROR for each in found) == fights.MOST_DEFEATS
    assert "deal no damage" in found[0].message


MOON = {"name": NAME, "hardship": "foeForce", "amount": 200}
LOCK = [{"on": "flip", "effects": STUN_ALL}]
THINGS = {
    "item": (
        "perks.json",
        "/items/gat_hat",
        {"name": NAME, "art": "items/gat_hat", "triggers": LOCK},
    ),
    "trait": ("perks.json", "/traits/big_hand/effects", [effect("damage", "allAllies", value=99)]),
    "head start": (
        "expedition.json",
        "/headStart/effects",
        [effect("damage", "allAllies", value=99)],
    ),
    "battlefield": (
        "battlefields/full_moon.json",
        "/effects",
        [effect("damage", "allAllies", value=999)],
    ),
    "card": ("cards/yawn.json", "/triggers", LOCK),
    "moon": ("moons.json", "/moons", [MOON, {**MOON, "hardship": "foeHealth"}] * 5),
}


@pytest.mark.parametrize("thing", THINGS)
def test_what_spoils_a_fight_that_passes_without_it_is_blamed(scratch, thing):
    name, pointer, value = THINGS[thing]
    scratch.set(name, pointer, value)
    found = found_in(scratch, name)
    assert any("passes without this" in each.help for each in found)
    if thing != "battlefield":
        assert {each.place.file for each in found} == {scratch.folder / name}


@pytest.mark.parametrize(
    ("name", "quick"),
    [("", True), ("sections/outskirts_barns.json", False), ("stages/expedition/01.json", False)],
)
def test_no_fight_is_played_for_terrain_or_a_quick_check(scratch, monkeypatch, name, quick):
    monkeypatch.setattr(fights, "verdict_on", None)
    assert not inspect(Focus.on(scratch.folder / name), quick=quick, release=False).report.errors


@pytest.fixture
def fights_played(scratch, monkeypatch, tmp_path):
    """Checks the jail as a new process would, and gives its codes and whether a bot played."""
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "cache"))
    played, fight = [], fight_trials.fight
    monkeypatch.setattr(fight_trials, "fight", lambda *given: played.append(0) or fight(*given))

    def check():
        fight_trials.verdict_on.cache_clear()
        played.clear()
        return [each.code for each in found_in(scratch, JAIL)], bool(played)

    return check


def test_a_fight_that_passed_is_played_again_only_if_it_or_the_rules_change(
    scratch, fights_played, monkeypatch
):
    jail(scratch, [JAB])
    assert [fights_played(), fights_played()] == [([], True), ([], False)]
    jail(scratch, [effect("damage", "allFoes", value=999)])
    assert [fights_played(), fights_played()] == [(["unwinnable-fight"], True)] * 2
    jail(scratch, [JAB])
    assert fights_played() == ([], False)
    monkeypatch.setattr(passed_before, "_source_digest", lambda: "other rules")
    assert fights_played() == ([], True)


def test_fights_are_checked_with_a_cache_that_cannot_be_written(scratch, fights_played, tmp_path):
    (tmp_path / "cache").write_text("a file")
    jail(scratch, [JAB])
    assert [fights_played(), fights_played()] == [([], True)] * 2


def test_the_fights_on_disk_are_bounded(scratch, fights_played, monkeypatch, tmp_path):
    monkeypatch.setattr(disk_cache, "MOST_FILES", 2)
    for hp in range(10, 14):
        jail(scratch, [JAB], hp=hp)
        fights_played()
    assert len(list((tmp_path / "cache" / "passed").iterdir())) == 2


def warned_at(scratch, check):
    content = read_content(scratch.folder, report := Report())
    check(content)
    return [(each.code, each.place.file.name, each.place.pointer) for each in report.diagnostics]


def test_cards_and_perks_that_are_far_too_strong_are_warned_of(scratch):
    counted = {"per": "friends", "times": 999}
    cards = {
        "kite": [effect("damage", "chosenFoe", value=9999)],
        "yawn": [effect("damage", "chosenFoe", value=counted)],
        "ginseng": [{"type": "energy", "value": 10}],
        "lullaby": [effect("stun", "chosenFoe", duration=99)],
        "pot_lid": [effect("empower", "chosenAlly", value=999, duration=2)],
    }
    for card, effects in cards.items():
        scratch.set(f"cards/{card}.json", "/effects", effects)
    scratch.set("cards/talisman.json", "/upgrade", {"effects": cards["kite"]})
    scratch.set("perks.json", "/traits/mighty/adds/might", 500)
    scratch.set("perks.json", "/items/silver_needle/effects/0/value", 999)
    assert {at[1:] for at in warned_at(scratch, check_power) if at[0] == "unusual-power"} == {
        *((f"{card}.json", "/effects") for card in cards),
        ("talisman.json", "/upgrade"),
        ("perks.json", "/traits/mighty/adds/might"),
        ("perks.json", "/items/silver_needle"),
    }


def test_deeds_that_no_play_can_do_are_warned_of(scratch):
    records = ("farthestStage", "highestLevel", "moon", "spirits", "tales")
    for index, record in enumerate((*records, "fightsWon")):
        scratch.set("unlocks.json", f"/unlocks/{index}/opens", {"record": record, "atLeast": 999})
    own_wins = {"record": "partyBossWins", "party": "twins", "atLeast": 1}
    scratch.set("parties/twins.json", "/opens", own_wins)
    found = {at[1:] for at in warned_at(scratch, check_deeds) if at[1] != "story.json"}
    assert found == {
        *(("unlocks.json", f"/unlocks/{index}/opens") for index in (*range(len(records)), 6)),
        ("twins.json", "/opens"),
    }
