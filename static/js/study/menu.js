// The one menu, which holds all that a newcomer does not need.

const menu = document.getElementById("menu");
const modes = document.getElementById("modes");
const seminar = document.getElementById("seminar");
const box = document.getElementById("message");

export function markMode(mode) {
  for (const button of modes.querySelectorAll("[data-mode]")) button.ariaPressed = button.dataset.mode === mode;
}

// The focus goes where the choice takes effect, since what held it is now out of sight.
export function close(destination) {
  menu.open = false;
  destination.focus();
}

// These choices can be changed by a typed command too, so they are read afresh each time that they are shown.
for (const details of [menu, seminar]) {
  details.addEventListener("toggle", () => {
    if (menu.open && seminar.open) seminar.querySelector("[hx-get]").dispatchEvent(new Event("wanted"));
  });
}

modes.addEventListener("keydown", (event) => {
  const step = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...modes.querySelectorAll("[data-mode]")];
  buttons.at((buttons.indexOf(event.target) + step) % buttons.length).focus();
});

document.addEventListener("keydown", (event) => {
  if (!event.ctrlKey || event.altKey || event.shiftKey || event.key.toLowerCase() !== "m") return;
  event.preventDefault();
  if (menu.open && modes.open) return close(box);
  menu.open = modes.open = true;
  modes.querySelector("[aria-pressed=true]").focus();
});
