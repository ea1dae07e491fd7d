"""What a monster does to someone it hits, holds or swallows, against figures from the book."""

from fractions import Fraction

import pytest

from rules_py.dnd35 import Trait
from rules_py.dnd35.bestiary import look_up
from tests.calculators.grapple.asking import GRAPPLERS, ask, chance

F6 = "Ftr: bab=6 strength=18 hp=52 ac=19"
F10 = "Ftr: bab=10 strength=20 hp=95 ac=22 attack=+16 damage=1d6+6"
BO, CY = "Bo: bab=3 hp=30", "Cy: bab=3 hp=30"


def outlook(me, foe, **fields):
    return ask("outlook", me=me, foe=foe, criticals=False, **fields)


def share(text):
    return float(Fraction(text))


def fight(who, log, **fields):
    found = ask("fight", who=who, log=log, **fields)
    assert found["stopped"] is None, found["summary"]
    return found


def offered(found):
    return [each["event"] for each in found["next"]]


def totals(found):
    """The least and the most that the waiting roll can come to."""
    numbers = [int(event.split()[1]) for event in offered(found)]
    return min(numbers), max(numbers)


def odds(found, *replies):
    return sum(Fraction(each["chance"]) for each in found["next"] if each["event"] in replies)


def to_hit(found):
    return odds(found, "won", "critical")


@pytest.mark.parametrize(
    ("me", "foe", "fields", "about"),
    [
        (F10, "five-headed-hydra", {"aim": "down"}, 0.01),
        (F6, "troll", {"aim": "down"}, 0),
        (F6, "tendriculos", {"state": "swallowed"}, 0.09),
        (F6, "gelatinous-cube", {}, 0.58),
        (F10, "chuul", {}, 0.65),
        (F10, "remorhaz", {"tactic": "swallow"}, 0.41),
        ("", "minotaur-zombie", {}, 0.62),
    ],
)
def test_the_headline_counts_the_ability(me, foe, fields, about):
    found = outlook(me, foe, **fields)
    assert share(found["chance"]) == pytest.approx(about, abs=0.005)
    assert (found["uncounted"], found["warning"]) == ([], None)


def test_a_remorhaz_does_worse_by_pinning_you_to_its_heat():
    found = outlook(F10, "remorhaz")
    assert found["tactic"] == "pin"
    assert share(found["chance"]) == pytest.approx(0.24, abs=0.005)


def test_a_blade_sticks_to_a_mimic_so_wrestling_is_better():
    found = outlook(F10, "mimic")
    assert found["best"] == "grapple-damage"
    assert share(found["chance"]) == pytest.approx(0.82, abs=0.005)
    assert share(found["plans"]["weapon"][-1]["foe_down"]) == pytest.approx(0.77, abs=0.005)
    nimble = outlook(F10 + " reflex=20", "mimic")
    assert nimble["best"] == "weapon"
    assert share(nimble["chance"]) > 0.97


def test_there_is_one_try_before_a_roper_throws_its_other_strands():
    """Strength +4 against DC 19."""
    assert share(outlook(F6, "roper")["chance"]) == pytest.approx(0.3, abs=0.005)


@pytest.mark.parametrize(
    ("who", "log", "hp"),
    [
        ("orc side=party; shadow", "1 strike 2 1; roll 15; deals 12", [5, 19]),
        ("orc side=party; rat swarm", "1 strike 2 1; roll 15; deals 12", [5, 13 - 6]),
        ("orc side=party; spider swarm", "1 strike 2 1; won; deals 12", [5, 9]),
        ("magmin; werewolf", "1 strike 2 1; won; deals 8", [11, 20 - 8]),
        ("kobold side=party; human commoner zombie", "1 strike 2 1; won; deals 5", [4, 16]),
        ("orc side=party; human commoner zombie", "1 strike 2 1; won; deals 7", [5, 16 - 7]),
        (
            f"cloaker; {F6}; {BO}",
            "1 engulf 2; won; won; lost; 2 end; 3 strike 1 1; won; deals 10",
            [45 - 5, 52 - 5, 30],
        ),
    ],
)
def test_where_a_blow_goes(who, log, hp):
    assert fight(who, log)["hp"] == hp


