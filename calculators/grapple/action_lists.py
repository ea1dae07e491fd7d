"""The lists of `options`, in the reader's language: what you can do, and what you cannot."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from calculators.bestiary.wording import weapon_name
from calculators.grapple import action_texts as texts
from calculators.grapple.action_texts import Text
from calculators.grapple.wording import BLADES_SPLIT_IT, damage_text, needed_roll
from calculators.language import N_, Language
from rules_py import Dice, RuleId
from rules_py.dnd35 import Contest, RollKind, Term, Trait
from rules_py.dnd35.fight import Bout, Event, Intent, Preview, each_attack, to_cut
from rules_py.dnd35.grapple import (
    ACTIONS,
    LIMITS,
    LONGEST_TOSS,
    TOSS_DC,
    Action,
    Casting,
    Grapple,
    Rule,
    Standing,
    State,
    Terms,
    toss_squares,
)

_SPELLS = (Action.CAST, Action.SPELL_LIKE)
_DEALS_DAMAGE = (Action.ATTACK, Action.DAMAGE, Action.LETHAL_DAMAGE, Action.RAKE, Action.CUT_OUT)


class ActionRow(NamedTuple):
    action: Action
    terms: Terms
    intent: Intent
    # One for each attack that can be spent on it, and none if it needs no roll.
    chances: tuple[Fraction, ...]
    name: str
    chance: str
    cost: str
    roll: str
    notes: list[str]
    result: str

    @property
    def is_hopeless(self) -> bool:
        return bool(self.chances) and not self.chances[0]

    @property
    def is_optional(self) -> bool:
        return self.terms.standing is Standing.OPTIONAL


class ClosedRow(NamedTuple):
    names: str
    why: str
    rule: RuleId


def action_rows(
    advice: list[tuple[Intent, Preview]], grapple: Grapple, casting: Casting, language: Language
) -> list[ActionRow]:
    """The grapple's own actions against the first foe, in the fight's order."""
    return [
        _row(intent, it, grapple, casting, language)
        for intent, it in advice
        if isinstance(it.offer.event.verb, Action) and it.offer.event.target in (0, 2)
    ]


def _row(
    intent: Intent, first: Preview, grapple: Grapple, casting: Casting, language: Language
) -> ActionRow:
    _, bout, offer = language.gettext, grapple.bout, first.offer
    action, text = Action(offer.event.verb), action_text(offer.event, offer.terms.rule, bout)
    rolls, tries = _tries(first, grapple, casting)
    worded = [_roll(each, language) for each in rolls]
    roll = "".join(worded)
    if len(worded) > 1:
        roll = _("{first}; then {second}", first=worded[0], second=worded[1])
    harms = first.harms[: len(first.harms) // len(tries)] if action is Action.RAKE else first.harms
    result = _(
        text.result,
        damage=damage_text(sum((harm.dice for harm in harms), Dice()), language),
        points=to_cut(bout.melee, bout.grip) if bout.grip else 0,
        near=language.distance(toss_squares(TOSS_DC)),
        far=language.distance(LONGEST_TOSS),
    )
    notes = []
    if action in _DEALS_DAMAGE and not harms:
        result = _(BLADES_SPLIT_IT) if bout.it.has(Trait.SPLIT) else _("It deals no damage.")
    elif harms and (points := harms[0].reduction):
        notes.append(_("Its damage reduction takes off {points}.", points=points))
    if later := tries[1:]:
        chances = (f"{language.percent(p)} ({language.signed(bonus)})" for bonus, p in later)
        notes.append(_("Later attacks: {chances}.", chances=language.listing(chances)))
    if action is Action.MOVE:
        notes += _moving(bout, language)
    weapon = ""
    if text is texts.OTHER_WEAPON:
        weapon = weapon_name(bout.fighter.arms.weapons[offer.event.numbers[1]], language)
    return ActionRow(
        action,
        offer.terms,
        intent,
        tuple(chance for _modifier, chance in tries),
        _(text.name, weapon=weapon),
        language.percent(tries[0][1]) if tries else _("No roll"),
        _(texts.COSTS[offer.terms.cost]),
        roll,
        notes,
        result,
    )


def _tries(
    first: Preview, grapple: Grapple, casting: Casting
) -> tuple[list[Contest], list[tuple[int, Fraction]]]:
    """The rolls of the first try; and the modifier and the chance of each."""
    action, rolls = first.offer.event.verb, [check.contest for check in first.own_checks]
    if action in _SPELLS:
        terms = (Term(Rule.CAST_SPELL, casting.modifier),)
        roll = Contest(RollKind.CONCENTRATION, terms, (casting.difficulty,))
        return [roll], [(roll.modifier, roll.chance)]
    if action is Action.RAKE or (action is Action.ATTACK and len(rolls) > 1):
        return rolls[:1], [(roll.modifier, roll.chance) for roll in rolls]
    tries = (it for it in each_attack(grapple.fight, first.offer) if it.chance is not None)
    return rolls, [(it.modifier, it.chance or Fraction(0)) for it in tries]


def action_text(event: Event, rule: RuleId | None, bout: Bout) -> Text:
    action = Action(event.verb)
    if (by_rule := texts.BY_RULE.get((action, rule))) and not (bout.own_grip and event.numbers[1:]):
        return by_rule
    if action is Action.PIN and bout.state is State.PINNING:
        return texts.RENEW_PIN
    if action is Action.ATTACK:
        weapon = bout.weapon
        if event.numbers[1:]:
            return texts.OTHER_WEAPON
        if bout.fighter.arms.weapons[weapon].natural:
            return texts.NATURAL_ATTACK
        if not bout.fighter.arms.is_held(weapon):
            return texts.PUNCH if weapon in bout.fighter.arms.fists else texts.MONKS_PUNCH
    if action is Action.DAMAGE and not bout.checks_are_unarmed:
        return texts.GRIP_DAMAGE
    return texts.TEXTS[action]


def _roll(roll: Contest, language: Language) -> str:
    _ = language.gettext
    them = language.listing(map(language.signed if roll.opposed else language.number, roll.against))
    if roll.kind is RollKind.ESCAPE_ARTIST and not roll.opposed:
        them = _("DC {dc}", dc=them)
    text = _(texts.ROLLS[roll.kind], you=language.signed(roll.modifier), them=them)
    needed = needed_roll(roll, language)
    return f"{text} ({needed})" if needed else text


def _moving(bout: Bout, language: Language) -> list[str]:
    _ = language.gettext
    if bout.foe_weight <= bout.drag_limit:
        text = N_("It weighs {weight}, and you can drag {drag}.")
    else:
        text = N_(
            "By the column’s advice it is too heavy: it weighs {weight}, and you can drag {drag}."
        )
    notes = [_(text, **_weights(bout, language))]
    if bout.is_pinning_alone:
        notes.append(_("The {MOVE_PINNED} for a pinned foe is counted."))
    return notes


def closed_actions(grapple: Grapple, language: Language) -> tuple[dict[str, str], list[ClosedRow]]:
    """Each one's cause by key; and in words, with those that one reason closes together."""
    _, bout = language.gettext, grapple.bout
    causes, names = {}, defaultdict(list)
    for event, bar, rule in grapple.fight.closed:
        if isinstance(event.verb, Action) and event.target in (0, 2) and event.verb not in causes:
            causes[event.verb.value] = bar.value
            text = action_text(event, ACTIONS[event.verb].terms.rule, bout)
            names[bar, rule].append(_(text.name))
    weights = _weights(bout, language)
    closed = [
        ClosedRow(" · ".join(actions), _(texts.BARS[bar], **weights), rule)
        for (bar, rule), actions in names.items()
    ]
    for limit in LIMITS[bout.state] if bout.melee.is_grappling(bout.who) else ():
        name, why = texts.LIMIT_TEXTS[limit]
        closed.append(ClosedRow(_(name), _(why), limit.value))
    return causes, closed


def _weights(bout: Bout, language: Language) -> dict[str, str]:
    weight = language.weight(bout.foe_weight)
    if bout.it.weight is None:
        weight = language.gettext("about {weight}, going by its size", weight=weight)
    return {
        "weight": weight,
        "lift": language.weight(bout.lift_limit),
        "drag": language.weight(bout.drag_limit),
    }
