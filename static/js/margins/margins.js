// The margins of any page that shows a reading: adding to them, acting in them, and hearing of changes.

import * as items from "./items.js";
import * as picking from "./picking.js";
import { post, send } from "./sending.js";

const dialog = document.getElementById("annotating");
const form = dialog.querySelector("form");
const tools = document.getElementById("picked");
const like = document.getElementById("like");
const address = form.getAttribute("action");
const { kind, text, audience } = form.elements;
const TYPING_MS = 600;
const RECONNECT_MS = 5000;
const FORBIDDEN = 4403;
let place = {};
let comparedWords = "";
let typing = null;

function showFields() {
  const isShared = ["group", "class"].includes(audience.value);
  for (const part of form.querySelectorAll("[data-for], [data-if-shared]")) {
    part.hidden = !(part.dataset.for?.includes(kind.value) ?? true) || ("ifShared" in part.dataset && !isShared);
  }
  like.hidden = kind.value !== "question";
}

// Whether it has shown something that was not there before.
async function showLike() {
  clearTimeout(typing);
  if (kind.value !== "question" || text.value === comparedWords) return false;
  comparedWords = text.value;
  const response = await post(dialog.dataset.like, new FormData(form)).catch(() => null);
  const before = like.textContent;
  if (response?.ok) like.innerHTML = await response.text();
  return like.children.length > 0 && like.textContent !== before;
}

async function add(data, beside) {
  const response = await send(address, new URLSearchParams({ ...data, ...place }), beside);
  if (!response) return null;
  const { id } = await response.json();
  picking.letGo();
  document.getElementById("margin-news").textContent = dialog.dataset.added;
  return id;
}

tools.addEventListener("click", async ({ target: { dataset } }) => {
  ({ place } = picking.picked);
  if ("asksPanel" in dataset) {
    picking.letGo();
    document.dispatchEvent(new CustomEvent("ask-panel", { detail: picking.picked.words }));
  } else if (dataset.kind === "highlight") {
    if (!(await add({ kind: "highlight" }, tools))) return;
    picking.paneInView().focus({ preventScroll: true });
    items.refresh();
  } else if (dataset.kind) {
    kind.value = dataset.kind;
    audience.value = dataset.audience ?? audience.value;
    document.getElementById("annotating-quote").textContent = picking.picked.words;
    showFields();
    picking.paneInView().focus({ preventScroll: true });
    dialog.showModal();
  }
});

form.addEventListener("change", showFields);
form.querySelector("[data-closes]").addEventListener("click", () => dialog.close());
text.addEventListener("input", () => {
  clearTimeout(typing);
  typing = setTimeout(showLike, TYPING_MS);
});
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const id = !(await showLike()) && (await add(Object.fromEntries(new FormData(form)), form));
  if (!id) return;
  text.value = like.textContent = comparedWords = "";
  dialog.close();
  await items.refreshItem(id);
  items.reveal(id);
});

document.getElementById("text").addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: sent, submitter } = event;
  const { id } = sent.closest(".in-margin");
  const boxId = sent.querySelector("textarea")?.id;
  if (!(await send(sent.getAttribute("action"), new FormData(sent, submitter), sent))) return;
  // The thread may have been drawn again meanwhile, with the box moved into it.
  const box = document.getElementById(boxId);
  if (box) box.value = box.defaultValue;
  box?.closest(".more")?.removeAttribute("open");
  items.refreshItem(id);
});

// The socket says "refresh" whenever it opens, so nothing is missed while it is down.
function listen() {
  const socket = new WebSocket(new URL(dialog.dataset.socket, location.href.replace(/^http/, "ws")));
  socket.addEventListener("message", ({ data }) => {
    const frame = JSON.parse(data);
    if (frame.type === "thread") items.refreshThread(frame.id);
    else items.refresh();
  });
  socket.addEventListener("close", ({ code }) => code === FORBIDDEN || setTimeout(listen, RECONNECT_MS));
}

items.refresh().then(() => items.reveal(location.hash.slice(1)));
listen();
