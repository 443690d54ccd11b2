"""Renders and writes the one-file HTML reports of `simulate` and `children`."""

import base64
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import typer


def report_option(default: Path) -> Any:
    return typer.Option(
        metavar="FILE.html",
        dir_okay=False,
        help=f"The report: {default} unless given, or none with --format json.",
    )


def check_report_folder(out: Path | None) -> None:
    """Called before a long run, so that a mistyped path is reported at once."""
    if out and not out.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {out.parent}", param_hint="--out")


def render_report(template: str, plots: Mapping[str, bytes], **values: object) -> str:
    """Fills a template, named by its path in `authoring`. The plots are SVG, and are embedded."""
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("authoring", ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters["percent"] = "{:.0%}".format
    embedded = {name: base64.b64encode(svg).decode() for name, svg in plots.items()}
    return templates.get_template(template).render(plots=embedded, **values)


def write_report(out: Path, html: str) -> None:
    try:
        out.write_text(html, encoding="utf-8")
    except OSError as error:
        message = f"{out} cannot be written: {error.strerror}"
        raise typer.BadParameter(message, param_hint="--out") from None
    typer.echo(f"wrote {out}", err=True)
