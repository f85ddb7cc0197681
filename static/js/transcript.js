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
