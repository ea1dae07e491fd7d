"""A reader with a mouse and a keyboard, over WebDriver."""

from tests.browser.board.editor import SCREEN_POINT
from tests.browser.engines.drivers import until
from tests.browser.reader import FOLLOW
from tests.calculators.movement.player import middle

ENTER = "\ue007"
_CENTRE = """const element = document.querySelector(arguments[0]);
    const middle = () => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [Math.round(x + width / 2), Math.round(y + height / 2)];
    };
    const isReached = () => element.contains(document.elementFromPoint(...middle()));
    if (element && !isReached()) element.scrollIntoView({ block: "center" });
    return element && isReached() && middle();"""
# Another calculator's answer may move the field that is about to be clicked, and a board's code
# may come after the answer.
_UNSETTLED = """rules-calculator:not([data-state=live]), danger-table[aria-busy=true],
    rules-calculator output[aria-busy=true],
    grid-editor:not([data-ready])"""
_FOLLOW = f"""window.hasArrived = false;
    ({FOLLOW})(arguments[0]).then(() => window.hasArrived = true);"""
_NOTE_ERRORS = """window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));"""


class Visitor:
    def __init__(self, send, root):
        self.send = send
        self.root = root

    def run(self, script, *arguments):
        # Firefox would otherwise hide the page's own globals.
        return self.send("ExecuteScript", script=script, args=arguments, sandbox=None)

    def wait(self, expression, *arguments):
        return until(lambda: self.run(f"return {expression}", *arguments), (expression, arguments))

    def open(self, address):
        self.send("Navigate", url=self.root + address)
        self.run(_NOTE_ERRORS)

    def follow(self, address):
        """Go to another page as by a link, so that Python keeps running."""
        page = self.root + address.partition("?")[0]
        if self.run("return location.origin + location.pathname") == page:
            self.follow("credits/")
        self.run(_FOLLOW, self.root + address)
        self.wait("hasArrived")

    def text(self, selector):
        return self.run("return document.querySelector(arguments[0])?.textContent", selector)

    def answer(self, name):
        """The calculator's headline, once Python has answered for all the fields on the page."""
        current = f'body:not(:has({_UNSETTLED})) [data-calculator="{name}"] output'
        return until(lambda: self.text(current), f"{name} to answer")

    def square(self, name):
        """Where the board's square of that name is on screen."""
        self.centre(".grid-board")
        script = f"return ({SCREEN_POINT})(document.querySelector('.grid-board'), arguments[0])"
        point = self.run(script, middle(name))
        return round(point["x"]), round(point["y"])

    def centre(self, selector):
        return until(lambda: self.run(_CENTRE, selector), selector)

    def click(self, selector):
        self.drag(self.centre(selector))

    def drag(self, start, *onward):
        moves = [
            {"type": "pointerMove", "x": x, "y": y, "duration": 0} for x, y in (start, *onward)
        ]
        down, up = ({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))
        # A hand is slower than Python, whose answer changes the page in the middle of a stroke.
        rest = [{"type": "pause", "duration": 300}] if onward else []
        self._perform("pointer", [moves[0], down, *moves[1:], *rest, up])

    def type(self, keys):
        presses = [{"type": f"key{way}", "value": key} for key in keys for way in ("Down", "Up")]
        self._perform("key", presses)

    def _perform(self, device, actions):
        self.send("PerformActions", actions=[{"type": device, "id": device, "actions": actions}])
