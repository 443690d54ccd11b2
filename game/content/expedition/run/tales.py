"""Tale files: a folk tale's text, and its choices or its riddle."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from game.content.battle.labels import Labels, id_of
from game.content.battle.lists import entries_at
from game.content.blanks import check_blanks
from game.content.document import Document
from game.content.expedition.run.prizes import PrizeReader
from game.content.positions import Pointer
from game.rules.battle.party import FEWEST_ORBS
from game.rules.battle.sheets import Name
from game.rules.expedition.run.tales import (
    ANSWER,
    CONSTANT,
    ORBS,
    Formula,
    Need,
    Riddle,
    Tale,
    TaleChoice,
    TaleResult,
    value_of,
)
from game.rules.magnets.board import MOST_ORBS

RESERVED = (ANSWER, CONSTANT, ORBS)


@dataclass(frozen=True)
class TaleReader:
    labels: Labels
    prizes: PrizeReader

    def file(self, document: Document) -> Tale | None:
        data = document.data
        if ("choices" in data) == ("riddle" in data):
            message = 'a tale has either "choices" or a "riddle"'
            document.error(("id",), "bad-tale", message, "give it one of them")
            return None
        riddle = self._riddle(document) if "riddle" in data else None
        choices = tuple(self._choice(document, at) for at in entries_at(document, ("choices",)))
        if choices and (choices[0].need or choices[0].result.prize.coins < 0):
            message = "any party must be able to take the first choice"
            advice = 'put first one with no "needs", which costs no coins'
            document.error(("choices", 0), "bad-tale", message, advice)
        asked = {*riddle.numbers, *riddle.shown, ORBS} - {ANSWER} if riddle else ()
        art, name = self.labels.art(document, ()), self.labels.name(document, ())
        return Tale(id_of(document), choices, riddle, art, name, self._text(document, (), asked))

    def _choice(self, document: Document, at: Pointer) -> TaleChoice:
        data = document.value(at)
        return TaleChoice(
            self._result(document, at),
            Need(data["needs"]) if "needs" in data else None,
            data.get("unlucky", {}).get("percent", 0),
            self._result(document, (*at, "unlucky")) if "unlucky" in data else None,
            self._text(document, at, ()),
        )

    def _riddle(self, document: Document) -> Riddle:
        data = document.data["riddle"]
        numbers = {name: range(least, most + 1) for name, (least, most) in data["numbers"].items()}
        shown = data.get("shows", {})
        for key, names in (("numbers", numbers), ("shows", shown)):
            for name in names:
                is_taken = name in RESERVED or (key == "shows" and name in numbers)
                if is_taken or not name.isidentifier():
                    message = f'"{name}" cannot name a number here'
                    document.key_error(("riddle", key, name), "bad-tale", message, "rename it")
        for name in (name for name, among in numbers.items() if not among):
            message = "the first of these is the least, and the second the most"
            document.error(("riddle", "numbers", name), "bad-tale", message, "swap them")
        known = numbers | {ORBS: range(FEWEST_ORBS, MOST_ORBS + 1)}
        for at in (*(("riddle", "shows", name) for name in shown), ("riddle", ANSWER)):
            _check_formula(document, at, known)
        blanks = {*known, *shown, ANSWER}
        right, wrong = (
            self._result(document, ("riddle", key), blanks) for key in ("right", "wrong")
        )
        return Riddle(numbers, {**shown, ANSWER: data[ANSWER]}, right, wrong)

    def _result(self, document: Document, at: Pointer, blanks: Collection[str] = ()) -> TaleResult:
        return TaleResult(
            self.prizes.prize(document, at), self._text(document, at, blanks, "reply")
        )

    def _text(
        self, document: Document, at: Pointer, blanks: Collection[str], key: str = "text"
    ) -> Name:
        texts = self.labels.name(document, at, key)
        for language in document.value(at).get(key, ()):
            check_blanks(document, (*at, key, language), sorted(blanks))
        return texts


def _check_formula(document: Document, at: Pointer, known: Mapping[str, range]) -> None:
    formula: Formula = document.value(at)
    if unknown := [name for name in formula if name not in (*known, CONSTANT)]:
        message, advice = f'there is no number "{unknown[0]}"', f"choose from {', '.join(known)}"
        document.key_error((*at, unknown[0]), "bad-tale", message, advice)
        return
    worst = {
        name: among.start if formula[name] > 0 else among.stop - 1
        for name, among in known.items()
        if name in formula
    }
    if (least := value_of(formula, worst)) < 0:
        drawn = ", ".join(f"{name} = {number}" for name, number in worst.items())
        message = f"this comes to {least}" + (f" when {drawn}" if drawn else "")
        document.error(at, "bad-tale", message, "keep it from going below 0")
