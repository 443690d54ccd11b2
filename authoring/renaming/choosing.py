"""Finds the things that an id on the command line means."""

import unicodedata

import typer

from authoring.renaming.index import ContentIndex, DefinedThing
from authoring.renaming.kinds import ASSET_KINDS, KINDS
from game.content.diagnostics import did_you_mean
from game.rules.pack_ids import unqualified


def kind_and_name(typed: str, kind: str | None) -> tuple[str | None, str]:
    """From `KIND:ID`, or from an id and `--kind`."""
    prefix, colon, name = unicodedata.normalize("NFC", typed).rpartition(":")
    if colon and kind not in (None, prefix):
        raise typer.BadParameter(f'"{typed}" is not of the kind {kind}')
    kind, kinds = prefix if colon else kind, (*KINDS, *ASSET_KINDS)
    if kind is not None and kind not in kinds:
        advice = did_you_mean(kind, kinds) or "choose from " + ", ".join(kinds)
        raise typer.BadParameter(f'there is no kind "{kind}"; {advice}')
    return kind, name


def things_named(index: ContentIndex, kind: str | None, name: str) -> list[DefinedThing]:
    """Those of each kind that has the id."""
    among = [thing for thing in index.things if kind in (None, thing.kind)]
    id_ = index.layers.id_for(name, {thing.id for thing in among})
    return [thing for thing in among if thing.id == id_]


def things_to_change(index: ContentIndex, kind: str | None, name: str) -> list[DefinedThing]:
    """One thing; or, if no kind is given, a stage and its roster with the same id."""
    if kind in ASSET_KINDS:
        advice = f"change it by hand; `authoring uses {kind}:{name}` lists what names it"
        raise typer.BadParameter(f"this command takes no {kind}: {advice}")
    things = things_named(index, kind, name)
    if not things:
        raise unknown_id(index, kind, name)
    if len(things) > 1 and not _is_stage_and_roster(index, things):
        choices = " or ".join(f"{thing.kind}:{name}" for thing in things)
        raise typer.BadParameter(f'{len(things)} things have the id "{name}"; write {choices}')
    return things


def unknown_id(index: ContentIndex, kind: str | None, name: str) -> typer.BadParameter:
    pack = index.top_pack
    known = [unqualified(pack, each.id) for each in index.things if kind in (None, each.kind)]
    advice = did_you_mean(name, known) or "give the id that its file has"
    for (its_kind, former), present in index.content.renames.present_ids.items():
        if kind in (None, its_kind) and name in (former, unqualified(pack, former)):
            advice = f'the {its_kind} that had that id is now "{present}"'
    return typer.BadParameter(f'there is no {kind or "id"} "{name}"; {advice}')


def _is_stage_and_roster(index: ContentIndex, things: list[DefinedThing]) -> bool:
    if [thing.kind for thing in things] != ["stage", "roster"]:
        return False
    stage, roster = things
    return any(use.file == stage.file for use in index.uses_of(roster.kind, roster.id))
