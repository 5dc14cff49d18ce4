// The clock of the scene on screen. A view is a function of the table and of this clock, so a
// reload, or a table that arrives mid-scene, draws the same moment.

import { play, speak } from "./audio.js";

const COUNT_STEP = 0.07;
const seconds = () => performance.now() / 1000;

export class Show {
  #begun = 0;
  #length = Infinity;
  #scale = 1;
  #wakeAt = Infinity;
  #done = new Set();
  #silent = false;
  key = null;

  /** Starts a scene of `length` seconds, of which `elapsed` have gone by unseen. */
  begin(key, length, elapsed) {
    this.key = key;
    this.#begun = seconds() - elapsed;
    this.#length = length;
    this.#done.clear();
    // Everything missed would otherwise sound at once.
    this.#silent = elapsed > 1;
  }

  /** Runs `draw`, and returns the seconds until it would draw something else. */
  frame(draw) {
    this.#scale = 1;
    this.#wakeAt = Infinity;
    draw();
    this.#silent = false;
    return this.#wakeAt - seconds();
  }

  /** Says how long the scene is written to last. It plays faster if the server allows less. */
  lasts(written) {
    this.#scale = Math.min(1, this.#length / written);
  }

  /** Whether the scene has reached this second. If not, it is drawn again when it does. */
  after(time) {
    const due = this.#begun + time * this.#scale;
    if (seconds() >= due) return true;
    this.#wakeAt = Math.min(this.#wakeAt, due);
    return false;
  }

  /** A number that counts from `from` to `to`, starting at the second `time`. */
  count(from, to, time, duration = 0.8) {
    if (!this.after(time)) return from;
    if (this.after(time + duration)) return to;
    this.wakeIn(COUNT_STEP);
    const progress = ((seconds() - this.#begun) / this.#scale - time) / duration;
    return Math.round(from + (to - from) * progress);
  }

  /** How many whole periods of this many seconds the scene has run. */
  laps(period) {
    const elapsed = seconds() - this.#begun;
    this.wakeIn(period - (elapsed % period));
    return Math.floor(elapsed / period);
  }

  skipLap(period) {
    this.#begun -= period - ((seconds() - this.#begun) % period);
  }

  wakeIn(delay) {
    this.#wakeAt = Math.min(this.#wakeAt, seconds() + delay);
  }

  /** Plays a sound, once in this scene for each `occasion`. */
  sound(name, occasion = "") {
    if (this.#isNew(`sound ${name} ${occasion}`)) play(name);
  }

  /** Has the narrator say something, once in this scene. */
  say(words) {
    const interrupts = !this.#done.has("spoken");
    this.#done.add("spoken");
    if (this.#isNew(`say ${words}`)) speak(words, interrupts);
  }

  #isNew(deed) {
    return !this.#done.has(deed) && this.#done.add(deed) && !this.#silent;
  }
}
