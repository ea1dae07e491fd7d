"""How a hold ends, round by round: you get free, the foe goes down, or you do."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from fractions import Fraction
from functools import partial
from itertools import chain
from math import inf
from typing import NamedTuple

from rules_py.dnd35.abilities import SwallowWhole, Trait
from rules_py.dnd35.combat.rules import Rule
from rules_py.dnd35.combat.size import can_hold
from rules_py.dnd35.combat.state import State
from rules_py.dnd35.combat.terms import Action
from rules_py.dnd35.fight.fight import Fight
from rules_py.dnd35.fight.foresight import CUT
from rules_py.dnd35.fight.previews import each_attack
from rules_py.dnd35.grapple.escape import WAYS_OUT, Struggle
from rules_py.dnd35.grapple.plans import TACTICS, WRESTLES, Approach, Tactic, plan_for, tactics_in
from rules_py.dnd35.grapple.position import Grapple
from rules_py.dnd35.grapple.premises import (
    ability_premises,
    approach_premises,
    hold_premises,
    once_each,
    tactic_premises,
)
from rules_py.dnd35.odds.graph import FOE, YOU, Plan
from rules_py.dnd35.odds.races import FinerWalks, doubt
from rules_py.dnd35.odds.walk import GRAIN, Standing, Walks, rounded
from rules_py.errors import RulesError
from rules_py.reasons import Premise, premise

_ROUNDING = 1e-5
_AS_GOOD_AS_SURE = 1 - _ROUNDING


class Aim(Enum):
    """What you count as success."""

    # Either of the next two. Against several holders, only getting away ends the hold.
    ANY = "any"
    AWAY = "away"
    DOWN = "down"
    # Keep it pinned for your friends.
    PIN = "pin"


class Round(NamedTuple):
    """How things stand at the end of a round. The four add up to 1."""

    free: Fraction
    foe_down: Fraction
    you_down: Fraction
    held: Fraction

    def success(self, aim: Aim) -> Fraction:
        if aim is Aim.ANY:
            return self.free + self.foe_down
        return self.free if aim is Aim.AWAY else self.foe_down


class Course(NamedTuple):
    plan: Approach
    rounds: tuple[Round, ...]
    # For `Aim.PIN`: the chance that it stays pinned through each of its turns.
    pinned: tuple[Fraction, ...] = ()


@dataclass(frozen=True)
class Outlook:
    """Each plan's course against the foe's `tactic`, the best for the `aim` first."""

    tactic: Tactic
    courses: tuple[Course, ...]
    aim: Aim = Aim.ANY
    premises: tuple[Premise, ...] = ()
    # The same against each tactic that was weighed. The others leave out their hopeless plans.
    tactics: Mapping[Tactic, "Outlook"] = field(default_factory=dict)

    @property
    def best(self) -> Course:
        return self.courses[0]

    @property
    def chance(self) -> Fraction:
        """That of success by the last round or, for a pin, in the first."""
        best = self.best
        return best.pinned[0] if best.pinned else best.rounds[-1].success(self.aim)


def look_ahead(
    grapple: Grapple,
    rounds: int = 10,
    *,
    aim: Aim = Aim.ANY,
    tactic: Tactic | None = None,
    best_only: bool = False,
) -> Outlook:
    """Follow each plan from your turn on, until you are free or one side is down.

    Without a `tactic`, the foe takes the one that leaves you the least chance, but not a pin that
    only stalls. The best plan is the likeliest to succeed; among equals, the safest and then the
    quickest. With `best_only`, plans that cannot be the best are left out, which is quicker.

    >>> from rules_py.dnd35 import Combatant
    >>> you, foe = Combatant(grapple=7, hit_points=99), Combatant(grapple=3, hit_points=99)
    >>> found = look_ahead(Grapple(State.GRAPPLING, you, (foe,)), rounds=1)
    >>> found.best.plan, found.chance
    (<Approach.BREAK_OUT: 'break-out'>, Fraction(7, 10))
    """
    if min(rounds, grapple.me.hit_points, grapple.foe.hit_points) < 1:
        raise RulesError("rounds and hit points start at 1")
    if grapple.state is State.SWALLOWED or (aim is Aim.ANY and len(grapple.foes) > 1):
        aim = Aim.AWAY
    walks, its_own = Walks(grapple.position.fight, rounds), tactics_in(grapple.its_turn)
    tactics = [tactic] if tactic and grapple.state is not State.SWALLOWED else its_own
    stalls = not tactic and Tactic.PIN in tactics and _pin_stalls(grapple)
    plans = _plans(grapple, aim, Tactic.SWALLOW in tactics)
    weighed = [each for each in tactics if not (stalls and each is Tactic.PIN)]
    finer = FinerWalks()
    trials = {each: _Trial(walks, each, plans, aim, finer) for each in weighed}
    found = {each: trial.outlook() for each, trial in trials.items()}
    worst = min(found.values(), key=lambda it: (it.best.pinned, _merit(it.best, aim)))
    if not best_only:
        worst = found[worst.tactic] = trials[worst.tactic].in_full()
    foe, you = walks.player(TACTICS[worst.tactic]), walks.player(plans[worst.best.plan])
    premises = once_each(
        *tactic_premises(grapple, worst.tactic),
        *ability_premises(grapple, foe.specials | you.specials),
        *([premise(Rule.PIN, "stalls")] if stalls else []),
        *_situation(grapple, its_own),
        *(said for plan in plans for said in approach_premises(grapple, plan)),
        premise(Rule.OUTLOOK, "" if grapple.readings.criticals else "no-criticals"),
    )
    return replace(worst, premises=premises, tactics=found)


def dice_in_a_round(grapple: Grapple) -> int:
    """The most damage dice that either side rolls in a round. The work grows with its square.

    >>> from rules_py.dnd35.bestiary import look_up
    >>> dice_in_a_round(Grapple(State.GRAPPLING, look_up("orc"), (look_up("lion"),)))
    3
    """

    def dice(fight: Fight) -> int:
        offers = {each.event.verb: each for each in fight.choices_of((Action.RAKE, *WRESTLES))}
        offers.pop(Action.LETHAL_DAMAGE if Action.DAMAGE in offers else Action.DAMAGE, None)
        tries = (it for offer in offers.values() for it in each_attack(fight, offer))
        return sum(len(harm.dice.sides) for it in tries for harm in it.harms)

    return max(dice(grapple.fight), dice(grapple.its_turn) * len(grapple.foes))


def _pin_stalls(grapple: Grapple) -> bool:
    """Whether a round of its pinning you, while you do nothing, would do you no harm at all."""
    walks, pins = Walks(grapple.fight, 1), TACTICS[Tactic.PIN]
    next(walks.walk(TACTICS[Tactic.SQUEEZE], pins, ()))
    return not walks.player(pins).harms_you


def _plans(grapple: Grapple, aim: Aim, may_be_swallowed: bool) -> dict[Approach, Plan]:
    if aim is Aim.PIN:
        return {Approach.PIN: plan_for(Approach.PIN)}
    bout, arms = grapple.bout, grapple.bout.fighter.arms
    is_outside = grapple.state is not State.SWALLOWED and not bout.bar_on_harm
    # To sever one holder's limb would leave the others' on you.
    can_sever = bout.has_something_to_cut and len(grapple.foes) == 1
    can_cut = can_sever or (may_be_swallowed and bout.it.ability(SwallowWhole))
    blades = (
        bout.can_cut_with(each, gullet=may_be_swallowed) for each in (bout.blade, arms.strike)
    )
    is_open = {
        Approach.CUT_OUT: can_cut and any(blades),
        Approach.WEAPON: is_outside and (arms.strike or arms.has_hands),
        Approach.GRAPPLE_DAMAGE: is_outside and not bout.is_on_a_strand,
        Approach.PIN: False,
    }
    way_out = WAYS_OUT[Struggle(grapple).way_out().method].verbs if can_cut else ()
    return {each: plan_for(each, way_out) for each in Approach if is_open.get(each, True)}


class _Trial:
    """Your plans against one tactic. A plan is given up once it cannot beat an earlier one."""

    def __init__(
        self,
        walks: Walks,
        tactic: Tactic,
        plans: Mapping[Approach, Plan],
        aim: Aim,
        finer: FinerWalks,
    ) -> None:
        self.walks, self.tactic, self.plans, self.aim, self.finer = walks, tactic, plans, aim, finer
        self.courses: dict[Approach, Course] = {}
        self._rough: dict[Approach, list[Standing]] = {}
        self._given_up: dict[Approach, Iterator[Standing]] = {}
        for approach in sorted(plans, key=lambda each: not _serves(each, aim)):
            rival = self._ranked()[0] if self.courses else None
            unsure = self._doubt(rival.plan) if rival else 0
            to_beat = [float(each.success(aim)) - unsure for each in rival.rounds] if rival else []
            is_beaten = rival and (
                not _serves(approach, aim)
                or (to_beat[-1] > _AS_GOOD_AS_SURE and not approach.is_escape)
            )
            if not is_beaten:
                self._follow(approach, to_beat)
        # Only a plan that may be the best is worth a finer walk.
        ends = {each.plan: each.rounds[-1].success(aim) for each in self._ranked()}
        least = max(ends[each] - self._doubt(each) for each in ends) - _ROUNDING
        self._refine(each for each in ends if ends[each] + self._doubt(each) > least)

    def outlook(self) -> Outlook:
        return Outlook(self.tactic, tuple(self._ranked()), self.aim)

    def in_full(self) -> Outlook:
        """With the hopeless plans. The best stays first, so that `best_only` changes nothing."""
        best = self._ranked()[0]
        for approach in self.plans:
            if approach not in self.courses:
                self._follow(approach, ())
        self._refine(each for each in self.plans if each is not best.plan)
        others = (each for each in self._ranked() if each is not best)
        return Outlook(self.tactic, (best, *others), self.aim)

    def _ranked(self) -> list[Course]:
        courses = (self.courses[each] for each in self.plans if each in self.courses)
        return sorted(courses, key=partial(_merit, aim=self.aim), reverse=True)

    def _doubt(self, approach: Approach) -> float:
        return doubt(self._rough[approach][-1]) if approach in self._rough else 0

    def _walk(self, approach: Approach, leeway: float = inf) -> Iterator[Standing]:
        counted = [YOU, CUT] if approach is Approach.CUT_OUT else [YOU]
        counted += [] if approach.is_escape else [FOE]
        watch = _is_pinning if approach is Approach.PIN else None
        return self.walks.walk(self.plans[approach], TACTICS[self.tactic], counted, watch, leeway)

    def _follow(self, approach: Approach, to_beat: Sequence[float]) -> None:
        """Until it has fallen behind for good. Of two sure plans, the quicker is the better."""
        standings: list[Standing] = []
        walk = self._given_up.pop(approach, None) or self._walk(approach)
        for standing in walk:
            if to_beat:
                margin = doubt(standing) + _ROUNDING
                is_slower = standing.free < to_beat[len(standings)] - _ROUNDING
                is_riskier = 1 - standing.you_down < to_beat[-1] - margin
                if is_riskier or (is_slower and to_beat[-1] > _AS_GOOD_AS_SURE):
                    self._given_up[approach] = chain(standings, [standing], walk)
                    return
            standings.append(standing)
        self.courses[approach] = _course(approach, standings)
        if doubt(standings[-1]):
            self._rough[approach] = standings

    def _refine(self, approaches: Iterable[Approach]) -> None:
        for approach in approaches:
            if rough := self._rough.pop(approach, None):
                fine = self.finer.refined(rough, partial(self._walk, approach))
                self.courses[approach] = _course(approach, fine)


def _course(approach: Approach, standings: list[Standing]) -> Course:
    pinned = tuple(rounded(each.watched) for each in standings if approach is Approach.PIN)
    return Course(approach, tuple(map(_round, standings)), pinned)


def _serves(approach: Approach, aim: Aim) -> bool:
    return aim is Aim.ANY or approach.is_escape == (aim is Aim.AWAY)


def _is_pinning(fight: Fight) -> bool:
    return fight.melee.state(YOU) is State.PINNING


def _round(standing: Standing) -> Round:
    """What rounding leaves over comes off the largest of them that is not exact."""
    ends = [rounded(chance) for chance in standing[:3]]
    held = 1 - ends[0] - ends[1] - ends[2]
    if held < 0:
        inexact = (n for n in range(3) if isinstance(standing[n], float))
        ends[max(inexact, key=ends.__getitem__)] += held
    return Round(ends[0], ends[1], ends[2], max(held, Fraction(0)))


def _merit(course: Course, aim: Aim) -> tuple[bool, float, float, list[float]]:
    """Differences that are only rounding do not count."""
    serves = _serves(course.plan, aim)
    successes = [round(float(each.success(aim)), 5) for each in course.rounds]
    if course.rounds[-1].success(aim) and not successes[-1]:
        successes[-1] = 1 / GRAIN
    return serves, successes[-1], -round(float(course.rounds[-1].you_down), 5), successes


def _situation(grapple: Grapple, tactics: list[Tactic]) -> Iterator[Premise]:
    you, foe, bout = grapple.me, grapple.foe, grapple.bout
    is_too_big = foe.ability(SwallowWhole) and Tactic.SWALLOW not in tactics
    if is_too_big and not you.has(Trait.FREEDOM_OF_MOVEMENT):
        yield premise(Rule.SWALLOW, "too-big")
    yield from hold_premises(grapple, to_the_last=True)
    if len(bout.whom) > 1 and not bout.comes_off_singly:
        yield premise(Rule.ESCAPE_MANY, "outlook")
    if foe.has(Trait.POUNCE):
        yield premise(Rule.POUNCE, "past")
    if not (bout.its_hold or can_hold(foe.size, you.size_as_target)):
        yield premise(Rule.SIZE_LIMIT, "yours")
