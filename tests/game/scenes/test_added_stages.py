from dataclasses import replace
from itertools import combinations

import pytest

from game.scenes.flow import ToStages

pytestmark = pytest.mark.window


@pytest.mark.parametrize("count", [1, 6, 7, 23])
def test_the_gate_has_room_for_any_number_of_stages(start, content, count):
    first = content.stage_files[0]
    files = [
        replace(first, stage=replace(first.stage, id=f"stage_{number}", number=number))
        for number in range(1, count + 1)
    ]
    player, seen = start(content=replace(content, stage_files=tuple(files))), []
    player.resize(960, 720)
    player.app.go(ToStages())
    while True:
        player.draw()
        cards = [each for each in player.scene.buttons() if each.name.startswith("stage_")]
        seen += [card.name for card in cards]
        assert sum(card.at.x for card in cards) / len(cards) == pytest.approx(480)
        for card in cards:
            assert card.rect.width / 2 <= card.at.x <= 960 - card.rect.width / 2
            assert 90 + card.rect.height / 2 <= card.at.y <= 630 - card.rect.height / 2
        assert not any(one.covers(other.at) for one, other in combinations(cards, 2))
        if len(seen) >= count:
            break
        player.press("next")
    assert seen == [file.stage.id for file in files]
