"""Each effect has all of its parts. For a new effect, the failures here are the to-do list."""

import json
import re
from pathlib import Path

import pytest

from game.content.folders import bundled
from game.content.pictures import BADGES
from game.content.schema import schema_named
from game.content.words import Language
from game.rules.battle.amounts import Countable
from game.rules.battle.definitions.base import (
    EFFECTS,
    Purpose,
    UnitEffect,
    defines,
)
from game.rules.battle.definitions.counts import COUNTS
from game.rules.battle.definitions.health import HealEffect
from game.rules.battle.definitions.moments import MOMENTS
from game.rules.battle.effects import EffectType
from game.rules.battle.events import Healed, Hit
from game.rules.battle.triggers import Moment
from tests.game.rules.battle.small_battles import (
    DUMMY,
    apply_effect,
    battle_between,
    events_of_type,
    flips,
    sheet,
)

MANUAL = Path(__file__).parents[4] / "docs" / "battle-rules.md"

each_effect = pytest.mark.parametrize("effect_type", EffectType)


@each_effect
def test_an_effect_is_in_the_schema(effect_type):
    field = schema_named("card")["properties"]["effects"]["items"]["properties"]["type"]
    described = dict(zip(field["enum"], field["enumDescriptions"], strict=True))
    assert effect_type in described, f'add "{effect_type}" to schemas/common.schema.json'


@each_effect
def test_an_effect_has_a_picture(effect_type):
    png = bundled("content") / "art" / f"{BADGES[effect_type]}.png"
    missing = [path.name for path in (png.with_suffix(".svg"), png) if not path.is_file()]
    assert not missing, f"add {' and '.join(missing)} to content/art/effects/"


@each_effect
@pytest.mark.parametrize("language", Language)
def test_an_effect_has_its_phrases(effect_type, language):
    file, definition = f"text/battle/{language}.json", effect_type.definition
    phrases = json.loads((bundled("content") / file).read_bytes())
    keys = [effect_type, f"{effect_type}Aimed"] if definition.aiming else [effect_type]
    needed = [(section, key) for section in ("effects", "followUps") for key in keys]
    if definition.is_status:
        needed += [("names", effect_type), ("explanations", effect_type)]
    missing = [f"{section}.{key}" for section, key in needed if key not in phrases[section]]
    assert not missing, f"add {', '.join(missing)} to content/{file}"


@each_effect
def test_an_effect_has_a_row_in_the_manual(effect_type):
    section = MANUAL.read_text("utf-8").partition("## Effects")[2].partition("\n## ")[0]
    row = re.search(rf"^\|[^|]*`{effect_type}`[^|]*\|([^|]*)\|", section, re.MULTILINE)
    assert row, f"add a row for `{effect_type}` to docs/battle-rules.md"
    definition, needs = effect_type.definition, row[1]
    assert ("value" in needs, "duration" in needs) == (definition.has_value, definition.is_status)


@each_effect
def test_a_definition_does_not_contradict_itself(effect_type):
    it = effect_type.definition
    lasts = (it.cycle_sign, it.speed_sign, it.holds, not it.copied_by_split)
    blocks = (it.blocks_skills, it.blocks_regrouping, it.blocks_speed_changes)
    assert it.is_status or not any((*lasts, *blocks)), "only a status has these hooks"
    uses_value = (it.cycle_sign, it.speed_sign, it.value_is_health, it.is_blow, it.boosts)
    assert it.has_value or not any(uses_value), "it needs has_value"
    assert bool(it.aiming) == bool(it.aimed_at), "give both aiming and aimed_at"


def test_an_effect_type_with_no_definition_is_an_error(monkeypatch):
    monkeypatch.delitem(EFFECTS, EffectType.HEAL)
    with pytest.raises(NotImplementedError, match=r"no definition of EffectType\.HEAL:"):
        EFFECTS.check_complete(EffectType)


def test_a_second_definition_is_an_error():
    with pytest.raises(TypeError, match='"heal" is defined twice'):
        defines(EffectType.HEAL)(HealEffect)


@pytest.mark.parametrize(
    ("members", "error"),
    [({"purpose": Purpose.HEAL}, "abstract.*apply"), ({"apply": HealEffect.apply}, "`purpose`")],
)
def test_an_incomplete_definition_is_an_error(monkeypatch, members, error):
    monkeypatch.delitem(EFFECTS, EffectType.HEAL)
    with pytest.raises(TypeError, match=error):
        defines(EffectType.HEAL)(type("Incomplete", (UnitEffect,), members))


@pytest.mark.parametrize(
    ("table", "member", "lacking"),
    [(COUNTS, Countable.TURN, "most"), (MOMENTS, Moment.FLIP, "event")],
)
def test_an_incomplete_count_or_moment_is_an_error(monkeypatch, table, member, lacking):
    monkeypatch.delitem(table, member)
    with pytest.raises(TypeError, match=f"Incomplete must set `{lacking}`"):
        table.defines(member)(type("Incomplete", (), {}))


def test_an_end_of_turn_hook_gets_the_sum_of_the_stacks_and_skips_a_fallen_unit(monkeypatch):
    def heal(battle, unit, value):
        battle.events.append(Healed(unit.id, value, unit.hp))

    monkeypatch.setattr(EffectType.SPEED_UP.definition, "end_of_turn", heal)
    battle, _, frail, sturdy = battle_between([DUMMY], [sheet("frail", hp=1), DUMMY])
    apply_effect(battle, frail, "poison", 1, 3)
    for unit, value in ((frail, 1), (sturdy, 2), (sturdy, 3)):
        apply_effect(battle, unit, "speedUp", value, 3, stacking="stack")
    events = flips(battle)
    assert [hit.unit for hit in events_of_type(Hit, events)] == [frail.id]
    assert [(event.unit, event.amount) for event in events_of_type(Healed, events)] == [
        (sturdy.id, 5)
    ]
