"""Pyodide's files and the game's code, compiled by Pyodide's own Python under Node.js."""

import json
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import fastjsonschema

from scripts import npm
from scripts.environment import ROOT
from scripts.web.archives import File
from scripts.web.paths import APP

RUNTIME = {
    "pyodide.mjs": "text/javascript",
    "pyodide.asm.mjs": "text/javascript",
    "pyodide.asm.wasm": "application/wasm",
}
DESKTOP_ONLY = (
    *("desktop", "launch.py", "__main__.py", "crashes.py", "__pycache__"),
    *(
        "desktop_launch.py",
        "desktop_app.py",
        "start_cache.py",
        "installing",
        "pack_zips.py",
        "pack_limits.py",
    ),
)
SCHEMAS = ("save.schema.json",)


@dataclass(frozen=True)
class CompiledPython:
    runtime: list[File]
    game: list[File]
    modules: tuple[str, ...]
    """Those of the game that can run in a browser, each after those that it imports."""


def compiled_python() -> CompiledPython:
    pyodide = npm.unpacked("pyodide")
    with tempfile.TemporaryDirectory() as scratch:
        app, left_out = Path(scratch, "app"), shutil.ignore_patterns(*DESKTOP_ONLY)
        for package in (ROOT / "game", Path(fastjsonschema.__file__).parent):
            shutil.copytree(package, app / package.name, ignore=left_out)
        (app / "schemas").mkdir()
        for name in SCHEMAS:
            shutil.copy(ROOT / "schemas" / name, app / "schemas")
        compiler = Path(__file__).with_name("compile_in_pyodide.py")
        runner = ROOT / "web" / "tools" / "run_python.js"
        if subprocess.call([npm.program("node"), runner, pyodide, scratch, compiler]):
            sys.exit("Pyodide could not compile the game.")
        game = [
            File(str(APP / path.relative_to(app).as_posix()), path.read_bytes())
            for path in app.rglob("*")
            if path.is_file()
        ]
        library = File("python_stdlib.zip", Path(scratch, "python_stdlib.zip").read_bytes())
        modules = tuple(Path(scratch, "modules.txt").read_text("utf-8").split())
    runtime = [File(name, (pyodide / name).read_bytes(), kind) for name, kind in RUNTIME.items()]
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    runtime += [library, File("pyodide-lock.json", json.dumps(lock).encode())]
    return CompiledPython(runtime, game, modules)
