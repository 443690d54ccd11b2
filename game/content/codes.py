"""Every diagnostic code. mypy refuses any other; each has a test, and a row in the manual."""

from typing import Literal

Code = Literal[
    # Syntax and schema
    "not-content", "outside-folder", "missing-file", "unreadable", "not-unicode", "too-large",
    "too-deep", "syntax", "not-a-number", "duplicate-key", "unknown-version", "unknown-key",
    "missing-key", "wrong-type", "unknown-choice", "out-of-range", "bad-text", "stray-file",
    # References
    "duplicate-id", "id-mismatch", "unknown-theme", "unknown-prop", "unknown-paint", "unknown-unit",
    "unknown-card", "unknown-battlefield", "unknown-encounter", "unknown-roster",
    "unknown-improvement", "unknown-scenery", "unknown-picture", "unknown-text", "unknown-voice",
    "unknown-sound", "unknown-puzzle", "bad-picture", "bad-font", "bad-blank", "missing-glyph",
    "unknown-item", "unknown-section", "unused", "former-id",
    # Languages
    "unknown-language", "bad-plural", "unsupported-script", "bad-po",
    # Puzzles
    "no-puzzles", "total-mismatch", "too-many-orbs", "duplicate-number", "number-gap",
    "kind-mismatch", "already-solved", "layout-mismatch", "bad-spot", "demo-mismatch", "unsolvable",
    "dead-end", "unfindable", "bad-rescue", "unlisted-puzzle",
    "floating-friend", "covered-friend", "intro-mismatch",
    # Voice and sound
    "no-clip", "missing-wav", "bad-wav", "wrong-hash", "wrong-format", "failed-take",
    "missing-take", "misplaced-run", "stale", "missing-run", "misheard", "cue-length", "bad-ogg",
    "draft-voice", "stale-voice", "bad-pattern",
    # Battle data
    "bad-target", "missing-hero", "not-for-heroes", "not-a-foe", "phase-order", "cell-taken",
    "bad-fight", "bad-timing", "never-stacks", "unusual-speed", "unusual-cycle", "unusual-power",
    "unusual-cost", "resets-boss", "unmatched-ward", "small-print", "bad-count",
    "unbounded-amount", "bad-trigger", "trigger-loop", "bad-summon", "bad-question",
    "bad-upgrade", "no-open-party", "unknown-party", "bad-deed", "bad-prize", "bad-tale",
    "endless-fight", "unwinnable-fight", "unanswered-ward", "impossible-deed",
    # Stages
    "no-stages", "ragged-row", "unknown-tile", "no-start", "extra-start", "misplaced-start",
    "no-boss", "extra-boss", "misplaced-boss", "spawn-in-wall", "no-ground", "bad-mover",
    "bad-patrol", "gate-mismatch", "off-template", "gate-shut", "gate-open", "boss-count",
    "boss-phases", "unannounced", "not-harder", "unusual-level-ups", "bad-fork", "bad-join",
    "bad-plate", "bad-door", "no-weight",
    "no-tales",
    # Reachability
    "unreachable", "search-gave-up", "tight-jump", "trap",
    # Assets
    "unrecorded-asset", "draft-asset",
    "opaque-picture",
    # Scenarios
    "bad-step", "unknown-intent", "skipped-step", "unexpected",
]  # fmt: skip
