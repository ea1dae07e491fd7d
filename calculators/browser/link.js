// A widget's state in the address: ?NAME.field=value.
import { currentAddress, setQuery } from "./address.js";

// By widget: what it last wrote, and which of those fields only repeated the saved character.
const written = new Map();
let hasGoneBack = false;
addEventListener("popstate", () => (hasGoneBack = true), true);
addEventListener("click", () => (hasGoneBack = false), true);

/** On the way back to the widget's own address, the character may be newer than its copy there. */
export function readLink(name) {
  const fields = fieldsInAddress(name);
  const last = written.get(name);
  if (hasGoneBack && last?.text === JSON.stringify(fields)) {
    for (const field of last.fromCharacter) delete fields[field];
  }
  return fields;
}

export function fieldsInAddress(name) {
  const prefix = `${name}.`;
  const own = [...currentAddress().searchParams].filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(own.map(([key, value]) => [key.slice(prefix.length), value]));
}

/** The page's address with these as the widget's fields; other widgets keep theirs. */
export function linkWith(name, fields) {
  const url = currentAddress();
  const query = new URLSearchParams(
    [...url.searchParams].filter(([key]) => !key.startsWith(`${name}.`)),
  );
  for (const [field, value] of Object.entries(fields)) query.set(`${name}.${field}`, value);
  // These are legal in a query, and a map is a third as long with them.
  url.search = query.toString().replace(/%2F|%2C|%7E/g, decodeURIComponent);
  return url;
}

export function writeLink(name, fields, { fromCharacter = [], canWait = false } = {}) {
  written.set(name, { text: JSON.stringify(fields), fromCharacter });
  setQuery(linkWith(name, fields), canWait);
}
