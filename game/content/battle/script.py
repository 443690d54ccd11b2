"""The steps of a scenario's script."""

from collections.abc import Mapping

from game.content.battle.effects import effect_of
from game.content.battle.encounters import CELL_NAMES
from game.content.battle.labels import check_within
from game.content.battle.lists import entries_at
from game.content.battle.scope import Owner, Scope
from game.content.diagnostics import did_you_mean
from game.content.document import Document
from game.content.positions import Pointer
from game.content.registry import Registry
from game.rules.battle.cards import Aiming, Card
from game.rules.battle.effects import Effect
from game.rules.battle.grid import Side
from game.rules.battle.scenario import NEWCOMER_PREFIX, HandRegrouping, ScenarioUnit, ScriptStep

CHANGES = ("effect", "switch", "card", "regroup")
AIM_KEYS = ("on", "onto", "orbs", "cell")
NEEDED_KEYS = {
    Aiming.NOTHING: (),
    Aiming.UNIT: ("on",),
    Aiming.UNIT_AND_CELL: ("on", "cell"),
    Aiming.TWO_ALLIES: ("on", "onto"),
    Aiming.ORBS: ("on", "orbs"),
}
REGROUPINGS = {"merge": Aiming.TWO_ALLIES, "split": Aiming.ORBS}


def is_newcomer(name: str) -> bool:
    """Whether it is the name of a unit that is split off or summoned as the scenario plays."""
    return name.startswith(NEWCOMER_PREFIX) and name.removeprefix(NEWCOMER_PREFIX).isdigit()


class ScriptReader:
    def __init__(
        self, document: Document, actors: Registry[ScenarioUnit], cards: Mapping[str, Card]
    ) -> None:
        self._document, self._actors = document, actors
        upgrades = {card.upgrade.id: card.upgrade for card in cards.values() if card.upgrade}
        self._cards: Registry[Card] = Registry("card", {**cards, **upgrades})

    def steps(self) -> tuple[ScriptStep, ...]:
        return tuple(filter(None, map(self._step, entries_at(self._document, ("script",)))))

    def _step(self, at: Pointer) -> ScriptStep | None:
        document = self._document
        data, actor = document.value(at), self._actor(at, "on")
        self._actor(at, "onto")
        check_within(document, (*at, "afterTurn"), 0, document.data["turns"], 'see "turns"')
        if sum(key in data for key in CHANGES) != 1:
            message = 'a step has one of "effect", "switch", "card" and "regroup"'
            document.error(at, "bad-step", message, "for two of them, write two steps")
            return None
        change: Effect | Card | HandRegrouping | str
        if "effect" in data:
            change, aiming = self._effect(at, actor), Aiming.UNIT
        elif "switch" in data:
            change, aiming = self._switch(at, actor), Aiming.UNIT
        elif "regroup" in data:
            change, aiming = self._regrouping(at), REGROUPINGS[data["regroup"]]
        elif card := self._cards.take(document, (*at, "card")):
            change, aiming = card, card.aiming
        else:
            return None
        self._check_aim(at, aiming)
        rest = data.get("onto"), data.get("orbs", 0), CELL_NAMES.get(data.get("cell", ""))
        return ScriptStep(data["afterTurn"], data.get("on"), change, *rest)

    def _actor(self, at: Pointer, key: str) -> ScenarioUnit | None:
        name = self._document.value(at).get(key)
        if name is None or (is_newcomer(name) and name not in self._actors.things):
            return None
        return self._actors.take(self._document, (*at, key))

    def _effect(self, at: Pointer, actor: ScenarioUnit | None) -> Effect:
        has_friend = actor is None or actor.sheet.number is not None
        scope = Scope(Owner.SCRIPT, has_friend, actor is not None and actor.side is Side.FOE)
        return effect_of(self._document, (*at, "effect"), scope)

    def _switch(self, at: Pointer, actor: ScenarioUnit | None) -> str:
        wanted: str = self._document.value((*at, "switch"))
        if actor:
            later = [intent for phase in actor.sheet.phases for intent in phase.intents]
            known = [intent.id for intent in (*actor.sheet.intents, *later)]
            if wanted not in known:
                message = f'{actor.name} has no intent "{wanted}"'
                advice = did_you_mean(wanted, known) or "choose from " + ", ".join(known)
                self._document.error((*at, "switch"), "unknown-intent", message, advice)
        return wanted

    def _regrouping(self, at: Pointer) -> HandRegrouping:
        if "regroupTurns" not in self._document.data:
            message = "in this scenario a merge or a split takes a card"
            advice = 'give the scenario "regroupTurns", as in battle.json'
            self._document.error((*at, "regroup"), "bad-step", message, advice)
        return HandRegrouping()

    def _check_aim(self, at: Pointer, aiming: Aiming) -> None:
        """Orbs that are split off may be given a cell."""
        data, needed = self._document.value(at), NEEDED_KEYS[aiming]
        allowed = (*needed, "cell") if aiming is Aiming.ORBS else needed
        named = " and ".join(f'"{key}"' for key in needed)
        advice = f"this step is aimed by {named}" if needed else "this card needs no aim"
        for key in AIM_KEYS:
            if key in needed and key not in data:
                self._document.error(at, "missing-key", f'"{key}" is missing', advice)
            elif key in data and key not in allowed:
                message = f'"{key}" means nothing in this step'
                self._document.key_error((*at, key), "bad-step", message, advice)
