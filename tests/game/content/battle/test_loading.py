import json
import shutil
from collections import defaultdict

import pytest

from game.content.battle.library import BattleContent, read_battle
from game.content.diagnostics import Report
from game.content.folders import bundled
from game.content.font import drawable_letters, font_path
from game.content.layers import Layers
from game.content.translations import Translations
from game.rules.battle.effects import EffectType
from game.rules.battle.grid import CELLS, Cell, Row
from game.rules.battle.settings import TieBreaker

WISP, HERO, KING = "units/wisp.json", "units/hero_02.json", "units/dokkaebi_king.json"
BEANS, GATE, KOREAN = "cards/red_beans.json", "encounters/village_gate.json", "text/battle/ko.json"
BLOW = "/intents/0/effects/0"
PARTS = ("units", "cards", "encounters", "battlefields", "text", "art/foes", "art/cards")
LETTERS = dict.fromkeys(("ko", "en"), drawable_letters(font_path(bundled("content")), Report()))


@pytest.fixture
def folder(tmp_path):
    for part in PARTS:
        ignore = shutil.ignore_patterns("*.svg")
        shutil.copytree(bundled("content") / part, tmp_path / part, ignore=ignore)
    shutil.copy(bundled("content") / "battle.json", tmp_path)
    return tmp_path


def change(path, pointer, value):
    """A value of None removes the key."""
    data = holder = json.loads(path.read_bytes())
    *steps, last = (int(step) if step.isdigit() else step for step in pointer.split("/")[1:])
    for step in steps:
        holder = holder[step]
    if value is None:
        del holder[last]
    else:
        holder[last] = value
    path.write_text(json.dumps(data, indent=2, ensure_ascii=False), encoding="utf-8")


def read(folder):
    report = Report()
    parts = read_battle(Layers((folder,)), Translations(letters=LETTERS), report)
    return parts if isinstance(parts, BattleContent) else None, report.diagnostics


def test_each_shipped_unit_and_card_loads_and_each_effect_is_on_a_card(content):
    battle = content.battle
    assert sorted(battle.rulebook.heroes) == list(range(1, 11))
    for loaded, name, fewest in ((battle.cards, "cards", 40), (battle.units, "units", 35)):
        assert len(loaded) == len(list((bundled("content") / name).glob("*.json"))) >= fewest
    used = {effect.type for card in battle.cards.values() for effect in card.all_effects}
    assert used == set(EffectType) - {EffectType.SUMMON}, "only a foe summons"


def test_no_card_or_hero_is_another_with_other_numbers(content):
    def shape(effects):
        return tuple(
            (it.type, it.target, it.amount and it.amount.per, it.condition) for it in effects
        )

    alike = defaultdict(list)
    for card in content.battle.cards.values():
        triggers = tuple((it.on, it.condition, shape(it.effects)) for it in card.triggers)
        alike[shape(card.effects), triggers].append(card.id)
    assert [names for names in alike.values() if len(names) > 1] == []
    heroes = content.battle.rulebook.heroes.values()
    assert len({frozenset(shape(each.effects) for each in hero.intents) for hero in heroes}) == 10


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "pointer", "value", "code", "at"),
    [
        (WISP, f"{BLOW}/type", "damge", "unknown-choice", None),
        (WISP, f"{BLOW}/target", "everybody", "unknown-choice", None),
        (WISP, f"{BLOW}/target", "chosenFoe", "bad-target", None),
        (WISP, f"{BLOW}/value", None, "missing-key", BLOW),
        (WISP, f"{BLOW}/target", None, "missing-key", BLOW),
        (WISP, "/intents/0/cycle", 0, "out-of-range", None),
        (WISP, "/intents/0/cycle", 8, "out-of-range", None),
        (KING, "/intents/0/cycle", 11, "out-of-range", None),
        (WISP, "/speed", 0, "out-of-range", None),
        (WISP, "/speed", 101, "out-of-range", None),
        (KING, "/stunResistance", 49, "out-of-range", None),
        (KING, "/phases/1/below", 66, "phase-order", None),
        (KING, "/intents/1/id", "royal_club", "duplicate-id", None),
        (WISP, "/id", "spark", "id-mismatch", None),
        (WISP, "/hp", None, "missing-key", ""),
        (WISP, "/art", "foes/Wisp", "unknown-picture", None),
        (WISP, "/name/ko", "불 → 꽃", "missing-glyph", None),
        (WISP, "/intents/0/name", {}, "out-of-range", "/intents/0/name"),
        (HERO, "/hp", 20, "not-for-heroes", None),
        (HERO, "/intents/1", None, "out-of-range", "/intents"),
        (BEANS, "/cost", 11, "out-of-range", None),
        (BEANS, "/effects/0/target", "self", "bad-target", None),
        ("cards/peach_branch.json", "/effects/1/target", "chosenAlly", "bad-target", "/effects"),
        ("cards/magnet_hug.json", "/effects/0/target", "chosenAllyRow", "bad-target", None),
        (GATE, "/waves/0/0/unit", "dokebi", "unknown-unit", None),
        (GATE, "/waves/0/0/unit", "hero_01", "not-a-foe", None),
        (GATE, "/waves/0/1/cell", "front middle", "cell-taken", None),
        (GATE, "/waves/0", [{"unit": "wisp"}] * 7, "out-of-range", None),
        (GATE, "/party", [1, 1], "out-of-range", None),
        (GATE, "/party", [6, 5], "out-of-range", None),
        (GATE, "/battlefield", "storm", "unknown-battlefield", None),
        (GATE, "/deck", ["yawn"] * 41, "out-of-range", None),
        (GATE, "/hand", ["yawn"] * 2, "out-of-range", None),
        ("battle.json", "/practiceDeck", ["yawn"] * 41, "out-of-range", None),
        ("battle.json", "/practiceDeck/3", "yarn", "unknown-card", None),
        ("battle.json", "/turnSeconds", 4.5, "out-of-range", None),
        ("battle.json", "/cycle/mostForBoss", 6, "out-of-range", None),
        ("battlefields/time_storm.json", "/turnSeconds", [4, 2], "out-of-range", None),
        (KOREAN, "/effects/stun", None, "unknown-text", "/effects"),
        (KOREAN, "/effects/stun", "{target:에} 기절", "bad-blank", None),
        (KOREAN, "/names/stun", "{value}", "bad-blank", None),
    ],
)
def test_one_mistake_is_one_located_error(folder, name, pointer, value, code, at):
    change(folder / name, pointer, value)
    battle, found = read(folder)
    reported = [(each.place.file, each.place.pointer, each.code) for each in found]
    assert (battle, reported) == (None, [(folder / name, pointer if at is None else at, code)])


