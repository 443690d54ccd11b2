"""The quickest chain of known links from one state to a spot or a node."""

import heapq
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from authoring.routes.links import Link, LinkTable
from authoring.routes.moves import JUMPS
from authoring.routes.regions import Explorer
from authoring.routes.survey import Reach, State, meets_boss, presses, state_after
from game.rules.expedition.stage import PICK_UPS, Spot

# Costs are in ticks.
PRESS_COST = 15
JUMP_COST = 6
TIMING_COST = 40
UNSURE_COST = 600

MARGIN_COLUMNS = 14
"""How far beyond the sections of its two ends a plan may look."""


class PlanStep(NamedTuple):
    link: Link | None
    """None for a press of Down on a plate."""
    after: State


class Planner:
    def __init__(self, table: LinkTable, avoided: frozenset[int]) -> None:
        """`avoided` has the indexes of the stops that no plan touches."""
        self._table, self._avoided = table, avoided
        self._explorers: dict[tuple[bool, range], Explorer] = {}
        self._any = Explorer(table, only_sure=False)

    def plan(self, start: State, goal: Spot | int) -> list[PlanStep] | None:
        """To touch a spot, or to stand at a node. Jumps without slack come last."""
        table = self._table
        here = table.footholds.of_node[start[1]].cell.column
        there = goal.column if isinstance(goal, Spot) else table.footholds.of_node[goal].cell.column
        first, last = (table.stage.section_at(x).columns for x in sorted((here, there)))
        columns = range(first.start - MARGIN_COLUMNS, last.stop + MARGIN_COLUMNS)
        within = table.footholds.nodes_in(columns)
        if (plan := self._cheapest(start, goal, within, only_sure=True)) is not None:
            return plan
        for only_sure in (True, False):
            if (only_sure, columns) not in self._explorers:
                explorer = Explorer(table, only_sure=only_sure, within=within)
                self._explorers[only_sure, columns] = explorer
            reach = Reach(self._explorers[only_sure, columns], self._avoided).extend([start])
            if isinstance(goal, Spot) and goal.kind in PICK_UPS:
                reach.can_take(goal)
            if (plan := self._cheapest(start, goal, within, only_sure=only_sure)) is not None:
                return plan
        return None

    def forget(self, link: Link, start: State) -> None:
        """For a link that failed when it was played on from the moves before it."""
        table, (situation, node) = self._table, start
        table.at(situation, table.situations.view_of(situation), node).links.remove(link)
        self._explorers.clear()

    def _cheapest(
        self, start: State, goal: Spot | int, within: int, *, only_sure: bool
    ) -> list[PlanStep] | None:
        is_goal, order = _test_for(goal), count()
        queue: list[tuple[int, int, PlanStep, State | None]] = [(0, 0, PlanStep(None, start), None)]
        came_by: dict[State, tuple[PlanStep, State | None]] = {}
        while queue:
            cost, _, last, before = heapq.heappop(queue)
            if is_goal(last):
                plan = []
                while before:
                    plan.append(last)
                    last, before = came_by[before]
                return plan[::-1]
            state = last.after
            if (
                state in came_by
                or not within >> state[1] & 1
                or (last.link and meets_boss(last.link))
            ):
                continue
            came_by[state] = last, before
            for more, each in self._steps_from(state, only_sure=only_sure):
                heapq.heappush(queue, (cost + more, next(order), each, state))
        return None

    def _steps_from(self, state: State, *, only_sure: bool) -> list[tuple[int, PlanStep]]:
        table, (situation, node) = self._table, state
        pressed = presses(self._any, situation, 1 << node)
        steps = [(PRESS_COST, PlanStep(None, after)) for after in pressed]
        for link in table.at(situation, table.situations.view_of(situation), node).links:
            if link.outcome.is_hurt or (only_sure and not link.is_sure):
                continue
            if not any(spot.index in self._avoided for spot in link.outcome.spots):
                cost = link.ticks + JUMP_COST * (link.move.style in JUMPS)
                cost += TIMING_COST * link.is_timed + UNSURE_COST * (not link.is_sure)
                steps.append((cost, PlanStep(link, state_after(self._any, situation, link))))
        return steps


def _test_for(goal: Spot | int) -> Callable[[PlanStep], bool]:
    if isinstance(goal, int):
        return lambda step: step.after[1] == goal
    if goal.kind in PICK_UPS:
        return lambda step: step.link is not None and goal.index in step.link.outcome.pick_ups
    return lambda step: step.link is not None and goal in step.link.outcome.spots
