"""Each diagnostic code can be provoked, says how to fix it, and is in the manual."""

import io
import json
import re
import shutil
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest
from PIL import Image
from typer.testing import CliRunner

from audio_tools.transcription import Transcriber
from authoring.checks.reachability import check_reachable, proof_task
from authoring.cli import make_app
from authoring.focus import Focus
from authoring.languages.po_reading import read_po_file
from authoring.validation import inspect
from game.content.codes import Code
from game.content.diagnostics import Report
from tests.audio_tools.sounds import hum
from tests.game.rules.expedition.small_stages import file_of

pytestmark = pytest.mark.slow

CODES = get_args(Code)
MANUAL = Path(__file__).parents[2] / "docs" / "diagnostics.md"

PUZZLE, STAGE = "stages/puzzle/13.json", "stages/expedition/05.json"
WISP, HERO, YAWN = "units/wisp.json", "units/hero_02.json", "cards/yawn.json"
ROSTER, GATE = "rosters/outskirts.json", "encounters/village_gate.json"
CATALOG, CLIP = "voice/ko/catalog.json", "voice/ko/clips/count_01.wav"
MERGE = {"type": "merge", "target": "thatFriend"}
FIGHT, BOSS_FIGHT = "/opening/fights/0", "/boss/fights/0"


def setting(name, pointer, value):
    return lambda scratch: scratch.set(name, pointer, value)


def writing(name, data):
    return lambda scratch: scratch.write(name, data)


def blank_page():
    Image.new("RGB", (64, 64), "white").save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def removing(name):
    return lambda scratch: scratch.remove(name)


def drawing(opening=".@..F...", build_up="..F..E...G..", boss_room="......B.", above=""):
    """One row of each section over level ground, and perhaps a row above the opening."""
    rows = {"opening": opening, "buildUp": build_up, "bossRoom": boss_room}
    terrain = {key: ["." * len(row), row, "#" * len(row)] for key, row in rows.items()}
    terrain["opening"][0] = above or terrain["opening"][0]

    def draw(scratch):
        scratch.set(STAGE, "/mechanisms", None)
        return scratch.set(STAGE, "/terrain", terrain)

    return draw


def adding_hebrew(scratch):
    scratch.path("languages").mkdir()
    return scratch.write("languages/he.json", '{"schemaVersion": 1, "name": "עב", "plurals": {}}')


def on_the_card(**effect):
    return setting(YAWN, "/effects/0", {"target": "chosenFoe", **effect})


def manifest_of(scratch):
    (path,) = scratch.folder.glob("voice/ko/generated/0001-*/manifest.json")
    return path.relative_to(scratch.folder)


def linking_out(scratch):
    outside = shutil.copy(scratch.folder / YAWN, scratch.folder.parent / "nap.json")
    scratch.path("cards/nap.json").symlink_to(outside)
    return scratch.folder


def making_a_folder(scratch):
    scratch.path("cards/nap.json").mkdir()
    return scratch.folder


def walling_in(scratch):
    block = scratch.read("props/block.json")
    solids = [{"shape": "box", "at": [0, 1.5, 0], "size": [3, 3, 3]}]
    scratch.write("props/wall.json", json.dumps({**block, "solids": solids}))
    sides = ((2.1, 0), (-2.1, 0), (0, 2.1), (0, -2.1))
    walls = [{"prop": "wall", "at": [-4 + x, 0, z]} for x, z in sides]
    layout = {"spots": [[-4, 0, 0]], "ring": [3, 0, 0], "props": walls}
    return scratch.set("stages/puzzle/01.json", "/layout", layout)


def failing_a_take(scratch):
    clip = scratch.read(manifest_of(scratch))["clips"][0]
    kept = {key: clip[key] for key in ("id", "take", "textHash", "settingsHash")}
    return scratch.set(
        manifest_of(scratch), "/clips/0", {**kept, "result": "failed", "error": "no"}
    )


