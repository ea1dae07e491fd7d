"""What an event brought about, a sentence for each thing."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from calculators.bestiary.ability_names import ability_name
from calculators.bestiary.ability_wording import SCORE_NAMES
from calculators.fight.adjusting import STATS, stat_text
from calculators.fight.lineup import sheet_of
from calculators.fight.map_wording import ARRIVALS, CHARGES_AT, SETTING_OUT
from calculators.fight.menu import target
from calculators.fight.prompt import roll_name
from calculators.fight.wording import PLAIN_DAMAGE, SOURCES, Words
from calculators.language import N_, capitalized
from calculators.stats.figures import FIGURES
from calculators.stats.line import changed_keys
from rules_py import RuleId
from rules_py.dnd35 import ATTACK_ROLLS, EFFECTS, PHYSICAL, SAVING_THROWS, maneuvers
from rules_py.dnd35.fight import (
    PROVOKING,
    Check,
    Event,
    Fight,
    Happening,
    HarmRoll,
    Health,
    Mark,
    News,
    Success,
    Topic,
    Verb,
)
from rules_py.dnd35.grapple import Action, Result, Rule, toss_squares

_ATTACKS = N_("{who} attacks {whom} ({weapon}).")
_ESCAPES = N_("{who} tries to get free.")
_CLIMBS = N_("{who} tries to climb back to the mouth.")
_LETS_GO = N_("{who} lets go.")
_THROWS = N_("{who} tries to throw {whom}.")
_CHOICES: dict[Verb | Action, str] = {
    Verb.STRIKE: _ATTACKS,
    Verb.SEIZE: _ATTACKS,
    Action.ATTACK: _ATTACKS,
    Verb.ONE_LIMB: N_("{who} attacks {whom} ({weapon}), to hold with one limb."),
    Verb.GRAB: N_("{who} tries to grab {whom}."),
    Verb.JOIN: N_("{who} joins the grapple against {whom}."),
    Verb.ENGULF: N_("{who} tries to engulf {whom}."),
    Verb.CRUSH: N_("{who} lands on {whom}."),
    Verb.SWARM: N_("{who} swarms over {whom}."),
    Verb.TRIP: N_("{who} tries to trip {whom}."),
    Verb.BULL_RUSH: N_("{who} bull rushes {whom}."),
    Verb.OVERRUN: N_("{who} tries to overrun {whom}."),
    Verb.DISARM: N_("{who} tries to disarm {whom}."),
    Verb.SUNDER: N_("{who} tries to sunder {whom}’s weapon."),
    Verb.AID: N_("{who} tries to aid {whom}."),
    Verb.CHARGE: N_("{who} charges."),
    Verb.FLURRY: N_("{who} begins a flurry of blows."),
    Verb.COUP_DE_GRACE: N_("{who} goes to finish off {whom}."),
    Verb.STAND: N_("{who} stands up."),
    Verb.LEAVE: N_("{who} moves away."),
    Verb.UNSHEATHE: N_("{who} draws a light weapon."),
    Verb.PICK_UP: N_("{who} picks up the weapon."),
    Verb.PRY: N_("{who} tries to pry the weapon loose."),
    Verb.DOUSE: N_("{who} puts out the flames."),
    Verb.SHOOT: N_("{who} shoots into the grapple."),
    Verb.ACT: N_("{who} casts, shoots or uses an item."),
    Verb.HURRY: N_("{who} takes an extra action."),
    Verb.END: "",
    Action.CAST: N_("{who} tries to cast a spell."),
    Action.SPELL_LIKE: N_("{who} tries to use a spell-like ability."),
    Action.ACTIVATE_ITEM: N_("{who} activates a magic item."),
    Action.RETRIEVE_COMPONENT: N_("{who} gets out a spell component."),
    Action.RETRIEVE_ITEM: N_("{who} reaches for an item."),
    Action.DRAW: N_("{who} tries to draw a light weapon."),
    Action.CUT_OUT: N_("{who} tries to cut free."),
    Action.ESCAPE_GULLET: _CLIMBS,
    Action.ESCAPE_GULLET_ARTIST: _CLIMBS,
    Action.MOVE: N_("{who} tries to move the grapple."),
    Action.TENTACLES: N_("{who} passes {whom} to its tentacles."),
    Action.USE_FOE_WEAPON: N_("{who} tries to turn {whom}’s own weapon on it."),
    Action.SILENCE: N_("{who} covers {whom}’s mouth."),
    Action.SNATCH: N_("{who} tries to snatch an item from {whom}."),
    Action.RELEASE_HOLD: _LETS_GO,
    Action.RELEASE_PINNED: _LETS_GO,
    Action.THROW_DOWN: _THROWS,
    Action.THROW_CLEAR: _THROWS,
    Action.PIN_THROW_DOWN: _THROWS,
    Action.PIN_TOSS: _THROWS,
    Action.PIN_MOVE_FOE: N_("{who} tries to shove {whom}."),
    Action.BREAK_PIN: N_("{who} tries to break {whom}’s pin."),
    Action.BREAK_HOLD: N_("{who} tries to break {whom}’s hold."),
    Action.ESCAPE: _ESCAPES,
    Action.ESCAPE_ARTIST: _ESCAPES,
    Action.ESCAPE_PIN: N_("{who} tries to break the pin."),
    Action.ESCAPE_PIN_ARTIST: N_("{who} tries to break the pin."),
    Action.DAMAGE: N_("{who} wrestles {whom}."),
    Action.LETHAL_DAMAGE: N_("{who} wrestles {whom}, for lethal damage."),
    Action.PIN: N_("{who} tries to pin {whom}."),
    Action.RAKE: N_("{who} rakes {whom}."),
    Action.SWALLOW: N_("{who} tries to swallow {whom}."),
}
_RESULTS = {
    Result.HOLD: N_("{who} holds {whom}."),
    Result.ESCAPE: N_("{who} breaks free of {whom}."),
    Result.UNPIN: N_("{who} is out of the pin, but still grappling."),
    Result.BACK_TO_MOUTH: N_("{who} gets back to the mouth."),
    Result.LET_GO: N_("{who} and {whom} part."),
    Result.RELEASE: N_("{whom} is out of {who}’s grip."),
    Result.THROW_CLEAR: N_("{who} throws {whom} clear, and prone."),
    Result.BOTH_PRONE: N_("{who} and {whom} go prone, still grappling."),
    Result.PIN: N_("{who} pins {whom}."),
    Result.SILENCE: N_("{whom} cannot speak."),
    Result.SWALLOW: N_("{who} swallows {whom}."),
    Result.IN_TENTACLES: N_("{who} has {whom} in its tentacles."),
    Result.DRAW: N_("{who} has a light weapon in hand."),
    Result.UNPIN_ALLY: N_("{whom} loses the pin."),
    Result.FREE_ALLY: N_("{whom} loses that hold."),
    Result.KNOCK_DOWN: N_("{whom} falls prone."),
    Result.PUSH: N_("{who} pushes {whom} back."),
    Result.DISARM: N_("{whom} is disarmed."),
}
_LEFT_TO_APPLY = (Action.CAST, Action.SPELL_LIKE, Action.ACTIVATE_ITEM, Verb.ACT)
_SUCCESSES: dict[Verb | Action, str] = {
    **dict.fromkeys(_LEFT_TO_APPLY, N_("Apply its result under Adjust.")),
    Verb.SHOOT: N_("The shot goes for {whom}. Roll it, and apply the damage under Adjust."),
    Verb.STAND: N_("{who} gets up."),
    Verb.LEAVE: N_("{who} gets away."),
    Verb.AID: N_("{whom}’s next attack is aided."),
    Verb.PICK_UP: N_("{who} has the weapon in hand again."),
    Verb.PRY: N_("The weapon comes loose."),
    Action.SNATCH: N_("{who} takes the item."),
    Action.MOVE: N_("{who} moves the grapple at half speed."),
    Action.PIN_MOVE_FOE: N_("{who} shoves {whom} one square, and follows."),
}
_PROVOKING_MOVES = (Verb.STAND, Verb.LEAVE, Verb.PICK_UP)
_FOILED: dict[RuleId | None, str] = {
    Rule.GRAB_PROVOKES: N_("That ends {who}’s attempt."),
    maneuvers.Rule.PROVOKES: N_("That ends {who}’s attempt."),
    Rule.GANG_LIMIT: N_("There is no room left in the pile."),
}
_PLAIN = {
    Happening.SKIPPED: N_("{who} passes up the roll."),
    Happening.YIELDED: N_("{who} does not resist."),
    Happening.FOILED: N_("{who} cannot get a hold on it."),
    Happening.CUT_FREE: N_("{who} cuts free."),
    Happening.PIN_LAPSED: N_("{who}’s pin runs out."),
    Happening.SHARED: N_("{who}, inside it, takes {n} too."),
    Happening.SEVERED: N_("{who} loses a limb."),
    Happening.SATED: N_("{who} has had its fill, and lets go."),
    Happening.LOST_LEVELS: N_("Negative levels for {who}: {n} more."),
    Happening.HEALED: N_("{who} heals {n}."),
    Happening.FED: N_("{who} has {n} temporary hit points."),
    Happening.BLED: N_("{who} loses 1 hit point."),
    Happening.TURN: N_("Round {n}: {who}’s turn."),
    Happening.CRITICAL: N_("{who} scores a critical hit."),
    Happening.PASSED_OVER: "",
}
_HEALTH = {
    Health.FIT: N_("{who} can fight again."),
    Health.STAGGERED: N_("{who} is staggered, and has one action a turn."),
    Health.DISABLED: N_("{who} is disabled: one action a turn, and an attack costs 1 hit point."),
    Health.UNCONSCIOUS: N_("{who} is down, and unconscious."),
    Health.STABLE: N_("{who} is down, but stable."),
    Health.DYING: N_("{who} is down, and dying."),
    Health.DEAD: N_("{who} is dead."),
}
_BY_HAND: dict[Verb | Action, str] = {
    Verb.HURT: N_("{who} takes {n} damage."),
    Verb.BRUISE: N_("{who} takes {n} nonlethal damage."),
    Verb.HEAL: N_("{who} heals {n}."),
    Verb.TEMPORARY: N_("{who} has {n} temporary hit points."),
    Verb.FREE: N_("{who} is out of every hold."),
    Verb.HELD_BY: N_("{whom} holds {who}."),
    Verb.PINNED_BY: N_("{whom} pins {who}."),
    Verb.SWALLOWED_BY: N_("{whom} swallows {who}."),
    Verb.TURN: N_("The turn goes to {who}."),
    Verb.BEFORE: N_("{who} now acts before {whom}."),
    Verb.REMOVE: N_("{who} leaves the fight."),
    Verb.ADD: N_("{who} enters the fight."),
}
# These are no adjectives, and nor is the name of a table's own effect.
_THINGS = (
    *("bulls-strength", "armor-ruined", "weapon-ruined", "weapon-stuck"),
    *(Mark.FREEDOM, Mark.SHEATHED, Mark.UNREADY, Mark.AWAY, Mark.FLURRIED),
    *(Mark.LOCKED_GAUNTLET, Mark.SPIKED_GAUNTLET),
)
_ADJECTIVES = frozenset({*EFFECTS, *Mark, "disarmed", "poisoned"}).difference(_THINGS)


class Sentence(NamedTuple):
    text: str
    rule: RuleId | None
    what: Happening


def lines_of(fight: Fight, words: Words) -> list[Sentence]:
    """Of the event that led to this fight."""
    found = (Sentence(_text(news, fight, words), _rule(news), news.what) for news in fight.news)
    return [line for line in found if line.text]


def left_to_apply(fight: Fight) -> int | None:
    """If the last event left its result to the table: whom it is for, or 0 if that is not known."""
    for news in fight.news:
        if news.what is Happening.SUCCEEDED and news.about.verb in (*_LEFT_TO_APPLY, Verb.SHOOT):
            return int(news.about.whom[0]) if news.about.verb is Verb.SHOOT else 0
    return None


def _has(fight: Fight, what: Happening) -> bool:
    return any(news.what is what for news in fight.news)


def _rule(news: News) -> RuleId | None:
    if isinstance(news.about, Check):
        return Rule.CHECK_TIE if _is_level(news.about, news.numbers) else None
    return news.rule


def _text(news: News, fight: Fight, words: Words) -> str:
    if news.what in ARRIVALS:
        return words.sentence(ARRIVALS[news.what], news.who, square=news.about)
    if isinstance(event := news.about, Event) and news.what is not Happening.LEFT_OUT:
        if event.text and event.verb in SETTING_OUT:
            return words.sentence(SETTING_OUT[event.verb], news.who, square=event.text)
        if event.verb is Verb.CHARGE and event.target:
            return words.sentence(CHARGES_AT, news.who, event.target)
    if news.what is Happening.FOILED and news.rule in _FOILED:
        return words.sentence(_FOILED[news.rule], news.who)
    if news.what in _PLAIN:
        return words.sentence(_PLAIN[news.what], news.who, n=next(iter(news.numbers), 0))
    return _TELLERS[news.what](news, fight, words)


def _chosen(news: News, fight: Fight, words: Words) -> str:
    event: Event = news.about
    if event.verb not in _CHOICES:
        action = words.action(event, news.rule, fight)
        return words.sentence(N_("{who}: {action}."), news.who, action=action)
    weapon = words.weapons(event, fight)
    return words.sentence(_CHOICES[event.verb], news.who, event.target, weapon=weapon)


def _by_hand(news: News, fight: Fight, words: Words) -> str:
    event: Event = news.about
    if event.verb in (Verb.IS, Verb.NOT):
        name, colon, _ = event.text.partition(":")
        name = name.strip() if colon or event.verb is Verb.NOT else name.partition(" for ")[0]
        is_the_books = not colon and name.lower() in {*_ADJECTIVES, *_THINGS}
        name = name.lower() if is_the_books else name
        return _switched(news.who, name, event.verb is Verb.IS, words)
    if event.verb is Verb.SET:
        return " ".join(_changes(news.who, event.text, fight, words))
    text, points = _BY_HAND[event.verb], max(news.numbers or (event.target,))
    if event.verb is Verb.HEAL and not points:
        text = N_("{who} has no wounds to heal.")
    if event.verb is Verb.BEFORE and not event.target:
        text = N_("{who} now acts last.")
    return words.sentence(text, news.who, event.target, n=points)


def _switched(who: int, name: str, is_on: bool, words: Words) -> str:
    if name in _ADJECTIVES:
        text = N_("{who} is now {mark}.") if is_on else N_("{who} is no longer {mark}.")
    else:
        text = N_("Now on {who}: {mark}.") if is_on else N_("No longer on {who}: {mark}.")
    return words.sentence(text, who, mark=words.condition(name))


def _changes(who: int, text: str, fight: Fight, words: Words) -> Iterator[str]:
    sheet, stats = sheet_of(fight.melee.fighter(who)), []
    for key in changed_keys(text):
        if key == "effects":
            yield from (_switched(who, each.name, True, words) for each in sheet.effects)
        elif key == "side":
            side = words.side(sheet.side)
            yield words.sentence(N_("{who} changes sides ({side})."), who, side=side)
        elif key == "form" and sheet.form:
            yield words.sentence(N_("{who} takes {form}."), who, form=words.form(sheet.form))
        elif key == "form":
            yield words.sentence(N_("{who} changes back."), who)
        else:
            value = stat_text(sheet, key, words.language)
            stats.append(f"{words.say(STATS.get(key) or FIGURES[key].short or key)} {value or '—'}")
    if stats:
        yield words.sentence(N_("Changed for {who}: {stats}."), who, stats=", ".join(stats))


def _succeeded(news: News, fight: Fight, words: Words) -> str:
    success: Success = news.about
    # With no attack of opportunity in between, the choice has said it all.
    if success.verb in _PROVOKING_MOVES and _has(fight, Happening.CHOSE):
        return ""
    text = _RESULTS.get(success.result) or _SUCCESSES.get(success.verb, "")
    names = {"who": words.called[news.who], "whom": words.listing(success.whom)}
    return text and capitalized(words.say(text, **names))


def _answered(news: News, _: Fight, words: Words) -> str:
    question, reply = news.about
    text = N_("{who} does not.") if reply.verb is Verb.NO else ""
    if question.topic is Topic.INCORPOREAL and reply.verb is Verb.LOST:
        text = N_("The blow passes through.")
    if question.topic is Topic.STABILIZES and reply.verb is Verb.LOST:
        text = N_("{who} does not stabilize.")
    if question.topic is Topic.BREAKS and text:
        text = N_("It does not break.")
    return words.sentence(text, news.who)


def _totals(check: Check, faces: tuple[int, ...]) -> tuple[int, list[int]]:
    contest = check.contest
    theirs = [sum(pair) for pair in zip(faces[1:], contest.against, strict=False)]
    return faces[0] + contest.modifier, theirs or [*contest.against]


def _is_level(check: Check, faces: tuple[int, ...]) -> bool:
    if len(faces) < 2:
        return False
    yours, theirs = _totals(check, faces)
    return yours == max(theirs)


def _verdict(news: News, check: Check) -> str:
    contest, is_won = check.contest, news.what is Happening.WON
    if news.what is Happening.TIED:
        return N_("A tie at equal modifiers: roll again.")
    if news.what is Happening.THREATENED:
        return N_("{who} hits, and threatens a critical hit.")
    if contest.settled is not None:
        return N_("{who} needs no roll.")
    if check.confirms:
        return N_("{who} scores a critical hit.") if is_won else N_("It is an ordinary hit.")
    if contest.kind in ATTACK_ROLLS and check.rule in PROVOKING:
        hits = N_("{who} hits with an attack of opportunity.")
        return hits if is_won else N_("{who} misses with an attack of opportunity.")
    if contest.kind in ATTACK_ROLLS and check.rule is not Rule.AID_ANOTHER:
        return N_("{who} hits.") if is_won else N_("{who} misses.")
    if contest.kind in SAVING_THROWS:
        return N_("{who} saves.") if is_won else N_("{who} fails the save.")
    if contest.opposed and is_won:
        return N_("{who} wins the check.")
    return N_("{who} succeeds.") if is_won else N_("{who} fails.")


def _scored(who: int, total: int, words: Words) -> str:
    """“Ana 15”, but “Stirge 1 (15)”."""
    name, number = words.names[who], words.language.number(total)
    return f"{name} ({number})" if name[-1].isdigit() else f"{name} {number}"


def _rolled(news: News, _: Fight, words: Words) -> str:
    check: Check = news.about
    contest, faces, say = check.contest, news.numbers, words.say
    sentences = [words.sentence(_verdict(news, check), check.who)]
    if not faces:
        return sentences[0]
    yours, theirs = _totals(check, faces)
    is_won = news.what in (Happening.WON, Happening.THREATENED)
    own, name = _scored(check.who, yours, words), roll_name(check, words)
    if contest.opposed:
        others = (_scored(n, it, words) for n, it in zip(check.whom, theirs, strict=True))
        sentences.insert(0, f"{name}: {', '.join((own, *others))}.")
    else:
        against = say(N_("{yours} against {theirs}."), yours=own, theirs=target(contest, words))
        sentences.insert(0, f"{name}: {against}")
    if _is_level(check, faces) and news.what is not Happening.TIED:
        tie = N_("A tie goes to the higher modifier.")
        tie = (
            N_("As your table plays it, a tie goes to the defender.") if contest.ties_lose else tie
        )
        sentences.append(say(N_("At this table, a tie escapes.") if contest.ties_win else tie))
    elif is_won != (yours >= max(theirs)) and news.what is not Happening.TIED:
        sentences.append(say(N_("A natural 20 or 1 decides it.")))
    if is_won and check.rule is Rule.PIN_TOSS:
        distance = words.language.distance(toss_squares(yours))
        sentences.append(say(N_("The toss goes {distance}."), distance=distance))
    return " ".join(sentences)


def _dealt(news: News, _: Fight, words: Words) -> str:
    blow: HarmRoll = news.about
    harm, say, (rolled, taken) = blow.harm, words.say, news.numbers
    if blow.cuts:
        text = words.sentence(N_("{who} cuts for {n}."), blow.who, n=taken)
    else:
        verb = Verb.BRUISE if harm.nonlethal else Verb.HURT
        text = words.sentence(_BY_HAND[verb], blow.whom, n=taken)
        source = ability_name(blow.special, words.language) if blow.special else ""
        if harm.rule in SOURCES and harm.rule not in (*PLAIN_DAMAGE, Rule.GRAB_ONE_LIMB):
            source = source or say(SOURCES[harm.rule])
        text = f"{text.removesuffix('.')} ({source})." if source else text
    if harm.halves in _SHARES:
        text += " " + say(_SHARES[harm.halves])
    if stopped := harm._replace(reduction=0).dealt(rolled) - harm.dealt(rolled):
        stops = N_("Damage reduction stops {n}.") if harm.type & PHYSICAL else N_("It resists {n}.")
        text += " " + say(stops, n=stopped)
    return text


def _of_an_effect(*, is_on: bool) -> Callable[[News, Fight, Words], str]:
    return lambda news, _, words: _switched(news.who, news.about.name, is_on, words)


def _health(news: News, fight: Fight, words: Words) -> str:
    first = fight.news[0]
    is_said = first.what is Happening.BY_HAND and first.about.text == news.about.value
    return "" if is_said else words.sentence(_HEALTH[news.about], news.who)


def _lasts(news: News, _: Fight, words: Words) -> str:
    return words.language.ngettext("It lasts {n} round.", "It lasts {n} rounds.", news.numbers[0])


def _lost_score(news: News, _: Fight, words: Words) -> str:
    score = words.say(SCORE_NAMES[news.about])
    return words.sentence(N_("{who} loses {n} {score}."), news.who, n=news.numbers[0], score=score)


def _immune(news: News, _: Fight, words: Words) -> str:
    ability = ability_name(news.about, words.language)
    return words.sentence(N_("{who} is immune ({ability})."), news.who, ability=ability)


def _left_out(news: News, _: Fight, words: Words) -> str:
    text = N_("The log has “{event}” here, which no longer applies.")
    return words.say(text, event=str(news.about))


_SHARES = {
    0: N_("That kind of damage cannot hurt it."),
    1: N_("It takes only half."),
    3: N_("It takes half as much again."),
}
_TELLERS: dict[Happening, Callable[[News, Fight, Words], str]] = {
    **dict.fromkeys((Happening.WON, Happening.LOST, Happening.TIED, Happening.THREATENED), _rolled),
    Happening.CHOSE: _chosen,
    Happening.BY_HAND: _by_hand,
    Happening.SUCCEEDED: _succeeded,
    Happening.ANSWERED: _answered,
    Happening.DEALT: _dealt,
    Happening.IMMUNE: _immune,
    Happening.LOST_SCORE: _lost_score,
    Happening.EFFECT_BEGAN: _of_an_effect(is_on=True),
    Happening.EFFECT_ENDED: _of_an_effect(is_on=False),
    Happening.EFFECT_LASTS: _lasts,
    Happening.HEALTH: _health,
    Happening.LEFT_OUT: _left_out,
}
