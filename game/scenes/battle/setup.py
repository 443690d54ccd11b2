"""A battle, and how its screen differs between practice and a run."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from game.content.pictures import Picture
from game.rules.battle.arrivals import begin
from game.rules.battle.battle import Battle, BattlePhase
from game.rules.battle.encounter import Rulebook
from game.rules.battle.party import Party
from game.rules.expedition.run.events import Event as RunEvent
from game.rules.expedition.run.perks import Perk
from game.saves.store import Store
from game.scenes.battle.lessons import LESSONS, WARD_LESSONS, Lesson
from game.scenes.flow import Destination, ToBattle, ToPractice


@dataclass(frozen=True)
class BattleSetup:
    battle: Battle
    background: str
    lessons: tuple[Lesson, ...]
    ended: Callable[[], None]
    """Called the moment that it is won or lost, before the player has pressed anything."""
    onward: Callable[[], None]
    give_up: Callable[[], None]
    again: Callable[[], None] | None = None
    interrupted_road: bool = False
    """If so, the first keys pressed were meant for running and jumping, and are ignored."""
    perks: Mapping[Perk, int] = field(default_factory=dict)
    loot: Callable[[], Sequence[RunEvent]] = tuple
    """What a win has earned, once `ended` has been called."""
    changed: Callable[[], None] = lambda: None
    """Called after each command, flip and action that does not end it."""
    leave_for_now: Callable[[], None] | None = None
    starts_paused: bool = False


def in_practice(
    plan: ToBattle, rulebook: Rulebook, store: Store, go: Callable[[Destination], None]
) -> BattleSetup:
    party = Party.of(plan.party, rulebook.settings.orb_health)
    battle = begin(rulebook, plan.encounter, plan.seed, party)

    def record() -> None:
        if battle.stage is BattlePhase.WON:
            store.save(store.save_data.having_won(plan.encounter.id))

    leave = partial(go, ToPractice(plan.encounter.id))
    again = partial(go, replace(plan, seed=plan.seed + 1))
    is_unbeaten = plan.encounter.id not in store.save_data.battles_won
    lessons = LESSONS * plan.teaches + WARD_LESSONS * is_unbeaten
    return BattleSetup(battle, Picture.BATTLE_NIGHT, lessons, record, leave, leave, again)
