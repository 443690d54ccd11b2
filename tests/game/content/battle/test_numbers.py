"""The diagnostics and the rules text of amounts, conditions, triggers and questions."""

import pytest

from game.content.diagnostics import Report
from game.content.words import Language
from game.rules.battle.commands import Aim
from game.rules.battle.grid import Side
from tests.game.rules.battle.written import (
    IMP,
    battle_with,
    do,
    on,
    written_card,
    written_item,
    written_unit,
)

NUMBER = {"per": "number"}
BLOW = do("damage", "frontFoe", {"per": "number", "times": 3, "plus": 1})
DRAW = do("draw", value=1)
FIRST, TRIGGER = "/effects/0", "/items/charm/triggers/0"
INTENT = "/intents/0/effects/0"


@pytest.mark.parametrize(
    ("read", "written", "code", "pointer"),
    [
        (written_card, do("damage", "chosenFoe", NUMBER), "bad-count", f"{FIRST}/value/per"),
        (written_card, do("damage", "chosenUnit", 1, "odd"), "bad-count", f"{FIRST}/if"),
        (written_card, {**BLOW, "each": True}, "bad-count", f"{FIRST}/each"),
        (written_card, {**DRAW, "if": {"exactly": 11}}, "bad-count", f"{FIRST}/if/exactly"),
        (written_card, {**DRAW, "if": {"atLeast": 1}}, "bad-count", f"{FIRST}/if/atLeast"),
        (written_card, {**DRAW, "if": {"count": "foes"}}, "bad-count", f"{FIRST}/if"),
        (written_card, {**DRAW, "if": "evn"}, "unknown-choice", f"{FIRST}/if"),
        (written_card, {**DRAW, "if": 3}, "wrong-type", f"{FIRST}/if"),
        (written_card, do("draw", value={"times": 2}), "missing-key", f"{FIRST}/value"),
        (written_card, do("draw", value={**NUMBER, "plus": -10}), "bad-count", f"{FIRST}/value"),
        (written_card, do("draw", value={"per": "cards"}), "unbounded-amount", f"{FIRST}/value"),
        (written_card, do("trigger", "bothParts"), "bad-target", f"{FIRST}/target"),
        (written_card, do("trigger", "thatFoe"), "bad-target", f"{FIRST}/target"),
        (written_card, do("summon", unit="imp"), "bad-summon", f"{FIRST}/type"),
        (written_unit, do("heal", "self", NUMBER), "bad-count", f"{INTENT}/value/per"),
        (written_unit, do("stun", "twin", duration=1), "bad-target", f"{INTENT}/target"),
        (written_unit, do("summon"), "missing-key", INTENT),
        (written_unit, do("summon", unit="imq"), "unknown-unit", f"{INTENT}/unit"),
        (written_item, on("flip", BLOW), "bad-count", f"{TRIGGER}{FIRST}/value/per"),
        (written_item, on("flip", DRAW, when="twin"), "bad-count", f"{TRIGGER}/if"),
        (
            written_item,
            on("flip", do("draw", value={"per": "acted"})),
            "bad-count",
            f"{TRIGGER}{FIRST}/value/per",
        ),
        (written_item, on("act", DRAW, own=True), "bad-trigger", f"{TRIGGER}/own"),
        (written_item, on("merge", do("halve", "self")), "trigger-loop", f"{TRIGGER}{FIRST}/type"),
        (
            written_item,
            on("cardPlayed", do("energy", value=1)),
            "trigger-loop",
            f"{TRIGGER}{FIRST}/type",
        ),
    ],
)
def test_one_mistake_is_one_located_error(read, written, code, pointer):
    read(written, report=(report := Report()))
    assert [(each.code, each.place.pointer) for each in report.diagnostics] == [(code, pointer)]


def test_a_foe_that_summons_cannot_be_summoned():
    caller = written_unit(do("summon", unit="imp"), id="caller")
    written_unit(do("summon", unit="caller"), others=(IMP, caller), report=(report := Report()))
    assert [each.code for each in report.diagnostics] == ["bad-summon"]


