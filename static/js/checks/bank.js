const form = document.getElementById("bank");
const all = document.getElementById("select-all");

function update({ target }) {
  const boxes = [...form.querySelectorAll('[name="questions"]')];
  if (target === all) for (const box of boxes) box.checked = all.checked;
  const ticked = boxes.filter((box) => box.checked).length;
  all.checked = ticked === boxes.length;
  all.indeterminate = ticked > 0 && !all.checked;
  for (const button of form.querySelectorAll('[name="status"]')) button.disabled = ticked === 0;
}

if (all) {
  form.addEventListener("change", update);
  update({});
}
