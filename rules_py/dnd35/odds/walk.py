"""Walking a fight round by round, with both sides' wounds.

A share's chance is a `Fraction` until hit points or a rolled amount have a say, and then a float.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from fractions import Fraction
from functools import lru_cache
from math import inf
from typing import NamedTuple

from rules_py.dnd35.fight.fight import Fight
from rules_py.dnd35.fight.foresight import CUT, staggering_wounds
from rules_py.dnd35.odds.graph import FOE, YOU, End, Graph, Plan
from rules_py.dnd35.odds.moves import Chance, Player
from rules_py.dnd35.odds.shares import Joiner, Share
from rules_py.dnd35.odds.track import Place, Step, Toll, Track
from rules_py.dnd35.odds.wounds import UNHURT, Wounds, at_least, below, exactly, healed, plus

# A share below this is dropped. Some thousands of them stay out of the fourth decimal.
_NEGLIGIBLE = 1e-8
# Twenty turns of this stay out of the fourth decimal too.
_DROPPED_IN_A_TURN = 1.5e-6
_TRACE = 1e-3
# So few are no work, and a hold that is sure to end, as a stirge's is, then comes to exactly 1.
_FEW_PLACES = 3

# A chance that is not exact is rounded to this. It is right to four decimals.
GRAIN = 1_000_000
_FLOAT_ERROR = 1e-14

_Shares = dict[Place, list[Share]]


class Standing(NamedTuple):
    """At the end of a round."""

    free: Chance
    foe_down: Chance
    you_down: Chance
    # That the hold goes on in a position that is being watched for.
    watched: Chance
    # The lesser of the two sides' chances to have given out from their wounds.
    race: float
    # What joining shares has lost so far, in about the units of a chance.
    lost: float
    # As in `Exits`, for any turn so far.
    backfires: bool
    shares_wounds: bool
    # The shares moved so far, times the hit points that they cover.
    work: int


class Walks:
    """Those of one fight, which share all that any of them has worked out."""

    def __init__(self, fight: Fight, rounds: int) -> None:
        self._graph = Graph(fight, rounds)
        self._players: dict[Plan, Player] = {}
        self._tracks: dict[frozenset[int], Track] = {}

    def player(self, plan: Plan) -> Player:
        return self._players.setdefault(plan, Player(self._graph, plan))

    def walk(
        self,
        yours: Plan,
        theirs: Plan,
        counted: Collection[int],
        watch: Callable[[Fight], bool] | None = None,
        leeway: float = inf,
    ) -> Iterator[Standing]:
        """Each round in turn, from your turn on.

        `counted` is as for a `Track`. `leeway` is about how far one join may move a result.
        """
        start, you, foe = self._graph.start, self.player(yours), self.player(theirs)
        track = self._tracks.setdefault(frozenset(counted), Track(counted))
        # A result changes by no more than about all of it over a third of one's hit points.
        scale = max((start.limit(YOU, False) or 1) * (start.limit(FOE, False) or 1) / 9, 1)
        walker = _Walker(track, Joiner(leeway, scale))
        # To put the foe down takes hit points, so nothing there is exact but what cannot happen.
        certain = 1.0 if FOE in counted and not watch else Fraction(1)
        shares: _Shares = {track.place(start): [(certain, UNHURT, UNHURT)]}
        hit_points = sum(start.limit(who, False) or 0 for who in counted)
        for _ in range(self._graph.rounds):
            for actor in start.fight.melee.order if shares else ():
                shares = walker.turn(shares, you if actor == YOU else foe)
            seen = (place for place in shares if watch and watch(place.position.fight))
            watched = sum(share[0] for place in seen for share in shares[place])
            yield walker.standing(watched, hit_points)


def rounded(chance: Chance) -> Fraction:
    """What is only nearly certain, or only nearly impossible, stays so."""
    if not isinstance(chance, float):
        return Fraction(chance)
    if chance > 1 - _FLOAT_ERROR:
        return Fraction(1)
    return Fraction(min(max(round(chance * GRAIN), chance > 0), GRAIN - 1), GRAIN)


class _Walker:
    def __init__(self, track: Track, joiner: Joiner) -> None:
        self.track, self.joiner = track, joiner
        # The chance of each end that is a position, and that each side has given out from wounds.
        self.ends: list[Chance] = [0 for _ in End]
        self.fallen: list[Chance] = [0, 0]
        self.is_exact, self.backfires, self.shares_wounds, self.moved = True, False, False, 0

    def standing(self, watched: Chance, hit_points: int) -> Standing:
        ends, (yours, theirs) = self.ends.copy(), self.fallen
        ends[End.YOU_DOWN] += yours
        ends[End.FREE if CUT in self.track.sides else End.FOE_DOWN] += theirs
        return Standing(
            *(ends[End.FREE], ends[End.FOE_DOWN], ends[End.YOU_DOWN], watched),
            race=float(min(yours, theirs)),
            lost=self.joiner.lost,
            backfires=self.backfires,
            shares_wounds=self.shares_wounds,
            work=self.moved * hit_points,
        )

    def turn(self, shares: _Shares, player: Player) -> _Shares:
        if self.is_exact:
            chances = (share[0] for some in shares.values() for share in some)
            self.is_exact = float not in map(type, (*self.ends, *self.fallen, *chances))
        joined, exact = self.joiner.joined, self.is_exact
        shares = {place: joined(some) for place, some in shares.items()}
        later: _Shares = defaultdict(list)
        done: _Shares = defaultdict(list)
        most_steps = 0
        for place, some in self._with_the_staggered(shares if exact else _likely(shares), player):
            exits = self.track.exits(place, player, exact)
            self.backfires |= exits.backfires
            self.shares_wounds |= exits.shares_wounds
            most_steps = max(most_steps, exits.most_steps)
            self._leave(exits.steps, some, later, done)
        # The furthest from the turn's end go first, so that each place is left only once.
        for left in range(most_steps - 1, 0, -1):
            for place in list(later):
                if (exits := self.track.exits(place, player, exact)).most_steps == left:
                    self._leave(exits.steps, joined(later.pop(place)), later, done)
        return done

    def _leave(self, steps: list[Step], shares: list[Share], later: _Shares, done: _Shares) -> None:
        ends, fallen = self.ends, self.fallen
        self.moved += len(shares) * len(steps)
        for on_you, on_it, whole, ending, within, beyond in steps:
            for chance, yours, theirs in shares:
                # A blow that drops you both is no win.
                if on_you:
                    stands, yours = _after(yours, on_you)
                    if stands is not None:
                        fallen[0] += chance * whole * (1 - stands)
                        chance *= stands
                if on_it:
                    stands, theirs = _after(theirs, on_it)
                    if stands is not None:
                        fallen[1] += chance * whole * (1 - stands)
                        chance *= stands
                for way, end in ending if chance else ():
                    ends[end] += chance * way
                least = _NEGLIGIBLE if type(chance) is float else 0
                for way, to in within:
                    if (part := chance * way) > least:
                        later[to].append((part, yours, theirs))
                for way, to in beyond:
                    if (part := chance * way) > least:
                        done[to].append((part, yours, theirs))

    def _with_the_staggered(
        self, shares: _Shares, player: Player
    ) -> Iterator[tuple[Place, list[Share]]]:
        """One whose wounds are just so many has another turn ahead of it."""
        for place, some in shares.items():
            who = place.position.begins
            is_bruised = who in (YOU, FOE) and place.bruised[who - 1]
            points = (staggering_wounds(place.position.fight, who) or 0) if is_bruised else 0
            tails = [c * at_least(y if who == YOU else t, points) for c, y, t in some if points]
            is_likely = sum(tails) > (0 if self.is_exact else _NEGLIGIBLE)
            if is_likely and (reeling := self.track.staggered(place, player, self.is_exact)):
                fit, staggered = _parted(some, who, points)
                yield from ((place, fit), (reeling, self.joiner.joined(staggered)))
            else:
                yield place, some


def _parted(shares: list[Share], who: int, points: int) -> tuple[list[Share], list[Share]]:
    """Into those in which that one has fewer wounds, and those in which it has just so many."""
    fit: list[Share] = []
    staggered: list[Share] = []
    for chance, yours, theirs in shares:
        is_fit, left = below(yours if who == YOU else theirs, points)
        if is_fit is None:
            fit.append((chance, yours, theirs))
            continue
        for found, part, it in ((fit, is_fit, left), (staggered, 1 - is_fit, exactly(points))):
            found.append((chance * part, it, theirs) if who == YOU else (chance * part, yours, it))
    return fit, staggered


def _likely(shares: _Shares) -> _Shares:
    """As floats, and without the least likely places, which are most of the work.

    Their chance goes to the rest, all but a trace: a near certainty must not pass for one.
    """
    chances = {at: float(sum([share[0] for share in some])) for at, some in shares.items()}
    dropped = 0.0
    for place in sorted(chances, key=chances.__getitem__) if len(shares) > _FEW_PLACES else ():
        if dropped + chances[place] > _DROPPED_IN_A_TURN:
            break
        dropped += chances.pop(place)
    scale = 1 + dropped * (1 - _TRACE) / (sum(chances.values()) or 1)
    return {at: [(scale * s[0], s[1], s[2]) for s in shares[at]] for at in chances}


@lru_cache(maxsize=4096)
def _after(wounds: Wounds, toll: Toll) -> tuple[float | None, Wounds]:
    points, more, limit = toll
    wounds = plus(healed(wounds, points) if points else wounds, more)
    return (None, wounds) if limit is None else below(wounds, limit)
