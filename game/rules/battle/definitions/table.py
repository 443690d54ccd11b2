"""The definitions of one enum's members: exactly one for each."""

from collections.abc import Callable
from enum import Enum
from typing import TypeVar

Member = TypeVar("Member", bound=Enum)
Defined = TypeVar("Defined")
DefiningClass = TypeVar("DefiningClass", bound=type)


class DefinitionTable(dict[Member, Defined]):
    def __init__(self, needs: str | None = None) -> None:
        """`needs` is a class attribute with no default, which each definition must set."""
        super().__init__()
        self._needs = needs

    def defines(self, member: Member) -> Callable[[DefiningClass], DefiningClass]:
        """Registers a class as the one definition of that member."""

        def register(definition: DefiningClass) -> DefiningClass:
            if member in self:
                raise TypeError(f'"{member.value}" is defined twice')
            if self._needs and not hasattr(definition, self._needs):
                raise TypeError(f"{definition.__name__} must set `{self._needs}`")
            self[member] = definition()
            return definition

        return register

    def check_complete(self, members: type[Member]) -> None:
        if missing := [f"{members.__name__}.{each.name}" for each in members if each not in self]:
            advice = "write a class for each in game/rules/battle/definitions/"
            raise NotImplementedError(f"no definition of {', '.join(missing)}: {advice}")