@pytest.fixture
def in_both(content):
    return lambda say: [say(content.battle.text[language]) for language in Language]


def test_a_card_shows_its_present_amount_once_it_is_aimed(in_both):
    card = written_card(BLOW)
    battle = battle_with((4, 1), card)
    assert in_both(lambda text: text.card(card, battle)) == [
        ["친구 하나를 골라:", "맨 앞 적에게 피해 (기본 1, 구슬마다 3)"],
        ["Choose a friend:", "Deal (1 plus 3 per orb it has) to the front foe"],
    ]
    assert in_both(lambda text: text.card(card, battle, Aim(1))[1]) == [
        "맨 앞 적에게 피해 13 (기본 1, 구슬마다 3)",
        "Deal 13 (1 plus 3 per orb it has) to the front foe",
    ]


def test_a_present_amount_follows_the_cards_earlier_effects_and_changes_nothing(content):
    card = written_card(do("merge", "chosenAlly"), do("draw", value={"per": "friends"}))
    battle, text = battle_with((4, 1, 1), card), content.battle.text[Language.ENGLISH]
    before = repr(battle)
    assert text.card(card, battle)[1] == "Draw (1 per friend) cards"
    assert text.card(card, battle, Aim(1, 2))[1] == "Draw 2 (1 per friend) cards"
    assert repr(battle) == before


def test_conditions_triggers_and_lasting_cards_read_as_sentences(in_both):
    ten = on("merge", do("breakWard", "allFoes"), when={"exactly": 10}, limit=1)
    card = written_card(do("shield", "self", 6, "even"), triggers=[ten])
    assert in_both(lambda text: text.card(card)) == [
        [
            "친구 하나를 골라:",
            "짝수면 고른 친구에게 보호막 6",
            "[지속] 합쳐서 딱 10인 친구가 될 때 (턴마다 한 번):",
            "모든 적의 결계 깨기",
        ],
        [
            "Choose a friend:",
            "If it is even, give the chosen one 6 Shield",
            "Lasting. When a merge makes a friend of exactly 10 (once a turn):",
            "Break any ward on all foes",
        ],
    ]


def test_a_condition_on_each_friend_is_worded_as_its_target(in_both):
    card = written_card({**do("shield", "allAllies", 6, "odd"), "each": True})
    assert in_both(lambda text: text.card(card)) == [
        ["홀수 친구 모두에게 보호막 6"],
        ["Give every odd friend 6 Shield"],
    ]


@pytest.mark.parametrize(
    ("question", "marks"),
    [
        ({"from": "odd"}, ["홀수", "odd"]),
        ({"from": {"atLeast": 5}}, ["5 이상", "5+"]),
        ({"equalBlows": 3}, ["= = =", "= = ="]),
        ({"sum": 7}, ["합 7", "sum 7"]),
    ],
)
def test_a_question_has_a_short_mark(in_both, question, marks):
    asked = written_unit(question=question).question
    assert in_both(lambda text: text.mark(asked)) == marks


def test_a_foes_question_and_summon_are_described(in_both):
    foe = written_unit(do("summon", unit="imp"), question={"equalBlows": 2})
    assert in_both(
        lambda text: (text.question(foe.question), *text.intent(foe.intents[0], Side.FOE))
    ) == [
        ("수가 같은 친구 2명이 때리면 결계가 깨져요.", "도깨비 불러내기"),
        ("Its ward breaks when 2 friends of the same number hit it.", "Summon Imp"),
    ]


def test_an_items_text_has_its_triggers(content):
    text = content.expedition.text[Language.ENGLISH]
    item = written_item(on("wardBroken", DRAW))
    assert text.perk(item) == ["When a ward breaks:", "Draw 1 card"]


def test_a_ward_that_stays_says_so(in_both):
    question = written_unit(question={"from": "odd", "stays": True}).question
    assert in_both(lambda text: text.question(question)) == [
        "홀수 친구가 때리면 그 공격만 결계를 뚫어요.",
        "A blow lands in full only when an odd friend hits it.",
    ]
