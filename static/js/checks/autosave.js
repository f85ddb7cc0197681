// Saves each answer as it is typed. One request runs at a time, so an older text never overwrites a newer.
const PAUSE_MS = 500;
const RETRY_MS = 3000;
const REFUSED = 409;
const FORBIDDEN = 403;

const form = document.getElementById("paper");
const status = document.getElementById("saving");
const unanswered = document.getElementById("unanswered");
const cards = [...form.querySelectorAll("[data-save]")];
const unsaved = new Set();
let timer = null;
let sending = null;
let submitting = false;

function valuesOf(card) {
  return {
    choice: card.querySelector("input:checked")?.value ?? "",
    text: card.querySelector("textarea")?.value ?? "",
  };
}

function post(card) {
  const token = form.elements.csrfmiddlewaretoken.value;
  const body = new URLSearchParams({ ...valuesOf(card), csrfmiddlewaretoken: token });
  return fetch(card.dataset.save, { method: "POST", body, keepalive: true, redirect: "manual" });
}

function say(words, isTrouble = false) {
  status.textContent = words;
  status.classList.toggle("trouble", isTrouble);
}

function saveIn(milliseconds) {
  clearTimeout(timer);
  timer = setTimeout(saveAll, milliseconds);
}

async function saveAll() {
  if (sending || !unsaved.size) return;
  for (const card of unsaved) {
    unsaved.delete(card);
    sending = card;
    const response = await post(card).catch(() => null);
    sending = null;
    if (response?.status === REFUSED) return say(await response.text(), true);
    if (!response?.ok) {
      const signedOut = response?.type === "opaqueredirect" || response?.status === FORBIDDEN;
      unsaved.add(card);
      say(signedOut ? status.dataset.signedOut : status.dataset.failed, true);
      return saveIn(RETRY_MS);
    }
  }
  say(status.dataset.saved);
}

function countUnanswered() {
  const count = cards.map(valuesOf).filter(({ choice, text }) => !choice && !text.trim()).length;
  unanswered.hidden = count === 0;
  unanswered.textContent = `${unanswered.dataset.words} ${count}`;
}

form.addEventListener("input", ({ target }) => {
  unsaved.add(target.closest("[data-save]"));
  if (!status.classList.contains("trouble")) say("");
  countUnanswered();
  saveIn(target.type === "radio" ? 0 : PAUSE_MS);
});
form.addEventListener("focusout", saveAll);
form.addEventListener("submit", () => (submitting = true));

// The form itself carries every answer when it is submitted.
window.addEventListener("beforeunload", (event) => {
  if (submitting || !unsaved.size) return;
  if (status.classList.contains("trouble")) event.preventDefault();
  for (const card of unsaved) post(card).catch(() => null);
});
document.addEventListener("visibilitychange", saveAll);

countUnanswered();
