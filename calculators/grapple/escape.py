"""`escape`: the odds of getting free, by grapple checks or by Escape Artist."""

from fractions import Fraction

from calculators.calculator import Answer, Calculator
from calculators.fields import Group, Number, OptionalModifier, Switch, Values
from calculators.grapple import fields, pair
from calculators.grapple.fields import PINNED
from calculators.grapple.first_screen import gets_sated, save_line
from calculators.grapple.left_out import warning
from calculators.grapple.reasons import reasons
from calculators.grapple.wording import WAITING, needed_roll, table_line
from calculators.language import N_
from calculators.stats import FOE, ME
from calculators.stats.links import fight_fields
from rules_py.dnd35 import RollKind, Strands, Trait
from rules_py.dnd35.grapple import Hold, Method, State, Struggle, can_swallow


def _sizes_matter(values: Values) -> bool:
    return bool(FOE.sheet(values)["improved_grab"])


BAB = ME.field("bab", group=Group.MAIN)
ESCAPE_ARTIST = ME.field(
    "escape_artist",
    kind=OptionalModifier("", "", ""),
    example="",
    hint=N_("Give it to compare the two ways."),
    group=Group.MAIN,
)
STRENGTH = ME.field("strength", when=lambda v: bool(FOE.sheet(v).combatant.ability(Strands)))
ROUNDS = Number("rounds", N_("Rounds of trying"), "1", 1, 20)
PINS_AGAIN = Switch("pins_again", N_("The foe tries to pin you each round"), group=Group.MORE)

_METHODS = {
    Method.CHECKS: N_("Grapple checks"),
    Method.ESCAPE_ARTIST: N_("Escape Artist"),
    Method.MIXED: N_("Both"),
}
_VERDICTS = {
    Method.CHECKS: N_("Grapple checks are better."),
    Method.ESCAPE_ARTIST: N_("Escape Artist is better."),
    Method.MIXED: N_("Best: grapple checks when pinned or swallowed, Escape Artist when not."),
}
_TRIES = {
    RollKind.GRAPPLE: N_("Grapple check at {modifier}"),
    RollKind.ESCAPE_ARTIST: N_("Escape Artist at {modifier}"),
    RollKind.STRENGTH: N_("Strength check at {modifier}"),
}


def solve(values: Values) -> Answer:
    language = values.language
    _ = language.gettext
    grapple = pair.grapple_of(values, State.PINNED if values[PINNED] else State.GRAPPLING)
    struggle = Struggle(grapple, values[PINS_AGAIN])
    with_skill = values[ESCAPE_ARTIST] is not None
    courses = struggle.courses(values[ROUNDS], with_skill=with_skill)
    ends = {method: chances[-1] for method, chances in courses.items()}
    best = max(ends, key=lambda method: _merit(courses[method]))
    methods, verdicts = _METHODS, _VERDICTS
    if grapple.bout.its_hold is Hold.STRANDS:
        methods = methods | {Method.CHECKS: N_("Strength checks")}
        verdicts = verdicts | {Method.CHECKS: N_("Strength checks are better.")}
    if gets_sated(grapple):
        methods = methods | {Method.ESCAPE_ARTIST: WAITING}
    summary = language.ngettext(
        "Chance to be free this round.", "Chance to be free within {n} rounds.", values[ROUNDS]
    )
    if not ends[best]:
        summary += " " + _no_way(struggle, values)
    elif len(ends) > 1:
        is_even = len(set(map(_merit, courses.values()))) == 1
        summary += " " + (_("Both ways are as good.") if is_even else _(verdicts[best]))
    is_slippery = grapple.me.has(Trait.FREEDOM_OF_MOVEMENT)
    if can_swallow(grapple.foe, grapple.me) and not is_slippery:
        summary += " " + _("Once swallowed, you can cut your way out with a light weapon in hand.")
    premises = tuple(struggle.premises(values[ROUNDS], with_skill=with_skill))
    is_asked = grapple.position.fight.waiting or values[ROUNDS] > 1
    artist = ends.get(Method.ESCAPE_ARTIST)
    missing = warning(grapple.foe, language)
    return Answer(
        edition="3.5",
        headline=language.percent(ends[best]),
        summary=summary,
        keys={
            "chance": str(ends[Method.CHECKS]),
            "escape_artist_chance": None if artist is None else str(artist),
            "best": best.value,
            "best_chance": str(ends[best]),
            "warning": missing,
            "fight": fight_fields(values, grapple.position.events),
        },
        reasons=reasons(premises, language),
        view={
            "courses": {_(methods[method]): chances for method, chances in courses.items()},
            "rounds": values[ROUNDS],
            "save": save_line(grapple, premises, language) if is_asked and not is_slippery else "",
            "warning": missing,
            "tries": _tries(struggle, values),
            "pinned": values[PINNED],
        },
        lines=[table_line(language.percent(end), _(methods[each])) for each, end in ends.items()],
    )


def _merit(chances: tuple[Fraction, ...]) -> tuple[Fraction, ...]:
    """Between ends that differ only by rounding, the quicker way is the better."""
    return round(chances[-1], 5), *chances


def _no_way(struggle: Struggle, values: Values) -> str:
    """Why the chance is nil: glue, a pin that takes the only round, or a foe too strong."""
    _ = values.language.gettext
    with_skill = values[ESCAPE_ARTIST] is not None
    if struggle.grapple.bout.is_glued:
        return _("You are glued to it. Kill it, or dissolve the adhesive with strong alcohol.")
    longer = struggle.courses(values[ROUNDS] + 1, with_skill=with_skill)
    if any(chances[-1] for chances in longer.values()):
        return _("From this pin, it takes more than one round.")
    return _("Neither way can free you.") if with_skill else _("Grapple checks cannot free you.")


def _tries(struggle: Struggle, values: Values) -> list[tuple[str, Fraction]]:
    """Each roll of your first turn, and its own chance."""
    language = values.language
    methods = [Method.CHECKS, *[Method.ESCAPE_ARTIST] * (values[ESCAPE_ARTIST] is not None)]
    tries = []
    each = (it for method in methods for it in struggle.tries(method))
    for roll in (check.contest for it in each for check in it.checks[:1]):
        label = language.gettext(_TRIES[roll.kind], modifier=language.signed(roll.modifier))
        needed = needed_roll(roll, language)
        tries.append((f"{label} ({needed})" if needed else label, roll.chance))
    return tries


CALCULATOR = Calculator(
    "escape",
    N_("Will I get free?"),
    [
        *(*ME.pickers, *FOE.pickers, fields.YOU, fields.THEM, BAB, ESCAPE_ARTIST, ROUNDS, PINNED),
        *pair.saves(),
        *(PINS_AGAIN, pair.GREASE, pair.FREEDOM),
        *(ME.field("size", when=_sizes_matter), STRENGTH, pair.POWERFUL_BUILD),
        *(FOE.field("bab", when=lambda v: v[PINS_AGAIN]), FOE.field("size", when=_sizes_matter)),
        *(*pair.ITS_HOLD, fields.NATURAL_ROLLS, fields.ARTIST_WINS_TIES, fields.PER_WEAPON),
    ],
    solve,
)
