"""Creates the engine that a profile names. There is never a fallback to another engine."""

from pathlib import Path

from audio_tools.engines.engine import SpeechEngine
from audio_tools.engines.mbrola import Mbrola
from audio_tools.engines.piper import Piper
from audio_tools.engines.qwen import Qwen
from audio_tools.profile import EngineName, VoiceProfile

ENGINES: dict[EngineName, type[SpeechEngine]] = {
    EngineName.QWEN: Qwen,
    EngineName.MBROLA: Mbrola,
    EngineName.PIPER: Piper,
}


def engine_for(profile: VoiceProfile, model_dir: Path | None) -> SpeechEngine:
    return ENGINES[profile.engine](profile, model_dir)
