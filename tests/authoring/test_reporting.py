from pathlib import Path
from unicodedata import normalize

import pytest

from authoring.reporting import ReportFormat, written
from game.content.diagnostics import Location, Report, excerpt


def test_github_gets_one_line_for_each_with_its_own_escapes():
    report, file = Report(), Path.cwd() / "내 것, 100%:" / "a.json"
    report.error(Location(file, 3, 5, length=4), "syntax", "50%, so: ::no", "remove it")
    report.warning(Location(Path("b.json")), "unused", "two\nlines", "delete it")
    assert sorted(written(report, ReportFormat.GITHUB).splitlines()) == [
        "::error file=내 것%2C 100%25%3A/a.json,line=3,col=5,endColumn=8,title=syntax"
        "::50%25, so: ::no%0Ahelp: remove it",
        "::warning file=b.json,line=1,col=1,endColumn=1,title=unused"
        "::two\\u000alines%0Ahelp: delete it",
        "checked nothing: 1 error, 1 warning",
    ]


@pytest.mark.parametrize(
    ("before", "fault", "shown", "carets"),
    [
        ("구름 ", "둘", "구름 둘", "     ^^"),
        (normalize("NFD", "구름 "), normalize("NFD", "둘"), "구름 둘", "     ^^"),
        ("\t\ta", "bc", "        abc", "         ^^"),
        ("q\u0301", "x", "q\u0301x", " ^"),
        ("\x1b[2J", "x", "\\u001b[2Jx", "         ^"),
        ("a" * 500, "x", f"...{'a' * 60}x", f"{' ' * 63}^"),
    ],
    ids=["korean", "letter by letter", "tabs", "an accent", "a terminal's code", "a long line"],
)  # fmt: skip
def test_the_carets_stand_under_the_problem(before, fault, shown, carets):
    lines = excerpt(before + fault, 12, len(before) + 1, len(fault))
    assert lines == [f"  12 | {shown}", f"     | {carets}"]
