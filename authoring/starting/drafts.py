"""The files that `authoring new` and `rescues` write. They name only what the content has."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from authoring.live.subject import subjects_in
from authoring.renaming.json_text import JsonText
from authoring.starting.filling import DraftFile, filled, schema_for, title_of
from authoring.starting.kinds import NewKind
from authoring.starting.roster import roster_after
from game.content.chapters import CHAPTERS_FILE
from game.content.expedition.scenery import SCENERY_FOLDER, Piece
from game.content.expedition.stages import STAGES_FOLDER
from game.content.folders import bundled
from game.content.library import Content
from game.content.pictures import ANIMALS
from game.content.puzzles import PUZZLES_FOLDER
from game.rules.magnets.objectives.rescue import Rescue
from game.rules.magnets.puzzle import Kind
from game.rules.pack_ids import pack_of, unqualified
from game.rules.rescues.generator import generate
from game.rules.rescues.spec import RescueSpec

LAST_ORDER = 999
FIGHT_SUFFIX = "_fight"
PARTY_ART, TALE_ART = "parties/giant", "tales/youth_spring"


def drafts_of(kind: NewKind, name: str, content: Content) -> list[DraftFile]:
    makers: dict[NewKind, Callable[[str, Content], list[DraftFile]]] = {
        NewKind.PUZZLE: _puzzle,
        NewKind.THEME: _theme,
        NewKind.PROP: _prop,
        NewKind.CARD: _card,
        NewKind.UNIT: _unit,
        NewKind.BOSS: _boss,
        NewKind.ENCOUNTER: _encounter,
        NewKind.STAGE: _stage,
        NewKind.SECTION: _section,
        NewKind.SCENERY: _scenery,
        NewKind.PARTY: _party,
        NewKind.TALE: _tale,
        NewKind.ITEM: _item,
        NewKind.TRAIT: _trait,
    }
    return makers[kind](name, content)


def new_rescue(kind: Kind, name: str, content: Content) -> list[DraftFile]:
    number = len(content.puzzles) + 1
    rescue = generate(content.rescues, RescueSpec(kind, 1), number).rescue
    return _placed("rescue", name, content, ", a rescue", **_rescue_values(rescue, number))


def rescue_drafts(rescues: list[Rescue], folder: Path, content: Content) -> list[DraftFile]:
    """Files to write in `folder`, which are valid once they join the content's own puzzles."""
    drafts, taken = [], {_as_written(subject.id, content) for subject in subjects_in(content)}
    for number, rescue in enumerate(rescues, start=len(content.puzzles) + 1):
        name = f"rescue_{number}"
        while name in taken:
            name += "_new"
        path = _numbered(content.folder / PUZZLES_FOLDER, number, name)
        values = {"number": number, "theme": _usual_theme(content)} | _rescue_values(rescue, number)
        draft = _draft(content, path, "rescue", f"puzzle {number}, a rescue", name, **values)
        drafts.append(replace(draft, path=folder / path.name))
    return drafts


def _puzzle(name: str, content: Content) -> list[DraftFile]:
    return _placed("puzzle", name, content, "")


def _placed(
    template: str, name: str, content: Content, about: str, **values: object
) -> list[DraftFile]:
    """After the last puzzle: by its number, or, in a pack, at the end of the list of chapters."""
    folder, values = content.folder / PUZZLES_FOLDER, values | {"theme": _usual_theme(content)}
    if chapters := content.layers.top_pack and _chapters_with(name, content):
        path, about = folder / f"{name}.json", f"the pack's last puzzle{about}"
        return [_draft(content, path, template, about, name, number=None, **values), chapters]
    number = len(content.puzzles) + 1
    path, about = _numbered(folder, number, name), f"puzzle {number}{about}"
    return [_draft(content, path, template, about, name, number=number, **values)]


def _chapters_with(name: str, content: Content) -> DraftFile | None:
    """None if the pack's puzzles go by their numbers."""
    path, about = content.folder / CHAPTERS_FILE, "the order of its puzzles"
    if not path.exists():
        has_puzzles = pack_of(content.puzzles[-1].id) == content.layers.top_pack
        return None if has_puzzles else _draft(content, path, "chapters", about, name)
    text = JsonText.read(path)
    ends = [entry.value.stop for at, entry in text.entries.items() if at[2:-1] == ("puzzles",)]
    if not ends:
        return None
    longer = text.replacing([(range(max(ends), max(ends)), f', "{name}"')])
    return DraftFile(path, longer.raw, about, replaces=True)


