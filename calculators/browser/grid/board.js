// The picture on screen. Python draws it; edits that it has not seen yet are sketched on top.

const SVG = "http://www.w3.org/2000/svg";

function element(name, attributes) {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}

export class Board {
  #box;
  #iconOf;
  #drawn; // the marks that Python's picture shows
  #hasScrolled = false;
  #sketch = element("g", { "aria-hidden": "true" });
  #cursor = element("rect", { class: "cursor" });
  #held = element("rect", { class: "held" });

  /** `iconOf(mark)` gives that mark's icon, if it has one. */
  constructor(box, iconOf, draft) {
    this.#box = box;
    this.#iconOf = iconOf;
    box.addEventListener("scroll", () => (this.#hasScrolled = true), { once: true });
    this.#adopt(draft);
  }

  get #svg() {
    return this.#box.firstElementChild;
  }

  get #unit() {
    return Number(this.#svg.dataset.unit);
  }

  /** The templates have escaped everything that was typed. */
  show(picture, draft) {
    // Asking for the position lays the page out, and most boards never scroll.
    const { scrollLeft, scrollTop } = this.#hasScrolled ? this.#box : {};
    this.#box.innerHTML = picture;
    if (scrollLeft || scrollTop) this.#box.scrollTo(scrollLeft, scrollTop);
    this.#adopt(draft);
  }

  sketch(draft) {
    if (draft.height !== this.#drawn.length || draft.width !== this.#drawn[0]?.length) {
      this.#startBlank(draft);
    }
    const unit = this.#unit;
    const marksDrawn = [];
    let blanks = "";
    for (const [row, squares] of draft.marks.entries()) {
      for (const [column, marks] of squares.entries()) {
        if (`${marks}` === `${this.#drawn[row][column]}`) continue;
        const corner = `${column * unit} ${row * unit}`;
        blanks += `M${corner}h${unit}v${unit}h-${unit}z`;
        marksDrawn.push(...marks.map((mark) => this.#sketchMark(mark, corner)));
      }
    }
    this.#sketch.replaceChildren(element("path", { class: "sketch", d: blanks }));
    for (const mark of marksDrawn) this.#sketch.append(mark);
  }

  moveCursor(square) {
    this.#frame(this.#cursor, square);
  }

  revealCursor() {
    this.#cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Outline a token that has been picked up, or none. */
  hold(token) {
    this.#frame(this.#held, token);
  }

  /** The square under a pointer, and whether the pointer is only cutting across its corner. */
  locate({ clientX, clientY }) {
    const toPicture = this.#svg.getScreenCTM().inverse();
    const point = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    const [x, y] = [point.x / this.#unit, point.y / this.#unit];
    const square = { column: Math.floor(x), row: Math.floor(y) };
    const offCentre = Math.abs(x - square.column - 0.5) + Math.abs(y - square.row - 0.5);
    return { square, isInCorner: offCentre > 0.7 };
  }

  #adopt(draft) {
    this.#drawn = draft.marks;
    this.#sketch.replaceChildren();
    this.#svg.append(this.#sketch, this.#held, this.#cursor);
  }

  #frame(rectangle, { column = 0, row = 0, side = 1 } = { side: 0 }) {
    for (const [key, squares] of Object.entries({ x: column, y: row, width: side, height: side })) {
      rectangle.setAttribute(key, squares * this.#unit);
    }
  }

  #sketchMark(mark, corner) {
    const group = element("g", { transform: `translate(${corner})` });
    const icon = this.#iconOf(mark[0]);
    if (icon) {
      group.append(...icon.cloneNode(true).children);
    } else {
      const middle = this.#unit / 2;
      const text = element("text", { class: "sketch-mark", x: middle, y: middle });
      text.textContent = mark;
      group.append(text);
    }
    return group;
  }

  #startBlank({ width, height }) {
    const svg = this.#svg;
    const view = svg.viewBox.baseVal;
    const scale = svg.getAttribute("width") / view.width;
    const [wide, high] = [width, height].map((squares) => squares * this.#unit - view.x + 1);
    svg.setAttribute("viewBox", `${view.x} ${view.y} ${wide} ${high}`);
    svg.setAttribute("width", wide * scale);
    svg.setAttribute("height", high * scale);
    svg.firstElementChild.replaceChildren();
    this.#drawn = Array.from({ length: height }, () => new Array(width));
  }
}
