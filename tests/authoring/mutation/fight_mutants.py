"""One change to a unit, a card, an encounter or a roster that keeps the file well formed."""

import json
import random

from tests.authoring.mutation.mutants import KINDS, Mutant

SIDES = ("allFoes", "allAllies", "frontFoe", "weakestAlly")
AMOUNTS = (1, 9, 40, 9999)
FOES = ("egg_ghost", "mask_dancer", "haetae", "snow_child", "star_turtle", "toad", "wisp")


def any_effect(chance):
    target, value, turns = chance.choice(SIDES), chance.choice(AMOUNTS), chance.choice((1, 3, 99))
    return chance.choice(
        [
            *({"type": kind, "value": value} for kind in ("damage", "heal", "shield")),
            *({"type": kind, "duration": turns} for kind in ("stun", "freeze", "silence", "root")),
            *({"type": kind} for kind in ("reset", "trigger", "halve", "merge")),
            {"type": "poison", "value": value, "duration": turns},
            {"type": "slow", "value": 3, "duration": turns},
            {"type": "delay", "value": 3},
        ]
    ) | {"target": target}


def any_question(chance):
    asked = [{"sum": chance.randint(2, 30)}, {"equalBlows": chance.randint(2, 6)}]
    return chance.choice([*asked, {"from": {"atLeast": 9}}]) | {"stays": chance.random() < 0.5}


def any_trigger(chance):
    return [{"on": chance.choice(("flip", "act", "foeAct")), "effects": [any_effect(chance)]}]


def changes_to_a_unit(data, chance):
    only = {**data["intents"][0], "cycle": chance.randint(1, 3), "effects": [any_effect(chance)]}
    yield ("intents", 0), only
    yield ("triggers",), any_trigger(chance)
    if "hp" in data:
        yield ("intents",), [only]
        yield ("hp",), min(data["hp"] * chance.choice((2, 4, 1000)), 99_999)
        yield ("question",), any_question(chance)
        yield ("intents",), [{**only, "effects": [{"type": "summon", "unit": chance.choice(FOES)}]}]


def changes_to_a_card(data, chance):
    yield ("effects",), [any_effect(chance)]
    yield ("triggers",), any_trigger(chance)
    yield ("cost",), chance.choice((0, 10))


def changes_to_an_encounter(data, chance):
    yield ("party",), chance.choice(([1, 1, 1], [3], [10]))
    yield ("deck",), [chance.choice(("pot_lid", "ginseng", "yawn"))] * 6
    yield ("waves", 0), [{"unit": chance.choice(FOES)}] * chance.randint(1, 6)


def changes_to_a_roster(data, chance):
    tier = chance.choice(("opening", "buildUp", "elites", "boss"))
    yield (tier, chance.choice(("health", "force"))), chance.choice((10, 300, 700, 2000))
    yield ("buildUp", "fights", 0), " ".join([chance.choice(FOES)] * chance.randint(1, 3))
    yield ("kit",), {"party": data["kit"]["party"]}


CHANGES = {
    "unit": changes_to_a_unit,
    "card": changes_to_a_card,
    "encounter": changes_to_an_encounter,
    "roster": changes_to_a_roster,
}


def fight_mutant(folder, kind, seed):
    chance = random.Random(f"{kind} {seed}")
    path = chance.choice(sorted(folder.glob(KINDS[kind])))
    changes = list(CHANGES[kind](json.loads(path.read_bytes()), chance))
    return Mutant(kind, path, *chance.choice(changes))
