// Telling a guest who has looked away that it is their turn.

import { $, kept } from "../page.js";
import { t } from "../words.js";

const title = document.title;
const sound = kept("ring", false);
const button = $("#sound");
let audio;
let nudgedFor = null;

// A browser lets a page make sound only once it has been touched.
function wakeAudio() {
  const Context = window.AudioContext ?? window.webkitAudioContext;
  if (!sound.get() || !Context) return;
  audio ??= new Context();
  audio.resume();
}

function ring() {
  if (!sound.get() || !audio) return;
  for (let strike = 0; strike < 6; strike++) {
    const at = audio.currentTime + strike * 0.06;
    const bell = audio.createOscillator();
    const fade = audio.createGain();
    bell.frequency.value = strike % 2 ? 1320 : 1045;
    fade.gain.setValueAtTime(0.12, at);
    fade.gain.exponentialRampToValueAtTime(0.001, at + 0.3);
    bell.connect(fade).connect(audio.destination);
    bell.start(at);
    bell.stop(at + 0.3);
  }
}

button.setAttribute("aria-pressed", sound.get());
button.onclick = () => {
  sound.set(!sound.get());
  button.setAttribute("aria-pressed", sound.get());
  wakeAudio();
  ring();
};
addEventListener("click", wakeAudio);

/** `turn` is the key of the menu that this guest owes an answer to, or null. */
export function nudge(turn) {
  document.title = turn ? t("● Your turn! · {title}", { title }) : title;
  if (turn && turn !== nudgedFor) {
    if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.([120, 60, 120]);
    ring();
  }
  nudgedFor = turn;
}