def test_a_magic_weapon_has_an_even_chance_against_the_incorporeal():
    who = f"{F6} counts_as=magic; shadow"
    assert odds(fight(who, "1 strike 2 1; won"), "won") == Fraction(1, 2)
    assert fight(who, "1 strike 2 1; won; won; deals 6")["hp"][1] == 19 - 6
    assert fight(who, "1 strike 2 1; won; lost")["hp"][1] == 19


@pytest.mark.parametrize(
    ("monster", "log", "dice"),
    [
        ("rhinoceros", "1 strike 2 1; won", (14, 24)),
        ("rhinoceros", "1 charge; 1 strike 2 1; won", (28, 48)),
        ("kraken", "1 seize 2 1; won; deals 14; won", (14, 28)),
        ("kraken", "1 seize 2 2; won; deals 7; won", (7, 12)),
        ("tendriculos", "1 seize 2 2; won; deals 5; won", (11, 25)),
        (
            "tendriculos",
            "1 seize 2 2; won; deals 5; won; takes 11; 2 end; 1 swallow 2; won",
            (11, 25),
        ),
        ("gray render", "1 seize 2 1; won; deals 8; won", (11, 21)),
        ("troll", "1 strike 2 1; won; deals 7; 1 strike 2 1; won; deals 7", (11, 21)),
        ("shadow", "1 strike 2 1; won", (1, 6)),
        ("shadow", "1 strike 2 1; critical", (2, 12)),
        ("wyvern", "1 strike 2 1; critical; deals 10; fails", (2, 12)),
    ],
)
def test_the_dice_that_follow(monster, log, dice):
    assert totals(fight(f"{monster}; {F6}", log)) == dice


def test_one_claw_does_not_rend():
    found = fight(f"troll; {F6}", "1 strike 2 1; lost; 1 strike 2 1; won; deals 7")
    assert "1 end" in offered(found)


def test_a_touch_in_a_grapple_is_against_touch_ac():
    found = fight(f"will-o-wisp; {F6} touch_ac=18", "1 held-by 2; 1 attack 2")
    assert to_hit(found) == Fraction(15, 20)  # +16 - 4 needs a 6.


def test_an_ettin_attacks_twice_with_each_morningstar():
    log, chances = "", []
    while "1 strike 2 1" in offered(fight(f"ettin; {F6}", log)):
        chances.append(to_hit(fight(f"ettin; {F6}", log + "1 strike 2 1")))
        log += "1 strike 2 1; lost; "
    # +12 and +7 against AC 19.
    assert sorted(chances) == [Fraction(9, 20)] * 2 + [Fraction(14, 20)] * 2


def test_a_wolf_trips_after_its_bite_and_cannot_be_tripped_back():
    bite = "1 strike 2 1; won; deals 2"
    assert odds(fight("wolf; orc", bite), "won") == Fraction(153, 400)  # +1 against +3
    assert fight("wolf; orc", bite + "; won")["conditions"] == [[], ["prone"]]
    assert "yes" not in offered(fight("wolf; orc", bite + "; lost"))


def test_a_dire_boar_fights_on_until_it_dies():
    assert "1 strike 2 1" in offered(fight(f"dire boar; {F6}", "1 hurt 61"))
    assert fight(f"dire boar; {F6}", "1 hurt 62")["conditions"][0] == ["dead"]


def test_a_cube_engulfs_a_second_victim_who_may_attack_in_place_of_the_save():
    who = f"gelatinous cube; {F6}; {BO}"
    log = "1 engulf 2; fails; saves; 2 end; 3 end; deals 1; 1 engulf 3"
    assert offered(fight(who, log)) == ["saves", "fails"]
    found = fight(who, log + "; attacks; won; deals 4; saves")
    assert (found["hp"][0], found["conditions"][1:]) == (50, [["engulfed"]] * 2)


def test_a_cube_engulfs_the_paralyzed_with_no_save():
    found = fight(f"gelatinous cube; {F6}", "2 is paralyzed; 1 engulf 2")
    assert "engulfed" in found["conditions"][1]


