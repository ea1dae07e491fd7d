"""The runner's words for actions, refusals and the parts of a modifier."""

from calculators.bestiary.wording import weapon_name
from calculators.fight.lineup import SIDES, names_of, sheet_of
from calculators.fight.map_wording import MAP_REFUSALS, MAP_SOURCES, MOVE_NAMES
from calculators.grapple import action_texts
from calculators.language import N_, NP_, Language, capitalized
from calculators.stats import creatures
from calculators.stats.effect_names import effect_name
from rules_py import RuleId, Side
from rules_py.dnd35 import maneuvers
from rules_py.dnd35.fight import (
    MOST_COMBATANTS,
    MOST_EVENTS,
    Event,
    Fight,
    Fighter,
    Mark,
    Objection,
    Status,
    Verb,
    weapons_of,
)
from rules_py.dnd35.grapple import Action, Bar, Rule

_VERBS = {
    **MOVE_NAMES,
    Verb.GRAB: N_("Start a grapple"),
    Verb.JOIN: N_("Join the grapple"),
    Verb.SEIZE: N_("Hit and hold: {weapon}"),
    Verb.ONE_LIMB: N_("Hold with one limb: {weapon}"),
    Verb.STRIKE: N_("Attack: {weapon}"),
    Verb.ENGULF: N_("Engulf it"),
    Verb.CRUSH: N_("Land on it"),
    Verb.CHARGE: NP_("runner", "Charge"),
    Verb.FLURRY: N_("Flurry of blows"),
    Verb.COUP_DE_GRACE: N_("Coup de grace"),
    Verb.STAND: NP_("runner", "Stand up"),
    Verb.SWARM: N_("Swarm over it"),
    Verb.TRIP: NP_("maneuver", "Trip"),
    Verb.BULL_RUSH: NP_("maneuver", "Bull rush"),
    Verb.OVERRUN: NP_("maneuver", "Overrun"),
    Verb.DISARM: NP_("maneuver", "Disarm"),
    Verb.SUNDER: NP_("maneuver", "Sunder"),
    Verb.AID: N_("Aid {ally}’s next attack"),
    Verb.LEAVE: N_("Move away"),
    Verb.UNSHEATHE: N_("Draw a light weapon"),
    Verb.PICK_UP: N_("Pick up the weapon"),
    Verb.PRY: N_("Pry the weapon loose"),
    Verb.DOUSE: N_("Put out the flames"),
    Verb.SHOOT: N_("Shoot into the grapple"),
    Verb.ACT: N_("Cast, shoot or use an item"),
    Verb.HURRY: N_("Take its extra action"),
    Verb.END: N_("End turn"),
}
_FOR_AN_ALLY: dict[Verb | Action, str] = {
    Action.BREAK_PIN: N_("Break its pin on {ally}"),
    Action.BREAK_HOLD: N_("Break its hold on {ally}"),
}
_MARKS = {
    Mark.DOWN: NP_("mark", "out of the fight"),
    Mark.PRONE: NP_("mark", "prone"),
    Mark.SHEATHED: NP_("mark", "weapon not drawn"),
    Mark.FLAT_FOOTED: NP_("mark", "flat-footed"),
    Mark.FLANKED: NP_("mark", "flanked"),
    Mark.GREASED: NP_("mark", "greased"),
    Mark.FREEDOM: NP_("mark", "freedom of movement"),
    Mark.ADHESIVE: NP_("mark", "adhesive"),
}
# By the word in a log, all that is no effect.
_CONDITIONS = {
    **{mark.value: label for mark, label in _MARKS.items()},
    "staggered": NP_("mark", "staggered"),
    "disabled": NP_("mark", "disabled"),
    "stable": NP_("mark", "stable"),
    "dying": NP_("mark", "dying"),
    "dead": NP_("mark", "dead"),
    "disarmed": NP_("mark", "disarmed"),
    "silenced": NP_("mark", "silenced"),
    "engulfed": NP_("mark", "engulfed"),
    "in-tentacles": NP_("mark", "in the tentacles"),
    "aided": NP_("mark", "aided"),
    "charged": NP_("mark", "charging"),
    "flurried": NP_("source", "flurry"),
    "poisoned": NP_("mark", "poisoned"),
    "away": NP_("mark", "moved away"),
    "provoked": NP_("mark", "about to rage"),
    "crowded": NP_("mark", "no limit on the pile"),
    "unready": NP_("mark", "no attack of opportunity"),
    "locked-gauntlet": NP_("mark", "locked gauntlet"),
    "spiked-gauntlet": NP_("mark", "spiked gauntlet"),
    "held-item": NP_("mark", "holding a bow or a wand"),
    "loose-item": NP_("mark", "wearing a loose item"),
    "secured-item": NP_("mark", "wearing a secured item"),
    "drained": NP_("mark", "negative levels"),
    "strength-damage": NP_("mark", "Strength damage"),
    "dexterity-damage": NP_("mark", "Dexterity damage"),
    "constitution-damage": NP_("mark", "Constitution damage"),
    "intelligence-damage": NP_("mark", "Intelligence damage"),
    "wisdom-damage": NP_("mark", "Wisdom damage"),
    "charisma-damage": NP_("mark", "Charisma damage"),
}
_NO_MANEUVER: dict[RuleId | None, str] = {
    maneuvers.Rule.SIZE_LIMIT: N_("It is two or more sizes larger."),
    maneuvers.Rule.NO_WEAPON: N_("It has no weapon in its hand."),
    maneuvers.Rule.TRIP_IMMUNE: N_("It cannot be tripped."),
    maneuvers.Rule.SUNDER: N_("A weapon that only pierces cannot sunder."),
    maneuvers.Rule.SUNDER_HEAD: N_("It takes a slashing weapon to sever a head."),
}
_FEATS = (
    maneuvers.Rule.BULL_RUSH_IMPROVED,
    maneuvers.Rule.DISARM_IMPROVED,
    maneuvers.Rule.OVERRUN_IMPROVED,
    maneuvers.Rule.SUNDER_IMPROVED,
    maneuvers.Rule.TRIP_IMPROVED,
)
# Where a modifier or a damage roll comes from.
SOURCES: dict[RuleId, str] = {
    **MAP_SOURCES,
    **dict.fromkeys((maneuvers.Rule.SIZE, maneuvers.Rule.DISARM_SIZE), NP_("source", "size")),
    **dict.fromkeys(_FEATS, NP_("source", "feat")),
    maneuvers.Rule.BULL_RUSH_CHARGE: NP_("source", "charge"),
    maneuvers.Rule.DISARM_GRIP: NP_("source", "light or two-handed weapon"),
    maneuvers.Rule.DISARM_WEAPON: NP_("source", "disarming weapon"),
    maneuvers.Rule.DISARM_WORN: NP_("source", "loose item"),
    Rule.AID_ANOTHER: NP_("source", "aid"),
    Rule.CRITICAL_HIT: NP_("source", "critical hit"),
    Rule.DAMAGE_TYPES: NP_("source", "energy"),
    Rule.FIGHT_PRONE: NP_("source", "prone"),
    Rule.FIGHT_FLURRY: NP_("source", "flurry"),
    Rule.COUP_DE_GRACE: NP_("source", "coup de grace"),
    Rule.MASSIVE_DAMAGE: NP_("source", "massive damage"),
    Rule.FLANKING: NP_("source", "flanking"),
    Rule.HELPLESS: NP_("source", "helpless"),
    Rule.POWERFUL_CHARGE: NP_("source", "powerful charge"),
    Rule.SNEAK_ATTACK: NP_("source", "sneak attack"),
    Rule.ATTACH: NP_("source", "attached"),
    Rule.ATTACK_FOE: NP_("source", "in a grapple"),
    Rule.CONSTRICT: NP_("source", "constrict"),
    Rule.CRUSH: NP_("source", "crush"),
    Rule.DAMAGE_FOE: NP_("source", "grapple damage"),
    Rule.ENGULF: NP_("source", "engulf"),
    Rule.GRAB_DAMAGE: NP_("source", "its grip"),
    Rule.GRAB_ONE_LIMB: NP_("source", "one limb"),
    Rule.GRAB_PROVOKES: NP_("source", "attack of opportunity"),
    Rule.GREASE: NP_("source", "grease"),
    Rule.HOLDING_CLAWS: NP_("source", "claws that hit"),
    Rule.HOLD_DAMAGE: NP_("source", "the hold"),
    Rule.ITERATIVES: NP_("source", "later attack"),
    Rule.MONSTER_PER_WEAPON: NP_("source", "natural weapon"),
    Rule.MOVE_PINNED: NP_("source", "foe pinned"),
    Rule.RAKE: NP_("source", "rake"),
    Rule.SHIELDS: NP_("source", "shield"),
    Rule.SNATCH: NP_("source", "squeeze"),
    Rule.START_ON_CHARGE: NP_("source", "charge"),
    Rule.STRANDS: NP_("source", "strand"),
    Rule.SWALLOW: NP_("source", "bite"),
    Rule.SWALLOW_DAMAGE: NP_("source", "inside it"),
    Rule.THROW_DOWN: NP_("source", "to throw it clear"),
}
# A damage roll under one of these rules is the weapon's own, and needs no name.
PLAIN_DAMAGE = (Rule.ATTACK_FOE, maneuvers.Rule.TRIP_IMPROVED)
_REFUSALS: dict[Objection | Bar, str] = {
    **dict(action_texts.BARS.items()),
    **MAP_REFUSALS,
    Bar.PINNED: N_("A pin holds you immobile."),
    Bar.TOO_HEAVY_TO_LIFT: N_("It is too heavy to lift."),
    Bar.TOO_HEAVY_TO_DRAG: N_("It is too heavy to drag."),
    Objection.UNKNOWN: N_("It is not an event that can be read."),
    Objection.LATER_VERSION: N_("This log is of a later version. Reload the page."),
    Objection.TOO_LONG: N_("A log has at most {events} events."),
    Objection.NOBODY: N_("Nobody in the fight has that number."),
    Objection.TOO_MANY: N_("A fight has at most {combatants} combatants."),
    Objection.OVER: N_("The fight is over."),
    Objection.OUT_OF_TURN: N_("It is {actor}’s turn."),
    Objection.REPLY_FIRST: N_("A roll or a question is still waiting for its answer."),
    Objection.NOT_ASKED: N_("Nothing is waiting for that answer."),
    Objection.WRONG_DICE: N_("Give one die for each who rolls, from 1 to 20."),
    Objection.NOT_OPEN: N_("That cannot be done as things stand."),
    Objection.NO_GULLET: N_("It does not swallow anyone whole."),
}