def test_each_number_needs_exactly_one_hero(folder):
    change(folder / HERO, "/number", 3)
    assert [each.code for each in read(folder)[1]] == ["duplicate-number"]
    (folder / HERO).unlink()
    assert [each.message for each in read(folder)[1]] == ["no unit has the number 2"]


def test_an_unused_picture_is_a_warning_and_a_truncated_one_an_error(folder):
    wisp = folder / "art" / "foes" / "wisp.png"
    shutil.copy(wisp, wisp.with_stem("spare"))
    battle, _ = read(folder)
    battle.registries.warn_of_unused(folder, report := Report())
    unused = {each.place.file.name for each in report.diagnostics if each.code == "unused"}
    assert unused & {"spare.png", "wisp.png"} == {"spare.png"}
    wisp.write_bytes(wisp.read_bytes()[:200])
    assert [each.code for each in read(folder)[1]] == ["bad-picture"]


def test_omitted_keys_take_their_defaults(folder):
    for name, pointer in ((WISP, "/speed"), (WISP, "/intents/0/cycle"), (KING, "/stunResistance")):
        change(folder / name, pointer, None)
    change(folder / GATE, "/waves/0", [{"unit": "wisp"}, {"unit": "wisp", "cell": "front middle"}])
    battle, _ = read(folder)
    wisp, king = battle.units["wisp"], battle.units["dokkaebi_king"]
    assert (wisp.speed, wisp.intents[0].cycle, wisp.is_boss) == (50, 3, False)
    assert (wisp.stun_resistance, wisp.slow_resistance, king.stun_resistance) == (0, 0, 50)
    (wave,) = battle.encounters["village_gate"].waves
    assert [spawn.cell for spawn in wave] == [CELLS[1], Cell(Row.FRONT, 1)]


def test_the_limits_and_the_tie_breaker_are_content(folder):
    change(folder / WISP, "/intents/0/cycle", 8)
    change(folder / "battle.json", "/cycle/most", 8)
    change(folder / "battle.json", "/tieBreaker", "slotOrder")
    settings = read(folder)[0].rulebook.settings
    assert (settings.longest_cycle, settings.tie_breaker) == (8, TieBreaker.SLOT_ORDER)


def test_a_summon_gets_its_foe_whichever_file_is_read_first(folder):
    change(folder / KING, BLOW, {"type": "summon", "unit": "wisp"})
    battle, found = read(folder)
    assert (battle.units["dokkaebi_king"].summons, found) == ([battle.units["wisp"]], [])
    change(folder / WISP, BLOW, {"type": "summon", "unit": "wisp"})
    battle, found = read(folder)
    reported = {(each.place.file.name, each.code) for each in found}
    assert reported == {("wisp.json", "bad-summon"), ("dokkaebi_king.json", "bad-summon")}
