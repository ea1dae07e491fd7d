"""Grapples played out with dice, from the rules' text. Nothing of the project is imported."""

import random
from dataclasses import dataclass, replace


class Table:
    def __init__(self, seed, natural_rolls=False):
        self.random = random.Random(seed)
        self.natural_rolls = natural_rolls

    def die(self, sides):
        return int(self.random.random() * sides) + 1

    def roll(self, dice):
        count, sides, total = dice
        for _ in range(count):
            total += self.die(sides)
        return total

    def hits(self, bonus, armor_class):
        face = self.die(20)
        return face == 20 or (face != 1 and face + bonus >= armor_class)

    def saves(self, bonus, dc):
        return self.hits(bonus, dc)

    def multiplier(self, bonus, armor_class, threat):
        """How often an attack rolls its damage: 0 on a miss, 2 on a critical hit."""
        face = self.die(20)
        if face == 1 or (face < 20 and face + bonus < armor_class):
            return 0
        return 2 if face >= threat and self.hits(bonus, armor_class) else 1

    def wins(self, modifier, *opponents, skill=False, ties=False):
        face = self.die(20)
        return all(self._beats(face, modifier, other, skill, ties) for other in opponents)

    def _beats(self, face, modifier, other, skill, ties):
        their_face = self.die(20)
        if self.natural_rolls and not skill and face != their_face:
            if face == 20 or their_face == 1:
                return True
            if their_face == 20 or face == 1:
                return False
        if face + modifier != their_face + other:
            return face + modifier > their_face + other
        if ties or modifier != other:
            return ties or modifier > other
        return self._beats(self.die(20), modifier, other, skill, ties)


def falls(base_attack):
    """What each attack of a full attack loses."""
    return [0] + [loss for loss in (5, 10, 15) if base_attack - loss >= 1]


def start(table, you, them, touch, touch_ac, bab=0, aoo=None, ac=10, aoo_count=1):
    """Which attempt of a full attack gets the hold, counted from 1; 0 if none does."""
    for attempt, loss in enumerate(falls(bab), start=1):
        if aoo is not None and aoo_count:
            aoo_count -= 1
            if table.hits(aoo, ac):
                continue
        if table.hits(touch - loss, touch_ac) and table.wins(you - loss, them):
            return attempt
    return 0


def escape(table, you, them, bab, rounds, pinned=False, pins_again=False, artist=None, ties=False):
    for _ in range(rounds):
        rolls = [you - loss for loss in falls(bab)] if artist is None else [artist]
        how = {} if artist is None else {"skill": True, "ties": ties}
        for modifier in rolls:
            if pinned:
                pinned = not table.wins(modifier, them[0], **how)
            elif table.wins(modifier, *them, **how):
                return True
        pinned = pins_again and table.wins(them[0], you)
    return False


@dataclass(frozen=True)
class Blow:
    """Dice are (count, sides, bonus). For a grapple check, `bonus` is the check's."""

    bonus: int
    dice: tuple
    energy: tuple | None = None
    bruises: bool = False
    threat: int = 20
    # What a hit brings with it.
    rider: "Rider | None" = None


@dataclass(frozen=True)
class Rider:
    """A Fortitude save, if it has a `dc`, and then `dice` of `harm`: a key of `Body.suffer`."""

    dc: int | None
    harm: str
    dice: tuple


