// Side tracks open beside the main line, each as a study page of its own in a frame.

import { show } from "./reading.js";

const pane = document.getElementById("tracks");
let loading = false;

async function load(track) {
  loading = true;
  await window.htmx.ajax("GET", `${pane.dataset.address}?show=${track}`, pane);
  loading = false;
}

export function open(track) {
  load(track);
  show("tracks");
}

pane.addEventListener("shown", () => loading || pane.children.length || load(""));
pane.addEventListener("htmx:afterSwap", () => show("tracks"));
