"""All that a party can reach, over every situation, and from where it can go on to the end."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from authoring.routes.footholds import FootholdKind, members
from authoring.routes.links import Link
from authoring.routes.regions import Explorer, NodeRegion
from authoring.routes.situations import Situation
from game.rules.expedition.stage import Spot, SpotKind

State = tuple[Situation, int]
"""A situation and a node."""


@dataclass
class Reach:
    """Grows by `extend`."""

    explorer: Explorer
    avoided: frozenset[int] = frozenset()
    """The indexes of stops that it does not touch."""
    also: Callable[[Situation, int], Iterable[State]] = lambda situation, nodes: ()
    """Where the party may be put other than by a move, given some nodes that it reaches."""
    nodes: dict[Situation, int] = field(default_factory=lambda: defaultdict(int))
    met: set[int] = field(default_factory=set)
    """The indexes of the tracked spots that it has touched."""
    _left: set[tuple[Situation, int]] = field(default_factory=set)
    """The regions whose exits it has followed."""

    def extend(self, states: Iterable[State]) -> "Reach":
        stack = list(states)
        while stack:
            situation, node = stack.pop()
            if self.nodes[situation] >> node & 1:
                continue
            region = self.explorer.region_of(situation, node)
            new = region.nodes & ~self.nodes[situation]
            self.nodes[situation] |= new
            stack += presses(self.explorer, situation, new)
            # Each exit calls left orbs back, so where it leads does not depend on the plates.
            whole = Situation(situation.orbs, (), situation.cleared)
            if (whole, id(region)) not in self._left:
                self._left.add((whole, id(region)))
                stack += self.also(whole, region.nodes)
                stack += self._beyond(whole, region.exits)
        return self

    def _beyond(self, situation: Situation, exits: Iterable[Link]) -> Iterator[State]:
        for link in exits:
            spots = link.outcome.spots
            if not any(spot.index in self.avoided for spot in spots):
                self.met.update(spot.index for spot in spots)
                if not meets_boss(link):
                    yield state_after(self.explorer, situation, link)

    @property
    def anywhere(self) -> int:
        """The nodes that it reaches in some situation."""
        union = 0
        for nodes in self.nodes.values():
            union |= nodes
        return union

    def can_take(self, pick_up: Spot) -> bool:
        return any(self.explorer.can_take(*each, pick_up) for each in self.nodes.items() if each[1])


class _WaysOut(NamedTuple):
    """Of a situation, while it has these nodes and the table has this many links."""

    nodes: int
    link_count: int
    to_states: list[tuple[int, State]]
    """By an exit or a press: each state, with the nodes that lead to it."""


class WaysOn:
    """Finds which of the reached nodes lead to one of `ends`, or to the boss."""

    def __init__(self, reach: Reach, ends: int) -> None:
        self._reach, self._explorer, self._ends = reach, reach.explorer, ends
        self._table = reach.explorer.table
        self._good: dict[Situation, int] = defaultdict(int)
        self._blinks = self._table.footholds.nodes_of(FootholdKind.BLINK)
        self._leading: dict[tuple[int, int, int, int], int] = {}
        self._exits: dict[tuple[object, ...], list[tuple[int, State]]] = {}
        self._ways_out: dict[Situation, _WaysOut] = {}
        self._starts: dict[tuple[int, int, int], dict[int, int]] = {}
        self._regions: dict[tuple[int, int, int, int], NodeRegion] = {}

    def stuck(self) -> dict[Situation, int]:
        """The nodes that do not. Nobody stays on a blinking ledge, so those are left out."""
        size = None
        while size != (size := self._size()):
            # Spots stay cleared, so a situation leads only to its own group or an earlier one.
            groups: dict[tuple[frozenset[int], int], list[Situation]] = defaultdict(list)
            for situation in self._reach.nodes:
                groups[situation.cleared, situation.orbs].append(situation)
            for key in sorted(groups, key=lambda key: (-len(key[0]), -key[1])):
                self._settle(groups[key])
        return {each: nodes for each in self._reach.nodes if (nodes := self._stuck_in(each))}

    def _size(self) -> tuple[int, int]:
        reached = sum(nodes.bit_count() for nodes in self._reach.nodes.values())
        return reached, sum(map(int.bit_count, map(self._stuck_in, self._reach.nodes)))

    def _stuck_in(self, situation: Situation) -> int:
        return self._reach.nodes[situation] & ~self._good[situation] & ~self._blinks

    def _settle(self, group: list[Situation]) -> None:
        """By known links while that finds more, and only then by trying new moves."""
        while group := [situation for situation in group if self._stuck_in(situation)]:
            group.reverse()
            if sum(map(self._spread, group)):
                continue
            hopeful = [situation for situation in group if self._good[situation]]
            if not (any(map(self._search, hopeful)) or any(map(self._search, group))):
                return

    def _spread(self, situation: Situation) -> bool:
        """Marks what known links show to be good, and returns whether that is anything new."""
        nodes, good, count = self._reach.nodes[situation], self._good, self._table.link_count
        ways = self._ways_out.get(situation)
        seeds = before = followed = good[situation]
        if ways is None or ways.nodes != nodes or ways.link_count != count:
            ways = self._ways_out[situation] = self._ways_out_of(situation, nodes)
            seeds, followed = seeds | nodes & self._ends, 0
        for starts, (after, end) in ways.to_states:
            if end < 0 or good[after] >> end & 1:
                seeds |= starts
        if seeds != followed:
            good[situation] = self._leading_to(seeds, followed, situation, nodes)
        return before != good[situation]

    def _ways_out_of(self, situation: Situation, nodes: int) -> _WaysOut:
        exits = self._exits_from(situation, self._table.situations.view_of(situation), nodes)
        pressed = ((1 << state[1], state) for state in presses(self._explorer, situation, nodes))
        return _WaysOut(nodes, self._table.link_count, [*exits, *pressed])

    def _leading_to(self, seeds: int, followed: int, situation: Situation, nodes: int) -> int:
        """The seeds, and the nodes that lead to one. Those that lead to `followed` are in it."""
        key = self._table.situations.view_of(situation), nodes, self._table.link_count
        if (found := self._leading.get((*key, seeds))) is None:
            if (starts := self._starts.get(key)) is None:
                starts = self._starts[key] = defaultdict(int)
                for link in self._explorer.links_from(situation, nodes):
                    if not link.is_exit:
                        starts[link.outcome.end] |= 1 << link.start
            found, fresh = seeds, seeds & ~followed
            while fresh:
                known = found
                for node in members(fresh):
                    found |= starts[node]
                fresh = found ^ known
            self._leading[*key, seeds] = found
        return found

    def _exits_from(self, situation: Situation, view: int, nodes: int) -> list[tuple[int, State]]:
        """Each state that they lead to, with the nodes that do. The boss's node is negative."""
        key = (view, nodes, self._table.link_count, situation.orbs, situation.cleared)
        if key not in self._exits:
            starts: dict[State, int] = defaultdict(int)
            for link in self._explorer.links_from(situation, nodes):
                if link.is_exit:
                    after, end = state_after(self._explorer, situation, link)
                    starts[after, -1 if meets_boss(link) else end] |= 1 << link.start
            self._exits[key] = [(those, state) for state, those in starts.items()]
        return self._exits[key]

    def _search(self, situation: Situation) -> bool:
        """Explores from each stuck node, and returns whether any has proved good."""
        before, tried = self._good[situation], 0
        for node in members(self._stuck_in(situation)):
            good = self._good[situation]
            if (good | tried) >> node & 1:
                continue
            region = self._region_from(situation, node, good)
            new = region.nodes & ~self._reach.nodes[situation]
            self._reach.extend((situation, each) for each in members(new))
            exits = (link for link in region.exits if not meets_boss(link))
            self._reach.extend(state_after(self._explorer, situation, link) for link in exits)
            self._spread(situation)
            if not self._good[situation] >> node & 1:
                tried |= region.nodes
        return before != self._good[situation]

    def _region_from(self, situation: Situation, node: int, until: int) -> NodeRegion:
        """It is the same for like situations, until another move is tried."""
        key = self._table.situations.view_of(situation), node, until, self._table.attempts
        if key not in self._regions:
            self._regions[key] = self._explorer.explore(situation, 1 << node, until)
        return self._regions[key]


def meets_boss(link: Link) -> bool:
    return any(spot.kind is SpotKind.BOSS for spot in link.outcome.spots)


def state_after(explorer: Explorer, situation: Situation, link: Link) -> State:
    end, spots, _, recalls, _ = link.outcome
    if link.is_exit:
        situation = explorer.table.situations.after(situation, spots, recalled=recalls)
    return situation, end


def presses(explorer: Explorer, situation: Situation, nodes: int) -> list[State]:
    """For each plate among the nodes, the state after one press."""
    return [each for each in explorer.table.presses(situation) if nodes >> each[1] & 1]
