"""What `options` says of each action, and the headings that it sorts them under."""

from typing import NamedTuple

from calculators.language import N_, NP_
from rules_py import RuleId
from rules_py.dnd35 import RollKind
from rules_py.dnd35.grapple import Action, Bar, Cost, Limit, Rule


class Text(NamedTuple):
    """`result` may use {damage}, {points}, {near} and {far}."""

    name: str
    result: str


ROLLS = {
    RollKind.GRAPPLE: N_("Grapple check {you} against {them}"),
    RollKind.ESCAPE_ARTIST: N_("Escape Artist {you} against {them}"),
    RollKind.ATTACK: N_("Attack {you} against AC {them}"),
    RollKind.TOUCH: N_("Touch attack {you} against touch AC {them}"),
    RollKind.DISARM: N_("Unarmed disarm {you} against {them}"),
    RollKind.SUNDER: N_("Sunder {you} against {them}"),
    RollKind.CONCENTRATION: N_("Concentration {you} against DC {them}"),
    RollKind.STRENGTH: N_("Strength check {you} against DC {them}"),
}
_IN_MOUTH = N_("You are back in its mouth, and still have to escape from there.")
_FREED = N_("You are free, and step into an adjacent space.")
_UNPINNED = N_("You are no longer pinned, but still grappling.")

SECTIONS = {
    N_("Get out"): {
        Action.ESCAPE: Text(N_("Break free"), _FREED),
        Action.ESCAPE_ARTIST: Text(N_("Wriggle free"), _FREED),
        Action.ESCAPE_PIN: Text(N_("Break the pin"), _UNPINNED),
        Action.ESCAPE_PIN_ARTIST: Text(N_("Wriggle out of the pin"), _UNPINNED),
        Action.CUT_OUT: Text(
            N_("Cut your way out"), N_("{damage} a blow. You are out once they add up to {points}.")
        ),
        Action.ESCAPE_GULLET: Text(N_("Climb back up"), _IN_MOUTH),
        Action.ESCAPE_GULLET_ARTIST: Text(N_("Wriggle back up"), _IN_MOUTH),
        Action.RELEASE_HOLD: Text(N_("Let go"), N_("The grapple ends only if it lets go too.")),
    },
    N_("Fight"): {
        Action.ATTACK: Text(
            N_("Attack with a light weapon"),
            N_("{damage} damage. The {ATTACK_IN_GRAPPLE} is counted."),
        ),
        Action.DAMAGE: Text(N_("Deal nonlethal damage"), N_("{damage} nonlethal damage.")),
        Action.LETHAL_DAMAGE: Text(N_("Deal lethal damage"), N_("{damage} lethal damage.")),
        Action.RAKE: Text(N_("Rake"), N_("{damage} damage for each claw that hits.")),
        Action.SWALLOW: Text(N_("Swallow it"), N_("{damage} damage, and it is inside you.")),
        Action.TENTACLES: Text(
            N_("Pass it to the tentacles"),
            N_("It must save against paralysis, now and on each of your turns."),
        ),
        Action.DRAW: Text(N_("Draw a light weapon"), N_("You still have a standard action.")),
        Action.USE_FOE_WEAPON: Text(
            N_("Turn its light weapon on it"),
            N_("You deal that weapon’s damage, but the foe keeps it."),
        ),
        Action.PIN: Text(N_("Pin it"), N_("It is held immobile for 1 round.")),
        Action.SILENCE: Text(
            N_("Stop it speaking"), N_("It casts no spell with a verbal component.")
        ),
        Action.SNATCH: Text(
            N_("Snatch a worn item"),
            N_("You take it, even if it is well secured."),
        ),
    },
    N_("Move and throw"): {
        Action.MOVE: Text(N_("Move the grapple"), N_("Everyone goes up to half your speed.")),
        Action.THROW_DOWN: Text(
            N_("Take it to the ground"),
            N_("You are both prone and still grappling. If you lose, it may try the same."),
        ),
        Action.THROW_CLEAR: Text(
            N_("Throw it off you"),
            N_("It lands prone beside you, and you are free. If you lose, it may try the same."),
        ),
        Action.PIN_THROW_DOWN: Text(
            N_("Throw it down"),
            N_("It lands prone beside you, and the grapple ends. We assume the cost and roll."),
        ),
        Action.PIN_TOSS: Text(
            N_("Lift and toss it"),
            N_("It flies from {near} to {far}, by your Strength check."),
        ),
        Action.PIN_MOVE_FOE: Text(
            N_("Shove it one square"),
            N_("Follow to keep the pin, or stay to end the grapple. We assume the cost and roll."),
        ),
        Action.RELEASE_PINNED: Text(N_("Release it"), N_("The grapple ends for you both.")),
    },
    N_("Magic and items"): {
        Action.CAST: Text(
            N_("Cast a spell"),
            N_("Only with no gestures, and any material in hand. If you fail, the spell is lost."),
        ),
        Action.SPELL_LIKE: Text(N_("Use a spell-like ability"), N_("It needs no components.")),
        Action.ACTIVATE_ITEM: Text(
            N_("Activate a magic item"), N_("A wand works; a scroll does not.")
        ),
        Action.RETRIEVE_COMPONENT: Text(
            N_("Get out a spell component"), N_("It comes from your pouch to your hand.")
        ),
        Action.RETRIEVE_ITEM: Text(
            N_("Get out an item"), N_("Only from a belt, a pocket or the like.")
        ),
    },
    N_("Help an ally"): {
        Action.BREAK_PIN: Text(
            N_("Break its pin on an ally"), N_("Your ally is unpinned, but still grappling.")
        ),
        Action.BREAK_HOLD: Text(N_("Break its hold on an ally"), N_("Your ally is free.")),
    },
}
TEXTS = {action: text for section in SECTIONS.values() for action, text in section.items()}
# What `Action.PIN` is to one who is pinning already.
RENEW_PIN = Text(N_("Renew the pin"), N_("It is held immobile for another round."))
NATURAL_ATTACK = Text(N_("Attack with a natural weapon"), N_("{damage} damage."))
OTHER_WEAPON = Text(N_("Attack: {weapon}"), N_("{damage} damage, and its special attack."))
PUNCH = Text(N_("Strike unarmed"), N_("{damage} nonlethal damage."))
MONKS_PUNCH = Text(PUNCH.name, N_("{damage} lethal damage."))
GRIP_DAMAGE = Text(N_("Deal damage with your grip"), N_("{damage} lethal damage."))
# What an action is under another rule than its usual one.
BY_RULE: dict[tuple[Action, RuleId | None], Text] = {
    (Action.ESCAPE, Rule.ATTACH): Text(N_("Pull it off"), N_("You pin it, and it comes off.")),
    (Action.ESCAPE, Rule.STRANDS): Text(N_("Break the strand"), N_("You are loose.")),
    (Action.ESCAPE_ARTIST, Rule.STRANDS): Text(N_("Wriggle free"), N_("You are loose.")),
    (Action.CUT_OUT, Rule.STRANDS): Text(N_("Sever the strand"), TEXTS[Action.CUT_OUT].result),
    (Action.CUT_OUT, Rule.SEVERED_LIMBS): Text(N_("Sever the limb"), TEXTS[Action.CUT_OUT].result),
    (Action.ATTACK, Rule.STRANDS): Text(N_("Attack it"), NATURAL_ATTACK.result),
}

