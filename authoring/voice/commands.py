"""The `authoring voice` commands.

Whatever handles samples, models or templates is slow to import, so only the command that needs it
imports it.
"""

from pathlib import Path
from typing import Annotated

import typer

from audio_tools.manifest import Manifest
from audio_tools.voice import VoiceFolder
from authoring.options import CONTENT_PROBLEM, ContentOption, PackOption, top_layer
from authoring.phrasing import pluralize
from authoring.voice.options import (
    AsrOption,
    CatalogOption,
    DeviceOption,
    IdsOption,
    LanguageOption,
    ManifestOption,
    ModelDirOption,
    ProfileOption,
    VoiceSources,
    find_line,
    find_lines,
    handle_errors,
    log,
)
from authoring.voice.validation import validate_run, validate_voice
from game.content.diagnostics import did_you_mean
from game.content.folder_limits import is_pack
from game.content.folders import bundled, files_in
from game.content.words import Language

app = typer.Typer(
    help="Make, check, review and adopt the game's speech.",
    no_args_is_help=True,
    rich_markup_mode=None,
)


@app.command()
@handle_errors()
def generate(
    ids: IdsOption = None,
    language: LanguageOption = Language.KOREAN.value,
    profile: ProfileOption = "qwen",
    catalog: CatalogOption = None,
    takes: Annotated[int, typer.Option(min=1, max=20, help="How many takes each line needs.")] = 1,
    validate_only: Annotated[
        bool, typer.Option("--validate-only", help="Only check, as `validate` does.")
    ] = False,
    manifest: ManifestOption = None,
    model_dir: ModelDirOption = None,
    device: DeviceOption = None,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Make the takes that are missing, in a new run. Adopted clips are not touched."""
    sources = VoiceSources(top_layer(content, packs), language, catalog)
    if manifest and not validate_only:
        raise typer.BadParameter("it needs --validate-only", param_hint="--manifest")
    if manifest:
        _exit_unless(validate_run(manifest, catalog, ids, profile=profile))
    elif validate_only:
        _exit_unless(validate_voice(sources, ids, profile=sources.profile(profile)))
    else:
        from authoring.voice.generation import generate_takes

        voice = sources.voice()
        lines = find_lines(ids, voice)
        _exit_unless(
            generate_takes(voice, sources.profile(profile, device), model_dir, lines, takes)
        )


@app.command()
@handle_errors()
def validate(
    manifest: ManifestOption = None,
    ids: IdsOption = None,
    language: Annotated[
        str | None, typer.Option("--lang", metavar="TAG", help="[default: each that has clips]")
    ] = None,
    catalog: CatalogOption = None,
    asr: AsrOption = False,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Check the files and manifests against the current catalog and profiles. Loads no model."""
    if manifest:
        _exit_unless(validate_run(manifest, catalog, ids, asr=asr))
    else:
        folder = top_layer(content, packs)
        voiced = [path.parent.name for path in files_in(folder / "voice", "*/adopted.json")]
        listed = [path.parent.name for path in files_in(folder / "voice", "*/catalog.json")]
        every = (is_pack(folder) and (voiced or listed)) or dict.fromkeys([*Language, *voiced])
        # A catalog is in one language.
        languages = [language or Language.KOREAN] if language or catalog else every
        passed = [
            validate_voice(VoiceSources(folder, each, catalog), ids, asr=asr) for each in languages
        ]
        _exit_unless(all(passed))


@app.command()
@handle_errors()
def review(
    ids: IdsOption = None,
    language: LanguageOption = Language.KOREAN.value,
    catalog: CatalogOption = None,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="[default: artifacts/voice-LANG.html]", dir_okay=False),
    ] = None,
    asr: AsrOption = False,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Write an HTML page for listening to each take, and approving or rejecting it."""
    from authoring.voice.review import write_review

    sources = VoiceSources(top_layer(content, packs), language, catalog)
    voice = sources.voice()
    page = out or Path("artifacts", f"voice-{language}.html")
    write_review(voice, find_lines(ids, voice), page, sources.command("adopt"), asr=asr)
    typer.echo(page)


@app.command()
@handle_errors()
def adopt(
    ids: IdsOption = None,
    language: LanguageOption = Language.KOREAN.value,
    run: Annotated[
        str | None, typer.Option(metavar="ID", help="A run's id or number. [default: the latest]")
    ] = None,
    take: Annotated[int | None, typer.Option(min=1, help="Which take in that run.")] = None,
    approve: Annotated[
        bool, typer.Option("--approve", help="Record that you have listened to these.")
    ] = False,
    verdicts: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="Approve and reject takes, as the review page says."),
    ] = None,
    catalog: CatalogOption = None,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Master originals into clips/, where the game plays them from."""
    from audio_tools import adoption
    from audio_tools.verdicts import read_verdicts

    sources = VoiceSources(top_layer(content, packs), language, catalog)
    voice = sources.voice()
    if verdicts is None:
        chosen_run = None if run is None else _find_run(run, voice)
        request = adoption.AdoptionRequest(
            find_lines(ids, voice), ids is not None, chosen_run, take, approve
        )
        outcomes = adoption.adopt(voice, request)
    elif ids or run or take or approve:
        message = "it cannot be combined with --ids, --run, --take or --approve"
        raise typer.BadParameter(message, param_hint="--verdicts")
    else:
        outcomes = adoption.apply_verdicts(voice, read_verdicts(verdicts, voice))
    for line_id, outcome in outcomes.items():
        for flag in outcome.flags:
            log(f"listen: {line_id} is {outcome.change}, but its take {flag}")
    changes = [outcome.change for outcome in outcomes.values()]
    for change in adoption.AdoptionChange:
        if change in changes:
            typer.echo(f"{pluralize(changes.count(change), 'line')} {change}")
    if adoption.AdoptionChange.REJECTED in changes:
        log("to replace the rejected takes, run `generate` or `import` again, then `review`")
    _exit_unless(set(changes) != {adoption.AdoptionChange.NO_TAKE})


