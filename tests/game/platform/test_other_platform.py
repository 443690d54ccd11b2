import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]


def test_the_game_plays_on_a_platform_with_no_arcade_pyglet_pillow_or_numpy():
    command = [sys.executable, "-m", "tests.game.platform.fake_platform"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    counts = json.loads(done.stdout)
    assert list(counts) == ["TitleScene", "PlaygroundScene", "BattleScene", "RoadScene"]
    assert all(scene["draws"] >= 3 for scene in counts.values())
    assert counts["PlaygroundScene"]["sounds"]
