# What PyInstaller puts in the stand-alone folder. Run by scripts/build.py.

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from scripts.standalone import FORBIDDEN, NAME, content_files, is_needed, write_notices

found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        *content_files(),
        *collect_data_files("game", includes=["**/*.glsl"]),
        # The crash log reads these packages' versions.
        *(each for name in (NAME, "arcade", "pyglet") for each in copy_metadata(name)),
    ],
    # The view of a kind of rescue is imported by its name.
    hiddenimports=collect_submodules("game.scenes.rescues.kinds"),
    excludes=[*FORBIDDEN, "readline", "setuptools", "tkinter"],
)
# Arcade's own hook puts VERSION in a folder called VERSION, where Arcade cannot open it.
datas = [
    (str(Path(name).parent) if name.endswith(str(Path("VERSION", "VERSION"))) else name, *rest)
    for name, *rest in found.datas
    if is_needed(name)
]
binaries = [entry for entry in found.binaries if is_needed(entry[0])]
# Keep the console, so that an error can be shown when no window can be opened.
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=NAME, upx=False)
COLLECT(program, binaries, datas, name=NAME, upx=False)
write_notices(Path(DISTPATH, NAME), {name.partition(".")[0] for name, *_ in found.pure})
