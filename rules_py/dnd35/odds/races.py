"""Finer walks for a race, in which either side may be the first to give out from its wounds.

A first walk joins all the shares of a place. That is quick, and right unless it is a race. The
figures here were fitted to the bestiary, against a table of both sides' wounds that joins nothing.
"""

from collections.abc import Callable, Iterator
from math import log, sqrt

from rules_py.dnd35.odds.walk import Standing

_GOOD_ENOUGH = 2e-5
# The fine leeway gives four decimals. The rough one does where it hardly moves the first result.
_ROUGH, _FINE = 4e-6, 1.5e-7
_SETTLED = 1e-4
# Below this, a fine walk is too quick for a rough one to be worth trying.
_LITTLE_WORK = 50_000
# This takes about a second in CPython. A walk gains most from its first work, so each gets some.
_WORK_OF_A_WALK = 16_000_000
_WORK_OF_A_QUESTION = 5 * _WORK_OF_A_WALK
# A tenth of the leeway takes up to this many times the work.
_GROWTH = 2.8
# To join nothing takes up to this many times the work of a first walk, against a cloaker.
_SHARES_APART = 50


def doubt(standing: Standing) -> float:
    """How far off its chances may be, or 0 if they are right to four decimals."""
    most = min(2 * standing.race, 7 * standing.lost * sqrt(standing.race))
    # Where blows backfire, joining can make a win out of what was none, however slim.
    return most if most > _GOOD_ENOUGH or standing.backfires else 0


class FinerWalks:
    """Those of one question, which share a limit on their work."""

    def __init__(self) -> None:
        self._work_left = _WORK_OF_A_QUESTION

    def refined(
        self, first: list[Standing], walk_with: Callable[[float], Iterator[Standing]]
    ) -> list[Standing]:
        """`walk_with` takes a leeway, and walks again."""
        standings, last = first, first[-1]
        most_work = min(self._work_left, _WORK_OF_A_WALK)
        leeway = _FINE if last.work < _LITTLE_WORK else _ROUGH
        # Shared wounds are known to the point, so there is at most a share for each total.
        if last.shares_wounds and _SHARES_APART * last.work < most_work:
            leeway = 0
        while True:
            coarser, standings = standings, list(walk_with(leeway))
            last = standings[-1]
            self._work_left -= last.work
            # When both sides' wounds rise together, every join errs the same way.
            is_fine = leeway <= _FINE and not last.backfires
            gap = max(map(_gap, coarser, standings)) if doubt(last) and not is_fine else 0
            # What is left of the error is to the gap as what is still lost is to what was.
            is_settled = gap < _SETTLED and gap * last.lost <= _GOOD_ENOUGH * coarser[-1].lost
            if is_settled or most_work < 2 * last.work:
                return standings
            # A gap of one more decimal wants a tenth of the leeway.
            wanted = leeway / min(max(30 * gap / _SETTLED, 10), 1000) if last.backfires else _FINE
            leeway = max(wanted, leeway / 10 ** log(most_work / last.work, _GROWTH))


def _gap(one: Standing, other: Standing) -> float:
    return max(abs(float(mine - its)) for mine, its in zip(one[:3], other[:3], strict=True))
