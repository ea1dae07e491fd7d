"""Who is in the fight, and who holds whom."""

from collections.abc import Iterable
from typing import NamedTuple

from rules_py.dnd35.combat.holds import Hold
from rules_py.dnd35.combat.size import pile_fits
from rules_py.dnd35.combat.state import State
from rules_py.dnd35.fight.events import Mark
from rules_py.dnd35.fight.fighter import Fighter, Health
from rules_py.dnd35.fight.places import Places
from rules_py.sides import Side


class Grip(NamedTuple):
    """Two foes who have hold of each other. `holder` is the one who began it."""

    holder: int
    held: int
    # How an ability of the holder's took hold, and with which of its attacks. None is a plain grab.
    hold: Hold | None = None
    weapon: int = 0
    one_limb: bool = False
    # A dragon landed on it. An ordinary pin crushes nobody.
    crushes: bool = False
    pinner: int = 0
    # The pinner's next turn has begun, and the pin ends with it.
    pin_is_old: bool = False
    silenced: bool = False
    swallowed: bool = False
    in_tentacles: bool = False
    # The damage dealt so far to the gullet, the strand or the limb.
    cut: int = 0
    # How many of a mouther's mouths hold, and the points of a score that a stirge has drunk.
    limbs: int = 1
    drained: int = 0

    @property
    def is_loose(self) -> bool:
        """Whether the holder does not count as grappling."""
        return self.one_limb or self.swallowed or self.hold is Hold.STRANDS

    @property
    def is_a_grab(self) -> bool:
        """Whether improved grab began it, or the Snatch feat that works like it."""
        return self.hold is Hold.GRAB or self.hold is Hold.SNATCH

    def other(self, one: int) -> int:
        return self.held if one == self.holder else self.holder


