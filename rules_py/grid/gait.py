"""What the search needs to know about a way of moving. The editions fill it in."""

from collections.abc import Sequence

from rules_py.grid.battlemap import BattleMap, Creature
from rules_py.grid.routes import Cause, Refusal
from rules_py.grid.squares import Direction, Square, space
from rules_py.reasons import RuleId

# A column, a row, and whatever else the gait must remember along a route: 0 for nothing.
State = tuple[int, int, int]
# Where a step leads, what it costs, and the rule behind anything unusual.
Stride = tuple[State, int, RuleId | None]

NOBODY: frozenset[Creature] = frozenset()


class Gait:
    """One creature's way of moving over one map."""

    def __init__(self, battlemap: BattleMap, budget: int) -> None:
        self.battlemap = battlemap
        self.budget = budget
        self.start: State = (*battlemap.mover.place, 0)

    def step(self, state: State, direction: Direction) -> Stride | Cause:
        """One step, which costs at least 1, or what forbids it.

        It may change what the state remembers only between a state and its `rival`, and then costs
        at least 1 plus what the state that it leaves could pay extra as a rival.
        """
        raise NotImplementedError

    def stop(self, state: State) -> Cause | None:
        """What forbids ending the move here."""
        raise NotImplementedError

    def cite(self, cause: Cause) -> RuleId:
        raise NotImplementedError

    def reshapes(self, state: State) -> Sequence[Stride]:
        """The changes of space, in or out of a squeeze, that cost nothing."""
        return ()

    def rival(self, state: State) -> tuple[State, int]:
        """A state that can do all that this one can, and the most that it could pay extra."""
        return state, 1

    def least_cost(self, state: State, goal: Square) -> int:
        """The least that reaching the goal can cost from a state after the start.

        No stride takes more off it than the stride costs.
        """
        return 0

    def narrowest(self) -> "Gait":
        """A simpler gait that is stopped by whatever stops this one."""
        return self

    def provoked(self, state: State, to: State) -> frozenset[Creature]:
        return NOBODY

    def side(self, state: State) -> int:
        return self.battlemap.mover.side

    def stop_at(self, place: Square) -> Cause | None:
        """What forbids ending the move here, however the mover arrives."""
        return self.stop((*place, 0))

    def squares(self, state: State) -> list[Square]:
        return space(state[:2], self.side(state))

    def refuse(self, cause: Cause, place: Square) -> Refusal:
        return Refusal(cause, self.cite(cause), place)
