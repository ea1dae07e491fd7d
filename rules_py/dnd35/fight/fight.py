"""A fight: the events that are legal now, and the fight after one of them."""

from collections.abc import Iterable
from fractions import Fraction

from rules_py.dnd35.combat.defence import ArmorClass
from rules_py.dnd35.combat.readings import BY_THE_BOOK, Readings
from rules_py.dnd35.combat.terms import Action
from rules_py.dnd35.fight import flow
from rules_py.dnd35.fight.armor import armor_classes
from rules_py.dnd35.fight.blows import flanks
from rules_py.dnd35.fight.by_hand import BY_HAND, GENTLE, enter
from rules_py.dnd35.fight.events import Entrant, Event, IllegalEventError, Objection, Verb
from rules_py.dnd35.fight.melee import Melee
from rules_py.dnd35.fight.places import Places
from rules_py.dnd35.fight.play import Play, Wanted
from rules_py.dnd35.fight.replies import REPLIES, replies_to
from rules_py.dnd35.fight.steps import (
    Amount,
    Check,
    ClosedOffer,
    HarmRoll,
    News,
    Offer,
    Question,
    Steps,
    Waiting,
)
from rules_py.dnd35.fight.turn import TurnBudget
from rules_py.errors import RulesError

_OPEN, _ALL = Wanted(), Wanted(closed=True)


class Fight:
    """A position, which never changes. Two are equal if the same can follow from them.

    >>> from rules_py import Side
    >>> from rules_py.dnd35 import Combatant
    >>> from rules_py.dnd35.fight import read_event
    >>> ana, orc = Combatant(grapple=7, hit_points=9), Combatant(grapple=3, hit_points=9)
    >>> fight = Fight.between([Entrant(ana, Side.PARTY), Entrant(orc, Side.FOES)])
    >>> for text in ("1 grab 2", "won"):
    ...     fight = fight.after(read_event(text))
    >>> {str(event): str(chance) for event, chance in fight.next_events().items()}
    {'won': '7/10', 'lost': '3/10'}
    >>> fight.after(read_event("roll 6 10")).melee.state(2)
    <State.GRAPPLING: 'grappling'>
    """

    __slots__ = ("_choices", "_hash", "horizon", "melee", "news", "readings", "steps", "turn")

    def __init__(self, play: Play) -> None:
        self.melee: Melee = play.melee
        self.turn: TurnBudget = play.turn
        self.readings: Readings = play.readings
        # The rest of the action that is under way. The first step waits for a reply.
        self.steps: Steps = play.steps
        self.horizon = play.horizon
        # What the last event brought about.
        self.news: list[News] = play.news
        self._choices: dict[Event, Offer] | None = None
        self._hash = 0

    @classmethod
    def between(
        cls, entrants: Iterable[Entrant], readings: Readings = BY_THE_BOOK, ground: str = ""
    ) -> "Fight":
        """They are in initiative order, and nobody holds anybody.

        `ground` is the text of a map, which nobody is on yet.
        """
        melee = Melee((), (), map=Places(ground) if ground else None)
        play = Play(melee, TurnBudget(1, begun=frozenset({1})), readings, (), 0)
        for entrant in entrants:
            enter(play, entrant)
        if not play.melee.order:
            raise RulesError("nobody is in the fight")
        flow.run_on(play, play.melee.fighters, play.melee.order)
        return cls(play)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Fight) and self._position == other._position

    def __hash__(self) -> int:
        if not self._hash:
            # What a fighter began with is slow to hash, and tells no two positions apart.
            fighters = [fighter[1:] for fighter in self.melee.fighters]
            self._hash = hash((*fighters, self.melee.grips, self.turn, self.steps))
        return self._hash

    @property
    def _position(self) -> tuple[object, ...]:
        return self.melee, self.turn, self.steps, self.readings, self.horizon

    @property
    def is_over(self) -> bool:
        """Whether at most one side is left in play. Events by hand can start it again."""
        return len(self.melee.sides_in_play) < 2

    @property
    def waiting(self) -> Waiting | None:
        """The roll or the question that the next event has to reply to."""
        step = self.steps[0] if self.steps else None
        return step if isinstance(step, (Check, HarmRoll, Amount, Question)) else None

    @property
    def choices(self) -> list[Offer]:
        """What the one whose turn it is can do. `ranked` has them best first."""
        return list(self._open().values())

    def choices_of(self, verbs: Iterable[Verb | Action]) -> list[Offer]:
        """Only those, which is quicker than listing all."""
        verbs = frozenset(verbs)
        found = () if self.steps else flow.offers(self.play(), Wanted(verbs))
        return [offer for offer in found if isinstance(offer, Offer) and offer.event.verb in verbs]

    @property
    def closed(self) -> list[ClosedOffer]:
        offers = () if self.steps or self.is_over else flow.offers(self.play(), _ALL)
        return [o for o in offers if isinstance(o, ClosedOffer) and o.event not in self._open()]

    def armor_classes(self, number: int) -> ArmorClass:
        """Its AC against the one that it grapples, and against outsiders."""
        return armor_classes(self.melee, number)

    def is_flanking(self, attacker: int, target: int) -> bool:
        return flanks(self.play(), attacker, target)

    def next_events(self) -> dict[Event, Fraction | None]:
        """The choices; or else the outcomes of one roll, with chances that add up to 1.

        Events by hand are legal too, and so are `roll`, `skip` and `yields` where they fit.
        The moves on a map are too many to list: `on_map.ways_to` has those to any one square.
        """
        return replies_to(step) if (step := self.waiting) else dict.fromkeys(self._open())

    def after(self, event: Event, *, as_ruled: bool = False) -> "Fight":
        """The fight once all that needs no reply has followed, or `IllegalEventError`.

        `as_ruled`, the table lets the actor do what it has no offer for, and its turn stays open.
        """
        play, verb = self.play(), event.verb
        if self.steps and verb not in GENTLE:
            flow.pass_over(play, event)
            # The turn ended by itself as the question was passed over.
            if verb is Verb.END and event.who == self.turn.actor != play.turn.actor:
                return Fight(play)
        play.is_ruling = as_ruled
        before, order = play.melee.fighters, play.melee.order
        step = flow.waiting(play)
        if self._choices and (offer := self._choices.get(event)):
            flow.choose(play, offer)
        elif verb in BY_HAND:
            flow.apply_by_hand(play, event)
        elif step and verb in REPLIES:
            flow.reply(play, step, event)
        elif len(play.melee.sides_in_play) < 2:
            raise IllegalEventError(Objection.OVER)
        elif step or verb in REPLIES:
            raise IllegalEventError(Objection.REPLY_FIRST if step else Objection.NOT_ASKED)
        else:
            flow.choose(play, flow.find_offer(play, event))
        flow.run_on(play, before, order)
        return Fight(play)

    def play(self) -> Play:
        """A working copy."""
        return Play(self.melee, self.turn, self.readings, self.steps, self.horizon)

    def _open(self) -> dict[Event, Offer]:
        if self._choices is None:
            offers = () if self.steps or self.is_over else flow.offers(self.play(), _OPEN)
            self._choices = {o.event: o for o in offers if isinstance(o, Offer)}
        return self._choices
