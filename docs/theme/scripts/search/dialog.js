// The search dialog: opening it, typing in it, and moving through its hits.
import { pointLinks } from "../languages.js";

const dialog = document.querySelector("dialog.search");
const input = dialog.querySelector("input");
const list = dialog.querySelector(".search-hits");
let loading = null;
let search = null;

async function load() {
  const { loadSearch } = await import("./hits.js");
  search = await loadSearch(dialog.dataset, dialog.querySelector("template"));
}

async function showHits() {
  if (!search) dialog.dataset.state = input.value ? "loading" : "empty";
  loading ??= load().catch(() => {
    loading = null;
  });
  await loading;
  const hits = search?.(input.value);
  list.replaceChildren(...(hits ?? []));
  list.parentElement.scrollTop = 0;
  dialog.querySelector("[data-count]").textContent = list.children.length;
  if (!search) offerReload();
  else if (!hits) dialog.dataset.state = "empty";
  else dialog.dataset.state = hits.length ? "found" : "nothing";
}

function offerReload() {
  const address = new URL(location.href);
  address.searchParams.set("q", input.value);
  dialog.querySelector('a[data-when="failed"]').href = address;
  dialog.dataset.state = "failed";
}

function open(query = input.value) {
  input.value = query;
  if (!dialog.open) dialog.showModal();
  input.focus();
  input.select();
  showHits();
}

/** `?q=` is used once, so that neither a reload nor a calculator's link opens the search again. */
function openFromAddress() {
  const address = new URL(location.href);
  const query = address.searchParams.get("q");
  if (query === null) return;
  address.searchParams.delete("q");
  history.replaceState(history.state, "", address);
  pointLinks();
  open(query.slice(0, input.maxLength));
}

function moveFocus(step) {
  const stops = [input, ...list.querySelectorAll("a")];
  stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
}

function isTypingIn(element) {
  return element.matches?.("textarea, select, input:not([type=radio], [type=checkbox])");
}

input.addEventListener("input", showHits);

input.form.addEventListener("submit", async (event) => {
  event.preventDefault();
  await showHits();
  // On a phone this key is the way to put the keyboard away and see the hits.
  if (matchMedia("(pointer: coarse)").matches) list.querySelector("a")?.focus();
  else list.querySelector("a")?.click();
});

dialog.addEventListener("keydown", (event) => {
  // The theme has one-letter shortcuts of its own.
  event.stopPropagation();
  if (event.isComposing || event.ctrlKey || event.metaKey) return;
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step || event.key === "Escape") event.preventDefault();
  if (step) moveFocus(step);
  // A search field would use the first Escape to clear itself.
  else if (event.key === "Escape") dialog.close();
  else if (list.contains(event.target) && /^(.|Backspace)$/.test(event.key)) input.focus();
});

// The theme then follows the link, without loading the page again.
dialog.addEventListener("click", ({ target, ctrlKey, metaKey }) => {
  const isLeaving = target.closest("a") && !ctrlKey && !metaKey;
  if (isLeaving || target === dialog || target.closest(".search-close")) dialog.close();
});

addEventListener("click", ({ target }) => target.closest?.("[data-open-search]") && open());

addEventListener("keydown", (event) => {
  // Not `altKey`: on a Brazilian laptop "/" is AltGr+Q, which Windows reports as Ctrl+Alt.
  const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
  if (event.key !== "/" || isShortcut || isTypingIn(event.target)) return;
  event.preventDefault();
  open();
});

addEventListener("popstate", () => dialog.close());
window.document$.subscribe(openFromAddress);
