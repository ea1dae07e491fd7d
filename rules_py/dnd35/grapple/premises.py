"""What an answer about a grapple rests on, read from its fight."""

from collections.abc import Iterable, Iterator

from rules_py.dnd35.abilities import (
    Constrict,
    DamageReduction,
    Engulf,
    FastHealing,
    Regeneration,
    SpecialAttack,
    Trait,
)
from rules_py.dnd35.combat.defence import armor_class
from rules_py.dnd35.combat.harms import is_immune, total
from rules_py.dnd35.combat.holds import Hold, largest_grabbed
from rules_py.dnd35.combat.modifier import Purpose
from rules_py.dnd35.combat.rules import Rule
from rules_py.dnd35.combat.size import can_hold
from rules_py.dnd35.combat.special_rules import rule_of
from rules_py.dnd35.combat.state import State
from rules_py.dnd35.combat.terms import Action
from rules_py.dnd35.fight.checks import terms_against
from rules_py.dnd35.fight.events import Mark
from rules_py.dnd35.fight.fight import Fight
from rules_py.dnd35.fight.holding import automatic_harms
from rules_py.dnd35.fight.previews import Preview, each_attack
from rules_py.dnd35.fight.specials import is_for_later
from rules_py.dnd35.fight.status import is_silenced
from rules_py.dnd35.fight.wounds import to_cut
from rules_py.dnd35.grapple.plans import TACTICS, WRESTLES, Approach, Preferences, Tactic, Verbs
from rules_py.dnd35.grapple.position import Grapple
from rules_py.dnd35.odds.graph import FOE, YOU
from rules_py.reasons import Premise, premise


def hold_premises(grapple: Grapple, *, to_the_last: bool = False) -> Iterator[Premise]:
    """How the foe holds you, and what that and your gear do to the checks.

    `to_the_last`, the odds are those of getting rid of every holder.
    """
    you, foe, bout, play = grapple.me, grapple.foe, grapple.bout, grapple.fight.play()
    if bout.its_hold and (bout.is_glued or bout.comes_off_singly):
        yield premise(bout.its_hold.value)
        if bout.comes_off_singly and len(bout.whom) > 1:
            yield premise(bout.its_hold.value, "all" if to_the_last else "several")
    if not (bout.its_hold or bout.your_hold) and largest_grabbed(foe) is not None:
        yield premise(Rule.POWERFUL_BUILD if you.has(Trait.POWERFUL_BUILD) else Rule.GRAB_SIZE)
    for whose, terms in (
        ("its", terms_against(play, FOE, YOU, Purpose.PLAIN)),
        ("yours", terms_against(play, YOU, FOE, Purpose.OFFENCE)),
        ("yours", terms_against(play, YOU, FOE, Purpose.ESCAPE)),
    ):
        yield from (premise(rule, f"{whose}-term", bonus=amount) for rule, amount in terms[1:])
    if you.has(Trait.FREEDOM_OF_MOVEMENT):
        yield premise(Rule.FREEDOM_OF_MOVEMENT)


def threat_premises(grapple: Grapple) -> Iterator[Premise]:
    """What the foe's own ability does on its turn, if you are still held."""
    yield from _automatic(grapple.fight)
    for gulp in _tries(grapple.its_turn, (Action.SWALLOW,)):
        yield premise(Rule.SWALLOW, "next", chance=gulp.chance)
    yield from _rakes(grapple.its_turn, "its")
    specials = grapple.foe.abilities_of(SpecialAttack)
    yield from _specials(grapple, [it for it in specials if not is_for_later(it, rounds=10)])
    if is_silenced(grapple.fight.melee, YOU):
        yield premise(Rule.CHOKE, "speech")


