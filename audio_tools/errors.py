"""The errors of the voice pipeline."""


class VoiceError(Exception):
    """Stops a voice command, with a message that tells the designer what to fix."""

    def __init__(self, message: str, help: str | None = None) -> None:
        super().__init__(f"{message}\n  help: {help}" if help else message)


class BadTakeError(Exception):
    """One attempt at one line is unusable. Other attempts and other lines continue."""
