"""Where either side may go down first, the outlook agrees with a far finer walk."""

import random

import pytest

from calculators.language import language
from calculators.stats import read_line
from rules_py.dnd35.bestiary import creature_keys, look_up
from rules_py.dnd35.grapple import Approach, Grapple, State, Tactic, look_ahead
from rules_py.dnd35.grapple.plans import TACTICS, plan_for
from rules_py.dnd35.odds.graph import FOE, YOU
from rules_py.dnd35.odds.walk import Walks

SIXTH = "bab=6 strength=17 hp=52 ac=19 attack=+10 damage=1d4+4"
TENTH = "bab=10 strength=20 hp=95 ac=22 attack=+16 damage=1d6+6"
BACKFIRES = [
    (TENTH, "cloaker", "checks", "weapon"),
    ("bab=7 strength=16 hp=60 ac=19", "fire-elemental-medium", "checks", "grapple-damage"),
    ("bab=16 strength=24 hp=160 ac=26", "fire-elemental-large", "pin", "grapple-damage"),
    ("bab=16 strength=24 hp=160 ac=26 attack=+25 damage=1d6+10", "remorhaz", "pin", "weapon"),
]
# A first walk alone is off in the fourth decimal or before for the named ones.
FOES = [
    *("tyrannosaurus", "efreeti", "mimic", "gynosphinx", "monstrous-spider-gargantuan"),
    *random.Random(0).sample([key for key in creature_keys() if look_up(key).can_grapple], 40),
]


def held(line, foe):
    you = read_line(f"Ana: {line}", language("en")).combatant
    return Grapple(State.GRAPPLING, you, (look_up(foe),))


def assert_right(grapple, tactic, course, leeway, within=5e-5):
    walks = Walks(grapple.position.fight, 10)
    truth = walks.walk(plan_for(course.plan), TACTICS[tactic], (YOU, FOE), leeway=leeway)
    for end, right in zip(course.rounds, truth, strict=True):
        assert list(map(float, end[:3])) == pytest.approx(list(map(float, right[:3])), abs=within)


@pytest.mark.parametrize(("line", "foe", "tactic", "plan"), BACKFIRES)
def test_a_race_in_which_blows_backfire_is_right_to_four_decimals(line, foe, tactic, plan):
    grapple, tactic = held(line, foe), Tactic(tactic)
    found = look_ahead(grapple, tactic=tactic)
    [course] = [each for each in found.courses if each.plan is Approach(plan)]
    assert_right(grapple, tactic, course, 1e-10)
    assert look_ahead(grapple, tactic=tactic, best_only=True).best == found.best


@pytest.mark.parametrize("foe", FOES)
@pytest.mark.parametrize("line", [SIXTH, TENTH])
def test_any_fight_to_the_finish_is_right_to_four_decimals(line, foe):
    grapple = held(line, foe)
    found = look_ahead(grapple)
    for course in found.courses:
        if not course.plan.is_escape:
            assert_right(grapple, found.tactic, course, 2e-7)


def test_hundreds_of_hit_points_on_both_sides_are_right_to_three_decimals():
    you, foe = look_up("fire-elemental-huge"), look_up("earth-elemental-elder")
    grapple = Grapple(State.GRAPPLING, you, (foe,))
    found = look_ahead(grapple)
    [course] = [each for each in found.courses if each.plan is Approach.WEAPON]
    assert_right(grapple, found.tactic, course, 5e-8, within=5e-4)
