// Which words are picked: by the browser's selection in the Text view, by sentence in the Page view, or by keys.

import * as sheet from "../study/sheet.js";
import * as text from "../study/text.js";

const textPane = document.getElementById("text");
const pagePane = document.getElementById("page");
const tools = document.getElementById("picked");
const news = document.getElementById("margin-news");
const STEPS = { ArrowRight: 1, ArrowLeft: -1 };
let run = null; // the first and last of the picked sentences, as places in the view's list
let isDragging = false;
// { words, place: { first, last, start, end } }. Offsets count characters, as the server does.
export let picked = null;

const idOf = (sentence) => sentence.id.slice(2);
const sentencesIn = (pane) => [...pane.querySelectorAll('.unit [id^="s-"]')];
const ordered = ([from, to]) => [Math.min(from, to), Math.max(from, to) + 1];

function offer(found) {
  if (found) picked = found;
  tools.hidden = !found && !tools.contains(document.activeElement);
}

export function letGo() {
  getSelection().removeAllRanges();
  if (pagePane) sheet.paint("picked", []);
  tools.hidden = true;
}

function offsetIn(sentence, node, offset) {
  if (!sentence.matches("span") || !sentence.contains(node)) return null;
  const before = new Range();
  before.setStart(sentence, 0);
  before.setEnd(node, offset);
  return [...before.toString()].length;
}

function selected() {
  const selection = getSelection();
  const range = selection.isCollapsed ? null : selection.getRangeAt(0);
  if (!range || !textPane.contains(range.commonAncestorContainer) || range.startContainer.parentElement.closest(".margin")) return null;
  const startIn = (sentence) => offsetIn(sentence, range.startContainer, range.startOffset) ?? 0;
  const endIn = (sentence) => offsetIn(sentence, range.endContainer, range.endOffset) ?? [...sentence.textContent].length;
  const touched = sentencesIn(textPane).filter((each) => range.intersectsNode(each) && startIn(each) < endIn(each));
  const [first, last] = [touched[0], touched.at(-1)];
  const words = touched.map((each) => [...each.textContent].slice(startIn(each), endIn(each)).join("")).join(" ");
  return {
    words: (words || selection.toString()).replace(/\s+/g, " ").trim(),
    place: first ? { first: idOf(first), last: idOf(last), start: startIn(first), end: last.matches("span") ? endIn(last) : "" } : {},
  };
}

async function pickOnPage() {
  const sentences = sheet.printed.slice(...ordered(run));
  sheet.paint("picked", sentences.map(({ id }) => id));
  const elements = await Promise.all(sentences.map(({ id, unit }) => text.sentence({ dataset: { sentence: id, unit } })));
  offer({ words: elements.map((each) => each?.textContent).join(" "), place: { first: sentences[0].id, last: sentences.at(-1).id } });
  return pagePane.querySelector('mark[data-kind="picked"]');
}

function pickInText(sentences) {
  const [from, to] = ordered(run);
  getSelection().setBaseAndExtent(sentences[from], 0, sentences[to - 1], sentences[to - 1].childNodes.length);
  offer(selected());
  return sentences[run[1]];
}

// From the picked sentences if they are in view, and else from the first that is.
function startOfRun(sentences) {
  const { top, bottom } = textPane.getBoundingClientRect();
  const isInView = (each) => each.getBoundingClientRect().bottom > top && each.getBoundingClientRect().top < bottom;
  const ends = [picked?.place.first, picked?.place.last].map((id) => sentences.findIndex((each) => idOf(each) === id));
  if (!ends.includes(-1) && isInView(sentences[ends[1]])) return ends;
  const first = sentences.findIndex(isInView);
  return [first, first - 1];
}

async function onKey(event) {
  const { key, target, shiftKey } = event;
  if (target !== event.currentTarget || event.altKey || event.ctrlKey || event.metaKey) return;
  if (key === "Enter" && !tools.hidden) {
    event.preventDefault();
    tools.querySelector("button")?.focus();
  }
  if (key === "Escape") letGo();
  const sentences = target === textPane ? sentencesIn(textPane) : sheet.printed;
  if (!STEPS[key] || !sentences.length) return;
  event.preventDefault();
  const [from, to] = target === textPane ? startOfRun(sentences) : (run ?? [0, -1]);
  const next = Math.min(Math.max(to + STEPS[key], 0), sentences.length - 1);
  run = [shiftKey ? Math.min(Math.max(from, 0), sentences.length - 1) : next, next];
  (target === textPane ? pickInText(sentences) : await pickOnPage())?.scrollIntoView({ block: "nearest" });
  news.textContent = picked.words;
}

export const paneInView = () => (document.getElementById("study").dataset.side === "page" ? pagePane : textPane);

document.addEventListener("selectionchange", () => paneInView() === textPane && offer(selected()));
for (const pane of [textPane, pagePane]) pane?.addEventListener("keydown", onKey);
tools.addEventListener("pointerdown", (event) => event.preventDefault());
tools.addEventListener("keydown", ({ key, target }) => {
  if (STEPS[key]) (STEPS[key] > 0 ? target.nextElementSibling : target.previousElementSibling)?.focus();
  if (key === "Escape") paneInView().focus();
});
document.querySelector(".study-tabs").addEventListener("click", letGo);
pagePane?.addEventListener("turned", () => {
  run = null;
  letGo();
});
pagePane?.querySelector(".sheet").addEventListener("pointerdown", (event) => {
  const at = sheet.sentenceUnder(event);
  isDragging = at >= 0 && event.pointerType === "mouse";
  if (at < 0) return letGo();
  run = [event.shiftKey && run ? run[0] : at, at];
  pickOnPage();
});
pagePane?.addEventListener("pointermove", (event) => {
  const at = isDragging && event.buttons ? sheet.sentenceUnder(event) : -1;
  if (at < 0 || at === run[1]) return;
  run = [run[0], at];
  pickOnPage();
});
pagePane?.addEventListener("pointercancel", letGo);
