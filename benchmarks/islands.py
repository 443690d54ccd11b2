"""A child's island as it might be after some days of play."""

import random
from dataclasses import replace

from game.content.library import Content
from game.render.heroes.outfits import kind_of
from game.rules.island.commands import IslandRefusal, KeepStatue, PlaceProp, Wear, apply
from game.rules.island.island import Island
from game.rules.magnets.bodies import standing
from game.space.vector import ORIGIN, Vec3

SHAPES = (
    standing(range(6), ORIGIN),
    {orb: Vec3(0, orb + 0.5, 0) for orb in range(10)},
    standing(range(10), ORIGIN),
    {orb: Vec3(orb % 2, orb // 2 % 2 + 0.5, orb // 4) for orb in range(8)},
    {orb: Vec3(orb, 0.5, 0) for orb in range(10)},
    standing(range(9), ORIGIN),
)


def opened_by(content: Content, day: int) -> Island:
    """With every gift up to that day opened, and nothing used."""
    return replace(Island().receiving(content.island.plan.gifts_by(day)), unseen=())


def furnished_by(content: Content, day: int, seed: int = 1) -> Island:
    """Each prop is dropped at random until it lands. Friends are dressed, and plinths filled."""
    plan, chance, island = content.island.plan, random.Random(seed), opened_by(content, day)

    def after(command: PlaceProp | Wear | KeepStatue) -> Island:
        outcome = apply(island, command, plan)
        return island if isinstance(outcome, IslandRefusal) else outcome

    for prop in [*island.props] * 4:
        if island.props[prop] is None:
            island = after(PlaceProp(prop, Vec3(chance.uniform(-6, 6), 0, chance.uniform(-6, 6))))
    for kind in ("hat", "mask", "cape"):
        costumes = (each for each in island.costumes if kind_of(each) == kind)
        for number, costume in zip((3, 10, 5), costumes, strict=False):
            island = after(Wear(number, costume))
    for shape in SHAPES:
        island = after(KeepStatue(shape))
    return island
