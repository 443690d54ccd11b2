import csv
import errno
import io
import os
import re
from html.parser import HTMLParser

import pytest

from game.content.words import Language
from game.platform.desktop.exports import FolderExports
from game.reports.child_report import FACTS, ChildReport, class_list, home_activity
from game.reports.page import ClassPage
from game.reports.table import class_table
from game.rules.child import Child
from game.rules.magnets.progress import Progress
from game.rules.magnets.ways import Pair
from game.saves.save_data import Avatar
from tests.classroom import TODAY, child_who_played, class_of

RISKY = ["=1+1", "-3", "+82", "@a", "007", "1/2", "1e5", "May 5", "true", "3월 2일", "오후 3시"]
PLAIN = ["김민준", "민준2", "Zoë", 'a,"b"', "May"]


def rows_of(content, children, language=Language.KOREAN):
    data = class_table(children, content.puzzles, content.words[language], TODAY)
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


class ParsedPage(HTMLParser):
    def __init__(self, content, names):
        super().__init__()
        self.tags, self.attributes, self.texts = [], [], []
        words, children = content.words[Language.KOREAN], class_of(names, content.puzzles)
        page = ClassPage(content.puzzles, words, Language.KOREAN, TODAY, lambda _: b"png")
        self.source = page.render(class_list(children)).decode()
        self.feed(self.source)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.texts.append(data)


def test_names_stay_text_in_the_table(content):
    rows = rows_of(content, class_list(class_of([*RISKY, *PLAIN, ""], content.puzzles)))
    assert {row["이름"] for row in rows} == {*(f"'{name}" for name in RISKY), *PLAIN, "고래"}


def test_a_row_has_the_childs_facts_and_minutes(content):
    child = child_who_played("Jo", [Pair(1, 1)], [Pair(3, 4), Pair(5, 8)], minutes=[7, 0, 12])
    (row,) = rows_of(content, [ChildReport(Avatar.CAT, child, Progress())], Language.ENGLISH)
    assert (row["1+1"], row["3+4"], row["10+10"]) == ("Known", "Growing", "Not met yet")
    assert (row["Known"], row["Growing"], row["Not met yet"]) == ("1", "2", "52")
    assert row["Hard just now"] == "3 + 4 = 7, 5 + 8 = 13"
    assert row["Try this at home"].startswith("Count 7 beans together, then secretly hide 3")
    assert (row["Minutes by day 2026-03-18"], row["Minutes, last 7 days"]) == ("7", "19")


def test_names_stay_text_in_the_page(content):
    names = ["<script>x</script>", '"><img src=x>', "&amp;", "</table><!--", "김민준"]
    page = ParsedPage(content, names)
    assert [page.texts.count(name) for name in names] == [2] * len(names)
    assert "script" not in page.tags
    assert page.tags.count("img") == page.tags.count("section") == len(names)


def test_the_page_fetches_nothing(content):
    page = ParsedPage(content, ["가", ""])
    assert {name for name, _ in page.attributes} == {
        *("lang", "charset", "class", "style", "alt", "src")
    }
    assert all(value.startswith("data:") for name, value in page.attributes if name == "src")
    assert not re.search(r"url\(|@import|https?:", page.source)


@pytest.mark.parametrize("language", Language)
def test_each_fact_has_an_activity_in_its_own_numbers(content, language):
    activities = {fact: home_activity(content.words[language], fact) for fact in FACTS}
    assert len(set(activities.values())) == len(FACTS)
    for fact, activity in activities.items():
        numbers = set(map(int, re.findall(r"-?\d+", activity)))
        assert {fact.whole, fact.smaller, fact.larger} <= numbers
        assert min(numbers) > 0


def test_help_is_named_by_what_the_child_was_trying_to_do(content):
    progress = Progress()
    for number in (13, 13, 4, 9, 30):
        progress = progress.helped_with(content.puzzles[number - 1])
    report = ChildReport(Avatar.CAT, Child(), progress)
    assert report.help_asked(content.words[Language.ENGLISH]) == [
        ("Splitting 5 = 2 + 3", 2),
        ("Counting to 4", 1),
        ("Joining 2 + 3 = 5", 1),
        ("Regrouping 6 + 4 = 5 + 5", 1),
    ]


def test_with_no_hard_fact_the_activity_is_one_still_to_learn(content):
    def practised(child, progress):
        return ChildReport(Avatar.CAT, child, progress).fact_to_practise()

    helped = Progress().helped_with(content.puzzles[25])
    assert practised(Child(), helped) == Pair(3, 5)
    assert practised(child_who_played(misses=[Pair(4, 5)]), helped) == Pair(4, 5)
    assert practised(child_who_played(knows=FACTS[:25]), helped) == Pair(1, 10)


def test_an_export_never_replaces_a_file(tmp_path):
    exports = FolderExports(tmp_path / "문서" / "반")
    names = [exports.export("a.csv", data).name for data in (b"1", b"2", b"3")]
    assert names == ["a.csv", "a (2).csv", "a (3).csv"]
    assert [(exports.folder / name).read_bytes() for name in names] == [b"1", b"2", b"3"]


def test_a_failed_export_leaves_no_part_of_the_file(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        FolderExports(tmp_path).export("a.csv", b"1")
    assert list(tmp_path.iterdir()) == []
