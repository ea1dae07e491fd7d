"""Making and saving characters by touch: what is saved is what was on screen."""

import re

from playwright.sync_api import expect

from calculators import answer
from tests.browser.rosters import FILL_STORAGE, PARTY, members, press, settled, with_party
from tests.browser.test_roster import expect_whose
from tests.browser.test_roster_page import FORMAT, button, choose_file, told


def restart(reader, address):
    reader.page.close()
    reader.page = reader.context.new_page()
    return reader.open(address)


def test_a_party_of_four_in_sixteen_taps(reader):
    page = reader.open("roster/")
    sheet = reader.widget("combatant")
    party = {"Kel": "Barbarian", "Wolfgang": "Monk", "Kel Two": "Rogue", "Vadania": "Druid"}
    for name, trade in party.items():
        button(page, "New character").tap()
        page.keyboard.type(name)
        page.keyboard.press("Enter")
        sheet.root.get_by_role("radio", name=trade).tap()
        sheet.control("level").tap()
        page.keyboard.type("7")
        # A phone's keyboard has a Next key for this.
        sheet.control("strength").fill("16")
        sheet.root.get_by_role("button", name="Save", exact=True).tap()
        expect(sheet.root.get_by_text("Saved to your characters")).to_be_visible()
    assert members(page) == {
        name: f"v=1 class={trade.lower()} level=7 strength=16" for name, trade in party.items()
    }
    expect(page.locator(".roster-summary").first).to_contain_text("Barbarian 7, grapple +10")
    expect(sheet.control("athletics")).to_be_hidden()

    # Undo takes back the last thing done, which is the typing.
    button(page, "New character").tap()
    settled(sheet.enter(hp="77"))
    expect(sheet.root.get_by_role("button", name="Undo")).to_be_hidden()
    button(page, "Undo").tap()
    expect(sheet.control("hp")).to_have_value("30")
    assert len(members(page)) == 4

    reader.follow("grapple/check/")
    opposed = reader.widget("opposed")
    press(opposed, "Kel")
    opposed.root.get_by_text("Effects", exact=True).tap()
    raging = opposed.root.get_by_role("button", name="Raging").first
    raging.tap()
    expect(opposed.headline).to_have_text(answer("opposed", {"you": "12"})["headline"])
    expect_whose(opposed, "Kel (raging) against Your foe (example)")
    raging.tap()
    expect(opposed.headline).to_have_text(answer("opposed", {"you": "10"})["headline"])
    press(opposed, "Vadania")
    opposed.enter(form="brown bear")
    expect(opposed.headline).to_have_text(answer("opposed", {"you": "17"})["headline"])


def test_what_is_saved_is_what_was_on_screen(reader):
    page = reader.open("grapple/escape/")
    escape = reader.widget("escape")
    expect(escape.root.get_by_text("Who, against whom?")).to_be_visible()
    expect(escape.root.get_by_text("Example:")).to_be_visible()
    settled(escape.enter(you="+5"))
    # The foe is still the page's.
    expect(escape.root.get_by_text("Example:")).to_be_visible()
    before = settled(escape.enter(them="+4"))
    expect(escape.root.get_by_text("Example:")).to_be_hidden()
    # On the way to this name the picker says Wolf.
    escape.control("me").press_sequentially("Wolfram")
    page.keyboard.press("Enter")
    expect_whose(escape, re.compile("^Wolfram"))
    assert settled(escape) == before
    press(escape, "Save")
    assert members(page) == {"Wolfram": "v=1 grapple=+5"}

    escape.control("foe").press_sequentially("human")
    page.keyboard.press("Enter")
    expect(escape.control("foe")).not_to_have_value("Skeleton")
    expect(escape.enter(foe="xyzzy").mistake("foe")).not_to_be_empty()
    reader.follow("grapple/check/")
    expect(reader.widget("opposed").headline).to_contain_text("%")
    bonus = reader.widget("bonus")
    settled(bonus.enter(other="+2", bab="4"))
    expect(bonus.headline).to_contain_text("+8")
    press(bonus, "Save")

    reader.open("grapple/check/?opposed.me=Eva:+v=1+grapple=1&opposed.foe=ogre&link=2")
    opposed = reader.widget("opposed")
    for _ in range(2):
        settled(opposed)
        press(opposed, "Swap the two sides")
    restart(reader, "grapple/check/")
    bonus = reader.widget("bonus")
    expect_whose(bonus, "Wolfram")
    expect(bonus.headline).to_contain_text("+8")
    expect(bonus.control("other")).to_have_value("+2")


def test_importing_twice_a_double_tap_and_full_storage(reader):
    page = with_party(reader, {**PARTY, "Grik": "v=1 is=goblin"}, picked="Ana").open("roster/")
    sheet = reader.widget("combatant")
    lines = [f"Ana: {PARTY['Ana']}", "Bruno: v=1 bab=1", "Kel — the Bold 🧙\u200d♀️: v=1 bab=2"]
    export = {"format": FORMAT, "version": 1, "members": lines}
    for new in (2, 0):
        settled(sheet.enter(hp=f"3{new}"))
        press(sheet, "Save")
        choose_file(page, export)
        expect(told(page)).to_have_text(f"Imported. New characters: {new}", use_inner_text=True)
    assert list(members(page))[-2:] == ["Bruno 2", "Kel — the Bold 🧙\u200d♀️"]

    page.get_by_role("group", name="Cléo").get_by_role("button", name="Delete").dblclick()
    before = members(page)
    assert ("Cléo" in before, "Davi" in before) == (False, True)

    page.evaluate(FILL_STORAGE)
    choose_file(page, {**export, "members": ["Ivo: v=1 hp=9"]})
    expect(told(page)).to_contain_text("Not saved", use_inner_text=True)
    name = page.get_by_role("group", name="Davi").get_by_role("textbox")
    name.fill("Davi, who has a much longer name than he had")
    name.press("Enter")
    expect(name).to_have_value("Davi")
    settled(sheet.enter(ac="21", strength="20"))
    press(sheet, "Save")
    expect(sheet.root.get_by_text("Not saved: this browser")).to_be_visible()
    expect(sheet.control("ac")).to_have_value("21")
    assert members(page) == before

    reader.follow("grab-4e/")
    chips = reader.widget("grab").root.locator(".calc-chips")
    expect(chips.get_by_role("button", name="Ana")).to_be_visible()
    expect(chips.get_by_role("button", name="Grik")).to_have_count(0)


def test_a_weight_stays_the_same_when_the_language_changes(reader):
    page = reader.open("grapple/options/")
    settled(reader.widget("options").enter(foe_weight="1000"))
    expect(page).to_have_url(re.compile("1000%C2%A0lb"))
    page.locator('.header-language[lang="pt-BR"]').tap()
    expect(page.locator("[data-language='pt-BR']")).to_be_visible()
    expect(reader.widget("options").control("foe_weight")).to_have_value("500\u00a0kg")

    # And back, before Python has started.
    reader.context.route("**/pyodide.asm.wasm", lambda _: None)
    page.reload()
    box = reader.widget("options", "loading").enter(foe_weight="").control("foe_weight")
    box.press_sequentially("300")
    expect(box).to_have_value("300")
    page.locator('.header-language[lang="en"]').tap()
    expect(page.locator("[data-language='en']")).to_be_visible()
    expect(reader.widget("options", "loading").control("foe_weight")).to_have_value("300 kg")
