"""What a browser has and a desktop has not."""

from typing import Protocol

from game.platform.images import Rgb


class DeviceVoice(Protocol):
    """The device's own offline voice. Languages are given by their codes."""

    @property
    def is_speaking(self) -> bool: ...

    def is_offered(self, language: str) -> bool:
        """It is, while the game's own clips in that language are drafts."""

    def has_voice(self, language: str) -> bool: ...

    def is_chosen(self, language: str) -> bool:
        """False again if the voice has gone, or is no longer offered."""

    def choose(self, language: str, *, chosen: bool) -> None:
        """Remembered on this device, and not in the save, which may be carried to another."""

    def say(self, text: str, language: str, volume: float) -> None: ...

    def stop(self) -> None: ...


class Browser(Protocol):
    @property
    def speech(self) -> DeviceVoice: ...

    @property
    def downloaded(self) -> float:
        """From 0 to 1: the share that has come of what the title does not need."""

    @property
    def download_is_failing(self) -> bool:
        """It goes on trying."""

    @property
    def keeps_storage(self) -> bool:
        """Whether the browser has agreed not to clear the saves."""

    @property
    def plays_offline(self) -> bool:
        """Whether the game would now open with no connection."""

    @property
    def can_turn(self) -> bool:
        """Whether it is a tablet or a phone."""

    def describe(self, screen: str, language: str, margin: Rgb, caption: str) -> None:
        """Tells the page what is shown. `margin` colours what lies outside the safe area."""

    def begin_screen(self) -> None:
        """Lets the new screen's pictures be painted over its first few frames."""

    def reload(self) -> None:
        """An app on the home screen has no button of its own for that."""

    def ask_for_file(self) -> None:
        """Opens the file picker. A `FileGiven` event may follow."""
