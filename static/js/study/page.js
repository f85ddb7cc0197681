// The study page: connects its parts to the socket.

import * as composer from "./composer.js";
import * as conversation from "./conversation.js";
import * as modes from "./modes.js";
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
  number: study.dataset.number,
  language: study.dataset.language,
  onFrame,
  onLink(link) {
    study.dataset.link = link;
    for (const id of ["offline", "forbidden"]) document.getElementById(id).hidden = link !== id;
    if (link !== "online") conversation.awaitWords(false);
  },
});

function send(action) {
  fault.hidden = true;
  playback.hush();
  conversation.follow({ force: true });
  socket.send(action);
  conversation.awaitWords(study.dataset.link !== "offline");
}

const command = (text) => send({ type: "message", text });

function proceed() {
  const isWaiting = [...socket.outbox.values()].some((action) => action.type === "continue");
  if (!isWaiting && !status.complete) send({ type: "continue" });
}

function onFrame(frame, action) {
  if (frame.type === "error") {
    fault.textContent = frame.message;
    fault.hidden = false;
    if (action?.text && !action.intent) composer.giveBack(action.text);
  }
  if (frame.type === "ack" && String(frame.session) !== study.dataset.session) tracks.open(frame.session);
  if (frame.type === "words") conversation.place(frame.entry);
  if (frame.type === "update") {
    for (const entry of [...frame.entries, frame.summary].filter(Boolean)) showEntry(entry);
    showStatus(frame.status);
  }
  conversation.awaitWords(status.busy || socket.outbox.size > 0);
  conversation.follow();
}

function showEntry(entry) {
  const finished = conversation.place(entry);
  if (!finished || entry.kind === "message") return;
  conversation.announce(finished);
  if (takeSummary && finished.querySelector("[data-sums-up]")) {
    takeSummary(conversation.wordsOf(finished));
    takeSummary = null;
  }
  if (entry.role && !entry.cut) playback.heard(entry.role, conversation.wordsOf(finished));
  if (study.dataset.side === "notebook") document.getElementById("notebook").dispatchEvent(new Event("shown"));
}

function showStatus(latest) {
  if (latest.html !== status.html) {
    const strip = document.getElementById("status");
    const hadFocus = strip.contains(document.activeElement);
    strip.replaceChildren(conversation.fromHtml(latest.html));
    if (hadFocus) (document.getElementById("continue") ?? document.getElementById("scroller")).focus();
  }
  status = latest;
  study.dataset.busy = status.busy;
  reading.markProgress(status);
  modes.mark(status.mode);
  for (const radio of document.querySelectorAll("[name$=pace]")) radio.checked = radio.value === status.pace;
  if (continueWhenIdle && !status.busy) {
    continueWhenIdle = false;
    proceed();
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button, .quote");
  const data = (button?.matches(".quote") ? button.querySelector(".citation") : button)?.dataset ?? {};
  if (button?.id === "continue") proceed();
  if (data.show) reading.show(data.show);
  if (data.sentence && getSelection().isCollapsed) reading.showSentence(data.sentence);
  if (data.read) reading.showUnit(data.read);
  if (data.correct) send({ type: "correct", message: Number(data.correct), intent: data.meant });
  if (data.reply) composer.addressTo(data.reply, data.name);
  if (data.command) command(data.command);
  if (data.command) button.closest(".menu")?.removeAttribute("open");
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

const canSumUp = () => study.dataset.link === "online" && status.mode !== "panel" && !("archived" in study.dataset);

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

// A form that came over the socket was rendered with no request, and so with no token.
document.addEventListener("submit", ({ target }) => {
  if (!target.matches("[data-needs-token]")) return;
  const value = JSON.parse(document.body.getAttribute("hx-headers"))["X-CSRFToken"];
  target.append(Object.assign(document.createElement("input"), { type: "hidden", name: "csrfmiddlewaretoken", value }));
});

// Space belongs to a control that was reached by keyboard, but not to one that was merely clicked last.
let focusedByPointer = false;
document.addEventListener("pointerdown", () => (focusedByPointer = true));
document.addEventListener("keydown", (event) => {
  if (event.key === "Tab") focusedByPointer = false;
  if (event.key !== " " || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  const { target } = event;
  if (target.closest("dialog, #notebook, #tracks, .section-question form") || (target.matches("textarea") && target.value !== "")) return;
  if (target.matches("button, summary, input, select") && !focusedByPointer) return;
  event.preventDefault();
  if (target.matches("button, summary, input")) target.blur();
  if (!event.repeat) proceed();
});

composer.listen(send);
reading.offerToAsk(composer.askAbout);
playback.whenAutoplayIsDue(() => status.busy || modes.waitsForAnswers(status.mode) || proceed());
conversation.follow();
