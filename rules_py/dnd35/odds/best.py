"""The exact chance of something within a turn or two, with the best choices and no wounds."""

from collections.abc import Callable, Iterable
from fractions import Fraction

from rules_py.dnd35.fight.fight import Fight
from rules_py.dnd35.fight.foresight import after_choice, outcomes, turn_to_begin
from rules_py.dnd35.fight.steps import Offer


def best_chance(
    fight: Fight,
    goal: Callable[[Fight], bool],
    tries: Callable[[Fight], Iterable[Offer]],
    until: int,
) -> Fraction:
    """That the `goal` is met before the turn of `until` begins, in a fight that looks ahead.

    Whoever acts takes the one of its `tries` that makes it likeliest.
    """
    known: dict[Fight, Fraction] = {}

    def chance(position: Fight) -> Fraction:
        if (found := known.get(position)) is None:
            found = known[position] = worked_out(position)
        return found

    def worked_out(position: Fight) -> Fraction:
        if goal(position):
            return Fraction(1)
        if turn_to_begin(position) == until or position.is_over:
            return Fraction(0)
        if not position.steps:
            chosen = (chance(after_choice(position, offer)) for offer in tries(position))
            return max(chosen, default=Fraction(0))
        ways = outcomes(position)
        if len(ways) == 1:
            return chance(ways[0].fight)
        return sum((each.chance * chance(each.fight) for each in ways), Fraction(0))

    return chance(fight)
