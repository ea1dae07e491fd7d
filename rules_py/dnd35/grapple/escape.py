"""Getting out of a hold, a pin or a gullet, while nobody's hit points run out."""

from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from rules_py.dnd35.abilities import SpecialAttack
from rules_py.dnd35.combat.rules import Rule
from rules_py.dnd35.combat.state import State
from rules_py.dnd35.combat.terms import Action
from rules_py.dnd35.fight.events import Verb
from rules_py.dnd35.fight.fight import Fight
from rules_py.dnd35.fight.foresight import looking_ahead
from rules_py.dnd35.fight.previews import Preview, each_attack
from rules_py.dnd35.fight.steps import Offer
from rules_py.dnd35.grapple.plans import (
    BY_CHECKS,
    BY_SKILL,
    TACTICS,
    Preferences,
    Tactic,
    tactics_in,
)
from rules_py.dnd35.grapple.position import Grapple
from rules_py.dnd35.grapple.premises import hold_premises, once_each, threat_premises
from rules_py.dnd35.odds.best import best_chance
from rules_py.dnd35.odds.graph import FOE, YOU
from rules_py.dnd35.odds.walk import Walks, rounded
from rules_py.reasons import Premise, premise


class Method(Enum):
    CHECKS = "checks"
    ESCAPE_ARTIST = "escape-artist"
    # Checks on a turn that takes two wins, since only they can win twice; the skill otherwise.
    MIXED = "mixed"


class WayOut(NamedTuple):
    method: Method
    chance: Fraction


WAYS_OUT = {
    Method.CHECKS: Preferences((*BY_CHECKS, Verb.HURRY)),
    Method.ESCAPE_ARTIST: Preferences((*BY_SKILL, Verb.HURRY)),
    Method.MIXED: Preferences((*BY_CHECKS[1:], Action.ESCAPE_ARTIST, Action.ESCAPE, Verb.HURRY)),
}


@dataclass(frozen=True)
class Struggle:
    """You try only to get free. The foe hinders you all that it can, but pins only if `pins_again`.

    >>> from rules_py.dnd35 import Combatant
    >>> three_on_one = Grapple(State.GRAPPLING, Combatant(grapple=8), (Combatant(grapple=6),) * 3)
    >>> Struggle(three_on_one).courses(rounds=1, with_skill=False)[Method.CHECKS]
    (Fraction(60091, 160000),)
    """

    grapple: Grapple
    pins_again: bool = False

    def tries(self, method: Method) -> list[Preview]:
        """The rolls of one turn: one for each attack, or Escape Artist's one standard action."""
        fight, plan = self.grapple.fight, WAYS_OUT[method]
        offers = plan.open(fight, plan.verbs)
        return each_attack(fight, offers[0]) if offers else []

    def courses(self, rounds: int, *, with_skill: bool) -> dict[Method, tuple[Fraction, ...]]:
        """The chance to be wholly free by each round's end. Mixing counts only if it beats both."""
        walks = Walks(self.grapple.position.fight, rounds)

        def course(method: Method) -> tuple[Fraction, ...]:
            # You hold it at arm's length, and have only to let go.
            if self.grapple.fight.melee.state(YOU) is State.FREE:
                return (Fraction(1),) * rounds
            found = (walks.walk(WAYS_OUT[method], TACTICS[each], ()) for each in self._tactics)
            return min((tuple(rounded(it.free) for it in w) for w in found), key=lambda c: c[-1])

        if not with_skill:
            return {Method.CHECKS: course(Method.CHECKS)}
        pure = {method: course(method) for method in (Method.CHECKS, Method.ESCAPE_ARTIST)}
        mixed = course(Method.MIXED)
        beats_both = all(mixed[-1] > chances[-1] for chances in pure.values())
        return pure | {Method.MIXED: mixed} if beats_both else pure

    def this_turn(self, method: Method, *, wholly: bool = False) -> Fraction:
        """The chance to be out of your present state by the end of this turn, or `wholly` free."""
        fight = self.grapple.fight
        state = fight.melee.state(YOU)

        def is_out(ahead: Fight) -> bool:
            is_free = not ahead.melee.grip(YOU, FOE)
            return is_free or (not wholly and ahead.melee.state(YOU) is not state)

        return best_chance(looking_ahead(fight, 1), is_out, lambda f: [WAYS_OUT[method](f)], FOE)

    def way_out(self) -> WayOut:
        """The likelier way to be out of your present state this turn. Checks win a tie."""
        ways = (WayOut(m, self.this_turn(m)) for m in (Method.CHECKS, Method.ESCAPE_ARTIST))
        return max(ways, key=lambda way: way.chance)

    def premises(self, rounds: int, *, with_skill: bool) -> tuple[Premise, ...]:
        grapple = self.grapple
        pinned, several = grapple.state is State.PINNED, len(grapple.bout.whom) > 1
        several = several and not grapple.bout.comes_off_singly
        applies = {
            Rule.ESCAPE_ARTIST: with_skill,
            Rule.ESCAPE_PIN: pinned or self.pins_again,
            Rule.PIN_LAPSES: pinned and rounds > 1 and not self.pins_again,
            Rule.ESCAPE_MANY: several,
            Rule.PICK_OPPONENT: several and (pinned or self.pins_again),
            Rule.ESCAPE_GULLET: rounds > 1 and Tactic.SWALLOW in self._tactics,
            Rule.SPECIAL_ATTACK: bool(grapple.foe.ability(SpecialAttack)),
        }
        return once_each(
            premise(Rule.ITERATIVES, "escape", n=len(grapple.bout.falls)),
            *(premise(rule, "escape") for rule in applies if applies[rule]),
            *hold_premises(grapple, to_the_last=True),
            *threat_premises(grapple),
            premise(Rule.HOLD_PERSISTS),
        )

    @cached_property
    def _tactics(self) -> list[Tactic]:
        """Plain damage changes nothing here, so only a foe with a special attack has a choice."""
        tactics = tactics_in(self.grapple.its_turn)
        if self.pins_again and (Tactic.PIN in tactics or Tactic.CRUSH in tactics):
            return [Tactic.PIN]
        if self.grapple.foe.ability(SpecialAttack):
            return [each for each in tactics if each not in (Tactic.PIN, Tactic.CRUSH)]
        return [Tactic.SWALLOW if Tactic.SWALLOW in tactics else Tactic.SQUEEZE]


def pin_holds_chance(grapple: Grapple) -> Fraction:
    """The chance that your pin outlasts the foe's turn, if it tries with all of its attacks.

    >>> from rules_py.dnd35 import Combatant
    >>> pin_holds_chance(Grapple(State.PINNING, Combatant(grapple=7), (Combatant(grapple=3),)))
    Fraction(7, 10)
    """

    def tries(fight: Fight) -> list[Offer]:
        return [WAYS_OUT[Method.CHECKS](fight)]

    def is_loose(fight: Fight) -> bool:
        return fight.melee.state(FOE) is not State.PINNED

    after_it = (*grapple.fight.melee.order, YOU)[FOE]
    return 1 - best_chance(grapple.its_turn, is_loose, tries, after_it)
