// The drawer of a results page. Each "Discuss" form posts into its frame.

const drawer = document.getElementById("discussion");
const frame = drawer.querySelector("iframe");
const hasRoomBeside = matchMedia("(min-width: 60rem)");
let opener = null;

// The discussion sums itself up, and the summary stays under its question.
function sumUp() {
  const summary = opener?.closest(".afterwards").querySelector("[data-summary]");
  if (!summary) return;
  const show = (words) => {
    const notice = Object.assign(document.createElement("p"), { className: "notice", textContent: words });
    summary.replaceChildren(notice);
  };
  frame.contentDocument?.dispatchEvent(new CustomEvent("put-away", { detail: show }));
}

function closeOnEscape({ key, target }) {
  const isBusy = target.ownerDocument.querySelector("#consent[open], .menu[open]");
  if (key === "Escape" && !isBusy) drawer.close();
}

document.addEventListener("submit", ({ target, submitter }) => {
  if (!target.matches("[data-discuss]")) return;
  opener = submitter;
  // Where the drawer covers the page, the focus must not wander behind it.
  if (!drawer.open) hasRoomBeside.matches ? drawer.show() : drawer.showModal();
});

frame.addEventListener("load", () => {
  if (!drawer.open) return;
  frame.focus();
  frame.contentDocument?.addEventListener("keydown", closeOnEscape, { capture: true });
});

drawer.addEventListener("close", () => {
  sumUp();
  opener?.focus();
});
drawer.querySelector("button").addEventListener("click", () => drawer.close());
document.addEventListener("keydown", closeOnEscape);