def _rescue_values(rescue: Rescue, number: int) -> dict[str, object]:
    return {
        "kind": rescue.puzzle.kind,
        "level": rescue.level,
        "given": rescue.given,
        "start": rescue.puzzle.start,
        "animal": ANIMALS[number % len(ANIMALS)],
    }


def _usual_theme(content: Content) -> str:
    """That of the pack's last puzzle, or else that of the first of all."""
    last, pack = content.puzzle_files[-1], content.layers.top_pack
    file = last if pack and pack_of(last.puzzle.id) == pack else content.puzzle_files[0]
    return _as_written(file.set_design.theme.name, content)


def _theme(name: str, content: Content) -> list[DraftFile]:
    dressing = [{"prop": "soil", "at": [0, 0, 0]}] * ("soil" in content.props.things)
    path = content.folder / "themes" / f"{name}.json"
    return [_draft(content, path, "theme", "a bare island", name, dressing=dressing)]


def _prop(name: str, content: Content) -> list[DraftFile]:
    return [_draft(content, content.folder / "props" / f"{name}.json", "prop", "a box", name)]


def _stage(name: str, content: Content) -> list[DraftFile]:
    """A pack's first stage is open to a new player, so it takes after the game's first."""
    own = content.stages_of(content.layers.top_pack)
    number, model = len(own) + 1, own[-1] if own else content.stages[0]
    path = _numbered(content.folder / STAGES_FOLDER, number, name)
    roster = content.folder / "rosters" / f"{name}.json"
    about = f"its foes: those of {model.id}, with more health"
    scenery = content.stages[0].scenery
    return [
        _draft(content, path, "stage", f"stage {number}", name, number=number, scenery=scenery),
        _draft(content, roster, "roster", about, name, **roster_after(model, content)),
    ]


def _section(name: str, content: Content) -> list[DraftFile]:
    path = content.folder / "sections" / f"{name}.json"
    return [_draft(content, path, "section", "a build-up", name)]


def _scenery(name: str, content: Content) -> list[DraftFile]:
    folder, model = content.folder / SCENERY_FOLDER / name, content.stages[0].scenery
    about = {
        Piece.SKY: f"the first of {len(Piece)} copies of the pictures of {model}, to paint over"
    }
    return [
        DraftFile(
            folder / f"{piece}.png",
            content.layers.picture(f"scenery/{model}/{piece}").read_bytes(),
            about.get(piece, ""),
        )
        for piece in Piece
    ]


def _card(name: str, content: Content) -> list[DraftFile]:
    art = _preferred_or_any("cards/firecracker", (it.art for it in content.battle.cards.values()))
    path = content.folder / "cards" / f"{name}.json"
    return [_draft(content, path, "card", "a card, which level-ups now offer", name, art=art)]


def _party(name: str, content: Content) -> list[DraftFile]:
    rules, path = content.expedition.rules, content.folder / "parties" / f"{name}.json"
    own = (each for each in rules.parties if pack_of(each) == content.layers.top_pack)
    values = {
        "art": PARTY_ART,
        "order": min(len(list(own)) + 1, LAST_ORDER),
        "deck": [_as_written(card.id, content) for card in rules.starting_deck],
        "item": _as_written(next(iter(rules.items), ""), content),
    }
    party = _draft(content, path, "party", "a starting party", name, **values)
    return [party, *_copy_if_missing(PARTY_ART, content)]


def _tale(name: str, content: Content) -> list[DraftFile]:
    path = content.folder / "tales" / f"{name}.json"
    tale = _draft(content, path, "tale", "a tale with two choices", name, art=TALE_ART)
    return [tale, *_copy_if_missing(TALE_ART, content)]


