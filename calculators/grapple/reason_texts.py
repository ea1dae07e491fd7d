"""What each premise of a grapple result says, by its rule id and its case."""

from collections.abc import Callable, Mapping

from calculators.grapple.wording import BLADES_SPLIT_IT, GREASE_HELPS
from calculators.language import N_

_ONE_AT_A_TIME = N_("Each comes off by itself. These are the odds for one.")
_TO_THE_LAST = N_("Each comes off by itself, and stays off. You are free when the last one is off.")
_WHOLE_HIT = N_("That type of damage overcomes its damage reduction.")
_EACH_HIT = N_(
    "Its damage reduction takes {points} off each hit. If your weapon overcomes it, say so under "
    "Your stats."
)
_NO_CHECK = N_("A hit is enough: there is no grapple check, and no attack of opportunity.")

_ANY_HOLD = {
    ("adhesive", ""): N_(
        "You cannot escape while its adhesive holds. Strong alcohol dissolves it."
    ),
    ("attach", ""): N_("It is attached: it comes off when you pin it, or when it dies."),
    ("attach", "several"): _ONE_AT_A_TIME,
    ("attach", "all"): _TO_THE_LAST,
    ("attach", "its-term"): N_("Its {bonus} on grapple checks is counted."),
    ("attach", "yours-term"): N_("Your {bonus} on grapple checks while attached is counted."),
    ("strands", ""): N_("A strand is no grapple. Apart from being dragged, you act as usual."),
    ("strands", "several"): _ONE_AT_A_TIME,
    ("strands", "all"): _TO_THE_LAST,
    ("strands", "its"): N_("Each turn it bites, and throws the strands that hold nobody."),
    ("grab-size", ""): N_("You are too big for its improved grab, so this is an ordinary grapple."),
    ("powerful-build", ""): N_(
        "Powerful build makes you too big for its improved grab, so this is an ordinary grapple."
    ),
    ("grab-one-limb", "its-term"): N_("Its {bonus} for holding with one limb is counted."),
    ("grab-one-limb", "yours-term"): N_("Your {bonus} for holding with one limb is counted."),
    ("shields", "yours-term"): N_(
        "By the column’s advice, your shield adds {bonus} to checks on the offensive."
    ),
    ("grease", "yours-term"): GREASE_HELPS,
    ("freedom-of-movement", ""): N_(
        "Freedom of movement wins every try, but each still costs its action."
    ),
    ("swallow-whole", "next"): N_(
        "If you are still in its mouth on its turn, it swallows you {chance} of the time."
    ),
    ("swallow-damage", "its"): N_("Inside, you take {damage} on each of its turns."),
    ("choke", "speech"): N_("It chokes you, so you cannot speak or cast a spell with words."),
    ("snatch", "its"): N_("Its grip deals {damage} lethal damage each turn, with no check."),
    ("attach", "its"): N_("It deals {damage} each turn, with no roll."),
    ("engulf", "its"): N_("Engulfed, you take {damage} on each of its turns."),
    ("engulf", "mouths"): N_(
        "It bites with its free mouths, and each that holds on drains you too."
    ),
    ("engulf", "enough-mouths"): N_(
        "With {mouths} mouths on you it engulfs you, unless you make a Reflex save against DC {dc}."
    ),
    ("dragon-crush", "its"): N_("Each turn that finds you still pinned, it crushes for {damage}."),
}

_STARTING = {
    ("improved-grab", "start"): N_(
        "Improved grab needs no touch attack, and draws no attack of opportunity."
    ),
    ("snatch", "start"): N_("Snatch grabs like improved grab, and then deals damage every round."),
    ("adhesive", "start"): _NO_CHECK,
    ("attach", "start"): _NO_CHECK,
    ("strands", "start"): _NO_CHECK,
    ("engulf", "start"): N_("Engulfing is a standard action. No attack of opportunity is counted."),
    ("constrict", "start"): N_(
        "The hit deals its damage. Constrict adds its own as soon as the hold is won."
    ),
    ("xill-claws", "yours-term"): N_("Each claw that hits adds {bonus} to the check."),
    ("swallow-whole", "start"): N_("On your next turn you can try to swallow it."),
    ("pounce", ""): N_(
        "You pounce: the charge ends in a full attack at {CHARGE_ATTACK}, with any rakes."
    ),
    ("pounce", "instead"): N_(
        "On a charge you pounce, with a full attack and any rakes, and hold {chance} of the time."
    ),
    ("start-on-charge", ""): N_(
        "A charge gives one attempt, at {CHARGE_ATTACK} to hit and {CHARGE_AC} to your AC."
    ),
    ("dragon-crush", "instead"): N_(
        "Land on it instead, and it is pinned {chance} of the time: Reflex DC {dc}."
    ),
    ("grab-size", "start"): N_(
        "It is too big for your improved grab, so this is an ordinary grapple."
    ),
    ("powerful-build", "start"): N_(
        "Powerful build makes it too big for your improved grab, so this is an ordinary grapple."
    ),
    ("join", ""): N_(
        "Joining a grapple takes no touch attack, and draws no attack from the target."
    ),
    ("improved-grapple", ""): N_(
        "Improved Grapple draws no attack of opportunity. Count its {IMPROVED_GRAPPLE} in your "
        "modifier."
    ),
    ("grab-provokes", ""): N_("If its attack of opportunity deals damage, that attempt ends."),
    ("grab-provokes", "none"): N_(
        "No attack of opportunity is counted. If it gets one, give its attack bonus."
    ),
    ("grab-touch", ""): N_(
        "On the touch attack, a natural 1 always misses and a natural 20 always hits."
    ),
    ("too-big", "start"): N_("If it grapples you instead, you can still resist and escape."),
    ("swarms", "start"): N_("A swarm or an incorporeal creature neither holds nor is held."),
    ("freedom-of-movement", "start"): N_("Freedom of movement resists every hold."),
    ("shields", "start"): N_("Put the tower shield down first."),
    ("gang-limit", "start"): N_("Only so many can pile on one creature."),
    ("helpless", "start"): N_("You are in no state to try."),
    ("hold-damage", ""): N_("Winning the hold deals your unarmed damage."),
    ("enter-space", ""): N_("To keep the hold, you then move into its space."),
}

