import json
import shutil

import pytest

from game.content.diagnostics import Report
from game.content.expedition.run.library import ExpeditionContent, read_expedition
from game.content.layers import Layers
from game.content.library import read_content
from game.content.words import Language
from game.rules.battle.grid import Row
from game.rules.expedition.run.perks import Modifier
from game.rules.expedition.run.refusal import Refusal
from game.rules.expedition.run.roster import Tier
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village
from tests.game.content.battle.test_loading import change

ROSTER = "rosters/outskirts.json"
PARTY = "parties/giant.json"
FIGHT = "/opening/fights/0"
PLAIN = {"name": {"ko": "돌", "en": "Stone"}, "art": "items/mapae"}


@pytest.fixture
def folder(content, tmp_path):
    for part in ("rosters", "parties", "text/run", "art/items", "art/traits", "art/parties"):
        shutil.copytree(content.folder / part, tmp_path / part)
    for name in ("expedition.json", "perks.json"):
        shutil.copy(content.folder / name, tmp_path)
    return tmp_path


def read(folder, content):
    report = Report()
    parts = read_expedition(Layers((folder,)), content.battle, None, report)
    return parts if isinstance(parts, ExpeditionContent) else None, report.errors


def test_the_numbers_of_shipped_perks_and_foes(content):
    rules = content.expedition.rules
    assert (len(rules.items), len(rules.traits), len(content.battle.battlefields)) == (45, 12, 3)
    met = {tier: set() for tier in Tier}
    for roster in rules.rosters.values():
        for tier, pool in roster.pools.items():
            met[tier] |= {each.sheet.id for fight in pool.fights for each in sum(fight.waves, ())}
    ordinary = met[Tier.OPENING] | met[Tier.BUILD_UP]
    assert [len(ordinary), len(met[Tier.ELITE] - ordinary), len(met[Tier.BOSS] - ordinary)] == [
        18,
        5,
        10,
    ]


def test_each_stage_has_two_bosses_and_the_seed_picks_either(content):
    rules = content.expedition.rules
    runs = [Run(rules, content.stages, Village(), content.stages[0], seed) for seed in range(20)]
    for stage in content.stages:
        assert len({run.boss_of(stage).leader.id for run in runs}) == 2


def test_one_party_is_open_at_first_and_each_has_its_own_deck_item_and_lineups(content):
    parties = content.expedition.rules.parties
    assert set(parties) == {"swarm", "giant", "twins", "stairs", "clockwork"}
    assert sum(party.is_open(Village()) for party in parties.values()) == 1
    for part in ("deck", "item", "liked_cards"):
        assert len({getattr(party, part) for party in parties.values()}) == len(parties)
    assert all(set(party.lineups) == set(range(3, 11)) for party in parties.values())


def test_a_run_can_see_under_a_third_of_the_items(content):
    """It may also bring its party's item, and one kept from the run before."""
    rules = content.expedition.rules
    assert rules.items_a_run + 2 < len(rules.items) / 3


def test_a_first_run_that_ends_at_once_still_buys_a_trait(content):
    run = Run(content.expedition.rules, content.stages, Village(), content.stages[0], 0)
    run.quit()
    assert run.phase.summary.affordable


def test_items_and_foes_differ_in_more_than_their_numbers(content):
    def shape(effects):
        return tuple((it.type, it.target, it.amount and it.amount.per) for it in effects)

    def rule(trigger):
        return trigger.on, trigger.condition, shape(trigger.effects)

    items = content.expedition.rules.items.values()
    rules = {
        (*item.modifiers, item.aid and shape(item.aid.effects), *map(rule, item.triggers))
        for item in items
    }
    assert len(rules) == len(items)
    assert sum(bool(item.aid or item.triggers) for item in items) > len(items) * 3 / 4
    foes = [unit for unit in content.battle.units.values() if not unit.number]
    rhythms = {tuple((each.cycle, shape(each.effects)) for each in foe.intents) for foe in foes}
    assert len(rhythms) == len(foes)


def test_every_perk_and_refusal_has_words_in_each_language(content):
    rules = content.expedition.rules
    perks = [*rules.items.values(), *rules.traits.values(), *rules.improvements.values()]
    assert {modifier for perk in perks for modifier in perk.modifiers} == set(Modifier)
    for text in content.expedition.text.values():
        assert all(text.perk(perk, perk.ranks) for perk in perks)
        assert all(text.refusal(refusal) for refusal in Refusal)


