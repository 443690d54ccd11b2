"""A content folder of release 1 loads and plays, whatever the game has gained since.

content.zip is a small, whole folder that release 1's `validate --strict` passes, beside that
release's schemas and two manifests that its speech engines wrote. Never edit it: if a test here
fails, it is the game that has broken its promise. Its pictures are 4 pixels wide, its clips are
tones, and its font has only the letters of its own texts.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from audio_tools.adopted import adopted_path, read_adopted
from audio_tools.manifest import read_manifest
from authoring.bots import fight, sensible
from authoring.cli import make_app
from authoring.simulation.journey import Journey
from authoring.simulation.options import Policy
from authoring.simulation.run_bots import RUN_BOTS
from game.content.battle.phrases import Term
from game.content.cues import Cue
from game.content.diagnostics import Report
from game.content.library import load_content
from game.content.words import Language, Word
from game.rules.battle.arrivals import begin
from game.rules.expedition.run.run import Run
from game.rules.expedition.run.village import Village
from game.rules.magnets.commands import Solved
from game.rules.magnets.hints import hint_for
from game.rules.magnets.play import Play

FIXTURE = Path(__file__).with_name("content.zip")
SHA256 = "21d711a92acf52820e7e0f4b495f39972c300e8c23965eb607c790c63c0f1e88"
PROJECT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    shutil.unpack_archive(FIXTURE, unpacked := tmp_path_factory.mktemp("release1"))
    return unpacked / "content"


@pytest.fixture(scope="module")
def old(folder):
    return load_content(folder)


def run(*arguments):
    return CliRunner().invoke(make_app(), list(map(str, arguments)), catch_exceptions=False)


def test_the_fixture_has_not_been_edited():
    assert hashlib.sha256(FIXTURE.read_bytes()).hexdigest() == SHA256


def test_it_validates_with_no_warning(folder):
    result = run("validate", folder, "--strict")
    assert result.exit_code == 0, result.stdout


def test_it_has_its_own_puzzles_stages_units_and_cards_and_no_others(old):
    rules = old.expedition.rules
    assert [puzzle.id for puzzle in old.puzzles] == ["pond_count", "pond_merge", "pond_split"]
    assert [stage.id for stage in old.stages] == list(rules.rosters) == ["lane"]
    assert list(old.battle.encounters) == ["pond_lesson", "pond_practice"]
    assert (len(old.battle.units), len(old.battle.cards), old.battle.battlefields) == (14, 6, {})
    perks = [*rules.items, *rules.traits, *rules.improvements]
    assert perks == ["gat_hat", "norigae", "sturdy", "toughness"]
    for catalog in old.catalogs.values():
        assert [line for line in catalog.lines if line.startswith("intro")] == ["intro_pond"]


def test_its_own_texts_settings_pictures_cues_and_lines_win(old, folder):
    assert old.words[Language.KOREAN](Word.TITLE) == "연못 친구"
    assert old.battle.text[Language.ENGLISH].name(Term.WARD) == "Bubble"
    assert (old.tuning.handling.orbit_speed, old.gate_theme.name) == (123, "pond")
    assert (old.battle.rulebook.settings.orb_health, old.expedition.rules.stumble) == (15, 3)
    assert old.layers.picture("buttons/help") == folder / "art/buttons/help.png"
    assert old.cues[Cue.SFX_MERGE] == folder / "sound/plop.wav"
    welcome = old.catalogs[Language.ENGLISH].lines["welcome"]
    assert welcome.text == "Welcome to the pond!"
    assert welcome.clip == folder / "voice/en/clips/welcome.wav"


def test_what_it_left_out_on_purpose_stays_out(old):
    """It binds no sound to a hit, and has no `neverOffered`. The bundled content has both."""
    assert Cue.SFX_HIT not in old.cues
    assert {card.id for card in old.expedition.rules.cards} == set(old.battle.cards)


@pytest.mark.parametrize(("index", "moves"), [(0, 4), (1, 1), (2, 1)])
def test_each_puzzle_is_solved_by_real_commands(old, index, moves):
    play = Play.begin(old.puzzles[index])
    for _ in range(moves):
        outcome = play.apply(hint_for(play).command)
        play = outcome.play
    assert Solved() in outcome.events


def test_a_battle_is_won(old):
    battle = begin(old.battle.rulebook, old.battle.lesson, seed=1)
    fight(battle, sensible)
    assert battle.over and battle.allies and not battle.foes


def test_a_run_is_played_to_its_boss(old):
    started = Run(old.expedition.rules, old.stages, Village(), old.stages[0], seed=1)
    log = Journey(started, RUN_BOTS[Policy.SENSIBLE]).travel()
    assert log.fights[-1].leader == "mountain_tiger"


@pytest.mark.parametrize("language", Language)
def test_its_voice_records_open(folder, language):
    voice = folder / "voice" / language
    (manifest,) = voice.glob("generated/*/manifest.json")
    assert run("voice", "validate", "--manifest", manifest).exit_code == 0
    assert run("voice", "validate", "--lang", language, "--content", folder).exit_code == 0
    assert len(read_adopted(adopted_path(voice), Report())) == 36


def test_the_manifests_of_its_speech_engines_open(folder):
    paths = sorted(folder.parent.glob("runs/*/manifest.json"))
    manifests = [read_manifest(path, Report()) for path in paths]
    assert [each.provenance.engine for each in manifests] == ["mbrola", "piper"]
    assert all([clip.id for clip in each.clips] == ["put_away"] for each in manifests)


def edit_json(path, change):
    change(data := json.loads(path.read_bytes()))
    path.write_text(json.dumps(data, ensure_ascii=False), "utf-8")


def require(schema, key, rules):
    schema["properties"][key] = rules
    schema["required"].append(key)


def add_member(path, enum, member):
    first_member = rf"(class {enum}\(.*?\n)(?=    [A-Z_0-9]+ = )"
    text, found = re.subn(
        f"(?s){first_member}", rf"\1    {member}\n", path.read_text("utf-8"), count=1
    )
    assert found
    path.write_text(text, "utf-8")


@pytest.fixture
def later_game(tmp_path):
    """A copy of the project that has gained a text, a picture, a cue, a line and a setting."""
    ignore = shutil.ignore_patterns("__pycache__", "generated", "*.svg")
    for part in ("game", "authoring", "audio_tools", "schemas", "content"):
        shutil.copytree(PROJECT / part, tmp_path / part, ignore=ignore)
    code, content, schemas = (tmp_path / part for part in ("game/content", "content", "schemas"))
    add_member(code / "words.py", "Word", "OTTER = auto()")
    add_member(code / "pictures.py", "Picture", 'OTTER = "otters/otter"')
    add_member(code / "cues.py", "Cue", "SFX_OTTER = auto()")
    add_member(code / "lines.py", "Say", "OTTER = auto()")
    line = {"id": "otter", "text": "수달", "usage": "-", "stageIds": [30], "required": True}
    for language in Language:
        voice = content / "voice" / language
        edit_json(
            content / f"text/{language}.json", lambda data: data["strings"].update(otter="꿩")
        )
        edit_json(voice / "catalog.json", lambda data: data["clips"].append(line))
        shutil.copy(voice / "clips/welcome.wav", voice / "clips/otter.wav")
    (content / "art/otters").mkdir()
    shutil.copy(content / "art/buttons/help.png", content / "art/otters/otter.png")
    cue = {"file": "sfx_hit.wav", "when": "An otter dives.", "seconds": [0.1, 0.5]}
    edit_json(content / "sound/cues.json", lambda data: data["cues"].update(sfx_otter=cue))
    edit_json(
        schemas / "cues.schema.json",
        lambda data: require(data["properties"]["cues"], "sfx_otter", {}),
    )
    edit_json(content / "battle.json", lambda data: data["rage"].update(otters=7))
    edit_json(
        schemas / "battle.schema.json",
        lambda data: require(data["properties"]["rage"], "otters", {}),
    )

    def python(*arguments):
        environment = {**os.environ, "PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"}
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
        assert done.returncode == 0, (done.stdout + done.stderr).decode()
        return done.stdout.decode()

    return python


WHAT_WAS_GAINED = """
import sys
from pathlib import Path
from game.content.diagnostics import Report
from game.content.font import font_for, fonts_of
from game.content.library import load_content

old = load_content(Path(sys.argv[1]))
text, line = old.words["ko"]("otter"), old.catalogs["ko"].lines["otter"]
print(text, old.layers.read("battle.json", "battle", Report()).data["rage"]["otters"])
picture, font = old.layers.picture("otters/otter"), font_for(fonts_of(old.layers), text)
for path in (picture, old.cues["sfx_otter"], line.clip, font):
    print(path.relative_to(Path.cwd()).as_posix())
"""


@pytest.mark.slow
def test_a_later_game_gives_it_what_it_lacks_and_no_warning(later_game, folder):
    assert "0 errors, 0 warnings" in later_game("-m", "authoring", "validate", folder, "--strict")
    assert later_game("-c", WHAT_WAS_GAINED, folder).splitlines() == [
        "꿩 7",
        "content/art/otters/otter.png",
        "content/sound/sfx_hit.wav",
        "content/voice/ko/clips/otter.wav",
        "content/fonts/BMJUA.ttf",
    ]
