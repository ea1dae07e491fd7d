"""Drives the runner's map by touch."""

from playwright.sync_api import expect

from tests.browser.board.editor import SCREEN_POINT, SETTLED
from tests.browser.fight.runner import Runner
from tests.browser.reader import NO_DOUBLE_TAP
from tests.calculators.movement.player import middle


class MappedRunner(Runner):
    @property
    def board(self):
        return self.root.locator(".fight-map[data-ready] .grid-board")

    def show_map(self):
        if not self.root.locator(".fight-map").is_visible():
            self.tap(".fight-foot [data-opens=map]")
        expect(self.board.locator(".grid-picture")).to_be_visible()
        return self

    def touch(self, *squares):
        """Each is a square's name, or a point in squares."""
        for square in squares:
            point = middle(square) if isinstance(square, str) else square
            self.show_map().page.evaluate(NO_DOUBLE_TAP)
            self.page.touchscreen.tap(**self.board.evaluate(SCREEN_POINT, point))
            self.root.evaluate(SETTLED)
            self.settle()
        return self

    def tool(self, value):
        self.show_map().root.locator("[data-map-tool]").select_option(value)
        return self

    def stands(self, text):
        """As the picture tells a screen reader."""
        picture = self.show_map().board.locator(".grid-picture")
        expect(picture).to_have_attribute("aria-label", text)
        return self
