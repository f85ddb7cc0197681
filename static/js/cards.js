// The review card by keyboard: Space turns it over, and 1 to 4 rate it. The keys work only inside the card.

const card = document.getElementById("flashcard");
const answer = card.querySelector("details");

answer.addEventListener("toggle", () => answer.open && document.getElementById("back").focus());

card.addEventListener("keydown", (event) => {
  if (!answer.open || event.repeat || event.ctrlKey || event.altKey || event.metaKey) return;
  const rating = [...card.elements.rating].find((button) => button.value === event.key);
  if (!rating) return;
  event.preventDefault();
  rating.click();
});
