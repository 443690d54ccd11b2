"""`validate --watch`, as a process that is saved to and then interrupted."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from threading import Timer

import pytest

from game.platform.desktop.cache_folder import FOLDER_VARIABLE

PUZZLE, STAGE = "stages/puzzle/13.json", "stages/expedition/01.json"
PATIENCE = 120

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(os.name != "posix", reason="Ctrl-C is sent as a POSIX signal"),
]


@pytest.fixture(autouse=True)
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv(FOLDER_VARIABLE, str(tmp_path))


@contextmanager
def watching(path):
    command = [sys.executable, "-m", "authoring", "validate", path, "--watch", "--format", "json"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, start_new_session=True) as process:
        (deadline := Timer(PATIENCE, process.kill)).start()
        try:
            yield process
        finally:
            deadline.cancel()
            process.kill()


def answer_of(process, is_wanted=lambda answer: True):
    """The codes of the next wanted report, and how many routes are still being searched."""
    answers = (
        ([found["code"] for found in result["diagnostics"]], result.get("unproven", 0))
        for result in map(json.loads, process.stdout)
    )
    return next(filter(is_wanted, answers))


def interrupt(process):
    """Sends Ctrl-C as a terminal does: to the searching processes too."""
    os.killpg(process.pid, signal.SIGINT)
    _, complaints = process.communicate()
    assert b"Traceback" not in complaints
    return process.returncode


def with_a_gap(width):
    opening = ["." * (8 + width), f".@F.{'.' * width}....", f"####{'.' * width}####"]
    build_up, boss_room = ["." * 12, "..F..E...G..", "#" * 12], ["." * 8, "......B.", "#" * 8]
    return {"opening": opening, "buildUp": build_up, "bossRoom": boss_room}


def test_a_save_is_answered_while_the_routes_are_still_being_searched(scratch):
    with watching(scratch.folder) as process:
        assert answer_of(process) == ([], 5)
        scratch.set(PUZZLE, "/goal", [3, 3])
        codes, unproven = answer_of(process, lambda answer: answer[0])
        assert codes == ["total-mismatch"] and unproven
        assert interrupt(process) == 1


def test_a_route_follows_and_is_cached_until_its_stage_changes(scratch):
    def errors(answer):
        return [code for code in answer[0] if code in ("unreachable", "missing-glyph")]

    scratch.set(f"rosters/{scratch.read(STAGE)['roster']}.json", "/kit/party", [5, 5])
    for key in ("/mechanisms", "/sections"):
        scratch.set(STAGE, key, None)
    with watching(scratch.set(STAGE, "/terrain", with_a_gap(9))) as process:
        first, second = answer_of(process), answer_of(process)
        assert (errors(first), first[1], errors(second), second[1]) == ([], 1, ["unreachable"], 0)
        scratch.set(STAGE, "/name/ko", "똠")
        renamed = answer_of(process, lambda answer: "missing-glyph" in answer[0])
        assert (errors(renamed), renamed[1]) == (["missing-glyph", "unreachable"], 0)
        scratch.set(STAGE, "/name/ko", "길")
        scratch.set(STAGE, "/terrain", with_a_gap(2))
        assert errors(answer_of(process, lambda answer: answer[1])) == []
        assert errors(answer_of(process, lambda answer: not answer[1])) == []
        assert interrupt(process) == 0
