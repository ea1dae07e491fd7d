// @ts-check
// The second half of a double tap lands on whatever the first half put there, which nobody has read.

const DOUBLE_TAP_MS = 450;
const SAME_PLACE_PX = 32;

/** @typedef {{timeStamp: number, clientX: number, clientY: number}} Tap */

/**
 * @param {Tap | undefined} first
 * @param {Tap} second
 */
export function isDoubleTap(first, second) {
  if (!first || second.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return false;
  return Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < SAME_PLACE_PX;
}

/**
 * Drop a tap that follows a button's at once in the same place, and the repeats of a held Enter.
 * @param {HTMLElement} element
 * @param {import("./listening.js").On} on
 * @param {string} repeatable A selector for the buttons that readers do tap twice, such as Undo.
 */
export function ignoreDoubleTaps(element, on, repeatable = "[data-action=undo]") {
  /** @type {Tap | undefined} */
  let last;
  /** @type {Element | null} */
  let pressedMap = null;
  const tap = (/** @type {any} */ event) => {
    // A key's click has no place.
    if (!event.detail) return;
    // A map acts as the finger lifts, and may have made way for a button before the click comes.
    if (pressedMap && !pressedMap.contains(event.target)) last = event;
    pressedMap = null;
    if (isDoubleTap(last, event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    const button = event.target.closest?.("button, [data-takes-taps]");
    last = button && element.contains(button) && !button.matches(repeatable) ? event : undefined;
  };
  // On the window, because the first tap may have moved the element from under the finger.
  on(window, "click", tap, true);
  const press = (/** @type {any} */ event) => {
    pressedMap = event.target.closest?.("[data-takes-taps]") ?? null;
  };
  on(window, "pointerdown", press, true);
  // Whoever has typed or pasted since has read the screen.
  on(window, "input", () => (last = undefined), true);
  on(element, "keydown", (event) => {
    const isHeld = event.repeat && event.key === "Enter";
    if (isHeld && !event.target.matches(`textarea, ${repeatable}`)) event.preventDefault();
  });
}
