// A button that replaces its own card takes the focus with it, so the new card is given the focus.
document.addEventListener("htmx:afterSettle", ({ target, detail }) => {
  if (detail.requestConfig?.verb === "post" && target.matches?.(".result")) target.focus({ preventScroll: true });
});