@app.command("import")
@handle_errors()
def import_command(
    name: Annotated[
        str,
        typer.Argument(
            metavar="DIR|ID",
            help="A folder of recordings, each named by its line's id or text; or one line's id.",
        ),
    ],
    file: Annotated[
        Path | None,
        typer.Argument(help="With an id: WAV, FLAC, OGG or MP3.", exists=True, dir_okay=False),
    ] = None,
    language: LanguageOption = Language.KOREAN.value,
    catalog: CatalogOption = None,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Import a person's recordings as originals: a whole folder, or one file."""
    from authoring.voice.importing import import_file, import_folder

    sources = VoiceSources(top_layer(content, packs), language, catalog)
    voice = sources.voice()
    if file:
        import_file(sources, voice, find_line(name, voice, "ID"), file)
    elif Path(name).is_dir():
        import_folder(sources, voice, Path(name))
    else:
        message = f'"{name}" is not a folder; for one recording, give its line\'s id, then its file'
        raise typer.BadParameter(message, param_hint="DIR")


@app.command()
@handle_errors()
def doctor(
    language: LanguageOption = Language.KOREAN.value,
    profile: ProfileOption = "qwen",
    model_dir: ModelDirOption = None,
    device: DeviceOption = None,
    content: ContentOption = None,
    packs: PackOption = None,
) -> None:
    """Check the packages, the device and the model, and generate a test line. Saves no clip."""
    from authoring.voice.doctor import run_doctor

    sources = VoiceSources(top_layer(content, packs), language)
    # A pack may have no lines yet, and any line will do to try the machine.
    shipped = VoiceSources(bundled("content"), language)
    is_silent = is_pack(sources.content) and not sources.folder.is_dir()
    voice = (shipped if is_silent and shipped.folder.is_dir() else sources).voice()
    _exit_unless(run_doctor(voice, sources.profile(profile, device), model_dir))


def _find_run(name: str, voice: VoiceFolder) -> Manifest:
    for run in voice.runs:
        if name == run.run or run.run.startswith(f"{name:0>4}-"):
            return run
    names = [run.run for run in voice.runs]
    advice = did_you_mean(name, names) or f"the runs are: {', '.join(names) or 'none'}"
    raise typer.BadParameter(f'there is no run "{name}"; {advice}', param_hint="--run")


def _exit_unless(passed: bool) -> None:
    if not passed:
        raise typer.Exit(CONTENT_PROBLEM)
