// The address's query. A new one may wait a moment, or be refused: browsers limit how often it
// changes. Until it is in, it is what `currentAddress` gives.

const LONGEST_WAIT_MS = 250;

let waiting;
let timer;

export function currentAddress() {
  const url = new URL(location.href);
  if (waiting?.pathname === url.pathname) url.search = waiting.search;
  return url;
}

/** With `canWait`, it goes in at the next `settleAddress`, which is never far off. */
export function setQuery({ pathname, search }, canWait) {
  waiting = { pathname, search };
  if (canWait) timer ??= setTimeout(settleAddress, LONGEST_WAIT_MS);
  else settleAddress();
}

export function settleAddress() {
  clearTimeout(timer);
  timer = undefined;
  if (!waiting) return;
  const url = currentAddress();
  try {
    if (url.href !== location.href) history.replaceState(history.state, "", url);
  } catch {
    // Safari refuses with an error, and Chromium without one.
  }
  if (url.search === location.search) waiting = undefined;
  else setQuery(url, true);
}

// These run before the theme's listeners, which read the address or leave it.
addEventListener("click", ({ target }) => target.closest?.("a[href]") && settleAddress(), true);
addEventListener("popstate", () => (waiting = undefined), true);
