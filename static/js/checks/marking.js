// A key picks a score or skips, and Enter saves. The keys work only while the form has the focus.
const form = document.getElementById("ruling");

form?.addEventListener("keydown", (event) => {
  if (event.target.type === "text" || event.ctrlKey || event.metaKey || event.altKey) return;
  const control = form.querySelector(`[data-key="${CSS.escape(event.key.toLowerCase())}"]`);
  if (!control) return;
  event.preventDefault();
  control.focus();
  control.click();
  const keep = form.querySelector('[value="keep"]');
  if (control.type === "radio" && keep && !keep.checked) form.elements.reason.focus();
});