def condition_name(name: str, language: Language) -> str:
    """Of a mark, an effect or a state of health, by its word in a log."""
    known = _CONDITIONS.get(name)
    return language.gettext(known) if known else effect_name(name, language)


def _lowered(name: str) -> str:
    return name[:1].lower() + name[1:]


class Words:
    """The language, and what each combatant is called in it."""

    def __init__(self, language: Language, fighters: tuple[Fighter, ...]) -> None:
        self.language = language
        self.say = language.gettext
        self.names = names_of(fighters, language)
        # As a sentence has them: “Ana”, “the chuul”, “Stirge 2”.
        self.called = {n: self._called(self.names[n], it) for n, it in enumerate(fighters, 1)}

    def _called(self, name: str, fighter: Fighter) -> str:
        sheet = sheet_of(fighter)
        if sheet.name or name != sheet.title(self.language):
            return name
        noun = _lowered(name)
        # Translators: a creature in a sentence. If the article depends on the noun, write {name}.
        with_article = self.say(NP_("creature", "the {name}"), name=noun)
        return name if with_article == noun else with_article

    def sentence(self, text: str, who: int, whom: int = 0, **values: object) -> str:
        names = {"who": self.called.get(who, ""), "whom": self.called.get(whom, "")}
        return capitalized(self.say(text, **names, **values)) if text else ""

    def listing(self, numbers: tuple[int, ...] | list[int]) -> str:
        return self.language.listing(self.called[number] for number in numbers)

    def side(self, side: Side) -> str:
        return self.say(SIDES.get(side) or NP_("side", "Neither side"))

    def form(self, key: str) -> str:
        return self.say(
            N_("{creature} form"), creature=_lowered(creatures.name(key, self.language))
        )

    def temporary(self, points: int) -> str:
        return self.say(N_("{n} temporary hp"), n=points)

    def refusal(self, why: Objection | Bar, fight: Fight, rule: RuleId | None = None) -> str:
        actor = self.names[fight.turn.actor]
        text = _NO_MANEUVER.get(rule, "") if why is Bar.NO_MANEUVER else ""
        text = text or _REFUSALS[why]
        return self.say(text, events=MOST_EVENTS, combatants=MOST_COMBATANTS, actor=actor)

    def action(self, event: Event, rule: RuleId | None, fight: Fight) -> str:
        verb = event.verb
        if verb is Verb.CHARGE and rule is Rule.POUNCE:
            return self.say(N_("Pounce"))
        if verb in _FOR_AN_ALLY and event.numbers[1:]:
            return self.say(_FOR_AN_ALLY[verb], ally=self.called[event.numbers[1]])
        if verb is Verb.AID:
            return self.say(_VERBS[Verb.AID], ally=self.called[event.target])
        if isinstance(verb, Verb) or verb is Action.ATTACK:
            text = _VERBS[verb if isinstance(verb, Verb) else Verb.STRIKE]
            return self.say(text, weapon=self.weapons(event, fight))
        if verb is Action.DAMAGE:
            return self.say(N_("Deal grapple damage"))
        return self.say(action_texts.BY_RULE.get((verb, rule), action_texts.TEXTS[verb]).name)

    def weapons(self, event: Event, fight: Fight) -> str:
        fighter = fight.melee.fighter(event.who)
        numbers = weapons_of(fight.melee, event)
        return self.language.listing(self.weapon(fighter, each) for each in numbers)

    def weapon(self, fighter: Fighter, number: int) -> str:
        """Its weapons may have changed since the event that names one."""
        weapons = fighter.arms.weapons
        return weapon_name(weapons[number if number < len(weapons) else 0], self.language)

    def condition(self, name: str) -> str:
        return condition_name(name, self.language)

    def status(self, status: Status) -> str:
        name = self.condition(status.name)
        if status.rounds:
            return self.language.ngettext(
                "{name} ({n} round)", "{name} ({n} rounds)", status.rounds, name=name
            )
        return f"{name} {status.amount}" if status.amount else name
