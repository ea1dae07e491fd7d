"""One try at a maneuver, read from a fight: its steps, its chance, and what it risks."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from rules_py.dnd35.abilities import FreeTrip
from rules_py.dnd35.combat.readings import BY_THE_BOOK, Readings
from rules_py.dnd35.combat.state import Result
from rules_py.dnd35.combatant import Combatant
from rules_py.dnd35.fight.events import Entrant, Event, Mark, Verb
from rules_py.dnd35.fight.flow import offers
from rules_py.dnd35.fight.maneuvering import ITEM_MARKS, setup_of
from rules_py.dnd35.fight.play import Wanted
from rules_py.dnd35.fight.previews import Goal, Preview, chance_of, preview
from rules_py.dnd35.fight.steps import Happening, News, Offer
from rules_py.dnd35.grapple.position import Position
from rules_py.dnd35.maneuvers.kinds import Item, Maneuver, Setup
from rules_py.dnd35.maneuvers.rules import Rule
from rules_py.dnd35.maneuvers.sums import OpposedRoll, counter_roll, opposed_roll
from rules_py.dnd35.maneuvers.tries import barred, pushes
from rules_py.dnd35.odds.graph import FOE, YOU
from rules_py.dnd35.rolls import ATTACK_ROLLS

_RESULTS = (Result.KNOCK_DOWN, Result.PUSH, Result.DISARM, Result.SUNDER)


@dataclass(frozen=True)
class ManeuverOdds:
    """With your first attack. A creature with a free trip uses it, and an overrun is blocked.

    >>> you = Combatant(grapple=5, base_attack=2, strength=16).with_trait(Maneuver.TRIP.feat)
    >>> odds = ManeuverOdds(Maneuver.TRIP, you, Combatant(grapple=3, strength=14, touch_ac=12))
    >>> odds.roll.attacker, odds.roll.defender, float(odds.chance)
    (7, 2, 0.51625)
    """

    kind: Maneuver
    you: Combatant | Entrant
    foe: Combatant | Entrant
    readings: Readings = BY_THE_BOOK
    charging: bool = False
    item: Item = Item.WEAPON
    # The foe can make no attack of opportunity.
    unready: bool = False

    @cached_property
    def position(self) -> Position:
        position = Position.between(self.you, [self.foe], self.readings)
        marks = [ITEM_MARKS.get(self.item) if self.kind is Maneuver.DISARM else None]
        for mark in filter(None, [*marks, Mark.UNREADY if self.unready else None]):
            position = position.after(Event(Verb.IS, FOE, text=mark.value))
        charge = Event(Verb.CHARGE, YOU)
        is_charge = self.charging and self.kind is Maneuver.BULL_RUSH
        can_charge = is_charge and charge in position.fight.next_events()
        return position.after(charge) if can_charge else position

    @cached_property
    def roll(self) -> OpposedRoll:
        return opposed_roll(self.kind, *self._sides)

    @cached_property
    def barred(self) -> Rule | None:
        """The rule that forbids the try, if one does."""
        return barred(self.kind, *self._sides) or (None if self._try else Rule.NO_BODY)

    @cached_property
    def counter(self) -> OpposedRoll | None:
        """The foe's try at you after a lost roll, if it gets one."""
        return None if self.barred else counter_roll(self.kind, *self._sides)

    @cached_property
    def chance(self) -> Fraction:
        return self._chance(lambda news: _is_a_result(news, YOU))

    @cached_property
    def backfires(self) -> Fraction:
        """The chance that the whole try ends with the foe's counter working."""
        return self._chance(lambda news: _is_a_result(news, FOE))

    @property
    def opportunity(self) -> Fraction | None:
        """The chance that the foe's attack of opportunity hits. None if it gets none."""
        return next(iter(self._attacks(FOE)), None)

    @property
    def hurdles(self) -> tuple[tuple[Rule, Fraction], ...]:
        """What comes before the roll, each with the chance to get past it."""
        if self.kind is Maneuver.TRIP and (own := self._attacks(YOU)):
            return ((Rule.TRIP_FREE if self._sides[2].is_free else Rule.TRIP, own[0]),)
        if self.kind is Maneuver.DISARM and self.opportunity is not None:
            foiled = self._chance(lambda news: news.what is Happening.FOILED)
            return ((Rule.PROVOKES, 1 - foiled),)
        return ()

    @property
    def pushes(self) -> tuple[Fraction, ...]:
        if self.kind is not Maneuver.BULL_RUSH or self.barred:
            return ()
        return pushes(self.roll, self._sides[0].speed * (2 if self.charging else 1))

    @cached_property
    def _sides(self) -> tuple[Combatant, Combatant, Setup]:
        play = self.position.fight.play()
        you, foe, setup = play.stats(YOU), play.stats(FOE), setup_of(play, YOU, FOE)
        is_free = self.kind is Maneuver.TRIP and bool(you.ability(FreeTrip))
        return you, foe, replace(setup, is_free=is_free)

    @cached_property
    def _try(self) -> Preview | None:
        fight, (you, _, setup) = self.position.fight, self._sides
        play = fight.play()
        # A beast is not offered a disarm, but the question may still be asked of it.
        play.is_ruling = True
        verb = Verb.STRIKE if setup.is_free else Verb(self.kind.value)
        found = [o for o in offers(play, Wanted(frozenset({verb}), FOE)) if isinstance(o, Offer)]
        if trip := setup.is_free and you.ability(FreeTrip):
            weapons = play.fighter(YOU).arms.weapons
            found = [o for o in found if trip.weapon in ("", weapons[o.event.numbers[1]].name)]
        return preview(fight, found[0]) if found else None

    def _chance(self, goal: Goal) -> Fraction:
        if self.barred or not self._try:
            return Fraction(0)
        return chance_of(self.position.fight, self._try.offer, goal)

    def _attacks(self, who: int) -> list[Fraction]:
        checks = self._try.checks if self._try and not self.barred else ()
        return [c.contest.chance for c in checks if c.who == who and c.contest.kind in ATTACK_ROLLS]


def _is_a_result(news: News, who: int) -> bool:
    return news.what is Happening.SUCCEEDED and news.who == who and news.about.result in _RESULTS
