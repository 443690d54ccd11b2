"""All that is saved: each child's progress, and the grown-ups' preferences."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple

from game.content.words import Language
from game.platform.keys import Key
from game.rules.child import Child
from game.rules.expedition.run.homecoming import Homecoming
from game.rules.expedition.run.village import Village
from game.rules.magnets.progress import Progress


class Avatar(StrEnum):
    """A profile is its picture, so that a child needs no name to find it."""

    RABBIT = auto()
    BEAR = auto()
    CAT = auto()
    FROG = auto()
    CHICK = auto()
    TIGER = auto()
    PANDA = auto()
    PIG = auto()
    PUPPY = auto()
    PENGUIN = auto()
    KOALA = auto()
    LION = auto()
    MONKEY = auto()
    ELEPHANT = auto()
    COW = auto()
    OWL = auto()
    WHALE = auto()
    LADYBUG = auto()
    STRAWBERRY = auto()
    BANANA = auto()
    WATERMELON = auto()
    PINEAPPLE = auto()
    CARROT = auto()
    ICECREAM = auto()
    CAR = auto()
    ROCKET = auto()
    BOAT = auto()
    TRAIN = auto()
    PLANE = auto()
    RAINBOW = auto()


class Bindings(NamedTuple):
    """The player's own key for each move on the road."""

    left: Key = Key.A
    right: Key = Key.D
    jump: Key = Key.SPACE
    down: Key = Key.S

    def rebound(self, move: str, key: Key) -> Bindings:
        """If another move has that key, the two swap, so that each move keeps a key."""
        keys = self._asdict()
        swapped = {name: keys[move] for name, bound in keys.items() if bound == key}
        return self._replace(**{**swapped, move: key})


@dataclass(frozen=True)
class Preferences:
    language: str = Language.KOREAN
    """Kept as it is while the content lacks that language."""
    voice: float = 1.0
    effects: float = 0.8
    music: float = 0.6
    reduced_motion: bool = False
    full_screen: bool = False
    turn_seconds: float | None = None
    """The length of a battle's turn, if not the content's own."""
    road_pace: float = 1.0
    gentle_pits: bool = False
    keys: Bindings = field(default=Bindings())
    battle_speed: float = 1.0


@dataclass(frozen=True)
class SavedRun:
    """A run in progress. Only `RunSaver` reads its state, when the child enters the village."""

    fingerprint: str
    """Of the content that it was played with."""
    state: str
    """A `RunState` as JSON text."""
    homecoming: Homecoming


@dataclass(frozen=True)
class SaveData:
    profiles: Mapping[Avatar, Progress] = field(default_factory=dict)
    playing: Avatar | None = None
    preferences: Preferences = field(default=Preferences())
    battles_won: frozenset[str] = frozenset()
    """In the practice ground, which all profiles share."""
    villages: Mapping[Avatar, Village] = field(default_factory=dict)
    """Of each child who has begun a run."""
    children: Mapping[Avatar, Child] = field(default_factory=dict)
    """Of each profile that has more than a new `Child`."""
    runs: Mapping[Avatar, SavedRun] = field(default_factory=dict)
    """Of each child who is in the middle of one."""

    @property
    def progress(self) -> Progress:
        """Of the child who is playing."""
        return self.profiles[self.playing] if self.playing else Progress()

    @property
    def village(self) -> Village:
        return self.villages.get(self.playing, Village()) if self.playing else Village()

    @property
    def run(self) -> SavedRun | None:
        return self.runs.get(self.playing) if self.playing else None

    @property
    def child(self) -> Child:
        return self.child_of(self.playing) if self.playing else Child()

    def child_of(self, avatar: Avatar) -> Child:
        return self.children.get(avatar) or Child()

    def with_child(self, avatar: Avatar, child: Child) -> SaveData:
        """Starts the profile if it is new."""
        children = {**self.children, avatar: child}
        if child == Child():
            del children[avatar]
        return replace(self, profiles={avatar: Progress(), **self.profiles}, children=children)

    def with_village(self, village: Village) -> SaveData:
        if self.playing is None:
            return self
        return replace(self, villages={**self.villages, self.playing: village})

    def with_run(self, run: SavedRun | None) -> SaveData:
        if self.playing is None:
            return self
        others = {other: saved for other, saved in self.runs.items() if other != self.playing}
        return replace(self, runs={**others, self.playing: run} if run else others)

    def choosing(self, avatar: Avatar) -> SaveData:
        return replace(self, profiles={avatar: Progress(), **self.profiles}, playing=avatar)

    def with_progress(self, progress: Progress) -> SaveData:
        if self.playing is None:
            return self
        return replace(self, profiles={**self.profiles, self.playing: progress})

    def having_won(self, encounter: str) -> SaveData:
        return replace(self, battles_won=self.battles_won | {encounter})

    def erasing(self, avatar: Avatar) -> SaveData:
        kept = {other: progress for other, progress in self.profiles.items() if other != avatar}
        villages = {other: village for other, village in self.villages.items() if other in kept}
        children = {other: child for other, child in self.children.items() if other in kept}
        runs = {other: run for other, run in self.runs.items() if other in kept}
        playing = self.playing if self.playing in kept else None
        return replace(
            self, profiles=kept, villages=villages, children=children, runs=runs, playing=playing
        )
