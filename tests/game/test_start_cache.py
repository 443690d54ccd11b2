import pytest

import game.start_cache
from game.content.folders import bundled
from game.content.font import fonts_of
from game.content.library import BrokenContentError
from game.platform.desktop.cache_folder import FOLDER_VARIABLE
from game.render.scenery.backdrop import bake_now
from game.start_cache import StartCache


@pytest.fixture
def cache_file(tmp_path, monkeypatch):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache" / "start"


@pytest.fixture
def installed(content_copy, cache_file, monkeypatch):
    """A copy of the content that passes for the game's own, and has been started once."""
    folders = {"content": content_copy, "schemas": bundled("schemas")}
    monkeypatch.setattr(game.start_cache, "bundled", folders.get)
    start(content_copy)
    assert cache_file.is_file()
    return content_copy


def start(folder):
    cache = StartCache()
    content = cache.load(folder)
    cache.save()
    return content


def test_a_second_start_checks_and_bakes_nothing_and_has_the_same_game(
    content, cache_file, monkeypatch
):
    start(bundled("content"))
    for name in ("load_content", "bake_now", "fonts_of"):
        monkeypatch.delattr(game.start_cache, name)
    cache = StartCache()
    again = cache.load(bundled("content"))
    assert (again.puzzles, again.stages) == (content.puzzles, content.stages)
    assert again.battle.rulebook == content.battle.rulebook
    assert cache.fonts_of(again) == fonts_of(content.layers)
    assert vars(cache.bake(again.menu_set())) == vars(bake_now(content.menu_set()))


def test_another_set_is_not_given_the_title_s(content, cache_file):
    start(bundled("content"))
    cache, other = StartCache(), content.puzzle_files[-1].set_design
    cache.load(bundled("content"))
    assert cache.bake(other) is bake_now(other)


@pytest.mark.parametrize(
    "change",
    [
        lambda folder: (folder / "settings.json").write_text("{"),
        lambda folder: (folder / "cards" / "new.json").write_text("{"),
        lambda folder: (folder / "art" / "foes" / "wisp.png").unlink(),
    ],
    ids=["edited", "added", "removed"],
)
def test_a_changed_file_is_checked_at_the_next_start(installed, change):
    change(installed)
    with pytest.raises(BrokenContentError):
        start(installed)


def test_a_damaged_cache_is_made_again(content, cache_file):
    start(bundled("content"))
    whole = cache_file.read_bytes()
    for damaged in (b"", whole[:5000], whole[:5000] + bytes(64) + whole[5064:]):
        cache_file.write_bytes(damaged)
        assert start(bundled("content")).puzzles == content.puzzles
        assert cache_file.read_bytes() != damaged


def test_the_game_starts_where_no_cache_can_be_written(content, cache_file):
    cache_file.parent.write_text("a file, and not a folder")
    assert start(bundled("content")).puzzles == content.puzzles


def test_another_content_folder_is_never_cached(content_copy, cache_file):
    assert start(content_copy).layers.base == content_copy
    assert not cache_file.exists()
