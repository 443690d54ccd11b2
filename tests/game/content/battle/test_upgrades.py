import pytest

from game.content.diagnostics import Report
from tests.game.rules.battle.written import do, on, written_card

JAB, BLOW = do("damage", "frontFoe", 1), do("damage", "chosenFoe", 5)
TRIGGERS = [on("flip", JAB)]


def test_an_upgrade_keeps_whatever_it_leaves_out():
    card = written_card(JAB, cost=2, rare=True, triggers=TRIGGERS, upgrade={"cost": 0})
    upgrade = card.upgrade
    assert (upgrade.id, upgrade.base_id, upgrade.name["en"]) == ("test+", "test", "Test+")
    assert (upgrade.cost, upgrade.effects, upgrade.triggers) == (0, card.effects, card.triggers)
    assert upgrade.rare and upgrade.is_upgraded and upgrade.upgrade is None
    assert not card.is_upgraded and card.cost == 2


def test_an_upgrade_is_aimed_by_its_own_effects():
    card = written_card(JAB, cost=2, upgrade={"effects": [BLOW]})
    assert (card.upgrade.cost, card.upgrade.effects) == (2, written_card(BLOW).effects)
    assert card.upgrade.chosen_targets and not card.chosen_targets


@pytest.mark.parametrize(
    ("upgrade", "code", "pointer"),
    [
        ({}, "bad-upgrade", "/upgrade"),
        ({"cost": 0, "effects": [JAB]}, "bad-upgrade", "/upgrade"),
        ({"effects": []}, "out-of-range", "/upgrade/effects"),
        ({"rare": True}, "unknown-key", "/upgrade/rare"),
        ({"effects": [BLOW, do("heal", "chosenAlly", 1)]}, "bad-target", "/upgrade/effects"),
        (
            {"triggers": [on("cardPlayed", do("energy", value=1))]},
            "trigger-loop",
            "/upgrade/triggers/0/effects/0/type",
        ),
    ],
)
def test_a_mistake_in_an_upgrade_is_one_located_error(upgrade, code, pointer):
    written_card(JAB, upgrade=upgrade, report=(report := Report()))
    assert [(each.code, each.place.pointer) for each in report.diagnostics] == [(code, pointer)]
