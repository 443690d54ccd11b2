"""Plays what a mutant changed: through the rules, or through the scenes in a window."""

from dataclasses import replace

from authoring.bots import RandomPlayer, fight
from authoring.live.places import place_of, scratch_save_data
from authoring.live.subject import subjects_in
from authoring.simulation.journey import Journey
from authoring.simulation.options import Policy
from authoring.simulation.run_bots import RUN_BOTS
from authoring.solver import solve
from benchmarks.islands import furnished_by
from game.content.colour import WHITE
from game.content.diagnostics import Report
from game.content.sets import read_set
from game.content.words import BLANKS, Word
from game.render.scenery.baking import bake, bake_prop
from game.rules.battle.arrivals import begin
from game.rules.battle.chance import Chance
from game.rules.battle.commands import Start
from game.rules.battle.grid import Side
from game.rules.child import Child
from game.rules.expedition.road import NO_KEYS, set_out, step
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Records, Village
from game.rules.expedition.stage import FIGHTS
from game.rules.magnets.play import Play
from game.rules.rescues.generator import draw_rescues
from game.rules.rescues.planner import RescuePlanner
from game.saves.store import MemoryStore
from game.scenes import flow
from tests.fighter import RIGHT_KEY, SPACE, Fighter

SETS = ("puzzle", "theme", "prop", "settings", "text", "catalog", "cues")
FIGHTING = ("unit", "card", "encounter", "battlefield", "battle", "battle-text")
RUNNING = ("stage", "section", "roster", "party", "perks", "expedition", "run-text", "battle")
TURNS = 25
MENUS = (flow.ToMap, flow.ToBook, flow.ToGrownups, flow.ToPractice, flow.ToVillage, flow.ToStages)


def play_by_the_rules(mutant, content, *, is_valid):
    """The game loads content that only the slower checks refuse. It may stall, but not crash."""
    if mutant.kind not in (*FIGHTING, *RUNNING):
        puzzle_file = _puzzle_showing(mutant, content)
        assert isinstance(solve(Play.begin(puzzle_file.puzzle)), list) or not is_valid
    if mutant.kind in ("theme", "prop"):
        assert bake(_puzzle_showing(mutant, content).set_design).triangles
    if mutant.kind in ("set", "set-prop") and is_valid:
        _bake_set(mutant, content)
    if mutant.kind in ("rescues", "island"):
        _rescue_and_furnish(content, is_valid=is_valid)
    if mutant.kind == "renames":
        defined = {*(puzzle.id for puzzle in content.puzzles), *content.battle.cards}
        assert set(content.renames.present_ids.values()) <= defined
    if mutant.kind in FIGHTING:
        _fight(content.battle.rulebook, _fight_showing(mutant, content))
    if mutant.kind in RUNNING:
        _run(mutant, content)
    _generate_all_text(content)


def play_in_the_window(mutant, content, window):
    player = Fighter(window, content, MemoryStore(scratch_save_data(content)))
    try:
        player.draw()
        if mutant.kind in SETS:
            player.jump_to(_puzzle_showing(mutant, content).puzzle.number)
            _watch(player, 0.3)
            player.press("help")
            player.orbit(120)
            _watch(player, 0.3)
        if mutant.kind in FIGHTING:
            _fight_on_screen(player, _fight_showing(mutant, content))
        if mutant.kind in RUNNING:
            _run_on_screen(player, mutant)
        if mutant.kind in ("text", "party", "perks", "run-text", "stage", "encounter"):
            for menu in (*MENUS, flow.ToShrine, flow.ToTavern):
                player.app.go(menu())
                _watch(player, 0.1)
    finally:
        player.app.close()


def _bake_set(mutant, content):
    name = mutant.path.relative_to(content.folder).parts[1]
    folder = read_set(content.layers, name, Report())
    if mutant.kind == "set":
        assert bake(folder.design).triangles
    else:
        assert bake_prop(folder.props[mutant.path.stem], WHITE, folder.design.theme)


def _rescue_and_furnish(content, *, is_valid):
    for puzzle in draw_rescues(content.rescues, 16, seed=1):
        assert isinstance(solve(Play.begin(puzzle)), list) or not is_valid
    planner = RescuePlanner(content.rescues, content.island.plan)
    assert planner.begin(Child(), len(content.puzzles), date=1, seed=1).rescue
    assert furnished_by(content, 180).props


