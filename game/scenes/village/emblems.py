"""A moon's picture, and the square buttons that lead to the moons and the journal."""

from collections.abc import Sequence
from functools import partial

from game.content.pictures import MOON_PHASES, Picture
from game.content.wording import Wording
from game.content.words import Word
from game.rules.expedition.run.moons import Moon
from game.rules.expedition.run.village import Records
from game.scenes.flow import Destination, ToJournal, ToMoons
from game.scenes.night_menu import emblem_button
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Rect


def knows_of_moons(records: Records) -> bool:
    """No screen speaks of the moons before the first win over the last boss."""
    return bool(records.clears or records.moon)


def moon_picture(number: int, moons: Sequence[Moon]) -> str:
    """The last moon is full, however many there are."""
    share = (number - 1) / max(len(moons) - 1, 1)
    return MOON_PHASES[round(min(share, 1.0) * (len(MOON_PHASES) - 1))]


def moon_name(wording: Wording, moon: Moon) -> str:
    return wording.name(moon.name, str(moon.number))


def moon_button(ui: Ui, rect: Rect, moon: Moon, moons: Sequence[Moon], back: Destination) -> Button:
    choose, picture = partial(ui.go, ToMoons(back, moon.number)), moon_picture(moon.number, moons)
    return emblem_button("moon", rect, choose, picture, moon_name(ui.wording, moon))


def journal_button(ui: Ui, rect: Rect, to: ToJournal) -> Button:
    read = partial(ui.go, to)
    return emblem_button("journal", rect, read, Picture.VILLAGE_JOURNAL, ui.words(Word.JOURNAL))
