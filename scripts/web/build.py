"""Builds the web app from a content folder."""

import argparse
import shutil
import sys
from pathlib import Path

import soundfile

from audio_tools.adopted import AdoptionStatus, adopted_path, read_adopted
from authoring.reporting import ReportFormat, written
from authoring.validation import validate
from game.content.cues import Cue
from game.content.diagnostics import Report
from game.content.folders import bundled
from game.content.font import fonts_of
from game.content.library import BrokenContentError, Content, load_content
from game.content.lines import Say
from game.content.voice import Catalog
from game.platform.web.bridge import asset_name
from game.web_bundle import BUNDLE_FILE, WebBundle
from scripts.web.archives import File, add_archive
from scripts.web.media import pictures_of, segments_of, sounds_of
from scripts.web.notices import notices_of
from scripts.web.page import add_page
from scripts.web.paths import APP, in_browser
from scripts.web.pickling import pickled
from scripts.web.python import CompiledPython, compiled_python
from scripts.web.sets import add_prop, add_set, designs_of, posed_props_of
from scripts.web_app import SITE

FIRST_PICTURES = ("avatars/", "buttons/", "costumes/", "faces/", "icons/", "marks/")
FIRST_LINES = (Say.WELCOME, Say.RESCUES_OPEN, Say.CHOOSE_PROFILE, Say.FIND_PROFILE)
"""What the screens of `AtStart` need. All else is downloaded behind the title."""


def site_of(content: Content, python: CompiledPython) -> dict[str, bytes]:
    """Each file of the web app, by its address."""
    layers, catalogs = content.layers, content.catalogs.values()
    voices = [
        sounds_of((line.clip for line in catalog.lines.values()), layers, is_speech=True)
        for catalog in catalogs
    ]
    bound = (path for cue, path in content.cues.items() if not cue.is_music)
    effects = sounds_of(bound, layers, is_speech=False)
    pieces = [segments_of(path, layers) for path in _music_of(content)]
    sounds = {path: file for group in (effects, *voices) for path, file in group.items()}
    pictures, fonts = pictures_of(layers), fonts_of(layers)

    title: list[File] = []
    scenery: list[File] = []
    first_design, *designs = designs_of(content)
    bundle = WebBundle(
        content,
        fonts,
        sets={first_design: add_set(title, first_design)}
        | {design: add_set(scenery, design) for design in designs},
        props={key: add_prop(scenery, key) for key in dict.fromkeys(posed_props_of(content))},
        sound_lengths={file.name: soundfile.info(path).duration for path, file in sounds.items()}
        | {file.name: seconds for piece in pieces for file, seconds in piece.items()},
        draft_languages=frozenset(
            code for code, each in content.catalogs.items() if _is_draft(each)
        ),
        modules=python.modules,
    )
    title += (file for name, file in pictures.items() if name.startswith(FIRST_PICTURES))
    first_clips = (catalog.lines[line].clip for catalog in catalogs for line in FIRST_LINES)
    title += (sounds[clip] for clip in first_clips if clip in sounds)
    font_files = [
        File(asset_name(in_browser(path, layers)), path.read_bytes(), "font/ttf") for path in fonts
    ]
    code = [*python.game, File(str(APP / BUNDLE_FILE), pickled(bundle))]
    rest = (pictures.values(), scenery, *(group.values() for group in (effects, *voices)))

    site = {"NOTICES.txt": notices_of(layers)}
    first = [add_archive(site, files, gzipped=True) for files in (python.runtime, code, font_files)]
    first.append(add_archive(site, title))
    later = [add_archive(site, set(files) - set(title)) for files in rest]
    music = [add_archive(site, piece) for piece in pieces]
    add_page(site, content, {"first": first, "later": later, "music": music})
    return site


def write_site(site: dict[str, bytes], folder: Path) -> None:
    """Beside the old one first, so that a build that fails leaves that as it was."""
    unfinished = folder.with_name(f"{folder.name}.unfinished")
    shutil.rmtree(unfinished, ignore_errors=True)
    for name, data in site.items():
        (unfinished / name).parent.mkdir(parents=True, exist_ok=True)
        (unfinished / name).write_bytes(data)
    shutil.rmtree(folder, ignore_errors=True)
    unfinished.rename(folder)


def _music_of(content: Content) -> list[Path]:
    """Each piece that the game can play, in about the order that a child meets them."""
    named = [
        content.cues.get(Cue.MUSIC_MENU),
        *(design.theme.music for design in designs_of(content)),
        *(path for cue, path in content.cues.items() if cue.is_music),
        *(path for file in content.stage_files for path in (file.music, file.boss_music)),
    ]
    return list(dict.fromkeys(filter(None, named)))


def _is_draft(catalog: Catalog) -> bool:
    """Whether any of its lines lacks a clip that a person has approved."""
    folders = {line.folder for line in catalog.lines.values()}
    adopted = {folder: read_adopted(adopted_path(folder), Report()) or {} for folder in folders}
    adoptions = (adopted[line.folder].get(line.id) for line in catalog.lines.values())
    return not all(each and each.status is AdoptionStatus.APPROVED for each in adoptions)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--content", type=Path, default=bundled("content"))
    parser.add_argument("--pack", type=Path, action="append", default=[])
    options = parser.parse_args()
    folder, packs = options.content, options.pack
    print("Validating the content ...", flush=True)
    try:
        if (report := validate(folder, packs=packs)).errors:
            raise BrokenContentError(report)
        content = load_content(folder.resolve(), [pack.resolve() for pack in packs])
        print("Compiling, baking and compressing ...", flush=True)
        site = site_of(content, compiled_python())
    except BrokenContentError as error:
        print(
            written(error.report, ReportFormat.TEXT),
            "Nothing was built.",
            sep="\n",
            file=sys.stderr,
        )
        return 1
    write_site(site, SITE)
    print(f"Built dist/web: {len(site)} files, {sum(map(len, site.values())) / 1e6:.1f} MB")
    return 0


if __name__ == "__main__":
    sys.exit(main())
