// Sound effects from the browser's own oscillators, and its own voice. Both start off.

import { locale, t } from "../words.js";

const run = (pitches, gap, length, wave = "triangle") =>
  pitches.map((pitch, place) => ({ pitch, at: place * gap, length, wave }));

const SOUNDS = {
  ring: run([1319, 1568, 1319, 1568, 1319, 1568, 1319, 1568], 0.045, 0.12, "sine"),
  land: run([196, 294, 392], 0.06, 0.3),
  tap: run([330], 0, 0.09),
  flip: run([523, 784], 0.05, 0.12),
  tick: run([1047], 0, 0.05, "sine"),
  roll: run(
    Array.from({ length: 26 }, (_, beat) => 98 + beat * 3),
    0.06,
    0.07,
  ),
  win: run([523, 659, 784, 1047], 0.09, 0.5),
  point: run([988, 1319], 0.08, 0.35, "sine"),
  swipe: run([880, 740, 622, 523, 622, 740, 988], 0.06, 0.1),
  flop: run([311, 294, 277, 196], 0.22, 0.4),
  vote: run([698, 880], 0.03, 0.07, "sine"),
  crowd: run([392, 392, 523, 392, 523, 659], 0.11, 0.22),
  cheer: run([784, 988, 880, 1175, 1047, 1319, 1568], 0.05, 0.3, "sine"),
  murmur: run([392, 494, 440], 0.14, 0.3, "sine"),
  fanfare: run([392, 523, 659, 784, 659, 784, 1047, 1047], 0.14, 0.55),
};

const Context = window.AudioContext ?? window.webkitAudioContext;
export const canPlay = Boolean(Context);
export const canSpeak = "speechSynthesis" in window;

let context = null;
let sounding = false;
let narrating = false;

export function setSound(on) {
  sounding = on;
  if (!on) return;
  // A browser lets audio start only from a key press or a click.
  context = context ?? new Context();
  context.resume();
  play("ring");
}

export function setNarrator(on) {
  narrating = on;
  speechSynthesis.cancel();
  speak(t("Welcome to Partyline."));
}

export function play(name) {
  if (!sounding) return;
  for (const { pitch, at, length, wave } of SOUNDS[name]) {
    const start = context.currentTime + at;
    const [tone, volume] = [context.createOscillator(), context.createGain()];
    tone.type = wave;
    tone.frequency.value = pitch;
    volume.gain.setValueAtTime(0.22, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}

export function speak(words, interrupts = false) {
  if (!narrating) return;
  // A narrator who has fallen behind the screen drops what is left.
  if (interrupts || speechSynthesis.pending) speechSynthesis.cancel();
  const blank = t("blank");
  const utterance = new SpeechSynthesisUtterance(words.replace(/_+/g, ` ${blank} `));
  utterance.lang = locale;
  speechSynthesis.speak(utterance);
}
