// <rules-calculator>: carries the fields to Python and shows what comes back.
//
// For other scripts: `set({field: text})` edits fields, and "answered" fires after each update.
// In an answer's HTML, a button with data-remember='{"key": "text"}' saves to the character.
import { catchUpAddress } from "./address.js";
import { character } from "./character.js";
import { readControl, setText, showControl, showText, unfold, wasChanged } from "./controls.js";
import { Inputs } from "./inputs.js";
import { linkWith, writeLink } from "./link.js";
import { runtime } from "./runtime.js";
import { Status } from "./status.js";

class RulesCalculator extends HTMLElement {
  #inputs;
  #status;
  #listening;
  #shown; // the fields, as JSON, that the answer on screen belongs to
  #hasMistake = false;
  #isAsking = false;
  #details;

  connectedCallback() {
    const boxes = [...this.querySelectorAll("[data-field]")].map((box) => [box.dataset.field, box]);
    const presets = JSON.parse(this.dataset.presets);
    this.#inputs = new Inputs(this.dataset.calculator, new Map(boxes), presets);
    this.#status = new Status(this);
    this.#listen();
    const typedEarly = [...this.querySelectorAll("[name]")].filter(wasChanged);
    const early = Object.fromEntries(typedEarly.map((c) => [c.name, readControl(c)]));
    this.#shown = JSON.stringify(presets);
    this.#takeLink();
    if (typedEarly.length) this.set(early);
    if (character.trouble) this.#status.tell(character.trouble);
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  set(fields) {
    for (const [field, text] of Object.entries(fields)) this.#inputs.edit(field, text);
    this.#showInputs(fields);
    this.#edited();
  }

  get #asked() {
    return JSON.stringify(this.#inputs.fields);
  }

  #listen() {
    this.#listening = new AbortController();
    const on = (target, type, act) =>
      target.addEventListener(type, act, { signal: this.#listening.signal });
    on(this, "submit", (event) => event.preventDefault());
    on(this, "input", ({ target, detail }) => {
      if (!this.#inputs.boxes.has(target.name)) return;
      this.#inputs.edit(target.name, readControl(target));
      this.#edited(detail?.isStroke);
    });
    on(this, "click", ({ target }) => this.#press(target.closest("button")));
    for (const touch of ["pointerdown", "focusin"]) {
      on(this, touch, () => runtime.state === "idle" && runtime.start());
    }
    on(runtime, "change", () => this.#update());
    on(character, "change", ({ detail }) => detail !== this && this.#takeCharacter());
    on(window, "rules-link", () => this.#takeLink());
  }

  #takeLink() {
    this.#inputs.takeLink();
    for (const box of this.#inputs.surprises()) unfold(box);
    this.#showInputs(this.#inputs.fields);
    this.#update();
  }

  #takeCharacter() {
    this.#inputs.takeCharacter();
    this.#showInputs(this.#inputs.fields);
    this.#update();
  }

  #showInputs(fields) {
    for (const [field, text] of Object.entries(fields)) {
      showText(this.#inputs.boxes.get(field), text);
    }
  }

  #edited(isStroke = false) {
    // A new address keeps the browser busy for a frame, so a stroke's comes with its answer.
    this.#inputs.writeLink(isStroke && runtime.state === "ready");
    if (runtime.state === "idle") runtime.start();
    this.#update();
  }

  #press(button) {
    const { action, remember } = button?.dataset ?? {};
    if (remember) this.#remember(JSON.parse(remember));
    if (action === "retry") runtime.start();
    if (action === "copy") this.#copyLink();
    if (action === "reset") this.#startOver();
    if (action === "forget") {
      this.#inputs.yieldTo(Object.keys(character.values));
      character.forget();
      this.#status.tell("forgotten");
    }
  }

  #remember(values) {
    character.remember(values);
    this.#status.tell(character.trouble ?? "remembered");
  }

  #startOver() {
    this.querySelector("form").reset();
    for (const control of this.querySelectorAll("[name]")) {
      control.dispatchEvent(new Event("shown", { bubbles: true }));
    }
    writeLink(this.dataset.calculator, {});
    this.#takeLink();
  }

  async #copyLink() {
    // Spelt out, or a reader's own character would stand in for them and change the answer.
    const starred = [...this.querySelectorAll("[data-remember-as]:not([hidden]) [name]")];
    const shown = Object.fromEntries(starred.map((each) => [each.name, readControl(each)]));
    const url = linkWith(this.dataset.calculator, { ...shown, ...this.#inputs.linked });
    url.hash = this.id;
    try {
      await navigator.clipboard.writeText(url.href);
      this.#status.tell("copied");
    } catch {
      this.#inputs.writeLink();
      this.#status.tell("not-copied");
    }
  }

  // One question at a time: edits made meanwhile are asked as one when the answer is back.
  async #update() {
    const asked = this.#asked;
    const needsAnswer = asked !== this.#shown || this.#details === undefined;
    const asks = runtime.state === "ready" && needsAnswer && !this.#isAsking;
    if (asks) this.#isAsking = true;
    this.#showState();
    if (!asks) return;
    const [name, lang] = [this.dataset.calculator, this.lang];
    const root = document.querySelector("[data-language-root]").dataset.languageRoot;
    const update = await runtime
      .ask({ name, lang, root, fields: JSON.parse(asked) })
      .catch(() => {});
    this.#isAsking = false;
    if (!this.isConnected) return;
    if (update && asked === this.#asked) this.#show(update, asked);
    this.#update();
  }

  #show({ controls, answer }, asked) {
    this.#shown = asked;
    this.#hasMistake = !answer;
    const { boxes, fields } = this.#inputs;
    for (const [field, box] of boxes) showControl(box, controls[field], field in fields);
    this.#inputs.takeSpellings(controls);
    // The summary stays in sight, and the field at fault may be a screen away.
    const firstMistake = Object.values(controls).find(({ mistake }) => mistake)?.mistake;
    const part = (name) => this.querySelector(`[data-part="${name}"]`);
    setText(part("headline"), answer?.headline ?? "—");
    setText(part("summary"), answer?.summary ?? firstMistake);
    if (answer) setText(part("edition"), answer.edition);
    // The templates have escaped everything that was typed.
    if (answer && answer.details !== this.#details)
      replaceKeepingFolds(part("details"), answer.details);
    this.#details = answer?.details ?? this.#details ?? "";

    const unsaved = this.#inputs.takeUnsaved((field) => !controls[field].mistake);
    if (Object.keys(unsaved).length) {
      character.remember(unsaved, this);
      this.#shown = this.#asked;
      this.#inputs.writeLink();
      this.#status.tell(character.trouble ?? "character");
    }
    catchUpAddress();
    this.dispatchEvent(new CustomEvent("answered", { detail: { controls, answer } }));
  }

  #showState() {
    const ready = this.#details === undefined ? "loading" : "live";
    const state = { idle: "static", ready }[runtime.state] ?? runtime.state;
    this.#status.show(state, this.#asked === this.#shown, this.#hasMistake);
  }
}

/** Swap in new HTML; a <details> with an id stays open, and an element with one keeps the focus. */
function replaceKeepingFolds(container, html) {
  const folds = [...container.querySelectorAll("details[id]")].map(({ id, open }) => [id, open]);
  const focused = container.contains(document.activeElement) && document.activeElement.id;
  container.innerHTML = html;
  for (const [id, open] of folds) document.getElementById(id)?.toggleAttribute("open", open);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

customElements.define("rules-calculator", RulesCalculator);
