"""The board on a phone, by touch alone."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.board.editor import Editor
from tests.browser.reader import DESKTOP, PHONE
from tests.browser.rosters import FILL_STORAGE

# Scroll anchoring hides a jump in some places, but not at the top of a page, nor in Safari.
NO_ANCHORING = "() => { document.documentElement.style.overflowAnchor = 'none' }"
PLACE_ON_PAGE = "(board) => board.getBoundingClientRect().top + scrollY"


def test_what_is_typed_for_a_token_stays_with_it_when_the_next_is_tapped(reader):
    reader.open("movement/grid/?move.map=S..../...E./.....")
    editor = Editor(reader).unfold("drawing").tool("carry")
    for square, trait, text in [("A1", "name", "Ana"), ("D2", "speed", "4"), ("A1", "speed", "5")]:
        editor.tap(square).trait(trait).tap()
        reader.page.keyboard.type(text)
    editor.tap("D2").trait("from").tap()
    reader.page.keyboard.type("ogre")
    editor.tap("A1")
    ogre = '[E:"Ogre":large:speed6:natural-reach2]'
    editor.shows(f'[S:"Ana":speed5]..../...{ogre}./.....')
    expect(editor.trait("name")).to_have_value("Ana")
    expect(editor.trait("size").locator("option")).to_have_count(6)


def test_a_grab_is_escaped_on_a_zoomed_map_whose_coordinates_stay_in_view(reader):
    rows = ["." * 30] * 30
    rows[24] = "." * 24 + "S[E:dazed]...."
    reader.open("movement/grid/?move.map=" + "/".join(rows))
    editor = Editor(reader).press("Grab", "It hits: grabbed").tap("Z25")
    expect(editor.widget.headline).to_have_text("Escape the grab")
    expect(editor.board.locator(".hold")).to_be_in_viewport()
    expect(editor.board.locator(".sign")).to_be_in_viewport()
    for name in ("AA", "25"):
        expect(editor.board.locator(".ruler", has_text=name).last).to_be_in_viewport()
    menu = editor.widget.control("action").locator("option").all_text_contents()
    assert ("Escape" in menu, "5-foot step" in menu) == (True, False)

    editor.tap("AA25").press("It works: shift to AA25")
    expect(editor.board.locator(".hold")).to_have_count(0)
    expect(editor.turn).to_contain_text("no more movement")
    expect(editor.board.locator(".cross")).to_have_count(0)


@pytest.mark.parametrize("is_full", [False, True])
def test_the_map_holds_still_under_a_finger_while_its_notice_changes(reader, is_full):
    page = reader.open("movement/grid/?move.map=S..../...../...../.....")
    page.evaluate(NO_ANCHORING)
    editor = Editor(reader).unfold("drawing").tool("wall")
    lines = editor.root.locator(".encounter-notice > span:visible")
    expect(lines).to_have_text(["From a link, not saved."])
    if is_full:
        page.evaluate(FILL_STORAGE)
    place = editor.board.evaluate(PLACE_ON_PAGE)

    editor.trace("C1", "C2", "C3")
    assert editor.board.evaluate(PLACE_ON_PAGE) == place
    editor.shows("S.#../..#../..#../.....")
    expect(lines).to_have_text([re.compile("storage is full")] if is_full else [])


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_notice_is_on_the_first_screen_under_a_tall_map(new_reader, device):
    reader = new_reader(**device)
    reader.open("movement/grid/?move.map=" + "/".join(["S" + "." * 29] + ["." * 30] * 29))
    expect(Editor(reader).root.locator(".encounter-notice")).to_be_in_viewport(ratio=1)
