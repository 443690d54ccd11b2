"""docs/walk.md, done as it is written, with a wheel's commands and outside the checkout."""

import json
import re
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.content.library import load_content
from game.content.words import Language
from game.rules.battle.chance import Chance
from game.rules.expedition.run.offers import cards_for
from game.rules.expedition.run.phases import Closed, Ending
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village
from game.sound.mixer import Bus
from tests.designer import Designer
from tests.desktop import must
from tests.fighter import UP_KEY
from tests.player import practised
from tests.test_installed import ROOT, install
from tests.traveller import Traveller

pytestmark = pytest.mark.window


@pytest.fixture(scope="module")
def walked(tmp_path_factory, window):
    folder = tmp_path_factory.mktemp("walk")
    must(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder, ROOT)
    commands = install(next(folder.glob("*.whl")), folder / "venv")
    (home := folder / "내 문서").mkdir()
    with closing(Designer(commands, home)) as designer:
        designer.follow(ROOT / "docs/walk.md")
    content = load_content(designer.folder / "content")
    return SimpleNamespace(commands=commands, folder=designer.folder, content=content)


@pytest.fixture
def start(walked, window):
    players = []

    def start(store, content=walked.content):
        players.append(Traveller(window, content, store, Language.ENGLISH))
        players[-1].resize(1280, 720)
        return players[-1]

    yield start
    for player in players:
        player.app.close()


def test_every_file_finds_its_schema(walked):
    files = list(walked.folder.glob("content/**/*.json"))
    assert len(files) > 150
    for file in files:
        schema = (file.parent / json.loads(file.read_bytes())["$schema"]).resolve()
        assert (schema.is_file(), schema.parent) == (True, (walked.folder / "schemas").resolve())


def test_the_installed_content_is_not_written_to(walked, tmp_path):
    done = subprocess.run(
        [walked.commands / "authoring", "new", "card", "kite_2"], cwd=tmp_path, capture_output=True
    )
    assert (done.returncode, b"authoring init" in done.stderr) == (2, True)
    assert not list(Path(walked.commands).parent.rglob("kite_2.json"))


def test_the_new_puzzle_is_on_the_map_and_speaks(walked, start):
    done = frozenset(puzzle.id for puzzle in walked.content.puzzles[:-1])
    player = start(practised(completed=done))
    player.press("play")
    player.draw()
    player.press("pond")
    sound = player.app.ui.sound
    assert (sound.voice.speaking, len(sound.mixer.playing_on(Bus.VOICE))) == ("intro_pond", 1)
    player.solve()
    assert "pond" in player.progress.completed


def test_the_new_foe_and_card_are_in_the_practice_ground(start):
    player = start(practised())
    player.press("practice")
    player.key(UP_KEY)
    player.draw()
    player.press("fight")
    player.draw()
    battle = player.scene.battle
    assert [(foe.sheet.id, foe.ward) for foe in battle.foes] == [("mole", 4)]
    assert "snowball" in [card.id for card in battle.hand.values()]


def test_a_draft_can_offer_the_new_card(walked, start):
    content = start(practised()).content
    pack = Run(content.expedition.rules, content.stages, Village(), content.stages[0], 0).pack
    offers = [each for seed in range(300) for each in cards_for(pack, Chance.seeded(seed), 3, None)]
    assert walked.content.battle.cards["snowball"] in offers


def test_the_sixth_stage_is_played_from_the_gate_to_the_ending(walked, start):
    # Its foes are made feeble, so that the bot's battles are short and never in doubt.
    roster = walked.folder / "content/rosters/meadow.json"
    feeble = re.sub(r'"(health|force)": \d+', r'"\1": 10', roster.read_text("utf-8"))
    roster.write_text(feeble, "utf-8")
    store = practised()
    store.save(store.save_data.with_village(Village(unlocked=("meadow",))).having_won("mole_fight"))
    player = start(store, load_content(walked.folder / "content"))
    player.press("village", "gate")
    player.draw()
    # With no frame after the click, so that the route's keys begin at its first tick.
    player.click("meadow")
    player.run = player.scene.run
    player.travel(until=Ending | Closed)
    player.draw()
    assert (player.run.phase, player.village.records.bosses) == (Ending(), {"meadow": 1})
