from dataclasses import replace

from game.rules.magnets.board import Goal
from game.rules.magnets.commands import Merge, Move, Send, Split
from game.rules.magnets.objectives.rescue import RescueSetup, Support
from game.rules.magnets.play import Play
from game.rules.magnets.progress import Progress, Standing
from game.rules.magnets.puzzle import Kind, Puzzle
from game.rules.magnets.ways import Pair
from game.space.camera import Camera
from game.space.solids import Box, Placement, Solid
from game.space.terrain import Terrain
from game.space.vector import Vec3
from tests.boards import assert_sound, puzzle_of

PUZZLES = FIRST, SECOND, THIRD = [puzzle_of([1, 2], [3], number=number) for number in (1, 2, 3)]
VIEW = Camera(40, 30, 22)
NUDGE = Move(1, Vec3(-3, 1, -2))


def played(progress, puzzle, command):
    play, _ = progress.resume(puzzle)
    return progress.after(play.apply(command), VIEW)


def standings(progress):
    return [progress.standing(puzzle, PUZZLES).name for puzzle in PUZZLES]


def test_puzzles_unlock_in_order():
    progress = Progress()
    assert standings(progress) == ["NEW", "LOCKED", "LOCKED"]
    progress = played(progress, FIRST, NUDGE)
    assert standings(progress) == ["IN_PROGRESS", "LOCKED", "LOCKED"]
    assert standings(played(progress, FIRST, Merge(1, 2))) == ["DONE", "NEW", "LOCKED"]


def test_success_records_drops_the_slot_and_starts_free_play_in_one_change():
    progress = played(played(Progress(), FIRST, NUDGE), FIRST, Merge(1, 2))
    assert (progress.completed, progress.slots) == ({FIRST.id}, {})
    play, camera = progress.resume_free_play(PUZZLES)
    assert (play.puzzle, play.free, play.board.numbers, camera) == (FIRST, True, (3,), VIEW)


def test_success_gives_the_sticker_of_the_puzzles_own_sum_however_it_was_reached(content):
    progress, five_into_two_and_three = Progress(), content.puzzles[12]
    for command in (Split((1,)), Split((2,))):
        progress = played(progress, five_into_two_and_three, command)
    assert Pair(2, 3) not in progress.split
    assert Pair(2, 3) in played(progress, five_into_two_and_three, Merge(1, 2)).split


def test_help_is_recorded_against_the_puzzles_own_sum_and_for_counting_too(content):
    progress = Progress()
    for number in (4, 10, 13, 13):
        progress = progress.helped_with(content.puzzles[number - 1])
    helped = {task.text: times for task, times in progress.helped.items()}
    assert helped == {"4": 1, "2 = 1 + 1": 1, "5 = 2 + 3": 2}


def test_a_designers_rescue_is_completed_but_leaves_no_slot_or_free_play():
    puzzle = Puzzle.of_rescue("teen", 31, Kind.TEEN, (10, 8), RescueSetup(1, Support.MARKS))
    assert played(Progress(), puzzle, NUDGE) == Progress()
    assert played(Progress(), puzzle, Send(1)) == Progress(completed=frozenset({"teen"}))


def test_the_last_puzzle_solved_is_the_highest():
    assert Progress().last_solved(PUZZLES) == 0
    assert Progress(frozenset({FIRST.id, SECOND.id, "removed"})).last_solved(PUZZLES) == 2


def test_a_replay_starts_afresh_and_undoes_no_completion():
    progress = played(Progress(), FIRST, Merge(1, 2))
    assert progress.resume(FIRST)[0] == Play.begin(FIRST)
    assert played(progress, FIRST, NUDGE).standing(FIRST, PUZZLES) is Standing.DONE


def test_a_changed_puzzle_starts_afresh_and_completions_stay():
    progress = played(played(Progress(), FIRST, Merge(1, 2)), SECOND, NUDGE)
    changed = replace(SECOND, start=(2, 2), goal=Goal(4))
    assert progress.resume(changed)[0] == Play.begin(changed)
    assert progress.standing(changed, [FIRST, changed]) is Standing.NEW


def test_a_saved_friend_is_moved_out_of_a_new_prop():
    progress = played(Progress(), FIRST, NUDGE)
    terrain = Terrain((Solid(Box(Vec3(2, 2, 2)), Placement(NUDGE.to)),))
    play, camera = progress.resume(replace(FIRST, layout=replace(FIRST.layout, terrain=terrain)))
    assert camera == VIEW
    assert_sound(play.board, terrain)


def test_the_book_records_merges_and_splits_separately():
    progress = played(Progress(), FIRST, Split((2,)))
    progress = played(played(progress, FIRST, Merge(1, 2)), FIRST, Merge(3, 1))
    assert progress.split == {Pair(1, 1)}
    assert progress.made == {Pair(1, 1), Pair(1, 2)}
