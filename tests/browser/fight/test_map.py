"""A scene that is run as a fight, and its ground edited in the middle of it."""

from playwright.sync_api import expect

from tests.browser.board.editor import SETTLED, Editor
from tests.browser.fight.mapped import MappedRunner
from tests.browser.reader import NO_DOUBLE_TAP
from tests.browser.rosters import stored_encounters, with_party

SCENE = '[S:"Bruno"].|d../..|.[E:"Goblin"]'


def test_a_scene_becomes_a_fight_whose_doors_and_walls_still_work(new_reader):
    reader = with_party(new_reader())
    page = reader.open("movement/grid/?encounter=new&move.edition=3.5")
    editor = Editor(reader)
    editor.widget.enter(map=SCENE)
    editor.settle().root.get_by_role("button", name="Run this as a fight").tap()
    runner = MappedRunner(reader).stands("Bruno (A1) and Goblin (D2)")
    assert runner.hit_points == [95, 5]

    runner.touch("C1")
    expect(runner.root.locator("[data-part=ways] button")).to_have_count(0)
    runner.touch((2, 0.5), "C1").play("1 walk C1").tool("wall").touch("B1")
    runner.stands("Bruno (C1) and Goblin (D2)").press("undo").press("undo")
    runner.stands("Bruno (A1) and Goblin (D2)").press("redo").press("redo")

    page.reload()
    MappedRunner(reader).stands("Bruno (C1) and Goblin (D2)")
    assert sorted(bool(each["who"]) for each in stored_encounters(page)) == [False, True]


def test_a_tap_on_the_map_never_presses_the_button_that_takes_its_place(new_reader):
    reader = with_party(new_reader())
    reader.open("movement/grid/?encounter=new&move.edition=3.5")
    editor = Editor(reader)
    editor.widget.enter(map='[S:"Bruno"][E:"Goblin"]../..../..../....')
    editor.settle().root.get_by_role("button", name="Run this as a fight").tap()
    runner = MappedRunner(reader)
    board = runner.show_map().board.bounding_box()
    runner.tap(".fight-foot [data-opens=map]")
    button = runner.root.locator("[data-event]").locator("visible=true").first.bounding_box()
    x, y = (button[start] + button[size] / 2 for start, size in (("x", "width"), ("y", "height")))
    assert board["y"] < y < board["y"] + board["height"]

    # As when Python answers between the finger's lifting and its click.
    runner.show_map().root.evaluate(
        """(root) => addEventListener("pointerup", () =>
            root.querySelector(".fight-foot [data-opens=map]").click(), {once: true})"""
    )
    reader.page.evaluate(NO_DOUBLE_TAP)
    reader.page.touchscreen.tap(x, y)
    runner.root.evaluate(SETTLED)
    expect(runner.settle().root.locator(".fight-prompt")).to_have_count(0)
    runner.play("1 strike 2 1")
    expect(runner.root.locator(".fight-prompt")).to_have_count(1)
