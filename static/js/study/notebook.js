// The notebook. What the server sends takes its place around any note that is being written, never over it.

const pane = document.getElementById("notebook");

function isInUse(form) {
  const { text, kind } = form.elements;
  const isChanged = text.value !== text.defaultValue || kind.value !== (kind.querySelector("[selected]") ?? kind[0]).value;
  return isChanged || form.contains(document.activeElement);
}

function merge(fresh, kept) {
  for (const child of [...pane.children]) if (!kept.includes(child)) child.remove();
  let previous = null;
  for (const child of [...fresh.children]) {
    const own = kept.find((form) => form.id === child.id);
    if (!own && previous) previous.after(child);
    else if (!own) pane.prepend(child);
    previous = own ?? child;
    window.htmx.process(previous);
  }
}

pane.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap) return;
  detail.shouldSwap = false;
  const template = document.createElement("template");
  template.innerHTML = detail.serverResponse;
  // Someone who is signed out is sent the sign-in page.
  if (!template.content.getElementById("note-new")) return;
  const { elt: sender, parameters } = detail.requestConfig;
  const isRefused = template.content.querySelector(".error");
  const isSaved = (form) => form === sender && !isRefused && form.elements.text.value === parameters.text;
  const hadFocus = pane.contains(document.activeElement);
  merge(template.content, [...pane.querySelectorAll("form")].filter((form) => isInUse(form) && !isSaved(form)));
  if (!hadFocus || pane.contains(document.activeElement)) return;
  (document.getElementById(sender.id) ?? document.getElementById("note-new")).querySelector("button").focus();
});

export function refresh() {
  pane.dispatchEvent(new Event("shown"));
}
