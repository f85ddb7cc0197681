// A field for each row would be more than a server takes, so only the changes are sent.
document.getElementById("previewed").addEventListener("submit", ({ target }) => {
  const toggled = [...document.querySelectorAll("[data-place]")].filter((box) => box.checked !== box.defaultChecked);
  target.elements.toggled.value = toggled.map(({ dataset }) => dataset.place).join(" ");
});
