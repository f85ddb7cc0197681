// Side tracks open beside the main line, each as a study page of its own in a frame.

import { show } from "./reading.js";

const pane = document.getElementById("tracks");
const tab = document.querySelector("[data-show=tracks]");
let loading = false;

function reveal() {
  tab?.removeAttribute("hidden");
  show("tracks");
}

async function load(track) {
  loading = true;
  await window.htmx.ajax("GET", `${pane.dataset.address}?show=${track}`, pane);
  loading = false;
}

export function open(track) {
  load(track);
  reveal();
}

pane.addEventListener("shown", () => loading || pane.children.length || load(""));
pane.addEventListener("htmx:afterSwap", reveal);
