"""From one event to the next: the offers, and the steps that need no reply."""

from collections.abc import Iterator

from rules_py.dnd35.abilities import Hazard
from rules_py.dnd35.combat.harms import is_immune
from rules_py.dnd35.combat.rules import Rule
from rules_py.dnd35.combat.terms import Action, Cost, Terms
from rules_py.dnd35.fight import map_hooks
from rules_py.dnd35.fight.by_hand import GENTLE, set_by_hand
from rules_py.dnd35.fight.events import (
    LEFT_TO_THE_TABLE,
    Event,
    IllegalEventError,
    Mark,
    Objection,
    Verb,
)
from rules_py.dnd35.fight.fighter import Fighter, Health
from rules_py.dnd35.fight.inside import inside_offers
from rules_py.dnd35.fight.maneuvering import maneuver_offers
from rules_py.dnd35.fight.other_actions import other_offers
from rules_py.dnd35.fight.outside import outside_offers
from rules_py.dnd35.fight.play import Play, Wanted
from rules_py.dnd35.fight.replies import after_reply, answers, decided
from rules_py.dnd35.fight.steps import (
    Amount,
    Check,
    ClosedOffer,
    Happening,
    HarmRoll,
    Healing,
    News,
    Offer,
    Question,
    Step,
    Steps,
    Then,
    Topic,
    TurnStart,
    Waiting,
)
from rules_py.dnd35.fight.upkeep import begin_turn, note_holds, pass_turn, strain
from rules_py.dnd35.fight.wounds import SAVES_AGAINST_DEATH, deal, heal_itself

# A turn in which nothing else is left ends by itself.
_AFTERTHOUGHTS = frozenset(
    {Verb.END, Action.RELEASE_HOLD, Action.RELEASE_PINNED, Verb.LEAVE, Verb.UNSHEATHE}
)
_WORTH_WAITING_FOR = Wanted(frozenset({*Verb, *Action}) - _AFTERTHOUGHTS)
# These answer whichever question takes them, so a question that may be passed over has to yield.
_SHARED_WORDS = frozenset(
    {Verb.WON, Verb.LOST, Verb.ROLL, Verb.DEALS, Verb.SKIP, Verb.YES, Verb.NO}
)
_END = Terms(Rule.FIGHT_OUTSIDE, Cost.FREE)
_SOURCES = (inside_offers, outside_offers, maneuver_offers, other_offers)


def offers(play: Play, wanted: Wanted) -> Iterator[Offer | ClosedOffer]:
    """It may give closed ones that were not asked for."""
    if play.affordable:
        for source in _SOURCES:
            found = source(play, wanted)
            yield from map_hooks.on_the_map(play, wanted, found) if play.melee.map else found
    if wanted.takes(Verb.END):
        yield Offer(Event(Verb.END, play.turn.actor), _END, _end)


def find_offer(play: Play, event: Event) -> Offer:
    if not event.who:
        raise IllegalEventError(Objection.UNKNOWN)
    if event.who != play.turn.actor:
        is_here = event.who in play.melee.order
        raise IllegalEventError(Objection.OUT_OF_TURN if is_here else Objection.NOBODY)
    if event == Event(Verb.END, event.who):
        return Offer(event, _END, _end)
    if event.text:
        return map_hooks.find_move(play, event)
    refusal = IllegalEventError(Objection.NOT_OPEN)
    for offer in offers(play, Wanted(frozenset({event.verb}), event.target, closed=True)):
        if isinstance(offer, Offer):
            if offer.event == event:
                return offer
        elif offer.event == event or offer.event == event._replace(numbers=event.numbers[:1]):
            refusal = IllegalEventError(offer.why, offer.rule)
    raise refusal


def choose(play: Play, offer: Offer) -> None:
    event, terms = offer.event, offer.terms
    rule = None if event.verb is Verb.END else terms.rule
    play.news.append(News(Happening.CHOSE, event.who, rule, event))
    first = map_hooks.follow_up(play, play.news[-1]) if play.melee.map and not play.horizon else ()
    play.steps = first + offer.begin(play, offer)
    is_strenuous = terms.cost is Cost.ATTACK or terms.cost is Cost.STANDARD
    if is_strenuous and play.fighter(event.who).health is Health.DISABLED:
        play.steps += (Then(strain, event.who, 0),)


def waiting(play: Play) -> Waiting | None:
    step = play.steps[0] if play.steps else None
    return step if isinstance(step, (Check, HarmRoll, Amount, Question)) else None


def reply(play: Play, step: Waiting, event: Event) -> None:
    play.steps = after_reply(play, step, event) + play.steps[1:]


def pass_over(play: Play, event: Event) -> None:
    """Each question that may go unanswered, until one that this event answers."""
    while (step := waiting(play)) and step.if_passed is not None:
        if answers(step, event) and not _is_for_a_later_one(play, event):
            return
        _pass(play, step)


def _is_for_a_later_one(play: Play, event: Event) -> bool:
    if event.verb not in _SHARED_WORDS:
        return False
    ahead = play.copy()
    while (step := waiting(ahead)) and step.if_passed is not None:
        _pass(ahead, step)
    return step is not None and answers(step, event)


def _pass(play: Play, step: Waiting) -> None:
    play.news.append(News(Happening.PASSED_OVER, step.who, about=step))
    before, order = play.melee.fighters, play.melee.order
    play.steps = (step.if_passed or ()) + play.steps[1:]
    run_on(play, before, order)


