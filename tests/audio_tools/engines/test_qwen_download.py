import errno
import sys
from types import SimpleNamespace

import pytest

from audio_tools.engines.qwen import Qwen
from audio_tools.errors import VoiceError


@pytest.mark.parametrize(
    ("error", "advice"),
    [
        (OSError(errno.EINVAL, "A required privilege is not held", "blobs/1"), "HF_HOME"),
        (OSError(errno.ENOSPC, "No space left on device"), "make room"),
        (ConnectionResetError(errno.ECONNRESET, "Connection reset"), "check the connection"),
    ],
)
def test_a_download_has_one_worker_and_its_advice_fits_the_cause(monkeypatch, error, advice):
    def snapshot_download(_model, *, revision, max_workers):
        assert max_workers == 1
        raise error

    hub = SimpleNamespace(snapshot_download=snapshot_download)
    monkeypatch.setitem(sys.modules, "huggingface_hub", hub)
    with pytest.raises(VoiceError, match=f"(?s){error.strerror}.*{advice}"):
        Qwen(SimpleNamespace(model_id="Qwen/model", revision=None)).find_model()
