"""The options, input files and error handling that the voice commands share."""

import fnmatch
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from audio_tools.errors import VoiceError
from audio_tools.profile import VoiceProfile, profile_path, read_profile
from audio_tools.shell import shell_word
from audio_tools.voice import VoiceFolder, read_voice
from authoring.options import CONTENT_PROBLEM, checked_language
from game.content.diagnostics import Report, did_you_mean
from game.content.folder_limits import check_links, is_pack
from game.content.folders import bundled
from game.content.languages import read_languages
from game.content.layers import Layers
from game.content.unpacking import is_zip
from game.content.voice import Line, read_catalog, voice_folder

INTERRUPTED = 130
PROFILE_NAMES = ("qwen", "draft")

log = partial(typer.echo, err=True)
"""Messages go to standard error, so that standard output holds only a command's result."""

IdsOption = Annotated[
    str | None,
    typer.Option(
        "--ids", metavar="A,B", help="Only these lines; * matches any letters. [default: all]"
    ),
]
LanguageOption = Annotated[
    str, typer.Option("--lang", metavar="TAG", help="Which language's voice.")
]
ProfileOption = Annotated[
    str, typer.Option("--profile", metavar="qwen|draft|FILE", help="The engine and its settings.")
]
CatalogOption = Annotated[
    Path | None,
    typer.Option("--catalog", metavar="FILE", help="Lines to use in place of catalog.json."),
]
ManifestOption = Annotated[
    Path | None,
    typer.Option(
        "--manifest", metavar="FILE", help="Check this run alone.", exists=True, dir_okay=False
    ),
]
ModelDirOption = Annotated[
    Path | None,
    typer.Option(
        "--model-dir",
        metavar="DIR",
        help="A copy of the model, to use in place of a download.",
        exists=True,
        file_okay=False,
    ),
]
AsrOption = Annotated[
    bool, typer.Option("--asr", help="Transcribe the clips with Whisper. Needs the voice extra.")
]


def _checked_device(device: str | None) -> str | None:
    kind, colon, number = (device or "").partition(":")
    if device in (None, "cpu", "mps") or (kind == "cuda" and (number.isdecimal() or not colon)):
        return device
    raise typer.BadParameter(f'"{device}" is neither cpu nor a GPU such as cuda:0 or mps')


DeviceOption = Annotated[
    str | None,
    typer.Option(
        "--device",
        metavar="cpu|cuda:N|mps",
        help="Overrides the profile's device.",
        callback=_checked_device,
    ),
]


@dataclass(frozen=True)
class VoiceSources:
    """The voice folder and catalog that a command's options select."""

    content: Path
    language: str
    catalog: Path | None = None

    @property
    def folder(self) -> Path:
        return voice_folder(self.content, self.language)

    def command(self, name: str) -> str:
        """A voice command on these same sources, which works from any folder."""
        words = ["authoring", "voice", name, "--lang", self.language]
        words += ["--content", str(self.content.resolve())]
        if self.catalog:
            words += ["--catalog", str(self.catalog.resolve())]
        return " ".join(map(shell_word, words))

    def read(self, report: Report) -> VoiceFolder | None:
        if is_zip(self.content):
            raise VoiceError(
                f"{self.content} is a zip, which has no originals", "give the pack's folder"
            )
        languages = read_languages(Layers.of(self.content), Report())
        plurals = languages[checked_language(self.language, languages)].plurals
        if not self.folder.is_dir():
            advice = "give --content a content folder"
            if is_pack(self.content):
                advice = "a pack's lines are in a catalog.json there; write one, or check --lang"
            raise VoiceError(f"there is no folder {self.folder}", advice)
        if not check_links(self.content, report):
            return None
        catalog = read_catalog(self.catalog or self.folder / "catalog.json", report, plurals)
        return read_voice(self.folder, catalog, report) if catalog else None

    def voice(self) -> VoiceFolder:
        report = Report()
        return self.read(report) or fail_with(report)

    def profile(self, name: str, device: str | None = None) -> VoiceProfile:
        path = profile_path(self.folder, name) if name in PROFILE_NAMES else Path(name)
        if name in PROFILE_NAMES and is_pack(self.content) and not path.exists():
            path = profile_path(voice_folder(bundled("content"), self.language), name)
        if name not in PROFILE_NAMES and not path.is_file():
            advice = did_you_mean(name, PROFILE_NAMES) or "give qwen, draft or a file"
            raise typer.BadParameter(f'there is no "{name}"; {advice}', param_hint="--profile")
        report = Report()
        profile = read_profile(path, report) or fail_with(report)
        if device not in (None, "cpu") and profile.engine.is_draft:
            raise typer.BadParameter(f"{profile.engine} runs on the CPU", param_hint="--device")
        return replace(profile, device=device or profile.device)


def find_lines(ids: str | None, voice: VoiceFolder) -> list[Line]:
    if ids is None:
        return list(voice.catalog.lines.values())
    # PowerShell passes a,b to a script's arguments as "a b".
    names = dict.fromkeys(ids.replace(",", " ").split())
    if not names:
        raise typer.BadParameter("give at least one id", param_hint="--ids")
    lines = voice.catalog.lines
    matches = (("*" in name and fnmatch.filter(lines, name)) or [name] for name in names)
    return [find_line(name, voice, "--ids") for name in dict.fromkeys(chain(*matches))]


def find_line(name: str, voice: VoiceFolder, option: str) -> Line:
    if line := voice.catalog.lines.get(name):
        return line
    advice = did_you_mean(name, voice.catalog.lines) or f"see {voice.catalog.source.path}"
    raise typer.BadParameter(f'there is no line "{name}"; {advice}', param_hint=option)


def fail_with(report: Report) -> NoReturn:
    typer.echo("\n".join(map(str, report.errors)), err=True)
    raise typer.Exit(CONTENT_PROBLEM)


@contextmanager
def handle_errors() -> Iterator[None]:
    """Decorates each command, to print expected errors and Ctrl-C as messages, not tracebacks."""
    try:
        yield
    except (VoiceError, OSError) as error:
        typer.echo(f"error: {error}", err=True)
        raise typer.Exit(CONTENT_PROBLEM) from None
    except KeyboardInterrupt:
        typer.echo("interrupted; finished takes are saved; run it again to resume", err=True)
        raise typer.Exit(INTERRUPTED) from None
