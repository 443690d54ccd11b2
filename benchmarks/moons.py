"""How often the sensible bot, with all traits, clears under each moon. The parties take turns."""

import os
from itertools import cycle, islice
from statistics import mean

from authoring.simulation.batch import Cohort, World, mapper
from authoring.simulation.options import Policy, Traits
from game.content.folders import default_content
from game.content.library import load_content

SEEDS = range(5000, 5100)


def main() -> None:
    content = load_content(default_content())
    world = World(content.expedition.rules, content.stages)
    parties = list(islice(cycle(world.expedition.parties), len(SEEDS)))
    with mapper(os.cpu_count() or 1) as map_:
        for moon in world.expedition.moons:
            cohorts = [
                Cohort(Policy.SENSIBLE, Traits.ALL, each, moon=moon.number) for each in parties
            ]
            bosses = [run.bosses for run in map_(world.play, cohorts, SEEDS)]
            clears = mean(beaten == len(world.stages) for beaten in bosses)
            print(
                f"moon {moon.number:2}: {clears:4.0%} clear, {mean(bosses):.2f} bosses", flush=True
            )


if __name__ == "__main__":
    main()
