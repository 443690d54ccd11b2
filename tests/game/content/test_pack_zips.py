import random
import stat
import struct
import subprocess
import sys
import unicodedata
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZIP_STORED, ZipFile, ZipInfo

import pytest

from game.content.diagnostics import Report
from game.content.folders import bundled
from game.content.layers import read_layers
from game.content.library import BrokenContentError, load_content
from game.content.pack_limits import LARGEST_FILE, MOST_FILES, PackRefusedError
from game.content.pack_zips import unpack_zip
from game.content.packs import RELEASE
from tests.packs import PUZZLE, pack_files, zip_bytes, zipped

GOOD = pack_files()
DIRECTORY_ENTRY = b"PK\x01\x02"
FLAGS_AT, CHECKSUM_AT, SIZE_AT = 8, 16, 24


def with_file(name, data=b"{}"):
    return zip_bytes({**GOOD, name: data})


def with_last_entry(raw, at, layout, value):
    changed = bytearray(raw)
    struct.pack_into(layout, changed, raw.rindex(DIRECTORY_ENTRY) + at, value)
    return bytes(changed)


def link(name):
    entry = ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


def unpacked(tmp_path, raw):
    (tmp_path / "pack.zip").write_bytes(raw)
    unpack_zip(tmp_path / "pack.zip", out := tmp_path / "out")
    return {p.relative_to(out).as_posix(): p.read_bytes() for p in out.rglob("*") if p.is_file()}


