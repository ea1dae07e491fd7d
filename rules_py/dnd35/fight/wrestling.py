"""What each action of a grapple rolls, and what it comes to."""

from functools import lru_cache

from rules_py.dice import Dice
from rules_py.dnd35.abilities import Engulf, Strands, SwallowWhole, Trait, Trigger
from rules_py.dnd35.attacks import BLADE, Attack, Use
from rules_py.dnd35.combat.actions import ACTIONS
from rules_py.dnd35.combat.casting import Spell, cast
from rules_py.dnd35.combat.harms import Harm, harm
from rules_py.dnd35.combat.holds import Hold
from rules_py.dnd35.combat.loads import TOSS_DC
from rules_py.dnd35.combat.modifier import ATTACK_IN_GRAPPLE, MOVE_PINNED, Purpose
from rules_py.dnd35.combat.rules import Rule
from rules_py.dnd35.combat.state import Result, State
from rules_py.dnd35.combat.terms import Action, Cost
from rules_py.dnd35.combatant import Combatant
from rules_py.dnd35.fight.armor import armor_against
from rules_py.dnd35.fight.blows import Blow, attack, attack_terms, struck, weapon_harms
from rules_py.dnd35.fight.bout import GETS_AWAY, Bout
from rules_py.dnd35.fight.checks import grapple_check
from rules_py.dnd35.fight.events import LEFT_TO_THE_TABLE, NO, YES, Event, Mark, Verb
from rules_py.dnd35.fight.holding import digest, squeeze, unarmed_harms
from rules_py.dnd35.fight.melee import Melee
from rules_py.dnd35.fight.opportunities import guard_limb
from rules_py.dnd35.fight.outside import BITE_ON_THE_HELD, rake
from rules_py.dnd35.fight.play import Play
from rules_py.dnd35.fight.specials import set_off
from rules_py.dnd35.fight.steps import (
    Check,
    HarmRoll,
    Offer,
    Question,
    Reply,
    Steps,
    Then,
    Topic,
    succeeded,
)
from rules_py.dnd35.fight.wounds import damage, limb_modifier
from rules_py.dnd35.maneuvers.kinds import Maneuver, Setup
from rules_py.dnd35.maneuvers.sums import OpposedRoll, opposed_roll, snatch_modifiers
from rules_py.dnd35.maneuvers.weapons import Weapon
from rules_py.dnd35.modifiers import Term, ability_modifier
from rules_py.dnd35.rolls import Contest, RollKind
from rules_py.dnd35.unarmed import dagger_dice
from rules_py.reasons import RuleId

_THROW_CLEAR = -4
_SPELL_LEVELS = range(10)
_THROWS = (Action.THROW_DOWN, Action.THROW_CLEAR)


def wrestle(bout: Bout, play: Play, offer: Offer) -> Steps:
    event, rule = offer.event, offer.terms.rule
    action, who, foe = Action(event.verb), bout.who, bout.foe
    if action is Action.RAKE:
        return rake(play, offer)
    nth = play.turn.attacks if offer.terms.cost is Cost.ATTACK else 0
    play.pay(offer)
    if action is Action.ATTACK:
        return _strike(play, bout, event, nth)
    if action is Action.CUT_OUT:
        return _cut(play, bout, rule, nth)
    if action is Action.MOVE:
        others = {*play.melee.foes_of(who)} & play.melee.grapple_of(who) - {foe}
        bout = Bout(play.melee, play.readings, who, (foe, *sorted(others)))
    whom = bout.whom if action in GETS_AWAY or action is Action.MOVE else (foe,)
    if ACTIONS[action].purpose:
        return _by_checks(play, bout, event, rule, whom, nth)
    done = (Then(_work, who, foe, (event, rule, whom, 0)),)
    if action in (Action.CAST, Action.SPELL_LIKE):
        return (Question(Topic.SPELL_LEVEL, rule, who, foe, _spell_levels(bout, done)),)
    if action is Action.SNATCH:
        # In a pin neither can use a weapon, so neither has what its weapon adds.
        yours, theirs = snatch_modifiers(
            *(it.with_attacks(Use.SINGLE) for it in (bout.you, bout.it))
        )
        roll = Contest(RollKind.DISARM, (Term(rule, yours),), (theirs,), opposed=True)
        return (Check(roll.plus(Rule.ITERATIVES, bout.fighter.arms.falls[nth]), who, whom, done),)
    is_one_sided = (bout.own_grip and bout.own_grip.is_loose) or bout.its_fighter.is_helpless
    if action is Action.RELEASE_HOLD and not is_one_sided:
        return (Question(Topic.LET_GO, rule, foe, who, (Reply(YES, done), Reply(NO))),)
    return done


