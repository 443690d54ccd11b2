"""Warns of a tale's spot in content that has no tales, where the game puts a fire."""

from authoring.checks.stages import LETTERS
from game.content.expedition.run.library import ExpeditionContent
from game.content.library import PartialContent
from game.rules.expedition.stage import SpotKind


def check_tale_spots(content: PartialContent) -> None:
    """Not while a file of the run is broken, since that may be the only tale."""
    if not isinstance(content.expedition, ExpeditionContent) or content.expedition.rules.tales:
        return
    message = "the content has no tales, so a fire stands here in place of one"
    advice = f'add a file to tales/, or draw the fire as "{LETTERS[SpotKind.FIRE]}"'
    for section in (each for file in content.stage_files for each in file.sections.values()):
        for spot in section.map.spots:
            if spot.kind is SpotKind.TALE:
                place = section.place_of(spot.cell)
                section.source.report.warning(place, "no-tales", message, advice)
