"""The JSON of a profile's puzzles and Night Village."""

from dataclasses import asdict

from game.rules.expedition.run.history import Fate, PastRun
from game.rules.expedition.run.village import Records, Village
from game.rules.magnets.board import MOST_ORBS, Board, Friend
from game.rules.magnets.progress import Progress, Slot
from game.rules.magnets.puzzle import Demo
from game.rules.magnets.sums import Sum, SumForm
from game.rules.magnets.ways import Pair
from game.saves.migrations import Json
from game.space.camera import Camera
from game.space.vector import Vec3


def progress_json(progress: Progress) -> Json:
    return {
        "completed": sorted(progress.completed),
        "demosSeen": sorted(progress.demos_seen),
        "slots": [_slot_json(slot) for slot in progress.slots.values()],
        "freePlay": _slot_json(progress.free_play) if progress.free_play else None,
        "made": [[pair.smaller, pair.larger] for pair in sorted(progress.made)],
        "split": [[pair.smaller, pair.larger] for pair in sorted(progress.split)],
        "helped": [
            {"sum": _sum_json(task), "times": times} for task, times in progress.helped.items()
        ],
    }


def progress_from(data: Json) -> Progress:
    return Progress(
        completed=frozenset(data["completed"]),
        demos_seen=frozenset(map(Demo, data["demosSeen"])),
        slots={slot.puzzle_id: slot for slot in map(_slot, data["slots"])},
        free_play=_slot(data["freePlay"]) if data["freePlay"] else None,
        made=frozenset(_pair(pair) for pair in data["made"]),
        split=frozenset(_pair(pair) for pair in data["split"]),
        helped={_sum(entry["sum"]): entry["times"] for entry in data["helped"]},
    )


def _pair(numbers: list[int]) -> Pair:
    if sum(numbers) > MOST_ORBS:
        raise ValueError(f"no friend has {sum(numbers)} orbs")
    return Pair.of(*numbers)


def _sum_json(task: Sum) -> Json:
    form = task.form.name.lower()
    return {"form": form, "whole": task.whole, "parts": task.parts, "before": task.before}


def _sum(data: Json) -> Sum:
    form = SumForm[data["form"].upper()]
    return Sum(form, data["whole"], tuple(data["parts"]), tuple(data["before"]))


def _slot_json(slot: Slot) -> Json:
    return {
        "sourceStageId": slot.puzzle_id,
        "fingerprint": slot.fingerprint,
        **board_json(slot.board),
        "camera": asdict(slot.camera),
    }


def _slot(data: Json) -> Slot:
    camera = Camera(**data["camera"])
    return Slot(data["sourceStageId"], data["fingerprint"], board_from(data, MOST_ORBS), camera)


def board_json(board: Board) -> Json:
    return {
        "orbs": [{"id": orb, "at": centre} for orb, centre in sorted(board.positions.items())],
        "friends": [sorted(friend.orbs) for friend in board.friends],
        "collected": sorted(board.collected),
        "counted": board.counted,
    }


def board_from(data: Json, most_orbs: int) -> Board:
    return Board(
        {orb["id"]: Vec3(*orb["at"]) for orb in data["orbs"]},
        tuple(Friend(frozenset(orbs)) for orbs in data["friends"]),
        frozenset(data["collected"]),
        tuple(data["counted"]),
        most_orbs=most_orbs,
    )


def village_json(village: Village) -> Json:
    """Keys that release 1 did not have are written only once they hold something."""
    records = village.records
    later = {
        "party": village.party,
        "moon": village.moon != Village.moon and village.moon,
        "history": [_past_run_json(run) for run in village.history],
        "heard": village.heard,
    }
    later_records = {
        "partyBosses": dict(records.party_bosses),
        "moon": records.moon,
        "spirits": dict(records.spirits),
        "tales": records.tales,
        "riddles": records.riddles,
    }
    return {
        "coins": village.coins,
        "traits": dict(village.traits),
        "unlocked": village.unlocked,
        "equipped": village.equipped,
        **{key: value for key, value in later.items() if value},
        "records": {
            "runs": records.runs,
            "clears": records.clears,
            "fightsWon": records.fights_won,
            "farthestStage": records.farthest_stage,
            "highestLevel": records.highest_level,
            "bosses": dict(records.bosses),
            **{key: value for key, value in later_records.items() if value},
        },
    }


def village_from(data: Json) -> Village:
    records_json = data["records"]
    records = Records(
        records_json["runs"],
        records_json["clears"],
        records_json["fightsWon"],
        records_json["farthestStage"],
        records_json["highestLevel"],
        records_json["bosses"],
        records_json.get("partyBosses", {}),
        records_json.get("moon", 0),
        records_json.get("spirits", {}),
        tuple(records_json.get("tales", ())),
        records_json.get("riddles", 0),
    )
    return Village(
        data["coins"],
        data["traits"],
        tuple(data["unlocked"]),
        data["equipped"],
        records,
        data.get("party"),
        data.get("moon", Village.moon),
        tuple(map(_past_run, data.get("history", ()))),
        tuple(data.get("heard", ())),
    )


def _past_run_json(run: PastRun) -> Json:
    return {
        "seed": run.seed,
        "party": run.party,
        "moon": run.moon,
        "firstStage": run.first_stage,
        "lastStage": run.last_stage,
        "fate": run.fate.name.lower(),
        "bosses": run.bosses,
        "level": run.level,
        "coins": run.coins,
        "cards": " ".join(run.cards),
        "items": " ".join(run.items),
        "lostTo": run.lost_to,
    }


def _past_run(data: Json) -> PastRun:
    return PastRun(
        data["seed"],
        data["party"],
        data["moon"],
        data["firstStage"],
        data["lastStage"],
        Fate[data["fate"].upper()],
        data["bosses"],
        data["level"],
        data["coins"],
        tuple(data["cards"].split()),
        tuple(data["items"].split()),
        data["lostTo"],
    )
