import shutil
from contextlib import closing

import pytest

from authoring.live.reloader import Reloader
from authoring.live.subject import Subject, SubjectKind
from game.content.library import load_content
from tests.desktop import eventually


@pytest.mark.slow
def test_edits_are_still_noticed_after_the_folder_is_replaced(content_copy, edit):
    def eventually_reads(holds):
        eventually(lambda: any(holds(news.reading) for news in reloader.news()))

    def has_goal(*numbers):
        return lambda reading: (
            reading.content and reading.content.puzzles[12].goal.numbers == numbers
        )

    subject = Subject(SubjectKind.PUZZLE, "puzzle_13")
    with closing(Reloader(load_content(content_copy), subject)) as reloader:
        eventually_reads(has_goal(2, 3))
        backup = shutil.copytree(content_copy, content_copy.with_name("backup"))
        shutil.rmtree(content_copy)
        eventually_reads(
            lambda reading: [each.code for each in reading.problems] == ["not-content"]
        )
        backup.rename(content_copy)
        eventually_reads(has_goal(2, 3))
        edit("stages/puzzle/13.json", goal=[1, 4])
        eventually_reads(has_goal(1, 4))
