// The Page tab: an image of the printed page, with the cited sentence marked on it.

const pane = document.getElementById("page");
const sheet = pane?.querySelector(".sheet");
const image = pane?.querySelector("img");
let current = 0;
let requests = 0;

const addressOf = (pattern, page) => pattern.replace("/pages/0/", `/pages/${page}/`);

export async function turnTo(page, sentence) {
  const request = ++requests;
  if (page !== current) {
    current = page;
    image.src = addressOf(pane.dataset.image, page);
    document.getElementById("page-number").textContent = page;
  }
  sheet.replaceChildren(image);
  if (!sentence) return;
  try {
    const response = await fetch(`${addressOf(pane.dataset.boxes, page)}?sentence=${sentence}`);
    const [{ boxes }] = await Promise.all([response.json(), image.decode()]);
    if (request !== requests) return;
    sheet.append(...boxes.map(highlight));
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
  if (page >= 1 && page <= Number(pane.dataset.pages)) turnTo(page, null);
});
for (const outcome of ["load", "error"]) {
  image?.addEventListener(outcome, () => (document.getElementById("page-fault").hidden = outcome === "load"));
}
