// <rules-calculator>: carries the fields to Python and shows what comes back.
//
// For other scripts: `fields` has the texts that are set, and `set({field: text})` edits them; null
// leaves one out. "arrived" fires when the widget has taken an address, with {from, fields}, "edited"
// after each edit, and "answered" after each update. In an answer's HTML, a button with
// data-figures="key=text ..." saves those figures to whoever acts.
import { catchUpAddress } from "./address.js";
import { Asker, requestOf } from "./asking.js";
import { readControl, setText, showControl, showText, unfold, wasChanged } from "./controls.js";
import { Details } from "./details.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { Inputs } from "./inputs.js";
import { LastAnswer } from "./last-answer.js";
import { fieldsInAddress, linkWith } from "./link.js";
import { listenUntil } from "./listening.js";
import { nameIn } from "./roster/lines.js";
import { Panel } from "./roster/panel.js";
import { picks } from "./roster/picks.js";
import { roster } from "./roster/store.js";
import { runtime } from "./runtime.js";
import { Status } from "./status.js";

class RulesCalculator extends HTMLElement {
  /** "page", "link", "history" or "reset". */
  arrivedFrom;
  #inputs;
  #status;
  #panel;
  #details;
  #listening;
  #shown; // the fields, as JSON, that the answer on screen belongs to
  #update; // what Python said of those
  #asker = new Asker(this, {
    isDue: () => !(this.#isLive && this.#update !== undefined && this.#asked === this.#shown),
    compose: () => this.#request(this.#asked),
    take: (update, { fields }) => {
      this.#take(update, fields);
      this.#ask();
    },
  });
  #isLive = false; // that came from Python just now, and not from an earlier visit
  #lastAnswer;

  connectedCallback() {
    const boxes = [...this.querySelectorAll("[data-field]")].map((box) => [box.dataset.field, box]);
    const presets = JSON.parse(this.dataset.presets);
    this.#inputs = new Inputs(this.dataset.calculator, new Map(boxes), presets);
    this.#status = new Status(this);
    this.#panel = new Panel(this, this.#inputs.sides, this.#status);
    this.#details = new Details(this);
    this.#lastAnswer = new LastAnswer(this.dataset.calculator);
    this.#listen();
    const typedEarly = [...this.querySelectorAll("[name]")].filter(wasChanged);
    const early = Object.fromEntries(typedEarly.map((c) => [c.name, readControl(c)]));
    this.#shown = asText(presets);
    this.#arrive();
    if (typedEarly.length) this.set(early);
    if (roster.trouble && this.#inputs.sides.length) this.#status.tell(roster.trouble);
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  get fields() {
    return { ...this.#inputs.fields };
  }

  /** `known` is {fields, update}, if Python has already answered the fields that this leads to. */
  set(fields, known) {
    for (const [field, text] of Object.entries(fields)) this.#inputs.edit(field, text);
    this.#showInputs(fields);
    this.#edited("map" in fields, known);
  }

  /** Take the whole answer in place of its sketch, unless the fields have changed since. */
  complete(update, fields) {
    this.#take(update, fields);
    this.#showState();
  }

  get #asked() {
    return asText(this.#inputs.fields);
  }

  #request(asked) {
    return requestOf(this, JSON.parse(asked));
  }

  #listen() {
    this.#listening = new AbortController();
    const on = listenUntil(this.#listening.signal);
    // Saving takes its bar away, and something else moves under the finger. Other buttons stay put.
    ignoreDoubleTaps(this, on, ":not([data-saving] *, .encounter-notice *)");
    on(this, "submit", (event) => event.preventDefault());
    on(this, "input", (event) => this.#typed(event));
    on(this, "click", ({ target }) => this.#press(target.closest("button")));
    on(this, "keydown", (event) => {
      if (event.key !== "Enter" || !event.target.matches(".calc-naming input")) return;
      // Saving moves the focus to Undo, which this same key would then press.
      event.preventDefault();
      event.target.nextElementSibling.click();
    });
    for (const touch of ["pointerdown", "focusin"]) {
      on(this, touch, () => runtime.state === "idle" && runtime.start());
    }
    on(this, "focusin", ({ target }) => this.#sideOf(target)?.setPicking(true));
    on(this, "focusout", ({ target }) => this.#sideOf(target)?.setPicking(false));
    on(runtime, "change", () => this.#ask());
    on(picks, "change", ({ detail }) => {
      if (!this.#inputs.hearPicks(detail)) return;
      this.#panel.hearEdit();
      this.#takeOutside();
    });
    on(roster, "change", () => {
      this.#inputs.hearRoster();
      this.#takeOutside();
    });
    on(window, "rules-link", () => this.#arrive());
  }

  #typed({ target, detail }) {
    const box = this.#inputs.boxes.get(target.name);
    if (!box) return;
    const text = readControl(target);
    this.#panel.hearEdit();
    if (box.dataset.side === "foe" && !box.dataset.figure) this.#changeState("new-foe");
    if (box.dataset.side === target.name) {
      if (detail?.naming) {
        this.#sideOf(target).name(detail.name);
        this.#edited();
        return;
      }
      const isNamed = ({ name }) => name && name.toLowerCase() === text.trim().toLowerCase();
      // From the list, "Owlbear" is the printed one or a saved one, whichever was tapped.
      const member = detail ? roster.member(detail.member) : roster.members.find(isNamed);
      if (member) {
        picks.chooseMember(target.name, member.id);
        this.#edited();
        return;
      }
    }
    this.#inputs.edit(target.name, text);
    this.#edited();
    if ("reading" in box.dataset) this.#panel.setReading(target.name, text);
  }

  #sideOf(control) {
    return this.#inputs.sides.find(({ role }) => role === control.name);
  }

  #changeState(cause) {
    this.#inputs.changeState(JSON.parse(this.querySelector(".calc-sides").dataset.states)[cause]);
  }

  #arrive(from = this.#inputs.arrive(), fields = fieldsInAddress(this.dataset.calculator)) {
    if (from === "link") for (const box of this.#inputs.surprises(fields)) unfold(box);
    this.#showInputs(this.#inputs.fields);
    this.#ask();
    this.arrivedFrom = from;
    this.dispatchEvent(new CustomEvent("arrived", { detail: { from, fields } }));
  }

  #takeOutside() {
    this.#inputs.refreshLink();
    this.#showInputs(this.#inputs.fields);
    this.#ask();
  }

  #showInputs(fields) {
    // Python has already said how these are written.
    if (this.#update && this.#asked === this.#shown) return this.#showControls();
    for (const [field, text] of Object.entries(fields)) {
      const box = this.#inputs.boxes.get(field);
      if (typeof text === "string") showText(box, box.dataset.side === field ? nameIn(text) : text);
    }
  }

  #edited(isStroke = false, known = undefined) {
    // A new address keeps the browser busy for a frame, so a stroke's comes with its answer.
    this.#inputs.writeLink(isStroke && runtime.state === "ready");
    if (runtime.state === "idle") runtime.start();
    if (known) this.#take(known.update, known.fields);
    this.#ask();
    this.dispatchEvent(new Event("edited"));
  }

  #press(button) {
    if (!button) return;
    const { action, member } = button.dataset;
    if (action === "retry") runtime.start();
    if (action === "copy") this.#copyLink();
    if (action === "reset") this.#startOver();
    if (member && button.closest("[data-chips=foe]")) this.#changeState("new-foe");
    if (action === "swap" && this.#panel.isSound) this.#changeState("swap");
    this.#panel.press(button);
    if (member || action === "swap") this.#edited();
  }

  #startOver() {
    this.querySelector("form").reset();
    for (const control of this.querySelectorAll("[name]")) {
      control.dispatchEvent(new Event("shown", { bubbles: true }));
    }
    this.#inputs.startOver();
    this.#panel.hearEdit();
    this.#shown = undefined;
    this.#arrive("reset");
  }

  async #copyLink() {
    const url = linkWith(this.dataset.calculator, this.#inputs.linked);
    url.hash = this.id;
    try {
      await navigator.clipboard.writeText(url.href);
      this.#status.tell("copied");
    } catch {
      this.#inputs.writeLink();
      this.#status.tell("not-copied");
    }
  }

  #ask() {
    const isAnswered = this.#asked === this.#shown && this.#update !== undefined;
    // The same figures may now be somebody else's.
    if (isAnswered && this.#inputs.sides.some(({ report }) => !report)) this.#takeUpdate();
    // Once other scripts have had their say in the fields, and still before the page is painted.
    if (!this.#isLive) queueMicrotask(() => this.#recall());
    this.#asker.ask();
    this.#showState();
  }

  #take(update, fields) {
    const asked = this.#asked;
    if (!update || asText(fields) !== asked) return;
    this.#isLive = true;
    const isExample = asked === asText(this.#inputs.presets);
    const isWhole = update.answer && !update.is_sketch;
    if (isWhole && !isExample) this.#lastAnswer.keep(this.#request(asked), update);
    this.#show(update, asked);
  }

  #recall() {
    const asked = this.#asked;
    const update = asked !== this.#shown && this.#lastAnswer.recall(this.#request(asked));
    if (!update || !this.isConnected) return;
    this.#show(update, asked);
    this.#showState();
  }

  #show(update, asked) {
    const { controls, answer } = update;
    [this.#shown, this.#update] = [asked, update];
    this.#details.holdingTheForm(() => {
      this.#takeUpdate();
      // The summary stays in sight, and the field at fault may be a screen away.
      const firstMistake = Object.values(controls).find(({ mistake }) => mistake)?.mistake;
      const part = (name) => this.querySelector(`[data-part="${name}"]`);
      setText(part("headline"), answer?.headline ?? "—");
      setText(part("summary"), answer?.summary ?? firstMistake);
      if (answer) setText(part("edition"), answer.edition);
      if (answer && this.dataset.edition !== answer.edition) this.dataset.edition = answer.edition;
      if (answer) this.#details.show(answer.details);
      this.#panel.show(Boolean(answer));
    });
    catchUpAddress();
    this.dispatchEvent(new CustomEvent("answered", { detail: { controls, answer } }));
  }

  #takeUpdate() {
    this.#inputs.takeUpdate(this.#update);
    this.#showControls();
  }

  #showControls() {
    const { boxes, fields, sides } = this.#inputs;
    const { controls } = this.#update;
    for (const [field, box] of boxes) {
      const member = sides.find(({ role }) => role === field)?.member;
      const name = member && { text: this.#panel.nameOf(member) };
      showControl(box, { ...controls[field], ...name }, field in fields);
    }
  }

  #showState() {
    const ready = this.#isLive ? "live" : "loading";
    const state = { idle: "static", ready }[runtime.state] ?? runtime.state;
    const [isCurrent, hasMistake] = [this.#asked === this.#shown, this.#update?.answer === null];
    this.#status.show(state, isCurrent, hasMistake);
    if (this.#update?.is_sketch) this.toggleAttribute("data-outdated", true);
    this.#panel.show(isCurrent && Boolean(this.#update?.answer));
  }
}

/** The same fields give the same text, in whatever order they were set. */
function asText(fields) {
  return JSON.stringify(fields, Object.keys(fields).sort());
}

customElements.define("rules-calculator", RulesCalculator);
