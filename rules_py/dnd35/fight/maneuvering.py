"""Trip, bull rush, overrun, disarm and sunder, as actions. `maneuvers` has their modifiers."""

from collections.abc import Iterator
from functools import lru_cache

from rules_py.dnd35.abilities import FreeTrip, Trait
from rules_py.dnd35.combat.harms import Harm
from rules_py.dnd35.combat.holds import Hold
from rules_py.dnd35.combat.rules import Rule as GrappleRule
from rules_py.dnd35.combat.state import Result
from rules_py.dnd35.combat.terms import Bar, Cost, Terms
from rules_py.dnd35.combatant import Combatant
from rules_py.dnd35.conditions import Condition
from rules_py.dnd35.effects import EFFECTS
from rules_py.dnd35.fight.blows import Blow, attack, flurry_penalty, touch_attack
from rules_py.dnd35.fight.events import NO, YES, Event, Mark, Verb
from rules_py.dnd35.fight.fighter import DISARMED, Fighter, Lasting
from rules_py.dnd35.fight.lasting import put_on
from rules_py.dnd35.fight.opportunities import guard_limb, knock_down, provoke_target
from rules_py.dnd35.fight.outside import is_loose, targets
from rules_py.dnd35.fight.play import Play, Wanted
from rules_py.dnd35.fight.steps import (
    Check,
    ClosedOffer,
    Happening,
    HarmRoll,
    News,
    Offer,
    Question,
    Reply,
    Steps,
    Then,
    Topic,
    succeeded,
)
from rules_py.dnd35.fight.swings import can_get_to, get_to, next_fall
from rules_py.dnd35.fight.wounds import grip_to_cut, limb_modifier, limb_of
from rules_py.dnd35.maneuvers.kinds import Item, Maneuver, Setup
from rules_py.dnd35.maneuvers.rules import Rule
from rules_py.dnd35.maneuvers.sums import counter_roll, opposed_roll
from rules_py.dnd35.maneuvers.tries import barred, provokes, touch_to_trip, uses_weapon
from rules_py.dnd35.maneuvers.weapons import Weapon, only_pierces
from rules_py.dnd35.modifiers import Term

ITEM_MARKS = {
    Item.LOCKED_GAUNTLET: Mark.LOCKED_GAUNTLET,
    Item.SPIKED_GAUNTLET: Mark.SPIKED_GAUNTLET,
    Item.HELD: Mark.HELD_ITEM,
    Item.LOOSE: Mark.LOOSE_ITEM,
    Item.SECURED: Mark.SECURED_ITEM,
}
_TERMS = {
    Verb.TRIP: Terms(Rule.TRIP, Cost.ATTACK),
    Verb.BULL_RUSH: Terms(Rule.BULL_RUSH, Cost.STANDARD),
    Verb.OVERRUN: Terms(Rule.OVERRUN, Cost.STANDARD),
    Verb.DISARM: Terms(Rule.DISARM, Cost.ATTACK),
    Verb.SUNDER: Terms(Rule.SUNDER, Cost.ATTACK),
}
MANEUVERS = {verb: Maneuver(verb.value) for verb in _TERMS}
_USUAL = Setup()


def setup_of(play: Play, who: int, whom: int) -> Setup:
    you, foe = play.fighter(who), play.fighter(whom)
    return Setup(
        charging=play.turn.is_charging,
        weapon=_bare_hands(you),
        foe_weapon=_bare_hands(foe),
        item=next((item for item, mark in ITEM_MARKS.items() if mark in foe.marks), Item.WEAPON),
        ties_lose=play.readings.ties_lose,
        natural_rolls=play.readings.natural_rolls,
    )


def maneuver_offers(play: Play, wanted: Wanted) -> Iterator[Offer | ClosedOffer]:
    if not (wanted.takes_any(_TERMS) and is_loose(play)):
        return
    turn, costs = play.turn, play.affordable
    can_attack = Cost.ATTACK in costs and next_fall(play) is not None
    if not (can_attack or Cost.STANDARD in costs or wanted.closed):
        return
    you = play.fighter(turn.actor)
    for foe in targets(play, wanted):
        if play.melee.grip(turn.actor, foe) or not can_get_to(play, foe):
            continue
        it = play.fighter(foe)
        is_usual = not (it.marks or it.effects or you.effects)
        setup = _USUAL if is_usual else setup_of(play, turn.actor, foe)
        for verb, bar in _bars(you.combatant, it.combatant, setup, play.is_ruling):
            knocks_down = verb is Verb.TRIP or verb is Verb.OVERRUN
            if not wanted.takes(verb) or (knocks_down and (Mark.PRONE in it.marks or it.is_down)):
                continue
            if verb is Verb.SUNDER and bar is Rule.NO_WEAPON and _holds_by_a_strand(play, foe):
                bar = Rule.SUNDER if only_pierces(you.combatant, setup.weapon) else None
            event, terms = Event(verb, turn.actor, (foe,)), _TERMS[verb]
            # A bull rush can end a charge.
            is_charge = verb is Verb.BULL_RUSH and turn.is_charging and not turn.swings
            if bar:
                yield ClosedOffer(event, Bar.NO_MANEUVER, bar)
            elif can_attack if terms.cost is Cost.ATTACK or is_charge else terms.cost in costs:
                yield Offer(event, terms, _begin)
            elif wanted.closed:
                yield ClosedOffer(event, play.why_unaffordable(terms.cost), GrappleRule.ITERATIVES)