def test_a_cloaker_bites_as_it_engulfs():
    found = fight(f"cloaker; {F6}", "1 engulf 2; won; won")
    assert to_hit(found) == Fraction(9, 20)  # +3 and +4 against AC 19.
    assert totals(fight(f"cloaker; {F6}", "1 engulf 2; won; won; won")) == (3, 6)


def test_a_gizzard_goes_on_until_its_victim_dies():
    found = fight(f"{F6}; behir", "1 swallowed-by 2; 1 hurt 54")
    assert (found["hp"][0], totals(found)) == (-2, (10, 24))
    found = fight(f"{F6}; behir", "1 swallowed-by 2; 1 hurt 54; deals 10")
    assert found["conditions"][0] == ["dead"]


def test_a_behir_has_room_for_two():
    who = f"behir; {F6}; {BO}; {CY}"
    assert "1 swallow 4" in offered(fight(who, "2 swallowed-by 1; 4 held-by 1"))
    assert "1 swallow 4" not in offered(
        fight(who, "2 swallowed-by 1; 3 swallowed-by 1; 4 held-by 1")
    )


def test_whoever_fights_with_weapons_can_still_attack_in_a_grapple():
    armed = [key for key in GRAPPLERS if look_up(key).has(Trait.USES_ITEMS)]
    armed = [key for key in armed if not any(each.natural for each in look_up(key).attacks)]
    assert "orc" in armed
    for key in armed:
        assert "1 attack 2" in offered(fight(f"{key}; {F6}", "2 held-by 1")), key


def test_a_crocodile_has_only_a_crocodiles_actions():
    verbs = {event.split()[1] for event in offered(fight(f"giant crocodile; {F6}", "2 held-by 1"))}
    assert verbs == {"damage", "attack", "pin", "escape", "escape-artist", "move", "end"}


@pytest.mark.parametrize(("reply", "levels"), [("won", 1), ("critical", 2)])
def test_a_critical_hit_drains_twice_the_levels(reply, levels):
    found = fight(f"wight; {F6}", f"1 strike 2 1; {reply}; deals 4")
    assert found["hp"][1] == 52 - 4 - 5 * levels


@pytest.mark.parametrize(
    ("monster", "log", "condition"),
    [
        ("shadow", "1 strike 2 1; won; takes 4", "dead"),
        ("greater shadow", "1 strike 2 1; won; takes 4", "dead"),
        ("roper", "1 seize 2 2; won; fails; takes 4", "paralyzed"),
    ],
)
def test_strength_0_kills_only_by_a_shadow(monster, log, condition):
    assert fight(f"{monster}; {BO} strength=4", log)["conditions"][1][0] == condition


def test_lost_constitution_leaves_a_hit_point_a_level():
    who = "wyvern; Wiz: bab=3 level=6 constitution=10 hp=16"
    assert fight(who, "1 strike 2 1; won; deals 5; fails; takes 2")["hp"][1] == 10 - 5
    assert fight(who, "1 strike 2 1; won; deals 5; fails; takes 8")["hp"][1] == 6 - 5


def test_the_stunned_drop_their_weapons():
    found = fight(f"horned devil; {F6}", "1 strike 2 1; won; deals 17; fails; lasts 1")
    assert {"stunned", "disarmed"} <= {*found["conditions"][1]}


@pytest.mark.parametrize(("monster", "dice"), [("remorhaz", (8, 48)), ("thoqqua", (2, 12))])
def test_heat_burns_the_holder_too(monster, dice):
    assert totals(fight(f"{F6}; {monster}", "2 held-by 1; 1 end")) == dice


def test_barbs_hurt_whoever_takes_hold():
    assert totals(fight(f"{F6}; barbed devil", "1 grab 2; skip; won; won; deals 5")) == (7, 14)


def test_a_mimics_glue_holds_whoever_grabs_it():
    assert "1 escape" not in offered(fight(f"{F6}; mimic", "1 grab 2; skip; won; won; deals 5"))


def test_a_friend_severs_the_tentacle_that_holds():
    who, log = f"{F6}; {BO}; giant octopus", "2 held-by 3; 1 sunder 3"
    assert to_hit(fight(who, log)) == Fraction(12, 20)  # Another tentacle, at +10 against AC 19.
    found = fight(who, log + "; lost; won; deals 10")
    assert (found["states"][1], found["hp"][2]) == ("free", 47 - 5)