class Melee(NamedTuple):
    """`order` has the numbers of those who are present, in initiative order."""

    fighters: tuple[Fighter, ...]
    order: tuple[int, ...]
    grips: tuple[Grip, ...] = ()
    map: Places | None = None

    def fighter(self, number: int) -> Fighter:
        return self.fighters[number - 1]

    def is_up(self, number: int) -> bool:
        return number in self.order and not self.fighters[number - 1].is_down

    def takes_turns(self, number: int) -> bool:
        """Up, or down with wounds that heal as its turn begins."""
        if number not in self.order:
            return False
        fighter = self.fighters[number - 1]
        return not fighter.is_down or fighter.may_recover

    def is_in_play(self, number: int) -> bool:
        """Up, or down and still to be reckoned with: it heals itself, or lies in a gullet."""
        if number not in self.order:
            return False
        fighter = self.fighters[number - 1]
        if not fighter.is_down or fighter.may_recover:
            return True
        return fighter.health is not Health.DEAD and self.state(number) is State.SWALLOWED

    @property
    def sides_in_play(self) -> set[Side]:
        fighters = self.fighters
        return {
            fighters[n - 1].side
            for n in self.order
            if not fighters[n - 1].is_down or self.is_in_play(n)
        }

    def foes_of(self, number: int) -> list[int]:
        """Those that are in play."""
        fighters = self.fighters
        side = fighters[number - 1].side
        return [n for n in self.order if fighters[n - 1].side is not side and self.is_in_play(n)]

    def grip(self, one: int, other: int) -> Grip | None:
        for grip in self.grips:
            if grip[:2] in ((one, other), (other, one)):
                return grip
        return None

    def grips_of(self, number: int) -> list[Grip]:
        return [grip for grip in self.grips if number in grip[:2]]

    def partners(self, number: int) -> list[int]:
        """Whom it holds or is held by. A swallower has no hold on its meal."""
        return [
            grip.other(number)
            for grip in self.grips
            if grip.held == number or (grip.holder == number and not grip.swallowed)
        ]

    def pin_of(self, number: int) -> Grip | None:
        """The pin that it holds, or is held in."""
        for grip in self.grips:
            if grip.pinner and number in grip[:2]:
                return grip
        return None

    def state(self, number: int) -> State:
        """One who holds with a single limb or a strand, or has swallowed its foe, is free."""
        state = State.FREE
        for grip in self.grips:
            if number not in grip[:2]:
                continue
            if grip.swallowed and grip.held == number:
                return State.SWALLOWED
            if grip.pinner:
                return State.PINNING if grip.pinner == number else State.PINNED
            if grip.held == number or not grip.is_loose:
                state = State.GRAPPLING
        return state

    def is_grappling(self, number: int) -> bool:
        """Whether it takes a grappler's penalties. A strand is no grapple, at either end."""
        for grip in self.grips:
            if grip.held == number and grip.hold is not Hold.STRANDS:
                return True
            if grip.holder == number and not grip.is_loose:
                return True
        return False

    def is_only_on_a_strand(self, number: int) -> bool:
        return any(g.held == number for g in self.grips) and not self.is_grappling(number)

    def weapon_in_hold(self, number: int) -> int:
        """What it attacks its holder with. A strand leaves it free to swing its usual weapon."""
        fighter = self.fighter(number)
        return fighter.usual_weapon if self.is_only_on_a_strand(number) else fighter.light_weapon

    def grapple_of(self, number: int) -> set[int]:
        """Everyone else in its grapple: its partners, and those who wrestle with any of them."""
        if len(self.grips) < 2:
            return set(self.partners(number))
        found, waiting = {number}, [number]
        while waiting:
            one = waiting.pop()
            others = {grip.other(one) for grip in self.grips_of(one) if not grip.is_loose}
            waiting += others - found
            found |= others
        return (found | {*self.partners(number)}) - {number}

    def has_room(self, one: int, other: int) -> bool:
        """Whether each fits in the pile that is on the other."""
        return not self.grips or (self._fits(one, other) and self._fits(other, one))

    def _fits(self, newcomer: int, target: int) -> bool:
        if Mark.CROWDED in self.fighter(target).marks:
            return True
        # One that is held at arm's length, or engulfed, is not piled on its holder.
        pile = {newcomer} | {
            grip.other(target)
            for grip in self.grips_of(target)
            if not (grip.holder == target and (grip.is_loose or grip.hold is Hold.ENGULF))
        }
        sizes = [self.fighter(number).combatant.size for number in pile]
        return len(pile) == 1 or pile_fits(sizes, self.fighter(target).combatant.size)

    def with_fighter(self, number: int, fighter: Fighter) -> "Melee":
        """The helpless let go. One who goes down is let go of too, but stays in a gullet."""
        fighters = (*self.fighters[: number - 1], fighter, *self.fighters[number:])
        melee = Melee(fighters, self.order, self.grips, self.map)
        if not (self.grips and fighter.is_helpless):
            return melee
        grips = self.grips_of(number)
        if fighter.is_down:
            return melee.without(g for g in grips if not (g.swallowed and g.held == number))
        if melee.state(number) is State.PINNING:
            melee = melee.unpinned(number)
        return melee.without(g for g in melee.grips if g.holder == number and not g.swallowed)

    def without(self, grips: Iterable[Grip | None]) -> "Melee":
        gone = list(grips)
        return self._replace(grips=tuple([grip for grip in self.grips if grip not in gone]))

    def with_grip(self, grip: Grip) -> "Melee":
        """In place of any between those two."""
        old = self.grip(grip.holder, grip.held)
        grips = [each for each in self.grips if each is not old]
        return self._replace(grips=tuple(sorted((*grips, grip), key=lambda each: each[:2])))

    def loosened(self, grip: Grip) -> "Melee":
        """With one less of the mouths or the strands that hold, and with none, no grip."""
        if grip.limbs == 1:
            return self.without([grip])
        return self.with_grip(grip._replace(limbs=grip.limbs - 1, cut=0))

    def unpinned(self, number: int) -> "Melee":
        """Without the pin that it holds, or is held in."""
        pin = self.pin_of(number)
        lifted = pin and pin._replace(pinner=0, pin_is_old=False, silenced=False)
        return self.with_grip(lifted) if lifted else self

    def pinned(self, pinner: int, victim: int) -> "Melee":
        """Either of them loses any other pin that it had a part in."""
        before = self.grip(pinner, victim) or Grip(pinner, victim)
        is_silenced = before.silenced and before.pinner == pinner
        pin = before._replace(pinner=pinner, pin_is_old=False, silenced=is_silenced)
        return self.unpinned(pinner).unpinned(victim).with_grip(pin)

    def swallowed(self, grip: Grip) -> "Melee":
        """The victim is torn from everyone else."""
        inside = Grip(grip.holder, grip.held, grip.hold, grip.weapon, swallowed=True, cut=grip.cut)
        return self.parted(grip.held).with_grip(inside)

    def parted(self, number: int) -> "Melee":
        """With nobody holding it or held by it. What it has swallowed stays."""
        return self.without(self.grip(number, other) for other in self.partners(number))