@dataclass
class Body:
    grapple: int
    ac: int
    hp: int
    bab: int = 0
    weapon: Blow | None = None
    wrestles: tuple = ()
    # A character's.
    fist: Blow | None = None
    touch_ac: int = 10
    artist: int = 0
    fortitude: int = 0
    reflex: int = 0
    level: int = 1
    strength: int = 10
    dexterity: int = 10
    constitution: int = 10
    drawn: bool = True
    # A monster's.
    constrict: Blow | None = None
    rakes: tuple = ()
    reduction: int = 0
    reduces_fists: bool = True
    no_criticals: bool = False
    fast_healing: int = 0
    regeneration: int = 0
    ferocity: bool = False
    single_actions: bool = False
    quickness: bool = False
    rages: bool = False
    shares_wounds: bool = False
    # The DCs that keep a weapon from sticking to it, and from melting.
    glue: int | None = None
    melts: int | None = None
    # How many of its `limb` can hold you. Sever one, and it `guards` with another.
    limb: Blow | None = None
    limbs: int = 1
    guards: bool = False
    # The Strength check that breaks one of a roper's.
    strands: int | None = None
    attached: bool = False
    sated_at: int | None = None
    # Each is a tuple of riders: as it takes hold, on each turn of a hold, for a blow of your fist.
    on_hold: tuple = ()
    each_turn: tuple = ()
    on_touch: tuple = ()
    tentacles: tuple = ()
    # The gullet's riders, the AC inside, and the damage that cuts a way out or severs a limb.
    inside: tuple = ()
    inner_ac: int = 0
    cut_out: int = 0
    # What has happened to it.
    wounds: int = 0
    bruises: int = 0
    temporary: int = 0
    lost_strength: int = 0
    lost_dexterity: int = 0
    lost_constitution: int = 0
    lost_levels: int = 0
    paralyzed: int = 0
    # The changes that follow from it.
    might: int = 0
    agility: int = 0
    health: int = 0

    def hurt(self, points, bruises=False):
        if bruises or self.regeneration:
            self.bruises += points
        else:
            spared = min(points, self.temporary)
            self.temporary -= spared
            self.wounds += points - spared

    def suffer(self, harm, points):
        match harm:
            case "damage":
                self.hurt(points)
            case "paralysis":
                self.paralyzed = max(self.paralyzed, points)
            case "levels":
                self.lost_levels += points
            case "strength":
                self.lost_strength += points
                self.might = _change(self.strength, self.lost_strength)
            case "dexterity":
                self.lost_dexterity += points
                self.agility = _change(self.dexterity, self.lost_dexterity)
            case "constitution":
                self.lost_constitution += points
                self.health = _change(self.constitution, self.lost_constitution)

    def heal(self):
        points = self.fast_healing + self.regeneration
        rest = max(points - self.bruises, 0)
        self.bruises = max(self.bruises - points, 0)
        if self.fast_healing:
            self.wounds = max(self.wounds - rest, 0)

    @property
    def left(self):
        full = max(self.hp + self.health * self.level, min(self.level, self.hp))
        return full - self.wounds - 5 * self.lost_levels

    @property
    def is_down(self):
        if self.lost_constitution >= self.constitution or self.lost_levels >= self.level:
            return True
        left = self.left
        if self.bruises and self.bruises > left + self.temporary:
            return True
        return left <= (-10 if self.ferocity else 0)

    @property
    def is_staggered(self):
        return self.single_actions or 0 < self.bruises == self.left + self.temporary

    @property
    def is_helpless(self):
        no_strength = self.lost_strength >= self.strength
        return self.paralyzed or no_strength or self.lost_dexterity >= self.dexterity

    @property
    def armor_class(self):
        """Helpless, its Dexterity counts as 0, and melee attacks on it get +4."""
        if self.is_helpless:
            return self.ac - (self.dexterity - 10) // 2 - 5 - 4
        return self.ac + self.agility


def _change(score, lost):
    return max(score - lost, 0) // 2 - score // 2


class Turn:
    """A full attack, or one attack and a move, or two moves. Staggered, it is one action."""

    def __init__(self, who, attacks):
        self.actions = 1 if who.is_staggered else 2
        self.attacks, self.made = attacks, 0

    def attack(self):
        """The number of the next attack, from 0, or None if there is none left."""
        if self.made >= self.attacks or (self.made < 2 and not self.actions):
            return None
        self.actions -= self.made < 2
        self.made += 1
        return self.made - 1

    def move(self):
        self.actions -= 1
        return self.actions >= 0 or self._refuse()

    def standard(self):
        if self.made or not self.actions:
            return False
        self.actions, self.made = self.actions - 1, self.attacks + 2
        return True

    def _refuse(self):
        self.actions = 0
        return False


class HoldOverError(Exception):
    """The hold has ended: `free`, `foe_down` or `you_down`."""


