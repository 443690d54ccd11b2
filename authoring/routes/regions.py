"""Where a party can go without changing its situation. Sets of nodes are sets of bits."""

import heapq
from collections.abc import Iterator
from math import dist
from typing import NamedTuple

from authoring.routes.footholds import FootholdKind, members
from authoring.routes.links import Link, LinkTable, ends_in_a_fight
from authoring.routes.situations import Situation
from game.rules.expedition.stage import Spot

EVERYWHERE = -1
LANDINGS_TRIED = 3
"""For a pick-up, from each take-off, besides the take-off itself."""


class NodeRegion(NamedTuple):
    nodes: int
    exits: tuple[Link, ...]
    """The links from those nodes that may change the situation."""


class Explorer:
    """Follows known links first, and simulates only moves that might lead somewhere new."""

    def __init__(self, table: LinkTable, *, only_sure: bool, within: int = EVERYWHERE) -> None:
        """It tries for no node outside `within`."""
        self.table, self.only_sure, self._within = table, only_sure, within
        self._firm = table.footholds.nodes_of(FootholdKind.FIRM)
        self._regions: dict[tuple[int, int], NodeRegion] = {}
        self._links: dict[tuple[int, int], tuple[int, list[Link]]] = {}
        self._taken: dict[tuple[int, int, int], bool] = {}
        self._beyond: dict[int, int] = {}

    def region_of(self, situation: Situation, node: int) -> NodeRegion:
        key = self.table.situations.view_of(situation), node
        if key not in self._regions:
            self._regions[key] = self.explore(situation, 1 << node)
        return self._regions[key]

    def explore(self, situation: Situation, starts: int, until: int = 0) -> NodeRegion:
        """Stops early on reaching any of `until`, and tries for those first."""
        table, view = self.table, self.table.situations.view_of(situation)
        reached, closed, stack = starts, starts | ~self._within, list(members(starts))
        exits: list[Link] = []
        queue: list[tuple[float, int, int]] = []

        def follow(links: list[Link]) -> None:
            nonlocal reached, closed
            for link in links:
                if link.is_sure or not self.only_sure:
                    end = link.outcome.end
                    if link.is_exit:
                        exits.append(link)
                        closed |= self._closed_by(link)
                    elif not reached >> end & 1:
                        reached |= 1 << end
                        stack.append(end)

        while stack:
            fresh = []
            while stack:
                fresh.append((node := stack.pop(), known := table.at(situation, view, node)))
                follow(known.links)
            if reached & until:
                break
            closed |= reached
            for node, known in fresh:
                for index, candidate in known.pending.items() if known.sought & ~closed else ():
                    if not candidate.nodes & closed:
                        cost = candidate.cost / (2 if candidate.nodes & until else 1)
                        heapq.heappush(queue, (cost, node, index))
            while queue and not stack:
                _, node, index = heapq.heappop(queue)
                known = table.at(situation, view, node)
                if index in known.pending and not known.pending[index].nodes & closed:
                    follow(table.attempt(situation, known, node, index))
        return NodeRegion(reached, tuple(exits))

    def links_from(self, situation: Situation, nodes: int) -> list[Link]:
        """Those that are known."""
        table, view = self.table, self.table.situations.view_of(situation)
        count, links = self._links.get((view, nodes), (-1, []))
        if count != table.link_count:
            every = (
                link for node in members(nodes) for link in table.at(situation, view, node).links
            )
            links = [link for link in every if link.is_sure or not self.only_sure]
            self._links[view, nodes] = table.link_count, links
        return links

    def can_take(self, situation: Situation, nodes: int, pick_up: Spot) -> bool:
        """Whether a move from these nodes touches it, and leads unhurt to firm ground."""
        key = self.table.situations.view_of(situation), nodes, pick_up.index
        if key not in self._taken:
            links = self._links_that_may_take(situation, nodes, pick_up)
            self._taken[key] = any(self._takes(situation, link, pick_up) for link in links)
        return self._taken[key]

    def _takes(self, situation: Situation, link: Link, pick_up: Spot) -> bool:
        end, spots, pick_ups, recalls, is_hurt = link.outcome
        if pick_up.index not in pick_ups or is_hurt or (self.only_sure and not link.is_sure):
            return False
        if self._firm >> end & 1:
            return True
        after = self.table.situations.after(situation, spots, recalled=recalls)
        region = self.explore(after, 1 << end, until=self._firm)
        return bool(region.nodes & self._firm or region.exits)

    def _links_that_may_take(self, situation: Situation, nodes: int, spot: Spot) -> Iterator[Link]:
        table, graph, view = self.table, self.table.graph, self.table.situations.view_of(situation)
        take_offs = []
        shut = table.situations.shut_doors(situation, range(table.stage.terrain.width))
        for foothold in graph.take_offs_for(spot):
            for node in members(nodes & foothold.nodes):
                yield from table.at(situation, view, node).links
                if not graph.is_behind(shut, foothold, [spot.cell]):
                    take_offs.append((graph.distance(node, spot), node))
        stopped = table.situations.stopped_lifts(situation)
        for _, node in sorted(take_offs):
            start, known = table.footholds.of_node[node], table.at(situation, view, node)
            # The likeliest landing is as far beyond the pick-up as the take-off is before it.
            beyond = (2 * spot.column - start.cell.column, start.cell.row)
            others = sorted(graph.destinations(start), key=lambda other: dist(other.cell, beyond))
            for landing in (*others[:LANDINGS_TRIED], start):
                for candidate in graph.candidates_for(node, landing, 0, stopped, spot):
                    count = len(known.links)
                    table.links_for(situation, known, node, candidate, spot)
                    yield from known.links[count:]

    def _closed_by(self, link: Link) -> int:
        """The nodes that are no longer worth trying for, once this exit is known."""
        if link.outcome.is_hurt:
            return 0
        if (guard := ends_in_a_fight(link)) is None:
            return 1 << link.outcome.end
        if guard.index not in self._beyond:
            columns = range(guard.column, self.table.stage.terrain.width)
            self._beyond[guard.index] = self.table.footholds.nodes_in(columns)
        return self._beyond[guard.index]
