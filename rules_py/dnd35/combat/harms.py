"""A damage roll, and what the victim's defences leave of it."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from rules_py.dice import Dice
from rules_py.dnd35.abilities import (
    Hazard,
    Immunity,
    Regeneration,
    Resistance,
    Trait,
    Vulnerability,
)
from rules_py.dnd35.attacks import BLADE, ENERGY, PHYSICAL, UNTYPED, DamageType
from rules_py.dnd35.combatant import Combatant
from rules_py.dnd35.unarmed import LEAST_DAMAGE
from rules_py.reasons import RuleId
from rules_py.sizes import Size

WHOLE = 2


class Harm(NamedTuple):
    """One damage roll, as it meets one victim."""

    rule: RuleId
    dice: Dice
    # Its damage reduction, or its resistance to that energy.
    reduction: int = 0
    nonlethal: bool = False
    # How many halves of the roll count: 0 if it is immune, and 3 if it is vulnerable.
    halves: int = WHOLE
    type: DamageType = UNTYPED

    def dealt(self, rolled: int) -> int:
        """A hit deals at least 1 whatever its penalties, and then the defences count.

        >>> from rules_py.dnd35.grapple import Rule
        >>> Harm(Rule.ATTACK_FOE, Dice((4,), -2)).dealt(-1)
        1
        """
        return max(max(rolled, LEAST_DAMAGE) * self.halves // WHOLE - self.reduction, 0)

    @property
    def mean(self) -> Fraction:
        """Of what is dealt."""
        dealt = sum(self.dealt(total) * ways for total, ways in totals(self.dice))
        return Fraction(dealt, self.dice.outcomes)


Harms = tuple[Harm, ...]


@lru_cache(maxsize=1024)
def totals(dice: Dice) -> tuple[tuple[int, int], ...]:
    """Each total, and in how many ways it comes up. One below 0 counts as 0.

    >>> totals(Dice((4,), -2))
    ((0, 2), (1, 1), (2, 1))
    """
    found: Counter[int] = Counter()
    for rolled, ways in enumerate(dice.ways(), dice.lowest):
        found[max(rolled, 0)] += ways
    return tuple(found.items())


def total(harms: Harms) -> Dice:
    """Their dice together, to show. Each is still rolled, and reduced, by itself."""
    return sum((each.dice for each in harms), Dice())


def harm(
    rule: RuleId, dice: Dice | None, kind: DamageType, victim: Combatant, *, nonlethal: bool = False
) -> Harms:
    """That damage, or none if there is nothing to roll.

    >>> from rules_py.dnd35.bestiary import look_up
    >>> from rules_py.dnd35.grapple import Rule
    >>> (bite,) = harm(Rule.ATTACK_FOE, Dice((6,)), DamageType.PIERCING, look_up("troll"))
    >>> bite.nonlethal
    True
    """
    if not dice or (nonlethal and victim.has(Trait.NO_NONLETHAL)):
        return ()
    if not (defence := _defence(victim, kind)):
        return ()
    reduction, halves, regenerates = defence
    return (Harm(rule, dice, reduction, nonlethal or regenerates, halves, kind),)


def is_immune(who: Combatant, hazards: Hazard) -> bool:
    """To any of them.

    >>> from rules_py.dnd35.bestiary import look_up
    >>> is_immune(look_up("vampire-spawn"), Hazard.POISON), is_immune(look_up("orc"), Hazard.POISON)
    (True, False)
    """
    return any(each.hazards & hazards for each in who.abilities_of(Immunity))


@lru_cache(maxsize=1024)
def _defence(victim: Combatant, kind: DamageType) -> tuple[int, int, bool] | None:
    """Its reduction, the halves that count, and whether it regenerates them. None if it splits."""
    only_cuts = bool(kind & BLADE) and DamageType.BLUDGEONING not in kind
    if only_cuts and victim.has(Trait.SPLIT):
        return None
    form = kind & PHYSICAL or kind & ENERGY
    reduction, halves = 0, WHOLE
    if kind & PHYSICAL:
        reduction = victim.reduction_against(kind)
        if victim.has(Trait.SWARM):
            halves = 0 if victim.size < Size.TINY else WHOLE - only_cuts
        if victim.has(Trait.INCORPOREAL) and not kind & (DamageType.MAGIC | DamageType.EPIC):
            halves = 0
    elif form:
        resisted = (r.points for r in victim.abilities_of(Resistance) if r.energy_type & form)
        reduction = max(resisted, default=0)
        halves += any(each.energy_type & form for each in victim.abilities_of(Vulnerability))
    if form and any(form in each.damage for each in victim.abilities_of(Immunity)):
        halves = 0
    heals = victim.ability(Regeneration)
    return reduction, halves, bool(heals and not any(way in kind for way in heals.overcome_by))
