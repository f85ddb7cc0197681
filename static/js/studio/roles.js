// Every role that the page could need is already in the form. Adding or retiring one only flips its flag.

class Role {
  constructor(form, card) {
    this.form = form;
    this.card = card;
    this.prefix = card.dataset.role;
  }

  field(name) {
    return this.form.elements[`${this.prefix}-${name}`];
  }

  get inPanel() {
    return this.field("in_panel").value === "True";
  }

  set inPanel(value) {
    this.field("in_panel").value = value ? "True" : "False";
  }

  get isBlank() {
    return !this.inPanel && !this.field("key").value && !this.field("name").value.trim();
  }

  get name() {
    return this.field("name").value.trim() || this.form.dataset.newRole;
  }

  get weight() {
    return this.field("weight").valueAsNumber || 0;
  }

  draw() {
    const mark = this.field("mark").value || [...this.name][0].toUpperCase();
    for (const place of this.form.querySelectorAll(`[data-role="${this.prefix}"]`)) {
      place.hidden = place.closest("[data-retired]") ? this.inPanel || this.isBlank : !this.inPanel;
      place.querySelector("circle")?.setAttribute("fill", this.field("colour").value);
      write(place.querySelector("text"), mark);
      write(place.querySelector("[data-name]"), this.name);
      write(place.querySelector("[data-description]"), this.field("description").value);
    }
    for (const option of this.form.querySelectorAll(`[data-duties] option[value="${this.prefix}"]`)) {
      write(option, this.name);
      option.hidden = !this.inPanel;
      if (option.selected && !this.inPanel) option.parentElement.value = "";
    }
  }
}

export class Roles {
  constructor(form) {
    this.form = form;
    this.list = form.querySelector("[data-members]");
    this.byPrefix = new Map([...this.list.children].map((card) => [card.dataset.role, new Role(form, card)]));
  }

  all() {
    return [...this.list.children].map((card) => this.holding(card));
  }

  members() {
    return this.all().filter((role) => role.inPanel);
  }

  holding(element) {
    return this.byPrefix.get(element.closest("[data-role]")?.dataset.role);
  }

  add() {
    return this.bringBack(this.all().find((role) => role.isBlank));
  }

  bringBack(role) {
    role.inPanel = true;
    this.list.append(role.card);
    this.draw();
    return role;
  }

  retire(role) {
    role.inPanel = false;
    role.card.open = false;
    this.draw();
    this.form.querySelector(role.isBlank ? "[data-add]" : `[data-role="${role.prefix}"] [data-bring-back]`).focus();
  }

  move(role, button) {
    const members = this.members();
    const index = members.indexOf(role);
    if (button.dataset.move === "up") members[index - 1]?.card.before(role.card);
    else members[index + 1]?.card.after(role.card);
    button.focus();
  }

  draw() {
    const all = this.all();
    all.forEach((role, position) => {
      role.field("position").value = position;
      role.draw();
    });
    const add = this.form.querySelector("[data-add]");
    if (!add) return;

    const count = this.members().length;
    const isFull = count >= Number(this.form.dataset.maxRoles);
    const hasBlank = all.some((role) => role.isBlank);
    add.disabled = isFull || !hasBlank;
    this.form.querySelector("[data-no-blanks]").hidden = isFull || hasBlank;
    this.form.querySelector("[data-retired]").hidden = all.every((role) => role.inPanel || role.isBlank);
    for (const button of this.form.querySelectorAll("[data-bring-back]")) button.disabled = isFull;
    for (const button of this.form.querySelectorAll("[data-retire]")) {
      button.disabled = count <= Number(this.form.dataset.minRoles);
    }
  }
}

function write(element, text) {
  if (element && element.textContent !== text) element.textContent = text;
}
