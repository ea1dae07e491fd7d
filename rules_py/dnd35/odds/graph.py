"""A fight's positions, and the ways from each to the next.

Combatant 1 is you, and 2 is the foe that holds you.
"""

from collections.abc import Hashable, Iterable, Iterator
from enum import IntEnum
from fractions import Fraction
from typing import NamedTuple, Protocol

from rules_py.dnd35.abilities import SpecialAttack
from rules_py.dnd35.fight.events import Event
from rules_py.dnd35.fight.fight import Fight
from rules_py.dnd35.fight.foresight import (
    CERTAIN,
    CUT,
    Outcome,
    after_choice,
    endurance,
    looking_ahead,
    outcomes,
    staggered,
    turn_to_begin,
)
from rules_py.dnd35.fight.melee import Melee
from rules_py.dnd35.fight.steps import Amount, Check, HarmRoll, Healing, Offer
from rules_py.dnd35.fight.veil import has_secrets, unveiled, veiled
from rules_py.dnd35.odds.wounds import Wounds, rolled

YOU, FOE = 1, 2


class Plan(Hashable, Protocol):
    def __call__(self, fight: Fight) -> Offer: ...


class End(IntEnum):
    FREE = 0
    FOE_DOWN = 1
    YOU_DOWN = 2


class Blows(NamedTuple):
    """All that is dealt to one combatant, or to `CUT`."""

    who: int
    wounds: Wounds
    nonlethal: bool


class Position:
    __slots__ = ("begins", "end", "fight", "forks", "is_veiled", "staggered", "twins")

    def __init__(self, fight: Fight, is_veiled: bool) -> None:
        melee, self.is_veiled = fight.melee, is_veiled
        self.fight, self.begins = fight, turn_to_begin(fight)
        self.end: End | None = None
        if melee.fighters[YOU - 1].is_down:
            self.end = End.YOU_DOWN
        elif melee.fighters[FOE - 1].is_down:
            self.end = End.FOE_DOWN
        elif not melee.grips_of(YOU):
            self.end = End.FREE
        # By the event that is chosen here. A roll has only one.
        self.forks: dict[Event | None, Fork] = {}
        self.twins: dict[bool, Position | None] = {}
        self.staggered: Position | None = None

    def limit(self, who: int, bruised: bool) -> int | None:
        return endurance(self.fight, who, bruised=bruised)


class Fork:
    """Each way that one roll or one choice can go: its chance, where it leads, and its blows."""

    __slots__ = ("harms_you", "healing", "hurts_the_actor", "is_wide", "specials", "ways")

    def __init__(self, fight: Fight, found: list[Outcome], reached: list[Position]) -> None:
        step, first = fight.waiting, found[0]
        self.ways: list[tuple[Fraction, Position, tuple[Blows, ...]]] = []
        self.is_wide = type(step) is Amount
        self.healing: Healing | None = first.healing
        self.hurts_the_actor, self.harms_you = first.healing is not None, False
        if first.wounds:
            is_yours = fight.turn.actor == YOU
            self.hurts_the_actor = any((each.who == YOU) == is_yours for each in first.wounds)
            self.harms_you = first.wounds[0].who == YOU
        special = getattr(step, "special", None)
        self.specials: dict[SpecialAttack, None] = {special: None} if special else {}
        for outcome, to in zip(found, reached, strict=True):
            self.ways.append((outcome.chance, to, _blows(outcome) if outcome.wounds else ()))
            for news in outcome.fight.news:
                if type(news.about) is SpecialAttack:
                    self.specials[news.about] = None


class Graph:
    """It grows as it is walked, and every plan shares its positions."""

    def __init__(self, fight: Fight, rounds: int) -> None:
        self.rounds = rounds
        self._positions: tuple[dict[Fight, Position], ...] = {}, {}
        self._unveiled: dict[Melee, dict[Position, Position]] = {}
        self.start = self._at(looking_ahead(fight, rounds))

    def staggered(self, position: Position) -> Position:
        """The same, with the one whose turn begins staggered."""
        if not position.staggered:
            position.staggered = self._at(staggered(position.fight, position.begins))
        return position.staggered

    def twins(self, position: Position) -> Iterator[Position]:
        """The same under each veil that has something to hide, the thickest first."""
        has_none = position.is_veiled or not has_secrets(position.fight)
        for thickly in () if has_none else (True, False):
            if thickly not in position.twins:
                hidden = veiled(position.fight, thickly=thickly)
                position.twins[thickly] = self._at(hidden, is_veiled=True) if hidden else None
            if twin := position.twins[thickly]:
                yield twin

    def unveiled(self, reached: Iterable[Position], origin: Position) -> Iterator[Position]:
        """Those that followed from the twin of `origin`, as they follow from it."""
        known = self._unveiled.setdefault(origin.fight.melee, {})
        for each in reached:
            if each not in known:
                known[each] = self._at(unveiled(each.fight, origin.fight))
            yield known[each]

    def fork(self, position: Position, plan: Plan) -> Fork:
        """It raises `VeiledError` where a twin will not do."""
        fight, is_veiled = position.fight, position.is_veiled
        offer = None if fight.steps else plan(fight)
        event = offer.event if offer else None
        if (fork := position.forks.get(event)) is None:
            found = [Outcome(CERTAIN, after_choice(fight, offer))] if offer else outcomes(fight)
            # Little else leads to a choice's check or to a check's damage, so they are not kept.
            its_own = Check if offer else HarmRoll if type(fight.steps[0]) is Check else None
            reached = [
                Position(after, is_veiled)
                if its_own and after.steps and type(after.steps[0]) is its_own
                else self._at(after, is_veiled)
                for _, after, _, _ in found
            ]
            fork = position.forks[event] = Fork(fight, found, reached)
        return fork

    def _at(self, fight: Fight, is_veiled: bool = False) -> Position:
        positions = self._positions[is_veiled]
        if (position := positions.get(fight)) is None:
            position = positions[fight] = Position(fight, is_veiled)
        return position


def _blows(outcome: Outcome) -> tuple[Blows, ...]:
    """Only you, your foe and what you cut have their wounds counted."""
    return tuple(
        [
            Blows(who, rolled(spread), nonlethal)
            for who, spread, nonlethal in outcome.wounds
            if who in (CUT, YOU, FOE)
        ]
    )
