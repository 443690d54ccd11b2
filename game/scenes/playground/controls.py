"""The buttons around a board, and their positions."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.content.lines import Say
from game.content.pictures import Picture
from game.platform.keys import ENTER, Key
from game.render.flat.canvas import Point
from game.rules.magnets.hints import Advice
from game.rules.magnets.puzzle import Tool
from game.scenes.playground.board_view import BoardView
from game.scenes.playground.puzzle_session import PuzzleSession
from game.scenes.playground.session import BoardSession
from game.scenes.playground.split_steps import SPLIT
from game.scenes.ui import Ui
from game.widgets.buttons import Button, action_corner, corner
from game.widgets.layout import Anchor, Rect

SUPPLY, RETURN = Rect.square(Point(76, 240), 128), Rect.square(Point(76, 384), 128)
STATUE = Rect.square(Point(76, 528), 128)
TAKES_FRIENDS_BACK = ("supply", "return")

NEARER = (Key.EQUAL, Key.NUM_ADD, Key.PAGEUP)
FARTHER = (Key.MINUS, Key.NUM_SUBTRACT, Key.PAGEDOWN)


def board_buttons(ui: Ui, session: BoardSession, ask: Callable[[], None]) -> Iterator[Button]:
    """Help, and the split button."""
    idle = session.help.beckons and not session.board_view.play.free
    rect = action_corner(ui.screen, 124)
    yield Button("help", rect, ask, Picture.HELP, keys=(Key.H, Key.F1), beckons=idle)
    advised = session.help.advises(Advice.SPLIT)
    yield from split_button(session.board_view, session.toggle_splitting, advised=advised)


def buttons_for(ui: Ui, session: PuzzleSession, ask: Callable[[], None]) -> Iterator[Button]:
    play = session.board_view.play
    yield from board_buttons(ui, session, ask)
    top = corner(ui.screen, Anchor.TOP_RIGHT)
    upper, middle, lower = top.column(3, top.size, anchor=Anchor.TOP)
    yield Button("zoom_in", upper, partial(session.zoom, 1), Picture.ZOOM_IN, keys=NEARER)
    yield Button("zoom_out", middle, partial(session.zoom, -1), Picture.ZOOM_OUT, keys=FARTHER)
    if session.board_view.rig.confirmed != session.first_view:
        yield Button("reset_view", lower, session.reset_view, Picture.RESET_VIEW)
    if play.free:
        yield from _free_play_buttons(ui, session)
    elif play.board != session.first_board:
        yield start_over_button(ui, session.start_over, beckons=play.is_dead_end)


def start_over_button(ui: Ui, action: Callable[[], None], *, beckons: bool) -> Button:
    """Under the home button."""
    home = corner(ui.screen, Anchor.TOP_LEFT)
    rect = home.moved(up=-home.height - 8)
    return Button("start_over", rect, action, Picture.AGAIN, beckons=beckons)


def buttons_in_demonstration(
    ui: Ui, board_view: BoardView, skip: Callable[[], None], split: Callable[[], None]
) -> Iterator[Button]:
    yield Button(
        "skip", action_corner(ui.screen, 124), skip, Picture.SKIP, keys=(*ENTER, Key.ESCAPE)
    )
    yield from split_button(board_view, split)


def split_button(
    board_view: BoardView, action: Callable[[], None], *, advised: bool = False
) -> Iterator[Button]:
    """Only while there is something to split."""
    play, keys = board_view.play, (Key.S, Key.SPACE)
    button = Button("split", SPLIT, action, Picture.SPLIT, keys=keys, toggles=True)
    if board_view.board_input.selection.splitting:
        yield replace(button, picture=Picture.SPLIT_OFF, keys=(*keys, Key.ESCAPE))
    elif Tool.SPLIT in play.tools and len(play.board.friends) < len(play.board.positions):
        yield replace(button, beckons=advised)


def _free_play_buttons(ui: Ui, session: PuzzleSession) -> Iterator[Button]:
    play = session.board_view.play
    empty, dragging = not play.board.friends, session.board_view.drop is not None
    explain = partial(ui.sound.voice.guide, Say.FREE_PLAY if empty else Say.PUT_AWAY)
    yield Button("supply", SUPPLY, session.take_from_supply, Picture.SUPPLY, beckons=empty)
    yield Button("return", RETURN, explain, Picture.RETURN, beckons=dragging)
    if session.makes_statues:
        yield Button("statue", STATUE, session.keep_statue, Picture.STATUE, beckons=dragging)
    if session.setup.next_screen:
        rect = Rect.square(ui.screen.point(Anchor.BOTTOM_RIGHT, 96, 240), 168)
        picture = Picture.RESCUE if session.setup.leads_to_rescues else Picture.NEXT
        yield Button("next", rect, session.go_on, picture, keys=ENTER, beckons=True)