def test_the_words_follow_the_data_and_the_rank(folder, content):
    effects = [{"type": "shield", "value": 2, "target": "allAllies"}]
    stone = {**PLAIN, "adds": {"speed": -5}, "every": 4, "effects": effects}
    change(folder / "perks.json", "/items/stone", stone)
    found, _ = read(folder, content)
    assert found.text[Language("en")].perk(found.rules.items["stone"], 2) == [
        "-10 speed for all friends",
        "Every 4 turns:",
        "Give all friends 4 Shield",
    ]


def test_a_fight_is_read_by_rows_wards_and_waves(folder, content):
    change(
        folder / ROSTER,
        "/opening",
        {"fights": ["toad(2) wisp/crow>/ fox"], "health": 200, "experience": 1, "coins": 1},
    )
    (fight,) = read(folder, content)[0].rules.rosters["outskirts"].pools[Tier.OPENING].fights
    assert [
        [(each.sheet.id, each.cell.row, each.ward) for each in wave] for wave in fight.waves
    ] == [
        [("toad", Row.FRONT, 2), ("wisp", Row.FRONT, None), ("crow", Row.BACK, None)],
        [("fox", Row.BACK, None)],
    ]
    assert fight.waves[0][0].sheet.hp == 2 * content.battle.units["toad"].hp


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "pointer", "value", "code"),
    [
        (ROSTER, FIGHT, "wispp", "unknown-unit"),
        (ROSTER, FIGHT, "hero_02", "not-a-foe"),
        (ROSTER, FIGHT, "", "bad-fight"),
        (ROSTER, FIGHT, "wisp >", "bad-fight"),
        (ROSTER, FIGHT, "wisp / wisp / wisp", "bad-fight"),
        (ROSTER, FIGHT, "wisp wisp wisp wisp", "bad-fight"),
        (ROSTER, FIGHT, "wisp (2)", "bad-fight"),
        (ROSTER, FIGHT, "wisp(0)", "out-of-range"),
        (ROSTER, "/boss/fights", [], "out-of-range"),
        (ROSTER, "/kit/party", [6, 5], "out-of-range"),
        (ROSTER, "/kit/level", 199, "out-of-range"),
        (ROSTER, "/kit/cards", ["yawn"] * 39, "out-of-range"),
        (ROSTER, "/kit/improvements", ["vigil"] * 9, "out-of-range"),
        (ROSTER, "/kit/improvements", ["sturdy"], "unknown-improvement"),
        (ROSTER, "/battlefields", ["fog"], "unknown-battlefield"),
        ("rosters/pass.json", "/kit/likedCards", 39, "out-of-range"),
        (PARTY, "/deck/0", "beans", "unknown-card"),
        (PARTY, "/likedCards/0", "beans", "unknown-card"),
        (PARTY, "/item", "sturdy", "unknown-item"),
        (PARTY, "/likedItems/0", "hat", "unknown-item"),
        (PARTY, "/lineups/1", [6, 5], "too-many-orbs"),
        (PARTY, "/lineups/1", [2, 1], "duplicate-number"),
        (PARTY, "/opens", {"record": "runs", "atLeast": 1}, "no-open-party"),
        ("expedition.json", "/levels/1", 1, "out-of-range"),
        ("expedition.json", "/startingDeck/0", "beans", "unknown-card"),
        ("expedition.json", "/headStart/effects/0/target", "chosenFoe", "bad-target"),
        ("perks.json", "/items/stone", PLAIN, "missing-key"),
        ("perks.json", "/traits/stone", {**PLAIN, "adds": {"might": 1}}, "missing-key"),
        ("perks.json", "/items/Stone", {**PLAIN, "adds": {"might": 1}}, "bad-text"),
        ("perks.json", "/items/norigae/adds", {"mihgt": 1}, "unknown-key"),
        ("perks.json", "/items/norigae/prices", [5], "unknown-key"),
        ("perks.json", "/items/norigae/art", "items/Norigae", "unknown-picture"),
        ("perks.json", "/items/gat_hat/every", 3, "bad-timing"),
        ("perks.json", "/items/gat_hat/effects/0/target", "self", "bad-target"),
        ("text/run/ko.json", "/modifiers/might", "{much}", "bad-blank"),
    ],
)
def test_a_mistake_is_one_located_error(folder, content, file, pointer, value, code):
    change(folder / file, pointer, value)
    found, (error,) = read(folder, content)
    assert found is None and (error.place.file, error.code) == (folder / file, code)
    assert error.place.pointer.startswith(pointer)


def test_a_stage_must_name_a_roster_that_exists(content_copy):
    (content_copy / ROSTER).rename(content_copy / "rosters/outskirt.json")
    content = read_content(content_copy, report := Report())
    (error,) = report.errors
    assert content is None and (error.code, error.help) == (
        "unknown-roster",
        'did you mean "outskirt"?',
    )
    assert json.loads(error.place.file.read_bytes())["roster"] == "outskirts"
