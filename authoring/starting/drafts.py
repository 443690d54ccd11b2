"""The files that `authoring new` and `rescues` write. They name only what the folder has."""

import json
import textwrap
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from string import Template

from authoring.live.subject import SubjectKind, subjects_in
from authoring.starting.roster import roster_after_the_last
from game.content.folders import bundled
from game.content.library import Content
from game.content.pictures import ANIMALS
from game.rules.magnets.objectives.rescue import Rescue
from game.rules.magnets.puzzle import Kind
from game.rules.rescues.generator import generate
from game.rules.rescues.rescue import RescueSpec

LONGEST_NAME, LAST_ORDER = 24, 999
FIGHT_SUFFIX = "_fight"

TEMPLATES = Path(__file__).with_name("templates")
WIDTH, STEP = 100, "  "
ROOM_FOR_A_KEY = 20


@dataclass(frozen=True)
class DraftFile:
    path: Path
    text: str
    about: str


def drafts_of(kind: SubjectKind, name: str, content: Content) -> list[DraftFile]:
    makers: dict[SubjectKind, Callable[[str, Content], list[DraftFile]]] = {
        SubjectKind.PUZZLE: _puzzle,
        SubjectKind.STAGE: _stage,
        SubjectKind.ENCOUNTER: _encounter,
        SubjectKind.UNIT: _unit,
        SubjectKind.CARD: _card,
    }
    return makers[kind](name, content)


def _puzzle(name: str, content: Content) -> list[DraftFile]:
    number = len(content.puzzles) + 1
    path = _numbered(content.folder / "stages" / "puzzle", number, name)
    theme = content.puzzle_files[0].source.data["theme"]
    return [_draft(content, path, "puzzle", f"puzzle {number}", name, number=number, theme=theme)]


def new_rescue(kind: Kind, name: str, content: Content) -> DraftFile:
    number = len(content.puzzles) + 1
    rescue = generate(content.rescues, RescueSpec(kind, 1), number).rescue
    return _rescue(rescue, name, number, content)


def rescue_drafts(rescues: list[Rescue], folder: Path, content: Content) -> list[DraftFile]:
    """Files to write in `folder`, which are valid once they join the content's own puzzles."""
    drafts, taken = [], {subject.id for subject in subjects_in(content)}
    for number, rescue in enumerate(rescues, start=len(content.puzzles) + 1):
        name = f"rescue_{number}"
        while name in taken:
            name += "_new"
        draft = _rescue(rescue, name, number, content)
        drafts.append(replace(draft, path=folder / draft.path.name))
    return drafts


def _rescue(rescue: Rescue, name: str, number: int, content: Content) -> DraftFile:
    path = _numbered(content.folder / "stages" / "puzzle", number, name)
    values = {
        "schema": _schema_for(path, "puzzle", content.folder),
        "id": name,
        "number": number,
        "kind": rescue.puzzle.kind,
        "level": rescue.level,
        "given": rescue.given,
        "start": rescue.puzzle.start,
        "animal": ANIMALS[number % len(ANIMALS)],
        "theme": content.puzzle_files[0].source.data["theme"],
    }
    return DraftFile(path, _filled_template("rescue", values), f"puzzle {number}, a rescue")


def _stage(name: str, content: Content) -> list[DraftFile]:
    number, last = len(content.stages) + 1, content.stages[-1]
    path = _numbered(content.folder / "stages" / "expedition", number, name)
    roster = content.folder / "rosters" / f"{name}.json"
    about = f"its foes: those of {last.id}, with more health"
    scenery = content.stages[0].scenery
    return [
        _draft(content, path, "stage", f"stage {number}", name, number=number, scenery=scenery),
        _draft(content, roster, "roster", about, name, **roster_after_the_last(content)),
    ]


def _card(name: str, content: Content) -> list[DraftFile]:
    art = _preferred_or_any(
        "cards/firecracker", [card.art for card in content.battle.cards.values()]
    )
    path = content.folder / "cards" / f"{name}.json"
    return [_draft(content, path, "card", "a card, which level-ups now offer", name, art=art)]


def _unit(name: str, content: Content) -> list[DraftFile]:
    """With a fight of its own, since a foe that is never met is reported as unused."""
    foes = [sheet for sheet in content.battle.units.values() if not sheet.number]
    art = _preferred_or_any("foes/dokkaebi", [foe.art for foe in foes])
    path = content.folder / "units" / f"{name}.json"
    return [
        _draft(content, path, "unit", "a foe", name, art=art),
        _fight(name + FIGHT_SUFFIX, name, "its fight in the practice ground", content),
    ]


def _encounter(name: str, content: Content) -> list[DraftFile]:
    foe = content.battle.lesson.leader.id
    return [_fight(name, foe, "a fight in the practice ground", content)]


def _fight(name: str, foe: str, about: str, content: Content) -> DraftFile:
    """With a deck of its own: the practice deck may be full, and leave no room for a new card."""
    last = max((each.order or 0 for each in content.battle.practice), default=0)
    order = min(last + 1, LAST_ORDER)
    deck = [card.id for card in content.expedition.rules.starting_deck]
    path = content.folder / "encounters" / f"{name}.json"
    return _draft(content, path, "encounter", about, name, order=order, deck=deck, unit=foe)


def _preferred_or_any(preferred: str, known: Collection[str | None]) -> str:
    return preferred if preferred in known else next(filter(None, known), preferred)


def _numbered(folder: Path, number: int, name: str) -> Path:
    """A designer who has renumbered files may have a file of that name already."""
    usual = folder / f"{number:02}.json"
    return usual.with_stem(f"{usual.stem}_{name}") if usual.exists() else usual


def _draft(
    content: Content, path: Path, schema: str, about: str, name: str, /, **values: object
) -> DraftFile:
    title = name.replace("_", " ").title()[:LONGEST_NAME].strip()
    known = {"schema": _schema_for(path, schema, content.folder), "id": name, "title": title}
    return DraftFile(path, _filled_template(schema, known | values), about)


def _schema_for(path: Path, schema: str, folder: Path) -> str:
    """In `schemas/` beside the content; or, for content that was copied alone, the package's."""
    name = f"{schema}.schema.json"
    if (folder.resolve().parent / "schemas" / name).is_file():
        return "../" * len(path.relative_to(folder).parts) + f"schemas/{name}"
    return (bundled("schemas") / name).as_uri()


def _filled_template(schema: str, values: Mapping[str, object]) -> str:
    template = Template((TEMPLATES / f"{schema}.json.txt").read_text("utf-8"))
    return template.substitute({name: _formatted(value, STEP) for name, value in values.items()})


def _formatted(value: object, margin: str) -> str:
    """JSON on one line if it fits. If not, each key or phrase gets a line, and ids share lines."""
    flat, inner = json.dumps(value, ensure_ascii=False), margin + STEP
    if len(margin) + ROOM_FOR_A_KEY + len(flat) <= WIDTH or not isinstance(value, dict | list):
        return flat
    if isinstance(value, dict):
        members = (f'{inner}"{key}": {_formatted(each, inner)}' for key, each in value.items())
        return "{\n" + ",\n".join(members) + f"\n{margin}}}"
    if any(" " in str(each) for each in value):
        body = ",\n".join(inner + _formatted(each, inner) for each in value)
    else:
        body = textwrap.fill(flat[1:-1], WIDTH, initial_indent=inner, subsequent_indent=inner)
    return f"[\n{body}\n{margin}]"
