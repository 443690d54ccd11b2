"""Unit files: the ten heroes, and the foes. Scenarios write their units in the same way."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.content.battle.effects import effects_of
from game.content.battle.labels import Labels, check_within, id_of
from game.content.battle.questions import question_of
from game.content.battle.scope import Owner, Scope
from game.content.battle.triggers import triggers_of
from game.content.diagnostics import Location, Report, did_you_mean
from game.content.document import Document
from game.content.positions import Pointer
from game.content.registry import Registry
from game.rules.battle.grid import Side
from game.rules.battle.settings import Settings
from game.rules.battle.sheets import DEFAULT_CYCLE, Intent, IntentKind, Phase, Role, Sheet
from game.rules.magnets.board import MOST_ORBS

LEAST_BOSS_RESISTANCE = 50
HERO_INTENTS = range(2, 4)
LIMITS_ARE_SET = "battle.json sets these limits"
FOES_ONLY = ("hp", "isBoss", "ward", "question", "phases", "rageBelow")


@dataclass(frozen=True)
class UnitReader:
    settings: Settings | None
    """None if battle.json is broken. Its limits are then not checked."""
    labels: Labels

    def file(self, document: Document) -> Sheet:
        if "number" in document.data:
            _check_hero(document)
        else:
            missing = [f'"{key}"' for key in ("hp", "art") if key not in document.data]
            if missing:
                advice = 'give its health and its picture; a hero has a "number" instead'
                document.error((), "missing-key", f"a foe needs {' and '.join(missing)}", advice)
        return self.sheet(document, (), Sheet(id_of(document), ()))

    def sheet(self, document: Document, at: Pointer, base: Sheet) -> Sheet:
        """The unit at the pointer, with whatever it leaves out taken from `base`."""
        data, settings = document.value(at), self.settings
        is_boss = data.get("isBoss", base.is_boss)
        least_resistance = LEAST_BOSS_RESISTANCE if is_boss else 0
        why = "a boss is never easy to stun"
        check_within(document, (*at, "stunResistance"), least_resistance, 100, why)
        if settings:
            speeds = settings.lowest_speed, settings.highest_speed
            check_within(document, (*at, "speed"), *speeds, LIMITS_ARE_SET)
        number = data.get("number", base.number)
        # A scenario says which side a unit is on.
        is_foe = data["side"] == Side.FOE if "side" in data else number is None
        scope = Scope(Owner.UNIT, has_friend=number is not None, is_foe=is_foe)
        question = question_of(document, at)
        return replace(
            base,
            intents=self._intents(document, at, is_boss, scope) or base.intents,
            hp=data.get("hp", base.hp),
            number=number,
            role=Role(data.get("role", base.role)),
            speed=data.get("speed", base.speed),
            stun_resistance=max(data.get("stunResistance", base.stun_resistance), least_resistance),
            slow_resistance=data.get("slowResistance", base.slow_resistance),
            is_boss=is_boss,
            ward=None if question else data.get("ward", base.ward),
            question=None if "ward" in data else question or base.question,
            triggers=triggers_of(document, at, scope) or base.triggers,
            phases=self._phases(document, at, is_boss, scope) or base.phases,
            rage_below=data.get("rageBelow", base.rage_below),
            art=self.labels.art(document, at) or base.art,
            name=self.labels.name(document, at) or base.name,
        )

    def _intents(
        self, document: Document, at: Pointer, is_boss: bool, scope: Scope
    ) -> tuple[Intent, ...]:
        intents: dict[str, Intent] = {}
        for index, data in enumerate(document.value(at).get("intents", ())):
            here = (*at, "intents", index)
            if self.settings:
                cycles = self.settings.shortest_cycle, self.settings.longest_cycle_for(is_boss)
                check_within(document, (*here, "cycle"), *cycles, LIMITS_ARE_SET)
            if data["id"] in intents:
                message = "an earlier intent has the same id"
                document.error((*here, "id"), "duplicate-id", message, "rename one")
            intents[data["id"]] = Intent(
                data["id"],
                effects_of(document, here, scope),
                IntentKind(data.get("kind", IntentKind.ATTACK)),
                data.get("cycle", DEFAULT_CYCLE),
                self.labels.name(document, here),
            )
        return tuple(intents.values())

    def _phases(
        self, document: Document, at: Pointer, is_boss: bool, scope: Scope
    ) -> tuple[Phase, ...]:
        phases: list[Phase] = []
        for index, data in enumerate(document.value(at).get("phases", ())):
            here = (*at, "phases", index)
            if phases and data["below"] >= phases[-1].below:
                message = "each phase must begin at less health than the one before"
                document.error((*here, "below"), "phase-order", message, "list the highest first")
            intents = self._intents(document, here, is_boss, scope)
            phases.append(
                Phase(data["below"], intents, data.get("ward"), question_of(document, here))
            )
        return tuple(phases)


def heroes_of(units: Registry[Sheet], folder: Path, report: Report) -> dict[int, Sheet]:
    """One for each number, since a party can be split into any of them."""
    heroes: dict[int, Sheet] = {}
    has_duplicate = False
    for name, sheet in units.things.items():
        if sheet and sheet.number:
            units.taken.add(name)
            if (first := heroes.setdefault(sheet.number, sheet)) is not sheet:
                has_duplicate = True
                message = f"{first.id} is the hero of {sheet.number} already"
                source, advice = units.sources[name], "each number has just one hero"
                source.rests_on(("number",), [units.files[first.id]])
                source.error(("number",), "duplicate-number", message, advice)
    missing = [str(number) for number in range(1, MOST_ORBS + 1) if number not in heroes]
    if missing and units.things and not has_duplicate and all(units.things.values()):
        message = f"no unit has the number {', '.join(missing)}"
        report.error(Location(folder), "missing-hero", message, "each number needs its hero")
    return heroes


def warn_if_misspelt(document: Document, at: Pointer, units: Registry[Sheet]) -> None:
    """For a key that is no unit's id, in a file that describes foes by id.

    Only a near miss is reported, so that a foe can be deleted without editing that file too.
    """
    name = str(at[-1])
    unlisted = set(units.ids_seen_by(document.pack_at(at))) - document.value(at[:-1]).keys()
    if advice := did_you_mean(name, unlisted):
        message = f'there is no unit "{name}"'
        document.report.warning(document.place_of_key(at), "unused", message, advice)


def _check_hero(document: Document) -> None:
    for key in FOES_ONLY:
        if key in document.data:
            advice = 'remove it, or remove "number" to make this a foe'
            if key == "hp":
                advice += '; a hero\'s health is "orbHealth" in battle.json'
            document.key_error((key,), "not-for-heroes", f'a hero has no "{key}"', advice)
    if len(document.data["intents"]) not in HERO_INTENTS:
        message = f"a hero has {HERO_INTENTS[0]} or {HERO_INTENTS[-1]} intents to switch between"
        document.error(("intents",), "out-of-range", message, "add or remove one")
