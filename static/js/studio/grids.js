// Shade each cell by its value, and name the role that wins each row.

const USUAL_TOP_BONUS = 3;
const TOPS = { alignment: 1, traits: 0.5 };

export function drawGrids(form, members) {
  for (const grid of form.querySelectorAll("[data-grid]")) {
    const isAlignment = grid.dataset.grid === "alignment";
    const rows = [...grid.tBodies[0].rows].map((row) => ({ row, cells: members.map((role) => cellOf(row, role)) }));
    const values = rows.flatMap(({ cells }) => cells.map((cell) => cell.value));
    const top = TOPS[grid.dataset.grid] ?? Math.max(USUAL_TOP_BONUS, ...values);
    for (const { row, cells } of rows) drawRow(row, cells, top, isAlignment);
  }
  for (const input of form.querySelectorAll("[data-relationships] input")) {
    const value = Number(input.value);
    input.closest("td").style.setProperty("--strength", Math.min(Math.abs(value), 1));
    input.closest("td").classList.toggle("rival", value < 0);
  }
}

function cellOf(row, role) {
  const element = row.querySelector(`[data-role="${role.prefix}"]`);
  const input = element.querySelector("input");
  return { role, element, value: Number(input.value || input.placeholder) };
}

function drawRow(row, cells, top, needsWinner) {
  // As in PanelSpec.best_aligned: the highest value, then the heavier role, then the one listed first.
  const [best] = cells.toSorted((a, b) => b.value - a.value || b.role.weight - a.role.weight);
  const winner = needsWinner || best?.value > 0 ? best : undefined;
  for (const cell of cells) {
    cell.element.style.setProperty("--strength", Math.min(Math.max(cell.value / top, 0), 1));
    cell.element.classList.toggle("wins", cell === winner);
  }
  const output = row.querySelector("output");
  const text = winner ? `${output.dataset.label}: ${winner.role.name}` : "";
  if (output.textContent !== text) output.textContent = text;
}
