"""A melee attack: its roll, its damage, and what a hit sets off."""

from fractions import Fraction
from typing import NamedTuple

from rules_py.dice import Dice
from rules_py.dnd35.abilities import Hazard, PowerfulCharge, SpecialAttack, Strands, Trait, Trigger
from rules_py.dnd35.attacks import CHARGE_ATTACK
from rules_py.dnd35.classes import flurry_of_blows
from rules_py.dnd35.combat.harms import Harms, harm, is_immune
from rules_py.dnd35.combat.rules import Rule
from rules_py.dnd35.combat.state import Result
from rules_py.dnd35.combat.terms import Action
from rules_py.dnd35.fight.armor import PRONE, armor_against, loses_dexterity
from rules_py.dnd35.fight.events import LOST, WON, Mark, Verb
from rules_py.dnd35.fight.play import Play
from rules_py.dnd35.fight.reach import FLANKING, is_flanked, scene_with
from rules_py.dnd35.fight.specials import as_critical, is_a_drain, needs_a_wound, set_off
from rules_py.dnd35.fight.steps import (
    Check,
    HarmRoll,
    Question,
    Reply,
    Step,
    Steps,
    Then,
    Topic,
    succeeded,
)
from rules_py.dnd35.modifiers import Term, ability_modifier
from rules_py.dnd35.rolls import NO_THREAT, Contest, RollKind
from rules_py.reasons import RuleId

AID = 2
_HALF = Fraction(1, 2)


class Blow(NamedTuple):
    """An attack with one of the attacker's weapons, by number."""

    verb: Verb | Action
    rule: RuleId
    weapon: int
    # Beside those that any of its attacks would have.
    terms: tuple[Term, ...] = ()
    # What follows a hit, a hit that deals damage, a hit that deals none, and a miss.
    if_hit: Steps = ()
    if_hurt: Steps = ()
    if_unhurt: Steps = ()
    if_missed: Steps = ()
    # From inside a gullet: the AC there. The damage then goes to cutting out.
    inner_ac: int | None = None
    # It is only a step of something else, so a hit is not yet a success.
    is_a_step: bool = False
    # Its questions are passed over if the log does not answer them.
    may_pass: bool = False


def attack_terms(play: Play, who: int, whom: int) -> tuple[Term, ...]:
    """What counts on any melee attack roll of this attacker on this target. Aid is used up."""
    fighter, turn = play.fighter(who), play.turn
    terms = []
    if Mark.PRONE in fighter.marks:
        terms.append(Term(Rule.FIGHT_PRONE, PRONE))
    if turn.is_charging and turn.actor == who:
        terms.append(Term(Rule.START_ON_CHARGE, CHARGE_ATTACK))
    if penalty := flurry_penalty(play, who):
        terms.append(Term(Rule.FIGHT_FLURRY, penalty))
    if flanks(play, who, whom):
        terms.append(Term(Rule.FLANKING, FLANKING))
    if play.melee.map and (scene := scene_with(play.melee, who, who)):
        terms += scene.attack_terms(who)
    if fighter.helpers:
        terms.append(Term(Rule.AID_ANOTHER, AID * len(fighter.helpers)))
        play.change(who, helpers=())
    return tuple(terms)


def flurry_penalty(play: Play, who: int) -> int:
    """It lasts until the monk's next turn, and so counts on attacks of opportunity."""
    fighter = play.fighter(who)
    has_flurried = Mark.FLURRIED in fighter.marks
    return flurry_of_blows(fighter.combatant.monk_level).penalty if has_flurried else 0


def touch_attack(play: Play, who: int, whom: int, rule: RuleId, bonus: int, fall: int) -> Contest:
    """One that only makes contact, to grab or to trip."""
    terms = (Term(rule, bonus), *attack_terms(play, who, whom))
    armor = armor_against(play.melee, who, whom, touch=True)
    return Contest(RollKind.TOUCH, terms, (armor,)).plus(Rule.ITERATIVES, fall)