def _by_checks(
    play: Play, bout: Bout, event: Event, rule: RuleId, whom: tuple[int, ...], nth: int
) -> Steps:
    """Every roll has to succeed, in turn."""
    action, who, foe = Action(event.verb), bout.who, bout.foe
    fall, weapon = bout.falls[nth]
    if ACTIONS[action].terms.cost is not Cost.ATTACK or bout.is_on_a_strand:
        fall, weapon = Term(Rule.ITERATIVES, 0), 0
    steps: Steps = (Then(_work, who, foe, (event, rule, whom, weapon)),)
    if action is Action.USE_FOE_WEAPON:
        terms = (Term(rule, bout.you.melee_attack), Term(Rule.ATTACK_FOE, ATTACK_IN_GRAPPLE))
        armor = armor_against(play.melee, who, foe)
        stab = Contest(RollKind.ATTACK, terms + attack_terms(play, who, foe), (armor,))
        steps = (Check(stab.plus(*fall), who, whom, steps),)
    if action is Action.PIN_TOSS:
        heave = (Term(rule, ability_modifier(bout.you.strength)),)
        steps = (Check(Contest(RollKind.STRENGTH, heave, (TOSS_DC,)), who, whom, steps),)
    roll = _check(play, bout, action, whom).plus(*fall)
    is_escape = roll.opposed and ACTIONS[action].result in (Result.ESCAPE, Result.UNPIN)
    lost = (Then(_throw_back, foe, who, (action,)),) if action in _THROWS else ()
    return (Check(roll, who, whom, steps, lost, is_escape=is_escape),)


def _check(play: Play, bout: Bout, action: Action, whom: tuple[int, ...]) -> Contest:
    purpose = ACTIONS[action].purpose or Purpose.PLAIN
    gets_away = purpose in (Purpose.ESCAPE, Purpose.ESCAPE_ARTIST)
    if action is Action.ESCAPE and bout.its_hold is Hold.ATTACH:
        purpose = Purpose.OFFENCE  # It comes off only by a pin.
    check = grapple_check(play, bout.who, purpose, whom)
    if bout.its_hold is Hold.STRANDS and (strands := bout.it.ability(Strands)):
        pull = (Term(Rule.STRANDS, ability_modifier(bout.you.strength)),)
        check = (
            Contest(check.kind, check.terms, (strands.escape_artist_dc,))
            if purpose is Purpose.ESCAPE_ARTIST
            else Contest(RollKind.STRENGTH, pull, (strands.break_dc,))
        )
    if gets_away and bout.you.has(Trait.FREEDOM_OF_MOVEMENT):
        return check._replace(settled=True)
    if action is Action.MOVE and bout.is_pinning_alone:
        return check.plus(Rule.MOVE_PINNED, MOVE_PINNED)
    return check.plus(Rule.THROW_DOWN, _THROW_CLEAR) if action is Action.THROW_CLEAR else check


def _throw_back(play: Play, who: int, whom: int, action: Action) -> Steps:
    """One who resists a throw may try the same at once."""
    bout = Bout(play.melee, play.readings, who, (whom,))
    if play.melee.state(who) is not State.GRAPPLING or bout.bar_on(action):
        return ()
    thrown = Then(_work, who, whom, (Event(action, who, (whom,)), Rule.THROW_DOWN, (whom,), 0))
    check = Check(_check(play, bout, action, (whom,)), who, (whom,), (thrown,))
    return (Question(Topic.COUNTER, Rule.THROW_DOWN, who, whom, (Reply(YES, (check,)), Reply(NO))),)


def _spell_levels(bout: Bout, done: Steps) -> tuple[Reply, ...]:
    """The caster is taken to choose a spell that it can cast: only its level is asked."""
    you, replies = bout.you, []
    for level in _SPELL_LEVELS:
        it = cast(Spell(level), you.concentration, combat_casting=you.has(Trait.COMBAT_CASTING))
        terms = (Term(Rule.CAST_SPELL, it.modifier),)
        roll = Contest(RollKind.CONCENTRATION, terms, (it.difficulty,))
        check = Check(roll, bout.who, (bout.foe,), done)
        replies.append(Reply(Event(Verb.LEVEL, 0, (level,)), (check,)))
    return tuple(replies)


def _strike_terms(bout: Bout, nth: int) -> tuple[Term, ...]:
    terms = []
    if bout.your_hold is Hold.ENGULF or bout.your_hold is Hold.STRANDS:
        terms.append(Term(bout.your_hold.value, BITE_ON_THE_HELD))
    elif bout.its_hold is not Hold.STRANDS:
        terms.append(Term(Rule.ATTACK_FOE, ATTACK_IN_GRAPPLE))
    if nth:
        terms.append(Term(Rule.ITERATIVES, bout.fighter.arms.falls[nth]))
    return tuple(terms)


