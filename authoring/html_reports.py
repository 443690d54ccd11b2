"""Renders and writes the one-file HTML reports of `simulate` and `children`."""

import base64
from collections.abc import Mapping
from pathlib import Path

import typer


def check_report_folder(out: Path | None) -> None:
    """Called before a long run, so that a mistyped path is reported at once."""
    if out and not out.parent.is_dir():
        raise typer.BadParameter(f"there is no folder {out.parent}", param_hint="--out")


def render_report(package: str, plots: Mapping[str, bytes], **values: object) -> str:
    """Fills the package's `report.html`. The plots are SVG, and are embedded."""
    import jinja2

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(package, ""), autoescape=True, undefined=jinja2.StrictUndefined
    )
    templates.filters["percent"] = "{:.0%}".format
    embedded = {name: base64.b64encode(svg).decode() for name, svg in plots.items()}
    return templates.get_template("report.html").render(plots=embedded, **values)


def write_report(out: Path, html: str) -> None:
    try:
        out.write_text(html, encoding="utf-8")
    except OSError as error:
        message = f"{out} cannot be written: {error.strerror}"
        raise typer.BadParameter(message, param_hint="--out") from None
    typer.echo(f"wrote {out}", err=True)