def apply_by_hand(play: Play, event: Event) -> None:
    if event.verb is Verb.ADD:
        _stop_waiting_for_a_result(play)
    order = play.melee.order
    steps = set_by_hand(play, event)
    play.steps = play.steps + steps if event.verb in GENTLE else steps
    if event.verb is Verb.AT:
        map_hooks.put_by_hand(play, event)
    elif event.verb is Verb.MAP:
        map_hooks.change_ground(play, event)
    if event.verb is Verb.TURN:
        play.steps = pass_turn(play, order, event.who)
    elif play.turn.is_fresh and play.turn.actor in play.melee.order:
        # A hold that is set up before anyone has acted was there when the turn began.
        note_holds(play)


def _stop_waiting_for_a_result(play: Play) -> None:
    """In the first logs a spell from a grapple ended the turn, which decides a newcomer's place."""
    done = play.turn.done
    spells = {e for e in done if isinstance(e.verb, Action) and e.verb in LEFT_TO_THE_TABLE}
    if spells and not play.steps:
        play.turn = play.turn._replace(done=done - spells)
        run_on(play, play.melee.fighters, play.melee.order)


def run_on(play: Play, before: tuple[Fighter, ...], order: tuple[int, ...]) -> None:
    """Until a reply or a choice is needed, or the fight is over.

    `before` and `order` are from before the event, and still have one who was removed by it.
    """
    while True:
        take_steps(play)
        if play.melee.map and not (play.steps or play.horizon):
            map_hooks.settle(play)
        if play.melee.fighters is not before:
            _note_health(play, before)
            before = play.melee.fighters
        if play.steps or play.horizon or not _is_spent(play) or len(play.melee.sides_in_play) < 2:
            return
        is_removed = play.turn.actor not in play.melee.order
        play.steps = pass_turn(play, order if is_removed else play.melee.order)


def take_steps(play: Play) -> None:
    take = _taken_on_a_map if play.melee.map and not play.horizon else _taken
    while steps := play.steps:
        following = take(play, steps[0])
        if following is None:
            return
        play.steps = following + steps[1:]


def _taken_on_a_map(play: Play, step: Step) -> Steps | None:
    told = len(play.news)
    following = _taken(play, step)
    for news in play.news[told:]:
        following = (*(following or ()), *map_hooks.follow_up(play, news))
    return following


def _taken(play: Play, step: Step) -> Steps | None:
    """The steps that take its place, or None if it has to wait."""
    is_in_play = play.melee.is_in_play
    if isinstance(step, Then):
        if (step.who and not is_in_play(step.who)) or (step.whom and not is_in_play(step.whom)):
            return ()
        return step.do(play, step.who, step.whom, *step.more)
    if isinstance(step, News):
        play.news.append(step)
        return ()
    if isinstance(step, Check):
        # One whom the blow has felled may still die of it.
        can_roll = is_in_play(step.who) or step.rule in SAVES_AGAINST_DEATH
        if not (can_roll and all(map(is_in_play, step.whom))):
            return ()
        return None if step.contest.settled is None else decided(step, step.contest.settled)
    if isinstance(step, HarmRoll):
        # A fire burns on, whatever became of the one who lit it.
        if not is_in_play(step.whom) or not (step.special or is_in_play(step.who)):
            return ()
        dice = step.harm.dice
        return None if dice.sides or play.horizon else deal(play, step, max(dice.bonus, 0))
    if isinstance(step, Amount):
        if not is_in_play(step.whom):
            return ()
        flat = step.then._replace(more=(*step.then.more, step.dice.bonus))
        return None if step.dice.sides else (flat,)
    if isinstance(step, Question):
        if step.topic is Topic.STABILIZES:
            return None if play.fighter(step.who).health is Health.DYING else ()
        return None if is_in_play(step.who) and is_in_play(step.whom) else ()
    return None if play.horizon else resume(play, step)


def resume(play: Play, step: Healing | TurnStart) -> Steps:
    """Take a step that waits only when wounds are not kept."""
    if isinstance(step, TurnStart):
        return begin_turn(play, step)
    heal_itself(play, step)
    return ()


def _is_spent(play: Play) -> bool:
    """Each turn waits for at least one event, so that nobody is passed over unseen."""
    if not play.melee.is_up(play.turn.actor):
        return True
    if play.turn.is_fresh or play.is_ruling or (play.melee.map and map_hooks.can_move(play)):
        return False
    if any(event.verb in LEFT_TO_THE_TABLE for event in play.turn.done):
        return False
    return not any(isinstance(offer, Offer) for offer in offers(play, _WORTH_WAITING_FOR))


def _end(play: Play, _: Offer) -> Steps:
    return pass_turn(play, play.melee.order)


def _note_health(play: Play, before: tuple[Fighter, ...]) -> None:
    for number, (then, now) in enumerate(zip(before, play.melee.fighters, strict=False), 1):
        if now.health is not then.health:
            rule = Rule.FIGHT_DOWN if now.hit_points > 0 else Rule.DYING
            play.news.append(News(Happening.HEALTH, number, rule, now.health))
            if _comes_round_prone(then, now):
                play.mark(number, Mark.PRONE)


def _comes_round_prone(then: Fighter, now: Fighter) -> bool:
    """Not one whom the table had only marked as out, nor one that has no way to fall."""
    had_fallen = then.is_down and then.marks.isdisjoint((Mark.DOWN, Mark.DEAD))
    who = now.combatant
    return had_fallen and not now.is_down and who.can_grapple and not is_immune(who, Hazard.TRIP)