def losing_a_run(scratch):
    scratch.set("voice/ko/adopted.json", "/clips/count_01/engine", "qwen")
    scratch.remove(manifest_of(scratch).parent)
    return scratch.folder / CATALOG


def overhanging(scratch):
    room = {"schemaVersion": 1, "kind": "bossRoom", "terrain": ["....", "...B", "####"]}
    scratch.path("sections").mkdir(exist_ok=True)
    scratch.write("sections/room.json", json.dumps(room))
    scratch.set(STAGE, "/sections", ["room"])
    return drawing(".@....F_", "_.F..E...G..")(scratch)


def dropping_the_phases(scratch):
    boss = scratch.read(ROSTER)["boss"]["fights"][0]
    return scratch.set(f"units/{boss}.json", "/phases", None)


def disarming(scratch):
    scratch.set(WISP, "/hp", 90_000)
    scratch.set(WISP, "/intents/0/effects/0", {"type": "heal", "value": 4, "target": "self"})
    return scratch.set(GATE, "/waves", [[{"unit": "wisp"}]])


def removing_the_tales(scratch):
    return scratch.remove("tales") / "stages/expedition"


EDITS = {
    "not-content": lambda scratch: scratch.folder.parent,
    "outside-folder": linking_out,
    "missing-file": removing("perks.json"),
    "unreadable": making_a_folder,
    "not-unicode": writing(YAWN, '{"id": "하품"}'.encode("cp949")),
    "too-large": writing(YAWN, " " * 2_000_001),
    "too-deep": writing(YAWN, "[" * 34 + "]" * 34),
    "syntax": writing(YAWN, '{"cost": 1,}'),
    "not-a-number": setting(YAWN, "/cost", float("nan")),
    "duplicate-key": lambda scratch: scratch.replace(YAWN, '"cost"', '"cost": 1, "cost"'),
    "unknown-version": setting(YAWN, "/schemaVersion", 2),
    "unknown-key": setting(YAWN, "/colour", "red"),
    "missing-key": setting(YAWN, "/cost", None),
    "wrong-type": setting(YAWN, "/cost", "1"),
    "unknown-choice": setting(YAWN, "/effects/0/type", "dealy"),
    "out-of-range": setting(YAWN, "/cost", -1),
    "bad-text": setting(PUZZLE, "/id", "Puzzle 13"),
    "bad-count": on_the_card(type="damage", value={"per": "number"}),
    "unbounded-amount": on_the_card(type="damage", value={"per": "turn"}),
    "bad-trigger": setting(YAWN, "/triggers", [{"on": "act", "own": True, "effects": [MERGE]}]),
    "trigger-loop": setting(YAWN, "/triggers", [{"on": "split", "effects": [MERGE]}]),
    "bad-summon": setting(WISP, "/intents/0/effects/0", {"type": "summon", "unit": "hero_02"}),
    "bad-question": setting(WISP, "/question", {"sum": 7, "equalBlows": 2}),
    "bad-upgrade": setting(YAWN, "/upgrade", {}),
    "stray-file": lambda scratch: scratch.copy(YAWN, "nap.json"),
    "duplicate-id": setting(PUZZLE, "/id", "puzzle_14"),
    "former-id": writing(
        "renames.json", '{"schemaVersion": 1, "formerIds": {"card": {"yawn": "kite"}}}'
    ),
    "id-mismatch": setting(YAWN, "/id", "nap"),
    "unknown-theme": setting(PUZZLE, "/theme", "clod"),
    "unknown-prop": setting(PUZZLE, "/layout/props/0/prop", "baloon"),
    "unknown-paint": setting(PUZZLE, "/layout/props/0/prop", "balloon:mnt"),
    "unknown-unit": setting(ROSTER, FIGHT, "wisp wsip"),
    "unknown-card": setting("expedition.json", "/startingDeck/0", "yarn"),
    "unknown-battlefield": setting(GATE, "/battlefield", "moon"),
    "unknown-encounter": setting("battle.json", "/lesson", "school"),
    "unknown-roster": setting(STAGE, "/roster", "nobody"),
    "unknown-improvement": setting(ROSTER, "/kit/improvements", ["wings"]),
    "unknown-item": setting("parties/giant.json", "/item", "wings"),
    "no-open-party": setting("parties/giant.json", "/opens", {"record": "runs", "atLeast": 1}),
    "unknown-section": setting(STAGE, "/sections", ["nowhere"]),
    "unknown-party": setting("unlocks.json", "/unlocks/4/opens/party", "giants"),
    "bad-deed": setting("unlocks.json", "/unlocks/0/opens/party", "giant"),
    "bad-prize": setting("expedition.json", "/peddler/0/gives", {"draft": 3}),
    "bad-tale": setting("tales/salt_mill.json", "/riddle/answer", {"sacks": 1, "plus": -3}),
    "unknown-scenery": setting(STAGE, "/scenery", "moon"),
    "unknown-picture": setting(YAWN, "/art", "cards/Yawn"),
    "unknown-text": lambda scratch: scratch.replace("text/en.json", '"title"', '"titel"'),
    "unknown-voice": setting(PUZZLE, "/intro", "hello"),
    "unknown-sound": setting("sound/cues.json", "/cues/sfx_ui/file", "pop.wav"),
    "unknown-puzzle": setting(CATALOG, "/clips/0/stageIds", [77]),
    "opaque-picture": writing("art/foes/wisp.png", blank_page()),
    "bad-picture": writing("art/scenery/bamboo/sky.png", b"\x89PNG"),
    "unknown-language": setting(YAWN, "/name/kr", "하품"),
    "bad-plural": setting("text/en.json", "/strings/orbs", {"one": "an orb"}),
    "unsupported-script": adding_hebrew,
    "bad-font": writing("fonts/BMJUA.ttf", b"no font"),
    "bad-blank": setting("text/en.json", "/strings/title", "{name}"),
    "missing-glyph": setting(YAWN, "/name/ko", "똠양꿍"),
    "unused": lambda scratch: scratch.copy("themes/cloud.json", "themes/fog.json"),
    "no-puzzles": removing("stages/puzzle"),
    "total-mismatch": setting(PUZZLE, "/goal", [3, 3]),
    "too-many-orbs": setting(PUZZLE, "/start", [6, 5]),
    "duplicate-number": setting(STAGE, "/number", 4),
    "number-gap": setting(STAGE, "/number", 7),
    "unlisted-puzzle": lambda scratch: scratch.replace("chapters.json", '"puzzle_13", ', ""),
    "kind-mismatch": setting(PUZZLE, "/kind", "merge"),
    "bad-rescue": setting("rescues.json", "/kinds/bridge/needs", ["teen"]),
    "already-solved": setting(PUZZLE, "/goal", [5]),
    "layout-mismatch": setting(PUZZLE, "/start", [4, 1]),
    "bad-spot": setting(PUZZLE, "/layout/spots/0", [0, -3, 0]),
    "demo-mismatch": setting(PUZZLE, "/demo", "merge"),
    "unsolvable": setting(PUZZLE, "/tools", ["merge"]),
    "dead-end": setting(PUZZLE, "/tools", ["split"]),
    "unfindable": walling_in,
    "floating-friend": setting(PUZZLE, "/layout/spots/0", [0, 1, 0]),
    "covered-friend": setting(PUZZLE, "/layout/spots/0", [0, 5, 0]),
    "intro-mismatch": setting(PUZZLE, "/intro", "intro_08"),
    "no-clip": setting("voice/ko/adopted.json", "/clips/count_01", None),
    "missing-wav": removing(CLIP),
    "bad-ogg": writing("sound/music/garden.ogg", b""),
    "bad-wav": writing(CLIP, b""),
    "wrong-hash": lambda scratch: scratch.copy("voice/ko/clips/count_02.wav", CLIP),
    "wrong-format": writing(CLIP, hum().as_wav("FLOAT")),
    "bad-pattern": setting(CATALOG, "/patterns/0/text", "{m}"),
    "failed-take": failing_a_take,
    "misplaced-run": lambda scratch: scratch.set(manifest_of(scratch), "/runId", "0009-other"),
    "stale": setting(CATALOG, "/clips/0/text", "한 개"),
    "missing-run": losing_a_run,
    "cue-length": setting("sound/cues.json", "/cues/sfx_hit/seconds", [8, 9]),
    "bad-target": setting(YAWN, "/effects/0/target", "self"),
    "missing-hero": removing(HERO),
    "not-for-heroes": setting(HERO, "/hp", 9),
    "not-a-foe": setting(ROSTER, FIGHT, "hero_02"),
    "phase-order": setting("units/dokkaebi_king.json", "/phases/1/below", 99),
    "cell-taken": setting(GATE, "/waves/0", [{"unit": "wisp", "cell": "back top"}] * 2),
    "bad-fight": setting(ROSTER, FIGHT, "wisp > > wisp"),
    "bad-timing": setting("perks.json", "/items/gat_hat/every", 3),
    "never-stacks": on_the_card(type="slow", value=1, duration=2, stacking="stack"),
    "unusual-speed": setting(WISP, "/speed", 10),
    "unusual-cycle": setting(WISP, "/intents/0/cycle", 6),
    "unusual-power": setting(WISP, "/intents/0/effects/0/value", 99),
    "unusual-cost": setting(YAWN, "/cost", 9),
    "resets-boss": on_the_card(type="reset"),
    "unmatched-ward": setting(WISP, "/ward", 9),
    "unanswered-ward": setting("units/broom.json", "/question", {"from": {"exactly": 9}}),
    "endless-fight": disarming,
    "unwinnable-fight": setting("units/mountain_tiger.json", "/hp", 90_000),
    "impossible-deed": setting("unlocks.json", "/unlocks/1/opens/atLeast", 999),
    "small-print": setting(
        YAWN,
        "/effects",
        [{"type": "heal", "value": 1, "target": to} for to in ("weakestAlly", "latestAlly") * 3],
    ),
    "no-stages": removing("stages/expedition"),
    "ragged-row": drawing(above="..."),
    "unknown-tile": drawing(".@..F..Z"),
    "no-start": drawing("....F..."),
    "extra-start": drawing(".@.@F..."),
    "misplaced-start": drawing("....F...", "@.F..E...G.."),
    "no-boss": drawing(boss_room="........"),
    "extra-boss": drawing(boss_room="....B.B."),
    "misplaced-boss": drawing(".@..F.B.", boss_room="........"),
    "spawn-in-wall": drawing("#@#.F...", above="###....."),
    "no-ground": drawing(above="......f."),
    "bad-mover": drawing(above="..MM...."),
    "bad-patrol": drawing(".@..F.__"),
    "gate-mismatch": drawing(build_up="..F..E......"),
    "bad-fork": drawing(".@..F.C."),
    "bad-join": overhanging,
    "bad-plate": drawing(".@..F.P."),
    "bad-door": drawing(".@..F.D."),
    "no-tales": removing_the_tales,
    "no-weight": drawing(".@..F.U."),
    "off-template": drawing(".@......"),
    "gate-open": setting("stages/expedition/01.json", "/gates/0/numbers", [1, 2]),
    "gate-shut": setting("stages/expedition/01.json", "/gates/0/numbers", [5, 5]),
    "boss-count": setting(ROSTER, BOSS_FIGHT, "wisp"),
    "boss-phases": dropping_the_phases,
    "unannounced": setting(ROSTER, BOSS_FIGHT, "mountain_tiger / mask_dancer"),
    "not-harder": setting(ROSTER, "/buildUp/force", 10),
    "unusual-level-ups": setting(ROSTER, "/buildUp/experience", 40),
    "unrecorded-asset": lambda scratch: scratch.copy(CLIP, "art/moo.wav"),
}
"""Each returns the file or folder whose validation must report it."""