REFUSED = {
    "empty": (lambda: b"", "cut short"),
    "cut short": (lambda: zip_bytes(GOOD)[:-30], "cut short"),
    "not a pack": (lambda: zip_bytes({"notes.txt": b""}), "not a pack"),
    "two packs": (lambda: zip_bytes({"a/pack.json": b"", "b/pack.json": b""}), "several"),
    "parent": (lambda: with_file("art/../../x.json"), "outside"),
    "parent, not data": (lambda: with_file("../x.py"), "outside"),
    "absolute": (lambda: with_file("/x.json"), "outside"),
    "drive": (lambda: with_file("C:x.json"), "outside"),
    "backslash": (lambda: with_file("a_b.json").replace(b"a_b", b"a\\b"), "backslash"),
    "link": (lambda: with_file(link("art"), b".."), "link"),
    "repeated": (lambda: with_file(ZipInfo("pack.json")), "twice"),
    "letter case": (lambda: with_file("Pack.json"), "twice"),
    "folder's case": (lambda: with_file("Stages/x.json"), "twice"),
    "file and folder": (lambda: with_file("pack.json/x.json"), "twice"),
    "device": (lambda: with_file("art/NUL.png"), "every system"),
    "stream": (lambda: with_file("art/a:b.png"), "every system"),
    "long name": (lambda: with_file("a" * 300 + ".json"), "too long"),
    "deep": (lambda: with_file("a/" * 9000 + "b.json"), "nest"),
    "many": (lambda: zip_bytes(GOOD | {f"{n}.txt": b"" for n in range(MOST_FILES)}), "5,000"),
    "large": (lambda: with_last_entry(zip_bytes(GOOD), SIZE_AT, "<I", LARGEST_FILE + 1), "40 MB"),
    "says less": (lambda: with_last_entry(zip_bytes(GOOD), SIZE_AT, "<I", 9), "damaged"),
    "says more": (lambda: with_last_entry(zip_bytes(GOOD), SIZE_AT, "<I", 9999), "damaged"),
    "checksum": (lambda: with_last_entry(zip_bytes(GOOD), CHECKSUM_AT, "<I", 1), "damaged"),
    "password": (lambda: with_last_entry(zip_bytes(GOOD), FLAGS_AT, "<H", 1), "password"),
    "bzip2": (lambda: zip_bytes(GOOD, ZIP_BZIP2), "Deflate"),
    "lzma": (lambda: zip_bytes(GOOD, ZIP_LZMA), "Deflate"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_zip_is_refused_and_nothing_is_written(tmp_path, case):
    make, reason = REFUSED[case]
    with pytest.raises(PackRefusedError, match=reason):
        unpacked(tmp_path, make())
    assert [path.name for path in tmp_path.iterdir()] == ["pack.zip"]


def test_any_damaged_byte_is_refused_or_harmless(tmp_path):
    good, chance = zip_bytes(GOOD), random.Random(1)
    for at in range(len(good)):
        (folder := tmp_path / str(at)).mkdir()
        try:
            files = unpacked(folder, good[:at] + chance.randbytes(1) + good[at + 1 :])
        except PackRefusedError:
            assert not (folder / "out").exists()
        else:
            assert files.items() <= GOOD.items()


@pytest.mark.parametrize(
    ("encoding", "form"), [("utf-8", "NFD"), ("utf-8", "NFC"), ("cp949", "NFC")]
)
def test_finders_and_explorers_zips_give_only_the_packs_data(tmp_path, encoding, form):
    name = unicodedata.normalize(form, "바닷가").encode(encoding)
    blank = "Q" * len(name)
    litter = (".DS_Store", "art/Thumbs.db", "desktop.ini", "Icon\r", "run.py", "art/", "")
    files = {f"{blank}/{each}": data for each, data in GOOD.items()}
    files |= {f"{blank}/{each}": b"" for each in (*litter, f"sound/{blank}.wav")}
    files |= {f"__MACOSX/{blank}/._pack.json": b"", f"__MACOSX/{blank}/pack.json": b""}
    raw = zip_bytes(files, ZIP_STORED).replace(blank.encode(), name)
    assert unpacked(tmp_path, raw) == GOOD | {"sound/바닷가.wav": b""}


UNDER_A_CAP = """
import resource, sys
from pathlib import Path
from game.content.pack_zips import PackRefusedError, unpack_zip
resource.setrlimit(resource.RLIMIT_DATA, (80_000_000,) * 2)
for name in sys.argv[1:]:
    try:
        unpack_zip(Path(name), Path(name + ".out"))
    except PackRefusedError as refusal:
        print(refusal.code)
"""


@pytest.mark.linux
def test_zips_that_would_fill_memory_are_refused_under_a_cap(tmp_path):
    with ZipFile(tmp_path / "a.zip", "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("pack.json", GOOD["pack.json"])
        with archive.open("zeros.wav", "w") as file:
            file.writelines([bytes(10**6)] * 120)
    lying = with_last_entry((tmp_path / "a.zip").read_bytes(), SIZE_AT, "<I", LARGEST_FILE)
    (tmp_path / "b.zip").write_bytes(lying)
    with (tmp_path / "c.zip").open("wb") as file:
        file.seek(150_000_000)
        file.write(struct.pack("<4s4H2LH", b"PK\x05\x06", 0, 0, 1, 1, 150_000_000, 0, 0))
    entries = (DIRECTORY_ENTRY + bytes(24) + b"\x01" + bytes(17) + b"a") * 85_000
    end = struct.pack("<4s4H2LH", b"PK\x05\x06", 0, 0, 1, 1, len(entries), 0, 0)
    (tmp_path / "d.zip").write_bytes(entries + end)
    zips = sorted(tmp_path.iterdir())
    command = [sys.executable, "-c", UNDER_A_CAP, *zips]
    said = subprocess.check_output(command, text=True, cwd=Path(__file__).parents[3])
    assert said.split() == ["too-large", "unreadable", "too-large", "too-large"]
    assert sorted(tmp_path.iterdir()) == zips


def test_a_zip_is_a_layer_as_a_pack_or_as_the_content(tmp_path):
    path = zipped(tmp_path / "Beach.ZIP", GOOD)
    as_pack = read_layers(bundled("content"), [path, path], Report())
    assert [pack.id for pack in as_pack.packs] == ["beach"]
    assert read_layers(path, [], Report()) == as_pack


@pytest.mark.parametrize(
    ("files", "name"),
    [
        (pack_files(schemaVersion=2), "pack.json"),
        (pack_files(release=RELEASE + 1, author="Kim"), "pack.json"),
        (pack_files(release=RELEASE + 1, puzzle={"tide": 1}), "pack.json"),
        (pack_files(puzzle={"schemaVersion": 2}), PUZZLE),
    ],
)
def test_a_pack_for_a_newer_release_says_so_and_names_the_file_in_the_zip(tmp_path, files, name):
    path = zipped(tmp_path / "beach.zip", files)
    with pytest.raises(BrokenContentError, match="made for a newer release") as raised:
        load_content(path)
    (error,) = raised.value.report.errors
    assert str(error).startswith(f"{path / name}:")
    assert error.as_json()["file"] == (path / name).as_posix()
