// The links to the other languages, and the offer of one that the browser prefers.

// The other language's copy of this very place: page, calculator inputs and section.
export function pointLinks() {
  const { languageRoot } = document.querySelector("[data-language-root]").dataset;
  const place = location.pathname.slice(languageRoot.length) + location.search + location.hash;
  for (const link of document.querySelectorAll("a[data-root]")) {
    link.href = link.dataset.root + place;
  }
}

window.document$.subscribe(pointLinks);
// Widgets rewrite the address without an event, so look again just before the link is used.
for (const use of ["pointerover", "pointerdown", "focusin", "click"]) {
  addEventListener(use, ({ target }) => target.closest?.("a[data-root]") && pointLinks(), true);
}

addEventListener("click", ({ target }) => {
  if (target.closest?.("a[data-root], [data-notice=language] button")) __md_set("chose", true);
});

const primary = (code) => code.split("-")[0].toLowerCase();
const offers = [...document.querySelectorAll("[data-notice=language]")];
const spoken = [document.documentElement, ...document.querySelectorAll("a[data-root]")];
const preferred = navigator.languages
  .map(primary)
  .find((code) => spoken.some(({ lang }) => primary(lang) === code));
const offer = offers.find(({ lang }) => primary(lang) === preferred);
if (offer && !__md_get("chose")) offer.hidden = false;
