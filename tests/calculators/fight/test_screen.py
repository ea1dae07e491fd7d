"""What the runner's page is given: its cards, its order, its sentences and its controls."""

import random

import pytest
from bs4 import BeautifulSoup

from calculators.fight import adjusting
from calculators.fight.picture import picture
from calculators.fight.wording import Words
from calculators.language import language
from calculators.stats import read_line
from calculators.stats.entrants import entrant
from calculators.widget import widget_update
from rules_py import Side
from rules_py.dnd35.fight import Fight
from tests.calculators.fight.tree import ask

GROG = "Grog: class=barbarian level=7 strength=18 constitution=14 hp=70 wields=greataxe"
ULA = "Ula: class=druid level=7 hp=45"
SWAMP = f"{GROG}; chuul; {ULA}; troll; 2 stirges"


def screen(log, who=SWAMP, lang="en", **fields):
    typed = {"who": who, "log": log, **fields}
    details = widget_update("fight", typed, language(lang), lambda rule: rule)["answer"]["details"]
    page = BeautifulSoup(details, "html.parser")
    assert not page.select("[data-stopped]"), text(page, "[data-slot=stop]")
    return page


def text(page, selector):
    return " ".join(page.select_one(selector).get_text().split())


@pytest.mark.parametrize(
    ("log", "said"),
    [
        ("1 strike 2 2", "Grog attacks the chuul (greataxe)."),
        ("1 held-by 2", "The chuul holds Grog."),
        ("5 hurt 1", "Stirge 1 takes 1 damage."),
        ("1 is Raging", "Grog is now raging."),
        ("1 is enlarged for 3 rounds; 1 not enlarged", "Grog is no longer enlarged."),
        ("1 is bulls-strength", "Now on Grog: bull’s strength."),
        ("1 is Prayer for the dead: +1 luck attack", "Now on Grog: Prayer for the dead."),
        ("1 set effects=Bênção: +1 moral ataque, for 3 rounds", "Now on Grog: Bênção."),
        ("3 set form=urso marrom", "Ula takes brown bear form."),
        ("3 set form=wolf; 3 set form=", "Ula changes back."),
        ("4 set side=party", "The troll changes sides (Party)."),
        ("1 set hp=78 força=20", "Changed for Grog: Maximum hit points 78, Strength 20."),
        ("1 is Alms for all:; 1 not Alms for all", "No longer on Grog: Alms for all."),
        (
            "5 turn; 5 seize 3 1; roll 1",
            "Stirge 1 attacks Ula (touch). "
            "Touch attack: Stirge 1 (8) against touch AC 12. Stirge 1 misses.",
        ),
        ("2 is dead", "The chuul is now dead."),
        (
            "1 bull-rush 4; lost",
            "Grog bull rushes the troll. The troll misses with an attack of opportunity.",
        ),
        ("1 heal 8", "Grog has no wounds to heal."),
        ("1 hurt 3; 1 heal 8", "Grog heals 3."),
        ("4 before 2", "The troll now acts before the chuul."),
    ],
)
def test_an_event_is_told_in_a_plain_sentence(log, said):
    assert text(screen(log), "[data-slot=news]") == said


def test_a_language_with_no_article_to_give_keeps_the_name():
    assert text(screen("1 held-by 2", lang="pt-BR"), "[data-slot=news]") == "Chuul prende Grog."


@pytest.mark.parametrize(
    ("log", "who", "labels"),
    [
        (
            "1 is raging; 1 is prone; 1 temporary 5; 1 held-by 2",
            1,
            "raging (7 rounds), prone, grappling, 5 temporary hp",
        ),
        ("1 hurt 73", 1, "dying"),
        ("1 hurt 80", 1, "dead"),
        ("1 bruise 71", 1, "unconscious, 71 nonlethal"),
        ("3 set form=brown-bear", 3, "brown bear form"),
    ],
)
def test_a_card_has_all_its_conditions(log, who, labels):
    assert text(screen(log), f'.fight-card[data-who="{who}"] i') == labels


@pytest.mark.parametrize(("more", "label"), [("", "on a strand"), ("; 1 held-by 3", "grappling")])
def test_someone_on_a_strand_is_grappling_only_if_another_holds_them_too(more, label):
    page = screen(f"1 held-by 2{more}", f"{GROG}; roper; owlbear")
    assert text(page, '.fight-card[data-who="1"] i') == label


def test_the_order_begins_with_whoever_is_next_and_passes_over_the_fallen():
    page = screen("2 hurt 200; 5 before 3")
    assert text(page, "[data-slot=order]") == "Next: Chuul Stirge 1 Ula Troll Stirge 2 Grog"
    assert text(page, "[data-slot=order] s") == "Chuul"
    assert text(page, "[data-slot=order] b") == "Stirge 1"


def test_all_that_was_put_on_comes_off_by_its_button():
    log = """3 set form=brown-bear effects=Bless: +1 morale attack; 3 temporary 4; 3 is greased
        3 is entangled for 2 rounds; 5 turn; 5 seize 3 1; won; 6 end; 1 end; 2 end
        3 end; 4 end; takes 3; 5 remove; 3 is prone; 3 is Flanked: +2 attack"""
    buttons = screen(log).select('[data-subject="3"] button')
    assert "3 not constitution-damage" in [button["data-event"] for button in buttons]
    after = screen(";".join([log, *(button["data-event"] for button in buttons)]))
    card = '.fight-card[data-who="3"]'
    assert text(after, card) == text(screen(""), card)


