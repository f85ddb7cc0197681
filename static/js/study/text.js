// The reading's text. The page comes with the part in view, and any other part is fetched when it is needed.

const RETRY_MS = 3000;
const pane = document.getElementById("text");
const fault = document.getElementById("text-fault");
const requests = new Map();
const approaching = new Set();
const watcher = new IntersectionObserver(noteApproach, { root: pane, rootMargin: "150% 0px" });
let isFilling = false;

const unitAt = (position) => document.getElementById(`unit-${position}`);
const isAbsent = (unit) => unit?.classList.contains("absent");

// A part that has not arrived holds its place, so that the scroll bar stands for the whole reading.
function placeholder(position) {
  const unit = Object.assign(document.createElement("div"), { id: `unit-${position}`, className: "unit absent" });
  unit.dataset.position = position;
  watcher.observe(unit);
  return unit;
}

// Its real height differs from its placeholder's, and what is being read must not move.
export function keepingPlace(change) {
  const { top, bottom } = pane.getBoundingClientRect();
  const inView = [...pane.children].filter((unit) => {
    const box = unit.getBoundingClientRect();
    return box.bottom > top && box.top < bottom;
  });
  const anchor = inView.find((unit) => !isAbsent(unit)) ?? inView[0];
  const before = anchor?.getBoundingClientRect().top;
  change();
  if (anchor) pane.scrollTop += anchor.getBoundingClientRect().top - before;
}

function fill(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const arrived of template.content.children) {
    const unit = unitAt(arrived.dataset.position);
    if (!isAbsent(unit)) continue;
    unit.append(...arrived.childNodes);
    unit.classList.remove("absent");
    watcher.unobserve(unit);
    approaching.delete(unit);
  }
  pane.dispatchEvent(new Event("filled"));
}

async function fetchAround(position) {
  while (isAbsent(unitAt(position))) {
    try {
      // Someone who is signed out is redirected, and the sign-in page is not the text.
      const response = await fetch(pane.dataset.address.replace(/0\/$/, `${position}/`), { redirect: "error" });
      if (!response.ok) throw new Error(response.statusText);
      const html = await response.text();
      keepingPlace(() => fill(html));
    } catch {
      fault.hidden = false;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  fault.hidden = true;
}

// The unit's element with its text in it, or null if this session is not shown it.
export async function unit(position) {
  const element = unitAt(position);
  if (!isAbsent(element)) return element;
  if (!requests.has(element)) requests.set(element, fetchAround(position));
  await requests.get(element);
  return element;
}

export async function sentence(citation) {
  await unit(citation.dataset.unit);
  return document.getElementById(`s-${citation.dataset.sentence}`);
}

// One request at a time, so that dragging the scroll bar through a book does not fetch the book.
async function noteApproach(changes) {
  for (const { target, isIntersecting } of changes) {
    if (isIntersecting && isAbsent(target)) approaching.add(target);
    else approaching.delete(target);
  }
  if (isFilling) return;
  isFilling = true;
  while (approaching.size) await unit([...approaching][approaching.size >> 1].dataset.position);
  isFilling = false;
}

// The first and last of each run of units that are open.
const positions = JSON.parse(pane.dataset.units).flatMap(([from, to]) => Array.from({ length: to - from + 1 }, (_, n) => from + n));
const [first, last] = [pane.firstElementChild, pane.lastElementChild].map((each) => Number(each.dataset.position));
keepingPlace(() => {
  pane.prepend(...positions.filter((position) => position < first).map(placeholder));
  pane.append(...positions.filter((position) => position > last).map(placeholder));
});
