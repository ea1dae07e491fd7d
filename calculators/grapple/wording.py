"""Sentences and formats that several grapple calculators share."""

from fractions import Fraction

from calculators.fields.dice import dice_text
from calculators.language import N_, Language, capitalized
from rules_py import Dice, lowest_face
from rules_py.dnd35 import Contest
from rules_py.dnd35.grapple import FACES, LEAST_DAMAGE, as_dealt

WAITING = N_("Wait until it is full")
BLADES_SPLIT_IT = N_("A slashing or piercing weapon deals it no damage, and splits it in two.")
GREASE_HELPS = N_("Grease gives {GREASE} to resist a hold, and to escape a hold or a pin.")


def table_line(figure: str, name: str) -> str:
    """One of an answer's `lines`, with its figure in a column.

    >>> table_line("70%", "Break out")
    '     70%  Break out'
    """
    return f"{figure:>8}  {name}"


def damage_text(dice: Dice | None, language: Language) -> str:
    """Damage for a sentence, which never reads as less than a hit deals."""
    if dice is None:
        return ""
    dealt = as_dealt(dice)
    if dealt.lowest >= LEAST_DAMAGE:
        return dice_text(dealt)
    return language.gettext("{dice} (at least {least})", dice=dice_text(dealt), least=LEAST_DAMAGE)


def needed_roll(roll: Contest, language: Language) -> str:
    """The face to look for, where the target is fixed and the die matters."""
    return "" if roll.needs is None else needed_face(roll.chance, language)


def needed_face(chance: Fraction, language: Language) -> str:
    if chance in (0, 1):
        return ""
    if (face := lowest_face(chance)) == FACES[-1]:
        return language.gettext("you need a {face}", face=face)
    return language.gettext("you need {face}+", face=face)


def with_needed_face(summary: str, chance: Fraction, language: Language) -> str:
    """The summary of one d20 against a fixed target, led by the face to look for."""
    needed = needed_face(chance, language)
    return f"{capitalized(needed)}. {summary}" if needed else summary
