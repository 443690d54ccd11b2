"""Takes the children of another device's save into this one's."""

from dataclasses import replace
from enum import Enum, auto

from game.saves.format import DamagedSaveError, NewerSaveError, decode_file
from game.saves.save_data import Avatar, SaveData


class ImportRefusal(Enum):
    TOO_LARGE = auto()
    DAMAGED = auto()
    NEWER = auto()
    NO_CHILDREN = auto()


def read_import(raw: bytes | None) -> SaveData | ImportRefusal:
    """`raw` is None for a file that was too large to read."""
    if raw is None:
        return ImportRefusal.TOO_LARGE
    try:
        imported = decode_file(raw, is_foreign=True).save_data
    except NewerSaveError:
        return ImportRefusal.NEWER
    except DamagedSaveError:
        return ImportRefusal.DAMAGED
    return imported if imported.profiles else ImportRefusal.NO_CHILDREN


def replaced_by(imported: SaveData, present: SaveData) -> list[Avatar]:
    """The children here who have the same picture as an imported one, and differ from her."""

    def all_of(save_data: SaveData, avatar: Avatar) -> object:
        chosen = save_data.choosing(avatar)
        return chosen.progress, chosen.village, chosen.child, chosen.run

    shared = (avatar for avatar in imported.profiles if avatar in present.profiles)
    return [avatar for avatar in shared if all_of(imported, avatar) != all_of(present, avatar)]


def with_import(present: SaveData, imported: SaveData) -> SaveData:
    """Other children stay. So do the preferences, unless nobody has played here yet."""
    kept, preferences = present, present.preferences
    for avatar in imported.profiles:
        kept = kept.erasing(avatar)
    if not present.profiles:
        preferences = replace(imported.preferences, full_screen=preferences.full_screen)
    return SaveData(
        {**kept.profiles, **imported.profiles},
        present.playing or imported.playing,
        preferences,
        present.battles_won | imported.battles_won,
        {**kept.villages, **imported.villages},
        {**kept.children, **imported.children},
        {**kept.runs, **imported.runs},
    )
