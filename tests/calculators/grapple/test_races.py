"""Where either side may go down first, the outlook agrees with a table of both sides' wounds."""

import random

import pytest

from calculators.language import language
from calculators.stats import read_line
from calculators.stats.entrants import entrant
from rules_py.dnd35.bestiary import creature_keys, look_up
from rules_py.dnd35.grapple import Aim, Grapple, State, Tactic, look_ahead
from rules_py.dnd35.grapple.plans import TACTICS, plan_for
from tests.calculators.grapple.joint_walk import joint_walk

TENTH = "bab=10 strength=20 hp=95 ac=22 attack=+16 damage=1d6+6"
SIXTEENTH = "bab=16 strength=24 hp=160 ac=26 attack=+25 damage=1d6+10"
# Each is off in the fourth decimal, or before, if its shares are joined too freely.
CLOSE = [
    (TENTH, "cloaker", "checks"),
    (TENTH, "efreeti", "pin"),
    (TENTH, "monstrous-spider-gargantuan", "attack"),
    (SIXTEENTH, "fire-elemental-large", "pin"),
    (SIXTEENTH, "remorhaz", "pin"),
    ("bab=7 strength=16 hp=60 ac=19", "fire-elemental-medium", "checks"),
    ("class=barbarian level=3 strength=20 dexterity=4 constitution=8", "aranea", "attack"),
    ("class=barbarian level=6 strength=24 dexterity=18 constitution=18", "manticore", "checks"),
    (
        "class=monk level=20 strength=20 dexterity=11 constitution=11",
        "purple-worm",
        "special-attack",
    ),
]
# Their holds are the ones that are played under a veil the most.
VEILED = [
    (TENTH, "roper", "special-attack"),
    (TENTH, "vampire-spawn", "pin"),
    ("bab=6 strength=17 hp=52 ac=19 attack=+10 damage=1d4+4", "gibbering-mouther", "squeeze"),
]
FOES = random.Random(0).sample([key for key in creature_keys() if look_up(key).can_grapple], 80)


def held(line, foe):
    you = entrant(read_line(f"Ana: {line}", language("en")))
    return Grapple(State.GRAPPLING, you, (look_up(foe),))


def assert_right(grapple, found, within=5e-5):
    fights = [course for course in found.courses if not course.plan.is_escape]
    assert fights
    for course in fights:
        truth = joint_walk(grapple.position.fight, plan_for(course.plan), TACTICS[found.tactic])
        for end, right in zip(course.rounds, truth, strict=True):
            assert tuple(map(float, end[:3])) == pytest.approx(right, abs=within), course.plan


@pytest.mark.parametrize(("line", "foe", "tactic"), CLOSE + VEILED)
def test_a_close_race_is_right_to_four_decimals(line, foe, tactic):
    grapple, tactic = held(line, foe), Tactic(tactic)
    found = look_ahead(grapple, tactic=tactic)
    assert_right(grapple, found)
    assert look_ahead(grapple, tactic=tactic, best_only=True).best == found.best


@pytest.mark.parametrize("foe", FOES)
def test_a_fight_with_someone_of_its_own_level_is_right_to_four_decimals(foe):
    dice = random.Random(foe)
    level = min(max(look_up(foe).level + dice.randint(-2, 3), 1), 20)
    job, strength = dice.choice(["fighter", "monk", "rogue", "barbarian"]), dice.randint(12, 24)
    grapple = held(f"class={job} level={level} strength={strength}", foe)
    assert_right(grapple, look_ahead(grapple))


def test_two_walks_that_agree_by_chance_are_still_within_a_ten_thousandth():
    grapple = held("class=monk level=20 strength=20 dexterity=11", "purple-worm")
    assert_right(grapple, look_ahead(grapple, tactic=Tactic.SPECIAL_ATTACK), within=1e-4)


def test_nobody_outlasts_a_cloaker_that_has_more_hit_points():
    grapple = held("bab=11 strength=19 hp=40 ac=30 attack=+15 damage=1d10+4", "cloaker")
    assert look_ahead(grapple, aim=Aim.DOWN).chance == 0


def test_hundreds_of_hit_points_and_blows_that_backfire_are_right_to_a_fifth_of_a_point():
    you, foe = look_up("fire-elemental-huge"), look_up("earth-elemental-elder")
    grapple = Grapple(State.GRAPPLING, you, (foe,))
    assert_right(grapple, look_ahead(grapple), within=2e-3)
