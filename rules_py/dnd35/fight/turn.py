"""The action budget of one turn."""

from functools import lru_cache
from typing import NamedTuple

from rules_py.dnd35.combat.terms import Cost
from rules_py.dnd35.fight.events import Event
from rules_py.dnd35.fight.fighter import Allowance
from rules_py.dnd35.fight.places import Travel

ANY_ROUTINE = -1


class TurnBudget(NamedTuple):
    """Whose turn it is, and what it has spent: a standard and a move action, or a full attack."""

    actor: int
    round: int = 1
    # Those whose turn has begun in this round. It begins only once, whatever is set by hand.
    begun: frozenset[int] = frozenset()
    # Those that it began the turn grappling. A rake and a swallow need that.
    began_with: frozenset[int] = frozenset()
    # The weapon of each limb that was holding someone then.
    busy: tuple[int, ...] = ()
    # Attacks by base attack bonus, each lower than the last.
    attacks: int = 0
    # Some of those were grapple checks, which leave no attack with a natural weapon.
    has_wrestled: bool = False
    # The weapons that attack once each, by number, and the routines that all of them belong to.
    limbs: tuple[int, ...] = ()
    routines: int = ANY_ROUTINE
    has_used_standard: bool = False
    moves: int = 0
    is_charging: bool = False
    is_flurrying: bool = False
    # It has begun the one more action that quickness gives.
    is_hurrying: bool = False
    # The free actions taken, since each is worth doing only once.
    done: frozenset[Event] = frozenset()
    # Whom it has hit, and with which weapon, where a second hit would rend.
    hits: tuple[tuple[int, str], ...] = ()
    # On a map, once it has moved.
    travel: Travel | None = None

    @property
    def swings(self) -> int:
        return self.attacks + len(self.limbs)

    @property
    def is_fresh(self) -> bool:
        return self[5:] == _FRESH

    def affordable(self, allowance: Allowance = Allowance.ALL) -> tuple[Cost, ...]:
        """A second attack makes a full attack, which takes the move action too."""
        return _affordable(self, allowance)

    def _worked_out(self, allowance: Allowance) -> tuple[Cost, ...]:
        if allowance is Allowance.NOTHING:
            return ()
        if self.is_flurrying and allowance is Allowance.ALL:
            return Cost.FREE, Cost.ATTACK
        swings, moves = self.attacks + len(self.limbs), self.moves
        has_acted = self.has_used_standard or swings > 0
        costs = [Cost.FREE]
        is_whole = allowance is Allowance.ALL and not self.is_hurrying
        if not is_whole and (has_acted or moves):
            return (Cost.FREE,)
        if moves + has_acted < 2 and swings < 2 and not self.is_charging:
            costs.append(Cost.MOVE)
        if allowance is Allowance.A_MOVE:
            return tuple(costs)
        if not self.has_used_standard and moves + bool(swings) < 2:
            costs.append(Cost.ATTACK)
        if not (has_acted or self.is_charging) and moves < 2:
            costs.append(Cost.STANDARD)
            if is_whole and not moves:
                costs.append(Cost.FULL_ROUND)
        return tuple(costs)

    def after(self, event: Event, cost: Cost) -> "TurnBudget":
        if cost is Cost.ATTACK:
            return self._replace(attacks=self.attacks + 1, has_wrestled=True)
        if cost is Cost.STANDARD:
            return self._replace(has_used_standard=True)
        if cost is Cost.MOVE:
            return self._replace(moves=self.moves + 1)
        if cost is Cost.FULL_ROUND:
            return self._replace(has_used_standard=True, moves=1)
        return self._replace(done=self.done | {event})


_FRESH = TurnBudget(0)[5:]
# Every source of offers asks.
_affordable = lru_cache(maxsize=512)(TurnBudget._worked_out)
