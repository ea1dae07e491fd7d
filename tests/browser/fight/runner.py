"""Drives the runner by touch, as a game master would."""

from playwright.sync_api import expect

from tests.browser.reader import NO_DOUBLE_TAP

# Whether the whole runner is on the screen, with the page at its top.
FITS = """() => {
    const { top, bottom } = document.querySelector(".fight-play").getBoundingClientRect();
    const { scrollWidth, clientWidth } = document.documentElement;
    return top >= 0 && bottom <= innerHeight && scrollY === 0 && scrollWidth <= clientWidth;
}"""


class Runner:
    def __init__(self, reader, page=None):
        self.page = page or reader.page
        self.root = self.page.locator("fight-runner")
        self.taps = 0
        expect(self.root).to_have_attribute("data-state", "live")
        self.settle()

    def settle(self):
        expect(self.root).not_to_have_attribute("data-outdated", "")
        return self

    def tap(self, selector):
        self.page.evaluate(NO_DOUBLE_TAP)
        self.root.locator(selector).locator("visible=true").first.tap()
        self.taps += 1
        return self.settle()

    def press(self, action):
        return self.tap(f'[data-action="{action}"]')

    def add(self, name, count=1):
        form = self.root.locator(".fight-add").locator("visible=true")
        form.locator("[name=count]").fill(str(count))
        form.locator("[name=creature]").fill(name)
        form.locator("[role=option]").first.tap()
        self.page.evaluate(NO_DOUBLE_TAP)
        form.locator(".fight-pick > button").tap()
        return self.settle()

    def add_member(self, name):
        self.page.evaluate(NO_DOUBLE_TAP)
        self.root.get_by_role("button", name=f"+ {name}").tap()
        return self.settle()

    def play(self, log):
        """Each event of a log, through the control that stands for it."""
        for event in filter(None, map(str.strip, log.replace("\n", ";").split(";"))):
            verb, *numbers = event.split()
            if verb in ("roll", "deals"):
                for box, number in zip(self.boxes.all(), numbers, strict=True):
                    box.fill(number)
                self.tap(".fight-dice button")
            elif numbers == ["end"]:
                self.press("end")
            else:
                button = self.root.locator(f'[data-event="{event}"]')
                if button.get_attribute("hidden") is not None:
                    self.tap(f'.fight-card[data-who="{button.get_attribute("data-target")}"]')
                if button.is_hidden():
                    self.tap(".fight-more summary")
                self.tap(f'[data-event="{event}"]')
            assert self.page.evaluate(FITS), event
        return self

    def by_hand(self, who, verb, points):
        self.adjust(who).control("points").fill(str(points))
        return self.tap(f"[data-verb={verb}]")

    def adjust(self, who, fold=None):
        self.tap("[data-opens=hand]").control("who").select_option(str(who))
        return self.tap(f"[data-fold={fold}] summary") if fold else self

    def control(self, name):
        return self.root.locator(f"[data-panel=hand] [name={name}]")

    def labels(self, who):
        return self.text(f'.fight-card[data-who="{who}"] i')

    def copied(self, action):
        """What that button of the menu puts on the clipboard."""
        self.page.evaluate("() => { navigator.clipboard.writeText = async (t) => window.copy = t }")
        self.tap("[data-opens=menu]").press(action).tap("[data-opens=menu]")
        return self.page.evaluate("() => copy")

    @property
    def boxes(self):
        return self.root.locator(".fight-dice input")

    @property
    def states(self):
        return self._cards("card.dataset.is")

    @property
    def hit_points(self):
        return self._cards("Number(card.querySelector('span span').textContent.match(/\\d+/))")

    @property
    def names(self):
        return self._cards("card.querySelector('b').textContent")

    def text(self, part):
        return " ".join(self.root.locator(part).text_content().split())

    def _cards(self, script):
        return self.root.locator(".fight-card").evaluate_all(
            f"cards => cards.sort((a, b) => a.dataset.who - b.dataset.who).map((card) => {script})"
        )
