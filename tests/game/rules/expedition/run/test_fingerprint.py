import os
import subprocess
import sys
from dataclasses import replace

import pytest

from game.content.folders import bundled
from game.rules.expedition.run.fingerprint import fingerprint_of
from game.rules.expedition.terrain import Tile, TileMap

IN_ANOTHER_PROCESS = """
from game.content.folders import bundled
from game.content.library import load_content
from game.rules.expedition.run.fingerprint import fingerprint_of
content = load_content(bundled("content"))
print(fingerprint_of(content.expedition.rules, content.stages))
"""


def with_first(things, **changes):
    """`things` is a tuple or a mapping. A change that is a function is given the old value."""
    if not isinstance(things, tuple):
        return dict(zip(things, with_first(tuple(things.values()), **changes), strict=True))
    values = {
        name: change(getattr(things[0], name)) if callable(change) else change
        for name, change in changes.items()
    }
    return (replace(things[0], **values), *things[1:])


def more(number):
    return number + 1


def with_first_foe(rules, **changes):
    def in_waves(waves):
        sheet = with_first((waves[0][0].sheet,), **changes)[0]
        return (with_first(waves[0], sheet=sheet), *waves[1:])

    def in_pools(pools):
        return with_first(pools, fights=lambda fights: with_first(fights, waves=in_waves))

    return replace(rules, rosters=with_first(rules.rosters, pools=in_pools))


def test_it_changes_with_each_kind_of_content_that_a_run_depends_on(content):
    rules, stages = content.expedition.rules, content.stages
    book = rules.rulebook
    settings = replace(book.settings, orb_health=book.settings.orb_health + 1)
    changed_rules = [
        rules,
        with_first_foe(rules, hp=more),
        replace(rules, rosters=with_first(rules.rosters, coin=more)),
        replace(rules, cards=with_first(rules.cards, cost=more)),
        replace(rules, cards=with_first(rules.cards, upgrade=rules.cards[1])),
        replace(rules, items=with_first(rules.items, ranks=more)),
        replace(rules, items=dict(reversed(rules.items.items()))),
        replace(rules, parties=with_first(rules.parties, deck=lambda deck: deck[1:])),
        replace(rules, rulebook=replace(book, settings=settings)),
        replace(rules, rulebook=replace(book, heroes=with_first(book.heroes, speed=more))),
    ]
    (first, *row), *rows = stages[0].terrain.rows
    other = next(tile for tile in Tile if tile is not first)
    changed_stages = [
        stages[:-1],
        with_first(stages, terrain=TileMap(((other, *row), *rows))),
        with_first(stages, spots=lambda spots: with_first(spots, column=more)),
    ]
    found = [fingerprint_of(each, stages) for each in changed_rules]
    found += [fingerprint_of(rules, each) for each in changed_stages]
    assert len(set(found)) == len(found)


def test_it_ignores_names_texts_and_pictures(content):
    rules, stages, text = content.expedition.rules, content.stages, {"en": "Another"}
    restyled = replace(
        with_first_foe(rules, name=text, art="another"),
        cards=with_first(rules.cards, name=text, art="another"),
        items=with_first(rules.items, name=text, art="another"),
        parties=with_first(rules.parties, name=text, hint=text, art="another"),
    )
    repainted = with_first(stages, name=text, scenery="another")
    assert fingerprint_of(restyled, repainted) == fingerprint_of(rules, stages)


@pytest.mark.slow
def test_it_is_the_same_in_a_process_that_orders_sets_differently(content):
    printed = subprocess.check_output(
        [sys.executable, "-c", IN_ANOTHER_PROCESS],
        cwd=bundled("content").parent,
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        text=True,
    )
    assert printed.strip() == fingerprint_of(content.expedition.rules, content.stages)
