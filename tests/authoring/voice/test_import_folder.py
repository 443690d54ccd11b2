import unicodedata

import pytest

from tests.audio_tools.sounds import encode_audio, hum

pytestmark = pytest.mark.slow


def recording(seconds=0.6, *form):
    return encode_audio(hum(seconds).samples, 24_000, *form)


@pytest.fixture
def folder_of(tmp_path):
    def folder_of(files):
        for name, raw in files.items():
            path = tmp_path / "내 녹음" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(raw)
        return tmp_path / "내 녹음"

    return folder_of


def imported(workspace):
    manifest = workspace.read(workspace.manifests()[-1])
    return {clip["id"]: round(clip["wav"]["seconds"] - 0.2, 1) for clip in manifest["clips"]}


@pytest.mark.parametrize("normal_form", ["NFC", "NFD"])
def test_files_are_matched_as_people_name_them(workspace, folder_of, normal_form):
    files = {
        "Count 1.WAV": recording(0.5),
        unicodedata.normalize(normal_form, "둘.flac"): recording(0.6, "PCM_16", "FLAC"),
        "guide-collect.ogg.ogg": recording(1.7, "VORBIS", "OGG"),
        "guide_collect.m4a": b"before converting",
        "prase_1.wav": recording(),
        "count_01.aup3": b"a sound editor's project",
        "old/praise_1.wav": recording(),
        **dict.fromkeys([".DS_Store", "._Count 1.WAV", "Thumbs.db", "desktop.ini"], b"\0"),
    }
    result = workspace.run("import", folder_of(files))
    assert imported(workspace) == {"count_01": 0.5, "count_02": 0.6, "guide_collect": 1.7}
    assert result.stdout == f"{workspace.manifests()[0]}\n"
    assert {
        "imported  Count 1.WAV: count_01",
        'skipped   prase_1.wav: no line has this id or text; did you mean "praise_1"?',
        "skipped   guide_collect.m4a: guide-collect.ogg.ogg is used instead",
        "skipped   count_01.aup3: not a sound file",
        "skipped   old: a folder; import it separately",
        "3 lines imported, 0 unchanged; 4 files skipped",
        "no file for 1 line: praise_1",
    } <= set(result.stderr.splitlines())
    assert "3 lines adopted" in workspace.run("adopt").stdout


def test_importing_again_takes_only_what_has_changed(workspace, folder_of):
    folder = folder_of({"count_01.wav": recording(), "count_02.wav": recording()})
    workspace.run("import", folder)
    before = workspace.files()
    assert "0 lines imported, 2 unchanged" in workspace.run("import", folder).stderr
    assert workspace.files() == before
    workspace.run("import", folder_of({"count_02.wav": recording(0.4)}))
    assert imported(workspace) == {"count_02": 0.4}


def test_every_unusable_file_is_named_and_nothing_is_imported(workspace, folder_of):
    files = {
        "count_01.wav": recording(),
        "count_02.wav": recording(),
        "둘.wav": recording(),
        "guide_collect.wav": recording()[:9_000],
        "praise_1.m4a": b"\0\0\0\x18ftypM4A " + bytes(99),
    }
    before = workspace.files()
    output = workspace.run("import", folder_of(files), status=1).stderr
    for cause in ("are named after the same line", "is cut short", "M4A needs converting"):
        assert cause in output
    assert workspace.files() == before


@pytest.mark.parametrize("writes_left", [1, 2])
def test_a_full_disk_imports_nothing(workspace, folder_of, fill_disk, writes_left):
    folder = folder_of({"count_01.wav": recording(), "count_02.wav": recording()})
    fill_disk(writes_left)
    assert "No space left" in workspace.run("import", folder, status=1).stderr
    assert not list(workspace.folder.glob("generated/*"))


def test_a_folder_with_no_match_or_no_folder_is_an_error(workspace, folder_of):
    folder = folder_of({"Track 1.wav": recording()})
    assert "as in count_01.wav" in workspace.run("import", folder, status=1).stderr
    assert "not a folder" in workspace.run("import", folder / "Track 1.wav", status=2).stderr
