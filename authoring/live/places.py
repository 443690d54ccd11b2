"""Where a playtest starts for its subject, and how the designer's position survives an edit."""

import math
from dataclasses import replace

from authoring.live.subject import Subject, SubjectKind, stage_file_for
from game.content.library import Content
from game.rules.battle.cards import MOST_CARDS
from game.rules.battle.encounter import Deal, Encounter, Spawn
from game.rules.battle.grid import CELLS
from game.rules.battle.party import FEWEST_ORBS
from game.rules.child import Child
from game.rules.expedition.collision import is_blocked
from game.rules.expedition.road import NO_KEYS, Road, step
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Records, Village
from game.rules.expedition.runner import Runner
from game.rules.expedition.stage import FIGHTS, OPENING, SpotKind, Stage
from game.rules.expedition.terrain import TileCell
from game.rules.magnets.play import Play
from game.rules.magnets.progress import Progress
from game.rules.magnets.puzzle import RESCUE_KINDS, Demo
from game.saves.save_data import Avatar, SaveData
from game.scenes.flow import ToBattle, ToPlayground, ToRun
from game.space.camera import Camera

SEED = 0
"""Always the same foes and the same deal, so that only the edit makes a difference."""

SMALL_PARTY, FULL_PARTY = (3, 2), (5, 3, 2)
COPIES_OF_A_CARD = 4
NEARBY = 5
"""How many tiles the party may be moved when an edit takes away the ground that it stood on."""

StartPoint = ToPlayground | ToRun | ToBattle


def scratch_save_data(content: Content) -> SaveData:
    """A save with everything unlocked and every lesson already seen."""
    progress = Progress(frozenset(puzzle.id for puzzle in content.puzzles), frozenset(Demo))
    unlocked = tuple(stage.id for stage in content.stages)
    village = Village(unlocked=unlocked, records=Records(fights_won=1))
    save_data = SaveData(
        {Avatar.RABBIT: progress}, Avatar.RABBIT, villages={Avatar.RABBIT: village}
    )
    return save_data.with_child(Avatar.RABBIT, Child(demos_seen=frozenset(RESCUE_KINDS)))


def place_of(
    subject: Subject, content: Content, camera: Camera | None = None, road: Road | None = None
) -> StartPoint:
    """The subject's start, except that a puzzle keeps `camera` and a stage resumes at `road`."""
    if subject.kind is SubjectKind.PUZZLE:
        (puzzle,) = (each for each in content.puzzles if each.id == subject.id)
        return ToPlayground(Play.begin(puzzle), camera or puzzle.layout.camera)
    if file := stage_file_for(subject, content):
        if subject.kind is SubjectKind.STAGE:
            return _on_the_road(file.stage, content, road)
        section = file.sections[subject.id].map
        stage = file.stage.with_section(section)
        return _on_the_road(stage, content, road or _at_the_entrance(stage, section.index))
    encounter = _fight_showing(subject, content)
    return ToBattle(encounter, encounter.party, SEED)


def _fight_showing(subject: Subject, content: Content) -> Encounter:
    battle = content.battle
    if subject.kind is SubjectKind.ENCOUNTER:
        return battle.encounters[subject.id]
    usual = next(iter(battle.practice), battle.lesson)
    deck = content.expedition.rules.starting_deck
    fight = Encounter(subject.id, usual.waves, party=SMALL_PARTY, deal=Deal(deck))
    if subject.kind is SubjectKind.CARD:
        card = battle.cards[subject.id]
        deck = (*[card] * (COPIES_OF_A_CARD - 1), *deck)[: MOST_CARDS - 1]
        return replace(fight, deal=Deal(deck, hand=(card,)))
    sheet = battle.units[subject.id]
    if number := sheet.number:
        return replace(fight, party=(number,) if number >= FEWEST_ORBS else (number, FEWEST_ORBS))
    foe = Spawn(sheet, CELLS[0])
    needs_full_party = sheet.is_boss or max(foe.wards, default=0) > sum(SMALL_PARTY)
    return replace(fight, waves=((foe,),), party=FULL_PARTY if needs_full_party else SMALL_PARTY)


def _at_the_entrance(stage: Stage, section: int) -> Road | None:
    entrance = stage.terrain.lowest_safe(stage.sections[section].columns.start)
    if section == OPENING or entrance is None:
        return None
    return Road(stage, Runner.standing_in(entrance), entrance)


def _on_the_road(stage: Stage, content: Content, before: Road | None) -> ToRun:
    """The party is the stage's kit, with the fixed orbs that lie behind it."""
    village = scratch_save_data(content).village
    run = Run(content.expedition.rules, content.stages, village, stage, SEED)
    if road := before and _road_like(before, stage):
        for orb in stage.spots_of(SpotKind.ORB):
            if orb.index in road.cleared:
                run.touch(orb)
        run.road = road._replace(orbs=run.pack.orbs)
    return ToRun(run)


def _road_like(before: Road, stage: Stage) -> Road | None:
    """Unavoidable spots behind the party count as cleared. Coins and items are put back."""
    runner = _standing_like(before, stage)
    if runner is None:
        return None
    cell = _cell_of(runner)
    done = {(spot.kind, spot.cell) for spot in before.stage.spots if spot.index in before.cleared}
    cleared = frozenset(
        spot.index
        for spot in stage.spots
        if (spot.unavoidable and spot.column < cell.column and spot is not stage.boss)
        or (
            (spot.kind in FIGHTS or spot.is_stop)
            and (spot.kind, spot.cell) in done
            and spot is not stage.boss
        )
    )
    road = Road(stage, runner, cell, before.tick, cleared, stage.section_at(runner.x).index)
    # One real step, so that the rules say whether the boss's door is shut.
    return step(road, NO_KEYS)[0]


def _standing_like(before: Road, stage: Stage) -> Runner | None:
    """The runner where it stood, if that is still safe ground, or else on the nearest that is."""
    terrain, was = stage.terrain, before.runner
    if was.on_ground and was.riding is None:
        cell = _cell_of(was)
        if terrain.is_safe(*cell) and not is_blocked(terrain, was.x, cell.row):
            return Runner.standing_in(cell)._replace(x=was.x, facing=was.facing)
    else:
        cell = before.safe
    shifts = range(-NEARBY, NEARBY + 1)
    around = (TileCell(cell.column + right, cell.row + up) for right in shifts for up in shifts)
    free = [each for each in around if terrain.is_safe(*each)]
    return Runner.standing_in(min(free, key=lambda each: math.dist(each, cell))) if free else None


def _cell_of(runner: Runner) -> TileCell:
    return TileCell(math.floor(runner.x), round(runner.y))
