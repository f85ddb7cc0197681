// Tabs whose choice is kept in the address, so that it outlasts a save.

const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export class Tabs {
  constructor(root, onShow) {
    this.tabs = [...root.querySelectorAll("[role=tab]")];
    this.onShow = onShow;
    this.tabs.forEach((tab, index) => {
      tab.addEventListener("click", () => this.show(nameOf(tab)));
      tab.addEventListener("keydown", (event) => {
        if (!(event.key in STEPS)) return;
        this.show(nameOf(this.tabs.at((index + STEPS[event.key]) % this.tabs.length))).focus();
      });
    });
  }

  show(name) {
    const chosen = this.tabs.find((tab) => nameOf(tab) === name) ?? this.tabs[0];
    for (const tab of this.tabs) {
      tab.ariaSelected = tab === chosen;
      tab.tabIndex = tab === chosen ? 0 : -1;
      document.getElementById(tab.getAttribute("aria-controls")).hidden = tab !== chosen;
    }
    history.replaceState(null, "", `#show-${nameOf(chosen)}`);
    this.onShow(nameOf(chosen));
    return chosen;
  }

  showHolderOf(element) {
    const holder = element.closest("[role=tabpanel]");
    if (holder) this.show(nameOf(holder));
  }
}

const nameOf = (element) => element.id.replace(/^(tab|part)-/, "");