def attack_roll(play: Play, who: int, whom: int, blow: Blow) -> Check:
    weapon = play.fighter(who).arms.weapons[blow.weapon]
    charge = _powerful_charge(play, who, blow.weapon)
    bonus = weapon.bonus if not charge or charge.attack_bonus is None else charge.attack_bonus
    terms = (Term(blow.rule, bonus), *blow.terms, *attack_terms(play, who, whom))
    armor = blow.inner_ac or armor_against(play.melee, who, whom, touch=weapon.touch)
    can_be_worse = weapon.damage or _drains(play, who, blow.weapon)
    can_be_critical = play.readings.criticals and can_be_worse and has_vitals(play, whom)
    contest = Contest(
        RollKind.TOUCH if weapon.touch and not blow.inner_ac else RollKind.ATTACK,
        terms,
        (armor,),
        threat=weapon.threat if can_be_critical else NO_THREAT,
    )
    return Check(
        contest,
        who,
        (whom,),
        (Then(_hit, who, whom, (blow, False)),),
        blow.if_missed,
        (Then(_hit, who, whom, (blow, True)),) if can_be_critical else (),
        if_passed=blow.if_missed if blow.may_pass else None,
    )


def attack(play: Play, who: int, whom: int, blow: Blow) -> Steps:
    """Nothing, if the weapon was lost to an earlier blow."""
    is_at_hand = play.fighter(who).limbs_left(blow.weapon) > 0
    return (attack_roll(play, who, whom, blow),) if is_at_hand else blow.if_missed


def coup_de_grace(play: Play, who: int, whom: int, weapon: int) -> Steps:
    """A critical hit with no roll. Its damage sets the DC of a save against death."""
    steps = _hit(play, who, whom, Blow(Verb.COUP_DE_GRACE, Rule.COUP_DE_GRACE, weapon), True)
    if steps and isinstance(first := steps[0], HarmRoll):
        return first._replace(finishes=True), *steps[1:]
    return steps


def blows_to_come(steps: Steps) -> int:
    """How many attacks of the action under way have not been rolled yet.

    >>> from rules_py.dnd35.fight.examples import example
    >>> fight = example("lion", "orc", "2 held-by 1; 1 end; 2 end; 1 rake 2")
    >>> blows_to_come(fight.steps)
    1
    """
    return sum(isinstance(step, Then) and step.do is attack for step in steps)


def weapon_harms(play: Play, who: int, whom: int, rule: RuleId, number: int) -> Steps:
    """A weapon's plain damage, with no attack roll."""
    weapon = play.fighter(who).arms.weapons[number]
    harms = harm(rule, weapon.damage, weapon.damage_type, play.stats(whom))
    return *(HarmRoll(each, who, whom) for each in harms), *_energy(play, who, whom, number)


def struck(play: Play, who: int, whom: int, weapon: int) -> Steps:
    """What the target's own body does to whoever hits it."""
    if not play.stats(whom).ability(SpecialAttack):
        return ()
    is_held = play.fighter(who).arms.is_held(weapon)
    by = Trigger.STRUCK_BY_WEAPON if is_held else Trigger.STRUCK_BY_BODY
    own = set_off(play, by, whom, who, struck_with=weapon)
    return *set_off(play, Trigger.STRUCK, whom, who), *own


def _hit(play: Play, who: int, whom: int, blow: Blow, is_critical: bool) -> Steps:
    if not blow.is_a_step:
        play.news.append(succeeded(who, blow.rule, blow.verb, Result.HIT, whom))
    harms = _harms(play, who, whom, blow, is_critical)
    cuts, passed = blow.inner_ac is not None, () if blow.may_pass else None
    specials = () if cuts else _specials(play, who, whom, blow.weapon)
    if is_critical:
        specials = tuple(map(as_critical, specials))
    steps: list[Step] = []
    if harms and (specials or blow.if_hurt or blow.if_unhurt):
        poisons = tuple(filter(needs_a_wound, specials))
        specials = tuple(each for each in specials if each not in poisons)
        if_hurt = (*poisons, *blow.if_hurt)
        steps.append(HarmRoll(harms[0], who, whom, cuts, if_hurt, blow.if_unhurt, passed))
    elif harms:
        steps.append(HarmRoll(harms[0], who, whom, cuts, if_passed=passed))
    else:
        # A touch that has no damage to roll still counts as harm.
        has_dice = play.fighter(who).arms.weapons[blow.weapon].damage
        steps += blow.if_unhurt if has_dice else blow.if_hurt
    if not cuts:
        steps += (*_energy(play, who, whom, blow.weapon), *specials)
        steps += struck(play, who, whom, blow.weapon)
    landed = (*steps, *blow.if_hit)
    is_ghostly = play.stats(whom).has(Trait.INCORPOREAL) and harms and harms[0].halves
    if is_ghostly and not play.stats(who).has(Trait.INCORPOREAL):
        replies = (Reply(WON, landed, _HALF), Reply(LOST, blow.if_missed, _HALF))
        return (Question(Topic.INCORPOREAL, Rule.INCORPOREAL, who, whom, replies, 100, landed),)
    return landed


