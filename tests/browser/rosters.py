"""A reader's stored roster, for tests to set and to look at."""

import json

PREFIX = "grapple-and-grid."
PARTY = {
    "Ana": "v=1 grapple=+5 bab=3 hp=24",
    "Bruno": "v=1 grapple=+15 bab=10 strength=20 hp=95",
    "Cléo": "v=1 grapple=-2 size=small bab=2 escape_artist=+15",
    "Davi": "v=1 grapple=+9 bab=4 monk=6",
}
# Leaves no room for as much as a letter.
FILL_STORAGE = """() => {
    for (const key in localStorage) if (key.includes(".answer ")) delete localStorage[key];
    let n = 0;
    for (let size = 1 << 22; size; size >>= 1) {
        try {
            for (;;) localStorage.setItem(`filler ${n++}`, "x".repeat(size));
        } catch {}
    }
}"""


def store(reader, items):
    """Put these in the reader's storage, once, before the first page."""
    texts = {PREFIX + key: text for key, text in items.items()}
    reader.context.add_init_script(
        f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(texts)})"
    )
    return reader


def with_party(reader, party=PARTY, picked=None, readings=()):
    """Exactly what roster format 1 writes: it has to open in every later release."""
    records = {
        f"roster.member.{n}": {"version": 1, "name": name, "figures": figures, "added": n}
        for n, (name, figures) in enumerate(party.items())
    }
    records |= {f"roster.reading.{name}": {"version": 1, "text": "yes"} for name in readings}
    if picked:
        records["picks"] = {"me": {"id": str(list(party).index(picked))}, "foe": {"line": "troll"}}
    return store(reader, {key: json.dumps(record) for key, record in records.items()})


def stored(page):
    """All of the roster's records, as text."""
    everything = page.evaluate("() => ({...localStorage})")
    return {key: text for key, text in everything.items() if key.startswith(PREFIX + "roster.")}


def stored_encounters(page):
    """The encounters' records, the earliest first."""
    everything = page.evaluate("() => ({...localStorage})")
    texts = [text for key, text in everything.items() if key.startswith(PREFIX + "encounter.")]
    return sorted(map(json.loads, texts), key=lambda record: record["touched"])


def members(page):
    records = [json.loads(text) for key, text in stored(page).items() if ".member." in key]
    return {each["name"]: each["figures"] for each in sorted(records, key=lambda r: r["added"])}


def press(widget, name):
    widget.root.get_by_role("button", name=name, exact=True).first.click()


def settled(widget):
    """The headline and summary, once they answer what is on screen."""
    widget.root.page.wait_for_function(
        "widget => !widget.hasAttribute('data-outdated')", arg=widget.root.element_handle()
    )
    return widget.headline.inner_text(), widget.summary.inner_text()
