"""The sound check: the game can play each file that the folder binds to a cue."""

from audio_tools.verification import read_wav
from audio_tools.wav import PCM_16
from game.content.cues import CUES_FILE, Cue
from game.content.diagnostics import Location, Report
from game.content.library import PartialContent

EXPORT = "export it as a 16-bit PCM WAV"


def check_cues(content: PartialContent, report: Report) -> None:
    document = content.layers.read(CUES_FILE, "cues", report)
    if document is None:
        return
    for cue, path in content.cues.items():
        if document.is_inherited(("cues", cue)):
            continue
        name = f'the sound of "{cue}"'
        wav = read_wav(path, name, report, EXPORT)
        if wav is None:
            report.wait(document.path, path)
            continue
        # Played as if they were PCM, float samples are noise at full volume.
        if wav.encoding != PCM_16 or wav.channels not in _channels_for(cue):
            advice = f"{EXPORT}, in {'mono or ' if 1 in _channels_for(cue) else ''}stereo"
            report.error(Location(path), "wrong-format", f"{name} is {wav.format}", advice)
        shortest, longest = document.data["cues"][cue]["seconds"]
        if not shortest <= wav.seconds <= longest:
            message = f"{path.name} lasts {wav.seconds:.2f} s, not {shortest} to {longest} s"
            document.rests_on(("cues", cue), [path])
            advice = 'trim or replace it, or change "seconds"'
            document.warning(("cues", cue, "file"), "cue-length", message, advice)


def _channels_for(cue: Cue) -> tuple[int, ...]:
    return (2,) if cue.startswith("music_") else (1, 2)
