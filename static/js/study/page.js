// The study page: connects its parts to the socket.

import * as composer from "./composer.js";
import * as conversation from "./conversation.js";
import * as menu from "./menu.js";
import * as notebook from "./notebook.js";
import * as playback from "./playback.js";
import * as reading from "./reading.js";
import * as tracks from "./tracks.js";
import { Socket } from "./socket.js";

const study = document.getElementById("study");
const fault = document.getElementById("fault");
let status = { busy: true };
let continueWhenIdle = false;
let takeSummary = null;

const socket = new Socket({
  path: study.dataset.socket,
  session: study.dataset.session,
  number: study.dataset.number,
  language: study.dataset.language,
  onFrame,
  onLink(link) {
    study.dataset.link = link;
    for (const id of ["offline", "forbidden"]) document.getElementById(id).hidden = link !== id;
    if (link !== "online") conversation.awaitWords(false);
    showUnsent();
  },
});

const showUnsent = () => conversation.showUnsent([...socket.outbox.values()]);
const isInMode = () => status.mode !== "panel";

function send(action) {
  fault.hidden = true;
  playback.hush();
  conversation.follow({ force: true });
  socket.send(action);
  showUnsent();
  conversation.awaitWords(study.dataset.link !== "offline");
}

const command = (text) => send({ type: "message", text });

function proceed() {
  const isWaiting = [...socket.outbox.values()].some((action) => action.type === "continue");
  if (!isWaiting && !status.complete) send({ type: "continue" });
}

function onFrame(frame, action) {
  if (frame.type === "error" || (frame.type === "refused" && action?.type === "explain")) {
    fault.textContent = frame.message;
    fault.hidden = false;
    if (action?.text && !action.intent) composer.giveBack(action.text);
  }
  if (action?.type === "explain" && frame.type !== "ack") {
    document.querySelector(`[data-explain="${action.message}"]`)?.removeAttribute("disabled");
  }
  if (frame.type === "ack" && String(frame.session) !== study.dataset.session) tracks.open(frame.session);
  if (frame.type === "words") showEntry(frame.entry, { isLatest: true });
  if (frame.type === "update") {
    // First, so that the text comes to rest on what is cited, and not on the start of its part.
    reading.markProgress(frame.status);
    for (const entry of [...frame.entries, frame.summary].filter(Boolean)) showEntry(entry);
    showStatus(frame.status);
  }
  conversation.awaitWords(status.busy || socket.outbox.size > 0);
  conversation.follow();
}

function showEntry(entry, options) {
  const element = conversation.place(entry, options);
  if (!element || entry.kind === "message") return;
  reading.markCited(element);
  if (element.matches(".speaking")) return;
  conversation.announce(element);
  if (takeSummary && element.querySelector("[data-sums-up]")) {
    takeSummary(conversation.wordsOf(element));
    takeSummary = null;
  }
  if (entry.role && !entry.cut) playback.heard(entry.role, conversation.wordsOf(element));
  if (study.dataset.side === "notebook") notebook.refresh();
}

function showStatus(latest) {
  if (latest.html !== status.html) {
    const strip = document.getElementById("status");
    const hadFocus = strip.contains(document.activeElement);
    strip.replaceChildren(conversation.fromHtml(latest.html));
    if (hadFocus) (document.getElementById("continue") ?? document.getElementById("scroller")).focus();
  }
  if (!latest.busy && status.html) document.getElementById("credit")?.dispatchEvent(new Event("moved-on"));
  status = latest;
  study.dataset.busy = status.busy;
  menu.markMode(status.mode);
  composer.expectAnswers(isInMode());
  for (const radio of document.querySelectorAll("[name$=pace]")) radio.checked = radio.value === status.pace;
  if (continueWhenIdle && !status.busy) {
    continueWhenIdle = false;
    proceed();
  }
}

// The second click of a double click would repeat a request, or land on whatever the first one put there.
function ignoreSecondClick(event) {
  if (event.detail < 2 || !event.target.closest("#notebook button, #tracks button, button[hx-post]")) return;
  event.preventDefault();
  event.stopPropagation();
}
document.addEventListener("click", ignoreSecondClick, { capture: true });