def weapons_of(melee: Melee, event: Event) -> tuple[int, ...]:
    """Those that an event attacks with, in order. A roper bites before it throws more strands.

    >>> from rules_py.dnd35.fight.examples import example
    >>> melee = example("roper", "orc", "2 held-by 1").melee
    >>> weapons_of(melee, Event(Action.ATTACK, 1, (2, 2)))
    (1, 2)
    """
    own = melee.weapon_in_hold(event.who)
    if not event.numbers[1:]:
        return (own,)
    named, grip = event.numbers[1], melee.grip(event.who, event.target)
    has_strands = grip and grip.holder == event.who and grip.hold is Hold.STRANDS
    is_thrown = has_strands and named != own and named in melee.fighter(event.who).arms.grabbing
    return (own, named) if event.verb is Action.ATTACK and is_thrown else (named,)


def _strike(play: Play, bout: Bout, event: Event, nth: int) -> Steps:
    """A mouther bites whoever is inside it with twice its usual mouths."""
    *first, weapon = weapons_of(play.melee, event)
    blow = Blow(Action.ATTACK, Rule.ATTACK_FOE, weapon, _strike_terms(bout, nth))
    if bout.your_hold is Hold.STRANDS and weapon in bout.fighter.arms.grabbing:
        bite = (Then(attack, bout.who, bout.foe, (blow._replace(weapon=n),)) for n in first)
        return *bite, *_more_strands(play, bout, weapon)
    engulf = bout.your_hold is Hold.ENGULF and bout.you.ability(Engulf)
    bites = 2 * bout.fighter.limbs_left(weapon) if engulf and engulf.limbs else 1
    return (Then(attack, bout.who, bout.foe, (blow,)),) * bites


def _more_strands(play: Play, bout: Bout, weapon: int) -> Steps:
    """A roper throws each strand that holds nobody yet."""
    who, foe = bout.who, bout.foe
    busy = sum(grip.limbs for grip in play.melee.grips if grip.holder == who)
    blow = Blow(Action.ATTACK, Rule.STRANDS, weapon, if_hit=(Then(_latch, who, foe),))
    return (Then(_throw, who, foe, (blow,)),) * (bout.fighter.limbs_left(weapon) - busy)


def _throw(play: Play, who: int, foe: int, blow: Blow) -> Steps:
    """It wastes none on someone who can no longer struggle."""
    return () if play.fighter(foe).is_helpless else attack(play, who, foe, blow)


def _latch(play: Play, who: int, foe: int) -> Steps:
    if grip := play.melee.grip(who, foe):
        play.melee = play.melee.with_grip(grip._replace(limbs=grip.limbs + 1))
    return ()


def _cut(play: Play, bout: Bout, rule: RuleId, nth: int) -> Steps:
    """A gullet is hit as any target is. A strand or a limb has to be sundered."""
    who, foe, number = bout.who, bout.foe, bout.blade
    gullet = bout.it.ability(SwallowWhole)
    if gullet and bout.state is State.SWALLOWED:
        terms = _strike_terms(bout, nth)
        blow = Blow(Action.CUT_OUT, rule, number, terms, inner_ac=gullet.armor_class)
        return attack(play, who, foe, blow)
    blade = bout.fighter.arms.weapons[number]
    sunder = _sunder_roll(bout.you, blade, bout.it)
    against = sunder.defender + limb_modifier(play.melee, who, foe)
    roll = Contest(RollKind.SUNDER, sunder.attacking, (against,), opposed=True)
    if not bout.is_on_a_strand:
        roll = roll.plus(Rule.ATTACK_FOE, ATTACK_IN_GRAPPLE)
    cut = HarmRoll(Harm(rule, blade.damage or Dice()), who, foe, cuts=True)
    won = (succeeded(who, rule, Action.CUT_OUT, Result.CUT, foe), cut)
    check = Check(roll.plus(Rule.ITERATIVES, bout.fighter.arms.falls[nth]), who, (foe,), won)
    return *guard_limb(play, who, foe), check


@lru_cache(maxsize=256)
def _sunder_roll(you: Combatant, blade: Attack, foe: Combatant) -> OpposedRoll:
    # Whatever can be used in a grapple is light. On a strand it may be a main weapon.
    weapon = None if Use.STRIKE not in blade.uses and not blade.natural else Weapon.LIGHT
    armed = you.with_attacks(Use.SINGLE, blade)
    return opposed_roll(Maneuver.SUNDER, armed, foe, Setup(weapon=weapon))


