"""The JSON of a profile's `Child`: the learner, the days, the rescue in progress and the island."""

from dataclasses import asdict

from game.rules.child import Child, SavedRescue
from game.rules.island.island import Island, Statue
from game.rules.island.plan import Gift, GiftKind
from game.rules.magnets.board import MOST_RESCUE_ORBS, Friend
from game.rules.magnets.objectives.rescue import Tries
from game.rules.magnets.puzzle import Kind
from game.rules.magnets.ways import Pair
from game.rules.rescues.day import Day, PlayTime
from game.rules.rescues.learner import FactRecord, KindRecord, Learner, StartingPoint
from game.rules.rescues.spec import RescueSpec
from game.saves.migrations import Json
from game.saves.profile_json import board_from, board_json
from game.space.vector import Vec3


def child_json(child: Child) -> Json:
    return {
        "name": child.name,
        "learner": _learner_json(child.learner),
        "day": asdict(child.day),
        "playTime": _play_time_json(child.play_time),
        "rescue": _rescue_json(child.rescue) if child.rescue else None,
        "island": _island_json(child.island),
        "demosSeen": sorted(child.demos_seen),
        "finaleSeen": child.finale_seen,
        "villageLocked": child.village_locked,
    }


def child_from(data: Json) -> Child:
    day = data["day"]
    return Child(
        data["name"],
        _learner(data["learner"]),
        Day(day["number"], day["date"], tuple(day["rescued"])),
        _play_time(data["playTime"]),
        _rescue(data["rescue"]) if data["rescue"] else None,
        _island(data["island"]),
        frozenset(map(Kind, data["demosSeen"])),
        data["finaleSeen"],
        data["villageLocked"],
    )


def _learner_json(learner: Learner) -> Json:
    return {
        "ability": learner.ability,
        "allOpen": learner.all_open,
        "start": learner.start,
        "kinds": {
            kind: {
                "rating": record.rating,
                "tries": record.tries,
                "right": record.right,
                "lastRescue": record.last_rescue,
            }
            for kind, record in learner.kinds.items()
        },
        "facts": [
            {
                "pair": [fact.smaller, fact.larger],
                "rating": record.rating,
                "recent": record.recent,
                "daysRight": record.days_right,
                "lastDay": record.last_day,
                "lastRescue": record.last_rescue,
                "lastKind": record.last_kind,
                "known": record.known,
            }
            for fact, record in learner.facts.items()
        ],
    }


def _learner(data: Json) -> Learner:
    kinds = {
        Kind(kind): KindRecord(entry["rating"], entry["tries"], entry["right"], entry["lastRescue"])
        for kind, entry in data["kinds"].items()
    }
    facts = {
        Pair.of(*entry["pair"]): FactRecord(
            entry["rating"],
            tuple(entry["recent"]),
            entry["daysRight"],
            entry["lastDay"],
            entry["lastRescue"],
            Kind(entry["lastKind"]),
            entry["known"],
        )
        for entry in data["facts"]
    }
    return Learner(data["ability"], kinds, facts, data["allOpen"], StartingPoint(data["start"]))


def _play_time_json(play_time: PlayTime) -> Json:
    return {
        "seconds": list(play_time.seconds.items()),
        "totalSeconds": play_time.total_seconds,
        "limit": play_time.limit,
        "extension": play_time.extension,
    }


def _play_time(data: Json) -> PlayTime:
    extension = tuple(data["extension"]) if data["extension"] else None
    return PlayTime(dict(data["seconds"]), data["totalSeconds"], data["limit"], extension)


def _rescue_json(rescue: SavedRescue) -> Json:
    fact = rescue.spec.fact
    return {
        "kind": rescue.spec.kind,
        "level": rescue.spec.level,
        "fact": [fact.smaller, fact.larger] if fact else None,
        "seed": rescue.seed,
        "animal": rescue.animal,
        "fingerprint": rescue.fingerprint,
        **board_json(rescue.board),
        "misses": rescue.tries.misses,
        "helped": rescue.tries.helped,
        "served": rescue.tries.served,
        "madeFrom": [
            {"orbs": sorted(friend.orbs), "number": number}
            for friend, number in rescue.tries.made_from
        ],
    }


def _rescue(data: Json) -> SavedRescue:
    fact = Pair.of(*data["fact"]) if data["fact"] else None
    made_from = tuple(
        (Friend(frozenset(made["orbs"])), made["number"]) for made in data["madeFrom"]
    )
    return SavedRescue(
        RescueSpec(Kind(data["kind"]), data["level"], fact),
        data["seed"],
        data["animal"],
        data["fingerprint"],
        board_from(data, MOST_RESCUE_ORBS),
        Tries(data["misses"], data["helped"], tuple(data["served"]), made_from),
    )


def _island_json(island: Island) -> Json:
    return {
        "animals": [{"id": animal, "rescues": times} for animal, times in island.animals.items()],
        "costumes": island.costumes,
        "worn": {str(number): sorted(outfit) for number, outfit in island.worn.items()},
        "props": [{"id": prop, "at": place} for prop, place in island.props.items()],
        "plinths": [
            {"id": plinth, "statue": statue.orbs if statue else None}
            for plinth, statue in island.statues.items()
        ],
        "unseen": [{"kind": gift.kind, "id": gift.id} for gift in island.unseen],
    }


def _island(data: Json) -> Island:
    return Island(
        {entry["id"]: entry["rescues"] for entry in data["animals"]},
        tuple(data["costumes"]),
        {int(number): frozenset(outfit) for number, outfit in data["worn"].items()},
        {entry["id"]: Vec3(*entry["at"]) if entry["at"] else None for entry in data["props"]},
        {entry["id"]: _statue(entry["statue"]) for entry in data["plinths"]},
        tuple(Gift(GiftKind(entry["kind"]), entry["id"]) for entry in data["unseen"]),
    )


def _statue(orbs: list[list[float]] | None) -> Statue | None:
    return Statue(tuple(Vec3(*centre) for centre in orbs)) if orbs else None
