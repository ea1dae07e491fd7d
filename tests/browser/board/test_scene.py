"""The reader's own scene, between pages, links and tabs."""

import json
import re

from playwright.sync_api import expect

from tests.browser.board.editor import Editor
from tests.browser.rosters import PREFIX, store, stored_encounters

EXAMPLE = "......./S.~#.../..~#.G./.A...../....E.."
MINE = "#....../S.~#.../..~#.G./.A...../....E.."


def test_the_scene_follows_the_reader_and_outlasts_back_reload_and_other_peoples_links(reader):
    page = reader.open("movement/actions/")
    page.get_by_role("link", name="try it on the map").tap()
    editor = Editor(reader).unfold("drawing").tool("wall").tap("A1")
    editor.widget.enter(speed="5")
    editor.settle()
    page.go_back()
    page.get_by_role("link", name="try it on the map").tap()
    editor.shows(MINE)
    expect(editor.widget.control("speed")).to_have_value("5")

    reader.follow("movement-3.5/")
    editor = Editor(reader)
    editor.shows(MINE)
    expect(editor.root.locator("[data-part=edition]")).to_have_text("3.5")
    editor.tap("B1")
    later = MINE.replace("G", ".").replace("#.", "#G", 1)
    page.go_back()
    page.wait_for_url("**/actions/**")
    expect(page.locator("[data-part=edition]")).to_have_text("4e")
    Editor(reader).shows(MINE)

    reader.follow("movement-3.5/")
    Editor(reader).shows(later)
    reader.follow("movement/grid/?encounter=4e")
    expect(Editor(reader).root.locator("[data-part=edition]")).to_have_text("4e")

    reader.follow("movement/forced/")
    Editor(reader, "forced").shows("#....../[A:pushes].~#.../..~#.../.A...../....[E:moves]..")

    reader.follow("movement/terrain/")
    page.get_by_role("link", name="Open in the editor").first.tap()
    editor = Editor(reader)
    notice = editor.root.locator(".encounter-notice")
    expect(notice).to_contain_text("From a link, not saved.", use_inner_text=True)
    expect(notice).to_be_in_viewport(ratio=1)
    editor.widget.enter(map="S.E")
    editor.settle()
    page.reload()
    editor = Editor(reader)
    editor.shows("S.E")
    expect(notice).to_be_hidden()

    reader.follow("credits/")
    reader.follow("movement/grid/?move.map=S.G&link=2")
    Editor(reader).press("Back to mine").shows("S.E")
    editor = Editor(reader).press("Start over")
    editor.shows(EXAMPLE)
    editor.press("Undo").shows("S.E")
    kept = {(each["edition"], each["map"]) for each in stored_encounters(page)}
    assert kept == {("4e", MINE), ("3.5", later), ("4e", "S.E")}

    other = reader.context.new_page()
    other.goto(page.url.partition("?")[0])
    expect(other.locator('[name="map"]')).to_have_value("S.E")
    editor.tap("B1")
    expect(other.locator('[name="map"]')).to_have_value("SGE")


def test_a_reload_that_comes_before_the_address_has_caught_up_shows_the_last_stroke(reader):
    page = reader.open("movement/grid/?move.map=S....")
    editor = Editor(reader).unfold("drawing").tool("wall").tap("C1")
    expect(page).to_have_url(re.compile(r"S\.%23\.\."))
    earlier = page.url
    editor.tap("D1")
    expect(page).to_have_url(re.compile(r"S\.%23%23\."))

    page.evaluate("(url) => history.replaceState(history.state, '', url)", earlier)
    page.reload()
    Editor(reader).shows("S.##.")
    expect(editor.root.locator(".encounter-notice")).to_be_hidden()

    reader.follow("credits/")
    page.goto(earlier)
    Editor(reader).shows("S.#..")


def test_a_saved_scene_of_version_1_keeps_its_edition_and_settings_from_page_to_page(reader):
    saved = {"version": 1, "fields": {"map": "S~G.E", "edition": "3.5", "speed": "1"}}
    page = store(reader, {"scene": json.dumps(saved)}).open("movement/grid/")
    editor = Editor(reader)
    expect(editor.widget.headline).to_have_text("Too far: 3 squares")
    editor.widget.enter(edition="4e", speed="4", slowed="yes")
    editor.settle()
    reader.follow("movement/forced/")
    Editor(reader, "forced").unfold("drawing").tool("wall").tap("D1")
    reader.open("movement/grid/")
    editor = Editor(reader)
    expect(editor.root.locator("[data-part=edition]")).to_have_text("4e")
    expect(editor.widget.control("speed")).to_have_value("4")
    expect(editor.widget.control("slowed")).to_be_checked()
    [kept] = stored_encounters(page)
    assert "#" in kept["map"]

    editor.widget.enter(edition="3.5")
    editor.settle()
    reader.follow("movement/forced/")
    Editor(reader, "forced").unfold("drawing").tool("wall").tap("B1")
    page.close()
    reader.page = reader.context.new_page()
    reader.open("movement/grid/")
    editor = Editor(reader)
    expect(editor.root.locator("[data-part=edition]")).to_have_text("3.5")
    expect(editor.widget.control("speed")).to_have_value("4")


def test_a_later_releases_scene_is_left_alone_by_an_edit(reader):
    later = '{"version": 2, "maps": ["S.G"]}'
    page = store(reader, {"scene": later}).open("movement/grid/")
    Editor(reader).unfold("drawing").tool("wall").tap("A1").shows(MINE)
    assert [each["map"] for each in stored_encounters(page)] == [MINE]
    assert page.evaluate("(key) => localStorage[key]", PREFIX + "scene") == later


def test_a_token_takes_its_figures_from_the_roster_or_the_bestiary(reader):
    reader.open("movement/grid/?move.map=S.../....&move.edition=3.5")
    editor = Editor(reader).unfold("drawing")
    reader.page.evaluate(
        """async () => {
            const main = document.querySelector('script[src$="calculators/main.js"]').src;
            const { roster } = await import(new URL("roster/store.js", main));
            roster.save({name: "Pip", line: "Pip: v=1 size=small speed=4"});
        }"""
    )
    editor.trait("from").fill("pip")
    editor.keys("Enter").tool("foe").tap("C1").trait("from").fill("ogre")
    expect(editor.root.locator('datalist [value="Ogre"]')).to_be_attached()
    editor.keys("Enter")
    editor.shows('[S:"Pip":small:speed4].[E:"Ogre":large:speed6:natural-reach2]./....')
    expect(editor.trait("size")).to_have_value("large")
    expect(editor.trait("size").locator("option")).to_have_count(9)
