"""Runs inside Pyodide: compiles the game, and the part of the standard library that it uses.

A browser would otherwise compile both at each start, which takes longer than all the rest.
"""

import importlib
import importlib.util
import marshal
import re
import sys
import zipfile
from pathlib import Path

WORK = Path("/build")
"""A folder of the machine that builds."""
APP = WORK / "app"

NEVER_NEEDED = re.compile(
    "(_pyrepl|_pydatetime|_pyio|bdb|concurrent/(interpreters|futures/process)|configparser|ctypes"
    "|dbm|doctest|email|ftplib|http|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools|poplib"
    "|pydoc|smtplib|sqlite3|tarfile|unittest|urllib|wsgiref|xml|xmlrpc)[/.]"
    "|encodings/(?!utf|ascii|latin_1|unicode_escape)"
)
"""The rest of what is not imported here is kept as source, for what imports it only when used."""

ONLY_FOR_OTHER_PLATFORMS = ("numpy", "PIL", "filelock")


def bytecode(source: bytes, name: str, *, docstrings: bool = True) -> bytes:
    """With no time in its header, so that the same source always gives the same file."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def import_all() -> None:
    """Removes the modules that need a library which a browser has not."""
    for path in sorted((APP / "game").rglob("*.py")):
        name = ".".join(path.relative_to(APP).with_suffix("").parts).removesuffix(".__init__")
        try:
            importlib.import_module(name)
        except ModuleNotFoundError as error:
            if error.name not in ONLY_FOR_OTHER_PLATFORMS:
                raise
    importlib.import_module("fastjsonschema")


def write_library(used: set[str]) -> None:
    (stock_path,) = (entry for entry in sys.path if entry.endswith(".zip"))
    with (
        zipfile.ZipFile(stock_path) as stock,
        zipfile.ZipFile(WORK / "python_stdlib.zip", "w") as new,
    ):
        for name in stock.namelist():
            data, path = stock.read(name), f"{stock_path}/{name}"
            if path in used:
                # Pyodide reads its own docstrings as it starts.
                compiled = bytecode(data, path, docstrings="pyodide" in name)
                new.writestr(zipfile.ZipInfo(f"{name}c"), compiled)
            elif not NEVER_NEEDED.match(name):
                new.writestr(zipfile.ZipInfo(name), data)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(APP))
    import_all()
    used = {getattr(module, "__file__", None) or "" for module in list(sys.modules.values())}
    write_library(used)
    modules = (name for name in sys.modules if name.startswith("game."))
    (WORK / "modules.txt").write_text("\n".join(modules), "utf-8")
    for path in list(APP.rglob("*.py")):
        if str(path) in used:
            name = f"/{path.relative_to(WORK)}"
            path.with_suffix(".pyc").write_bytes(bytecode(path.read_bytes(), name))
        path.unlink()


if __name__ == "__main__":
    main()
