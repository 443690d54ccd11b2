"""Run as a program, so that OpenAL starts again and writes what it plays to a file."""

import sys
import time
from dataclasses import replace

from game.content.folders import bundled
from game.content.library import load_content
from game.platform.desktop.opening import open_window
from game.rules.magnets.commands import Collect
from game.rules.magnets.play import Play
from tests.boards import after
from tests.player import FRAME, Player, practised


def pass_time(player, seconds):
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        player.wait(FRAME)
        time.sleep(FRAME / 4)


content = load_content(bundled("content"))
player = Player(open_window("counting"), content, practised(), clock=time.monotonic)
player.app.set_preferences(replace(player.app.ui.preferences, effects=0, music=0))
puzzle, voice = content.puzzles[19], player.app.ui.sound.voice
gathering = (Collect(orb, puzzle.layout.camera.yaw) for orb in range(1, 11))
player.jump_to(20, after(Play.begin(puzzle), *gathering).board)
for orb in (1, 2, 2, 3, 4, 5, 6, 7, 8, 9, 10):
    player.tap(player.pixel_of(orb))
    pass_time(player, 0.02)
assert player.board_view.play.free, "the taps did not take effect at once"
if sys.argv[1] == "leave":
    while voice.speaking != "count_04":
        pass_time(player, 0.01)
    player.press("back")
while voice.speaking:
    pass_time(player, 0.1)
pass_time(player, 3 if sys.argv[1] == "leave" else 0.5)
player.app.close()
