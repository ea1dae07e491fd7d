// Where a widget's values come from. Later sources win: the page, the character, then the link
// and the reader's own edits. A field that none of them sets takes Python's default.
import { character } from "./character.js";
import { fieldsInAddress, readLink, writeLink } from "./link.js";

export class Inputs {
  /** From the link or the reader. */
  given = {};
  #unsaved = new Set();
  #forLinks = {};
  #pagePresets;

  constructor(name, boxes, presets) {
    this.name = name;
    this.boxes = boxes;
    this.#pagePresets = presets;
  }

  get fields() {
    const remembered = [...this.boxes]
      .map(([field, box]) => [field, character.values[box.dataset.rememberAs]])
      .filter(([, text]) => text !== undefined);
    return { ...this.presets, ...Object.fromEntries(remembered), ...this.given };
  }

  /** Put the fields in the address, each spelt so that it reads the same in any language. */
  writeLink(canWait = false) {
    const isRemembered = (field) => this.boxes.get(field).dataset.rememberAs in character.values;
    const fromCharacter = [...this.boxes.keys()].filter(
      (f) => isRemembered(f) && !(f in this.given),
    );
    writeLink(this.name, this.linked, { fromCharacter, canWait });
  }

  get linked() {
    const fields = Object.entries(this.fields);
    return Object.fromEntries(
      fields.map(([field, text]) => [field, this.#forLinks[field] ?? text]),
    );
  }

  /** Take Python's spellings of the fields as they are now. */
  takeSpellings(controls) {
    const spelt = Object.keys(this.given).filter((field) => controls[field].for_links);
    this.#forLinks = Object.fromEntries(spelt.map((field) => [field, controls[field].for_links]));
    if (spelt.length) this.writeLink();
  }

  takeLink() {
    const link = readLink(this.name);
    const known = Object.entries(link).filter(([field]) => this.boxes.has(field));
    this.presets = { ...this.#pagePresets };
    // A link that names a foe means that foe's figures, not those of the page's example.
    for (const [field, text] of known) if (text) this.#dropFollowers(field);
    this.given = Object.fromEntries(known);
    this.#unsaved.clear();
    this.#forLinks = {};
    if (Object.keys(fieldsInAddress(this.name)).some((field) => !(field in link))) this.writeLink();
  }

  /** The address repeats the character, so it has to follow. A page with no question gets none. */
  takeCharacter() {
    if (Object.keys(fieldsInAddress(this.name)).length) this.writeLink();
  }

  /** The boxes that the link sets to something that is neither the page's nor the reader's own. */
  surprises() {
    const isNew = (field, box) =>
      ![undefined, this.presets[field], character.values[box.dataset.rememberAs]].includes(
        this.given[field],
      );
    return [...this.boxes].filter(([field, box]) => isNew(field, box)).map(([, box]) => box);
  }

  edit(field, text) {
    this.given[field] = text;
    delete this.#forLinks[field];
    if (this.boxes.get(field).dataset.rememberAs) this.#unsaved.add(field);
    this.#dropFollowers(field);
  }

  /** Hand the reader's own sound edits over, by character key. A link's values never get here. */
  takeUnsaved(isSound) {
    const values = {};
    for (const field of [...this.#unsaved].filter(isSound)) {
      this.#unsaved.delete(field);
      if (field in this.given) values[this.boxes.get(field).dataset.rememberAs] = this.given[field];
      // From now on it is the character's, and follows a change made in any other widget.
      delete this.given[field];
    }
    return values;
  }

  /** Let go of edits to these character keys, so that the character shows through. */
  yieldTo(keys) {
    for (const [field, box] of this.boxes) {
      if (keys.includes(box.dataset.rememberAs)) delete this.given[field];
    }
  }

  // Picking a new foe replaces the figures of the last one.
  #dropFollowers(leader) {
    for (const [field, box] of this.boxes) {
      if (box.dataset.follows !== leader) continue;
      delete this.given[field];
      delete this.presets[field];
      this.#dropFollowers(field);
    }
  }
}
