"""Fetches models into the Hugging Face cache, which is outside the repository."""

from collections.abc import Iterator
from contextlib import contextmanager

from audio_tools.errors import VoiceError


@contextmanager
def reporting_download_errors(model_id: str, advice: str) -> Iterator[None]:
    """Words whatever the hub's client raises; all of its errors are one of these two kinds."""
    try:
        yield
    except (OSError, ValueError) as error:
        raise VoiceError(f"the model {model_id} cannot be had: {_cause(error)}", advice) from None


def _cause(error: BaseException) -> str:
    """The client wraps a refusal in advice about the connection; the status is further down."""
    status = getattr(getattr(error, "response", None), "status_code", None)
    if status:
        return f"the model hub answered {status}"
    if error.__cause__:
        return _cause(error.__cause__)
    return str(getattr(error, "strerror", None) or error).strip().partition("\n")[0]
