// A transcript has no text beside it, so a citation opens its sentence in place.

import "./colours.js";

for (const citation of document.querySelectorAll("button.citation")) {
  const sentence = Object.assign(document.createElement("q"), { textContent: citation.title, hidden: true });
  citation.after(" ", sentence);
  citation.ariaExpanded = "false";
  citation.addEventListener("click", () => {
    sentence.hidden = !sentence.hidden;
    citation.ariaExpanded = String(!sentence.hidden);
  });
}

// Of a turn's actions it has only "Save as a card", which needs no folding away.
for (const actions of document.querySelectorAll("details.actions")) actions.open = true;
