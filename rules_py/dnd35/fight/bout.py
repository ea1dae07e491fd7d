"""A grappler against one foe, or against all who hold it: which actions are open, and why not."""

from collections.abc import Callable
from fractions import Fraction

from rules_py.dnd35.abilities import Engulf, Trait
from rules_py.dnd35.attacks import BLADE, DamageType
from rules_py.dnd35.combat.actions import ACTIONS, ON_A_STRAND, PINNER_CANNOT
from rules_py.dnd35.combat.holds import Hold, can_swallow, gullet_holds
from rules_py.dnd35.combat.loads import drag_limit, max_load, weight_of
from rules_py.dnd35.combat.readings import Readings
from rules_py.dnd35.combat.rules import Rule
from rules_py.dnd35.combat.state import State
from rules_py.dnd35.combat.terms import Action, Bar, Cost, Terms
from rules_py.dnd35.fight.events import Mark
from rules_py.dnd35.fight.melee import Melee
from rules_py.dnd35.fight.wounds import limb_of
from rules_py.dnd35.maneuvers.kinds import small_enough
from rules_py.dnd35.modifiers import Term

GETS_AWAY = (Action.ESCAPE, Action.ESCAPE_ARTIST)
# What is attached, or a strand, comes off one at a time.
ONE_AT_A_TIME = (Hold.ATTACH, Hold.STRANDS)
_SECONDARY_WEAPON = -5
_BREAKS_THINGS = DamageType.SLASHING | DamageType.BLUDGEONING
_SEVER = Terms(Rule.SEVERED_LIMBS, Cost.ATTACK)


