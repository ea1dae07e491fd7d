"""A graph's moves as they count in a walk, which may leave out one side's wounds."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from rules_py.dnd35.fight.foresight import CUT
from rules_py.dnd35.odds.graph import YOU, End, Position
from rules_py.dnd35.odds.moves import Chance, Move, Player
from rules_py.dnd35.odds.wounds import UNHURT, Wounds

# What a move does to one side: the points healed, the wounds dealt, and the most that it can bear.
Toll = tuple[int, Wounds, int | None]
# Whether each side has taken nonlethal damage.
_Bruised = tuple[bool, bool]


class Place:
    """A position, for those who come to it bruised or not."""

    __slots__ = ("bruised", "limits", "position")

    def __init__(
        self, position: Position, bruised: _Bruised, limits: tuple[int | None, ...]
    ) -> None:
        self.position, self.bruised, self.limits = position, bruised, limits


class Step(NamedTuple):
    """A toll is None where it could change nothing."""

    on_you: Toll | None
    on_it: Toll | None
    chance: Chance
    # That chance, by where it leads: to an end, on within the turn, or to the next turn.
    ends: list[tuple[Chance, End]]
    within: list[tuple[Chance, Place]]
    beyond: list[tuple[Chance, Place]]


class Exits(NamedTuple):
    """The steps from a place, and what the rest of the turn may bring."""

    steps: list[Step]
    most_steps: int
    # The actor is hurt, as by striking a creature of fire.
    backfires: bool
    # One blow hurts both, as it does a cloaker and its victim.
    shares_wounds: bool


class Track:
    """`counted` says whose wounds can end a walk: any of `YOU`, and either `FOE` or `CUT`."""

    def __init__(self, counted: Collection[int]) -> None:
        other = next((who for who in counted if who != YOU), None)
        self.sides = YOU if YOU in counted else None, other
        self._places: dict[_Bruised, dict[Position, Place]] = defaultdict(dict)
        self._exits: dict[tuple[Place, Player, bool], Exits] = {}
        self._staggered: dict[tuple[Place, Player], Place | None] = {}

    def place(self, position: Position, bruised: _Bruised = (False, False)) -> Place:
        places = self._places[bruised]
        if (place := places.get(position)) is None:
            pairs = zip(self.sides, bruised, strict=True)
            limits = tuple([None if who is None else position.limit(who, it) for who, it in pairs])
            place = places[position] = Place(position, bruised, limits)
        return place

    def staggered(self, place: Place, player: Player, exact: bool) -> Place | None:
        """The same with the one whose turn begins staggered, if that would change its turn."""
        if (place, player) not in self._staggered:
            fit, reeling = place.position, player.graph.staggered(place.position)
            is_the_same = player.moves(fit, exact) == player.moves(reeling, exact)
            self._staggered[place, player] = (
                None if is_the_same else self.place(reeling, place.bruised)
            )
        return self._staggered[place, player]

    def exits(self, place: Place, player: Player, exact: bool) -> Exits:
        if (exits := self._exits.get((place, player, exact))) is None:
            moves, actor = player.moves(place.position, exact), place.position.fight.turn.actor
            steps = [step for move in moves for step in self._steps(place, move)]
            later = [self.exits(to, player, exact) for step in steps for _, to in step.within]
            backfires = any(blows.who == actor for move in moves for blows in move.blows)
            exits = self._exits[place, player, exact] = Exits(
                steps,
                1 + max([each.most_steps for each in later], default=0),
                backfires or any(each.backfires for each in later),
                any(move.blows[1:] for move in moves) or any(each.shares_wounds for each in later),
            )
        return exits

    def _steps(self, place: Place, move: Move) -> Iterator[Step]:
        """One for each pair of limits that the move leaves."""
        wounds, (you_bruised, it_bruised) = [UNHURT, UNHURT], place.bruised
        for who, dealt, nonlethal in move.blows:
            if who == self.sides[0]:
                wounds[0], you_bruised = dealt, you_bruised or nonlethal
            elif who == self.sides[1]:
                wounds[1], it_bruised = dealt, it_bruised or (nonlethal and who != CUT)
        bruised, healed = (you_bruised, it_bruised), [0, 0]
        if (healing := move.healing) and healing.who in self.sides:
            side = self.sides.index(healing.who)
            healed[side] = healing.points if bruised[side] or not healing.regenerates else 0

        def toll(side: int, limit: int | None) -> Toll | None:
            is_free = not healed[side] and wounds[side] == UNHURT and limit == place.limits[side]
            return None if is_free else (healed[side], wounds[side], limit)

        known = self._places[bruised]
        by_limits: dict[tuple[int | None, ...], list[tuple[Chance, Place]]] = defaultdict(list)
        for position, chance in move.ways.items():
            to = known.get(position) or self.place(position, bruised)
            by_limits[to.limits].append((chance, to))
        for (yours, theirs), ways in by_limits.items():
            whole = sum([chance for chance, _ in ways[1:]], ways[0][0])
            step = Step(toll(0, yours), toll(1, theirs), whole, [], [], [])
            for way in ways:
                position = way[1].position
                if position.end is not None:
                    step.ends.append((way[0], position.end))
                else:
                    (step.beyond if position.begins else step.within).append(way)
            yield step
