"""The shipped tales, read as a player would: each riddle is solved again from its text."""

import re
from pathlib import Path

import pytest

from game.content.battle.labels import Labels, read_pictures
from game.content.diagnostics import Report
from game.content.expedition.run.prizes import PrizeReader
from game.content.expedition.run.tales import TaleReader
from game.content.layers import Layers
from game.content.registry import Registry, read_registry
from game.content.words import Language
from game.rules.expedition.run.tales import variant_of

MANUAL = Path(__file__).parents[5] / "docs" / "stops.md"
SOLUTIONS = {
    "pheasants_rabbits": lambda heads, legs: (legs - 2 * heads) / 2,
    "tiger_rice_cakes": lambda had, hills, each: had - hills * each,
    "good_brothers": lambda elder, younger: (elder - younger) / 2,
    "magpie_bridge": lambda needed, magpies, crows: needed - magpies - crows,
    "three_year_hill": lambda years, rolls: years * rolls,
    "toad_jar": lambda poured, leaked, full: full / (poured - leaked),
    "salt_mill": lambda sacks: sacks * 2 * 2,
    "dokkaebi_fist": lambda orbs, total: total - orbs,
    "persimmon_thief": lambda left: (left + 1) * 2,
}
"""From the numerals of the text, in the order that they are written in both languages."""


def test_there_are_fifteen_tales_and_each_riddle_has_a_solution_here(content):
    tales = content.expedition.rules.tales
    assert len(tales) >= 15
    assert {name for name, tale in tales.items() if tale.riddle} == SOLUTIONS.keys()


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("name", SOLUTIONS)
def test_the_answer_that_is_praised_is_the_one_that_the_text_leads_to(content, name, language):
    tale = content.expedition.rules.tales[name]
    for seed in range(40):
        variant = variant_of([tale], seed, 0, 3 + seed % 8)
        numerals = re.findall(r"\d+", tale.text[language].format(**variant.numbers))
        solution = SOLUTIONS[name](*map(int, numerals))
        praised = [
            answer
            for answer, choice in zip(variant.answers, variant.choices, strict=True)
            if choice.result is tale.riddle.right
        ]
        assert praised == [solution]
        for result in (tale.riddle.right, tale.riddle.wrong):
            assert "{" not in result.text[language].format(**variant.numbers)


def test_the_tale_in_the_manual_is_valid(content, tmp_path):
    example = re.findall(r"```json\n(\{\n.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    (tmp_path / "hen_house.json").write_text(*example, encoding="utf-8")
    report = Report()
    labels = Labels(None, read_pictures(content.layers, report, ("tales",)))
    reader = TaleReader(labels, PrizeReader(Registry("improvement")))
    assert (
        read_registry(Layers((tmp_path,)), ".", "tale", reader.file, report)
        .valid["hen_house"]
        .riddle
    )
    assert not report.diagnostics
