// The chips that switch modes. They stay out of sight until asked for.

const chooser = document.getElementById("modes");
const toggle = document.getElementById("show-modes");
const box = document.getElementById("message");
const PANEL = "panel";

function show(shown) {
  chooser.hidden = !shown;
  toggle.ariaExpanded = shown;
  (shown ? chooser.querySelector("[aria-pressed=true]") : box).focus();
}

export function mark(mode) {
  for (const chip of chooser.querySelectorAll("[data-mode]")) chip.ariaPressed = chip.dataset.mode === mode;
  box.placeholder = mode === PANEL ? box.dataset.asking : box.dataset.answering;
}

export const waitsForAnswers = (mode) => mode !== PANEL;

toggle.addEventListener("click", () => show(chooser.hidden));
chooser.addEventListener("click", ({ target }) => target.closest("[data-mode]") && show(false));
chooser.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const chips = [...chooser.querySelectorAll("[data-mode]")];
  if (step) chips.at((chips.indexOf(event.target) + step) % chips.length).focus();
  if (event.key === "Escape") show(false);
  // Space would otherwise be taken for Continue.
  if (event.key === " ") event.stopPropagation();
});
document.addEventListener("keydown", (event) => {
  if (!event.ctrlKey || event.altKey || event.shiftKey || event.key.toLowerCase() !== "m") return;
  event.preventDefault();
  show(chooser.hidden);
});
