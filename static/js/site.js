import { guardUnsent } from "./unsent.js";

guardUnsent();

// The server takes this as the preference of a user who has not chosen a time zone.
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
document.cookie = `time_zone=${zone}; path=/; max-age=31536000; samesite=lax`;

const COPIED_MS = 2000;

// <button data-copy="field-id" data-copied="Copied">. The clipboard needs HTTPS, so the text is selected too.
async function copy(button) {
  const field = document.getElementById(button.dataset.copy);
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    if (!document.execCommand("copy")) return;
  }
  button.dataset.label ??= button.textContent;
  button.textContent = button.dataset.copied;
  setTimeout(() => (button.textContent = button.dataset.label), COPIED_MS);
}

function closeMenus(except) {
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    if (!menu.contains(except)) menu.open = false;
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-copy][data-copied]");
  if (button) copy(button);
  closeMenus(target);
});

document.addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape") return;
  target.closest("details.menu[open]")?.querySelector("summary").focus();
  closeMenus(null);
});

// htmx leaves the page as it was when a request fails, which would look as if nothing had been asked.
// The notice stays until the next click or until that request succeeds, whatever else the page fetches meanwhile.
let failedPath = null;
function setFailed(path) {
  failedPath = path;
  document.getElementById("request-failed").hidden = path === null;
}
document.addEventListener("htmx:afterRequest", ({ detail: { successful, requestConfig } }) => {
  if (successful === false) setFailed(requestConfig.path);
  else if (successful && requestConfig.path === failedPath) setFailed(null);
});
document.addEventListener("htmx:sendError", ({ detail }) => setFailed(detail.requestConfig.path));
document.addEventListener("click", () => failedPath !== null && setFailed(null), { capture: true });
