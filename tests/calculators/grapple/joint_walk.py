"""An outlook's chances with nothing joined, dropped or veiled: a table of both sides' wounds.

It shares only the fight with the product, and none of `rules_py.dnd35.odds`.
"""

from functools import cache
from graphlib import TopologicalSorter

import numpy as np

from rules_py.dnd35.fight import foresight

YOU, FOE = 1, 2
FREE, FOE_DOWN, YOU_DOWN = range(3)


def joint_walk(fight, yours, theirs, rounds=10):
    """For each round, the chances that you are free, that the foe is down, and that you are."""

    @cache
    def outcomes(fight):
        if fight.steps:
            return foresight.outcomes(fight)
        plan = yours if fight.turn.actor == YOU else theirs
        return [foresight.Outcome(1, foresight.after_choice(fight, plan(fight)))]

    ends = [0.0, 0.0, 0.0]
    tables = {foresight.looking_ahead(fight, rounds): {(False, False): np.ones((1, 1))}}
    for _ in range(rounds):
        for _ in fight.melee.order:
            tables = _turn(_with_the_staggered(tables), outcomes, ends)
        yield tuple(ends)


def _turn(tables, outcomes, ends):
    earlier, waiting = {fight: set() for fight in tables}, list(tables)
    while waiting:
        fight = waiting.pop()
        for after in (each.fight for each in outcomes(fight)):
            if _end(after) is None and not foresight.turn_to_begin(after):
                waiting += [] if after in earlier else [after]
                earlier.setdefault(after, set()).add(fight)
    done = {}
    for fight in TopologicalSorter(earlier).static_order():
        for bruised, table in tables.pop(fight, {}).items():
            _take(fight, bruised, table, outcomes(fight), tables, done, ends)
    return done


def _take(fight, bruised, table, outcomes, tables, done, ends):
    # As in the product, all the blows of one attacker land before anyone is checked for falling.
    first = outcomes[0]
    is_a_stop = first.healing or any(each.who == fight.turn.actor for each in first.wounds)
    if is_a_stop:
        table = _standing(table, fight, bruised, ends)
    for chance, after, wounds, healing in outcomes:
        moved, flags = table * float(chance), list(bruised)
        for who, spread, nonlethal in wounds:
            moved, flags[who - 1] = _hurt(moved, who, spread), flags[who - 1] or nonlethal
        if healing and (flags[healing.who - 1] or not healing.regenerates):
            moved = _healed(moved, healing.who, healing.points)
        end, begins = _end(after), foresight.turn_to_begin(after)
        if is_a_stop or begins or end is not None:
            moved = _standing(moved, after, flags, ends)
        if end is None:
            _add(done if begins else tables, after, tuple(flags), moved)
        else:
            ends[end] += moved.sum()


def _end(fight):
    melee = fight.melee
    if melee.fighter(YOU).is_down:
        return YOU_DOWN
    if melee.fighter(FOE).is_down:
        return FOE_DOWN
    return None if melee.grip(YOU, FOE) else FREE


def _standing(table, fight, bruised, ends):
    yours, theirs = (
        max(foresight.endurance(fight, who, bruised=bruised[who - 1]), 0) for who in (YOU, FOE)
    )
    ends[YOU_DOWN] += table[yours:].sum()
    ends[FOE_DOWN] += table[:yours, theirs:].sum()
    return table[:yours, :theirs]


def _with_the_staggered(tables):
    found = {}
    for fight, by_bruises in tables.items():
        who = foresight.turn_to_begin(fight)
        for bruised, table in by_bruises.items():
            points = who and bruised[who - 1] and foresight.staggering_wounds(fight, who)
            reeling = table.copy() if points else np.zeros((0, 0))
            if points:
                _rows(reeling, who)[:points] = 0
            if reeling.any():
                _add(found, foresight.staggered(fight, who), bruised, reeling)
            _add(found, fight, bruised, table - reeling if points else table)
    return found


def _rows(table, who):
    """With that one's wounds as the rows, and back."""
    return table if who == YOU else table.T


def _hurt(table, who, spread):
    rows, total = _rows(table, who), sum(ways for _, ways in spread)
    after = np.zeros((len(rows) + max(spread)[0], rows.shape[1]))
    for points, ways in spread:
        after[points : points + len(rows)] += rows * (ways / total)
    return _rows(after, who)


def _healed(table, who, points):
    rows = _rows(table, who)
    return _rows(np.vstack([rows[: points + 1].sum(axis=0), rows[points + 1 :]]), who)


def _add(tables, fight, bruised, table):
    by_bruises = tables.setdefault(fight, {})
    parts = [table, by_bruises.get(bruised, np.zeros((0, 0)))]
    total = by_bruises[bruised] = np.zeros(np.maximum(*(each.shape for each in parts)))
    for each in parts:
        total[: each.shape[0], : each.shape[1]] += each