def turn_premises(grapple: Grapple) -> tuple[Premise, ...]:
    """The reasons that go with the list of what you can do.

    >>> from rules_py.dnd35 import Combatant
    >>> held = Grapple(State.GRAPPLING, Combatant(grapple=7), (Combatant(grapple=3),))
    >>> [each.rule.value for each in turn_premises(held)]
    ['iteratives', 'random-target', 'not-helpless']
    """
    you, state, bout = grapple.me, grapple.state, grapple.bout
    found = [premise(Rule.ITERATIVES, n=len(bout.falls))]
    if state is State.PINNING and not grapple.fight.turn.is_fresh:
        found.append(premise(Rule.PIN_LAPSES, "later" if len(bout.falls) > 1 else "unused"))
    if state is State.PINNED:
        by_table = armor_class(you.armor_class, you.dexterity_to_ac, pinned=True, by_table=True)
        found.append(premise(Rule.PINNED_DEX, ac=by_table.ranged))
    found += [*hold_premises(grapple), *threat_premises(grapple)]
    is_exposed = state is not State.SWALLOWED and grapple.fight.melee.is_grappling(YOU)
    armor = grapple.fight.armor_classes(YOU)
    if is_exposed and state is not State.PINNED and armor.foe > armor.melee:
        found.append(premise(Rule.LOSE_DEX, ac=armor.foe, bonus=armor.foe - armor.melee))
    applies = {
        Rule.PICK_OPPONENT: is_exposed and len(bout.whom) > 1 and not bout.comes_off_singly,
        Rule.TOO_BIG: is_exposed and not (bout.your_hold or can_hold(you.size, bout.it.size)),
        Rule.RANDOM_TARGET: is_exposed,
        Rule.NOT_HELPLESS: is_exposed and state is not State.PINNING,
    }
    return once_each(*found, *(premise(rule) for rule in applies if applies[rule]))


def tactic_premises(grapple: Grapple, tactic: Tactic) -> Iterator[Premise]:
    """What the foe does with its turns."""
    turn, plan = grapple.its_turn, TACTICS[tactic]
    if tactic in (Tactic.CHECKS, Tactic.PIN, Tactic.CRUSH):
        yield from _its_checks(grapple, _tries(turn, WRESTLES))
    if tactic in (Tactic.PIN, Tactic.CRUSH) and (pins := _tries(turn, (Action.PIN,))):
        yield premise(Rule.PIN, "its")
        yield from [premise(Rule.CONSTRICT_WHEN)] if pins[0].harms else []
        yield from _rakes(turn, "not-in-a-pin")
    elif Action.RAKE in plan.verbs:
        yield from _rakes(turn, "its")
    if tactic is Tactic.SPECIAL_ATTACK and grapple.bout.its_hold is Hold.STRANDS:
        yield premise(Rule.STRANDS, "its")
        plan = TACTICS[Tactic.ATTACK]
    if tactic in (Tactic.ATTACK, Tactic.SPECIAL_ATTACK):
        for blows in filter(None, [_tries(turn, (Action.ATTACK,), plan)]):
            figures = {"bonuses": _bonuses(blows), "damage": total(blows[0].harms)}
            yield premise(Rule.ATTACK_FOE, "its" if blows[0].harms else "its-touch", **figures)
    yield from _automatic(grapple.fight)
    if tactic is Tactic.SWALLOW:
        for gulp in _tries(turn, (Action.SWALLOW,)):
            yield premise(Rule.SWALLOW, "its", chance=gulp.chance, damage=total(gulp.harms))
            yield from _automatic(_swallowed(grapple))
    engulf = grapple.foe.ability(Engulf)
    if tactic in (Tactic.SWALLOW, Tactic.SQUEEZE) and engulf and engulf.limbs:
        yield premise(Rule.ENGULF, "mouths")
        if tactic is Tactic.SWALLOW and engulf.reflex_dc:
            yield premise(Rule.ENGULF, "enough-mouths", mouths=engulf.limbs, dc=engulf.reflex_dc)
    if tactic is Tactic.TENTACLES:
        yield premise(Rule.CHUUL_TENTACLES, "its")


def approach_premises(grapple: Grapple, approach: Approach) -> Iterator[Premise]:
    """What your blows do under that plan."""
    fight = _swallowed(grapple) if approach is Approach.CUT_OUT else grapple.fight
    if approach.is_escape and approach is not Approach.CUT_OUT:
        return
    if approach is Approach.PIN:
        yield premise(Rule.PIN, "yours")
        return
    play, is_sheathed = fight.play(), Mark.SHEATHED in fight.melee.fighter(YOU).marks
    play.melee = play.melee.unpinned(YOU)
    play.mark(YOU, Mark.SHEATHED, False)
    verbs = {Approach.CUT_OUT: (Action.CUT_OUT,), Approach.WEAPON: (Action.ATTACK,)}
    if not (blows := _tries(Fight(play), verbs.get(approach, WRESTLES))):
        return
    if is_sheathed and approach in verbs and not grapple.bout.is_on_a_strand:
        yield premise(Rule.DRAW_LIGHT_WEAPON, "yours")
    rule, harms, grip = blows[0].offer.terms.rule, blows[0].harms, fight.melee.grip(YOU, FOE)
    rule = Rule.ATTACK_FOE if approach is Approach.WEAPON else rule
    if not (harms and blows[0].checks and grip):
        yield from [] if harms else [premise(rule, "harmless")]
        return
    figures = {"ac": blows[0].checks[0].contest.against[0], "points": to_cut(fight.melee, grip)}
    case = "yours-nonlethal" if harms[0].nonlethal and approach is not Approach.CUT_OUT else "yours"
    yield premise(rule, case, damage=total(harms), bonuses=_bonuses(blows), **figures)
    if harms[0].reduction:
        yield premise(Rule.DAMAGE_REDUCTION, rule.value, points=harms[0].reduction)
    elif grapple.foe.ability(DamageReduction) and harms[0].type:
        yield premise(Rule.DAMAGE_REDUCTION, f"{rule.value}-overcomes")


