"""What a grappler can do: the table of actions, put to each foe and to the turn's budget."""

from collections.abc import Iterator
from functools import lru_cache, partial

from rules_py.dnd35.abilities import SwallowWhole, Trait, Trigger
from rules_py.dnd35.combat.actions import ACTIONS
from rules_py.dnd35.combat.rules import Rule
from rules_py.dnd35.combat.state import State
from rules_py.dnd35.combat.terms import Action, Bar, Cost, Standing, Terms
from rules_py.dnd35.combatant import Combatant
from rules_py.dnd35.fight.arms import arms_of
from rules_py.dnd35.fight.bout import BAR_RULES, GETS_AWAY, ONE_AT_A_TIME, Bout
from rules_py.dnd35.fight.events import Event, Verb
from rules_py.dnd35.fight.play import Play, Wanted
from rules_py.dnd35.fight.steps import ClosedOffer, Offer
from rules_py.dnd35.fight.wrestling import weapons_of, wrestle
from rules_py.reasons import RuleId

# These have no target, or only one that is possible.
_UNAIMED = {
    *(*GETS_AWAY, Action.CAST, Action.SPELL_LIKE, Action.ESCAPE_PIN, Action.ESCAPE_PIN_ARTIST),
    *(Action.ESCAPE_GULLET, Action.ESCAPE_GULLET_ARTIST, Action.CUT_OUT, Action.MOVE),
    *(Action.ACTIVATE_ITEM, Action.RETRIEVE_COMPONENT, Action.RETRIEVE_ITEM),
}
_FOR_AN_ALLY = (Action.BREAK_PIN, Action.BREAK_HOLD)
_DOES_HARM = (Action.ATTACK, Action.DAMAGE, Action.LETHAL_DAMAGE, Action.PIN, Action.USE_FOE_WEAPON)
# A table may overrule these.
_FOR_THE_TABLE = (Bar.GULLET_FULL, Bar.ENGULFED, Bar.CLINGING, Bar.FOE_UNARMED)
_SPELLS = (Action.CAST, Action.RETRIEVE_COMPONENT, Action.SPELL_LIKE)
# What a monster needs for each of these. A character of no known class can try them all.
_NEEDS = {
    Action.CAST: Trait.CASTS_SPELLS,
    Action.RETRIEVE_COMPONENT: Trait.CASTS_SPELLS,
    Action.SPELL_LIKE: Trait.SPELL_LIKE,
    **dict.fromkeys(
        (Action.ACTIVATE_ITEM, Action.RETRIEVE_ITEM, Action.USE_FOE_WEAPON, Action.DRAW),
        Trait.USES_ITEMS,
    ),
    Action.SNATCH: Trait.USES_ITEMS,
}


def inside_offers(play: Play, wanted: Wanted) -> Iterator[Offer | ClosedOffer]:
    melee, actor = play.melee, play.turn.actor
    if not (melee.grips and (partners := melee.partners(actor))):
        return
    if pin := melee.pin_of(actor):
        foes = partners = [pin.other(actor)]
    else:
        together = melee.grapple_of(actor)
        foes = [foe for foe in melee.foes_of(actor) if foe in together]
    singly = [
        grip.holder
        for grip in melee.grips
        if grip.held == actor and grip.hold in ONE_AT_A_TIME and not (pin or grip.swallowed)
    ]
    holders = [foe for foe in partners if foe not in singly]
    unaimed, aimed = _known(play.stats(actor), play.readings.optional, play.is_ruling, wanted.verbs)
    if unaimed and wanted.target in (None, 0):
        bout = Bout(melee, play.readings, actor, tuple(holders or partners))
        actions = unaimed if holders else [each for each in unaimed if each not in GETS_AWAY]
        yield from _offers(play, wanted, bout, actions, ())
    for foe in foes:
        if wanted.target in (None, foe):
            bout = Bout(melee, play.readings, actor, (foe,))
            more: tuple[Action, ...] = GETS_AWAY if foe in singly else ()
            if bout.its_hold and bout.state is State.GRAPPLING and bout.has_something_to_cut:
                more += (Action.CUT_OUT,)
            # The foe has no say in such a hold, so letting go needs no optional rule.
            if bout.own_grip and bout.own_grip.is_loose and Action.RELEASE_HOLD not in aimed:
                more += (Action.RELEASE_HOLD,)
            yield from _offers(play, wanted, bout, [*more, *aimed], (foe,))