def _copy_if_missing(art: str, content: Content) -> list[DraftFile]:
    """Content that has no party or no tale has no picture of one either."""
    name = f"art/{art}.png"
    if any(path.exists() for path in content.layers.paths(name)):
        return []
    picture = (bundled("content") / name).read_bytes()
    return [DraftFile(content.folder / name, picture, "its picture, to paint over")]


def _item(name: str, content: Content) -> list[DraftFile]:
    art = _preferred_or_any(
        "items/norigae", (it.art for it in content.expedition.rules.items.values())
    )
    perk = {"name": {"ko": "새 물건", "en": title_of(name)}, "art": art, "adds": {"might": 10}}
    return [_perks_with("items", name, perk, content)]


def _trait(name: str, content: Content) -> list[DraftFile]:
    art = _preferred_or_any(
        "traits/mighty", (it.art for it in content.expedition.rules.traits.values())
    )
    perk = {"name": {"ko": "새 힘", "en": title_of(name)}, "art": art, "adds": {"might": 5}}
    return [_perks_with("traits", name, {**perk, "prices": [100, 200]}, content)]


def _perks_with(section: str, name: str, perk: Mapping[str, object], content: Content) -> DraftFile:
    """The perk is the last of its section. A missing file or section is added."""
    path = content.folder / "perks.json"
    if path.exists():
        text = JsonText.read(path)
    else:
        text = JsonText(_draft(content, path, "perks", "", name).data.decode())
    text = text.with_member((), section, "{}") if section not in text.data else text
    text = text.with_member((section,), name, "{}")
    for key, value in perk.items():
        text = text.with_member((section, name), key, json.dumps(value, ensure_ascii=False))
    return DraftFile(
        path, text.raw, f'"{name}", the last of its "{section}"', replaces=path.exists()
    )


def _unit(name: str, content: Content) -> list[DraftFile]:
    return _foe("unit", "a foe", "foes/dokkaebi", name, content)


def _boss(name: str, content: Content) -> list[DraftFile]:
    return _foe("boss", "a boss with two phases", "foes/mountain_tiger", name, content)


def _foe(template: str, about: str, art: str, name: str, content: Content) -> list[DraftFile]:
    """With a fight of its own, since a foe that is never met is reported as unused."""
    foes = [sheet for sheet in content.battle.units.values() if not sheet.number]
    art = _preferred_or_any(art, (foe.art for foe in foes))
    path = content.folder / "units" / f"{name}.json"
    return [
        _draft(content, path, template, about, name, art=art),
        _fight(name + FIGHT_SUFFIX, name, "its fight in the practice ground", content),
    ]


def _encounter(name: str, content: Content) -> list[DraftFile]:
    foe = _as_written(content.battle.lesson.leader.id, content)
    return [_fight(name, foe, "a fight in the practice ground", content)]


def _fight(name: str, foe: str, about: str, content: Content) -> DraftFile:
    """With a deck of its own: the practice deck may be full, and leave no room for a new card."""
    own = (each for each in content.battle.practice if pack_of(each.id) == content.layers.top_pack)
    order = min(max((each.order or 0 for each in own), default=0) + 1, LAST_ORDER)
    deck = [_as_written(card.id, content) for card in content.expedition.rules.starting_deck]
    path = content.folder / "encounters" / f"{name}.json"
    return _draft(content, path, "encounter", about, name, order=order, deck=deck, unit=foe)


def _preferred_or_any(preferred: str, arts: Iterable[str | None]) -> str:
    known = list(filter(None, arts))
    return preferred if preferred in known else next(iter(known), preferred)


def _as_written(id_: str, content: Content) -> str:
    return unqualified(content.layers.top_pack, id_)


def _numbered(folder: Path, number: int, name: str) -> Path:
    """A designer who has renumbered files may have a file of that name already."""
    usual = folder / f"{number:02}.json"
    return usual.with_stem(f"{usual.stem}_{name}") if usual.exists() else usual


def _draft(
    content: Content, path: Path, template: str, about: str, name: str, /, **values: object
) -> DraftFile:
    schema = {"rescue": "puzzle", "boss": "unit"}.get(template, template)
    known = {
        "schema": schema_for(path, schema, content.folder),
        "id": name,
        "title": title_of(name),
    }
    return DraftFile(path, filled(template, known | values), about)
