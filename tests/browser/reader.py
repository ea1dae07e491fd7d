"""Drives the built site as a reader would."""

from playwright.sync_api import expect

from scripts.preview import ADDRESS

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 900}, "has_touch": False}
FOLDERS = {"en": "", "pt-BR": "pt-BR/"}
# These taps come faster than anyone reads, and only typing tells the page that they are meant.
NO_DOUBLE_TAP = """() => (document.querySelector("fight-runner") ?? document.body)
    .dispatchEvent(new Event("input"))"""
FOLLOW = """(href) => new Promise((done, fail) => {
    setTimeout(fail, 60000, new Error(`no new page came for ${href}`));
    let pages = 0;
    // The theme tells a new subscriber of the page on screen first.
    document$.subscribe(() => pages++ && setTimeout(done));
    const link = Object.assign(document.createElement("a"), { href });
    // Until it has the sitemap the theme lets a click by, and then follows the last one.
    link.onclick = (event) => event.preventDefault();
    document.querySelector("article").appendChild(link).click();
})"""


class Reader:
    def __init__(self, browser, **options):
        self.context = browser.new_context(**options)
        self.page = self.context.new_page()
        self.errors = []
        self.workers = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("worker", lambda worker: self.workers.append(worker))
        self.page.on("console", self._check_message)
        self.context.on("request", self._check_origin)

    def open(self, address, lang="en"):
        self.page.goto(ADDRESS + FOLDERS[lang] + address)
        return self.page

    def follow(self, address, lang="en"):
        """Go there as by a link, so that Python keeps running."""
        self.page.evaluate(FOLLOW, ADDRESS + FOLDERS[lang] + address)
        return self.page

    def widget(self, name, state="live"):
        """The widget, once it is in that state."""
        root = self.page.locator(f'[data-calculator="{name}"]')
        expect(root).to_have_attribute("data-state", state)
        # A board's code loads apart, and may come after the answer.
        expect(root.locator("grid-editor:not([data-ready])")).to_have_count(0)
        return Widget(root)

    def without_python(self):
        """For tests of the text alone: with Save-Data on, Python waits for a touch."""
        self.context.add_init_script(
            "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
        )
        return self

    def go_offline(self, host):
        host.missing.append("/")
        self.context.new_cdp_session(self.page).send("Network.clearBrowserCache")
        self.context.set_offline(True)

    def close(self):
        self.context.close()
        assert self.errors == [], self.errors

    def _check_message(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def _check_origin(self, request):
        if not request.url.startswith((ADDRESS, "data:", "blob:")):
            self.errors.append(f"a request left the site: {request.url}")


class Widget:
    def __init__(self, root):
        self.root = root
        self.headline = root.locator("output").first
        self.summary = root.locator(".calc-summary")

    def control(self, field):
        return self.root.locator(f'[name="{field}"]')

    def mistake(self, field):
        return self.root.locator(f'[data-field="{field}"] .calc-mistake')

    def enter(self, **fields):
        """Set fields through their controls, opening folds on the way."""
        for field, text in fields.items():
            control = self.control(field).first
            for fold in control.locator("xpath=ancestor::details[not(@open)]/summary").all():
                fold.click()
            kind = control.evaluate("control => control.type")
            if kind == "select-one":
                control.select_option(text)
            elif kind == "radio":
                self.root.locator(f'[name="{field}"][value="{text}"]').check()
            elif kind == "checkbox":
                control.set_checked(text == "yes")
            else:
                control.fill(text)
        return self
