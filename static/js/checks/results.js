// Written answers are marked after the page has loaded, and may turn out to be misses for the tutor.
document.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful || detail.requestConfig.elt.id !== "total") return;
  const page = new DOMParser().parseFromString(detail.xhr.responseText, "text/html");
  const [shown, fresh] = [document, page].map((root) => root.querySelector(".tutor-offer"));
  if (shown?.textContent === fresh?.textContent) return;
  shown?.remove();
  if (fresh) document.getElementById("discussion").before(fresh);
});
