"""Which music each screen has, and which notes the numbers play."""

import pytest

from game.content.cues import NUMBER_CUES
from game.rules.battle.events import Merged
from game.rules.magnets.puzzle import Kind
from game.scenes import flow
from game.scenes.battle.sounds import cues_for
from game.scenes.music import music_for
from game.sound.mixer import Bus
from tests.player import Player, practised
from tests.rescue_player import RescuePlayer, rescuing


def note_spy(player, monkeypatch):
    """The numbers whose notes reach the mixer."""
    mixer, heard = player.app.ui.sound.mixer, []
    numbers = {player.content.cues[cue]: number for number, cue in NUMBER_CUES.items()}
    play = mixer.play

    def spy(path, bus):
        heard.extend([numbers[path]] if path in numbers else [])
        return play(path, bus)

    monkeypatch.setattr(mixer, "play", spy)
    return heard


def test_a_merge_in_battle_sounds_its_new_number():
    assert cues_for([Merged(1, 2, (3, 4))]) == [NUMBER_CUES[7]]


@pytest.mark.parametrize(
    ("destination", "piece"),
    [
        (flow.ToTitle(), "title"),
        (flow.ToBook(), "title"),
        (flow.ToIsland(), "title"),
        (flow.ToRescue(), "rescue"),
        (flow.ToShrine(), "village"),
        (flow.ToPractice(), "village"),
        (flow.ToBook(flow.ToVillage()), "village"),
        (flow.ToBedtime(), None),
        (flow.ToCrash(None), None),
    ],
)
def test_each_screen_has_its_music(content, destination, piece):
    path = music_for(destination, content)
    assert (path and path.stem) == piece


def test_a_stages_music_lasts_through_its_fights_and_choices_and_a_boss_has_its_own(content):
    from game.rules.expedition.run.run import Run
    from game.rules.expedition.run.village import Village

    for stage, boss in zip(content.stages, [*["boss"] * 4, "last_boss"], strict=True):
        for spot in stage.spots:
            run = Run(content.expedition.rules, content.stages, Village(), stage, seed=1)
            run.touch(spot)
            screens = (flow.ToRun(run), flow.ToRunPause(run), flow.ToOptions(flow.ToRunPause(run)))
            pieces = {music_for(screen, content).stem for screen in screens}
            assert pieces == {boss if spot == stage.boss else stage.id}


@pytest.mark.window
def test_each_theme_has_its_own_piece_which_goes_on_from_puzzle_to_puzzle(window, content):
    player = Player(window, content, practised())
    mixer, playbacks = player.app.ui.sound.mixer, {}
    for file in (content.puzzle_files[index] for index in (0, 1, 19)):
        player.jump_to(file.puzzle.number)
        player.wait(2)
        (playing,) = mixer.playing_on(Bus.MUSIC)
        assert playing.path.stem == file.set_design.theme.name
        assert playing.playback.volume <= player.app.ui.preferences.music
        assert playbacks.setdefault(playing.path, playing.playback) is playing.playback
    assert len(playbacks) == 2


@pytest.mark.window
def test_the_notes_rise_as_the_child_counts_and_a_merge_sounds_its_number(
    window, content, monkeypatch
):
    player = Player(window, content, practised())
    heard = note_spy(player, monkeypatch)
    player.jump_to(3)
    player.solve()
    total = sum(content.puzzles[2].start)
    assert heard[-total:] == list(range(1, total + 1))
    merging = next(puzzle for puzzle in content.puzzles if puzzle.kind is Kind.MERGE)
    heard.clear()
    player.jump_to(merging.number)
    player.solve()
    assert heard == [sum(merging.start)]


@pytest.mark.window
def test_a_rescue_counts_in_rising_notes(window, content, monkeypatch):
    player = Player(window, content, rescuing(content))
    rescuer, heard = RescuePlayer(player), note_spy(player, monkeypatch)
    rescuer.begin(Kind.BRIDGE)
    rescuer.solve()
    rescuer.watch()
    whole = rescuer.rescue.sum.whole
    assert heard[-3:] == [whole - 1, whole, whole]
