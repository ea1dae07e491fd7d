from fractions import Fraction

import pytest

from calculators.command import main
from calculators.language import language
from calculators.widget import widget_update
from tests.calculators.grapple.asking import ask, chance, rules


def end(plan, outcome, **fields):
    return Fraction(ask("outlook", **fields)["plans"][plan][-1][outcome])


def test_one_round_against_an_owlbear_by_hand():
    # It has to win at +14 against +5, and then roll 4 or more on 1d6+5.
    fields = {"foe": "owlbear", "you": 5, "hp": 9, "rounds": 1}
    assert end("break-out", "free", **fields) == Fraction("0.1375")
    assert end("break-out", "you_down", **fields) == pytest.approx(0.8625**2 / 2, abs=1e-5)


@pytest.mark.parametrize(("hp", "expected"), [(4, "1"), (5, "2/3"), (7, "0")])
def test_nonlethal_damage_has_to_exceed_the_hit_points(hp, expected):
    fields = {"foe": "", "you": 40, "strength": 18, "rounds": 1, "foe_hp": hp}
    assert end("grapple-damage", "foe_down", **fields) == pytest.approx(
        Fraction(expected), abs=1e-5
    )


def test_a_hit_deals_at_least_1_unless_damage_reduction_stops_it():
    fields = {"foe": "", "hp": 99, "attack": 99, "damage": "1d2-5", "foe_hp": 2, "rounds": 2}
    assert end("weapon", "foe_down", **fields) == Fraction("0.95") ** 2
    assert end("weapon", "foe_down", foe_dr=1, **fields) == 0


@pytest.mark.parametrize(
    ("fields", "best"),
    [
        ({"foe": "owlbear"}, "break-out"),
        ({"foe": "owlbear", "escape_artist": 12}, "escape-artist"),
        ({"foe": "owlbear", "you": -9, "escape_artist": -9, "foe_hp": 3}, "weapon"),
        ({"foe": "goblin", "you": 30, "state": "pinned", "bab": 6, "rounds": 1}, "break-out"),
    ],
)
def test_it_names_the_best_plan(fields, best):
    assert ask("outlook", **fields)["best"] == best


def test_the_foe_does_its_worst():
    wrestler = {"foe": "owlbear", "you": 33, "state": "pinned", "bab": 0, "hp": 3, "ac": 10}
    assert ask("outlook", **wrestler)["tactic"] == "attack"
    assert ask("outlook", foe="owlbear")["tactic"] == "checks"
    assert ask("outlook", foe="owlbear", constrict_always=True)["tactic"] == "pin"
    assert chance("outlook", foe="owlbear", constrict_always=True) < chance(
        "outlook", foe="owlbear"
    )


def test_a_monster_that_holds_with_one_limb_cannot_rake():
    fields = {"foe": "tiger", "you": 20, "state": "pinned", "rounds": 1, "hp": 1}
    fields |= {"tactic": "checks"}
    assert end("break-out", "you_down", **fields) > 0
    assert end("break-out", "you_down", one_limb=True, **fields) == 0


def test_improved_grab_deals_its_damage_only_within_its_size_limit():
    assert "grab-damage" in rules(ask("outlook", foe="owlbear"))
    too_big = rules(ask("outlook", foe="owlbear", size="large", tactic="checks"))
    assert "grab-size" in too_big
    assert "grab-damage" not in too_big


@pytest.mark.parametrize("name", ["options", "escape", "outlook"])
def test_what_the_foe_does_beside_damage_is_said(name):
    details = widget_update(name, {"foe": "chuul"}, language("en"), str)["answer"]["details"]
    assert "Fortitude DC 19" in details


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"rounds": 11}, "rounds"),
        ({"hp": 0}, "hp"),
        ({"foe_hp": 10_000}, "foe_hp"),
        ({"damage": "13d6"}, "damage"),
        ({"foe": "ogre", "improved_grab": True}, "foe_damage"),
        ({"foe": "kraken", "foe_damage": "12d6", "constrict": "12d6"}, "foe_damage"),
        ({"per_weapon": True, "primary": "8x1d4", "secondary": "8x1d4"}, "secondary"),
    ],
)
def test_a_limit_names_its_field(fields, field):
    assert ask("outlook", **fields)["error"]["field"] == field


def said(**fields):
    return " ".join(reason["text"] for reason in ask("outlook", **fields)["reasons"])


