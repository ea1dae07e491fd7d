"""A 3.5 fight, run event by event. The manual describes the log's notation."""

from rules_py.dnd35.fight.blows import blows_to_come
from rules_py.dnd35.fight.bout import Bout
from rules_py.dnd35.fight.by_hand import MOST_COMBATANTS
from rules_py.dnd35.fight.events import (
    Entrant,
    Event,
    IllegalEventError,
    Mark,
    Objection,
    Verb,
    read_event,
)
from rules_py.dnd35.fight.fight import Fight
from rules_py.dnd35.fight.fighter import Allowance, Fighter, Health
from rules_py.dnd35.fight.holding import automatic_harms
from rules_py.dnd35.fight.log import LOG_VERSION, MOST_EVENTS, Replay, replay
from rules_py.dnd35.fight.melee import Grip, Melee
from rules_py.dnd35.fight.opportunities import PROVOKING
from rules_py.dnd35.fight.previews import Preview, each_attack, preview
from rules_py.dnd35.fight.ranking import Intent, ranked
from rules_py.dnd35.fight.replies import total_verb
from rules_py.dnd35.fight.status import (
    Status,
    hindrances,
    is_silenced,
    marks_of,
    removable,
    statuses,
)
from rules_py.dnd35.fight.steps import (
    Amount,
    Check,
    ClosedOffer,
    Happening,
    HarmRoll,
    News,
    Offer,
    Question,
    Success,
    Topic,
)
from rules_py.dnd35.fight.wounds import SAVES_AGAINST_DEATH, to_cut
from rules_py.dnd35.fight.wrestling import weapons_of

__all__ = [
    "LOG_VERSION",
    "MOST_COMBATANTS",
    "MOST_EVENTS",
    "PROVOKING",
    "SAVES_AGAINST_DEATH",
    "Allowance",
    "Amount",
    "Bout",
    "Check",
    "ClosedOffer",
    "Entrant",
    "Event",
    "Fight",
    "Fighter",
    "Grip",
    "Happening",
    "HarmRoll",
    "Health",
    "IllegalEventError",
    "Intent",
    "Mark",
    "Melee",
    "News",
    "Objection",
    "Offer",
    "Preview",
    "Question",
    "Replay",
    "Status",
    "Success",
    "Topic",
    "Verb",
    "automatic_harms",
    "blows_to_come",
    "each_attack",
    "hindrances",
    "is_silenced",
    "marks_of",
    "preview",
    "ranked",
    "read_event",
    "removable",
    "replay",
    "statuses",
    "to_cut",
    "total_verb",
    "weapons_of",
]
