"""The notices of all that the web build ships."""

from game.content.folders import files_in
from game.content.layers import Layers
from scripts import npm
from scripts.environment import ROOT
from scripts.standalone import licence_of


def notices_of(layers: Layers) -> bytes:
    content = [
        path
        for folder in layers.folders
        for path in (*files_in(folder, "NOTICES.md"), *files_in(folder / "fonts", "*.txt"))
    ]
    libraries = files_in(ROOT / "web" / "notices", "*")
    texts = [path.read_text("utf-8") for path in (*content, *libraries)]
    texts.append(f"fastjsonschema\n\n{licence_of('fastjsonschema')}")
    version = npm.pinned("pyodide")[0].partition("@")[2]
    whole = f"\n\n{'=' * 72}\n\n".join(dict.fromkeys(texts)).replace("PYODIDE_VERSION", version)
    # With the mark, a browser reads it as UTF-8 whatever the host says.
    return whole.encode("utf-8-sig")
