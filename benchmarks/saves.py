"""The size of a class's save after a year, and what saving a move or a run costs a frame."""

import statistics
import tempfile
import time
import timeit
import zlib
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

from benchmarks.walkover import walkover
from game.content.folders import default_content
from game.content.library import Content, load_content
from game.content.pictures import ANIMALS, COSTUMES
from game.rules.child import LONGEST_NAME, Child
from game.rules.expedition.run.fingerprint import fingerprint_of
from game.rules.expedition.run.phases import Crossroads, Fighting, Way
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village
from game.rules.island.island import Island, Statue
from game.rules.island.plan import Gift, GiftKind, IslandPlan
from game.rules.magnets.play import Play
from game.rules.magnets.progress import Progress
from game.rules.magnets.puzzle import Kind
from game.rules.rescues.day import RESCUES_A_DAY, PlayTime
from game.rules.rescues.learner import FACTS_TO_TEN, Learner
from game.rules.rescues.planner import RescuePlanner
from game.rules.rescues.spec import RescueSpec
from game.saves.folder import FolderStore
from game.saves.format import decode, decode_file, encode
from game.saves.loading import SAVE
from game.saves.profile import ActiveProfile
from game.saves.runs import RunSaver
from game.saves.save_data import Avatar, SaveData
from game.saves.store import MemoryStore
from game.space.camera import Camera
from game.space.vector import Vec3

FIRST_DATE, DAYS = 740_000, 365
PROPS, PLINTHS = 40, 16
FRAME = 1000 / 60
REPEATS = 60
CALLS_A_FRAME, BLOCK = 100, bytes(100_000)


def class_after_a_year(content: Content) -> SaveData:
    """Thirty children who have played daily, own everything and left every puzzle half done."""
    progress = Progress(
        frozenset(puzzle.id for puzzle in content.puzzles),
        made=frozenset(FACTS_TO_TEN),
        split=frozenset(FACTS_TO_TEN),
    )
    for puzzle in content.puzzles:
        progress = progress.with_slot(Play.begin(puzzle), Camera(100 / 3)).helped_with(puzzle)
    children = dict.fromkeys(Avatar, _child_after_a_year(content))
    return SaveData(dict.fromkeys(Avatar, progress), Avatar.CAT, children=children)


def _child_after_a_year(content: Content) -> Child:
    levels, random = content.rescues, Random(1)
    specs = [
        spec
        for kind in levels.kinds
        for level in levels.levels_of(kind)
        for spec in levels.specs_of(kind, level)
    ]
    learner, play_time = Learner(), PlayTime()
    for day in range(1, DAYS + 1):
        play_time = play_time.adding(FIRST_DATE + day, random.randrange(300, 3000))
        for spec in random.choices(specs, k=RESCUES_A_DAY):
            learner = learner.after(spec, day, right=random.random() < 0.8)

    def somewhere() -> Vec3:
        return Vec3(*(round(random.uniform(-5, 5), 3) for _ in range(3)))

    island = Island(
        dict.fromkeys(ANIMALS, DAYS),
        COSTUMES,
        {number: frozenset(COSTUMES[::6]) for number in range(1, 11)},
        {f"prop_{each}": somewhere() for each in range(PROPS)},
        {
            f"plinth_{each}": Statue(tuple(somewhere() for _ in range(10)))
            for each in range(PLINTHS)
        },
    )
    child = Child("가" * LONGEST_NAME, learner, play_time=play_time, island=island)
    planner = RescuePlanner(levels, IslandPlan(((1, Gift(GiftKind.ANIMAL, ANIMALS[0])),), 0, {}))
    return planner.begin(child, len(content.puzzles), FIRST_DATE, 1, RescueSpec(Kind.PEEK, 3))


def milliseconds(work: Callable[[], object]) -> float:
    """Of this thread's processor time: the least of three runs, as other programs add to it."""
    return 1000 * min(timeit.repeat(work, timer=time.thread_time, repeat=3, number=1))


def after_a_move(save_data: SaveData) -> SaveData:
    child = save_data.child
    child = replace(child, play_time=child.play_time.adding(FIRST_DATE, 1))
    return save_data.with_child(Avatar.CAT, child)


