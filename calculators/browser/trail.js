// The questions that this tab has asked, so that Back and Forward find each one's latest edits.
//
// Several history entries may show one question, and only the current entry's address keeps up
// with it. So a question is marked with a hash of every address that it has had.
import { hash } from "./hash.js";
import { tab } from "./storage.js";

const MOST_QUESTIONS = 40;
const MOST_MARKS = 5000;

let questions;
const arrival = performance.getEntriesByType("navigation")[0]?.type;
let isTraversal = arrival === "back_forward";
let isReload = arrival === "reload";
// Every page leaves a trail, except those of the release that had one saved character.
const lacksTrail = tab.text("trail") === null && !tab.trouble;

/** Whether Update has just reloaded a page whose address held only the edits to that character. */
export const holdsOnlyEdits = () => isReload && lacksTrail;

function load() {
  const stored = tab.get("trail");
  questions = Array.isArray(stored) ? stored : [];
}

load();
addEventListener("popstate", () => (isTraversal = true), true);
addEventListener("click", () => (isTraversal = false), true);
for (const move of ["popstate", "click"]) addEventListener(move, () => (isReload = false), true);
addEventListener("pagehide", () => tab.put("trail", questions));
addEventListener("visibilitychange", () => document.hidden && tab.put("trail", questions), true);
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  load();
  isTraversal = true;
  dispatchEvent(new Event("rules-link"));
});

function markOf(fields) {
  return hash(JSON.stringify(Object.entries(fields).sort()));
}

/** The question that this address belongs to, if the tab has asked it. `place` names the widget. */
export function findQuestion(place, fields) {
  const mark = markOf(fields);
  const hasFields = Object.keys(fields).length > 0;
  // After a change of language the address is the question's latest. At a reload it may still be
  // a stroke behind.
  const mayBeEarlier = isTraversal || (isReload && hasFields);
  const fits = ({ marks }) =>
    mayBeEarlier ? marks.includes(mark) : hasFields && marks.at(-1) === mark;
  const question = questions.findLast((each) => each.place === place && fits(each));
  return question && { question, isTraversal };
}

export function markQuestion(question, fields) {
  const mark = markOf(fields);
  question.marks = [...question.marks.filter((each) => each !== mark), mark].slice(-MOST_MARKS);
  questions = [...questions.filter((each) => each !== question), question].slice(-MOST_QUESTIONS);
}
