// Autoplay, and reading aloud with the browser's own speech.

import { isTyping } from "./composer.js";

const MS_PER_WORD = 280;
const SHORTEST_PAUSE_MS = 2000;
const CHECK_MS = 300;
const autoplay = remembered("autoplay");
const aloud = remembered("aloud");
const speech = window.speechSynthesis;
const cast = [];
let readBy = 0;

function remembered(id) {
  const box = document.getElementById(id);
  // A side track in a frame shares the tab's storage, and must not play along.
  const key = `${id}-${document.getElementById("study").dataset.session}`;
  box.checked = sessionStorage.getItem(key) === "true";
  box.addEventListener("change", () => sessionStorage.setItem(key, box.checked));
  return box;
}

export function hush() {
  speech?.cancel();
  readBy = Date.now() + SHORTEST_PAUSE_MS;
}

export function heard(role, words) {
  if (aloud.checked) sayAloud(role, words);
  const pause = aloud.checked ? 0 : MS_PER_WORD * words.split(" ").length;
  readBy = Math.max(readBy, Date.now()) + Math.max(SHORTEST_PAUSE_MS, pause);
}

function sayAloud(role, words) {
  if (!cast.includes(role)) cast.push(role);
  const seat = cast.indexOf(role);
  const language = document.getElementById("text").lang || document.documentElement.lang;
  // Voices that are not on this device would send the words to the browser's maker.
  const voices = speech.getVoices().filter((voice) => voice.localService && voice.lang.startsWith(language));
  const utterance = new SpeechSynthesisUtterance(`${role}. ${words}`);
  utterance.lang = language;
  utterance.voice = voices[seat % voices.length] ?? null;
  // Pitch tells the roles apart where there are fewer voices than roles.
  utterance.pitch = 0.8 + 0.1 * ((3 * seat) % 8);
  speech.speak(utterance);
}

export function whenAutoplayIsDue(proceed) {
  setInterval(() => {
    const isElsewhere = document.hidden || document.querySelector("dialog[open], [data-side=tracks] iframe");
    if (isTyping() || speech?.speaking || isElsewhere) {
      readBy = Math.max(readBy, Date.now() + SHORTEST_PAUSE_MS);
    } else if (autoplay.checked && Date.now() >= readBy) {
      readBy = Date.now() + SHORTEST_PAUSE_MS;
      proceed();
    }
  }, CHECK_MS);
}

aloud.disabled = !speech;
aloud.addEventListener("change", hush);
addEventListener("pagehide", hush);
