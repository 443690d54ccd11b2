import pytest

from tests.player import Player, practised
from tests.toucher import PHONE, TABLET, Toucher


@pytest.fixture
def start(window, content):
    """Starts the game in the shared window, at 1280×720."""
    players = []

    def start(store=None, content=content, **options):
        player = Player(window, content, store or practised(), **options)
        player.resize(1280, 720)
        players.append(player)
        return player

    yield start
    for player in players:
        player.app.close()


@pytest.fixture
def player(start):
    return start()


@pytest.fixture(params=[TABLET, PHONE], ids=["tablet", "phone"])
def toucher(request, window, content):
    toucher = Toucher(window, content, practised())
    toucher.resize(*request.param)
    yield toucher
    toucher.app.close()
