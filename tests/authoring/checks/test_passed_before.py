"""A passed check is recorded under its inputs' `repr`, which must hide nothing that it reads."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass

from authoring.checks.fight_trials import FightSetup
from game.rules.expedition.run.pack import Pack
from game.rules.expedition.run.village import Village

NEVER_READ = {"name", "hint", "upgrade"}
"""Words for the screen, and the card that a card would become at a fire."""


def hidden_fields(value):
    if is_dataclass(value):
        for field in fields(value):
            yield from hidden_fields(getattr(value, field.name)) if field.repr else [field.name]
    elif isinstance(value, Mapping):
        yield from hidden_fields(tuple(value.items()))
    elif isinstance(value, tuple | list | frozenset):
        for each in value:
            yield from hidden_fields(each)


def test_a_fight_s_repr_hides_nothing_that_decides_it(content):
    rules, encounters = content.expedition.rules, content.battle.encounters.values()
    pack = Pack.of(rules, rules.rosters[content.stages[0].roster].kit, Village())
    for item in rules.items.values():
        pack = pack.with_perk(item)
    setups = [FightSetup.of_run(pack, encounter) for encounter in encounters]
    assert set(hidden_fields([setups, tuple(content.battle.cards.values())])) == NEVER_READ


def test_nor_does_that_of_a_puzzle_and_its_props(content):
    inputs = [
        (file.puzzle, [(placed.prop, placed.placement) for placed in file.set_design.props])
        for file in content.puzzle_files
    ]
    assert set(hidden_fields([inputs, content.tuning.camera])) <= NEVER_READ
