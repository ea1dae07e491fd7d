"""The actions of a turn on a map: those that need a foe within reach, and the moves."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from rules_py.dnd35 import movement
from rules_py.dnd35.combat.holds import Hold
from rules_py.dnd35.combat.rules import Rule
from rules_py.dnd35.combat.terms import Action, Bar
from rules_py.dnd35.fight.arms import UNARMED
from rules_py.dnd35.fight.events import Event, IllegalEventError, Mark, Objection, Verb
from rules_py.dnd35.fight.inside import inside_offers
from rules_py.dnd35.fight.maneuvering import MANEUVERS, setup_of
from rules_py.dnd35.fight.on_map.paces import (
    Pace,
    Way,
    charge_pace,
    hauling,
    lane_to,
    paces,
    plan_of,
    speed_of,
    travel_of,
    way_along,
)
from rules_py.dnd35.fight.on_map.spaces import square_in
from rules_py.dnd35.fight.on_map.walking import pay, set_out
from rules_py.dnd35.fight.outside import targets
from rules_py.dnd35.fight.play import Play, Wanted
from rules_py.dnd35.fight.scene import scene_of, wielding
from rules_py.dnd35.fight.steps import ClosedOffer, Offer, Steps, Then
from rules_py.dnd35.maneuvers.tries import uses_weapon
from rules_py.grid import Cause, Refusal, Square, square_name

_WITH_A_WEAPON = (Verb.STRIKE, Verb.SEIZE, Verb.ONE_LIMB)
_WITH_THE_BODY = (Verb.GRAB, Verb.JOIN, Verb.ENGULF, Verb.CRUSH, Verb.SWARM, Action.RAKE)


def on_the_map(
    play: Play, wanted: Wanted, offers: Iterable[Offer | ClosedOffer]
) -> Iterator[Offer | ClosedOffer]:
    """The offers of a fight with no map, as the map leaves them."""
    is_placed = play.turn.actor in scene_of(play.melee).tokens
    for offer in offers:
        verb = offer.event.verb
        if not is_placed:
            yield offer
        elif verb is Verb.CHARGE and isinstance(offer, Offer):
            yield from _charges(play, wanted, offer)
        elif verb is not Verb.LEAVE:
            yield _why_closed(play, offer) or offer


def _why_closed(play: Play, offer: Offer | ClosedOffer) -> ClosedOffer | None:
    event = offer.event
    if isinstance(offer, ClosedOffer):
        return None
    if event.verb is Verb.AID and not _can_aid(play, event.target):
        return ClosedOffer(event, Bar.OUT_OF_REACH, Rule.AID_ANOTHER)
    if not is_in_reach(play, event):
        return ClosedOffer(event, Bar.OUT_OF_REACH, Rule.FIGHT_REACH)
    is_an_attack = event.verb in (*_WITH_A_WEAPON, *_WITH_THE_BODY, *MANEUVERS)
    if play.turn.is_charging and is_an_attack and not _is_charged(play, event.target):
        return ClosedOffer(event, Bar.NOT_CHARGED, movement.Rule.CHARGE)
    return None


def _is_charged(play: Play, foe: int) -> bool:
    target = travel_of(play).target
    return foe == target if target else foe not in scene_of(play.melee).tokens


def is_in_reach(play: Play, event: Event) -> bool:
    """Whether the actor reaches the target with what that action uses. True of any other action."""
    verb, who, whom = event.verb, event.who, event.target
    scene, fighter, grip = scene_of(play.melee), play.fighter(who), play.melee.grip(who, whom)
    if whom not in scene.tokens:
        return True
    if grip and not (grip.hold is Hold.STRANDS and verb is Action.ATTACK):
        return True
    if verb in _WITH_A_WEAPON:
        weapon = event.numbers[1]
    elif isinstance(verb, Verb) and verb in MANEUVERS:
        # A charge stops at the length of its weapon, and a bull rush goes on from there.
        if verb is Verb.BULL_RUSH and travel_of(play).target == whom:
            return True
        is_armed = uses_weapon(MANEUVERS[verb], fighter.combatant, setup_of(play, who, whom))
        weapon = fighter.arms.single if is_armed else UNARMED
    elif verb is Verb.COUP_DE_GRACE:
        weapon = fighter.usual_weapon
    elif verb in _WITH_THE_BODY or grip:
        weapon = UNARMED
    else:
        return True
    return scene.reaches(wielding(scene.tokens[who], fighter, weapon), whom)


def _can_aid(play: Play, ally: int) -> bool:
    """It could attack a foe that is in melee with the ally."""
    who, scene = play.turn.actor, scene_of(play.melee)
    tokens = scene.tokens

    def meets(one: int, other: int) -> bool:
        if one not in tokens or other not in tokens:
            return True
        bare = wielding(tokens[one], play.fighter(one), UNARMED)
        return scene.reaches(tokens[one], other) or scene.reaches(bare, other)

    foes = targets(play, Wanted())
    return any(meets(who, foe) and (meets(foe, ally) or meets(ally, foe)) for foe in foes)


def _charges(play: Play, wanted: Wanted, offer: Offer) -> Iterator[Offer | ClosedOffer]:
    """One at each foe on the map, and the plain one if some foe is not on it."""
    melee, who = play.melee, play.turn.actor
    foes = targets(play, Wanted())
    placed = [foe for foe in foes if foe in scene_of(melee).tokens]
    if placed != foes:
        yield offer
    for foe in placed:
        if wanted.target in (None, foe):
            event, way = Event(Verb.CHARGE, who, (foe,)), charge_to(play, foe)
            if way:
                yield Offer(event, offer.terms, partial(_charge, way))
            else:
                yield ClosedOffer(event, Bar.NO_CHARGE, movement.Rule.CHARGE)


def charge_to(play: Play, foe: int) -> Way | None:
    """The lane of a charge at that foe, if there is one.

    >>> from rules_py import Side
    >>> from rules_py.dnd35.bestiary import look_up
    >>> from rules_py.dnd35.fight import Entrant, Fight, replay
    >>> orcs = [Entrant(look_up("orc"), side) for side in (Side.PARTY, Side.FOES)]
    >>> fight = replay(Fight.between(orcs, ground="....."), "1 at A1; 2 at E1").fight
    >>> charge_to(fight.play(), 2).route.cost
    3
    """
    pace, scene = charge_pace(play), scene_of(play.melee)
    target = scene.tokens[foe]
    if not pace:
        return None
    # In a grapple, some squares of its space may be another foe's too.
    others = [t for t in scene.board.tokens if t.id != foe and t.side is target.side]
    goal = min(target.squares, key=lambda square: any(t.covers(square) for t in others))
    lane = lane_to(play, pace.move, goal)
    if isinstance(lane, Refusal) or lane.refusal:
        return None
    return way_along(play, Event(Verb.CHARGE, play.turn.actor, (foe,)), pace, lane)


def _charge(way: Way, play: Play, offer: Offer) -> Steps:
    travel = travel_of(play)._replace(target=offer.event.target)
    play.turn = play.turn._replace(is_charging=True, travel=travel)
    play.mark(offer.event.who, Mark.CHARGED)
    return set_out(play, way)


def can_move(play: Play) -> bool:
    """Whether the turn's budget has a move or a 5-foot step left in it.

    >>> from rules_py import Side
    >>> from rules_py.dnd35.bestiary import look_up
    >>> from rules_py.dnd35.fight import Entrant, Fight, replay
    >>> orcs = [Entrant(look_up("orc"), side) for side in (Side.PARTY, Side.FOES)]
    >>> fight = replay(Fight.between(orcs, ground="...."), "1 at A1; 2 at D1; 1 step B1").fight
    >>> can_move(fight.play())
    False
    """
    return bool(paces(play))


def reachable(play: Play) -> Mapping[Square, int]:
    """Each place that one move, drag or 5-foot step gets the actor to, and its cost.

    >>> from rules_py import Side
    >>> from rules_py.dnd35.bestiary import look_up
    >>> from rules_py.dnd35.fight import Entrant, Fight, replay
    >>> orcs = [Entrant(look_up("orc"), side) for side in (Side.PARTY, Side.FOES)]
    >>> fight = replay(Fight.between(orcs, ground="..~."), "1 at A1; 2 at D1").fight
    >>> dict(reachable(fight.play()))
    {(1, 0): 1, (2, 0): 3}
    """
    found = sorted(_paces(play), key=lambda pace: pace.verb is Verb.STEP)
    usual = (pace for pace in found if pace.verb in (Verb.WALK, Action.MOVE, Verb.STEP))
    plans = (plan_of(play, pace.move, None) for pace in usual)
    return next((plan.reachable for plan in plans if plan.reachable), {})


def ways_to(play: Play, place: Square) -> tuple[list[Way], Refusal | None]:
    """The moves to there that are worth taking, best first, and why a walk is not among them.

    >>> from rules_py import Side
    >>> from rules_py.dnd35.bestiary import look_up
    >>> from rules_py.dnd35.fight import Entrant, Fight, replay
    >>> orcs = [Entrant(look_up("orc"), side) for side in (Side.PARTY, Side.FOES)]
    >>> fight = replay(Fight.between(orcs, ground="...."), "1 at B1; 2 at A1").fight
    >>> [(str(way.event), way.provokes) for way in ways_to(fight.play(), (3, 0))[0]]
    [('1 walk D1', (2,)), ('1 withdraw D1', ())]
    """
    step, walk, drag = (_way(play, verb, place) for verb in (Verb.STEP, Verb.WALK, Action.MOVE))
    ways = [way for way in (step, walk, drag) if isinstance(way, Way)]
    risks = len(ways[0].provokes) if ways else None
    for verb in () if risks == 0 else (Verb.DETOUR, Verb.TUMBLE, Verb.WITHDRAW, Verb.RUN):
        way = _way(play, verb, place)
        if isinstance(way, Way) and (not risks or way.tumble or len(way.provokes) < risks):
            ways.append(way)
    return ways, next((it for it in (walk, drag, step) if isinstance(it, Refusal)), None)


def find_move(play: Play, event: Event) -> Offer:
    """The offer for an event that names a square, or `IllegalEventError`."""
    place = square_in(play, event)
    if event.who not in scene_of(play.melee).tokens:
        raise IllegalEventError(Objection.NOT_ON_THE_MAP)
    way = _way(play, event.verb, place)
    if isinstance(way, Refusal):
        is_far = way.cause is Cause.TOO_FAR
        raise IllegalEventError(Objection.TOO_FAR if is_far else Objection.NO_ROUTE, way.rule)
    if way is None:
        raise IllegalEventError(Objection.NO_MOVE, movement.Rule.TURN)
    return Offer(event, way.pace.terms, partial(_move, way))


def _paces(play: Play) -> list[Pace]:
    """With the drag that a grappler's check would win."""
    found, check = paces(play), _check_to_drag(play)
    if check and play.turn.actor in scene_of(play.melee).tokens:
        found.append(Pace(Action.MOVE, hauling(speed_of(play) // 2), check.terms))
    return found


def _check_to_drag(play: Play) -> Offer | None:
    offers = inside_offers(play, Wanted(frozenset({Action.MOVE}))) if play.affordable else ()
    return next((offer for offer in offers if isinstance(offer, Offer)), None)


def _way(play: Play, verb: Verb | Action, place: Square) -> Way | Refusal | None:
    """None if the turn has no such move left in it."""
    refusal = None
    for pace in _paces(play):
        if pace.verb is not (Verb.WALK if verb is Verb.DETOUR else verb):
            continue
        plan = plan_of(play, pace.move, place)
        route = plan.safest if verb is Verb.DETOUR else plan.cheapest
        if route and route.steps and not plan.refusal:
            if verb is Verb.DETOUR and plan.cheapest and route.provokes == plan.cheapest.provokes:
                continue
            event = Event(verb, play.turn.actor, text=square_name(place))
            return way_along(play, event, pace, route)
        here = Refusal(Cause.OCCUPIED, movement.Rule.END, place)
        refusal = refusal or plan.refusal or here
    return refusal


def _move(way: Way, play: Play, _: Offer) -> Steps:
    if way.pace.verb is Action.MOVE and (check := _check_to_drag(play)):
        return *check.begin(play, check), Then(
            _drag, way.event.who, 0, (way.route.steps[-1].place,)
        )
    pay(play, way)
    return set_out(play, way)


def _drag(play: Play, _: int, __: int, place: Square) -> Steps:
    way = _way(play, Verb.WALK, place) if travel_of(play).drag else None
    return set_out(play, way) if isinstance(way, Way) else ()
