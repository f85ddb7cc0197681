// The message box, the quick messages, and the question that comes before a student's words first go to a provider.

const form = document.getElementById("composer");
const box = document.getElementById("message");
const selection = document.getElementById("selection");
const addressee = document.getElementById("addressee");
const consent = document.getElementById("consent");
const draftKey = `draft-${document.getElementById("study").dataset.session}`;

const hasDraft = () => box.value.trim() !== "";

export function expectAnswers(isExpected) {
  box.placeholder = isExpected ? box.dataset.answering : box.dataset.asking;
}

// A message, a note, or the answer to a question.
export const isTyping = () => hasDraft() || Boolean(document.activeElement?.matches("textarea:not(#message)"));

function setText(text) {
  box.value = text;
  sessionStorage.setItem(draftKey, text);
}

export function askAbout(passage) {
  selection.hidden = !passage;
  selection.querySelector("q").textContent = passage;
  if (passage) box.focus();
}

export function addressTo(role, name) {
  addressee.hidden = !role;
  addressee.dataset.role = role;
  addressee.querySelector("strong").textContent = name;
  if (role) box.focus();
}

// A message that the server turned down goes back into the box.
export function giveBack(text) {
  setText([text, box.value].filter(Boolean).join("\n"));
}

function askConsent() {
  consent.showModal();
  return new Promise((resolve) => consent.addEventListener("close", resolve, { once: true }));
}

export function listen(send) {
  async function say(text, intent) {
    if (document.getElementById("voice").hasAttribute("data-undecided")) await askConsent();
    send({ type: "message", text, intent, selection: selection.querySelector("q").textContent, to: addressee.dataset.role });
    if (!intent) setText("");
    askAbout("");
    addressTo("", "");
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!hasDraft()) return;
    say(box.value, "");
  });
  document.getElementById("menu").addEventListener("click", ({ target }) => {
    if (target.dataset.intent) say(target.textContent, target.dataset.intent);
  });
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    form.requestSubmit();
  });
}

box.value = sessionStorage.getItem(draftKey) ?? "";
box.addEventListener("input", () => sessionStorage.setItem(draftKey, box.value));
selection.querySelector("button").addEventListener("click", () => askAbout(""));
addressee.querySelector("button").addEventListener("click", () => addressTo("", ""));
consent?.addEventListener("htmx:afterRequest", () => consent.close());
document.getElementById("choose-voice")?.addEventListener("click", askConsent);
