"""What the bots do at a fork, at its stops, and at a gate with several splits."""

from collections.abc import Sequence

from authoring.simulation.drafting import AnyChoices, PlannedChoices
from game.rules.expedition.run.phases import AtFire, AtGate, AtPeddler, AtTale, TaleEnd
from game.rules.expedition.run.run import Run

StopPhase = AtFire | AtPeddler | AtTale | TaleEnd
Choices = AnyChoices | PlannedChoices


def play_stop(run: Run, phase: StopPhase, choices: Choices) -> None:
    """Makes one choice."""
    match phase:
        case AtFire(prizes):
            index = _best([choices.worth_of_prize(prize) for prize in prizes])
            run.choose(index, choices.card_to_change(prizes[index].change))
        case AtPeddler():
            _shop(run, phase, choices)
        case AtTale(variant) if variant.answers:
            run.choose(choices.answer(variant))
        case AtTale():
            run.choose(_tale_choice(run, phase, choices))
        case TaleEnd(prize=prize):
            run.choose(0, choices.card_to_change(prize.change))


def best_split(gate: AtGate, choices: Choices) -> int:
    return _best([choices.worth_of_prize(split.prize) for split in gate.splits])


def _shop(run: Run, peddler: AtPeddler, choices: Choices) -> None:
    gains = {
        index: choices.worth_of_prize(ware.prize) - choices.worth_of_coins(ware.price)
        for index, ware in enumerate(peddler.wares)
        if ware.price <= run.coins
    }
    if gains and gains[best := max(gains, key=gains.__getitem__)] > 0:
        run.buy(best, choices.card_to_change(peddler.wares[best].prize.change))
    else:
        run.choose(0)


def _tale_choice(run: Run, tale: AtTale, choices: Choices) -> int:
    """By the prizes and the odds, which the screen shows."""
    stops, worths = run.stops, {}
    for index, choice in enumerate(tale.variant.choices):
        if not stops.refusal_of(choice):
            lucky, unlucky = (
                choices.worth_of_prize(stops.resolve_amounts(result.prize))
                for result in (choice.result, choice.unlucky or choice.result)
            )
            worths[index] = lucky + (unlucky - lucky) * choice.risk / 100
    return max(worths, key=worths.__getitem__)


def _best(worths: Sequence[float]) -> int:
    return worths.index(max(worths))