class Bout:
    """`who` acts on the first of `whom`."""

    def __init__(self, melee: Melee, readings: Readings, who: int, whom: tuple[int, ...]) -> None:
        self.melee, self.readings = melee, readings
        self.who, self.whom, self.foe = who, whom, whom[0]
        self.fighter, self.its_fighter = melee.fighters[who - 1], melee.fighters[whom[0] - 1]
        self.you, self.it = self.fighter.combatant, self.its_fighter.combatant
        grip = self.grip = melee.grip(who, self.foe)
        self.own_grip = grip if grip and grip.holder == who else None
        self.your_hold = grip.hold if grip and grip.holder == who else None
        self.its_hold = grip.hold if grip and grip.holder != who else None
        self.is_on_a_strand = grip is not None and grip.hold is Hold.STRANDS
        # One that holds at arm's length has a grappler's actions.
        state = melee.state(who)
        self.state = State.GRAPPLING if state is State.FREE else state

    def terms(self, action: Action, weapon: int | None = None) -> Terms:
        row = ACTIONS[action]
        terms = row.in_a_pin if row.in_a_pin and self.state is State.PINNING else row.terms
        if self.is_on_a_strand:
            terms = ON_A_STRAND.get(action, terms)
        elif action is Action.ESCAPE and self.its_hold is Hold.ATTACH:
            terms = terms._replace(rule=Rule.ATTACH)
        elif action is Action.CUT_OUT and self.state is not State.SWALLOWED:
            terms = _SEVER
        # A natural weapon gets no extra attacks, and leaves none for grapple checks.
        if action is Action.ATTACK or action is Action.CUT_OUT:
            own = self.weapon if action is Action.ATTACK else self.blade
            if self.fighter.arms.weapons[own if weapon is None else weapon].natural:
                return terms._replace(cost=Cost.STANDARD)
        return terms

    @property
    def weapon(self) -> int:
        return self.melee.weapon_in_hold(self.who)

    @property
    def blade(self) -> int:
        """What it cuts with: that weapon or, if it only pierces, its light one."""
        weapon = self.weapon
        return weapon if self.can_cut_with(weapon, gullet=False) else self.fighter.light_weapon

    @property
    def falls(self) -> list[tuple[Term, int]]:
        """What each check of a turn loses and, if the table gives one to each, its weapon."""
        arms, is_at_length = self.fighter.arms, self.own_grip and self.own_grip.one_limb
        if arms.grips and self.readings.per_weapon and not is_at_length:
            rule = Rule.MONSTER_PER_WEAPON
            return [
                (Term(rule, _SECONDARY_WEAPON * arms.weapons[n].secondary), n) for n in arms.grips
            ]
        return [(Term(Rule.ITERATIVES, fall), 0) for fall in arms.falls]

    def tries(self, action: Action) -> int:
        """How many attacks of a turn can be spent on it."""
        if self.readings.per_weapon and ACTIONS[action].purpose:
            return len(self.falls)
        return len(self.fighter.arms.falls)

    @property
    def checks_are_unarmed(self) -> bool:
        """Whether its won checks deal unarmed damage, rather than a natural weapon's."""
        if self.own_grip and self.own_grip.is_a_grab:
            return False
        return not (self.readings.per_weapon and self.falls[0][1])

    @property
    def has_something_to_cut(self) -> bool:
        """A strand, or the one limb that holds it."""
        grip = self.grip
        if not grip or grip.holder == self.who:
            return False
        is_a_limb = grip.is_a_grab and grip.limbs == 1 and limb_of(self.its_fighter, grip.weapon)
        return self.is_on_a_strand or bool(is_a_limb)

    def can_cut_with(self, weapon: int, *, gullet: bool) -> bool:
        """A strand or a limb has to be sundered, which a weapon that only pierces cannot do."""
        will_do = BLADE if gullet else _BREAKS_THINGS
        return bool(weapon and self.fighter.arms.weapons[weapon].damage_type & will_do)

    @property
    def comes_off_singly(self) -> bool:
        return self.its_hold in ONE_AT_A_TIME

    @property
    def is_glued(self) -> bool:
        if self.you.has(Trait.FREEDOM_OF_MOVEMENT):
            return False
        return any(
            self.melee.fighter(foe).combatant.has(Trait.ADHESIVE) and self.melee.grip(self.who, foe)
            for foe in self.whom
        )

    @property
    def is_pinning_alone(self) -> bool:
        return self.state is State.PINNING and len(self.whom) == 1

    @property
    def foe_weight(self) -> int:
        return weight_of(self.it)

    @property
    def lift_limit(self) -> Fraction:
        return max_load(self.you.strength, self.you.size)

    @property
    def drag_limit(self) -> Fraction:
        return drag_limit(self.you.strength, self.you.size)

    def allies(self, action: Action) -> list[int]:
        """Those whom the foe pins or, to break a hold, only holds."""
        pinner = self.foe if action is Action.BREAK_PIN else 0
        grips = (g for g in self.melee.grips_of(self.foe) if not g.swallowed and g.pinner == pinner)
        return [ally for grip in grips if (ally := grip.other(self.foe)) != self.who]

    def applies(self, action: Action) -> bool:
        """Whether the action is worth listing at all, open or barred."""
        if self.is_on_a_strand and self.state is State.GRAPPLING:
            return action in (
                ON_A_STRAND if self.its_hold else (Action.ATTACK, Action.RELEASE_HOLD)
            )
        applies = _APPLIES.get(action)
        return applies is None or bool(applies(self))

    def why_lost(self, action: Action) -> tuple[Bar, Rule] | None:
        """Why its state takes from it what another grappler could do."""
        if State.GRAPPLING not in ACTIONS[action].states:
            return None
        if self.state is State.PINNING:
            return (Bar.PINNING, Rule.PINNER_CANNOT) if action in PINNER_CANNOT else None
        if self.state is State.SWALLOWED:
            return Bar.MOUTH_FIRST if action in GETS_AWAY else Bar.SWALLOWED, Rule.ESCAPE_GULLET
        if action in GETS_AWAY:
            return Bar.PIN_FIRST, Rule.ESCAPE_PIN
        return Bar.PINNED, Rule.PINNED_LIMITS

    def bar_on(self, action: Action) -> Bar | None:
        for bar in ACTIONS[action].bars:
            if (not self.allies(action)) if bar is Bar.NO_ALLY else _BARS[bar](self):
                return bar
        return None

    @property
    def bar_on_harm(self) -> Bar | None:
        """A stirge only clings, a cube only digests, and a mouther's victim cannot strike back."""
        if self.your_hold is Hold.ATTACH:
            return Bar.CLINGING
        if Hold.ENGULF not in (self.your_hold, self.its_hold):
            return None
        engulf = (self.you if self.your_hold else self.it).ability(Engulf)
        is_smothered = engulf and (engulf.damage if self.your_hold else engulf.limbs)
        return Bar.ENGULFED if is_smothered else None


