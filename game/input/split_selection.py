"""Choosing orbs to split off, the same way in the Playground and in battle."""

from collections.abc import Set

from game.rules.magnets.board import OrbId


class SplitSelection:
    def __init__(self) -> None:
        self.splitting = False
        self.orbs: tuple[OrbId, ...] = ()

    def set_splitting(self, splitting: bool) -> None:
        self.splitting, self.orbs = splitting, ()

    def toggle(self, orb: OrbId, friend: Set[OrbId]) -> bool:
        """Choosing in another friend starts over. Returns False rather than choose all its orbs."""
        others = tuple(other for other in self.orbs if other in friend and other != orb)
        chosen = others if orb in self.orbs else (*others, orb)
        if len(chosen) < len(friend):
            self.orbs = chosen
        return len(chosen) < len(friend)

    def pulled_by(self, orb: OrbId, friend: Set[OrbId]) -> tuple[OrbId, ...]:
        """What a drag on the orb takes out, itself first; nothing if it carries the whole friend.

        With nothing chosen in its friend, the orb comes out alone.
        """
        chosen = [other for other in self.orbs if other in friend] or [orb]
        if self.splitting and orb in chosen and len(chosen) < len(friend):
            return orb, *(other for other in chosen if other != orb)
        return ()
