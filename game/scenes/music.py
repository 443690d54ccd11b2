"""Chooses the music of each screen, from its destination."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from game.content.cues import Cue
from game.content.library import Content
from game.scenes import flow

if TYPE_CHECKING:
    from game.rules.expedition.run.run import Run


def music_for(destination: flow.Destination, content: Content) -> Path | None:
    """None is silence. What a theme or a stage names comes before the cue."""
    cues = content.cues
    match destination:
        case flow.ToCrash() | flow.ToBedtime():
            return None
        case flow.ToOptions(back) | flow.ToBook(back) if back:
            return music_for(back, content)
        case flow.ToPlayground(play, _, setup) if not play.rescue:
            design = (setup or content.file_of(play.puzzle)).set_design
            return design.theme.music or cues.get(Cue.MUSIC_PLAY)
        case flow.ToPlayground() | flow.ToRescue():
            return content.rescue_set.design.theme.music or cues.get(Cue.MUSIC_PLAY)
        case flow.ToIsland() | flow.ToFinale():
            return content.island_set.design.theme.music or cues.get(Cue.MUSIC_MENU)
        case flow.ToEnding():
            return cues.get(Cue.MUSIC_MENU)
        case flow.ToBattle():
            return cues.get(Cue.MUSIC_BATTLE)
        case flow.ToRun(run) | flow.ToRunPause(run):
            return _music_of_run(run, content)
    return cues.get(Cue.MUSIC_VILLAGE if isinstance(destination, flow.AtNight) else Cue.MUSIC_MENU)


def _music_of_run(run: Run, content: Content) -> Path | None:
    from game.rules.expedition.run.phases import Closed, Ending, Fighting

    cues = content.cues
    file = next((each for each in content.stage_files if each.stage.id == run.stage.id), None)
    match run.phase:
        case Fighting(spot) if spot == run.stage.boss:
            return (file.boss_music if file else None) or cues.get(Cue.MUSIC_BATTLE)
        case Ending():
            return cues.get(Cue.MUSIC_MENU)
        case Closed():
            return cues.get(Cue.MUSIC_VILLAGE)
    return (file.music if file else None) or cues.get(Cue.MUSIC_ROAD)