def _is_full(bout: Bout) -> bool:
    melee = bout.melee
    inside = [grip.held for grip in melee.grips if grip.swallowed and grip.holder == bout.who]
    return not gullet_holds(
        bout.you, (melee.fighter(n).combatant.size for n in (*inside, bout.foe))
    )


def _foe_is_armed(bout: Bout) -> bool:
    foe = bout.its_fighter
    if foe.arms.is_held(foe.arms.strike):
        return foe.light_weapon != 0
    return bout.it.has(Trait.ARMED) and Mark.SHEATHED not in foe.marks


_APPLIES: dict[Action, Callable[[Bout], object]] = {
    # A hold with one limb is not grappling, which a rake needs.
    Action.RAKE: lambda b: not (b.own_grip and b.own_grip.one_limb),
    Action.TENTACLES: lambda b: b.own_grip and not b.own_grip.in_tentacles,
    Action.ATTACK: lambda b: b.fighter.arms.has_hands or b.weapon,
    # A chuul's tentacles deal no damage.
    Action.DAMAGE: lambda b: not (b.own_grip and b.own_grip.in_tentacles),
    Action.LETHAL_DAMAGE: lambda b: b.checks_are_unarmed,
    Action.PIN: lambda b: b.its_hold is not Hold.ATTACH,
    Action.SILENCE: lambda b: not (b.grip and b.grip.silenced),
    Action.RELEASE_HOLD: lambda b: b.grip,
    Action.THROW_DOWN: lambda b: Mark.PRONE not in b.its_fighter.marks,
    Action.ESCAPE: lambda b: b.melee.state(b.who) is not State.FREE,
    Action.ESCAPE_ARTIST: lambda b: b.melee.state(b.who) is not State.FREE,
}
_BARS: dict[Bar, Callable[[Bout], bool]] = {
    Bar.ALREADY_PINNED: lambda b: b.state is State.PINNING and not b.readings.pin_lasts,
    Bar.NO_BLADE: lambda b: not b.can_cut_with(b.blade, gullet=b.state is State.SWALLOWED),
    Bar.IN_HAND: lambda b: Mark.SHEATHED not in b.fighter.marks,
    Bar.FOE_UNARMED: lambda b: not _foe_is_armed(b),
    Bar.IMMUNE: lambda b: b.it.has(Trait.NO_NONLETHAL) and b.checks_are_unarmed,
    Bar.TOO_BIG_TO_TRIP: lambda b: not small_enough(b.you.size, b.it.size_as_target),
    Bar.TOO_HEAVY_TO_LIFT: lambda b: b.foe_weight > b.lift_limit,
    Bar.TOO_HEAVY_TO_DRAG: lambda b: b.foe_weight > b.drag_limit,
    Bar.GLUED: lambda b: b.is_glued,
    Bar.ATTACHED: lambda b: b.its_hold is Hold.ATTACH,
    Bar.TOO_BIG_TO_SWALLOW: lambda b: not can_swallow(b.you, b.it),
    Bar.NOT_IN_MOUTH: lambda b: not (b.own_grip and b.own_grip.is_a_grab),
    Bar.GULLET_FULL: _is_full,
    Bar.CANNOT_BE_HELD: lambda b: b.it.has(Trait.FREEDOM_OF_MOVEMENT),
}
# The bars that come from another rule than the action's own.
BAR_RULES = {
    Bar.GLUED: Rule.ADHESIVE,
    Bar.ATTACHED: Rule.ATTACH,
    Bar.CANNOT_BE_HELD: Rule.FREEDOM_OF_MOVEMENT,
    Bar.GULLET_FULL: Rule.GULLET_CAPACITY,
    Bar.ENGULFED: Rule.ENGULF,
    Bar.CLINGING: Rule.ATTACH,
}
