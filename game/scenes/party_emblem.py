"""A starting party's emblem, alone and as the button that leads to the choice of a party."""

from functools import partial

from game.content.pictures import Picture
from game.render.flat.canvas import Canvas
from game.rules.expedition.run.starting_party import StartingParty
from game.scenes.flow import Destination, ToParties
from game.scenes.ui import Ui
from game.widgets.buttons import Button, ButtonState, Label, night_box
from game.widgets.layout import Rect
from game.widgets.panels import night_tag_style


def emblem_of(party: StartingParty) -> str:
    return party.art or Picture.FREE_PLAY


def party_button(ui: Ui, rect: Rect, party: StartingParty, back: Destination) -> Button:
    """Square, with the party's name across its lower edge."""

    def face(canvas: Canvas, state: ButtonState) -> None:
        night_box(canvas, state._replace(rect=rect.inset(4, 4)))
        canvas.picture(emblem_of(party), rect.centre.moved(up=7), rect.height * 0.76)

    name = ui.wording.name(party.name, party.id)
    label = Label(name, night_tag_style(19), (0, 8 - rect.height / 2))
    choose = partial(ui.go, ToParties(back, party.id))
    return Button("party", rect, choose, face=face, labels=(label,), round=False)
