"""A report as text for a person, as JSON for a program, or as annotations for GitHub."""

import json
from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path

from authoring.phrasing import pluralize
from game.content.diagnostics import Diagnostic, Report, shown_path


class ReportFormat(StrEnum):
    TEXT = "text"
    JSON = "json"
    GITHUB = "github"


def written(report: Report, style: ReportFormat, unproven: int = 0) -> str:
    """`unproven` counts the stages whose routes are still being searched for."""
    found = report.diagnostics
    if style is ReportFormat.JSON:
        result: dict[str, object] = {
            "checked": report.checked,
            "diagnostics": [each.as_json() for each in found],
        }
        if report.coverage:
            result["coverage"] = {
                tag: {kind: {"done": done, "total": total} for kind, (done, total) in kinds.items()}
                for tag, kinds in report.coverage.items()
            }
        return json.dumps({**result, "unproven": unproven} if unproven else result)
    lines = map(_annotation if style is ReportFormat.GITHUB else str, found)
    coverage = (_coverage(tag, kinds) for tag, kinds in report.coverage.items())
    return "\n".join([*lines, *coverage, _summary(report, unproven)])


def _coverage(tag: str, kinds: Mapping[str, tuple[int, int]]) -> str:
    """The percentage is of the texts alone, and is 100 only if none is lacking."""
    done, total = map(sum, zip(*(kinds[kind] for kind in kinds if kind != "clips"), strict=True))
    shares = ", ".join(f"{kind} {has}/{wanted}" for kind, (has, wanted) in kinds.items())
    return f"language {tag}: {100 * done // total}% translated ({shares})"


def _singular(kind: str) -> str:
    return "party" if kind == "parties" else kind.removesuffix("s")


def _summary(report: Report, unproven: int) -> str:
    errors, kinds = len(report.errors), report.checked.items()
    checked = ", ".join(pluralize(count, _singular(kind)) for kind, count in kinds)
    warnings = pluralize(len(report.diagnostics) - errors, "warning")
    summary = f"checked {checked or 'nothing'}: {pluralize(errors, 'error')}, {warnings}"
    return f"{summary} so far; proving {pluralize(unproven, 'route')}" if unproven else summary


def _annotation(found: Diagnostic) -> str:
    """A workflow command. GitHub finds its file from the checkout, where the command runs."""
    place, here = found.place, Path.cwd()
    file = shown_path(place.file)
    file = file.relative_to(here) if file.is_relative_to(here) else file
    properties = {
        "file": _escaped(file.as_posix()).replace(":", "%3A").replace(",", "%2C"),
        "line": place.line,
        "col": place.column,
        "endColumn": place.column + place.length - 1,
        "title": found.code,
    }
    listed = ",".join(f"{name}={value}" for name, value in properties.items())
    return f"::{found.severity} {listed}::" + _escaped(f"{found.message}\nhelp: {found.help}")


def _escaped(text: str) -> str:
    return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A")