class Hold:
    """You in the grip of one or more foes, from your turn on. The first is the one you strike."""

    def __init__(self, table, you, foes, plan, tactic, state="grappling", **readings):
        self.table, self.plan, self.tactic = table, plan, tactic
        self.you, self.foes = replace(you), [replace(foe) for foe in foes]
        self.foe = self.foes[0]
        self.pinned, self.swallowed = state == "pinned", state == "swallowed"
        self.criticals = readings.get("criticals", True)
        self.pins_hurt = readings.get("constrict_always", False)
        self.stuck = self.melted = self.in_tentacles = self.raging = self.has_guarded = False
        self.cut, self.holding = 0, 1

    def play(self):
        """How the hold ends, and in which of ten rounds."""
        round_ = 1
        try:
            self.afflict(self.foe.on_hold)
            for round_ in range(1, 11):  # noqa: B007
                if not self.you.is_helpless:
                    self.your_turn()
                self.you.paralyzed = max(self.you.paralyzed - 1, 0)
                self.pinned = False
                for foe in self.foes:
                    self.its_turn(foe)
        except HoldOverError as over:
            return over.args[0], round_
        return "held", 10

    def look(self):
        if self.you.is_down:
            raise HoldOverError("you_down")
        if self.foe.is_down:
            raise HoldOverError("foe_down")

    def afflict(self, riders, times=1):
        """A critical hit doubles an energy drain, and not a poison."""
        you = self.you
        for rider in riders:
            fortitude = you.fortitude + you.health - you.lost_levels
            if rider.dc is None or not self.table.saves(fortitude, rider.dc):
                points = self.table.roll(rider.dice)
                if rider.harm == "levels":
                    points *= times
                    self.foe.temporary = max(self.foe.temporary, 5 * points)
                you.suffer(rider.harm, points)
                self.look()

    def damage(self, blow, striker, times=1, reduction=0):
        """Damage reduction comes off the weapon's damage, and never off its energy."""
        rolled = sum(self.table.roll(blow.dice) + striker.might for _ in range(times))
        energy = self.table.roll(blow.energy) if blow.energy else 0
        return max(max(rolled, 1) - reduction, 0) + energy

    def attack(self, blow, striker, target, armor_class, penalty):
        bonus = blow.bonus + striker.might - striker.lost_levels - penalty
        threat = blow.threat if self.criticals and not target.no_criticals else 21
        return self.table.multiplier(bonus, armor_class, threat)

    # Your turn

    def your_turn(self):
        turn = Turn(self.you, len(falls(self.you.bab)))
        act = getattr(self, self.plan.replace("-", "_"))
        while act(turn):
            pass

    def you_win(self, modifier, *foes, skill=False):
        against = (foe.grapple + foe.might for foe in foes or (self.foe,))
        return self.table.wins(modifier, *against, skill=skill)

    def break_out(self, turn):
        if self.foe.strands:
            pull = (self.you.strength - 10) // 2 + self.you.might
            if turn.standard() and self.table.die(20) + pull >= self.foe.strands:
                self.loosen()
            return False
        if (self.foe.glue and not self.pinned) or (number := turn.attack()) is None:
            return False
        self.struggle(self.you.grapple + self.you.might - 5 * number)
        return True

    def escape_artist(self, turn):
        you = self.you
        if not (self.foe.attached or self.foe.glue) and turn.standard():
            self.struggle(you.artist + you.agility - you.lost_levels, skill=True)
        return False

    def struggle(self, modifier, skill=False):
        if self.pinned:
            self.pinned = not self.you_win(modifier, skill=skill)
        elif self.swallowed:
            self.swallowed = not self.you_win(modifier, skill=skill)
        elif self.you_win(modifier, *self.foes, skill=skill):
            raise HoldOverError("free")

    def draw(self, turn):
        if not turn.move():
            return False
        self.you.drawn = self.you_win(self.you.grapple + self.you.might)
        return True

    def cut_out(self, turn):
        you, foe = self.you, self.foe
        if foe.limb:
            return self.sever(turn)
        if not self.swallowed:
            return self.break_out(turn) or (not (you.drawn or self.pinned) and self.draw(turn))
        if not you.drawn:
            return self.draw(turn) or self.break_out(turn)
        if (number := turn.attack()) is None:
            return False
        if times := self.attack(you.weapon, you, foe, foe.inner_ac, 4 + 5 * number):
            self.cut += self.damage(you.weapon, you, times, foe.reduction)
        if self.cut >= foe.cut_out:
            raise HoldOverError("free")
        return True

    def sever(self, turn):
        """A sunder: a dagger and a limb are both light, and a Large foe gets +4 against you."""
        you, foe = self.you, self.foe
        if (number := turn.attack()) is None:
            return False
        if foe.guards and not self.has_guarded:
            self.has_guarded = True
            self.strike(foe, foe.limb, 0)
        yours, theirs = you.weapon.bonus + you.might - 5 * number - 4, foe.limb.bonus - 4 + 4
        # An attached strand resists at -4. Anything else is a grapple, which costs you 4.
        if self.table.wins(*(yours, theirs - 4) if foe.strands else (yours - 4, theirs)):
            self.cut += self.damage(you.weapon, you)
        if self.cut >= foe.cut_out:
            self.cut = 0
            self.loosen()
        return True

    def loosen(self):
        self.holding -= 1
        if not self.holding:
            raise HoldOverError("free")

    def weapon(self, turn):
        you, foe = self.you, self.foe
        if self.pinned or self.swallowed:
            return self.pinned and self.break_out(turn)
        if not you.drawn:
            return self.draw(turn)
        if self.stuck and turn.standard():
            self.stuck = self.table.die(20) + (you.strength - 10) // 2 < foe.glue
            return True
        if (number := turn.attack()) is None:
            return False
        is_unarmed = self.stuck or self.melted
        blow = you.fist if is_unarmed else you.weapon
        if times := self.attack(blow, you, foe, foe.ac, 4 + 5 * number):
            self.wound_it(self.damage(blow, you, times, foe.reduction), blow.bruises)
            if is_unarmed:
                self.afflict(foe.on_touch)
            else:
                self.stuck = foe.glue and not self.table.saves(you.reflex, foe.glue)
                self.melted = foe.melts and not self.table.saves(you.fortitude, foe.melts)
        return True

    def grapple_damage(self, turn):
        you, foe = self.you, self.foe
        if self.pinned or self.swallowed:
            return self.pinned and self.break_out(turn)
        if (number := turn.attack()) is None:
            return False
        blow = you.wrestles[number]
        if self.you_win(blow.bonus + you.might):
            reduction = foe.reduction if foe.reduces_fists else 0
            self.wound_it(self.damage(blow, you, 1, reduction), blow.bruises)
            self.afflict(foe.on_touch)
        return True

    def wound_it(self, points, bruises=False):
        if self.foe.shares_wounds:
            points //= 2
            self.you.hurt(points, bruises)
        self.foe.hurt(points, bruises)
        self.look()

    # Its turn

    def its_turn(self, foe):
        foe.heal()
        if foe.rages and not self.raging and (foe.wounds or foe.bruises):
            self.raging, foe.might, foe.health, foe.ac = True, 2, 2, foe.ac - 2
        if self.swallowed:
            return self.afflict(foe.inside)
        self.has_guarded = False
        self.afflict(foe.each_turn * self.holding)
        if foe.sated_at and self.you.lost_constitution >= foe.sated_at:
            raise HoldOverError("free")
        if self.tactic in ("checks", "attack", "special-attack", "swallow"):
            for rake in foe.rakes:
                self.strike(foe, rake, 0)
        act = getattr(self, f"it_{self.tactic}".replace("-", "_"))
        act(foe, Turn(foe, len(foe.wrestles)))
        if foe.quickness:
            act(foe, Turn(foe, 1))
        return None

    def it_wins(self, foe, modifier):
        you = self.you
        return you.is_helpless or self.table.wins(modifier + foe.might, you.grapple + you.might)

    def wound_you(self, foe, blow, times=1):
        self.you.hurt(self.damage(blow, foe, times, self.you.reduction), blow.bruises)
        self.look()

    def strike(self, foe, blow, penalty):
        if times := self.attack(blow, foe, self.you, self.you.armor_class, penalty):
            self.wound_you(foe, blow, times)
            self.afflict([blow.rider] if blow.rider else (), times)
        return times

    def crush(self, foe, blow):
        self.wound_you(foe, blow)
        if foe.constrict:
            self.wound_you(foe, foe.constrict)

    def it_attack(self, foe, turn):
        self.strike(foe, foe.weapon, -4 if foe.strands else 4)

    def it_special_attack(self, foe, turn):
        self.it_attack(foe, turn)
        for _ in range(foe.limbs - self.holding if foe.strands else 0):
            if self.table.hits(foe.limb.bonus, self.you.touch_ac):
                self.holding += 1
                self.afflict([foe.limb.rider])

    def it_squeeze(self, foe, turn):
        """A mouther bites with each free mouth, and one that hits tries to hold on too."""
        for _ in range(foe.limbs - self.holding):
            if self.strike(foe, foe.limb, 0) and self.it_wins(foe, foe.grapple):
                self.holding += 1

    def it_checks(self, foe, turn):
        while (number := turn.attack()) is not None:
            if self.it_wins(foe, foe.wrestles[number].bonus):
                self.crush(foe, foe.wrestles[number])

    def it_pin(self, foe, turn):
        while not self.pinned and (number := turn.attack()) is not None:
            self.pinned = self.it_wins(foe, foe.wrestles[number].bonus)
            if self.pinned and self.pins_hurt:
                self.crush(foe, foe.wrestles[number])
        self.it_checks(foe, turn)

    def it_swallow(self, foe, turn):
        if self.it_wins(foe, foe.grapple):
            self.swallowed = True
            self.wound_you(foe, foe.weapon)

    def it_tentacles(self, foe, turn):
        """A chuul passes you to its tentacles with a move action, and tries to pin you there."""
        if not self.in_tentacles:
            self.in_tentacles = turn.move()
        self.afflict(foe.tentacles)
        while not self.pinned and (number := turn.attack()) is not None:
            self.pinned = self.it_wins(foe, foe.wrestles[number].bonus)


def pinning(table, you, foe, rounds):
    """In which rounds the foe stays pinned through its turn."""
    taken, kept = 0, []
    for round_ in range(1, rounds + 1):
        pinned = any(table.wins(you.grapple - loss, foe.grapple) for loss in falls(you.bab))
        for blow in foe.wrestles:
            if table.wins(blow.bonus, you.grapple):
                taken += 0 if pinned else table.roll(blow.dice)
                pinned = False
        if taken >= you.hp:
            break
        kept += [round_] * pinned
    return kept
