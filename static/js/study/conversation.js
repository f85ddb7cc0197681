// The list of what has been said. Entries arrive as HTML and take their place by number.

import { paint } from "../colours.js";

const NEAR_THE_END_PX = 160;
const PATIENCE_MS = 600;
const scroller = document.getElementById("scroller");
const list = document.getElementById("entries");
const announcer = document.getElementById("announcer");
const waiting = document.getElementById("waiting");

// A quotation of code is set as it is in the reading.
function markCode(root) {
  for (const { dataset, parentElement } of root.querySelectorAll(".quote > .citation")) {
    parentElement.classList.toggle("verbatim", Boolean(document.getElementById(`s-${dataset.sentence}`)?.closest("pre")));
  }
}

export function fromHtml(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.children) paint(element);
  markCode(template.content);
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

// Returns the entry's element if it has just been finished.
export function place({ order, html }) {
  const element = fromHtml(html).firstElementChild;
  const unfinished = element.matches(".speaking");
  const before = [...list.children].findLast((other) => Number(other.dataset.order) <= order);
  if (before && Number(before.dataset.order) === order) {
    const isStale = unfinished && element.textContent.length <= before.textContent.length;
    if (!before.matches(".speaking") || isStale) return null;
    before.replaceWith(element);
  } else if (before) before.after(element);
  else list.prepend(element);
  window.htmx?.process(element);
  return unfinished ? null : element;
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
  for (const control of words.querySelectorAll("button")) control.remove();
  return words.textContent.replace(/\s+/g, " ").trim();
}

// A screen reader hears each turn once, when it is whole.
export function announce(element) {
  const line = document.createElement("p");
  line.textContent = [element.dataset.role, wordsOf(element)].filter(Boolean).join(": ");
  announcer.append(line);
  if (announcer.children.length > 3) announcer.firstChild.remove();
}

list.addEventListener("htmx:afterSwap", ({ target }) => target.scrollIntoView({ block: "nearest" }));

markCode(list);

// The page puts the summary last, though replies may have come after it.
const summary = list.querySelector(".summary");
[...list.children].find((other) => Number(other.dataset.order) > Number(summary?.dataset.order))?.before(summary);