def test_a_friend_cuts_a_ropers_strand():
    who, log = f"{F6}; {BO}; roper", "2 held-by 3; 1 sunder 3"
    # The strand's +11, -4 as a light weapon, +4 for size and -4 while it is attached.
    assert odds(fight(who, log), "won") == chance("opposed", you=10, them=7)
    found = fight(who, log + "; won; deals 10")
    assert (found["states"][1], found["hp"][2]) == ("free", 85)


def test_each_of_a_ropers_strands_has_to_come_off():
    log = "1 held-by 2; 1 end; 2 attack 1 2; lost; won; saves" + "; lost" * 4 + "; 1 escape 2; won"
    assert fight(f"{F6}; roper", log)["states"][0] == "grappling"
    log += "; 2 end; 1 escape 2; won"
    assert fight(f"{F6}; roper", log)["states"][0] == "free"


def test_a_hydra_dies_with_its_last_head():
    head = "1 sunder 2; skip; won; deals 11; 1 turn; "
    log = (head * 4).removesuffix("; ")
    assert fight(f"{F6}; five-headed hydra", log)["conditions"][1] == []
    found = fight(f"{F6}; five-headed hydra", log + "; 1 sunder 2; skip; won; deals 11")
    assert found["conditions"][1] == ["dead"]


@pytest.mark.parametrize(
    ("fields", "rule"),
    [
        ({"kind": "trip", "me": "ogre", "foe": "behir"}, "35-trip-immune"),
        ({"kind": "sunder", "me": "kobold", "foe": "orc"}, "35-sunder"),
        ({"kind": "sunder", "me": "ogre", "foe": "five-headed-hydra"}, "35-sunder-head"),
    ],
)
def test_a_barred_maneuver_is_never_the_best(fields, rule):
    found = ask("maneuver", **fields)
    assert (found["barred"], found["chance"]) == (rule, "0")
    assert found["best"] != fields["kind"]


@pytest.mark.parametrize("foe", ["five-headed-hydra", "giant-octopus"])
def test_a_head_or_a_tentacle_can_be_sundered(foe):
    assert chance("maneuver", kind="sunder", me=F6, foe=foe) == Fraction(1, 2)


def test_a_bow_threatens_nothing():
    found = chance("maneuver", kind="disarm", item="held", attack=7, foe_attack=6)
    assert found == Fraction(7375, 10_000)


@pytest.mark.parametrize("log", ["2 pinned-by 3; 1 disarm 2", "2 is stunned; 1 disarm 2"])
def test_only_someone_who_threatens_makes_an_attack_of_opportunity(log):
    assert fight(f"{F6}; bugbear; {BO}", log)["summary"].startswith("Disarm")
    assert fight(f"{F6}; bugbear; {BO}", "1 disarm 2")["summary"].startswith("Attack of opp")


def test_an_unarmed_foe_makes_none():
    log = "1 disarm 2; lost; won; 1 grab 2"
    assert fight(f"{F6}; orc", log)["summary"].startswith("Touch attack")


def test_a_guisarme_disarms_from_beyond_a_bugbears_reach():
    found = ask("maneuver", kind="disarm", weapon="guisarme", foe="bugbear")
    assert found["chance"] == found["check_chance"]
    found = ask("maneuver", kind="disarm", weapon="flail", foe="bugbear")
    assert Fraction(found["chance"]) < Fraction(found["check_chance"])


@pytest.mark.parametrize(("attack", "touch"), [(13, Fraction(19, 20)), (3, Fraction(13, 20))])
def test_a_tripping_weapon_touches_with_its_own_bonus(attack, touch):
    found = ask("maneuver", kind="trip", weapon="guisarme", attack=attack, touch_ac=11)
    assert Fraction(found["chance"]) == touch * Fraction(found["check_chance"])


def test_a_roper_bites_whoever_its_strands_cannot_weaken():
    found = outlook(F6, "roper", fortitude=30)
    last = found["plans"][found["best"]][-1]
    assert share(last["held"]) < 0.001
    assert share(last["you_down"]) == pytest.approx(0.7, abs=0.005)


