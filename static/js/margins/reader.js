// A reading with no panel beside it.

import { turnTo } from "../study/sheet.js";
import * as text from "../study/text.js";

const reader = document.getElementById("study");
const pane = document.getElementById("text");

function showPage() {
  const { top } = pane.getBoundingClientRect();
  const first = [...pane.querySelectorAll("[data-page]")].find((each) => each.getBoundingClientRect().bottom > top);
  turnTo(Number(first?.dataset.page) || 1, []);
}

reader.addEventListener("click", ({ target }) => {
  const view = target.closest(".study-tabs [data-show]")?.dataset.show;
  if (!view) return;
  reader.dataset.view = reader.dataset.side = view;
  for (const tab of reader.querySelectorAll(".study-tabs [data-show]")) tab.ariaCurrent = tab === target ? "true" : null;
  if (view === "page") showPage();
});

document.getElementById("go-to").addEventListener("change", async ({ target }) => {
  (await text.unit(target.value))?.scrollIntoView();
  if (reader.dataset.side === "page") showPage();
});

document.getElementById(reader.dataset.opensAt)?.scrollIntoView({ block: "center" });
