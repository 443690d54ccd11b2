"""The buttons around a board, and their positions."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.content.lines import Say
from game.content.pictures import Picture
from game.platform.keys import ENTER, Key
from game.render.flat.canvas import Point
from game.rules.magnets.commands import StartOver
from game.rules.magnets.hints import Advice
from game.rules.magnets.puzzle import Tool
from game.scenes.buttons import CORNER, Button
from game.scenes.kit import Kit
from game.scenes.playground.board_view import BoardView
from game.scenes.playground.session import PuzzleSession

SPLIT_AT, SUPPLY_AT, RETURN_AT = Point(80, 82), Point(76, 240), Point(76, 384)
TAKES_FRIENDS_BACK = ("supply", "return")

NEARER = (Key.EQUAL, Key.NUM_ADD, Key.PAGEUP)
FARTHER = (Key.MINUS, Key.NUM_SUBTRACT, Key.PAGEDOWN)


def buttons_for(kit: Kit, session: PuzzleSession, ask: Callable[[], None]) -> Iterator[Button]:
    play, canvas = session.board_view.play, kit.canvas
    idle = session.help.beckons and not play.free
    yield Button(
        "help", Picture.HELP, _corner_spot(kit), ask, 124, keys=(Key.H, Key.F1), beckons=idle
    )
    top = Point(canvas.width - CORNER, canvas.height - CORNER)
    zoom_in, zoom_out = partial(session.zoom, 1), partial(session.zoom, -1)
    yield Button("zoom_in", Picture.ZOOM_IN, top, zoom_in, keys=NEARER)
    yield Button("zoom_out", Picture.ZOOM_OUT, top.moved(up=-96), zoom_out, keys=FARTHER)
    advised = session.help.advises(Advice.SPLIT)
    yield from split_button(session.board_view, session.toggle_splitting, advised=advised)
    if play.free:
        yield from _free_play_buttons(kit, session)
    elif play.is_dead_end:
        start_over = partial(session.command, StartOver())
        yield Button(
            "start_over", Picture.BACK, _next_button_spot(kit), start_over, 150, beckons=True
        )


def buttons_in_demonstration(
    kit: Kit, board_view: BoardView, skip: Callable[[], None]
) -> Iterator[Button]:
    yield Button("skip", Picture.SKIP, _corner_spot(kit), skip, 124, keys=(*ENTER, Key.ESCAPE))
    yield from split_button(board_view, skip)


def split_button(
    board_view: BoardView, action: Callable[[], None], *, advised: bool = False
) -> Iterator[Button]:
    """Only while there is something to split."""
    play, keys = board_view.play, (Key.S, Key.SPACE)
    button = Button("split", Picture.SPLIT, SPLIT_AT, action, 136, keys=keys, toggles=True)
    if board_view.board_input.selection.splitting:
        yield replace(button, picture=Picture.SPLIT_OFF, keys=(*keys, Key.ESCAPE))
    elif Tool.SPLIT in play.tools and len(play.board.friends) < len(play.board.positions):
        yield replace(button, beckons=advised)


def _free_play_buttons(kit: Kit, session: PuzzleSession) -> Iterator[Button]:
    play = session.board_view.play
    empty, dragging = not play.board.friends, session.board_view.drop is not None
    explain = partial(kit.sound.voice.guide, Say.FREE_PLAY if empty else Say.PUT_AWAY)
    yield Button("supply", Picture.SUPPLY, SUPPLY_AT, session.take_from_supply, 128, beckons=empty)
    yield Button("return", Picture.RETURN, RETURN_AT, explain, 128, beckons=dragging)
    if next_screen := session.setup.next_screen:

        def go_on() -> None:
            kit.go(next_screen())

        yield Button(
            "next", Picture.NEXT, _next_button_spot(kit), go_on, 168, keys=ENTER, beckons=True
        )


def _corner_spot(kit: Kit) -> Point:
    return Point(kit.canvas.width - 76, 78)


def _next_button_spot(kit: Kit) -> Point:
    return Point(kit.canvas.width - 96, 240)