FOR_A_RELEASE = {
    "draft-voice": setting("voice/ko/adopted.json", "/clips/count_01/status", "draft"),
    "stale-voice": EDITS["stale"],
    "draft-asset": setting("assets.json", "/assets/0/status", "draft"),
}

GAPS = {
    "unreachable": (9, {}),
    "tight-jump": (7, {}),
    "search-gave-up": (3, {"max_ticks": 20}),
    "trap": (2, {}),
}

SCENARIOS = {
    "bad-step": {"script": [{"afterTurn": 0, "on": "wisp"}]},
    "unknown-intent": {"script": [{"afterTurn": 0, "on": "wisp", "switch": "sprak"}]},
    "skipped-step": {
        "script": [{"afterTurn": 0, "on": "wisp", "effect": {"type": "damage", "value": 99}}] * 2
    },
    "unexpected": {"expect": {"1": ["wisp"]}},
}


def by_editing(code, scratch):
    path = (EDITS.get(code) or FOR_A_RELEASE[code])(scratch)
    return inspect(Focus.on(path), quick=False, release=code in FOR_A_RELEASE).report.diagnostics


def by_searching(code, scratch):
    width, limits = GAPS[code]
    well = f"\n####{'.' * width}####" * 3 + "\n" + "#" * (8 + width) if code == "trap" else ""
    file = file_of(f".@..{'.' * width}....\n####{'.' * width}####{well}")
    check_reachable(file, replace(proof_task(file), **limits))
    return file.source.report.diagnostics


