// What stands beside the text, and the marks on the words that it is about.

import * as sheet from "../study/sheet.js";
import { keepingPlace, unit } from "../study/text.js";

const pane = document.getElementById("text");
const page = document.getElementById("page");
const { contents, show: showLabel } = document.getElementById("annotating").dataset;
const RETRY_MS = 5000;
const UNITS_A_REQUEST = 50;
const items = new Map();
const asked = new Set();
let queue = Promise.resolve();

const kindOf = (item) => item.id.split("-")[0];
const sentenceOf = (id) => document.getElementById(`s-${id}`);
const unitsHere = () => [...pane.querySelectorAll(".unit:not(.absent)")].map(({ dataset }) => Number(dataset.position));

function marginBeside(sentence) {
  const block = sentence.closest(".unit > *");
  if (!block.nextElementSibling?.matches(".margin")) block.after(Object.assign(document.createElement("div"), { className: "margin" }));
  return block.nextElementSibling;
}

// A reply that arrives must not cost anyone what they are typing, nor their place.
function replace(old, fresh) {
  const focused = old.contains(document.activeElement) ? document.activeElement : null;
  fresh.open = old.open;
  for (const part of old.querySelectorAll("[id]")) {
    const twin = fresh.querySelector(`#${part.id}`);
    if (part.matches("details")) twin?.toggleAttribute("open", part.open);
    else if (part.value !== part.defaultValue && part.matches("textarea")) twin?.replaceWith(part);
    else if (part.checked !== part.defaultChecked) twin?.replaceWith(part);
  }
  old.replaceWith(fresh);
  if (focused) (document.getElementById(focused.id) ?? fresh.querySelector("summary") ?? fresh).focus({ preventScroll: true });
}

function place(item) {
  const sentence = sentenceOf(item.sentences[0]);
  if (!sentence || items.get(item.id)?.html === item.html) return;
  const template = Object.assign(document.createElement("template"), { innerHTML: item.html });
  const [old, fresh] = [document.getElementById(item.id), Object.assign(template.content.firstElementChild, { id: item.id })];
  if (old) replace(old, fresh);
  else marginBeside(sentence).append(fresh);
  items.set(item.id, item);
}

function remove(id) {
  const element = document.getElementById(id);
  if (element.contains(document.activeElement)) pane.focus({ preventScroll: true });
  (element.parentElement.children.length > 1 ? element : element.parentElement).remove();
  items.delete(id);
}

function rangesOf({ sentences, start, end }) {
  return sentences.map(sentenceOf).flatMap((sentence, at) => {
    if (!sentence) return [];
    const range = new Range();
    const inUnits = (characters) => [...sentence.textContent].slice(0, characters).join("").length;
    range.selectNodeContents(sentence);
    if (sentence.matches("span") && at === 0) range.setStart(sentence.firstChild, inUnits(start));
    if (sentence.matches("span") && at === sentences.length - 1) range.setEnd(sentence.firstChild, inUnits(end));
    return [range];
  });
}

function highlight(name, chosen) {
  CSS.highlights?.set(name, new Highlight(...chosen.flatMap(rangesOf)));
}

function markWords() {
  for (const kind of ["mark", "thread", "pin"]) {
    const chosen = [...items.values()].filter((item) => kindOf(item) === kind);
    highlight(kind, chosen);
    if (page) sheet.paint(kind, [...new Set(chosen.flatMap((item) => item.sentences))]);
  }
  if (page) offerMargin();
}

function offerMargin() {
  page.querySelector("[data-margin]")?.remove();
  const first = [...items.values()].find((item) => sheet.printed.some(({ id }) => id === item.sentences[0]));
  if (!first) return;
  const button = Object.assign(document.createElement("button"), { className: "small", textContent: showLabel });
  button.dataset.margin = "";
  button.addEventListener("click", () => reveal(first.id));
  page.querySelector(".page-turner").append(button);
}

// One at a time, so that an older answer never lands on a newer one.
function load(query, isAskedFor) {
  queue = queue.then(async () => {
    const response = await fetch(`${contents}?${new URLSearchParams(query)}`, { redirect: "error" }).catch(() => null);
    if (!response || response.status >= 500) return setTimeout(load, RETRY_MS, query, isAskedFor);
    const found = response.ok ? (await response.json()).items : [];
    keepingPlace(() => {
      const ids = new Set(found.map(({ id }) => id));
      for (const item of items.values()) if (isAskedFor(item) && !ids.has(item.id)) remove(item.id);
      found.forEach(place);
    });
    markWords();
  }).catch(reportError);
  return queue;
}

function loadUnits(positions) {
  for (const position of positions) asked.add(position);
  for (let at = 0; at < positions.length; at += UNITS_A_REQUEST) {
    const some = positions.slice(at, at + UNITS_A_REQUEST);
    load(some.map((position) => ["unit", position]), (item) => some.includes(item.unit));
  }
  return queue;
}

export const refresh = () => loadUnits(unitsHere());
export const refreshThread = (number) => load([["thread", number]], ({ id }) => id === `thread-${number}`);
export const refreshItem = (id) => (id.startsWith("thread-") ? refreshThread(id.split("-")[1]) : refresh());

export function reveal(id) {
  const element = items.has(id) && document.getElementById(id);
  if (!element) return;
  document.querySelector('.study-tabs [data-show="text"]').click();
  element.open = true;
  element.scrollIntoView({ block: "nearest" });
  (element.querySelector("summary") ?? element).focus({ preventScroll: true });
}

for (const name of ["focusin", "pointerover"]) {
  pane.addEventListener(name, ({ target }) => highlight("in-hand", [items.get(target.closest(".in-margin")?.id)].filter(Boolean)));
}
pane.addEventListener("filled", () => loadUnits(unitsHere().filter((position) => !asked.has(position))));
page?.addEventListener("turned", () => {
  markWords();
  for (const position of new Set(sheet.printed.map((each) => each.unit))) unit(position);
});
