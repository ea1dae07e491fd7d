// The map and one's own route, kept in their fields' controls, with every earlier state for undo.
import { Draft, isSame } from "./draft.js";
import { nameOf, squaresNamed } from "./squares.js";

const MOST_UNDOS = 200;

/** Fires "change" when the draft is another. */
export class Scenes extends EventTarget {
  draft;
  #controls;
  #measures;
  #map; // the text that `draft` was read from
  #undos = [];
  #redos = [];

  constructor(mapControl, measures) {
    super();
    this.#controls = { map: mapControl, path: mapControl.form.elements.path };
    this.#measures = measures;
    this.#read();
  }

  get path() {
    return squaresNamed(this.#texts.path);
  }

  get canUndo() {
    return this.#undos.length > 0;
  }

  get canRedo() {
    return this.#redos.length > 0;
  }

  /** Take up what was typed, pasted or linked into the map's control. A link brings its own route. */
  refresh(isTyped) {
    const [before, was, start] = [this.#texts, `${this.draft}`, this.draft.mover];
    if (this.#controls.map.value === before.map) return;
    this.#read();
    if (`${this.draft}` === was) return;
    this.#remember(before);
    if (isTyped && before.path && !isSame(start, this.draft.mover)) {
      this.#write({ map: this.#controls.map.value, path: "" });
    }
    this.dispatchEvent(new Event("change"));
  }

  /** `change` alters a {draft, path}. */
  edit(change) {
    this.stroke().add(change);
  }

  /** Many changes that undo as one. `add` builds on the last; `redo` starts again from the first. */
  stroke() {
    const start = this.#texts;
    let isRemembered = false;
    const apply = (from, change) => {
      const scene = { draft: new Draft(from.map, this.#measures), path: squaresNamed(from.path) };
      change(scene);
      const texts = { map: `${scene.draft}`, path: scene.path.map(nameOf).join(" ") };
      if (texts.map === `${this.draft}` && texts.path === this.#texts.path) return;
      if (!isRemembered) this.#remember(start);
      isRemembered = true;
      this.#write(texts);
    };
    return { add: (change) => apply(this.#texts, change), redo: (change) => apply(start, change) };
  }

  undo() {
    this.#travel(this.#undos, this.#redos);
  }

  redo() {
    this.#travel(this.#redos, this.#undos);
  }

  get #texts() {
    return { map: this.#map, path: this.#controls.path?.value ?? "" };
  }

  #read() {
    const { value, defaultValue } = this.#controls.map;
    this.#map = value.trim() ? value : defaultValue;
    this.draft = new Draft(this.#map, this.#measures);
  }

  #remember(texts) {
    this.#undos = [...this.#undos, texts].slice(-MOST_UNDOS);
    this.#redos = [];
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.#texts);
    this.#write(from.pop());
  }

  #write(texts) {
    const changed = Object.values(this.#controls).filter(
      (control) => control && control.value !== texts[control.name],
    );
    for (const control of changed) control.value = texts[control.name];
    this.#read();
    const stroke = { bubbles: true, detail: { isStroke: true } };
    for (const control of changed) control.dispatchEvent(new CustomEvent("input", stroke));
    this.dispatchEvent(new Event("change"));
  }
}
