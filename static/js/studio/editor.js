// The panel editor: one form, whose tabs, roles and grids are kept in step as it is typed in.

import { drawGrids } from "./grids.js";
import { Roles } from "./roles.js";
import { Tabs } from "./tabs.js";

const form = document.getElementById("editor");
const preview = document.getElementById("preview");
const previewRole = form.elements["preview-role"];
const status = form.querySelector("[data-status]");

const roles = new Roles(form);
const tabs = new Tabs(form, (name) => name === "preview" && htmx.trigger(preview, "preview"));

const typed = () =>
  JSON.stringify([...new FormData(form)].filter(([name]) => name !== "note" && !name.startsWith("preview-")));
let asLoaded;
const isUnsaved = () => "unsaved" in form.dataset || typed() !== asLoaded;

function draw() {
  roles.draw();
  drawGrids(form, roles.members());
  for (const input of form.querySelectorAll("#part-tuning input")) {
    input.closest(".field").classList.toggle("changed", input.valueAsNumber !== Number(input.dataset.default));
  }
  asLoaded ??= typed();
  const message = isUnsaved() ? status?.dataset.unsavedText : "";
  if (status && status.textContent !== message) status.textContent = message;
}

function reveal(element) {
  tabs.showHolderOf(element);
  element.closest("details")?.setAttribute("open", "");
  element.focus();
  element.scrollIntoView({ block: "center" });
}

const actions = {
  add: () => reveal(roles.add().field("name")),
  bringBack: (_, role) => reveal(roles.bringBack(role).card.querySelector("summary")),
  retire: (_, role) => roles.retire(role),
  move: (control, role) => roles.move(role, control),
  reveal: (control) => reveal(document.getElementById(control.dataset.reveal)),
  previewRole: (_, role) => {
    previewRole.value = role.prefix;
    tabs.show("preview").focus();
  },
  reset: () => {
    for (const input of form.querySelectorAll("#part-tuning input")) input.value = input.dataset.default;
  },
};

form.addEventListener("click", (event) => {
  const control = event.target.closest("button, a");
  const name = Object.keys(actions).find((action) => control && action in control.dataset);
  if (!name) return;
  event.preventDefault();
  actions[name](control, roles.holding(control));
  draw();
});

form.addEventListener("input", (event) => {
  if ("previewSpeaker" in event.target.dataset) previewRole.value = event.target.value;
  draw();
});

// Enter in a cell of a grid would otherwise save a version for each number typed.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input:not([name=note])")) event.preventDefault();
});

const warnIfUnsaved = (event) => isUnsaved() && event.preventDefault();
addEventListener("beforeunload", warnIfUnsaved);
form.addEventListener("submit", () => removeEventListener("beforeunload", warnIfUnsaved));

// htmx attaches itself once the document has loaded, which is after a module has run.
htmx.process(preview);
draw();
const address = decodeURIComponent(location.hash.slice(1));
const linked = roles.members().find((role) => address === `edit-${role.field("key").value}`);
const firstFault = form.querySelector("[aria-invalid=true]");
tabs.show(address.replace("show-", ""));
if (firstFault) {
  tabs.showHolderOf(firstFault);
  for (const field of form.querySelectorAll("details [aria-invalid=true]")) field.closest("details").open = true;
} else if (linked) {
  reveal(linked.card.querySelector("summary"));
}
