"""`story.json`: the villagers, their lines and the endings."""

from dataclasses import dataclass, replace
from pathlib import Path

from game.content.battle.labels import ART_FOLDERS, Labels
from game.content.battle.lists import entries_at
from game.content.document import Document
from game.content.expedition.run.deeds import DeedReader
from game.content.positions import Pointer
from game.content.registry import Registry
from game.rules.expedition.run.story import Story, StoryEnding, StoryPage, Villager, VillagerLine
from game.rules.pack_ids import qualified


@dataclass(frozen=True)
class StoryReader:
    document: Document
    labels: Labels
    battle_pictures: Registry[Path]
    deeds: DeedReader

    def story(self) -> Story:
        villagers = self._places(("villagers",))
        self._check_ids(villagers, "villager")
        self._check_ids([line for at in villagers for line in self._places((*at, "lines"))], "line")
        endings = self._places(("endings",))
        return Story(tuple(map(self._villager, villagers)), tuple(map(self._ending, endings)))

    def added_to(self, story: Story) -> Story:
        """A pack gives the villagers more lines, and its own stages their endings."""
        own, villagers = self.story(), {each.id: each for each in story.villagers}
        for index, villager in enumerate(own.villagers):
            if known := villagers.get(villager.id):
                villagers[villager.id] = replace(villager, lines=known.lines + villager.lines)
            else:
                message = "a pack cannot add a villager, since the village has no more room"
                advice = "give these lines to one of: " + ", ".join(villagers)
                self.document.error(("villagers", index, "id"), "unknown-choice", message, advice)
        return Story(tuple(villagers.values()), story.endings + own.endings)

    def _villager(self, at: Pointer) -> Villager:
        lines = tuple(map(self._line, self._places((*at, "lines"))))
        art, name = self._picture((*at, "art")), self.labels.name(self.document, at)
        return Villager(self.document.value(at)["id"], art, lines, name)

    def _line(self, at: Pointer) -> VillagerLine:
        deed, text = self.deeds.deed(self.document, at), self.labels.name(self.document, at, "text")
        return VillagerLine(
            qualified(self.document.pack_at(at), self.document.value(at)["id"]), deed, text
        )

    def _ending(self, at: Pointer) -> StoryEnding:
        pages = tuple(map(self._page, self._places((*at, "pages"))))
        deed = self.deeds.deed(self.document, at)
        return StoryEnding(
            self.labels.name(self.document, at), pages, deed, self.document.pack_at(at)
        )

    def _page(self, at: Pointer) -> StoryPage:
        data = self.document.value(at)
        return StoryPage(
            self.labels.name(self.document, at, "text"),
            tuple(map(self._picture, self._places((*at, "art")))),
            data.get("showsBoss", False),
            data.get("dawn", False),
        )

    def _picture(self, at: Pointer) -> str:
        name: str = self.document.value(at)
        is_of_battle = name.partition("/")[0] in ART_FOLDERS
        pictures = self.battle_pictures if is_of_battle else self.labels.pictures
        pictures.take(self.document, at)
        return pictures.id_at(self.document, at)

    def _places(self, at: Pointer) -> list[Pointer]:
        return entries_at(self.document, at)

    def _check_ids(self, places: list[Pointer], noun: str) -> None:
        seen = set()
        for at in places:
            if (name := self.document.value(at)["id"]) in seen:
                message = f'an earlier {noun} has the id "{name}" too'
                self.document.error((*at, "id"), "duplicate-id", message, "rename one")
            seen.add(name)
