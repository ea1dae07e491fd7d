"""Drives the board by touch and by keyboard."""

from playwright.sync_api import expect

from tests.browser.reader import NO_DOUBLE_TAP
from tests.calculators.movement.player import middle

SCREEN_POINT = """(board, [x, y]) => {
    const svg = board.querySelector(".grid-picture"), unit = svg.dataset.unit;
    const point = new DOMPoint(x * unit, y * unit).matrixTransform(svg.getScreenCTM());
    return {x: point.x, y: point.y};
}"""
# Edits are answered in order, so after one more round trip to Python none is on its way.
SETTLED = """async (widget) => {
    const main = document.querySelector('script[src$="calculators/main.js"]').src;
    const { runtime } = await import(new URL("runtime.js", main));
    for (let n = 0; n < 3; n++) await runtime.ask({name: "size", lang: "en", fields: {}});
}"""


class Editor:
    def __init__(self, reader, name="move", state="live"):
        self.page = reader.page
        self.widget = reader.widget(name, state)
        self.root = self.widget.root
        self.board = self.root.locator(".grid-board")
        self.turn = self.root.locator(".grid-turn")
        self.news = self.root.locator(".grid-news")
        self._is_live = state == "live"
        self._screen = reader.context.new_cdp_session(self.page)
        self.settle()

    def settle(self):
        if self._is_live:
            self.root.evaluate(SETTLED)
        return self

    def point(self, at):
        """The middle of a square given by name, or a point in squares."""
        return self.board.evaluate(SCREEN_POINT, middle(at) if isinstance(at, str) else at)

    def show(self):
        self.board.evaluate("board => board.scrollIntoView({block: 'center'})")
        return self

    def tap(self, *squares):
        for square in squares:
            self.page.touchscreen.tap(**self.show().point(square))
            self.settle()
        return self

    def press(self, *names):
        for name in names:
            self.page.evaluate(NO_DOUBLE_TAP)
            self.root.get_by_role("button", name=name, exact=True).tap()
            self.settle()
        return self

    def unfold(self, fold):
        self.root.locator(f".grid-{fold} > summary").click()
        return self

    def tool(self, key):
        self.root.locator(f'button[data-tool="{key}"]').click()
        return self

    def trait(self, name):
        return self.root.locator(f'[data-trait="{name}"]:visible')

    def swipe(self, *fingers):
        """Each finger is where it starts and where it ends."""
        ways = [[self.point(at) for at in finger] for finger in self.show() and fingers]
        for part in range(9):
            points = [
                {axis: first[axis] + (last[axis] - first[axis]) * part / 8 for axis in "xy"}
                for first, last in ways
            ]
            self._touch("touchMove" if part else "touchStart", points)
        self._touch("touchEnd", [])
        return self.settle()

    def trace(self, *squares):
        """A slow finger: Python has answered each part of the stroke before the next."""
        for n, point in enumerate([self.show().point(square) for square in squares]):
            self._touch("touchMove" if n else "touchStart", [point])
            self.page.evaluate("() => new Promise(requestAnimationFrame)")
            self.settle()
        self._touch("touchEnd", [])
        return self.settle()

    def _touch(self, kind, points):
        points = [{**point, "id": n} for n, point in enumerate(points)]
        self._screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()
        return self

    def bring(self, name, content, kind=""):
        file = {"name": name, "mimeType": kind or "application/octet-stream", "buffer": content}
        self.root.locator("input[type=file]").set_input_files(file)
        return self

    def shows(self, rows):
        """The rows stand on lines of their own once Python has answered."""
        expect(self.widget.control("map")).to_have_value(rows.replace("/", "\n"))
