"""The working copy from which a fight makes the next one."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from rules_py.dnd35.combat.readings import Readings
from rules_py.dnd35.combat.terms import Action, Bar, Cost
from rules_py.dnd35.combatant import Combatant
from rules_py.dnd35.fight.events import Mark, Verb
from rules_py.dnd35.fight.fighter import Allowance, Fighter
from rules_py.dnd35.fight.melee import Melee
from rules_py.dnd35.fight.steps import News, Offer, Steps
from rules_py.dnd35.fight.turn import TurnBudget


class Wanted(NamedTuple):
    """Which offers to list. None is any."""

    verbs: frozenset[Verb | Action] | None = None
    target: int | None = None
    # Those that are closed too.
    closed: bool = False

    def takes(self, verb: Verb | Action) -> bool:
        return self.verbs is None or verb in self.verbs

    def takes_any(self, verbs: Iterable[Verb | Action]) -> bool:
        return self.verbs is None or not self.verbs.isdisjoint(verbs)


class Play:
    """The rules change it in place. `steps` are what is still to come of the action under way."""

    __slots__ = ("horizon", "is_ruling", "melee", "news", "readings", "steps", "turn")

    def __init__(
        self, melee: Melee, turn: TurnBudget, readings: Readings, steps: Steps, horizon: int
    ) -> None:
        self.melee, self.turn, self.readings, self.steps = melee, turn, readings, steps
        # Above 0, wounds are not kept and so many rounds are looked ahead: see `foresight`.
        self.horizon = horizon
        # The table has ruled that the actor may do this, though it is not offered.
        self.is_ruling = False
        self.news: list[News] = []

    def copy(self) -> "Play":
        """With no news."""
        return Play(self.melee, self.turn, self.readings, self.steps, self.horizon)

    def fighter(self, number: int) -> Fighter:
        return self.melee.fighters[number - 1]

    def stats(self, number: int) -> Combatant:
        return self.melee.fighters[number - 1].combatant

    def change(self, number: int, **changes: Any) -> None:
        self.melee = self.melee.with_fighter(number, self.fighter(number).changed(**changes))

    def mark(self, number: int, mark: Mark, is_on: bool = True) -> None:
        self.melee = self.melee.with_fighter(number, self.fighter(number).marked(mark, is_on))

    def pay(self, offer: Offer) -> None:
        self.turn = self.turn.after(offer.event, offer.terms.cost)

    @property
    def affordable(self) -> tuple[Cost, ...]:
        """What the actor can still pay."""
        allowance = self.fighter(self.turn.actor).allowance
        if self.is_ruling and allowance is Allowance.ONE_ACTION:
            allowance = Allowance.ALL
        return self.turn.affordable(allowance)

    def why_unaffordable(self, cost: Cost) -> Bar:
        return Bar.ONE_ACTION if cost in self.turn.affordable() else Bar.SPENT
