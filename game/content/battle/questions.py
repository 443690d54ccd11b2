"""Reads the question that a foe's ward asks."""

from game.content.battle.amounts import condition_at
from game.content.battle.scope import Owner, Scope
from game.content.document import Document
from game.content.positions import Pointer
from game.rules.battle.questions import QuestionKind, WardQuestion


def question_of(document: Document, holder: Pointer) -> WardQuestion | None:
    """That of the unit or the phase at the pointer. None if it has none, or one with an error."""
    at = (*holder, "question")
    if not document.has(at):
        return None
    data = document.value(at)
    if "ward" in document.value(holder):
        message = 'a foe wears one ward at a time, and "ward" is given too'
        document.key_error(at, "bad-question", message, "keep one, or move one to a phase")
    kinds = [kind for kind in QuestionKind if kind in data]
    if len(kinds) != 1:
        message = "a question has exactly one of " + ", ".join(f'"{it}"' for it in QuestionKind)
        document.error(at, "bad-question", message, 'for example, {"sum": 7}')
        return None
    kind, stays = kinds[0], data.get("stays", False)
    if kind is not QuestionKind.FROM:
        return WardQuestion(kind, data[kind], stays=stays)
    condition = condition_at(document, (*at, kind.value), Scope(Owner.UNIT, has_friend=True))
    return WardQuestion(kind, condition=condition, stays=stays)