def test_a_strand_leaves_you_your_main_weapon():
    who = "Ana: class=fighter level=6 strength=17 wields=greatsword; roper"
    for action in ("attack", "cut-out"):
        log = f"1 held-by 2; 1 {action} 2; won"
        assert totals(fight(who, log)) == (6, 16)


def test_someone_on_a_strand_draws_a_blade_with_no_check():
    me = "Ana: class=fighter level=6 strength=17 wields=rapier"
    rounds = outlook(me, "roper", tactic="attack", drawn=False, attack=40, damage="1d4+30")["plans"]
    assert share(rounds["cut-out"][0]["free"]) == 1


@pytest.mark.parametrize("stirges", [1, 2, 5])
def test_stirges_that_are_left_alone_fly_off_once_each_has_drunk_four_points(stirges):
    me, them = "Ana: bab=6 constitution=40 hp=200", ", ".join(["-11"] * stirges)
    rounds = outlook(me, "stirge", them=them, tactic="squeeze")["plans"]["escape-artist"]
    # That 1d4, 2d4 and 3d4 come to 4 or more.
    expected = [each**stirges for each in (1 / 4, 13 / 16, 63 / 64, 1)]
    assert [share(each["free"]) for each in rounds[:4]] == pytest.approx(expected, abs=5e-5)


def test_two_stirges_take_two_pins():
    first, second = (chance("opposed", you=you, them=1) for you in (10, 5))
    one = first * (1 - second) + (1 - first) * second
    free = first * second + one / 4 + (1 - first) * (1 - second) / 16
    found = ask("escape", me=F6, foe="stirge", them="-11, -11")
    assert share(found["chance"]) == pytest.approx(float(free), abs=5e-5)


def test_waiting_for_a_stirge_to_fill_up_is_never_the_advice():
    found = ask("escape", me=F6, foe="stirge", escape_artist=0, rounds=10)
    assert (found["best"], found["chance"]) == ("checks", "1")
    assert "Wait until it is full" in found["lines"][1]


@pytest.mark.parametrize(
    ("me", "foe", "tactic", "said", "unsaid"),
    [
        ("large fire elemental", "owlbear", "attack", "Yours: Burn", "Its burn"),
        ("human warrior skeleton", "wyvern", "special-attack", "immune to its poison", "DC 17"),
        ("large fire elemental", "remorhaz", "swallow", "you take 2d8+12 on", "2d8+8d6"),
        (F6, "vampire spawn", "attack", "1 negative level", "2 negative levels"),
        (F6, "gibbering mouther", "swallow", "With 3 mouths on you", "magic, silver"),
    ],
)
def test_the_reasons_name_what_came_into_the_odds_and_whose_it_is(me, foe, tactic, said, unsaid):
    found = outlook(me, foe, tactic=tactic, rounds=3)
    words = " ".join((*found["lines"], *(each["text"] for each in found["reasons"])))
    assert said in words
    assert unsaid not in words


@pytest.mark.parametrize(("weapon", "bonus"), [("greatsword", 13), ("longsword", 9), ("dagger", 5)])
def test_a_strand_is_sundered_with_the_grip_of_the_weapon_in_hand(weapon, bonus):
    who = f"Ana: class=fighter level=6 strength=17 wields={weapon}; roper"
    found = fight(who, "1 held-by 2; 1 cut-out 2")
    assert odds(found, "won") == chance("opposed", you=bonus, them=7)


def test_a_ropers_full_attack_is_named_for_both_its_weapons():
    found = fight(f"{F6}; roper", "1 held-by 2; 1 end")
    assert "Attack: bite and strand" in " ".join(found["lines"])


@pytest.mark.parametrize(
    ("before", "is_open"),
    [("", True), ("; 2 is prone; 2 stand; lost", False), ("; 2 hurt 85", False)],
)
def test_a_roper_bites_and_throws_its_strands_only_with_a_whole_turn(before, is_open):
    found = fight(f"{F6}; roper", f"1 held-by 2; 1 end{before}")
    assert "2 attack 1" in offered(found)
    assert ("2 attack 1 2" in offered(found)) is is_open
