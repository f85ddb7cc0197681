// The list of what has been said. Entries arrive as HTML and take their place by number.

import { paint } from "../colours.js";
import { sentence } from "./text.js";

const NEAR_THE_END_PX = 160;
const PATIENCE_MS = 600;
const scroller = document.getElementById("scroller");
const list = document.getElementById("entries");
const announcer = document.getElementById("announcer");
const waiting = document.getElementById("waiting");
const unsent = document.getElementById("unsent");

// A quotation of code is set as it is in the reading. That part of the reading may have to be fetched first.
async function markCode(citation) {
  citation.parentElement.classList.toggle("verbatim", Boolean((await sentence(citation))?.closest("pre")));
}

const quotations = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) if (isIntersecting) markCode(target.querySelector(".citation"));
});

export function fromHtml(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.children) paint(element);
  return template.content;
}

// The reader may have scrolled back to reread, and is then left in peace.
let following = true;
let lastTop = 0;
scroller.addEventListener("scroll", () => {
  const nearTheEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_THE_END_PX;
  if (nearTheEnd) following = true;
  else if (scroller.scrollTop < lastTop) following = false;
  lastTop = scroller.scrollTop;
});

// Shows the end, but never scrolls the start of the latest turn or reply out of sight.
export function follow({ force = false } = {}) {
  following ||= force;
  const last = list.querySelector(":scope > :nth-last-child(1 of :not(.interjection, .second))");
  if (following && last) scroller.scrollTop = Math.max(scroller.scrollTop, last.offsetTop - 12);
}

// Returns the entry's element, unless what is shown already is as new.
// An update can hold an older copy of words that are still coming, but each `words` frame is the latest.
export function place({ order, html }, { isLatest = false } = {}) {
  const element = fromHtml(html).firstElementChild;
  const before = [...list.children].findLast((other) => Number(other.dataset.order) <= order);
  if (before && Number(before.dataset.order) === order) {
    const isStale = element.matches(".speaking") && !isLatest && element.textContent.length <= before.textContent.length;
    if (!before.matches(".speaking") || isStale) return null;
    const earlier = before.querySelectorAll("details.source");
    element.querySelectorAll("details.source").forEach((source, index) => (source.open ||= earlier[index]?.open));
    before.replaceWith(element);
  } else if (before) before.after(element);
  else list.prepend(element);
  window.htmx?.process(element);
  element.querySelectorAll(".quote > .citation").forEach(markCode);
  return element;
}

// Messages that the server has yet to take. While there is a connection, they show only if it is slow.
export function showUnsent(actions) {
  const messages = actions.filter(({ type }) => type === "message");
  for (const bubble of [...unsent.children]) if (!messages.some(({ id }) => id === bubble.dataset.id)) bubble.remove();
  for (const { id, text } of messages.slice(unsent.children.length)) {
    const bubble = document.getElementById("unsent-message").content.firstElementChild.cloneNode(true);
    bubble.dataset.id = id;
    bubble.firstElementChild.textContent = text;
    unsent.append(bubble);
    bubble.scrollIntoView({ block: "nearest" });
  }
}

// Says that the panel is at work, once it has been so for a moment with nothing to show.
let patience = null;
export function awaitWords(isAwaited) {
  if (!isAwaited || list.querySelector(".speaking")) {
    clearTimeout(patience);
    patience = null;
    waiting.hidden = true;
    return;
  }
  patience ??= setTimeout(() => {
    waiting.hidden = false;
    if (following) waiting.scrollIntoView({ block: "nearest" });
  }, PATIENCE_MS);
}

export function wordsOf(element) {
  const words = (element.querySelector(".words") ?? element).cloneNode(true);
  for (const control of words.querySelectorAll("button, details:not([open]), summary")) control.remove();
  return words.textContent.replace(/\s+/g, " ").trim();
}

// A screen reader hears each turn once, when it is whole.
export function announce(element) {
  const verdict = element.querySelector(".verdict")?.textContent.trim();
  const line = document.createElement("p");
  line.textContent = [element.dataset.role, verdict, wordsOf(element)].filter(Boolean).join(": ");
  announcer.append(line);
  if (announcer.children.length > 3) announcer.firstChild.remove();
}

list.addEventListener("htmx:afterSwap", ({ target }) => target.scrollIntoView({ block: "nearest" }));
list.addEventListener("toggle", ({ target }) => target.matches(".actions[open]") && target.scrollIntoView({ block: "nearest" }), true);

for (const quote of list.querySelectorAll(".quote:has(> .citation)")) quotations.observe(quote);

// The page puts the summary last, though replies may have come after it.
const summary = list.querySelector(".summary");
[...list.children].find((other) => Number(other.dataset.order) > Number(summary?.dataset.order))?.before(summary);
