import re
from itertools import product

import pytest

from game.content.battle.phrases import TOPICS, Filler
from game.content.words import Language
from game.rules.battle.effects import Effect, EffectType, Stacking, Target
from game.rules.battle.grid import Side
from game.rules.battle.refusal import Refusal


@pytest.fixture(params=Language)
def text(request, content):
    return content.battle.text[request.param]


def in_both(content, *effects, side=Side.ALLY):
    return [content.battle.text[language].effects(effects, side) for language in Language]


def test_a_second_effect_on_the_same_target_does_not_name_it_again(content):
    stun = Effect(EffectType.STUN, duration=1, target=Target.CHOSEN_FOE)
    poison = Effect(EffectType.POISON, 3, 2, Target.CHOSEN_FOE, Stacking.STACK)
    assert in_both(content, stun, poison) == [
        ["적 하나가 1턴간 기절", "2턴간 독 3 (중첩)"],
        ["Stun a foe for 1 turn", "Poison 3 for 2 turns (stacks)"],
    ]


def test_a_foes_intent_is_described_from_the_players_side(content):
    blow = Effect(EffectType.DAMAGE, 4, target=Target.ALL_FOES)
    assert in_both(content, blow, blow, side=Side.FOE) == [
        ["모든 친구에게 피해 4 (2번)"],
        ["Deal 4 to all friends (2 times)"],
    ]


def test_korean_particles_follow_the_last_sound():
    filled = [Filler().format("{it:이} {it:을} {it:은} {it:과}", it=it) for it in ("적", "하나")]
    assert filled == ["적이 적을 적은 적과", "하나가 하나를 하나는 하나와"]


def test_each_effect_on_each_target_shows_exactly_its_own_numbers(text):
    for what, target in product(EffectType, Target):
        effect = Effect(what, 17, 9, target)
        numbers = ["17"] * what.definition.has_value + ["9"] * what.definition.is_status
        for sentence in text.effects([effect, Effect(what, 17, 9, target, Stacking.IGNORE)]):
            assert sorted(re.findall(r"\d+", sentence)) == numbers


def test_different_effects_never_read_alike(text):
    pairs = [pair for pair in product(EffectType, Target) if pair[0].definition.has_target]
    assert len({text.effects([Effect(what, 2, 3, at)])[0] for what, at in pairs}) == len(pairs)


def test_each_topic_and_refusal_has_words_of_its_own(text):
    assert (
        len(set(map(text.name, TOPICS))) == len(set(map(text.explanation, TOPICS))) == len(TOPICS)
    )
    assert len(set(map(text.refusal, Refusal))) == len(Refusal)


def test_a_battlefields_text_shows_its_numbers(text, content):
    description = " ".join(text.battlefield(content.battle.battlefields["time_storm"]))
    assert re.findall(r"\d+", description) == ["2", "4", "200"]
