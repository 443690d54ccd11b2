"""The ids in loaded content that a save may name."""

from collections.abc import Collection, Iterable

from game.content.battle.library import PartialBattleContent
from game.content.expedition.run.library import PartialExpeditionContent
from game.content.expedition.stages import StageFile
from game.content.puzzles import PuzzleFile
from game.content.renames import SavedKind


def saved_ids(
    puzzles: Iterable[PuzzleFile],
    stages: Iterable[StageFile],
    battle: PartialBattleContent,
    expedition: PartialExpeditionContent,
) -> dict[SavedKind, Collection[str]]:
    rules = expedition.rules
    return {
        SavedKind.PUZZLE: {file.puzzle.id for file in puzzles},
        SavedKind.STAGE: {file.stage.id for file in stages},
        SavedKind.ENCOUNTER: battle.encounters,
        SavedKind.UNIT: battle.units,
        SavedKind.CARD: battle.cards,
        SavedKind.ITEM: rules.items if rules else (),
        SavedKind.TRAIT: rules.traits if rules else (),
        SavedKind.PARTY: rules.parties if rules else (),
        SavedKind.TALE: rules.tales if rules else (),
    }