@lru_cache(maxsize=512)
def _known(
    you: Combatant, optional: bool, is_ruling: bool, verbs: frozenset[Verb | Action] | None
) -> tuple[list[Action], list[Action]]:
    """Those of the `verbs` that it has at this table: the actions with no target, and the rest."""
    arms = arms_of(you)
    own = {
        Action.RAKE: arms.rakes,
        Action.SWALLOW: you.ability(SwallowWhole),
        Action.TENTACLES: Trigger.IN_TENTACLES in arms.specials,
    }
    actions = [a for a in Action if (verbs is None or a in verbs) and own.get(a, True)]
    if not is_ruling:
        is_monster = you.has(Trait.MONSTER)
        actions = [a for a in actions if not (is_monster and a in _NEEDS) or you.has(_NEEDS[a])]
        actions = [a for a in actions if not (a in _SPELLS and you.has(Trait.NO_SPELLS))]
        actions = [a for a in actions if optional or ACTIONS[a].terms.standing != Standing.OPTIONAL]
    return [a for a in actions if a in _UNAIMED], [a for a in actions if a not in _UNAIMED]


def _offers(
    play: Play, wanted: Wanted, bout: Bout, actions: list[Action], target: tuple[int, ...]
) -> Iterator[Offer | ClosedOffer]:
    costs, verbs, closed = play.affordable, wanted.verbs, wanted.closed
    begin = partial(wrestle, bout)
    for action in actions:
        if verbs is not None and action not in verbs:
            continue
        row = ACTIONS[action]
        fits = bout.state in row.states or (action is Action.CUT_OUT and bool(target))
        is_likely = fits and (row.terms.cost in costs or bout.is_on_a_strand)
        if not ((is_likely or closed) and bout.applies(action)):
            continue
        event = Event(action, bout.who, target)
        if not fits:
            if lost := bout.why_lost(action):
                yield ClosedOffer(event, *lost)
            continue
        terms = bout.terms(action)
        if why := _bar(play, bout, action, terms) or _refusal(play, bout, action, terms, costs):
            yield ClosedOffer(event, *why)
        elif action in _FOR_AN_ALLY:
            for ally in bout.allies(action):
                yield Offer(Event(action, bout.who, (bout.foe, ally)), terms, begin)
        elif event not in play.turn.done:
            yield Offer(event, terms, begin)
        if action is Action.ATTACK and Cost.STANDARD in costs and not bout.bar_on_harm:
            yield from _venomous_attacks(play, bout)


def _venomous_attacks(play: Play, bout: Bout) -> Iterator[Offer]:
    """A roper's strands go with its bite, which makes a full attack."""
    for weapon in bout.fighter.arms.venomous:
        event = Event(Action.ATTACK, bout.who, (bout.foe, weapon))
        terms = bout.terms(Action.ATTACK, weapon)
        if len(weapons_of(play.melee, event)) > 1:
            terms = terms._replace(cost=Cost.FULL_ROUND)
        if terms.cost in play.affordable:
            yield Offer(event, terms, partial(wrestle, bout))


def _bar(play: Play, bout: Bout, action: Action, terms: Terms) -> tuple[Bar, RuleId] | None:
    bar = bout.bar_on(action) or (bout.bar_on_harm if action in _DOES_HARM else None)
    # Older logs knew only the glue of a mimic's own hold.
    is_for_the_table = bar in _FOR_THE_TABLE or (bar is Bar.GLUED and not bout.its_hold)
    if not bar or (play.is_ruling and is_for_the_table):
        return None
    return bar, BAR_RULES.get(bar, terms.rule)


def _refusal(
    play: Play, bout: Bout, action: Action, terms: Terms, costs: tuple[Cost, ...]
) -> tuple[Bar, RuleId] | None:
    """What the turn so far, or someone else, rules out."""
    melee, turn, cost = play.melee, play.turn, terms.cost
    if cost not in costs:
        why = play.why_unaffordable(cost)
        return why, Rule.ITERATIVES if why is Bar.SPENT else Rule.SINGLE_ACTIONS
    if cost is Cost.ATTACK and turn.swings:
        if turn.limbs:
            return Bar.SPENT, Rule.MONSTER_CHECKS
        is_one_only = turn.is_charging and not bout.you.has(Trait.POUNCE)
        if is_one_only or turn.attacks >= bout.tries(action):
            return Bar.SPENT, Rule.ITERATIVES
    if (
        action in (Action.RAKE, Action.SWALLOW, Action.TENTACLES)
        and bout.foe not in turn.began_with
    ):
        return Bar.NOT_YET, terms.rule
    has_raked = turn.done and any(event.verb is Action.RAKE for event in turn.done)
    if has_raked and action in (Action.RAKE, Action.PIN):
        return Bar.RAKED, Rule.RAKE
    if action is Action.PIN and not (bout.grip and bout.grip.pinner):
        if melee.state(bout.foe) is State.PINNED:
            return Bar.PIN_TAKEN, Rule.PIN
        if not (bout.grip or melee.has_room(bout.who, bout.foe)):
            return Bar.NO_ROOM, Rule.GANG_LIMIT
    return None