def test_powers_are_named_in_the_headline_the_api_and_the_command(capsys):
    found = ask("outlook", foe="behir")
    assert found["headline"].endswith("if it only wrestles")
    assert found["uncounted"] == ["powers"]
    assert "DC 19" in found["warning"]
    main(["outlook", "foe=behir"])
    assert found["warning"] in capsys.readouterr().out
    plain = ask("outlook", foe="owlbear")
    assert (plain["warning"], plain["uncounted"]) == (None, [])


@pytest.mark.parametrize("foe", ["ochre-jelly", "black-pudding", "black-pudding-elder"])
def test_a_blade_only_splits_an_ooze(foe):
    fields = {"foe": foe, "foe_hp": 20, "you": 0, "bab": 6, "attack": 12, "damage": "1d6+12"}
    assert end("weapon", "foe_down", **fields) == 0
    assert ask("outlook", **fields)["best"] != "weapon"
    assert "splits it" in said(**fields)
    assert end("weapon", "foe_down", damage_type="bludgeoning", **fields) > 0


@pytest.mark.parametrize(
    ("foe", "damage_type", "overcoming"),
    [
        ("skeleton", "dagger", {"grapple-damage"}),
        ("annis", "dagger", {"grapple-damage"}),
        ("gibbering-mouther", "bludgeoning", {"grapple-damage", "weapon"}),
        ("zombie", "dagger", {"weapon"}),
        ("zombie", "piercing", set()),
        ("treant", "slashing", {"weapon"}),
        ("mummy", "bludgeoning", set()),
        ("werewolf", "dagger", set()),
    ],
)
def test_which_plans_overcome_damage_reduction(foe, damage_type, overcoming):
    fields = {"foe": foe, "damage_type": damage_type, "you": 20, "strength": 18, "foe_hp": 6}
    reduced, whole = (ask("outlook", **fields, **more)["plans"] for more in ({}, {"foe_dr": 0}))
    assert {p for p in ("weapon", "grapple-damage") if reduced[p] == whole[p]} == overcoming


def test_a_skeleton_can_be_wrestled_down():
    wrestled = end("grapple-damage", "foe_down", foe="skeleton", strength=14)
    assert round(float(wrestled), 4) == 0.9989


def test_damage_reduction_is_said_to_be_counted():
    assert "takes 10 off each hit. If your weapon overcomes it" in said(foe="werewolf")
    assert "overcomes its damage reduction" in said(foe="skeleton")
    assert "damage reduction" not in said(foe="owlbear")


@pytest.mark.parametrize(("foe", "armor_class"), [("shambling-mound", 22), ("hezrou", 20)])
def test_two_limbs_must_hit_to_grab_again(foe, armor_class):
    # Each limb hits on an 11, and the hold is even.
    fields = {"foe": foe, "ac": armor_class, "you": 9, "them": 9, "rounds": 1}
    caught = chance("start", me=foe, you=9, them=9, target_ac=armor_class)
    assert caught == Fraction(1, 8)
    assert chance("outlook", "regrab", **fields) <= caught
    assert chance("outlook", "regrab", both_limbs=False, **fields) > Fraction(1, 4)


def test_too_few_rounds_are_not_called_hopeless():
    fields = {"foe": "owlbear", "state": "pinned", "you": 30}
    summary = ask("outlook", rounds=1, **fields)["summary"]
    assert summary.startswith("No plan works that soon.")
    assert ask("outlook", **fields)["headline"] in summary
    assert "Look to magic" in ask("outlook", foe="tarrasque", rounds=1)["summary"]


@pytest.mark.parametrize("foe", ["dire-bear", "hill-giant", "hezrou", "shambling-mound"])
def test_with_several_checks_its_worst_is_the_worst_of_every_tactic(foe):
    fields = {"foe": foe, "you": 14, "bab": 5, "hp": 60, "rounds": 5}
    each = [chance("outlook", tactic=tactic, **fields) for tactic in ("checks", "attack", "pin")]
    assert chance("outlook", **fields) == min(each)
    assert "pinning is not counted" not in said(**fields)


def test_a_pin_that_only_stalls_is_said_to_be_left_out():
    assert "pinning is not counted" in said(foe="owlbear")
    assert "pinning is not counted" not in said(foe="owlbear", tactic="checks")


def test_a_natural_attack_uses_the_main_weapon_and_not_the_one_that_grabs():
    # The lion's claw, at +7 − 4, needs a 14; its bite would need a 19.
    fields = {"foe": "lion", "tactic": "attack", "rakes": "", "ac": 17, "hp": 1, "rounds": 1}
    assert end("break-out", "you_down", state="pinned", **fields) == Fraction(7, 20)