def _puzzle_showing(mutant, content):
    def shows(puzzle_file):
        design = puzzle_file.set_design
        names = {placed.prop.name for placed in (*design.props, *design.theme.dressing)}
        return puzzle_file.source.path == mutant.path or mutant.path.stem in {
            design.theme.name,
            *names,
        }

    return next(filter(shows, content.puzzle_files), content.puzzle_files[12])


def _fight_showing(mutant, content):
    subjects = (each for each, path in subjects_in(content).items() if path == mutant.path)
    if subject := next(subjects, None):
        return place_of(subject, content).encounter
    battlefield = content.battle.battlefields.get(mutant.path.stem)
    encounter = content.battle.practice[-1] if battlefield else content.battle.lesson
    return replace(encounter, battlefield=battlefield)


def _fight(rulebook, encounter):
    battle = begin(rulebook, encounter, seed=1)
    fight(battle, RandomPlayer(Chance.seeded(1)), TURNS)
    assert battle.over or battle.turn == TURNS


def _stage_showing(mutant, content):
    files = content.stage_files
    return next(
        (f.stage for f in files if mutant.path in f.paths or f.stage.roster == mutant.path.stem),
        content.stages[0],
    )


def _run_showing(mutant, content):
    """With every trait, and with the party, item or improvement that was changed."""
    rules, changed = content.expedition.rules, (*mutant.pointer, "")[1]
    traits = {trait.id: trait.ranks for trait in rules.traits.values()}
    records = Records(*[99] * 5, bosses={"outskirts": 99})
    village = Village(0, traits, (), str(changed), records, mutant.path.stem)
    run = Run(rules, content.stages, village, _stage_showing(mutant, content), seed=1)
    if changed in rules.improvements:
        run.pack = run.pack.with_perk(rules.improvements[changed])
    return run


def run_along(stage):
    road = set_out(stage)
    for tick in range(240):
        road, _ = step(road, NO_KEYS._replace(right=True, jump=tick % 40 < 20))


def _run(mutant, content):
    run = _run_showing(mutant, content)
    run_along(stage := run.stage)
    if mutant.kind == "roster":
        roster = content.expedition.rules.rosters[stage.roster]
        for pool in roster.pools.values():
            _fight(content.battle.rulebook, replace(pool.fights[0], party=roster.kit.party))
    assert Journey(run, RUN_BOTS[Policy.RANDOM]).travel().fights


def _generate_all_text(content):
    rules = content.expedition.rules
    for language, words in content.words.items():
        text = content.battle.text[language]
        lines = [words(word, **dict.fromkeys(BLANKS.get(word, ()), 1)) for word in Word]
        for card in content.battle.cards.values():
            lines += text.card(card)
        for sheet in content.battle.units.values():
            lines += [line for each in sheet.intents for line in text.intent(each, Side.FOE)]
        for battlefield in content.battle.battlefields.values():
            lines += text.battlefield(battlefield)
        for perk in (*rules.items.values(), *rules.traits.values(), *rules.improvements.values()):
            lines += content.expedition.text[language].perk(perk, perk.ranks)
        assert all(lines)


def _watch(player, seconds):
    player.wait(seconds)
    player.draw()


def _fight_on_screen(player, encounter):
    player.enter(encounter)
    _play_on(player)


def _play_on(player):
    """A few turns, each with a card if one can be played, and a look at a foe."""
    player.draw()
    bot = RandomPlayer(Chance.seeded(1))
    player.by_mouse(Start())
    for _ in range(4):
        if player.screen != "BattleScene" or player.battle.over:
            break
        if not player.battle.busy and (command := bot(player.battle)):
            player.by_mouse(command)
        player.key(SPACE)
        _watch(player, 0.7)
    if player.screen == "BattleScene" and player.battle.foes:
        player.tap(player.at_unit(player.battle.foes[0].id))
        _watch(player, 0.1)


def _run_on_screen(player, mutant):
    run = _run_showing(mutant, player.content)
    place = flow.ToRun(run)
    player.app.go(place)
    player.send("on_key_press", RIGHT_KEY, 0)
    _watch(player, 0.3)
    player.app.go(flow.ToRunPause(run))
    _watch(player, 0.1)
    gated = _run_showing(mutant, player.content)
    for gate in gated.stage.gates[:1]:
        gated.touch(gate)
        player.app.go(flow.ToRun(gated))
        _watch(player, 0.1)
    run.touch(run.stage.spots_of(*FIGHTS)[0], from_above=True)
    player.app.go(place)
    player.wait(0.5)
    _play_on(player)