def _work(
    play: Play, who: int, foe: int, event: Event, rule: RuleId, whom: tuple[int, ...], weapon: int
) -> Steps:
    """The action has worked. `weapon` is the natural one whose check it was, if any."""
    action = Action(event.verb)
    result = ACTIONS[action].result
    bout = Bout(play.melee, play.readings, who, (foe,))
    play.news.append(succeeded(who, rule, action, result, *whom))
    if action in LEFT_TO_THE_TABLE and not play.horizon:
        play.turn = play.turn._replace(done=play.turn.done | {event})
    if result is not Result.NONE:
        _regrip(play, bout, event, whom)
    return _harms(play, bout, action, weapon)


def _harms(play: Play, bout: Bout, action: Action, weapon: int) -> Steps:
    who, foe = bout.who, bout.foe
    if action in (Action.DAMAGE, Action.LETHAL_DAMAGE):
        steps = _grip_harms(play, bout, weapon)
        if bout.checks_are_unarmed:
            bruises = action is Action.DAMAGE
            steps = unarmed_harms(play, who, foe, Rule.DAMAGE_FOE, nonlethal=bruises)
        return *steps, *squeeze(play, who, foe), *struck(play, who, foe, 0)
    if action is Action.PIN:
        is_squeezed = play.readings.constrict_always
        steps = (*_grip_harms(play, bout, weapon), *squeeze(play, who, foe)) if is_squeezed else ()
        return *steps, *set_off(play, Trigger.PINNING, who, foe)
    if action is Action.SWALLOW:
        bite = bout.fighter.arms.grab
        steps = weapon_harms(play, who, foe, Rule.SWALLOW, bite) if bite else ()
        return steps + (digest(play, who, foe) if play.readings.digests_at_once else ())
    if action is Action.TENTACLES:
        return set_off(play, Trigger.IN_TENTACLES, who, foe)
    if action is Action.USE_FOE_WEAPON:
        # Its weapon's dice with your Strength; a dagger, if its weapon is not known.
        arms = bout.its_fighter.arms
        held = arms.weapons[arms.strike] if arms.is_held(arms.strike) else None
        sides = (held.damage if held and held.damage else dagger_dice(bout.it.size)).sides
        dice = Dice(sides, ability_modifier(bout.you.strength))
        kind = held.damage_type if held else BLADE
        return damage(harm(Rule.USE_FOE_WEAPON, dice, kind, bout.it), who, foe)
    return ()


def _grip_harms(play: Play, bout: Bout, weapon: int) -> Steps:
    rule = Rule.MONSTER_PER_WEAPON if weapon else Rule.GRAB_DAMAGE
    if not weapon and bout.own_grip and bout.own_grip.is_a_grab:
        weapon = bout.own_grip.weapon or bout.fighter.arms.grab
    return weapon_harms(play, bout.who, bout.foe, rule, weapon) if weapon else ()


def _regrip(play: Play, bout: Bout, event: Event, whom: tuple[int, ...]) -> None:
    who, foe, result = bout.who, bout.foe, ACTIONS[Action(event.verb)].result
    if result in (Result.THROW_CLEAR, Result.BOTH_PRONE):
        play.mark(foe, Mark.PRONE)
    if result is Result.BOTH_PRONE:
        play.mark(who, Mark.PRONE)
    if result is Result.DRAW:
        play.mark(who, Mark.SHEATHED, False)
    if result is Result.ESCAPE and bout.grip and bout.its_hold is Hold.STRANDS:
        play.melee = play.melee.loosened(bout.grip)
    else:
        play.melee = _regripped(play.melee, bout, event, whom)


def _regripped(melee: Melee, bout: Bout, event: Event, whom: tuple[int, ...]) -> Melee:
    who, foe, grip = bout.who, bout.foe, bout.grip
    match ACTIONS[Action(event.verb)].result:
        case Result.ESCAPE | Result.LET_GO:
            melee = melee.without([melee.grip(who, each) for each in whom])
        case Result.RELEASE if event.verb is Action.RELEASE_PINNED:
            melee = melee.without([grip])
        case Result.RELEASE | Result.THROW_CLEAR:
            melee = melee.parted(foe)
        case Result.PIN:
            melee = melee.pinned(who, foe)
        case Result.UNPIN | Result.UNPIN_ALLY:
            melee = melee.unpinned(foe)
        case Result.FREE_ALLY:
            melee = melee.without([melee.grip(foe, event.numbers[1])])
        case Result.SILENCE if grip:
            melee = melee.with_grip(grip._replace(silenced=True))
        case Result.IN_TENTACLES if grip:
            melee = melee.with_grip(grip._replace(in_tentacles=True))
        case Result.SWALLOW if grip:
            melee = melee.swallowed(grip)
        case Result.BACK_TO_MOUTH if grip:
            melee = melee.without([grip])
            if melee.has_room(who, foe):
                melee = melee.with_grip(grip._replace(swallowed=False))
    return melee