@lru_cache(maxsize=1024)
def _bars(
    you: Combatant, foe: Combatant, setup: Setup, is_ruling: bool
) -> tuple[tuple[Verb, Rule | None], ...]:
    """A beast does not go for weapons, and a wolf trips by biting."""
    has_wits = is_ruling or not you.has(Trait.MONSTER) or you.has(Trait.USES_ITEMS)
    return tuple(
        (verb, barred(kind, you, foe, setup))
        for verb, kind in MANEUVERS.items()
        if has_wits or not kind.is_weapon_play or you.has(kind.feat)
        if is_ruling or not (kind is Maneuver.TRIP and you.ability(FreeTrip))
    )


def _bare_hands(fighter: Fighter) -> Weapon | None:
    return None if fighter.limbs_left(fighter.arms.single) > 0 else Weapon.UNARMED


def _begin(play: Play, offer: Offer) -> Steps:
    verb, who, whom = Verb(offer.event.verb), offer.event.who, offer.event.target
    kind, you, setup = MANEUVERS[verb], play.stats(who), setup_of(play, who, whom)
    fall = next_fall(play) or 0
    get_to(play, whom)
    play.pay(offer)
    steps: Steps = (Then(_try, who, whom, (verb, setup, fall)),)
    if kind is Maneuver.SUNDER and (guard := guard_limb(play, who, whom)):
        return *guard, *steps
    if not provokes(kind, you, setup) or (
        kind is Maneuver.SUNDER and _holds_by_a_strand(play, whom)
    ):
        return steps
    foils, at_length = kind is Maneuver.DISARM, uses_weapon(kind, you, setup)
    return provoke_target(play, who, whom, Rule.PROVOKES, steps, foils=foils, at_length=at_length)


def _holds_by_a_strand(play: Play, roper: int) -> bool:
    """Such a strand can be sundered, and that provokes nothing."""
    return any(grip.holder == roper and grip.hold is Hold.STRANDS for grip in play.melee.grips)


def _try(play: Play, who: int, whom: int, verb: Verb, setup: Setup, fall: int) -> Steps:
    kind, you, foe = MANEUVERS[verb], play.stats(who), play.stats(whom)
    roll = opposed_roll(kind, you, foe, setup).contest
    if kind.is_weapon_play:
        roll = roll.plus(GrappleRule.ITERATIVES, fall)
        roll = roll.plus(GrappleRule.FIGHT_FLURRY, flurry_penalty(play, who))
    if kind is Maneuver.SUNDER:
        roll = roll._replace(against=(roll.against[0] + limb_modifier(play.melee, who, whom),))
    lost: Steps = ()
    if counter := counter_roll(kind, you, foe, setup):
        back = Check(counter.contest, whom, (who,), (Then(_work, whom, who, (verb, None)),))
        replies = (Reply(YES, (back,)), Reply(NO))
        lost = (Question(Topic.COUNTER, _TERMS[verb].rule, whom, who, replies),)
    steps: Steps = (Check(roll, who, (whom,), (Then(_work, who, whom, (verb, fall)),), lost),)
    if kind is Maneuver.TRIP:
        touch = touch_attack(play, who, whom, Rule.TRIP, touch_to_trip(you, setup), fall)
        return (Check(touch, who, (whom,), steps),)
    if kind is Maneuver.OVERRUN and not you.has(kind.feat):
        return (Question(Topic.BLOCKS, Rule.OVERRUN, whom, who, (Reply(YES, steps), Reply(NO))),)
    return steps


def _work(play: Play, who: int, whom: int, verb: Verb, fall: int | None) -> Steps:
    """A counter has no `fall`, and no attack follows it."""
    rule, you, foe = _TERMS[verb].rule, play.fighter(who), play.fighter(whom)
    if verb is Verb.BULL_RUSH:
        return (succeeded(who, Rule.BULL_RUSH_RESULT, verb, Result.PUSH, whom),)
    if verb is Verb.SUNDER:
        return succeeded(who, rule, verb, Result.SUNDER, whom), *_sunder(play, who, whom)
    if verb is Verb.DISARM:
        items = foe.marks & {Mark.HELD_ITEM, Mark.LOOSE_ITEM, Mark.SECURED_ITEM}
        play.change(whom, marks=foe.marks - {*ITEM_MARKS.values()})
        if not items and foe.arms.single:
            put_on(play, whom, Lasting(DISARMED, weapon=foe.arms.single))
        return (succeeded(who, Rule.DISARM_RESULT, verb, Result.DISARM, whom),)
    steps = knock_down(play, who, whom, verb, rule)
    if verb is Verb.TRIP and fall is not None and you.combatant.has(Trait.IMPROVED_TRIP):
        weapon = you.usual_weapon
        terms = (Term(GrappleRule.ITERATIVES, fall),) if fall else ()
        steps += (Then(attack, who, whom, (Blow(Verb.STRIKE, Rule.TRIP_IMPROVED, weapon, terms),)),)
    return steps


def _sunder(play: Play, who: int, whom: int) -> Steps:
    """A limb has hit points in its stat block. A weapon's are the table's to look up."""
    you, foe = play.fighter(who), play.fighter(whom)
    dice = you.arms.weapons[you.arms.single].damage
    if dice and (limb_of(foe) or grip_to_cut(play.melee, who, whom)):
        return (HarmRoll(Harm(GrappleRule.SEVERED_LIMBS, dice), who, whom, cuts=True),)
    replies = (Reply(YES, (Then(_break, who, whom),)), Reply(NO))
    return (Question(Topic.BREAKS, Rule.SUNDER, who, whom, replies, if_passed=()),)


def _break(play: Play, _: int, whom: int) -> Steps:
    ruined = EFFECTS[Condition.WEAPON_RUINED.value]
    put_on(play, whom, Lasting(ruined, weapon=play.fighter(whom).arms.single))
    return (News(Happening.EFFECT_BEGAN, whom, Rule.SUNDER, ruined),)