COSTS = {
    Cost.ATTACK: NP_("cost", "One attack"),
    Cost.STANDARD: NP_("cost", "Standard action"),
    Cost.MOVE: NP_("cost", "Move action"),
    Cost.FULL_ROUND: NP_("cost", "Full-round action"),
    Cost.FREE: NP_("cost", "Free action"),
}

BARS = {
    Bar.PIN_FIRST: N_("Break the pin first; any attacks left over can then get you free."),
    Bar.PINNED: N_("A pin holds you immobile, and the column allows only what is listed above."),
    Bar.PINNING: N_("Holding the pin rules these out."),
    Bar.ALREADY_PINNED: N_("This pin ends before your next turn. Pin it again then."),
    Bar.FOE_UNARMED: N_("It is not holding one."),
    Bar.IMMUNE: N_("It is immune to that."),
    Bar.TOO_BIG_TO_TRIP: N_("This is a trip, and it is two or more sizes larger."),
    Bar.MOUTH_FIRST: N_("Get back to its mouth first; any attacks left over can then free you."),
    Bar.SWALLOWED: N_("From inside there is nothing to get a grip on. This is our ruling."),
    Bar.NO_BLADE: N_("It takes a light weapon that can cut, already in your hand."),
    Bar.GLUED: N_("Not while its adhesive holds. Strong alcohol dissolves it."),
    Bar.ATTACHED: N_("It comes off only if you pin it or kill it."),
    Bar.TOO_BIG_TO_SWALLOW: N_("It is too big for that."),
    Bar.CANNOT_BE_HELD: N_("It is under freedom of movement."),
    Bar.GULLET_FULL: N_("There is no room for another victim inside."),
    Bar.NOT_IN_MOUTH: N_("It swallows only what its bite has taken hold of."),
    Bar.ENGULFED: N_("Not against someone who is engulfed, or from inside."),
    Bar.CLINGING: N_("While it is attached, it only hangs on. This is our ruling."),
    Bar.IN_HAND: N_("There is no light weapon left to draw."),
    Bar.NO_ALLY: N_("It has none of your allies in that grip."),
    Bar.SPENT: N_("The turn has no attack or action left for it."),
    Bar.ONE_ACTION: N_("There is only one action this turn."),
    Bar.NOT_YET: N_("It takes a turn that begins in the grapple."),
    Bar.RAKED: N_("It has raked this turn, so it can neither rake again nor pin."),
    Bar.PIN_TAKEN: N_("Someone else is pinning it already."),
    Bar.NO_ROOM: N_("There is no room left in the pile."),
    Bar.TOWER_SHIELD: N_("Not with a tower shield."),
    Bar.TOO_BIG: N_("It is two or more sizes larger."),
    Bar.NO_BODY: N_("A swarm or an incorporeal creature neither holds nor is held."),
    Bar.NO_MANEUVER: N_("That cannot work on this foe."),
    Bar.TOO_HEAVY_TO_LIFT: N_("It weighs {weight}, and you can lift {lift}."),
    Bar.TOO_HEAVY_TO_DRAG: N_("It weighs {weight}, and you can drag {drag}."),
}

# What each limit rules out, and why.
LIMIT_TEXTS = {
    Limit.WALK: (N_("Walk, or take a 5-foot step"), N_("Nobody in a grapple moves normally.")),
    Limit.OPPORTUNITY: (N_("Make attacks of opportunity"), N_("You threaten no squares.")),
    Limit.GESTURES: (
        N_("Read a scroll, or cast with gestures"),
        N_("A grapple leaves no room for either."),
    ),
    Limit.BIGGER_WEAPON: (
        N_("Use a bigger weapon, or two weapons"),
        N_("Only one light, natural or unarmed attack fits."),
    ),
    Limit.SECOND_PIN: (N_("Pin a second creature"), N_("You can pin only one at a time.")),
    Limit.SPEECH: (N_("Speak freely"), N_("The pinner can stop you, and so stop verbal spells.")),
}