def by_a_scenario(code, scratch):
    units = [{"unit": "wisp", "side": "foe"}, {"unit": "hero_02", "side": "ally"}]
    scenario = {"schemaVersion": 1, "turns": 1, "units": units, **SCENARIOS[code]}
    path = scratch.write("scenario.json", json.dumps(scenario))
    return [run("battle", path, "--content", scratch.folder)]


def by_checking_one_run(code, scratch):
    manifest = scratch.set(manifest_of(scratch), "/clips/0", None)
    return [run("voice", "validate", "--manifest", manifest)]


def by_reading_back(code, scratch):
    """Whisper itself is tried with the speech engines. Here the listener always mishears."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Transcriber, "__init__", lambda *_: None)
        patch.setattr(Transcriber, "transcribe", lambda *_: "뭐라고")
        options = ("--asr", "--lang", "ko", "--ids", "guide_collect", "--content", scratch.folder)
        return [run("voice", "validate", *options)]


def by_importing(code, scratch):
    path = scratch.write("en.po", 'msgid "Play')
    read_po_file(path, report := Report())
    return report.diagnostics


WAYS = {
    **dict.fromkeys([*EDITS, *FOR_A_RELEASE], by_editing),
    **dict.fromkeys(GAPS, by_searching),
    **dict.fromkeys(SCENARIOS, by_a_scenario),
    "missing-take": by_checking_one_run,
    "bad-po": by_importing,
    "misheard": by_reading_back,
}


def run(*arguments):
    return CliRunner().invoke(make_app(), list(map(str, arguments)), catch_exceptions=False).stdout


def rows_of_the_manual():
    rows = re.findall(r"^\| `([a-z-]+)`([^|]*)\|(.+)\|(.+)\|$", MANUAL.read_text("utf-8"), re.M)
    return [(code, mark, cause.strip(), fix.strip()) for code, mark, cause, fix in rows]


@pytest.mark.parametrize("code", CODES)
def test_a_code_can_be_provoked(code, scratch):
    output = "\n".join(map(str, WAYS[code](code, scratch)))
    shape = rf"^.+:\d+:\d+: (error|warning)\[{code}\]: \S.*\n(?:  +\d* \|.*\n)*  help: \S"
    assert (found := re.search(shape, output, re.M)), output
    (mark,) = (mark for each, mark, _, _ in rows_of_the_manual() if each == code)
    assert found[1] in (mark.strip() or "error")


def test_the_manual_gives_each_code_once_with_a_cause_and_a_fix():
    listed = [code for code, _, cause, fix in rows_of_the_manual() if cause and fix]
    assert sorted(listed) == sorted(CODES) == sorted(WAYS)
