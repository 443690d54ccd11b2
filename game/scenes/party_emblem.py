"""A starting party's emblem, alone and as the button that leads to the choice of a party."""

from functools import partial

from game.content.pictures import Picture
from game.rules.expedition.run.starting_party import StartingParty
from game.scenes.flow import Destination, ToParties
from game.scenes.night_menu import emblem_button
from game.scenes.ui import Ui
from game.widgets.buttons import Button
from game.widgets.layout import Rect


def emblem_of(party: StartingParty) -> str:
    return party.art or Picture.FREE_PLAY


def party_button(ui: Ui, rect: Rect, party: StartingParty, back: Destination) -> Button:
    choose, name = partial(ui.go, ToParties(back, party.id)), ui.wording.name(party.name, party.id)
    return emblem_button("party", rect, choose, emblem_of(party), name)
