// The reading beside the conversation: its text, its original pages and its outline.

import { turnTo } from "./sheet.js";
import * as source from "./text.js";

const study = document.getElementById("study");
const text = document.getElementById("text");
const outline = document.getElementById("outline");
const narrow = matchMedia("(max-width: 56rem)");
let pointedAt = null;
let pointings = 0;
let marked = "";
let progress = { unit: null, covered: [], skipped: [] };

export function show(view) {
  study.dataset.view = view;
  if (view !== "panel") study.dataset.side = view;
  const shown = narrow.matches ? view : study.dataset.side;
  for (const tab of study.querySelectorAll(".study-tabs [data-show]")) {
    tab.ariaCurrent = tab.dataset.show === shown ? "true" : null;
    if (tab.dataset.show === shown) tab.hidden = false;
  }
  if (view === "page") showPage();
  if (view === "outline" && !outline.children.length) outline.dispatchEvent(new Event("wanted"));
  document.getElementById(view)?.dispatchEvent(new Event("shown"));
}

function showPage() {
  const sentence = pointedAt?.matches("[data-page]") ? pointedAt : pointedAt?.querySelector("[data-page]");
  const page = Number(sentence?.dataset.page) || 1;
  const cited = [...text.querySelectorAll(`.cited[data-page="${page}"]`)].filter((other) => other !== pointedAt);
  const sentences = pointedAt?.matches(".cited") ? [pointedAt, ...cited] : [];
  turnTo(page, sentences.map(({ id }) => id.slice(2)));
}

function pointAt(element) {
  pointedAt = element;
  element.scrollIntoView({ block: element.matches(".unit") ? "start" : "center" });
  if (study.dataset.side === "page") showPage();
}

function unmark() {
  marked = "";
  for (const sentence of text.querySelectorAll(".cited")) sentence.classList.remove("cited", "chosen");
}

// Marks all that an entry cites, and goes to the citation that was chosen, or else to its first.
export async function markCited(entry, chosen = null) {
  const citations = [...entry.querySelectorAll(".citation")];
  const names = [entry.dataset.order, ...new Set(citations.map(({ dataset }) => dataset.sentence))].join(" ");
  if (!citations.length || (names === marked && !chosen)) return;
  // An entry that grows as it is spoken moves the text only once.
  const hasMoved = marked !== "" && names.startsWith(`${marked} `) && pointedAt?.matches(".cited");
  const isSelecting = text.contains(getSelection().anchorNode) && !getSelection().isCollapsed;
  const pointing = ++pointings;
  if (!hasMoved) unmark();
  marked = names;
  const lead = chosen ?? citations[0];
  const mark = async (citation) => {
    const sentence = await source.sentence(citation);
    if (!sentence || pointing !== pointings) return;
    sentence.classList.add("cited");
    if (citation === chosen) sentence.classList.add("chosen");
    return sentence;
  };
  for (const citation of citations) if (citation !== lead) mark(citation);
  const sentence = await mark(lead);
  if (sentence && (chosen || !(hasMoved || isSelecting))) pointAt(sentence);
}

export function showCitation(citation) {
  show(study.dataset.side === "page" ? "page" : "text");
  unmark();
  markCited(citation.closest(".entry"), citation);
}

async function pointAtUnit(position) {
  const pointing = ++pointings;
  unmark();
  document.getElementById(`unit-${position}`)?.scrollIntoView();
  const unit = await source.unit(position);
  if (unit && pointing === pointings) pointAt(unit);
}

export function showUnit(position) {
  show("text");
  pointAtUnit(position);
}

function markOutline() {
  const [done, passed] = [new Set(progress.covered), new Set(progress.skipped)];
  for (const row of outline.querySelectorAll("[data-unit]")) {
    const position = Number(row.dataset.unit);
    row.classList.toggle("covered", done.has(position));
    row.classList.toggle("skipped", passed.has(position));
    row.ariaCurrent = position === progress.unit ? "step" : null;
  }
}

export function markProgress({ unit, covered, skipped }) {
  const hasMoved = unit !== progress.unit;
  progress = { unit, covered, skipped };
  markOutline();
  document.getElementById("progress").value = covered.length;
  if (!hasMoved) return;
  text.querySelector(".current")?.classList.remove("current");
  document.getElementById(`unit-${unit}`)?.classList.add("current");
  pointAtUnit(unit);
}

outline.addEventListener("htmx:afterSwap", () => {
  markOutline();
  outline.querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
});
narrow.addEventListener("change", () => show(study.dataset.view));
show("panel");
