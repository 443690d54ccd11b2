"""The game loads a fight that never ends, so the pause must always lead out of one."""

from dataclasses import replace

import pytest

from authoring.live.places import scratch_save_data
from game.rules.battle.effects import Effect, EffectType, Target
from game.rules.battle.encounter import Spawn
from game.rules.battle.grid import CELLS
from game.rules.battle.sheets import Intent
from game.rules.expedition.run.history import Fate
from game.rules.expedition.run.roster import Tier
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village
from game.rules.expedition.stage import SpotKind
from game.saves.store import MemoryStore
from game.scenes.flow import ToRun
from tests.fighter import ESCAPE, Fighter

pytestmark = pytest.mark.window


@pytest.fixture
def fighter(window, content):
    player = Fighter(window, content, MemoryStore(scratch_save_data(content)))
    yield player
    player.app.close()


@pytest.fixture
def endless(content):
    """Six foes stun the party at every flip, and do nothing else."""
    nap = Intent("nap", (Effect(EffectType.STUN, duration=3, target=Target.ALL_FOES),), cycle=1)
    wisp = content.battle.units["wisp"]
    jailer = replace(wisp, hp=9999, intents=(replace(nap, name=wisp.name),))
    waves = (tuple(Spawn(jailer, cell) for cell in CELLS),)
    return replace(content.battle.practice[1], waves=waves)


def pause_while_foes_act(fighter):
    fighter.press("start")
    for _ in range(40):
        if fighter.battle.turn and fighter.battle.busy:
            break
        if fighter.button("understood"):
            fighter.press("understood")
        fighter.wait(0.2)
    assert fighter.battle.busy, [button.name for button in fighter.scene.buttons()]
    fighter.key(ESCAPE)


def test_a_practice_fight_can_be_left(fighter, endless):
    fighter.enter(endless)
    pause_while_foes_act(fighter)
    fighter.press("leave")
    assert fighter.screen != "BattleScene"


def test_a_fight_of_a_run_can_be_given_up(fighter, content, endless):
    rules, stage = content.expedition.rules, content.stages[0]
    roster = rules.rosters[stage.roster]
    opening = replace(roster.pools[Tier.OPENING], fights=(endless,))
    roster = replace(roster, pools={**roster.pools, Tier.OPENING: opening})
    rules = replace(rules, rosters={**rules.rosters, roster.id: roster})
    run = Run(rules, content.stages, Village(), stage, seed=1)
    run.touch(stage.spots_of(SpotKind.FOE)[0])
    fighter.app.go(ToRun(run))
    fighter.wait(1)
    pause_while_foes_act(fighter)
    fighter.press("leave")
    fighter.wait(1.5)
    fighter.press("leave")
    assert run.phase.summary.fate is Fate.QUIT
    assert fighter.screen != "BattleScene"
