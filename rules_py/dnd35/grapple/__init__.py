"""3.5 grappling: its rules, and the questions that are put to a fight."""

from typing import TYPE_CHECKING

from rules_py.lazy import lazy

if TYPE_CHECKING:
    from rules_py.dnd35.attacks import DamageType as DamageType
    from rules_py.dnd35.combat.actions import ACTIONS as ACTIONS, LIMITS as LIMITS
    from rules_py.dnd35.combat.casting import (
        Casting as Casting,
        Obstacle as Obstacle,
        Spell as Spell,
        cast as cast,
        is_silenced as is_silenced,
    )
    from rules_py.dnd35.combat.checks import (
        one_limb_penalty as one_limb_penalty,
        plain_terms as plain_terms,
    )
    from rules_py.dnd35.combat.defence import ArmorClass as ArmorClass, armor_class as armor_class
    from rules_py.dnd35.combat.harms import Harm as Harm, is_immune as is_immune
    from rules_py.dnd35.combat.holds import (
        Hold as Hold,
        can_crush as can_crush,
        can_swallow as can_swallow,
        grabs as grabs,
        hold_on as hold_on,
    )
    from rules_py.dnd35.combat.loads import (
        LONGEST_TOSS as LONGEST_TOSS,
        TOSS_DC as TOSS_DC,
        drag_limit as drag_limit,
        max_load as max_load,
        toss_squares as toss_squares,
        weight_of as weight_of,
    )
    from rules_py.dnd35.combat.modifier import (
        GrappleModifier as GrappleModifier,
        Purpose as Purpose,
        enlarged as enlarged,
        grapple_modifier as grapple_modifier,
        implied_strength as implied_strength,
    )
    from rules_py.dnd35.combat.readings import Readings as Readings
    from rules_py.dnd35.combat.rules import Rule as Rule
    from rules_py.dnd35.combat.size import (
        PILE_SLOTS as PILE_SLOTS,
        can_hold as can_hold,
        most_in_pile as most_in_pile,
        pile_fits as pile_fits,
        pile_slots as pile_slots,
        slots_taken as slots_taken,
    )
    from rules_py.dnd35.combat.special_rules import rule_of as rule_of
    from rules_py.dnd35.combat.state import Result as Result, State as State
    from rules_py.dnd35.combat.terms import (
        Action as Action,
        Bar as Bar,
        Cost as Cost,
        Limit as Limit,
        Standing as Standing,
        Terms as Terms,
    )
    from rules_py.dnd35.grapple.escape import (
        Method as Method,
        Struggle as Struggle,
        pin_holds_chance as pin_holds_chance,
    )
    from rules_py.dnd35.grapple.maneuver import ManeuverOdds as ManeuverOdds
    from rules_py.dnd35.grapple.outlook import (
        Aim as Aim,
        Course as Course,
        Outlook as Outlook,
        Round as Round,
        dice_in_a_round as dice_in_a_round,
        look_ahead as look_ahead,
    )
    from rules_py.dnd35.grapple.plans import (
        Approach as Approach,
        Tactic as Tactic,
        tactics_in as tactics_in,
    )
    from rules_py.dnd35.grapple.position import Grapple as Grapple, Position as Position
    from rules_py.dnd35.grapple.premises import turn_premises as turn_premises
    from rules_py.dnd35.grapple.start import (
        Attempt as Attempt,
        Regrab as Regrab,
        Start as Start,
        regrab as regrab,
    )
    from rules_py.dnd35.modifiers import (
        Shield as Shield,
        ability_modifier as ability_modifier,
        attack_bonuses as attack_bonuses,
        attack_size_modifier as attack_size_modifier,
        melee_attack as melee_attack,
        special_size_modifier as special_size_modifier,
    )
    from rules_py.dnd35.opposed import (
        FACES as FACES,
        Outcome as Outcome,
        outcome as outcome,
        win_chance as win_chance,
    )
    from rules_py.dnd35.unarmed import (
        LEAST_DAMAGE as LEAST_DAMAGE,
        MONK_SIZES as MONK_SIZES,
        as_dealt as as_dealt,
        dagger_dice as dagger_dice,
        monk_dice as monk_dice,
        unarmed_dice as unarmed_dice,
    )
else:
    __all__, __getattr__, __dir__ = lazy(
        __name__,
        {
            "..attacks": "DamageType",
            "..combat.actions": "ACTIONS LIMITS",
            "..combat.casting": "Casting Obstacle Spell cast is_silenced",
            "..combat.checks": "one_limb_penalty plain_terms",
            "..combat.defence": "ArmorClass armor_class",
            "..combat.harms": "Harm is_immune",
            "..combat.holds": "Hold can_crush can_swallow grabs hold_on",
            "..combat.loads": """
                LONGEST_TOSS TOSS_DC drag_limit max_load toss_squares weight_of
            """,
            "..combat.modifier": """
                GrappleModifier Purpose enlarged grapple_modifier implied_strength
            """,
            "..combat.readings": "Readings",
            "..combat.rules": "Rule",
            "..combat.size": "PILE_SLOTS can_hold most_in_pile pile_fits pile_slots slots_taken",
            "..combat.special_rules": "rule_of",
            "..combat.state": "Result State",
            "..combat.terms": "Action Bar Cost Limit Standing Terms",
            "..modifiers": """
                Shield ability_modifier attack_bonuses attack_size_modifier melee_attack
                special_size_modifier
            """,
            "..opposed": "FACES Outcome outcome win_chance",
            "..unarmed": "LEAST_DAMAGE MONK_SIZES as_dealt dagger_dice monk_dice unarmed_dice",
            ".escape": "Method Struggle pin_holds_chance",
            ".maneuver": "ManeuverOdds",
            ".outlook": "Aim Course Outlook Round dice_in_a_round look_ahead",
            ".plans": "Approach Tactic tactics_in",
            ".position": "Grapple Position",
            ".premises": "turn_premises",
            ".start": "Attempt Regrab Start regrab",
        },
    )
