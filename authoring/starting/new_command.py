"""`authoring new`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from audio_tools.shell import shell_word
from authoring.live.subject import subjects_in
from authoring.new_ids import check_spelling
from authoring.options import ContentOption, PackOption, check_writable, playable_content
from authoring.starting.filling import DraftFile, write_all
from authoring.starting.kinds import ADVICE_ON_OTHER_WORDS, MET_AT, NAMED_IN, NewKind
from game.content.diagnostics import did_you_mean
from game.rules.pack_ids import pack_of, unqualified

if TYPE_CHECKING:
    from game.content.library import Content
    from game.rules.magnets.puzzle import Kind

FOLDERS = {
    NewKind.THEME: ("themes", "*.json"),
    NewKind.PROP: ("props", "*.json"),
    NewKind.SECTION: ("sections", "*.json"),
    NewKind.SCENERY: ("art/scenery", "*"),
    NewKind.PARTY: ("parties", "*.json"),
    NewKind.TALE: ("tales", "*.json"),
}


def _kind_named(name: str) -> NewKind:
    kinds = [kind.value for kind in NewKind]
    if name in kinds:
        return NewKind(name)
    advice = ADVICE_ON_OTHER_WORDS.get(name) or did_you_mean(name, kinds)
    raise typer.BadParameter(
        f'there is no kind "{name}"; {advice or "choose from " + ", ".join(kinds)}'
    )


def new_command(
    kind: Annotated[
        NewKind, typer.Argument(metavar="KIND", help=", ".join(NewKind), parser=_kind_named)
    ],
    name: Annotated[
        str,
        typer.Argument(
            metavar="ID",
            help="Lower-case letters, digits and _: old_well. Or a pack's DIR, a language's TAG.",
        ),
    ],
    content: ContentOption = None,
    rescue: Annotated[
        str | None,
        typer.Option(metavar="KIND", help="Make the puzzle a rescue: bridge, ferry and so on."),
    ] = None,
    font: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A language's TTF or OTF font.")
    ] = None,
    packs: PackOption = None,
) -> None:
    """Write starting files that are valid and play, with shipped art. Never overwrites."""
    if rescue is not None and kind is not NewKind.PUZZLE:
        raise typer.BadParameter("only a puzzle can be a rescue", param_hint="--rescue")
    if font and kind is not NewKind.LANGUAGE:
        raise typer.BadParameter("only a language has a font", param_hint="--font")
    if kind is NewKind.PACK:
        _start_pack(Path(name))
        return
    check_writable(content, packs)
    if kind is NewKind.LANGUAGE:
        from authoring.languages.starting import start_language

        start_language(name, playable_content(content, packs).layers, font)
        return
    check_spelling(kind, name, "ID")
    loaded = playable_content(content, packs)

    from authoring.starting.drafts import drafts_of, new_rescue

    _check_free(kind, name, loaded)
    if rescue is None:
        _write(drafts_of(kind, name, loaded), "id", "ID")
    else:
        _write(new_rescue(_rescue_kind(rescue, loaded), name, loaded), "id", "ID")
    where = f" --content {shell_word(content)}" if content else ""
    where += "".join(f" --pack {shell_word(pack)}" for pack in packs or ())
    if kind in NAMED_IN:
        typer.echo(f'next: put "{name}" in {NAMED_IN[kind]}')
    elif kind in MET_AT:
        typer.echo(
            f"next: edit it, and run `authoring validate{where}`; it is met at {MET_AT[kind]}"
        )
    else:
        typer.echo(f"next: run `authoring play {name}{where}`, and edit while it runs")


def _start_pack(folder: Path) -> None:
    from authoring.starting.pack import pack_drafts

    _write(pack_drafts(folder), "folder", "DIR")
    cd_first = "" if folder.resolve() == Path.cwd() else f"`cd {shell_word(folder)}`, then "
    typer.echo(f"next: run {cd_first}`authoring new puzzle my_puzzle`")


def _write(drafts: list[DraftFile], noun: str, parameter: str) -> None:
    write_all(drafts, noun, parameter)
    for draft in drafts:
        if draft.about:
            typer.echo(f"wrote {draft.path}: {draft.about}")


def _rescue_kind(name: str, content: Content) -> Kind:
    kinds = {kind.value: kind for kind in content.rescues.kinds}
    if name not in kinds:
        advice = did_you_mean(name, kinds) or "choose from " + ", ".join(kinds)
        raise typer.BadParameter(f'there is no rescue "{name}"; {advice}', param_hint="--rescue")
    return kinds[name]


def _check_free(kind: NewKind, name: str, content: Content) -> None:
    """Across kinds too, so that an id alone tells `play` and `preview` what is meant."""
    layers = content.layers
    taken = [
        (subject.kind.value, subject.id, file) for subject, file in subjects_in(content).items()
    ]
    if kind in FOLDERS:
        taken += ((kind.value, *each) for each in layers.named_files(*FOLDERS[kind]).items())
    if kind in (NewKind.ITEM, NewKind.TRAIT):
        rules = content.expedition.rules
        perks = {"item": rules.items, "trait": rules.traits, "improvement": rules.improvements}
        files = dict(
            zip((each.pack for each in layers.defining), layers.paths("perks.json"), strict=True)
        )
        taken += ((noun, id_, files[pack_of(id_)]) for noun, ids in perks.items() for id_ in ids)
    for noun, id_, file in taken:
        if unqualified(layers.top_pack, id_) == name:
            message = f'"{name}" is taken by the {noun} in {file}; choose another id'
            raise typer.BadParameter(message, param_hint="ID")
