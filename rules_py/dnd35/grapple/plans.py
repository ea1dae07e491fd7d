"""What each side does with its turns: your approach, and the foe's tactic."""

from enum import StrEnum
from typing import NamedTuple

from rules_py.dnd35.combat.holds import Hold
from rules_py.dnd35.combat.state import State
from rules_py.dnd35.combat.terms import Action
from rules_py.dnd35.fight.events import Verb
from rules_py.dnd35.fight.fight import Fight
from rules_py.dnd35.fight.steps import Offer
from rules_py.dnd35.odds.graph import FOE, YOU

Verbs = tuple[Verb | Action, ...]


class Approach(StrEnum):
    """Your plan: what you do, turn after turn."""

    BREAK_OUT = "break-out"
    ESCAPE_ARTIST = "escape-artist"
    # Cut wherever there is something to cut. In its mouth, try the likelier way out.
    CUT_OUT = "cut-out"
    WEAPON = "weapon"
    GRAPPLE_DAMAGE = "grapple-damage"
    PIN = "pin"

    @property
    def is_escape(self) -> bool:
        return self in (Approach.BREAK_OUT, Approach.ESCAPE_ARTIST, Approach.CUT_OUT)


class Tactic(StrEnum):
    """What the foe does, turn after turn."""

    CHECKS = "checks"
    ATTACK = "attack"
    # It attacks with the weapon that carries its poison or the like.
    SPECIAL_ATTACK = "special-attack"
    PIN = "pin"
    SWALLOW = "swallow"
    TENTACLES = "tentacles"
    # It only holds on, and the hold does the harm.
    SQUEEZE = "squeeze"
    # It lies on you, and keeps up the pin.
    CRUSH = "crush"


class Preferences(NamedTuple):
    """A plan: the first of these that is open, and with none of them the end of the turn."""

    verbs: Verbs
    # For the holders after the first.
    others: Verbs = ()
    # It attacks with a weapon that the event names and, once you are helpless, with its usual one.
    names_weapon: bool = False

    def __call__(self, fight: Fight) -> Offer:
        actor = fight.turn.actor
        verbs = (*(self.others if actor > FOE else self.verbs), Verb.END)
        # A holder that has come off stays off, while you deal with the rest.
        if actor != YOU and not fight.melee.grips_of(actor):
            verbs = (Verb.END,)
        offers = self.open(fight, verbs)
        return min(offers, key=lambda offer: verbs.index(offer.event.verb))

    def open(self, fight: Fight, verbs: Verbs) -> list[Offer]:
        target = YOU
        if fight.turn.actor == YOU:
            target = min((grip.other(YOU) for grip in fight.melee.grips_of(YOU)), default=FOE)
        is_monk = fight.melee.fighter(fight.turn.actor).combatant.monk_level > 0
        names_weapon = self.names_weapon and not fight.melee.fighter(target).is_helpless
        found = []
        for offer in fight.choices_of(verbs):
            verb, _, numbers = offer.event[:3]
            if numbers and numbers[0] != target:
                continue
            if verb is Action.ATTACK and (len(numbers) > 1) != names_weapon:
                continue
            # A monk's lethal damage costs nothing.
            if not (is_monk and verb is Action.DAMAGE and Action.LETHAL_DAMAGE in verbs):
                found.append(offer)
        return found


BY_CHECKS: Verbs = (Action.ESCAPE, Action.ESCAPE_PIN, Action.ESCAPE_GULLET)
BY_SKILL: Verbs = (Action.ESCAPE_ARTIST, Action.ESCAPE_PIN_ARTIST, Action.ESCAPE_GULLET_ARTIST)
WRESTLES: Verbs = (Action.DAMAGE, Action.LETHAL_DAMAGE)
_FIRST: Verbs = (Verb.STAND, Action.ESCAPE_PIN, Action.RAKE)
_CHECKS: Verbs = (*_FIRST, *WRESTLES, Verb.HURRY)
_DRAWS: Verbs = (Action.DRAW, Verb.UNSHEATHE)
_ARMS: Verbs = (Action.DRAW, Verb.PRY)
_ATTACKS: Verbs = (*_FIRST, *_ARMS, Action.ATTACK, Verb.HURRY)
_PINS: Verbs = (Action.ESCAPE_PIN, Action.PIN, *WRESTLES, Verb.HURRY)

