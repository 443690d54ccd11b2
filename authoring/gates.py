"""Opens a number gate with real merges and splits, for the validator and for the bots."""

from game.rules.expedition.run.trial import Trial
from game.rules.magnets.board import Board
from game.rules.magnets.commands import Command, Merge, Split
from game.rules.magnets.play import Outcome
from game.rules.magnets.ways import Step, Tool


def opened(trial: Trial) -> Trial | None:
    """The trial with its gate open; None if it cannot be opened."""
    play = trial.gate_play
    for step in trial.way or ():
        outcome = play.apply(_command_for(step, play.board))
        if not isinstance(outcome, Outcome):
            return None
        play = outcome.play
    trial = trial.with_play(play)
    return trial if trial.is_open else None


def _command_for(step: Step, board: Board) -> Command:
    friends, pair = sorted(board.friends, key=lambda friend: friend.number), step.pair
    if step.tool is Tool.SPLIT:
        whole = next(friend for friend in friends if friend.number == pair.whole)
        return Split(tuple(sorted(whole.orbs)[: pair.smaller]))
    smaller = next(friend for friend in friends if friend.number == pair.smaller)
    larger = next(each for each in friends if each.number == pair.larger and each != smaller)
    return Merge(min(smaller.orbs), min(larger.orbs))
