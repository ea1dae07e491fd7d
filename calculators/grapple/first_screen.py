"""What the odds hang on, said beside the headline: a saving throw, and a weapon to draw."""

from collections.abc import Iterable

from calculators.bestiary.ability_names import ability_name
from calculators.bestiary.ability_wording import save_text
from calculators.language import N_, Language
from rules_py import Premise
from rules_py.dnd35 import Condition, SpecialAttack
from rules_py.dnd35.grapple import Grapple, Hold, is_immune


def save_line(grapple: Grapple, premises: Iterable[Premise], language: Language) -> str:
    """The first save that came into the odds, or else the first that the foe can ask for."""
    counted = (premise.figures.get("special") for premise in premises)
    for special in (*counted, *grapple.foe.abilities_of(SpecialAttack)):
        if not isinstance(special, SpecialAttack) or special.condition is Condition.AFFLICTED:
            continue
        if special.save and special.dc and not is_immune(grapple.me, special.hazard):
            return language.gettext(
                "Its {ability} calls for a save: {save}. You have {bonus}.",
                ability=ability_name(special, language),
                save=save_text(special, language),
                bonus=language.signed(getattr(grapple.me, special.save.value)),
            )
    return ""


def has_a_blade(grapple: Grapple) -> bool:
    """In hand or not."""
    arms = grapple.bout.fighter.arms
    return bool(arms.is_held(arms.strike))


def blade_line(grapple: Grapple, language: Language, *, to_cut_out: bool) -> str:
    if grapple.bout.fighter.light_weapon:
        text = N_("These odds assume a light weapon already in your hand.")
    elif to_cut_out:
        text = N_("To cut your way out, you have to draw a light weapon, which takes a won check.")
    else:
        text = N_("You first have to draw a light weapon, which takes a won check.")
    return language.gettext(text)


def gets_sated(grapple: Grapple) -> bool:
    """Whether it lets go by itself, as a stirge does. No Escape Artist check gets one off."""
    is_sated = any(each.sated_at for each in grapple.foe.abilities_of(SpecialAttack))
    return is_sated and grapple.bout.its_hold is Hold.ATTACH
