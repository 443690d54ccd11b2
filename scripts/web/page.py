"""The files round the archives: the page, its scripts, manifest, icons and service worker."""

import base64
import io
import json
from collections.abc import Mapping
from typing import Any

import jinja2
from PIL import Image

from game.content.library import Content
from game.content.pictures import Picture
from game.content.words import Language, Word
from game.platform.desktop.framing import framed
from game.platform.web.bridge import css_colour
from game.render.flat.frames import frame_of
from game.render.flat.palette import BERRY, CREAM, INK
from game.saves.save_data import Preferences
from scripts.environment import ROOT
from scripts.web.archives import Archive, integrity_of, short_hash

WEB = ROOT / "web"
WORKER = "service-worker.js"
NOT_FOR_THE_PAGE = (WORKER, "eslint.config.js")
EMPTY_RELEASE = '{ version: "", files: {} }'

ICON_SIZES = (180, 192, 512)
TAB_ICON_SIZE = 48
ICON_SHARE = 0.68
"""Android may crop an icon to a circle of four fifths of its width."""

MESSAGES = {
    "starting": Word.LOADING,
    "no-webgl": Word.NO_WEBGL,
    "download-failed": Word.DOWNLOAD_FAILED,
    "cannot-run": Word.CANNOT_RUN,
}
"""The screens that the page shows by itself, in every language."""


def add_page(
    site: dict[str, bytes], content: Content, downloads: Mapping[str, list[Archive]]
) -> None:
    """Call it last: the version is a hash of all that is in the site."""
    scripts = _scripts()
    site |= scripts | {f"icon-{size}.png": _icon(content, size) for size in ICON_SIZES}
    site["manifest.webmanifest"] = json.dumps(_manifest(content), ensure_ascii=False).encode()
    worker = (WEB / WORKER).read_text("utf-8")

    def page(version: str) -> bytes:
        return _page(content, scripts, {"version": version, **downloads})

    version = short_hash(json.dumps([_hashes(site), worker]).encode() + page(""))
    site["index.html"] = page(version)
    release = json.dumps({"version": version, "files": _hashes(site)}, indent=2)
    site[WORKER] = worker.replace(EMPTY_RELEASE, release).encode()


def _hashes(files: Mapping[str, bytes]) -> dict[str, str]:
    return {name: integrity_of(data) for name, data in sorted(files.items())}


def _scripts() -> dict[str, bytes]:
    """In a folder named by their hash, so that no cache can mix two versions."""
    paths = sorted(path for path in WEB.glob("*.js") if path.name not in NOT_FOR_THE_PAGE)
    sources = {path.name: path.read_bytes() for path in paths}
    folder = f"host-{short_hash(b''.join(sources.values()))}"
    return {f"{folder}/{name}": source for name, source in sources.items()}


def _page(content: Content, scripts: Mapping[str, bytes], release: Mapping[str, Any]) -> bytes:
    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined)
    page = environment.from_string((WEB / "index.html").read_text("utf-8")).render(
        texts=lambda word: {str(tag): words(Word(word)) for tag, words in content.words.items()},
        shipped=list(Language),
        language=str(Preferences().language),
        colour=css_colour(CREAM),
        ink=css_colour(INK),
        accent=css_colour(BERRY),
        messages=MESSAGES,
        tab_icon=base64.b64encode(_icon(content, TAB_ICON_SIZE)).decode(),
        release=release,
        scripts=_hashes(scripts),
        main=next(name for name in scripts if name.endswith("/main.js")),
    )
    return page.encode()


def _manifest(content: Content) -> dict[str, Any]:
    language = Preferences().language
    words = content.words[language]
    return {
        "name": words(Word.TITLE),
        "description": words(Word.TAGLINE),
        "lang": language,
        "start_url": "./",
        "scope": "./",
        "display": "fullscreen",
        "orientation": "landscape",
        "background_color": css_colour(CREAM),
        "theme_color": css_colour(CREAM),
        "icons": [
            {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
            for size in ICON_SIZES
        ],
    }


def _icon(content: Content, size: int) -> bytes:
    icon, file = Image.new("RGBA", (size, size), CREAM), io.BytesIO()
    side = round(size * ICON_SHARE)
    magnet = framed(content.layers.picture(Picture.ICON_MAGNET), frame_of(Picture.ICON_MAGNET))
    emblem = magnet.picture.resize((side, side), Image.Resampling.LANCZOS)
    icon.alpha_composite(emblem, ((size - side) // 2, (size - side) // 2))
    icon.convert("RGB").save(file, "PNG")
    return file.getvalue()
