"""The phrases that rules text is made of, from `text/battle/`, and the blanks in them."""

import string
from collections.abc import Iterable, Mapping
from enum import StrEnum, auto

from game.content.texts import TextFile
from game.rules.battle.amounts import COMPARISONS, NAMED_CONDITIONS, ConditionKind, Countable
from game.rules.battle.effects import EffectType, Target
from game.rules.battle.questions import QuestionKind
from game.rules.battle.refusal import Refusal
from game.rules.battle.sheets import IntentKind, Role
from game.rules.battle.triggers import Moment

Phrases = Mapping[str, Mapping[str, str]]
"""By section, then by key."""


class Term(StrEnum):
    """A keyword that is not a status, such as a ward or a twin."""

    SHIELD = auto()
    WARD = auto()
    RAGE = auto()
    UNSTOPPABLE = auto()
    BOSS = auto()
    MAGNET = auto()
    LASTING = auto()
    TWIN = auto()
    STAIR = auto()
    STEP = auto()
    CYCLE = auto()
    COMBO = auto()


Topic = EffectType | Role | IntentKind | Term
"""The keys that have a name and an explanation. Among effects, only statuses do."""

PARTICLES = {"이": "가", "을": "를", "은": "는", "과": "와"}
"""Korean particles after a final consonant, and the form that each takes after a vowel."""

FIRST_SYLLABLE, LAST_SYLLABLE = "가", "힣"
FINALS = 28

SIDE_WORDS = ("foe", "foes", "ally", "allies")
AMOUNTS = ("value", "turns", "cards", "orbs", "unit")
EFFECT_KEYS = (*EffectType, *(f"{each}Aimed" for each in EffectType if each.definition.aiming))
STATUSES = sorted(each for each in EffectType if each.definition.is_status)
TOPICS = (*STATUSES, *Role, *IntentKind, *Term)

OWN_MOMENTS = [each for each in Moment if each.definition.has_friend or each.definition.has_foe]

FRIEND_MOMENTS = (Moment.ACT, Moment.MERGE)
"""Those whose phrase can describe the friend, as in "When an odd friend acts"."""

FRIEND_KINDS = [kind for kind in ConditionKind if kind is not ConditionKind.ALONE]

Sections = Mapping[str, tuple[Iterable[str], tuple[str, ...]]]

SECTIONS: Sections = {
    "effects": (EFFECT_KEYS, ("target", *AMOUNTS)),
    "followUps": (EFFECT_KEYS, AMOUNTS),
    "targets": ((*Target, "picked"), SIDE_WORDS),
    "sides": (SIDE_WORDS, ()),
    "counts": (("turn", "turns", "card", "cards", "orb", "orbs"), ("count",)),
    "notes": (("stack", "ignore", "once", "repeat"), ("text", "count")),
    "countables": (Countable, ()),
    "amounts": (
        ("times", "plus", "minus", "most", "percent", "unknown", "present", "its", "each", "pick"),
        ("text", "number"),
    ),
    "conditions": (
        (*NAMED_CONDITIONS, "if", "ifTarget", "ifEach"),
        ("text", "condition"),
    ),
    "bounds": (COMPARISONS, ("number",)),
    "comparisons": (Countable, ("bound",)),
    "oneFriend": (FRIEND_KINDS, ("number",)),
    "everyFriend": (FRIEND_KINDS, ("number",)),
    "triggers": (
        (
            *Moment,
            *(f"{each}Own" for each in OWN_MOMENTS),
            *(f"{each}Of" for each in FRIEND_MOMENTS),
            *("wardLost", "plain", "if", "once", "limit", "lasts"),
        ),
        ("text", "condition", "number", "friend"),
    ),
    "questions": (
        (*QuestionKind, "friend", "breaks", "stays"),
        ("text", "condition", "number", "friend"),
    ),
    "marks": ((*QuestionKind, *ConditionKind), ("number", "signs")),
    "labels": (("actsNow", "actsIn", "dropToMerge"), ("count",)),
    "battlefield": (("turnSeconds", "speedPercent", "eachWave"), ("least", "most", "percent")),
    "names": (TOPICS, ()),
    "explanations": (TOPICS, ()),
    "refusals": ([refusal.name.lower() for refusal in Refusal], ()),
}
"""The keys of each section, and the blanks that its phrases may use."""


class Filler(string.Formatter):
    """`{target:을}` is the target followed by 을 or 를, whichever its last sound calls for."""

    def format_field(self, value: object, format_spec: str) -> str:
        word = str(value)
        if not format_spec:
            return word
        last = word[-1:]
        is_hangul = FIRST_SYLLABLE <= last <= LAST_SYLLABLE
        ends_in_consonant = is_hangul and (ord(last) - ord(FIRST_SYLLABLE)) % FINALS != 0
        return word + (format_spec if ends_in_consonant else PARTICLES[format_spec])


def blanks_by_key(sections: Sections) -> dict[str, dict[str, tuple[str, ...]]]:
    return {name: dict.fromkeys(map(str, keys), each) for name, (keys, each) in sections.items()}


PHRASES_FILE = TextFile(
    "text/battle/{}.json",
    "battle-text",
    blanks_by_key(SECTIONS),
    PARTICLES,
    singulars={("counts", f"{noun}s"): noun for noun in ("turn", "card", "orb")},
)
