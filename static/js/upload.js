// Refuses a file that is too large before it is sent, and says what is happening meanwhile.

for (const form of document.querySelectorAll("form[data-upload]")) {
  const input = form.querySelector("input[type=file]");
  const button = form.querySelector("[data-busy]");
  const label = button.textContent;
  const refusals = Object.assign(document.createElement("div"), { className: "errorlist", role: "alert" });
  input.after(refusals);

  input.addEventListener("change", () => {
    const accepted = new DataTransfer();
    refusals.replaceChildren();
    for (const file of input.files) {
      if (file.size <= Number(input.dataset.maxBytes)) {
        accepted.items.add(file);
      } else {
        refusals.appendChild(document.createElement("p")).textContent = `${input.dataset.tooLarge} ${file.name}`;
      }
    }
    input.files = accepted.files;
  });

  form.addEventListener("submit", () => Object.assign(button, { disabled: true, textContent: button.dataset.busy }));
  // The Back button restores the page as it was left.
  addEventListener("pageshow", () => Object.assign(button, { disabled: false, textContent: label }));
}

// A screen reader hears how each job ends, not every step of its progress.
document.addEventListener("htmx:load", ({ target }) => {
  if (target.matches(".uploads > li:not([hx-get])")) {
    document.getElementById("upload-news").textContent = target.querySelector("[data-news]").textContent;
  }
});

// On a small screen, work under way would be out of sight below the form.
document.querySelector(".uploads > [hx-get]")?.scrollIntoView({ block: "center" });
