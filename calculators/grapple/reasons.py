"""A grapple result's premises, in the reader's language."""

from collections.abc import Iterable
from fractions import Fraction

from calculators.bestiary.ability_names import ability_name
from calculators.bestiary.ability_wording import special_attack_text
from calculators.calculator import Reason
from calculators.grapple.reason_texts import COUNTED, TEXTS
from calculators.grapple.wording import damage_text
from calculators.language import Language
from rules_py import Dice, Premise
from rules_py.dnd35 import SpecialAttack


def reasons(premises: Iterable[Premise], language: Language) -> list[Reason]:
    """Neighbours under one rule read as one reason."""
    found: list[Reason] = []
    for premise in premises:
        text = _worded(premise, language)
        if found and found[-1].rule is premise.rule:
            text = f"{found.pop().text} {text}"
        found.append(Reason(premise.rule, text))
    return found


def _worded(premise: Premise, language: Language) -> str:
    if isinstance(special := premise.figures.get("special"), SpecialAttack):
        return special_attack_text(special, language)
    if isinstance(special := premise.figures.get("own"), SpecialAttack):
        return language.gettext("Yours: {ability}", ability=special_attack_text(special, language))
    if isinstance(special := premise.figures.get("harmless"), SpecialAttack):
        name = ability_name(special, language)
        return language.gettext("You are immune to its {ability}.", ability=name)
    key = (premise.rule.value, premise.case)
    figures = {name: _shown(name, value, language) for name, value in premise.figures.items()}
    if isinstance(count := premise.figures.get("n"), int):
        del figures["n"]
        return COUNTED[key](language.ngettext, count, figures)
    return language.gettext(TEXTS[key], **figures)


def _shown(name: str, figure: object, language: Language) -> str:
    match figure:
        case Dice():
            return damage_text(figure, language)
        case Fraction():
            return language.precise_percent(figure)
        case tuple():
            return language.listing(map(language.signed, figure))
        case int():
            return language.signed(figure) if name == "bonus" else language.number(figure)
    raise TypeError(figure)
