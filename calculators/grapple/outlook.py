"""`outlook`: each plan against a monster that holds you, round by round."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

from calculators.calculator import Answer, Calculator
from calculators.fields import Choice, Group, InputError, Number, Option, Values
from calculators.fields.dice import MOST_DICE
from calculators.grapple import fields, pair
from calculators.grapple.fields import PER_WEAPON, THEM
from calculators.grapple.first_screen import blade_line, gets_sated, has_a_blade, save_line
from calculators.grapple.left_out import uncounted, warning
from calculators.grapple.limits import MOST_DICE_A_TURN, rolls_too_many_dice
from calculators.grapple.reasons import reasons
from calculators.grapple.wording import WAITING, table_line
from calculators.language import N_, NP_, Language
from calculators.stats import FOE, ME
from calculators.stats.links import fight_fields
from rules_py.dnd35 import Strands, Use
from rules_py.dnd35.grapple import (
    Aim,
    Approach,
    Course,
    Grapple,
    Outlook,
    Regrab,
    State,
    Tactic,
    look_ahead,
    regrab,
    tactics_in,
)

MOST_ROUNDS = 10

STATE = pair.StateChoice(
    "state",
    N_("You are"),
    [each for each in pair.STATES if each.value is not State.PINNING],
    buttons=True,
    states=(),
)
AIM = Choice(
    "aim",
    N_("Your aim"),
    [
        Option("any", NP_("aim", "Survive"), Aim.ANY),
        Option("away", NP_("aim", "Get away"), Aim.AWAY),
        Option("down", NP_("aim", "Knock it out"), Aim.DOWN),
        Option("pin", NP_("aim", "Keep it pinned"), Aim.PIN),
    ],
    when=lambda values: values[STATE] is not State.SWALLOWED,
)
DAMAGE = FOE.field("grab_damage")
ROUNDS = Number("rounds", N_("Rounds to look ahead"), "10", 1, MOST_ROUNDS, group=Group.MORE)


class TacticChoice(Choice[Tactic | None]):
    """It offers the rarer tactics only where this foe has them."""

    def hidden_options(self, values: Values) -> list[str]:
        usual = (Tactic.CHECKS, Tactic.ATTACK, Tactic.PIN, values[self])
        its_own = values.sheets.get("tactics", ())
        return [each.value for each in Tactic if each not in (*usual, *its_own)]


TACTIC = TacticChoice(
    "tactic",
    N_("What it does on its turn"),
    [
        Option("worst", NP_("tactic", "Its worst for you"), None),
        Option("checks", NP_("tactic", "Grapple checks"), Tactic.CHECKS),
        Option("attack", NP_("tactic", "Attacks"), Tactic.ATTACK),
        Option("pin", NP_("tactic", "Pins first"), Tactic.PIN),
        Option("swallow", NP_("tactic", "Swallows"), Tactic.SWALLOW),
        Option("special-attack", NP_("tactic", "Its special attack"), Tactic.SPECIAL_ATTACK),
        Option("tentacles", NP_("tactic", "Its tentacles"), Tactic.TENTACLES),
        Option("squeeze", NP_("tactic", "Only holds on"), Tactic.SQUEEZE),
        Option("crush", NP_("tactic", "Lies on you"), Tactic.CRUSH),
    ],
    group=Group.MORE,
)
PRIMARY, SECONDARY = (
    FOE.field(key, group=Group.DISPUTES, when=lambda values: values[PER_WEAPON])
    for key in ("primary", "secondary")
)

PLANS = {
    Approach.BREAK_OUT: NP_("plan", "Break free"),
    Approach.ESCAPE_ARTIST: NP_("plan", "Wriggle free"),
    Approach.CUT_OUT: NP_("plan", "Cut your way out"),
    Approach.WEAPON: NP_("plan", "Stab it"),
    Approach.GRAPPLE_DAMAGE: NP_("plan", "Wrestle it down"),
    Approach.PIN: NP_("plan", "Keep it pinned"),
}


_STRIKE_IT = NP_("plan", "Strike it")
_AGAINST_A_STRAND = {
    Approach.WEAPON: _STRIKE_IT,
    Approach.BREAK_OUT: NP_("plan", "Break the strand"),
    Approach.CUT_OUT: NP_("plan", "Sever the strand"),
}
TACTICS = {
    Tactic.CHECKS: N_("{chance} if it wrestles you down"),
    Tactic.ATTACK: N_("{chance} if it attacks you"),
    Tactic.SPECIAL_ATTACK: N_("{chance} if it uses its special attack"),
    Tactic.PIN: N_("{chance} if it pins you"),
    Tactic.SWALLOW: N_("{chance} if it swallows you"),
    Tactic.TENTACLES: N_("{chance} if it uses its tentacles"),
    Tactic.SQUEEZE: N_("{chance} if it only holds on"),
    Tactic.CRUSH: N_("{chance} if it lies on you"),
}


def solve(values: Values) -> Answer:
    language, aim = values.language, values[AIM]
    _ = language.gettext
    grapple = pair.grapple_of(values, values[STATE])
    _refuse_what_cannot_be_counted(grapple, values)
    ahead = partial(look_ahead, grapple, aim=aim, tactic=values[TACTIC])
    found = ahead(values[ROUNDS])
    values.sheets["tactics"] = tactics_in(grapple.its_turn)
    is_out_at_once = found.best.rounds[0].free == 1
    missing = None if is_out_at_once else warning(grapple.foe, language, of_powers=True)
    if found.aim is Aim.PIN:
        summary = _pinning(found, language)
    else:
        summary = _summary(found, grapple, language) if found.chance else _no_plan(ahead, values)
    headline = language.percent(found.chance)
    if uncounted(grapple.foe) and not is_out_at_once:
        headline = _("{chance} if it only wrestles", chance=headline)
    again = regrab(grapple)
    gets_free = found.best.plan.is_escape and found.chance
    tactics = [
        _(TACTICS[tactic], chance=language.percent(it.chance))
        for tactic, it in sorted(found.tactics.items(), key=lambda each: each[1].chance)
    ]
    shown = {language.percent(it.chance) for it in found.tactics.values()}
    successes = {course.plan: _successes(course, found.aim) for course in found.courses}
    view = {
        "outlook": found,
        "successes": successes,
        "names": _plan_names(grapple),
        "warning": missing,
        "tactics": tactics if len(shown) > 1 else [],
        "blade": _blade(found, grapple, language),
        "is_drawn": bool(grapple.bout.fighter.light_weapon),
        "save": "" if is_out_at_once else save_line(grapple, found.premises, language),
        "regrab": _regrab_text(again, language) if gets_free else "",
    }
    return Answer(
        edition="3.5",
        headline=headline,
        summary=summary,
        keys={
            "chance": str(found.chance),
            "best": found.best.plan.value,
            "tactic": found.tactic.value,
            "tactics": {tactic.value: str(it.chance) for tactic, it in found.tactics.items()},
            "plans": {course.plan.value: _by_round(course) for course in found.courses},
            "regrab": str(min(again)),
            "uncounted": uncounted(grapple.foe),
            "warning": missing,
            "fight": fight_fields(values, grapple.position.events),
        },
        reasons=reasons(found.premises, language),
        view=view,
        lines=[
            *(
                table_line(language.percent(wins[-1]), _(_plan_names(grapple)[plan]))
                for plan, wins in successes.items()
                if plan is not Approach.PIN
            ),
            *(tactics if len(tactics) > 1 else ()),
            *(str(view[key]) for key in ("blade", "save", "regrab") if view[key]),
        ],
    )


def _plan_names(grapple: Grapple) -> dict[Approach, str]:
    names = PLANS if has_a_blade(grapple) else PLANS | {Approach.WEAPON: _STRIKE_IT}
    if gets_sated(grapple):
        return names | {Approach.ESCAPE_ARTIST: WAITING}
    return names | _AGAINST_A_STRAND if grapple.foe.ability(Strands) else names


def _successes(course: Course, aim: Aim) -> Sequence[Fraction]:
    """By round. A plan that does not serve the aim is shown by its own measure."""
    serves = course.plan.is_escape == (aim is Aim.AWAY)
    return course.pinned or [each.success(aim if serves else Aim.ANY) for each in course.rounds]


def _blade(found: Outlook, grapple: Grapple, language: Language) -> str:
    """Said where a best plan needs a light weapon, or where one may be your only hope."""
    plans = {it.best.plan for it in found.tactics.values() if it.chance}
    could_cut = any(course.plan is Approach.CUT_OUT for course in found.courses)
    to_cut_out = Approach.CUT_OUT in plans or (could_cut and found.chance < Fraction(1, 2))
    is_needed = (to_cut_out or Approach.WEAPON in plans) and not grapple.bout.is_on_a_strand
    if has_a_blade(grapple) and is_needed:
        return blade_line(grapple, language, to_cut_out=to_cut_out)
    return ""


def _regrab_text(again: Regrab, language: Language) -> str:
    if not any(again):
        return ""
    text = N_(
        "Once free, move away: it grabs you again {leaving} of the time, or {staying} if you stay."
    )
    if again.staying <= again.leaving:
        text = N_(
            "Once free, stand your ground: it grabs you again {staying} of the time, "
            "or {leaving} if you walk off."
        )
    chances = {name: language.percent(chance) for name, chance in again._asdict().items()}
    if chances["staying"] == chances["leaving"]:
        text = N_("Once you are free, it grabs you again {staying} of the time.")
    return language.gettext(text, **chances)


def _refuse_what_cannot_be_counted(grapple: Grapple, values: Values) -> None:
    it = FOE.sheet(values)
    picked = FOE.picked(values)
    is_printed = picked and picked["improved_grab"] and DAMAGE.name not in values.typed
    if it["improved_grab"] and not (it["grab_damage"] or it["constrict"] or is_printed):
        raise InputError(N_("improved grab deals this damage, so give it."), field=DAMAGE)
    if values[PER_WEAPON] and len(grapple.foe.attacks_for(Use.GRIP)) > MOST_DICE:
        cause = N_("list at most {most} weapons, primary and secondary together.")
        raise InputError(cause, field=SECONDARY, most=MOST_DICE)
    if rolls_too_many_dice(grapple):
        cause = N_("with its other attacks, that is over the limit of {most} damage dice a turn.")
        field = THEM if it["others"] else PRIMARY if values[PER_WEAPON] else DAMAGE
        raise InputError(cause, field=field, most=MOST_DICE_A_TURN)


def _summary(found: Outlook, grapple: Grapple, language: Language) -> str:
    _ = language.gettext
    best, rounds = found.best, len(found.best.rounds)
    if best.plan.is_escape:
        chance = language.ngettext(
            "Chance to be free this round.", "Chance to be free within {n} rounds.", rounds
        )
    else:
        chance = language.ngettext(
            "Chance to knock it out this round.",
            "Chance to knock it out within {n} rounds.",
            rounds,
        )
    said = [chance, _("Best plan: {plan}.", plan=_(_plan_names(grapple)[best.plan]))]
    if len(grapple.foes) > 1 and not best.plan.is_escape:
        said.append(_("That is the first holder; the others still have you."))
    return " ".join(said)


def _pinning(found: Outlook, language: Language) -> str:
    _ = language.gettext
    if not any(found.best.pinned):
        return _("You cannot keep it pinned through its turn.")
    text = N_(
        "Chance that it is pinned through its next turn. Risk of being down by round {n}: {lost}."
    )
    lost = language.percent(found.best.rounds[-1].you_down)
    return _(text, n=len(found.best.pinned), lost=lost)


def _no_plan(ahead: Callable[[int], Outlook], values: Values) -> str:
    """Why the chance is nil: too few rounds were asked for, or none that we count would do."""
    language = values.language
    _ = language.gettext
    if values[ROUNDS] < MOST_ROUNDS and (longer := ahead(MOST_ROUNDS)).chance:
        return _(
            "No plan works that soon. Best over {most} rounds: {plan}, {chance}.",
            most=MOST_ROUNDS,
            plan=_(PLANS[longer.best.plan]),
            chance=language.percent(longer.chance),
        )
    text = N_("No plan works on your own within {most} rounds. Look to magic or to your allies.")
    return _(text, most=MOST_ROUNDS)


def _by_round(course: Course) -> list[dict[str, str]]:
    rounds = [{end: str(chance) for end, chance in it._asdict().items()} for it in course.rounds]
    for by_round, pinned in zip(rounds, course.pinned, strict=False):
        by_round["pinned"] = str(pinned)
    return rounds


CALCULATOR = Calculator(
    "outlook",
    N_("Will I get out alive?"),
    [
        *(*ME.pickers, *FOE.picking("owlbear"), STATE, fields.YOU, THEM),
        *(side.field("hp", group=Group.MAIN) for side in (ME, FOE)),
        *pair.saves(),
        *(pair.drawn(Group.MAIN), AIM),
        *pair.YOUR_FIGURES,
        *(*pair.ITS_BODY, FOE.field("grab_attack"), DAMAGE),
        *FOE.fields("main_damage", "main_attack", "constrict", "rakes", "rake_attack"),
        *(*pair.ITS_ABILITIES, FOE.field("both_limbs")),
        *(TACTIC, ROUNDS, pair.GREASE, pair.FREEDOM),
        fields.CRITICALS,
        *(each for each in fields.GRAPPLE_READINGS if each is not fields.PIN_LASTS),
        *(PRIMARY, SECONDARY),
    ],
    solve,
)