_APPROACHES = {
    Approach.BREAK_OUT: Preferences((*BY_CHECKS, Verb.HURRY)),
    Approach.ESCAPE_ARTIST: Preferences((*BY_SKILL, Verb.HURRY)),
    Approach.WEAPON: Preferences(_ATTACKS),
    Approach.GRAPPLE_DAMAGE: Preferences(_CHECKS),
    Approach.PIN: Preferences((*BY_CHECKS[1:], Action.PIN)),
}
TACTICS = {
    Tactic.CHECKS: Preferences(_CHECKS, _CHECKS),
    Tactic.ATTACK: Preferences(_ATTACKS, _ATTACKS),
    Tactic.SPECIAL_ATTACK: Preferences(_ATTACKS, _ATTACKS, names_weapon=True),
    Tactic.PIN: Preferences(_PINS, WRESTLES),
    Tactic.SWALLOW: Preferences(
        (*_FIRST, Action.SWALLOW, Verb.ENGULF, Verb.SEIZE, Action.ATTACK), _CHECKS
    ),
    Tactic.TENTACLES: Preferences(
        (Action.ESCAPE_PIN, Action.TENTACLES, Action.PIN, Action.ATTACK), _CHECKS
    ),
    Tactic.SQUEEZE: Preferences((Action.ESCAPE_PIN, Verb.SEIZE), (Verb.SEIZE,)),
    Tactic.CRUSH: Preferences(_PINS, WRESTLES),
}


class _Cutting(NamedTuple):
    """A blade is drawn first where there is something to cut, and else with a spare move."""

    way_out: Verbs

    def __call__(self, fight: Fight) -> Offer:
        grip = fight.melee.grip(YOU, FOE)
        is_inside = grip and (grip.swallowed or grip.hold is Hold.STRANDS)
        before, after = (_DRAWS, ()) if is_inside else ((), _DRAWS)
        return Preferences((Action.CUT_OUT, *before, *self.way_out, *after))(fight)


def plan_for(approach: Approach, way_out: Verbs = BY_CHECKS) -> Preferences | _Cutting:
    return _Cutting(way_out) if approach is Approach.CUT_OUT else _APPROACHES[approach]


def tactics_in(its_turn: Fight) -> list[Tactic]:
    """Those that the foe has, from its turn in the hold. With none, it just holds on.

    >>> from rules_py.dnd35.fight.examples import example
    >>> fight = example("orc", "ogre", "1 held-by 2; 1 end")
    >>> [tactic.value for tactic in tactics_in(fight)]
    ['checks', 'attack', 'pin']
    """
    melee, grip = its_turn.melee, its_turn.melee.grip(YOU, FOE)
    if melee.state(YOU) is State.SWALLOWED:
        return [Tactic.SWALLOW]
    if melee.state(FOE) is State.PINNED:
        play = its_turn.play()
        play.melee = melee.unpinned(FOE)
        its_turn = Fight(play)
    events = [offer.event for offer in its_turn.choices if offer.event.target == YOU]
    verbs = {event.verb for event in events}
    crushes = bool(grip and grip.crushes)
    attacks = {len(event.numbers) for event in events if event.verb is Action.ATTACK}
    # Its own hold comes first, to be named where another tactic is no worse.
    has = {
        # A mouther bites on until it can engulf.
        Tactic.SWALLOW: Action.SWALLOW in verbs or Verb.SEIZE in verbs,
        Tactic.TENTACLES: Action.TENTACLES in verbs,
        Tactic.CRUSH: Action.PIN in verbs and crushes,
        Tactic.SQUEEZE: Verb.SEIZE in verbs,
        Tactic.CHECKS: not verbs.isdisjoint(WRESTLES),
        Tactic.ATTACK: 1 in attacks,
        Tactic.SPECIAL_ATTACK: 2 in attacks,
        Tactic.PIN: Action.PIN in verbs and not crushes,
    }
    return [tactic for tactic, is_open in has.items() if is_open] or [Tactic.SQUEEZE]
