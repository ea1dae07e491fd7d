"""Looking ahead in a fight: each way that a roll can go, with the wounds kept apart.

With hit points in it, two rounds of one hold are thousands of positions. Without them they are a
few dozen. So a fight that looks ahead deals no damage and heals none: it reports them as `Wound`s,
for whoever walks it to add up. It also stops between turns, and never ends a turn by itself.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules_py.dice import Dice
from rules_py.dnd35.abilities import FastHealing, Regeneration
from rules_py.dnd35.combat.harms import Harm, totals
from rules_py.dnd35.combat.holds import Hold
from rules_py.dnd35.fight import flow
from rules_py.dnd35.fight.events import Mark, Verb
from rules_py.dnd35.fight.fight import Fight
from rules_py.dnd35.fight.fighter import Fighter, after_losing
from rules_py.dnd35.fight.lasting import put_on
from rules_py.dnd35.fight.melee import Melee
from rules_py.dnd35.fight.play import Play
from rules_py.dnd35.fight.replies import replies_to
from rules_py.dnd35.fight.steps import Amount, HarmRoll, Healing, News, Offer, Then, TurnStart
from rules_py.dnd35.fight.turn import TurnBudget
from rules_py.dnd35.fight.wounds import deal, divide, only_wounds, to_cut
from rules_py.dnd35.scores import Score

# In place of a combatant's number: the damage goes to a gullet, a strand or a limb.
CUT = 0
CERTAIN = Fraction(1)

Spread = tuple[tuple[int, int], ...]


class Wound(NamedTuple):
    """`spread` has each number of points, and in how many ways it comes up."""

    who: int
    spread: Spread
    nonlethal: bool = False


class Outcome(NamedTuple):
    chance: Fraction
    fight: Fight
    wounds: tuple[Wound, ...] = ()
    healing: Healing | None = None


def looking_ahead(fight: Fight, rounds: int) -> Fight:
    """The same position, for a look so many rounds ahead."""
    play = fight.play()
    play.horizon = rounds
    play.turn = play.turn._replace(round=1, begun=frozenset())
    for number, fighter in enumerate(fight.melee.fighters, 1):
        for lasting in fighter.effects:
            # It would only make each round's positions differ.
            if lasting.rounds and lasting.rounds > rounds:
                put_on(play, number, lasting._replace(rounds=None))
    return Fight(play)


def turn_to_begin(fight: Fight) -> int:
    """Whose turn is about to begin, or 0 in the middle of one."""
    return step.who if fight.steps and isinstance(step := fight.steps[0], TurnStart) else 0


def endurance(fight: Fight, who: int, *, bruised: bool) -> int | None:
    """The wounds that take it down or, for `CUT`, that free the first combatant from the second.

    It is `bruised` if some of them are nonlethal.
    """
    if who != CUT:
        return fight.melee.fighter(who).endurance(bruised=bruised)
    grip = fight.melee.grip(1, 2)
    return (to_cut(fight.melee, grip) * grip.limbs or None) if grip else None


def staggering_wounds(fight: Fight, who: int) -> int | None:
    """Those that leave a bruised combatant staggered for the turn that is about to begin."""
    stats = fight.melee.fighter(who).combatant
    return None if stats.ability(Regeneration) or stats.ability(FastHealing) else stats.hit_points


def staggered(fight: Fight, number: int) -> Fight:
    """As it would be with nonlethal damage equal to that one's hit points, until its turn ends."""
    play = fight.play()
    play.mark(number, Mark.STAGGERED)
    return Fight(play)


def after_choice(fight: Fight, offer: Offer) -> Fight:
    play = fight.play()
    flow.choose(play, offer)
    if play.turn.busy:
        play.turn = _without_its_past(play.turn)
    if offer.event.verb is Verb.END and len(play.melee.fighters) > 3:
        play.melee = _hungriest_first(play.melee, offer.event.who)
    return _run_on(play)


def _hungriest_first(melee: Melee, last: int) -> Melee:
    """It matters how much stirges that are alike have drunk, and not which of them has.

    So those that have had their turn, after the first, swap grips into one order.
    """

    def stats(number: int) -> Fighter:
        return melee.fighter(number)._replace(tag=None)

    alike = [n for n in range(3, last + 1) if stats(n) == stats(last)]
    grips = [grip for grip in melee.grips if grip.holder in alike and grip.held == 1]
    if not grips or any(grip.hold is not Hold.ATTACH or grip.pinner for grip in grips):
        return melee
    melee = melee.without(grips)
    for number, grip in zip(alike, sorted(grips, key=lambda each: each.drained), strict=False):
        melee = melee.with_grip(grip._replace(holder=number))
    return melee