def ability_premises(grapple: Grapple, specials: Iterable[SpecialAttack]) -> Iterator[Premise]:
    """The special attacks that came into it, and what else the foe's body does."""
    foe = grapple.foe
    yield from _specials(grapple, specials)
    if healing := foe.ability(FastHealing):
        yield premise(Rule.FAST_HEALING, "its", points=healing.points)
    if regeneration := foe.ability(Regeneration):
        yield premise(Rule.REGENERATION, "its", points=regeneration.points)
    traits = {
        Trait.FEROCITY: Rule.FEROCITY,
        Trait.SINGLE_ACTIONS: Rule.SINGLE_ACTIONS,
        Trait.QUICKNESS: Rule.CHOKE,
        Trait.RAGES_WHEN_HURT: Rule.RAGE_WHEN_HURT,
    }
    yield from (premise(rule, "its") for trait, rule in traits.items() if foe.has(trait))
    if foe.has(Trait.SHARES_WOUNDS) and grapple.bout.its_hold is Hold.ENGULF:
        yield premise(Rule.SHARED_WOUNDS, "its")


def once_each(*premises: Premise) -> tuple[Premise, ...]:
    return tuple({(each.rule, each.case): each for each in premises}.values())


def _specials(grapple: Grapple, specials: Iterable[SpecialAttack]) -> Iterator[Premise]:
    """What a critical hit doubles is on neither side's list, and is not told twice."""
    you, foe = grapple.me, grapple.foe
    for n, special in enumerate(specials):
        if special in foe.abilities and is_immune(you, special.hazard):
            yield Premise(rule_of(special), f"immune {special.name}", {"harmless": special})
        elif special in foe.abilities:
            yield Premise(rule_of(special), f"special {n}", {"special": special})
        elif special in you.abilities and not is_immune(foe, special.hazard):
            yield Premise(rule_of(special), f"own {n}", {"own": special})


def _tries(fight: Fight, verbs: Verbs, plan: Preferences | None = None) -> list[Preview]:
    offers = (plan or Preferences(verbs)).open(fight, verbs)
    return each_attack(fight, offers[0]) if offers else []


def _swallowed(grapple: Grapple) -> Fight:
    """As it would be inside the foe, if it can swallow you."""
    play, grip = grapple.fight.play(), grapple.fight.melee.grip(YOU, FOE)
    if grip and grapple.its_turn.choices_of((Action.SWALLOW,)):
        play.melee = play.melee.swallowed(grip)
    return Fight(play)


def _automatic(fight: Fight) -> Iterator[Premise]:
    grip = fight.melee.grip(YOU, FOE)
    harms = automatic_harms(fight.play(), grip) if grip and grip.holder == FOE else ()
    if felt := tuple(each for each in harms if each.halves):
        yield premise(felt[0].rule, "its", damage=total(felt))


def _rakes(its_turn: Fight, case: str) -> Iterator[Premise]:
    for rakes in _tries(its_turn, (Action.RAKE,)):
        if rolls := rakes.own_checks:
            yield premise(Rule.RAKE, case, n=len(rolls), bonus=rolls[0].contest.modifier)


def _its_checks(grapple: Grapple, checks: list[Preview]) -> Iterator[Premise]:
    if not (checks and checks[0].checks):
        return
    yield premise(Rule.MONSTER_CHECKS, n=len(checks), bonuses=_bonuses(checks))
    coils = grapple.foe.ability(Constrict)
    for harm in checks[0].harms:
        stands_in = harm.rule is Rule.CONSTRICT and coils and coils.stands_in
        is_bruise = harm.nonlethal and harm.rule is Rule.DAMAGE_FOE
        case = "stand-in" if stands_in else "its-nonlethal" if is_bruise else "its"
        yield premise(harm.rule, case, damage=harm.dice)


def _bonuses(tries: list[Preview]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(each.checks[0].contest.modifier for each in tries if each.checks))
