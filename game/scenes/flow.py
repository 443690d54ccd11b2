"""A destination for each screen. A scene names a destination, and never imports another scene."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

# For types only, so that the title need not wait for the Night Village's rules to load.
if TYPE_CHECKING:
    from game.rules.battle.encounter import Encounter
    from game.rules.expedition.run.events import Event
    from game.rules.expedition.run.history import PastRun
    from game.rules.expedition.run.run import Run
    from game.rules.expedition.run.story import StoryEnding, Villager
    from game.rules.magnets.play import Play
    from game.rules.rescues.spec import RescueSpec
    from game.scenes.playground.setup import PuzzleSetup
    from game.space.camera import Camera


@dataclass(frozen=True)
class ToTitle:
    pass


@dataclass(frozen=True)
class ToProfiles:
    then: Destination | None = None
    """Where to go once a profile is chosen. By default, the puzzles."""


@dataclass(frozen=True)
class ToMap:
    showing: int | None = None
    """The number of a puzzle whose page to open at. By default, the next one to play."""


@dataclass(frozen=True)
class ToBook:
    back: Destination | None = None
    """By default, the puzzles."""
    showing: int | None = None
    """The number whose page to open at. By default, the largest that has a sticker."""


@dataclass(frozen=True)
class ToGrownups:
    pass


@dataclass(frozen=True)
class ToPlayground:
    play: Play
    camera: Camera
    setup: PuzzleSetup | None = None
    """Needed for a puzzle that is not one of `content.puzzles`."""


@dataclass(frozen=True)
class ToRescue:
    spec: RescueSpec | None = None
    """A rescue for the number book. By default, the one in progress, or else the child's next."""


@dataclass(frozen=True)
class ToIsland:
    pass


@dataclass(frozen=True)
class ToBedtime:
    pass


@dataclass(frozen=True)
class ToFinale:
    pass


@dataclass(frozen=True)
class ToLoading:
    then: Destination
    """Where to go once the browser has downloaded the whole game."""


@dataclass(frozen=True)
class ToCrash:
    log: Path | None


@dataclass(frozen=True)
class ToPractice:
    showing: str | None = None
    """The id of the encounter to select, unless it has been won."""


@dataclass(frozen=True)
class ToBattle:
    encounter: Encounter
    party: tuple[int, ...]
    seed: int
    teaches: bool = False


@dataclass(frozen=True)
class ToVillage:
    focus: str = "gate"
    """The name of the button that has the focus."""


@dataclass(frozen=True)
class ToStages:
    seed: int | None = None
    """For the next run. By default, a new one."""
    showing: str | None = None
    """The id of the stage to focus. By default, the first."""


@dataclass(frozen=True)
class ToMoons:
    back: Destination
    showing: int
    """The number of the moon to describe first."""


@dataclass(frozen=True)
class ToSeed:
    seed: int | None = None


@dataclass(frozen=True)
class ToTalk:
    villager: Villager


class JournalTab(StrEnum):
    """Each value is the name of the tab's button."""

    SPIRITS = "tab_spirits"
    TALES = "tab_tales"
    DEEDS = "tab_deeds"
    HISTORY = "tab_history"
    STORY = "tab_story"


@dataclass(frozen=True)
class ToJournal:
    tab: JournalTab = JournalTab.SPIRITS
    row: int = 0
    """The index of the deed or the run whose page to open at."""
    focus: str | None = None
    """The name of the button that has the focus. By default, the tab."""


@dataclass(frozen=True)
class ToPastRun:
    run: PastRun
    back: Destination


@dataclass(frozen=True)
class ToEnding:
    """To read an ending again."""

    ending: StoryEnding
    back: Destination


@dataclass(frozen=True)
class ToShrine:
    pass


@dataclass(frozen=True)
class ToTavern:
    pass


@dataclass(frozen=True)
class ToParties:
    back: Destination
    showing: str
    """The id of the party to describe first."""


@dataclass(frozen=True)
class ToOptions:
    back: Destination


@dataclass(frozen=True)
class ToRun:
    """To the screen for whatever the run is waiting for."""

    run: Run
    events: tuple[Event, ...] = ()
    """What has just happened to the run, for the road's HUD to announce."""
    paused: bool = False
    """Whether the road or the hourglass stands still until the player is ready."""
    picking: int | None = None
    """The index of a choice for which the player is to pick a card of the deck."""


class PackPage(StrEnum):
    """Each value is the name of the page's tab."""

    PARTY = "page_party"
    CARDS = "page_cards"
    PERKS = "page_perks"


@dataclass(frozen=True)
class ToRunPause:
    run: Run
    page: PackPage = PackPage.PARTY


OnIsland = ToIsland | ToBedtime | ToFinale
AtStart = ToTitle | ToProfiles | ToLoading | ToCrash
"""The screens that a browser can show before the whole game has been downloaded."""
ByDay = AtStart | ToMap | ToBook | ToGrownups | ToPlayground | ToRescue
InJournal = ToJournal | ToPastRun | ToEnding
SettingOut = ToStages | ToMoons | ToSeed | ToParties
BetweenRuns = ToVillage | SettingOut | ToShrine | ToTavern | ToTalk | InJournal
"""While a run is in progress, each of these leads to the offer to go on with it."""
InVillage = BetweenRuns | ToOptions
AtNight = InVillage | ToPractice | ToBattle | ToRun | ToRunPause
Destination = ByDay | OnIsland | AtNight