_YOUR_TURN = {
    ("pin-lapses", "later"): N_(
        "Pinning took an attack, and the pin ends before your next turn. "
        "The odds start from your second attack."
    ),
    ("pin-lapses", "unused"): N_(
        "Pinning took your only attack, and the pin ends before your next turn. "
        "To use it, you need the other reading under Disputed rules."
    ),
    ("pinned-dex", ""): N_(
        "Against outsiders your Dexterity counts as 0. "
        "By another reading, your AC against ranged attacks is {ac}."
    ),
    ("lose-dex", ""): N_(
        "You have AC {ac} ({bonus} from Dexterity), and lose that bonus to outsiders."
    ),
    ("pick-opponent", ""): N_(
        "To escape or move you must beat every foe. The rest is against the first."
    ),
    ("too-big", ""): N_(
        "It is too big for you to start a hold, but your checks inside one are normal."
    ),
    ("random-target", ""): N_(
        "A shot from outside hits a random grappler. Only the column extends that to melee."
    ),
    ("not-helpless", ""): N_("You are not helpless, so there is no coup de grace."),
}

_ESCAPING = {
    ("escape-artist", "escape"): N_(
        "Escape Artist takes a standard action, so you get one try a round."
    ),
    ("escape-pin", "escape"): N_(
        "From a pin you need two wins: the first leaves you still grappling."
    ),
    ("pin-lapses", "escape"): N_("Unless it is renewed, the pin is over before your second turn."),
    ("escape-many", "escape"): N_("You roll once, and that total has to beat each foe’s own roll."),
    ("pick-opponent", "escape"): N_(
        "Only the pinner, the first in your list, resists your breaking the pin."
    ),
    ("escape-gullet", "escape"): N_(
        "Its swallowing you is counted: from inside you need two wins. Cutting out is not."
    ),
    ("special-attack", "escape"): N_(
        "Its special attacks are counted, but not the loss of hit points."
    ),
    ("hold-persists", ""): N_("Winning a check on the foe’s turn does not free you."),
}

