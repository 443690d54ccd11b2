"""The definitions of one enum's members: exactly one for each."""

from collections.abc import Callable
from enum import Enum
from typing import TypeVar

Member = TypeVar("Member", bound=Enum)
Defined = TypeVar("Defined")
DefiningClass = TypeVar("DefiningClass", bound=type)


class DefinitionTable(dict[Member, Defined]):
    def defines(self, member: Member) -> Callable[[DefiningClass], DefiningClass]:
        """Registers a class as the one definition of that member."""

        def register(definition: DefiningClass) -> DefiningClass:
            if member in self:
                raise TypeError(f'"{member.value}" is defined twice')
            self[member] = definition()
            return definition

        return register

    def check_complete(self, members: type[Member]) -> None:
        if missing := [f"{members.__name__}.{each.name}" for each in members if each not in self]:
            raise NotImplementedError(f"no definition of {', '.join(missing)}")
