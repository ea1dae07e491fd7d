"""Nothing that a game master has prepared is lost: not to a link, an import or a full disk."""

import base64
import json

import pytest
from playwright.sync_api import expect

from tests.browser.board.editor import Editor
from tests.browser.fight.mapped import MappedRunner
from tests.browser.fight.runner import Runner
from tests.browser.reader import FOLDERS, NO_DOUBLE_TAP
from tests.browser.rosters import FILL_STORAGE, members, store, stored_encounters, with_party

FRIENDS = "grapple/fight/?fight.who=troll;Zed:+bab%3D3+hp%3D24&fight.log=2+held-by+1&link=2"
CRYPT = "#....../S.~#.../..~#.G./.A...../....E.."
AFTER_THE_DRAG = "Owlbear (E1), Bruno (F2) and Ana (D4)"
COUNT_LINES = """(element) => {
    const range = new Range();
    range.selectNodeContents(element);
    return range.getClientRects().length;
}"""
PAINT = """() => {
    const canvas = Object.assign(document.createElement("canvas"), {width: 40, height: 20});
    canvas.getContext("2d").fillRect(0, 0, 40, 20);
    return canvas.toDataURL().split(",")[1];
}"""


def map_file(page):
    """A Universal VTT file of four squares by two, with a picture."""
    extent = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 4, "y": 2}, "pixels_per_grid": 10}
    wall = [{"x": 2, "y": 0}, {"x": 2, "y": 1}]
    whole = {"resolution": extent, "line_of_sight": [wall], "image": page.evaluate(PAINT)}
    return json.dumps(whole).encode()


def saved_fights(count):
    """As they were stored before there were encounters."""
    fight = {"version": 1, "readings": {}, "format": "v1", "events": [], "at": 0, "isStarted": True}
    return {
        f"fight.f{n}": json.dumps(
            {**fight, "who": f"orc;Hero {n}: v=1 bab=3", "title": f"Fight {n}", "touched": n}
        )
        for n in range(count)
    }


def name_it(root, name):
    """By touch, with no Enter: the name is taken when the next tap leaves its box."""
    root.get_by_role("textbox", name="Encounter name").fill(name)
    root.get_by_role("link", name="Your encounters").tap()


def row(page, name):
    return page.locator("encounter-list").get_by_role("group", name=name, exact=True)


def lists(page, *names):
    rows = page.locator("encounter-list[data-ready] li input")
    expect(rows).to_have_count(len(names))
    assert sorted(rows.evaluate_all("boxes => boxes.map((box) => box.value)")) == sorted(names)


def double_tap(page, button):
    """The second tap comes once the page has changed under the finger, however slow the machine."""
    button.scroll_into_view_if_needed()
    box = button.bounding_box()
    point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    screen, began = page.context.new_cdp_session(page), page.evaluate("() => Date.now() / 1000")
    for at in (0, 0.2):
        for kind, points, lag in (("touchStart", [point], 0), ("touchEnd", [], 0.04)):
            touch = {"type": kind, "touchPoints": points, "timestamp": began + at + lag}
            screen.send("Input.dispatchTouchEvent", touch)
        page.wait_for_timeout(200)
        expect(page.locator("[data-outdated]")).to_have_count(0)
    # The next tap is a new one.
    page.wait_for_timeout(300)