def encoding_one_move(raw: bytes) -> float:
    save_data, _, cache = decode_file(raw)
    return statistics.median(
        milliseconds(lambda: encode(after_a_move(save_data), cache)) for _ in range(REPEATS)
    )


def frame_delays(raw: bytes) -> list[float]:
    """How many milliseconds longer each frame with a move takes than the idle one before it."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, SAVE).write_bytes(raw)
        with closing(FolderStore(Path(folder))) as store:
            profile, delays = ActiveProfile(store), []
            for _ in range(REPEATS):
                idle = _frame(lambda: None)
                delays.append(_frame(lambda: profile.add_play_time(FIRST_DATE, 1)) - idle)
                store.flush()
    return delays


def _frame(update: Callable[[], None]) -> float:
    """A checksum of a large block releases the GIL, as a call to OpenGL does."""
    began = time.perf_counter()
    update()
    for _ in range(CALLS_A_FRAME):
        zlib.crc32(BLOCK)
    return (time.perf_counter() - began) * 1000


def at_the_last_boss(content: Content) -> Run:
    """About the largest state that a run has."""
    run = Run(content.expedition.rules, content.stages, Village(), content.stages[0], seed=1)
    for _ in walkover(run):
        if isinstance(run.phase, Crossroads):
            run.choose(Way.ON)
        elif isinstance(run.phase, Fighting) and run.phase.spot is content.stages[-1].boss:
            break
    return run


def print_cost_of_a_run(content: Content, raw: bytes, move: float) -> None:
    """`move` is the milliseconds that encoding a puzzle's move takes in the same save."""
    rules, run = content.expedition.rules, at_the_last_boss(content)
    save_data, _, cache = decode_file(raw)
    saver = RunSaver(store := MemoryStore(save_data), rules, content.stages)

    def save_and_encode() -> None:
        saver.save(run)
        encode(store.save_data, cache)

    taking = statistics.median(milliseconds(lambda: saver.save(run)) for _ in range(REPEATS))
    whole = statistics.median(milliseconds(save_and_encode) for _ in range(REPEATS))
    once = milliseconds(lambda: fingerprint_of(rules, content.stages))
    print(
        f"a run at the last boss adds {(len(encode(store.save_data)) - len(raw)) / 1e3:.1f} kB;"
        f" taking its state is {taking / FRAME:.0%} of a frame, and with encoding"
        f" {whole / FRAME:.0%}, or {whole / move:.1f} times a move"
    )
    print(f"{once / FRAME:.1f} frames to fingerprint the content, once, between two screens")


def main() -> None:
    whole_class = class_after_a_year(content := load_content(default_content()))
    raw, alone = encode(whole_class), SaveData().choosing(Avatar.CAT)
    alone = alone.with_progress(whole_class.progress).with_child(Avatar.CAT, whole_class.child)
    save_data = decode(raw)
    moved = after_a_move(save_data)
    everything = milliseconds(lambda: encode(save_data))
    move, move_alone = encoding_one_move(raw), encoding_one_move(encode(alone))
    print(f"{len(raw) / 1e6:.2f} MB for {len(save_data.profiles)} children after {DAYS} days")
    print(f"{milliseconds(lambda: decode(raw)):.0f} ms to decode, once, at start-up")
    print(f"{milliseconds(lambda: moved == save_data):.3f} ms to see that a move changed it")
    print(
        f"{move:.1f} ms to encode and checksum a move: {move / FRAME:.0%} of a frame,"
        f" {move / everything:.0%} of encoding every profile,"
        f" {move / move_alone:.1f} times that of a child who is alone"
    )
    print_cost_of_a_run(content, raw, move)
    for name, file in (("this", raw), ("an empty", encode(SaveData().choosing(Avatar.CAT)))):
        delays = frame_delays(file)
        print(
            f"with {name} save, a frame with a move is longer by {statistics.median(delays):.1f} ms"
            f" at the median, and by {delays[0]:.1f} ms at the first write"
        )


if __name__ == "__main__":
    main()
