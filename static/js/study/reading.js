// The reading beside the conversation: its text, its original pages and its outline.

import { turnTo } from "./sheet.js";

const study = document.getElementById("study");
const text = document.getElementById("text");
const narrow = matchMedia("(max-width: 56rem)");
let pointedAt = null;
let currentUnit = null;

export function show(view) {
  study.dataset.view = view;
  if (view !== "panel") study.dataset.side = view;
  const shown = narrow.matches ? view : study.dataset.side;
  for (const tab of study.querySelectorAll("[data-show]")) {
    if (tab.dataset.show === shown) tab.setAttribute("aria-current", "true");
    else tab.removeAttribute("aria-current");
  }
  if (view === "page") showPage();
  document.getElementById(view)?.dispatchEvent(new Event("shown"));
}

function showPage() {
  const sentence = pointedAt?.matches("[data-page]") ? pointedAt : pointedAt?.querySelector("[data-page]");
  turnTo(Number(sentence?.dataset.page) || 1, sentence === pointedAt ? sentence?.id.slice(2) : null);
}

function pointAt(element) {
  pointedAt = element;
  text.querySelector(".cited")?.classList.remove("cited");
  const isSentence = element.matches("[data-page]");
  if (isSentence) element.classList.add("cited");
  const scroll = () => element.scrollIntoView({ block: isSentence ? "center" : "start" });
  scroll();
  // Units out of sight have only a guessed height until they are first drawn.
  requestAnimationFrame(() => requestAnimationFrame(scroll));
  if (study.dataset.side === "page") showPage();
}

export function showSentence(id) {
  const sentence = document.getElementById(`s-${id}`);
  if (!sentence) return;
  show(study.dataset.side === "page" ? "page" : "text");
  pointAt(sentence);
}

export function showUnit(position) {
  show("text");
  pointAt(document.getElementById(`unit-${position}`));
}

export function markProgress({ unit, covered, skipped }) {
  const [done, passed] = [new Set(covered), new Set(skipped)];
  for (const row of document.querySelectorAll("#outline [data-unit]")) {
    const position = Number(row.dataset.unit);
    row.classList.toggle("covered", done.has(position));
    row.classList.toggle("skipped", passed.has(position));
    row.ariaCurrent = position === unit ? "step" : null;
  }
  document.getElementById("progress").value = done.size + passed.size;
  if (unit === currentUnit) return;
  currentUnit = unit;
  text.querySelector(".current")?.classList.remove("current");
  const element = document.getElementById(`unit-${unit}`);
  element?.classList.add("current");
  if (element) pointAt(element);
}

// Offers to ask about any words that are selected in the text.
export function offerToAsk(onAsk) {
  const button = document.getElementById("ask");
  let selected = "";
  document.addEventListener("selectionchange", () => {
    const selection = getSelection();
    const words = text.contains(selection.anchorNode) ? selection.toString().replace(/\s+/g, " ").trim() : "";
    if (words) selected = words;
    button.hidden = !words && document.activeElement !== button;
  });
  button.addEventListener("pointerdown", (event) => event.preventDefault());
  button.addEventListener("click", () => {
    getSelection().removeAllRanges();
    button.hidden = true;
    show("panel");
    onAsk(selected);
  });
}

narrow.addEventListener("change", () => show(study.dataset.view));
show("panel");