def choose_file(page, content):
    file = {"name": "all.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_two_prepared_encounters_outlast_a_link_an_import_a_restart_and_a_move(new_reader):
    reader = with_party(new_reader())
    page = reader.open("encounters/")
    page.get_by_role("link", name="New 3.5 fight").tap()
    name_it(Runner(reader).add_member("Bruno").add_member("Ana").add("owlbear").root, "The cave")
    lists(page, "The cave")

    reader.follow(FRIENDS)
    expect(Runner(reader).root.get_by_text("From a link, not saved.").first).to_be_in_viewport()
    reader.follow("encounters/")
    page.get_by_role("link", name="New 4e map").tap()
    editor = Editor(reader).unfold("drawing").tool("wall").tap("A1")
    editor.widget.enter(speed="5")
    editor.root.get_by_role("textbox", name="Encounter name").fill("The crypt")
    editor.tool("wall").bring("Tavern.dd2vtt", map_file(page))
    expect(editor.root.locator(".encounter-bar input")).to_have_attribute("placeholder", "Tavern")
    tavern = editor.settle().widget.control("map").input_value()
    editor.root.locator("details:has([data-scene]) > summary").tap()
    editor.root.locator("[data-scene]").first.tap()
    expect(editor.root.get_by_text("An example, not saved.")).to_be_visible()

    # Only what is on the disk outlasts a restart.
    page.close()
    page = reader.page = reader.context.new_page()
    reader.open("")
    expect(page.locator("last-encounter a")).to_contain_text("Tavern")
    reader.follow("encounters/")
    lists(page, "The cave", "The crypt", "Tavern")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export all").tap()
    exported = download.value.path().read_bytes()
    assert base64.b64decode(*json.loads(exported)["pictures"].values()).startswith(b"\xff\xd8")

    elsewhere = new_reader()
    elsewhere.open("roster/")
    elsewhere.widget("combatant")
    choose_file(elsewhere.page, exported)
    expect(elsewhere.page.get_by_text("New encounters: 3")).to_be_visible()
    elsewhere.page.locator("table-roster [data-action=undo]").tap()
    elsewhere.follow("encounters/")
    lists(elsewhere.page)
    for added in ("3. New characters: 4.", "0. New characters: 0."):
        choose_file(elsewhere.page, exported)
        expect(elsewhere.page.locator("[data-tell=imported]")).to_contain_text(added)
    assert members(elsewhere.page).keys() == members(page).keys()

    for each in (reader, elsewhere):
        row(each.page, "The cave").get_by_role("link", name="Open").tap()
        assert Runner(each).press("start").names == ["Bruno", "Ana", "Owlbear"]
        each.page.go_back()
        row(each.page, "The crypt").get_by_role("link", name="Open").tap()
        editor = Editor(each)
        editor.shows(CRYPT)
        expect(editor.widget.control("speed")).to_have_value("5")
        expect(editor.root.locator("[data-part=edition]")).to_have_text("4e")
        each.page.go_back()
        row(each.page, "Tavern").get_by_role("link", name="Open").tap()
        editor = Editor(each)
        editor.shows(tavern)
        expect(editor.root.locator(".grid-backdrop")).to_be_visible()

    page.go_back()
    row(page, "The cave").get_by_role("link", name="Open").tap()
    link = play_a_round_in_the_crypt(MappedRunner(reader)).copied("copy-link")
    friend = new_reader()
    friend.page.goto(link)
    assert MappedRunner(friend).stands(AFTER_THE_DRAG).states == ["grappling", "free", "grappling"]


def play_a_round_in_the_crypt(runner):
    runner.tap("[data-opens=add-map]").tap("[data-own-map]:text('The crypt')")
    expect(runner.root.locator(".fight-map")).to_be_visible()
    runner.touch("E5", "D4", "E3").stands("Owlbear (E3), Ana (D4) and Bruno (E5)")
    runner.touch("G4")
    assert "provokes the owlbear" in runner.text("[data-part=ways]")
    runner.play("1 walk G4")
    assert "Attack of opportunity" in runner.text(".fight-prompt")
    runner.play("lost").touch("F4")
    assert "flanking" in runner.text('[data-event="1 grab 3"]')
    runner.play("1 grab 3; won; won; deals 6; 2 end")
    runner.stands("Owlbear (E3), Ana (D4) and Bruno (F4)").touch("E1")
    # Ana attacks the owlbear as it leaves.
    return runner.play("3 move E1; won; lost").stands(AFTER_THE_DRAG)


def test_a_picture_stays_with_its_own_map_and_no_other(reader):
    page = reader.open("movement/grid/")
    editor = Editor(reader).bring("Tavern.dd2vtt", map_file(page))
    backdrop = editor.root.locator(".grid-backdrop")
    expect(backdrop).to_be_visible()
    earlier = editor.settle().page.url
    editor.unfold("drawing").tool("wall").tap("D2")
    reader.follow("credits/")
    reader.follow(earlier[earlier.index("movement/") :])
    editor = Editor(reader).press("Save")
    expect(backdrop).to_be_visible()
    editor.widget.enter(map="S..G")
    expect(backdrop).to_be_hidden()
    editor.settle()
    assert [bool(each["picture"]) for each in stored_encounters(page)] == [True, True, False]


def test_the_list_renames_copies_and_deletes_one_with_undo_and_another_tab_follows(reader):
    page = store(reader, saved_fights(3)).without_python().open("encounters/")
    other = reader.context.new_page()
    other.goto(page.url)
    page.bring_to_front()
    row(page, "Fight 0").get_by_role("textbox").fill("<b>Kel — the Bold</b> 🐻")
    row(page, "Fight 1").get_by_role("button", name="Make a copy").tap()
    everything = ("<b>Kel — the Bold</b> 🐻", "Fight 1", "Fight 2", "Fight 3")
    lists(page, *everything)
    double_tap(page, row(page, "Fight 2").get_by_role("button", name="Delete"))
    lists(other, *everything[:2], "Fight 3")
    page.reload()
    page.get_by_role("button", name="Undo").tap()
    lists(other, *everything)


def test_no_fight_makes_room_for_another_even_when_storage_is_full(reader):
    page = store(reader, saved_fights(20)).open(FRIENDS)
    runner = Runner(reader).by_hand(2, "hurt", 3).tap("[data-opens=menu]").press("new")
    before = stored_encounters(page)
    assert len(before) == 22

    page.evaluate(FILL_STORAGE)
    runner.press("clear").add("ogre")
    expect(runner.root.locator(".fight-setup .encounter-notice")).to_contain_text(
        "storage is full", use_inner_text=True
    )
    assert stored_encounters(page) == before
    page.evaluate(NO_DOUBLE_TAP)
    runner.root.locator(".fight-setup .encounter-notice a").tap()
    expect(row(page, "Ogre")).to_contain_text("(not saved)", use_inner_text=True)
    for name in ("Fight 0", "Fight 1"):
        double_tap(page, row(page, name).get_by_role("button", name="Delete"))
    expect(page.locator("[data-trouble=full]")).to_be_hidden()
    assert stored_encounters(page)[-1]["who"].lower() == "ogre"


@pytest.mark.parametrize("lang", FOLDERS)
def test_the_link_to_the_list_breaks_only_between_words(reader, lang):
    reader.open("movement/grid/", lang)
    link = Editor(reader).root.locator(".encounter-bar a")
    assert link.evaluate(COUNT_LINES) == len(link.inner_text().split())


def test_a_double_tap_on_save_saves_a_linked_map_and_presses_nothing_else(reader):
    page = reader.open("movement/grid/?move.map=S.G")
    editor = Editor(reader)
    double_tap(page, editor.root.locator("[data-encounter=save]"))
    assert [each["map"] for each in stored_encounters(page)] == ["S.G"]
    expect(page.locator("[data-full-screen]")).to_have_count(0)


def test_a_double_tap_answers_one_question_and_ends_one_turn(reader):
    page = reader.open("grapple/fight/?fight.who=owlbear;Ana:+bab%3D3+hp%3D90;orc&fight.log=v1")
    runner = Runner(reader).tap('[data-event^="1 seize"]')

    def log():
        return stored_encounters(page)[0]["events"][1:]

    double_tap(page, runner.root.locator('[data-event="won"]'))
    assert log() == ["won"]

    runner.press("undo").press("undo")
    stage = runner.root.locator(".fight-stage")
    page.set_viewport_size({"width": 360, "height": 480})
    assert stage.evaluate("stage => { stage.scrollTop = 999; return stage.scrollTop }") > 0
    double_tap(page, runner.root.locator("[data-action=end]"))
    assert stored_encounters(page)[0]["events"] == ["1 end"]
    assert stage.evaluate("stage => stage.scrollTop") == 0
