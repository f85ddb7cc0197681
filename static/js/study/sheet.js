// The Page tab: an image of the printed page, with the cited sentences marked on it.

const pane = document.getElementById("page");
const sheet = pane?.querySelector(".sheet");
const image = pane?.querySelector("img");
const loading = document.getElementById("page-loading");
const fault = document.getElementById("page-fault");
let current = 0;
let requests = 0;
// The sentences on this page, each with its id, its unit and the boxes of its lines.
export let printed = [];

const addressOf = (pattern, page) => pattern.replace("/pages/0/", `/pages/${page}/`);

async function sentencesOn(page) {
  const response = await fetch(addressOf(pane.dataset.boxes, page));
  return (await response.json()).sentences;
}

export async function turnTo(page, sentences) {
  const request = ++requests;
  if (page !== current || !fault.hidden) {
    current = page;
    fault.hidden = true;
    loading.hidden = false;
    pane.scrollTop = 0;
    image.src = addressOf(pane.dataset.image, page);
    document.getElementById("page-number").textContent = page;
  }
  printed = [];
  for (const mark of sheet.querySelectorAll("mark")) mark.remove();
  try {
    const [, found] = await Promise.all([image.decode(), sentencesOn(page)]);
    if (request !== requests) return;
    printed = found;
    paint("cited", sentences);
    sheet.querySelector("mark")?.scrollIntoView({ block: "center" });
    pane.dispatchEvent(new Event("turned"));
  } catch {
    // The page is still of use without its highlight, and a missing image has its own notice.
  }
}

// In place of the marks that this kind had.
export function paint(kind, sentences) {
  for (const mark of sheet.querySelectorAll(`mark[data-kind="${kind}"]`)) mark.remove();
  for (const box of sentences.flatMap((id) => printed.find((each) => each.id === id)?.boxes ?? [])) {
    const mark = sheet.appendChild(document.createElement("mark"));
    const [left, top, width, height] = box.map((share) => `${100 * share}%`);
    Object.assign(mark.style, { left, top, width, height });
    mark.dataset.kind = kind;
  }
}

// Its place in `printed`, or -1.
export function sentenceUnder({ clientX, clientY }) {
  const frame = image.getBoundingClientRect();
  const [x, y] = [(clientX - frame.left) / frame.width, (clientY - frame.top) / frame.height];
  const holds = ([left, top, width, height]) => x >= left && x <= left + width && Math.abs(y - top - height / 2) <= height * 0.8;
  return printed.findIndex(({ boxes }) => boxes.some(holds));
}

pane?.addEventListener("click", (event) => {
  const page = current + Number(event.target.dataset.turn ?? NaN);
  if (page >= 1 && page <= Number(pane.dataset.pages)) turnTo(page, []);
});
for (const outcome of ["load", "error"]) {
  image?.addEventListener(outcome, () => {
    loading.hidden = true;
    fault.hidden = outcome === "load";
  });
}
