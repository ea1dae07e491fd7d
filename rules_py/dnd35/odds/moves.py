"""The moves between a graph's positions, for a side that keeps to one plan.

A move runs to the end of a turn, unless the one who acts is hurt or healed on the way. That is a
move of its own, so that whoever goes down first is known.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from rules_py.dnd35.abilities import SpecialAttack
from rules_py.dnd35.fight.foresight import CERTAIN, CUT
from rules_py.dnd35.fight.steps import Healing
from rules_py.dnd35.fight.veil import VeiledError
from rules_py.dnd35.odds.graph import Blows, Fork, Graph, Plan, Position
from rules_py.dnd35.odds.wounds import UNHURT, mixed, plus

Chance = Fraction | float
# The chance to reach each position.
Ways = dict[Position, Chance]
# The ways to go on, by what the actor's foe is dealt on them.
_Run = dict[Blows | None, Ways]
_Branch = tuple[Chance, Position, tuple[Blows, ...]]


class Move(NamedTuple):
    ways: Ways
    blows: tuple[Blows, ...] = ()
    healing: Healing | None = None


class Player:
    """A plan on a graph. It keeps what it has worked out, for every walk."""

    def __init__(self, graph: Graph, plan: Plan) -> None:
        self.graph, self._plan = graph, plan
        # What it was seen to set off, and whether it was seen to do you any harm.
        self.specials: dict[SpecialAttack, None] = {}
        self.harms_you = False
        self._forks: dict[Position, Fork] = {}
        # In floats, and in fractions.
        self._runs: tuple[dict[Position, _Run], ...] = {}, {}
        self._moves: tuple[dict[Position, list[Move]], ...] = {}, {}

    def moves(self, position: Position, exact: bool) -> list[Move]:
        """From a position where a walk stops, to the next such."""
        if (moves := self._moves[exact].get(position)) is None:
            if run := _with_fewest_blows(self._onward(position, exact)):
                moves = [Move(ways, (blows,) if blows else ()) for blows, ways in run.items()]
            else:
                fork = self._fork(position)
                moves = [
                    Move({to: chance if exact else float(chance)}, blows, fork.healing)
                    for chance, to, blows in fork.ways
                ]
            self._moves[exact][position] = moves
        return moves

    def _fork(self, position: Position) -> Fork:
        if (fork := self._forks.get(position)) is None:
            fork = self._forks[position] = self.graph.fork(position, self._plan)
            if fork.specials or fork.harms_you:
                self.specials |= fork.specials
                self.harms_you = True
        return fork

    def _run(self, position: Position, exact: bool) -> _Run:
        """On from here to the next stop, which may be this."""
        is_over = position.begins or position.end is not None
        run = None if is_over else self._onward(position, exact)
        return run or {None: {position: CERTAIN if exact else 1.0}}

    def _onward(self, position: Position, exact: bool) -> _Run:
        """For as long as only the actor's foe is hurt, and no hidden figure is needed."""
        if (run := self._runs[exact].get(position)) is None:
            run = self._by_a_twin(position, exact) or self._by_its_fork(position, exact)
            self._runs[exact][position] = run
        return run

    def _by_a_twin(self, position: Position, exact: bool) -> _Run:
        for twin in self.graph.twins(position):
            if self._onward(twin, exact):
                branches = [
                    (ways[to], true, blows)
                    for ways, blows, _ in self.moves(twin, exact)
                    for to, true in zip(ways, self.graph.unveiled(ways, position), strict=True)
                ]
                return self._through(branches, exact)
        return {}

    def _by_its_fork(self, position: Position, exact: bool) -> _Run:
        try:
            fork = self._fork(position)
        except VeiledError:
            return {}
        # A rolled amount branches so widely that fractions would take most of the time.
        return {} if fork.hurts_the_actor else self._through(fork.ways, exact and not fork.is_wide)

    def _through(self, branches: Sequence[_Branch], exact: bool) -> _Run:
        run: _Run = {}
        for chance, reached, dealt in branches:
            if len(branches) == 1 and not dealt:
                return self._run(reached, exact)
            if not exact and chance is not CERTAIN:
                chance = float(chance)
            for later, ways in self._run(reached, exact).items():
                blows = _both(dealt[0], later) if dealt else later
                if blows in run:
                    total = run[blows]
                    for to, it in ways.items():
                        total[to] = total[to] + chance * it if to in total else chance * it
                elif chance is CERTAIN:
                    run[blows] = ways.copy()
                else:
                    run[blows] = {
                        to: chance if it is CERTAIN else chance * it for to, it in ways.items()
                    }
        return _mixed(run) if len(run) > 1 + (None in run) else run


def _both(first: Blows, then: Blows | None) -> Blows:
    """Of a cut and a blow on the foe, a plan that cuts counts only the cut."""
    if not then or (first.who == CUT != then.who):
        return first
    if first.who != then.who:
        return then
    return Blows(first.who, plus(first.wounds, then.wounds), first.nonlethal or then.nonlethal)


def _mixed(run: _Run, *, with_misses: bool = False) -> _Run:
    """With all the ways to one position as one, where their blows are of one kind."""
    lethal = next((each.who for each in run if each and not each.nonlethal), None)
    parts: dict[tuple[Position, int | None, bool], dict[Blows | None, Chance]] = {}
    for blows, ways in run.items():
        who = blows.who if blows else lethal if with_misses else None
        nonlethal = blows.nonlethal if blows else False
        for to, chance in ways.items():
            parts.setdefault((to, who, nonlethal), {})[blows] = chance
    found: _Run = {}
    for (to, who, nonlethal), chances in parts.items():
        (blows, chance), *others = chances.items()
        if others and who is not None:
            wounds = [each.wounds if each else UNHURT for each in chances]
            blows = Blows(who, mixed(list(chances.values()), wounds), nonlethal)
            chance = sum([other for _, other in others], chance)
        found.setdefault(blows, {})[to] = chance
    return found


def _with_fewest_blows(run: _Run) -> _Run:
    """Each sum of blows costs a walk a long multiplication, and a miss costs next to nothing."""
    if None not in run or len(run) == 1:
        return run
    whole = _mixed(run, with_misses=True)
    return whole if sum(map(bool, whole)) < len(run) else run
