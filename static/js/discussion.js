// The side panel of a results page. Each "Discuss" form posts into its frame.

const drawer = () => document.getElementById("discussion");
let opener = null;

function close() {
  if (drawer().hidden) return;
  drawer().hidden = true;
  opener?.focus();
}

document.addEventListener("submit", ({ target, submitter }) => {
  if (!target.matches("[data-discuss]")) return;
  opener = submitter;
  drawer().hidden = false;
  const frame = drawer().querySelector("iframe");
  frame.onload = () => {
    frame.focus();
    frame.contentDocument?.addEventListener("keydown", closeOnEscape, { capture: true });
  };
});

function closeOnEscape({ key, target }) {
  const isBusy = target.ownerDocument.querySelector("dialog[open], .menu[open], #modes:not([hidden])");
  if (key === "Escape" && !isBusy) close();
}

document.addEventListener("click", ({ target }) => target.closest("[data-close-drawer]") && close());
document.addEventListener("keydown", closeOnEscape);
