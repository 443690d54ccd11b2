"""All that a party can reach, over every situation, and from where it can go on to the end."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from authoring.routes.footholds import FootholdKind, members
from authoring.routes.links import Link
from authoring.routes.regions import Explorer
from authoring.routes.situations import Situation
from game.rules.expedition.mechanisms import after_a_press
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
    """Where else things outside the party's control may put it, given some nodes newly reached."""
    nodes: dict[Situation, int] = field(default_factory=lambda: defaultdict(int))
    met: dict[Spot, set[int]] = field(default_factory=lambda: defaultdict(set))
    """The tracked spots that it has touched, and with how many orbs."""

    def extend(self, states: Iterable[State]) -> "Reach":
        stack = list(states)
        while stack:
            situation, node = stack.pop()
            if self.nodes[situation] >> node & 1:
                continue
            region = self.explorer.region_of(situation, node)
            new = region.nodes & ~self.nodes[situation]
            self.nodes[situation] |= new
            stack += self.also(situation, new)
            stack += (after for _, after in presses(self.explorer, situation, new))
            for link in region.exits:
                spots = link.outcome.spots
                if not any(spot.index in self.avoided for spot in spots):
                    for spot in spots:
                        self.met[spot].add(situation.orbs)
                    if not meets_boss(link):
                        stack.append(state_after(self.explorer, situation, link))
        return self

    @property
    def anywhere(self) -> int:
        """The nodes that it reaches in some situation."""
        union = 0
        for nodes in self.nodes.values():
            union |= nodes
        return union

    def can_take(self, pick_up: Spot) -> bool:
        return any(self.explorer.can_take(*each, pick_up) for each in self.nodes.items() if each[1])


class WaysOn:
    """Finds which of the reached nodes lead to one of `ends`, or to the boss."""

    def __init__(self, reach: Reach, ends: int) -> None:
        self._reach, self._explorer, self._ends = reach, reach.explorer, ends
        self._table = reach.explorer.table
        self._good: dict[Situation, int] = defaultdict(int)
        self._blinks = self._table.footholds.nodes_of(FootholdKind.BLINK)
        self._leading: dict[tuple[int, int, int, int], int] = {}
        self._exits: dict[tuple[int, int, int], list[Link]] = {}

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
        nodes, good = self._reach.nodes[situation], self._good
        view, count = self._table.situations.view_of(situation), self._table.link_count
        if (view, nodes, count) not in self._exits:
            links = self._explorer.links_from(situation, nodes)
            self._exits[view, nodes, count] = [link for link in links if link.is_exit]
        seeds = good[situation] | nodes & self._ends
        for link in self._exits[view, nodes, count]:
            if not seeds >> link.start & 1:
                after, end = state_after(self._explorer, situation, link)
                seeds |= (meets_boss(link) or good[after] >> end & 1) << link.start
        for node, (after, _) in presses(self._explorer, situation, nodes):
            seeds |= good[after] & 1 << node
        if (key := (view, nodes, count, seeds)) not in self._leading:
            self._leading[key] = _leading_to(seeds, self._explorer.links_from(situation, nodes))
        before, good[situation] = good[situation], self._leading[key]
        return before != good[situation]

    def _search(self, situation: Situation) -> bool:
        """Explores from each stuck node, and returns whether any has proved good."""
        before, tried = self._good[situation], 0
        for node in members(self._stuck_in(situation)):
            good = self._good[situation]
            if (good | tried) >> node & 1:
                continue
            region = self._explorer.explore(situation, 1 << node, until=good)
            new = region.nodes & ~self._reach.nodes[situation]
            self._reach.extend((situation, each) for each in members(new))
            exits = (link for link in region.exits if not meets_boss(link))
            self._reach.extend(state_after(self._explorer, situation, link) for link in exits)
            self._spread(situation)
            if not self._good[situation] >> node & 1:
                tried |= region.nodes
        return before != self._good[situation]


def meets_boss(link: Link) -> bool:
    return any(spot.kind is SpotKind.BOSS for spot in link.outcome.spots)


def state_after(explorer: Explorer, situation: Situation, link: Link) -> State:
    end, spots, _, recalls, _ = link.outcome
    if link.is_exit:
        situation = explorer.table.situations.after(situation, spots, recalled=recalls)
    return situation, end


def presses(explorer: Explorer, situation: Situation, nodes: int) -> Iterator[tuple[int, State]]:
    """For each plate among the nodes, its node and the state after one press."""
    orbs, left_on, cleared = situation
    for node, plate in explorer.table.plates.items():
        if nodes >> node & 1:
            yield node, (Situation(orbs, after_a_press(left_on, orbs, plate), cleared), node)


def _leading_to(seeds: int, links: list[Link]) -> int:
    starts: dict[int, list[int]] = defaultdict(list)
    for link in links:
        if not link.is_exit:
            starts[link.outcome.end].append(link.start)
    stack = list(members(seeds))
    while stack:
        for start in starts.get(stack.pop(), ()):
            if not seeds >> start & 1:
                seeds |= 1 << start
                stack.append(start)
    return seeds
