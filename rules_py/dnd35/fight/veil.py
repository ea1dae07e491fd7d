"""A position with its seldom-read figures hidden, so that it stands for all that differ in those.

Each lost point of Constitution makes a new position, and yet most turns go the same way at any
Constitution. So the odds play a turn once, under the veil. A rule that does read a hidden figure
raises `VeiledError`, and that step is then played in the true position.
"""

from dataclasses import fields
from functools import lru_cache
from typing import Any, NoReturn

from rules_py.dnd35.combatant import Combatant
from rules_py.dnd35.fight.fight import Fight
from rules_py.dnd35.fight.fighter import Fighter
from rules_py.dnd35.fight.melee import Grip, Melee
from rules_py.dnd35.fight.steps import Amount
from rules_py.dnd35.scores import Score

_SELDOM_READ = (
    *("constitution", "intelligence", "wisdom", "charisma"),
    *("hit_points", "fortitude", "will", "concentration"),
)
# Nearly every turn reads these, but only for their modifiers.
_HALVED = ("strength", "dexterity")
# A foe that only attacks reads none of these.
_OF_STRENGTH = ("strength", "grapple", "touch", "attacks")


class VeiledError(Exception):
    """A rule needs a figure that is hidden."""


class _Hidden:
    """A number or a tuple that can be passed on, and not used."""

    def _used(self, *_: object) -> NoReturn:
        raise VeiledError

    __bool__ = __index__ = __iter__ = __len__ = __neg__ = _used
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = _used
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __mod__ = _used
    __hash__ = object.__hash__


class _Halved(_Hidden):
    """A score of which only the half, rounded down, is known."""

    def __init__(self, half: int) -> None:
        self._half = half

    def __floordiv__(self, by: int) -> int:
        return self._half if by == 2 else self._used()


class _Veiled(Combatant):
    """Reading a hidden figure raises at once, so that none is copied into a roll."""

    __eq__, __hash__ = object.__eq__, object.__hash__


class _Missing:
    """An attribute that raises, unless the instance has a value of its own."""

    def __get__(self, *_: object) -> NoReturn:
        raise VeiledError


for _name in (*_SELDOM_READ, *_OF_STRENGTH):
    setattr(_Veiled, _name, _Missing())

_HIDDEN: Any = _Hidden()
_FIELDS = tuple(field.name for field in fields(Combatant))


def has_secrets(fight: Fight) -> bool:
    """Whether it is worth trying a veil. A rolled amount is mostly of a score, and needs it."""
    melee = fight.melee
    has_any = any(it.losses for it in melee.fighters) or any(it.limbs > 1 for it in melee.grips)
    return has_any and type(fight.waiting) is not Amount


def veiled(fight: Fight, *, thickly: bool = False) -> Fight | None:
    """It hides what lost scores have changed, or is None if none is lost.

    `thickly`, it also hides how many limbs hold the actor and how weak the others have become, or
    is None if that is nothing more.
    """
    melee, actor = fight.melee, fight.turn.actor
    fighters, grips, is_hiding = list(melee.fighters), melee.grips, False
    for number, fighter in enumerate(melee.fighters, 1):
        if fighter.losses:
            is_weakened = thickly and number != actor and Score.STRENGTH in dict(fighter.losses)
            fighters[number - 1] = _veiled(fighter, is_weakened)
            is_hiding |= is_weakened or not thickly
    for grip in melee.grips if thickly else ():
        if grip.held == actor and grip.limbs > 1:
            grips = tuple([it._replace(limbs=_HIDDEN) if it is grip else it for it in grips])
            is_hiding = True
    return _with(fight, tuple(fighters), grips) if is_hiding else None


def unveiled(fight: Fight, origin: Fight) -> Fight:
    """A position that followed from `veiled(origin)`, with the hidden figures back.

    Whatever changes a fighter reads its losses, so a veiled one is still as it was.
    """
    melee, true = fight.melee, origin.melee
    pairs = zip(melee.fighters, true.fighters, strict=True)
    fighters = tuple([was if it.losses is _HIDDEN else it for it, was in pairs])
    grips = melee.grips
    for grip in melee.grips:
        if grip.limbs is _HIDDEN and (was := true.grip(grip.holder, grip.held)):
            grips = tuple([it._replace(limbs=was.limbs) if it is grip else it for it in grips])
    return _with(fight, fighters, grips)


def _with(fight: Fight, fighters: tuple[Fighter, ...], grips: tuple[Grip, ...]) -> Fight:
    play = fight.play()
    play.melee = Melee(fighters, fight.melee.order, grips, fight.melee.map)
    return Fight(play)


@lru_cache(maxsize=512)
def _veiled(fighter: Fighter, hides_strength: bool) -> Fighter:
    who, base = fighter.combatant, fighter.base
    shown = {name: getattr(who, name) for name in _FIELDS}
    for name in _SELDOM_READ:
        if shown[name] != getattr(base, name):
            del shown[name]
    for name in _HALVED:
        shown[name] //= 2
    for name in _OF_STRENGTH if hides_strength else ():
        del shown[name]
    return fighter._replace(combatant=_showing(tuple(shown.items())), losses=_HIDDEN)


@lru_cache(maxsize=512)
def _showing(figures: tuple[tuple[str, Any], ...]) -> Combatant:
    who = object.__new__(_Veiled)
    vars(who).update({name: _Halved(it) if name in _HALVED else it for name, it in figures})
    return who