def _without_its_past(turn: TurnBudget) -> TurnBudget:
    """Only the limbs that are left matter, so turns that differ in the rest become one."""
    if turn.has_used_standard and not turn.limbs:
        return turn._replace(busy=())
    # Two are enough to make it a full attack.
    if len(turn.limbs) > 2 and {*turn.limbs} == {*turn.busy} == {turn.busy[0]}:
        return turn._replace(limbs=turn.limbs[:2], busy=turn.busy + turn.limbs[2:])
    return turn


def outcomes(fight: Fight) -> list[Outcome]:
    """Each way that the first step can go. Where someone decides, it gives the first reply."""
    step, found = fight.steps[0], []
    if isinstance(step, HarmRoll):
        return _after_damage(fight, step)
    if isinstance(step, Healing | TurnStart):
        play = fight.play()
        following = flow.resume(play, step) if isinstance(step, TurnStart) else ()
        play.steps = following + play.steps[1:]
        return [Outcome(CERTAIN, _run_on(play), (), step if isinstance(step, Healing) else None)]
    if isinstance(step, Then | News):
        return [Outcome(CERTAIN, _run_on(fight.play()))]
    if isinstance(step, Amount) and step.score:
        return list(_after_losses(fight, step, step.score))
    for event, chance in replies_to(step).items():
        play = fight.play()
        flow.reply(play, step, event)
        found.append(Outcome(chance or CERTAIN, _run_on(play)))
        if chance is None:
            break
    return found


def _after_losses(fight: Fight, roll: Amount, score: Score) -> Iterator[Outcome]:
    """Each stops just after the loss, since many other rolls lead to the same position."""
    then, victim = roll.then, fight.melee.fighter(roll.whom)
    lost = dict(victim.losses).get(score, 0)
    known: dict[int, Fight] = {}
    # Only the total matters, but for a drainer that counts what it has drunk.
    if not roll.special.sated_at:
        without = fight.play()
        without.melee = fight.melee.with_fighter(roll.whom, after_losing(victim, score, -lost))
        known = _by_total_loss(Fight(without))
    for points, chance in _up_to(roll.dice, getattr(victim.combatant, score.value)):
        if lost + points not in known:
            play = fight.play()
            play.steps = then.do(play, then.who, then.whom, *then.more, points) + play.steps[1:]
            known[lost + points] = Fight(play)
        yield Outcome(chance, known[lost + points])


@lru_cache(maxsize=64)
def _by_total_loss(_: Fight) -> dict[int, Fight]:
    """What is known to follow from one roll, whatever of that score was lost before it."""
    return {}


@lru_cache(maxsize=512)
def _up_to(dice: Dice, most: int) -> list[tuple[int, Fraction]]:
    ways: Counter[int] = Counter()
    for total, count in totals(dice):
        ways[min(total, most)] += count
    return [(total, Fraction(count, dice.outcomes)) for total, count in ways.items()]


def _after_damage(fight: Fight, roll: HarmRoll) -> list[Outcome]:
    """Totals that lead to the same position make one outcome."""
    harm, whom = roll.harm, CUT if roll.cuts else roll.whom
    if only_wounds(fight.melee, roll):
        play = fight.play()
        play.steps = play.steps[1:]
        return [Outcome(CERTAIN, _run_on(play), (Wound(whom, _dealt(harm), harm.nonlethal),))]
    groups: dict[tuple[int, ...], dict[int, int]] = defaultdict(lambda: defaultdict(int))
    examples = {}
    for rolled, ways in totals(harm.dice):
        dealt = harm.dealt(rolled)
        wounds, *rest = divide(fight.melee, roll, dealt)
        key = (dealt > 0, *rest)
        groups[key][wounds] += ways
        examples[key] = rolled
    found = []
    for key, spread in groups.items():
        play = fight.play()
        play.steps = deal(play, roll, examples[key]) + play.steps[1:]
        taken = [Wound(whom, tuple(spread.items()), harm.nonlethal)]
        _, _, sharer, shared = key
        taken += [Wound(sharer, ((shared, 1),), harm.nonlethal)] if sharer else []
        chance = Fraction(sum(spread.values()), harm.dice.outcomes)
        found.append(Outcome(chance, _run_on(play), tuple(taken)))
    return found


@lru_cache(maxsize=1024)
def _dealt(harm: Harm) -> Spread:
    spread: dict[int, int] = defaultdict(int)
    for rolled, ways in totals(harm.dice):
        spread[harm.dealt(rolled)] += ways
    return tuple(spread.items())


def _run_on(play: Play) -> Fight:
    flow.take_steps(play)
    return Fight(play)