@pytest.mark.parametrize("lang", ["en", "pt-BR"])
def test_each_switch_and_each_stat_of_the_panel_is_taken(lang):
    marks = (*adjusting.USUAL_MARKS, *adjusting.MORE_MARKS)
    for name in (*marks, *adjusting.USUAL_EFFECTS, *adjusting.MORE_EFFECTS):
        subject = screen(f"3 is {name}", lang=lang).select_one('[data-subject="3"]')
        assert name in subject["data-on"].split()
    values = {"size": "large", "wields": "club", "damage": "1d6", "main_damage": "1d6"}
    for who in (1, 2):
        changes = " ".join(f"{key}={values.get(key, 12)}" for key in adjusting.STATS)
        assert "12" in text(screen(f"{who} set {changes}", lang=lang), "[data-slot=news]")


def test_the_usual_actions_come_first_and_the_rest_are_folded():
    rows = screen("", who=f"{GROG}; troll").select_one("[data-slot=act]")
    usual = [row["data-event"] for row in rows.find_all("button", recursive=False)]
    assert usual == ["1 strike 2 2", "1 grab 2", "1 charge", "1 act"]
    assert "1 trip 2" in [row["data-event"] for row in rows.select("details button")]


def test_the_whole_log_is_told_only_when_asked_for():
    log = ";".join(f"2 hurt {n}; 2 heal {n}" for n in range(1, 21))
    short, whole = screen(log), screen(log, whole_log="yes")
    assert short.select("[data-action=whole-log]")
    assert len(short.select("[data-slot=story] li")) == 16
    assert not whole.select("[data-action=whole-log]")
    assert text(whole, "[data-slot=story] li") == "The chuul takes 1 damage."
    assert len(whole.select("[data-slot=story] li")) == 40


def test_one_of_six_rakes_says_which_it_is():
    page = screen("2 held-by 1; 1 rake 2; lost; lost", who=f"behir; {GROG}")
    assert text(page, ".fight-prompt a") == "Rake, 3 of 6"


def test_giving_the_turn_to_someone_earlier_keeps_the_round_and_the_pin():
    found = ask("fight", who=f"ogre; {GROG}", log="2 pinned-by 1; 1 end; 1 turn")
    assert (found["round"], found["turn"], found["states"][1]) == (1, 1, "pinned")


def test_a_shot_into_a_grapple_rolls_for_its_target_and_leaves_it_to_adjust():
    log = "1 held-by 2; 3 turn; 3 shoot 2"
    assert screen(log).select_one(".fight-prompt")["data-dice"] == "2"
    for face in (1, 2):
        assert screen(f"{log}; die {face}").div["data-to-apply"] == str(face)


def test_the_next_turn_waits_for_the_result_of_a_spell():
    log = "3 held-by 2; 1 act; 2 hurt 200"
    found = ask("fight", who=f"{GROG}; chuul; {ULA}; troll", log=log)
    assert (found["turn"], found["holds"], found["next"][-1]["event"]) == (1, [], "1 end")


def test_adjust_names_the_defenses_that_damage_by_hand_passes():
    said = text(screen(""), '[data-subject="4"]')
    assert "Yours to apply: Regeneration: 5 a round. Lethal damage comes only from:" in said


def test_a_third_side_stands_with_the_foes_and_says_so():
    english = language("en")
    fight = Fight.between(entrant(read_line("orc", english), side) for side in Side)
    party, others = picture(fight, Words(english, fight.melee.fighters))["columns"]
    assert ([card.number for card in party], [card.labels for card in others]) == (
        [1],
        ["", "on neither side"],
    )


def test_the_site_can_roll_for_every_question_that_dice_decide():
    """As `dice.js` does, from the form alone."""
    dice, verbs = random.Random(22), set()
    scenes = [
        (f"chuul; {GROG}; {ULA}", "2 held-by 1; 3 hurt 47"),
        (f"ghoul; {ULA}", "1 strike 2 1; won; deals 1; fails"),
        (f"ghoul; stirge; shadow; {GROG} main_counts_as=magic; {ULA}", ""),
        (f"monstrous spider, large; {GROG}; {ULA}", ""),
    ]
    for who, log in scenes:
        for _ in range(30):
            page = screen(log, who=who)
            if "data-over" in page.div.attrs:
                break
            form, row = page.select_one(".fight-prompt"), page.select_one(".fight-row")
            if form and form["data-dice"]:
                faces = [dice.randint(1, int(sides)) for sides in form["data-dice"].split()]
                if form["data-kind"] == "damage":
                    faces = [max(sum(faces) + int(form["data-bonus"]), 0)]
                event = " ".join([form["data-verb"], *map(str, faces)])
                verbs.add("d100" if form["data-dice"] == "100" else form["data-verb"])
            elif form:
                event = form.select_one("[data-event]")["data-event"]
            else:
                event = row["data-event"] if row else page.div["data-end"]
            log += f";{event}"
    assert verbs >= {"roll", "die", "d100", "deals", "takes", "lasts"}
