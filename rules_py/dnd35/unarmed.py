"""The damage of a body: unarmed, a monk's, and a dagger in its hand."""

from functools import cache

from rules_py.dice import Dice
from rules_py.dnd35.attacks import DamageType
from rules_py.errors import RulesError
from rules_py.sizes import Size

# From Fine to Colossal. The book stops at Large for unarmed strikes; the rest follow its steps.
_UNARMED = "0 0 1 1d2 1d3 1d4 1d6 1d8 2d6"
_DAGGER = "0 1 1d2 1d3 1d4 1d6 1d8 2d6 3d6"
# From levels 1, 4, 8, 12, 16 and 20.
_MONK = {
    Size.SMALL: "1d4 1d6 1d8 1d10 2d6 2d8",
    Size.MEDIUM: "1d6 1d8 1d10 2d6 2d8 2d10",
    Size.LARGE: "1d8 2d6 2d8 3d6 3d8 4d8",
}
MONK_SIZES = tuple(_MONK)
# What a hit deals whatever its penalties, before damage reduction.
LEAST_DAMAGE = 1
_KI_STRIKE = {4: DamageType.MAGIC, 10: DamageType.LAWFUL, 16: DamageType.ADAMANTINE}


def as_dealt(dice: Dice) -> Dice:
    """The same damage, or a flat 1 if no roll comes to more.

    >>> print(as_dealt(Dice.parse("1-2")), as_dealt(Dice.parse("1d2-4")), as_dealt(Dice((4,), -2)))
    1 1 1d4-2
    """
    return dice if sum(dice.sides) + dice.bonus > LEAST_DAMAGE else Dice(bonus=LEAST_DAMAGE)


@cache
def unarmed_dice(size: Size) -> Dice:
    """An unarmed strike, before Strength. The book gives no dice below Tiny.

    >>> print(unarmed_dice(Size.SMALL), unarmed_dice(Size.MEDIUM))
    1d2 1d3
    """
    return Dice.parse(_UNARMED.split()[size - Size.FINE])


def dagger_dice(size: Size) -> Dice:
    """A dagger made for a wielder of this size, before Strength.

    >>> print(dagger_dice(Size.SMALL))
    1d3
    """
    return Dice.parse(_DAGGER.split()[size - Size.FINE])


def monk_dice(level: int, size: Size = Size.MEDIUM) -> Dice:
    """A monk's unarmed strike, before Strength. The book has Small, Medium and Large monks.

    >>> print(monk_dice(4), monk_dice(20, Size.LARGE))
    1d8 4d8
    """
    if level < 1 or size not in _MONK:
        raise RulesError(f"no dice for a {size.name} monk of level {level}")
    return Dice.parse(_MONK[size].split()[min(level, 20) // 4])


def ki_strike(monk_level: int) -> DamageType:
    """What a monk's unarmed strike counts as against damage reduction.

    >>> ki_strike(10).name
    'MAGIC|LAWFUL'
    """
    return DamageType(sum(kind.value for level, kind in _KI_STRIKE.items() if monk_level >= level))