function leaveMenu({ show: view, intent, command, mode }) {
  if (view) return menu.close(study.querySelector(".study-tabs [aria-current]"));
  if (!intent && !command) return;
  reading.show("panel");
  menu.close(document.getElementById(mode ? "message" : "scroller"));
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button, .quote");
  const control = button?.matches(".quote") ? button.querySelector(".citation") : button;
  const data = control?.dataset ?? {};
  if (button?.id === "continue") proceed();
  if (data.show) reading.show(data.show);
  if (data.sentence && (control === button || getSelection().isCollapsed)) reading.showCitation(control);
  if (data.read) reading.showUnit(data.read);
  if (data.correct) send({ type: "correct", message: Number(data.correct), intent: data.meant });
  if (data.reply) composer.addressTo(data.reply, data.name);
  if (data.command) command(data.command);
  if (data.explain) {
    // A disabled button would take the focus with it.
    document.getElementById("scroller").focus({ preventScroll: true });
    button.disabled = true;
    send({ type: "explain", message: Number(data.explain) });
  }
  if (button?.closest("#menu")) leaveMenu(data);
  if (data.jump) {
    send({ type: "jump", unit: Number(data.jump) });
    reading.showUnit(data.jump);
    reading.show("panel");
  }
  continueWhenIdle ||= Boolean(data.jump) || "thenContinue" in data;
});

document.addEventListener("change", ({ target }) => {
  if (target.matches("[name$=pace]")) command(`/pace ${target.value}`);
  if (target.dataset.on) command(target.checked ? target.dataset.on : target.dataset.off);
});

const canSumUp = () => study.dataset.link === "online" && isInMode() && !("archived" in study.dataset);

// Leaving a mode sums it up first. A second press leaves the page.
document.getElementById("leave")?.addEventListener("click", (event) => {
  if (!canSumUp()) return;
  event.preventDefault();
  command("/mode panel");
});

// The drawer that holds this page has closed. One that was only glanced at keeps its open question.
document.addEventListener("put-away", ({ detail }) => {
  if (!canSumUp() || !document.querySelector(".entry.student")) return;
  takeSummary = detail;
  command("/mode panel");
});

const token = JSON.parse(document.body.getAttribute("hx-headers"))["X-CSRFToken"];

// The time on a unit counts when the student goes on from it, or else when they leave.
document.addEventListener("visibilitychange", () => {
  const address = document.getElementById("credit")?.getAttribute("hx-get");
  if (document.hidden && address) navigator.sendBeacon(address, new URLSearchParams({ csrfmiddlewaretoken: token }));
});

// A form that came over the socket was rendered with no request, and so with no token.
document.addEventListener("submit", ({ target }) => {
  if (!target.matches("[data-needs-token]")) return;
  target.append(Object.assign(document.createElement("input"), { type: "hidden", name: "csrfmiddlewaretoken", value: token }));
});

// Space belongs to a control that was reached by keyboard, but not to one that was merely clicked last.
let focusedByPointer = false;
document.addEventListener("pointerdown", () => (focusedByPointer = true));
document.addEventListener("keydown", (event) => {
  if (event.key === "Tab") focusedByPointer = false;
  if (event.key !== " " || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  const { target } = event;
  if (target.closest("dialog, .margin, #picked, #menu[open], #notebook, #tracks, .section-question form") || (target.matches("textarea") && target.value !== "")) return;
  if (target.matches("button, summary, input, select") && !focusedByPointer) return;
  event.preventDefault();
  if (target.matches("button, summary, input")) target.blur();
  if (!event.repeat) proceed();
});

// The lines about the voice and credit keep themselves up to date. Nobody asked, so the outcome is not news.
for (const name of ["htmx:afterRequest", "htmx:sendError"]) {
  document.body.addEventListener(name, (event) => ["voice", "credit"].includes(event.detail.requestConfig?.elt.id) && event.stopPropagation());
}

composer.listen(send);
// Until now, a press of Continue would have been lost.
document.getElementById("status")?.removeAttribute("inert");
document.body.addEventListener("marked", () => document.getElementById("credit")?.dispatchEvent(new Event("moved-on")));
document.addEventListener("ask-panel", ({ detail }) => {
  reading.show("panel");
  composer.askAbout(detail);
});
playback.whenAutoplayIsDue(() => status.busy || isInMode() || proceed());
showUnsent();
conversation.follow();
