"""The children's pictures, and the button that changes who is playing."""

from functools import partial

from game.content.pictures import Picture
from game.saves.save_data import Avatar
from game.scenes.flow import Destination, ToProfiles
from game.scenes.ui import Ui
from game.widgets.buttons import Button, corner
from game.widgets.layout import Anchor


def picture_of(avatar: Avatar) -> Picture:
    return Picture(f"avatars/{avatar}")


def profile_buttons(
    ui: Ui,
    avatar: Avatar | None,
    anchor: Anchor = Anchor.TOP_RIGHT,
    then: Destination | None = None,
) -> list[Button]:
    """The playing child's picture, which leads to the choice of child; none if nobody plays."""
    if avatar is None:
        return []
    choose = partial(ui.go, ToProfiles(then))
    return [Button("profile", corner(ui.screen, anchor), choose, picture_of(avatar))]
