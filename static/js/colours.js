// Gives each role its colour. The content security policy allows no style attribute in markup.

export function paint(root) {
  for (const element of [root, ...root.querySelectorAll("[data-colour]")]) {
    if (element.dataset.colour) element.style.setProperty("--role", element.dataset.colour);
  }
}

paint(document.body);
document.body.addEventListener("htmx:load", (event) => paint(event.target));
