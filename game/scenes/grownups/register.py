"""The children as the grown-ups' tabs see them, and which one is being looked at."""

from game.reports.child_report import ChildReport, class_list
from game.rules.child import Child
from game.saves.save_data import Avatar
from game.saves.store import Store


class Register:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._chosen = store.save_data.playing

    @property
    def children(self) -> list[ChildReport]:
        return class_list(self._store.save_data)

    @property
    def free_avatars(self) -> list[Avatar]:
        return [avatar for avatar in Avatar if avatar not in self._store.save_data.profiles]

    @property
    def shown(self) -> ChildReport | None:
        save_data = self._store.save_data
        if self._chosen and self._chosen in save_data.profiles:
            return ChildReport.of(save_data, self._chosen)
        return next(iter(self.children), None)

    def show(self, avatar: Avatar) -> None:
        self._chosen = avatar

    def step(self, by: int) -> None:
        """To the next or the previous child, and round from the last to the first."""
        avatars = [each.avatar for each in self.children]
        if shown := self.shown:
            self.show(avatars[(avatars.index(shown.avatar) + by) % len(avatars)])

    def save(self, children: dict[Avatar, Child]) -> None:
        save_data = self._store.save_data
        for avatar, child in children.items():
            save_data = save_data.with_child(avatar, child)
        self._store.save(save_data)

    def name(self, avatar: Avatar, name: str) -> None:
        """Adds the child, if the picture is free."""
        self.save({avatar: self._store.save_data.child_of(avatar).named(name)})
        self.show(avatar)

    def erase(self, avatar: Avatar) -> None:
        self._store.save(self._store.save_data.erasing(avatar))
