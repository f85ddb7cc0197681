// Saves answers as they are typed. One request runs at a time, and carries all that have changed.
const PAUSE_MS = 500;
const RETRY_MS = 3000;
const REFUSED = 409;
const FORBIDDEN = 403;
const KEEPALIVE_BYTES = 30_000; // browsers refuse more than 64 kB in all

const form = document.getElementById("paper");
const status = document.getElementById("saving");
const unanswered = document.getElementById("unanswered");
const cards = [...form.querySelectorAll("[data-answer]")];
const unsaved = new Set();
let timer = null;
let sending = [];
let submitting = false;

function valuesOf(card) {
  return {
    choice: card.querySelector("input:checked")?.value ?? "",
    text: card.querySelector("textarea")?.value ?? "",
  };
}

function post(changed) {
  const fields = changed.flatMap((card) => [...card.querySelectorAll('[type="hidden"], :checked, textarea')]);
  const { tab, csrfmiddlewaretoken } = form.elements;
  const body = new URLSearchParams([...fields, tab, csrfmiddlewaretoken].map(({ name, value }) => [name, value]));
  const keepalive = body.toString().length < KEEPALIVE_BYTES;
  return fetch(form.dataset.save, { method: "POST", body, keepalive, redirect: "manual" });
}

// Signing in again changes the token.
async function renewToken() {
  const page = await fetch(location.href, { redirect: "error" }).then((each) => each.text(), () => "");
  const fresh = new DOMParser().parseFromString(page, "text/html").querySelector('[name="csrfmiddlewaretoken"]');
  if (fresh) form.elements.csrfmiddlewaretoken.value = fresh.value;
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
  if (sending.length || !unsaved.size) return;
  const sent = (sending = [...unsaved]);
  unsaved.clear();
  const response = await post(sent).catch(() => null);
  sending = [];
  if (response?.status === REFUSED) {
    say(await response.text(), true);
  } else if (!response?.ok) {
    const signedOut = response?.type === "opaqueredirect" || response?.status === FORBIDDEN;
    for (const card of sent) unsaved.add(card);
    say(signedOut ? status.dataset.signedOut : status.dataset.failed, true);
    if (response?.status === FORBIDDEN) await renewToken();
    return saveIn(RETRY_MS);
  } else if (!unsaved.size) {
    say(status.dataset.saved);
  }
  saveAll();
}

function countUnanswered() {
  const count = cards.map(valuesOf).filter(({ choice, text }) => !choice && !text.trim()).length;
  unanswered.hidden = count === 0;
  unanswered.textContent = `${unanswered.dataset.words} ${count}`;
}

form.addEventListener("input", ({ target }) => {
  unsaved.add(target.closest("[data-answer]"));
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
  post([...unsaved]).catch(() => null);
});
document.addEventListener("visibilitychange", saveAll);

countUnanswered();
