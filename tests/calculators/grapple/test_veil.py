"""Playing a turn once under the veil gives what playing it in each true position does."""

import random

import pytest

from calculators.language import language
from calculators.stats import read_line
from calculators.stats.entrants import entrant
from rules_py.dnd35.abilities import SpecialAttack
from rules_py.dnd35.bestiary import creature_keys, look_up
from rules_py.dnd35.fight import Fight
from rules_py.dnd35.fight.examples import example
from rules_py.dnd35.fight.fighter import after_losing
from rules_py.dnd35.fight.melee import Grip
from rules_py.dnd35.fight.veil import VeiledError, unveiled, veiled
from rules_py.dnd35.grapple import Approach, Grapple, State, tactics_in
from rules_py.dnd35.grapple.plans import TACTICS, plan_for
from rules_py.dnd35.odds.graph import FOE, YOU, Graph
from rules_py.dnd35.odds.walk import Walks

SAPPERS = [
    key
    for key in creature_keys()
    if look_up(key).can_grapple
    and any(each.score and not each.delay for each in look_up(key).abilities_of(SpecialAttack))
]
VICTIMS = [
    "bab=6 strength=17 hp=52 ac=19 attack=+10 damage=1d4+4",
    "bab=2 strength=7 dexterity=15 constitution=9 hp=18 ac=15 escape_artist=9",
    "bab=7 strength=18 constitution=15 hp=70 ac=16 effects=fatigued",
]


def sapped(foe, points):
    """An orc in that hold, whose turn it is, and who has lost so many points to it."""
    start = example("orc", foe, "1 turn")
    play = start.play()
    [score] = {each.score for each in look_up(foe).abilities_of(SpecialAttack)} - {None}
    weaker = after_losing(play.fighter(YOU), score, points)
    play.melee = play.melee.with_fighter(YOU, weaker).with_grip(Grip(FOE, YOU))
    return Fight(play)


def chances(grapple, plan, tactic):
    walk = Walks(grapple.position.fight, 3).walk(plan_for(plan), TACTICS[tactic], (YOU, FOE))
    return [float(chance) for standing in walk for chance in standing[:3]]


@pytest.mark.parametrize("foe", SAPPERS)
def test_the_veil_changes_no_chance(foe, monkeypatch):
    dice = random.Random(foe)
    you = entrant(read_line(f"Ana: {dice.choice(VICTIMS)}", language("en")))
    grapple = Grapple(dice.choice([State.GRAPPLING, State.PINNED]), you, (look_up(foe),))
    pairs = [(dice.choice(list(Approach)), each) for each in tactics_in(grapple.its_turn)]
    found = [chances(grapple, *pair) for pair in pairs]

    monkeypatch.setattr(Graph, "twins", lambda *_: ())
    for pair, under_the_veil in zip(pairs, found, strict=True):
        assert under_the_veil == pytest.approx(chances(grapple, *pair), abs=2e-6), pair


def test_scores_with_one_modifier_share_a_veil_and_others_do_not():
    # An orc's Strength is 17.
    fifteen, fourteen, thirteen = (veiled(sapped("roper", points)) for points in (2, 3, 4))
    assert fifteen == fourteen != thirteen


def test_any_constitution_is_the_same_under_the_veil():
    fights = [sapped("vampire-spawn", points) for points in range(1, 12)]
    assert len(set(fights)) == 11
    assert len(set(map(veiled, fights))) == 1
    assert [unveiled(veiled(fights[0]), each) for each in fights] == fights


@pytest.mark.parametrize(
    ("foe", "reading"),
    [
        ("vampire-spawn", lambda you: you.combatant.fortitude),
        ("vampire-spawn", lambda you: you.hit_points),
        ("roper", lambda you: you.combatant.strength > 10),
        ("roper", lambda you: you.changed(temporary=3)),
    ],
)
def test_a_hidden_figure_is_never_guessed(foe, reading):
    fight = sapped(foe, 3)
    reading(fight.melee.fighter(YOU))
    with pytest.raises(VeiledError):
        reading(veiled(fight).melee.fighter(YOU))
