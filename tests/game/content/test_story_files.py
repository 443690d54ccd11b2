"""Mistakes in story.json and folklore.json, and content that has neither."""

import shutil

from game.content.diagnostics import Report
from game.content.library import load_content, read_content
from game.rules.expedition.run.fingerprint import fingerprint_of
from game.rules.expedition.run.story import Story
from tests.game.content.battle.test_loading import change


def test_content_loads_without_them_and_has_the_same_fingerprint(content, content_copy):
    for name in ("story.json", "folklore.json"):
        (content_copy / name).unlink()
    shutil.rmtree(content_copy / "art" / "story")
    plain = load_content(content_copy)
    assert (plain.expedition.story, plain.expedition.folklore) == (Story(), {})
    assert len({fingerprint_of(it.expedition.rules, it.stages) for it in (plain, content)}) == 1


def test_each_mistake_is_reported(content_copy):
    story, folklore = content_copy / "story.json", content_copy / "folklore.json"
    change(story, "/villagers/1/lines/0/id", "innkeeper_welcome")
    change(story, "/villagers/0/lines/1/opens/party", "giant")
    change(story, "/villagers/0/lines/2/text/ko", "漢")
    change(story, "/endings/0/pages/0/art/0", "cards/nothing")
    folklore.write_bytes(folklore.read_bytes().replace(b'"gumiho"', b'"gumihoo"'))
    read_content(content_copy, report := Report())
    codes = sorted(each.code for each in report.diagnostics)
    assert codes == ["bad-deed", "duplicate-id", "missing-glyph", "unknown-picture", "unused"]