_OUTLOOK = {
    ("attack-foe", "its"): N_("Each turn it attacks at {bonuses}, for {damage}."),
    ("damage-foe", "its"): N_("A win deals {damage} lethal damage."),
    ("damage-foe", "its-nonlethal"): N_("A win deals {damage} nonlethal damage."),
    ("grab-damage", "its"): N_("A win deals {damage}, by improved grab."),
    ("monster-per-weapon", "its"): N_("Each win deals that natural weapon’s damage."),
    ("constrict", "its"): N_("Constrict adds {damage} to each won check for damage."),
    ("constrict", "stand-in"): N_(
        "It has another way to hurt whoever it holds, counted as constrict: {damage} more."
    ),
    ("constrict-when", ""): N_("As your table plays it, the check that pins you deals damage too."),
    ("pin", "its"): N_(
        "It spends its checks on a pin until it wins one. You must break that pin first."
    ),
    ("pin", "stalls"): N_(
        "A pin would use up its only check for no damage, so pinning is not counted."
    ),
    ("pin", "yours"): N_(
        "You pin it anew each turn. It spends its checks on breaking the pin, and the rest on you."
    ),
    ("swallow-whole", "its"): N_(
        "While you are in its mouth it tries to swallow you, once a turn: {chance}, for {damage}."
    ),
    ("swallow-whole", "too-big"): N_("You are too big for it to swallow."),
    ("escape-many", "outlook"): N_(
        "Every holder acts on its turn, as the first does. To get away you must beat them all, "
        "and your blows go to the first."
    ),
    ("pounce", "past"): N_(
        "If it began with a pounce, take that damage off your hit points: the count starts after."
    ),
    ("size-limit", "yours"): N_(
        "It is too small to hold you, so this grapple is one that you started."
    ),
    ("attack-foe", "yours"): N_("Your attacks in the grapple are at {bonuses}, for {damage}."),
    ("attack-foe", "yours-nonlethal"): N_(
        "Your attacks in the grapple are at {bonuses}, for {damage} nonlethal damage."
    ),
    ("draw-light-weapon", "yours"): N_(
        "Your light weapon is not in your hand. Drawing it takes a move action and a won check."
    ),
    ("attack-foe", "harmless"): BLADES_SPLIT_IT,
    ("damage-foe", "yours"): N_("Wrestling deals {damage} lethal damage, at {bonuses}."),
    ("damage-foe", "yours-nonlethal"): N_(
        "Wrestling deals {damage} nonlethal damage, which must exceed its hit points."
    ),
    ("damage-foe", "harmless"): BLADES_SPLIT_IT,
    ("cut-out", "yours"): N_(
        "Cutting out takes {points} damage in all. You attack at {bonuses} against AC {ac}, "
        "for {damage}."
    ),
    ("severed-limbs", "yours"): N_(
        "Severing the limb takes {points} damage in all. You sunder at {bonuses}, for {damage}."
    ),
    ("cut-out", "harmless"): BLADES_SPLIT_IT,
    ("strands", "yours"): N_(
        "Severing the strand takes {points} damage in all. You sunder at {bonuses}, for {damage}."
    ),
    ("damage-reduction", "attack-foe"): _EACH_HIT,
    ("damage-reduction", "cut-out"): _EACH_HIT,
    ("damage-reduction", "damage-foe"): N_("Its damage reduction takes {points} off each win."),
    ("damage-reduction", "attack-foe-overcomes"): _WHOLE_HIT,
    ("damage-reduction", "cut-out-overcomes"): _WHOLE_HIT,
    ("damage-reduction", "damage-foe-overcomes"): _WHOLE_HIT,
    ("attack-foe", "its-touch"): N_("Each turn it attacks at {bonuses}."),
    ("damage-types", "its"): N_("Energy adds {damage}."),
    ("chuul-tentacles", "its"): N_("It passes you to its tentacles, and tries to pin you there."),
    ("fast-healing", "its"): N_("It heals {points} hit points as each of its turns begins."),
    ("regeneration", "its"): N_(
        "It regenerates {points} points a round, so down means only knocked out for a while."
    ),
    ("ferocity", "its"): N_("It fights on below 0 hit points, until it dies."),
    ("single-actions", "its"): N_("It has only one action a turn."),
    ("choke", "its"): N_("Quickness gives it one more action each turn."),
    ("rage-when-hurt", "its"): N_("Once you hurt it, it rages."),
    ("shared-wounds", "its"): N_("Half of each blow on it goes to you."),
    ("outlook", ""): N_(
        "You act first, alone, and keep to one plan. Down means 0 hit points or knocked out. "
        "Critical hits are counted, and the count stops once you are free."
    ),
    ("outlook", "no-criticals"): N_(
        "You act first, alone, and keep to one plan. Down means 0 hit points or knocked out. "
        "There are no critical hits, and the count stops once you are free."
    ),
}

TEXTS = _ANY_HOLD | _STARTING | _YOUR_TURN | _ESCAPING | _OUTLOOK

# Those with a number `n`, each as a call so that the catalog gets both of its forms.
COUNTED: dict[tuple[str, str], Callable[[Callable[..., str], int, Mapping[str, str]], str]] = {
    ("iteratives", ""): lambda ngettext, n, more: ngettext(
        "You have {n} attack a round to spend.",
        "In a full attack you have {n} attacks to spend, each 5 lower than the last.",
        n,
    ),
    ("iteratives", "escape"): lambda ngettext, n, more: ngettext(
        "A check replaces an attack, and you have {n} a round.",
        "A check replaces an attack: you have {n} a round, each 5 lower than the last.",
        n,
    ),
    ("monster-checks", ""): lambda ngettext, n, more: ngettext(
        "Each turn it makes a grapple check, at {bonuses}.",
        "Each turn it makes {n} grapple checks, at {bonuses}.",
        n,
        **more,
    ),
    ("rake", "its"): lambda ngettext, n, more: ngettext(
        "It also makes {n} rake attack each turn, at {bonus}.",
        "It also makes {n} rake attacks each turn, at {bonus}.",
        n,
        **more,
    ),
    ("rake", "not-in-a-pin"): lambda ngettext, n, more: ngettext(
        "While it goes for the pin, it gives up its {n} rake.",
        "While it goes for the pin, it gives up its {n} rakes.",
        n,
    ),
}
