"""The fight at a glance: a card for each combatant, who holds whom, and who acts next."""

from typing import NamedTuple

from calculators.fight.lineup import sheet_of
from calculators.fight.wording import Words
from calculators.language import N_, NP_
from rules_py import Side
from rules_py.dnd35.fight import Fight, Grip, statuses, to_cut
from rules_py.dnd35.grapple import State

_STATES = {
    State.GRAPPLING: NP_("mark", "grappling"),
    State.PINNED: NP_("mark", "pinned"),
    State.PINNING: NP_("mark", "pinning"),
    State.SWALLOWED: NP_("mark", "swallowed"),
}


class Card(NamedTuple):
    number: int
    name: str
    side: Side
    state: str
    hit_points: str
    # The share of its hit points that it has left, less nonlethal damage.
    health: float
    armor: str
    labels: str
    # All of it in words, for a screen reader.
    spoken: str


class Arrow(NamedTuple):
    """From one card to another. The page draws it, since a card is as high as its text."""

    source: int
    target: int
    kind: str


class Place(NamedTuple):
    """A place in the initiative order."""

    number: int
    name: str
    takes_turns: bool


def state_of(fight: Fight, number: int) -> str:
    """The calculator's own five words. A pinner is grappling."""
    if fight.melee.fighter(number).is_down or number not in fight.melee.order:
        return "down"
    state = fight.melee.state(number)
    return str((State.GRAPPLING if state is State.PINNING else state).value)


def holds(fight: Fight, words: Words) -> list[str]:
    return [_hold(grip, words) for grip in fight.melee.grips]


def _hold(grip: Grip, words: Words) -> str:
    who = grip.pinner or grip.holder
    text = N_("{who} pins {whom}.") if grip.pinner else N_("{who} holds {whom}.")
    text = N_("{who} has swallowed {whom}.") if grip.swallowed else text
    return words.sentence(text, who, grip.other(who))


def picture(fight: Fight, words: Words) -> dict[str, object]:
    """The party has one column, and everyone else the other."""
    melee = fight.melee
    cards = [_card(fight, number, words) for number in melee.order]
    party = [card for card in cards if card.side is Side.PARTY]
    return {
        "columns": [party, [card for card in cards if card.side is not Side.PARTY]],
        "arrows": [_arrow(grip) for grip in melee.grips],
        "to_come": _to_come(fight, words),
    }


def _arrow(grip: Grip) -> Arrow:
    source = grip.pinner or grip.holder
    kind = "swallowed" if grip.swallowed else "pin" if grip.pinner else "hold"
    return Arrow(source, grip.other(source), kind)


def _to_come(fight: Fight, words: Words) -> list[Place]:
    """Everyone after the one whose turn it is, round to that one again."""
    order, actor = fight.melee.order, fight.turn.actor
    after = order.index(actor) + 1 if actor in order else 0
    numbers = order[after:] + order[:after]
    return [Place(n, words.names[n], fight.melee.takes_turns(n)) for n in numbers]


def _card(fight: Fight, number: int, words: Words) -> Card:
    fighter, say, figure = fight.melee.fighter(number), words.say, words.language.number
    sheet, full = sheet_of(fighter), fighter.combatant.hit_points
    inside, outside, _ = fight.armor_classes(number)
    guessed_hp, guessed_ac = ("≈" * sheet.is_guess(key) for key in ("hp", "ac"))
    is_held = fight.melee.is_grappling(number)
    labels = ", ".join(_labels(fight, number, words))
    spoken = [
        say(N_("{n} of {most} hit points"), n=figure(fighter.hit_points), most=full),
        say(
            N_("AC {n} in the grapple and {m} against outsiders") if is_held else N_("AC {n}"),
            n=figure(inside),
            m=figure(outside),
        ),
    ]
    armor = f"{figure(inside)}/{figure(outside)}" if is_held else figure(inside)
    return Card(
        number,
        words.names[number],
        fighter.side,
        state_of(fight, number),
        f"{figure(fighter.hit_points)}/{guessed_hp}{full}",
        round(max(fighter.hit_points - fighter.nonlethal, 0) / max(full, 1), 2),
        say(N_("AC {n}"), n=guessed_ac + armor),
        labels,
        ", ".join(filter(None, [*spoken, labels])),
    )


def _labels(fight: Fight, number: int, words: Words) -> list[str]:
    melee, fighter, say = fight.melee, fight.melee.fighter(number), words.say
    labels = [words.status(each) for each in statuses(melee, number)]
    if melee.is_only_on_a_strand(number):
        labels.append(say(NP_("mark", "on a strand")))
    elif (state := melee.state(number)) in _STATES:
        labels.append(say(_STATES[state]))
    for grip in melee.grips_of(number):
        if grip.held == number and (grip.swallowed or grip.cut):
            labels.append(say(N_("cut {n}/{most}"), n=grip.cut, most=to_cut(melee, grip)))
        if grip.one_limb and grip.holder == number:
            labels.append(say(NP_("source", "one limb")))
    if fighter.nonlethal:
        labels.append(say(N_("{n} nonlethal"), n=fighter.nonlethal))
    if fighter.temporary:
        labels.append(words.temporary(fighter.temporary))
    if form := sheet_of(fighter).form:
        labels.append(words.form(form))
    if fighter.side is Side.OTHERS:
        labels.append(say(NP_("mark", "on neither side")))
    return list(dict.fromkeys(labels))