def _harms(play: Play, who: int, whom: int, blow: Blow, is_critical: bool) -> Harms:
    """A critical hit multiplies the weapon's damage, and not a sneak attack's dice."""
    you, arms = play.stats(who), play.fighter(who).arms
    weapon, rule = arms.weapons[blow.weapon], blow.rule
    if not (dice := weapon.damage):
        return ()
    if charge := _powerful_charge(play, who, blow.weapon):
        dice, rule = charge.damage, Rule.POWERFUL_CHARGE
    # In a flurry, a quarterstaff adds Strength only once.
    if play.turn.is_flurrying and play.turn.actor == who and weapon.name == "quarterstaff":
        dice = Dice(dice.sides, dice.bonus - max(ability_modifier(you.strength), 0) // 2)
    if is_critical:
        dice, rule = dice * weapon.multiplier, Rule.CRITICAL_HIT
    if you.sneak_attack and blow.inner_ac is None and _is_exposed(play, who, whom):
        dice += Dice((6,) * you.sneak_attack)
        rule = Rule.CRITICAL_HIT if is_critical else Rule.SNEAK_ATTACK
    is_fist = blow.weapon in arms.fists
    return harm(rule, dice, weapon.damage_type, play.stats(whom), nonlethal=is_fist)


def _powerful_charge(play: Play, who: int, number: int) -> PowerfulCharge | None:
    if not (play.turn.is_charging and play.turn.actor == who):
        return None
    charge, weapon = play.stats(who).ability(PowerfulCharge), play.fighter(who).arms.weapons[number]
    return charge if charge and charge.weapon in ("", weapon.name) else None


def _energy(play: Play, who: int, whom: int, number: int) -> Steps:
    weapon = play.fighter(who).arms.weapons[number]
    if not weapon.energy:
        return ()
    harms = harm(Rule.DAMAGE_TYPES, weapon.energy, weapon.energy_type, play.stats(whom))
    return tuple(HarmRoll(each, who, whom, if_passed=()) for each in harms if each.halves)


def _specials(play: Play, who: int, whom: int, number: int) -> Steps:
    arms = play.fighter(who).arms
    if not (arms.specials and number):
        return ()
    steps = set_off(play, Trigger.HIT, who, whom, number)
    if play.turn.actor == who and (rend := set_off(play, Trigger.TWO_HITS, who, whom, number)):
        hit = (whom, arms.weapons[number].name)
        steps += rend if play.turn.hits.count(hit) == 1 else ()
        play.turn = play.turn._replace(hits=(*play.turn.hits, hit))
    return steps


def _drains(play: Play, who: int, number: int) -> bool:
    """Whether its touch does, as a shadow's. A roper's strand saps by holding on."""
    arms = play.fighter(who).arms
    names = ("", arms.weapons[number].name)
    specials = () if play.stats(who).ability(Strands) else arms.specials.get(Trigger.HIT, ())
    return any(each.weapon in names and is_a_drain(each) for each in specials)


def has_vitals(play: Play, whom: int) -> bool:
    return not is_immune(play.stats(whom), Hazard.CRITICAL_HITS)


def flanks(play: Play, who: int, whom: int) -> bool:
    return is_flanked(play.melee, who, whom) and not is_immune(play.stats(whom), Hazard.FLANKING)


def _is_exposed(play: Play, who: int, whom: int) -> bool:
    is_open = loses_dexterity(play.melee, who, whom) or flanks(play, who, whom)
    return is_open and has_vitals(play, whom)
