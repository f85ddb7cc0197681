// Narrows the review page's list of units. Without this script the whole list shows.

const filter = document.querySelector(".finder");
const search = filter.querySelector("input");
const kind = filter.querySelector("select");
const chapters = [...document.querySelectorAll(".chapter")];

function narrow() {
  const words = search.value.toLowerCase().split(/\s+/);
  for (const chapter of chapters) {
    const rows = [...chapter.querySelectorAll("li")];
    for (const row of rows) {
      const text = row.firstElementChild.textContent.toLowerCase();
      row.hidden = !row.matches(kind.value) || !words.every((word) => text.includes(word));
    }
    chapter.hidden = rows.every((row) => row.hidden);
    document.querySelector(`a[href="#${chapter.id}"]`).parentElement.hidden = chapter.hidden;
  }
  document.getElementById("no-match").hidden = chapters.some((chapter) => !chapter.hidden);
}

filter.hidden = false;
filter.addEventListener("input", narrow);
document.querySelector("[data-folds-on-phones]").open = matchMedia("(min-width: 56rem)").matches;
