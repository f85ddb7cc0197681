// The Page tab: an image of the printed page, with the cited sentences marked on it.

const pane = document.getElementById("page");
const sheet = pane?.querySelector(".sheet");
const image = pane?.querySelector("img");
const loading = document.getElementById("page-loading");
const fault = document.getElementById("page-fault");
let current = 0;
let requests = 0;

const addressOf = (pattern, page) => pattern.replace("/pages/0/", `/pages/${page}/`);

async function boxesOf(page, sentence) {
  const response = await fetch(`${addressOf(pane.dataset.boxes, page)}?sentence=${sentence}`);
  return (await response.json()).boxes;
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
  for (const mark of sheet.querySelectorAll("mark")) mark.remove();
  try {
    const [, ...boxes] = await Promise.all([image.decode(), ...sentences.map((each) => boxesOf(page, each))]);
    if (request !== requests) return;
    sheet.append(...boxes.flat().map(highlight));
    sheet.querySelector("mark")?.scrollIntoView({ block: "center" });
  } catch {
    // The page is still of use without its highlight, and a missing image has its own notice.
  }
}

function highlight(box) {
  const mark = document.createElement("mark");
  const [left, top, width, height] = box.map((share) => `${100 * share}%`);
  Object.assign(mark.style, { left, top, width, height });
  return mark;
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
