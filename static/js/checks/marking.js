// A digit gives a score, and the right arrow skips. A letter never acts: it begins the reason.
const form = document.getElementById("ruling");
const { reason } = form.elements;
let chosen = null; // a score that waits for its reason

function press(control) {
  control.focus();
  control.click();
}

document.addEventListener("keydown", (event) => {
  if (!reason || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const control = form.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (event.target === reason) {
    if (event.key !== "Enter") return;
    event.preventDefault();
    chosen ? press(chosen) : form.querySelector('[name="score"]').focus();
  } else if (control) {
    event.preventDefault();
    press(control);
  } else if (/^\p{L}$/u.test(event.key)) {
    reason.focus();
  }
});

form.addEventListener("submit", (event) => {
  if (!("needsReason" in form.dataset) || event.submitter.value === "keep" || reason.value.trim()) return;
  event.preventDefault();
  chosen?.removeAttribute("aria-pressed");
  chosen = event.submitter;
  chosen.setAttribute("aria-pressed", "true");
  reason.focus();
});
