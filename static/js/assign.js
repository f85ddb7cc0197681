// Choosing where a range starts makes it that one section, until its end has been chosen too.

const { first, last } = document.getElementById("assignment").elements;
let endIsChosen = last.value !== "";

last.addEventListener("change", () => (endIsChosen = true));
first.addEventListener("change", () => {
  if (!endIsChosen) last.value = first.value;
});
