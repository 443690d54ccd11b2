from collections import Counter, defaultdict
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from authoring.solver import solve
from benchmarks.rescues import faults_in, guessers_scores
from game.content.lines import help_line, missed_line, sum_line
from game.content.pictures import Picture
from game.rules.magnets.commands import Missed, Send
from game.rules.magnets.hints import hint_for
from game.rules.magnets.objectives.rescue import Support
from game.rules.magnets.play import Play
from game.rules.magnets.puzzle import RESCUE_KINDS, Kind
from game.rules.magnets.ways import Pair, Step, Tool, pairs_making
from game.rules.rescues.generator import draw_rescues, generate
from game.rules.rescues.spec import RescueSpec

FACTS = [pair for whole in range(2, 11) for pair in pairs_making(whole)]


@pytest.fixture(scope="module")
def levels(content):
    return content.rescues


@pytest.fixture(scope="module")
def specs(levels):
    pairs = ((kind, level) for kind in levels.kinds for level in levels.levels_of(kind))
    return [spec for kind, level in pairs for spec in levels.specs_of(kind, level)]


@pytest.mark.slow
def test_rescues_are_in_sight_and_solved_by_help_from_any_board(levels):
    random, puzzles = Random(1), list(draw_rescues(levels, 300, seed=1))
    assert [(fault, puzzle) for puzzle in puzzles for fault in faults_in(puzzle, random)] == []
    assert max(sum(puzzle.start) for puzzle in puzzles) == 20


def test_a_rescue_is_what_its_spec_asks_for_and_suits_its_kind(levels, specs):
    for seed, spec in enumerate(specs):
        rescue = generate(levels, spec, seed).rescue
        assert RescueSpec(rescue.puzzle.kind, rescue.level, rescue.fact) == spec
        assert rescue.support is levels.support_of(spec.kind, spec.level)
        assert rescue.mismatch() is None


def test_a_seed_always_gives_the_same_rescue_and_other_seeds_give_others(levels):
    spec = RescueSpec(Kind.BRIDGE, 2, Pair(3, 4))
    assert generate(levels, spec, 7) == generate(levels, spec, 7)
    assert len({generate(levels, spec, seed).start for seed in range(30)}) > 20


def test_a_spec_with_no_fact_gets_one_of_its_level(levels):
    facts = {generate(levels, RescueSpec(Kind.FERRY, 1), seed).rescue.fact for seed in range(20)}
    assert facts == {Pair(1, 4), Pair(2, 3)}


def test_a_level_that_does_not_exist_is_named(levels):
    with pytest.raises(ValueError, match="teen has levels 1 to 4, not 0"):
        generate(levels, RescueSpec(Kind.TEEN, 0), 1)


@pytest.mark.parametrize("kind", RESCUE_KINDS)
def test_levels_raise_the_numbers_and_take_support_away(levels, kind):
    ladder = [levels.level(kind, level) for level in levels.levels_of(kind)]
    assert len(ladder) >= 4
    assert [each.support for each in ladder] == sorted(
        (each.support for each in ladder), key=list(Support).index
    )
    assert {each.support for each in ladder} == set(Support)
    assert ladder[0].wholes[-1] < ladder[-1].wholes[-1]


def test_the_kinds_that_open_before_splitting_is_taught_need_no_split(levels, specs):
    early = {kind for kind in levels.kinds if levels.opens_after(kind) == 9}
    assert early == {Kind.BRIDGE, Kind.PEEK, Kind.SEESAW}
    assert {levels.opens_after(kind) for kind in set(levels.kinds) - early} == {13}
    for seed, spec in enumerate(spec for spec in specs if spec.kind in early):
        way = Play.begin(generate(levels, spec, seed)).way_to_goal
        assert [step.tool for step in way] in ([], [Tool.MERGE])


def test_each_fact_is_met_in_two_kinds_and_both_as_a_merge_and_as_a_split(levels, specs):
    kinds, tools = defaultdict(set), defaultdict(set)
    for spec in specs:
        kinds[spec.fact].add(spec.kind)
        for step in generate(levels, spec, 0).rescue.sum.steps:
            tools[step.pair].add(step.tool)
    assert all(len(kinds[fact]) >= 2 and tools[fact] == set(Tool) for fact in FACTS)
    assert len({spec.fact for spec in specs if spec.kind is Kind.TEEN}) == 30


@pytest.mark.parametrize("tool", Tool)
def test_each_sticker_of_the_number_book_has_a_rescue_that_earns_it(levels, tool):
    for pair in FACTS:
        last = solve(Play.begin(generate(levels, levels.spec_for(pair, tool), 3)))[-1]
        assert last.before.apply(last.command).events[0].sum.steps == (Step(tool, pair),)


def chance_of(rescues):
    """Of a blind guess: any two friends, any split, or any of the level's answers at any job."""
    kind = rescues[0].puzzle.kind
    if kind in (Kind.BRIDGE, Kind.TEEN):
        return mean(
            mean(sum(two) in rescue.wanted for two in combinations(rescue.puzzle.start, 2))
            for rescue in rescues
        )
    if kind is Kind.DOOR:
        return mean(1 / (rescue.whole - 1) for rescue in rescues if rescue.behind)
    return 1 / len({rescue.answer for rescue in rescues}) / (2 if kind is Kind.SEESAW else 1)


@pytest.mark.slow
@pytest.mark.parametrize("kind", RESCUE_KINDS)
def test_no_guess_from_the_layout_beats_chance_by_much(levels, kind):
    for level in levels.levels_of(kind):
        specs = levels.specs_of(kind, level)
        rescues = [generate(levels, spec, seed).rescue for spec in specs for seed in range(12)]
        name, best = Counter(guessers_scores(levels, kind, level, 500)).most_common(1)[0]
        assert best < chance_of(rescues) + 0.15, (level, name)


def test_rescues_name_only_pictures_and_lines_that_the_game_has(content, levels):
    said = set()
    for puzzle in draw_rescues(levels, 80, seed=2):
        play, rescue = Play.begin(puzzle), puzzle.rescue
        assert set(rescue.description.emblems) <= set(Picture)
        said |= {rescue.description.opening, sum_line(rescue.sum)}
        said.add(help_line(hint_for(play), play.board))
        events = play.apply(Send(1, rescue.jobs - 1)).events
        said |= {missed_line(event) for event in events if isinstance(event, Missed)}
    for catalog in content.catalogs.values():
        assert said - catalog.lines.keys() == set()
