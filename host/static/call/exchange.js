// One call. This does what Twilio does: it plays a prompt, gathers keys or words, and reports them.

import { request } from "../page.js";

/**
 * `host/phone/call.py` makes this. The answer is complete at `keys` keys, or after `gap` seconds.
 * @typedef {object} Prompt
 * @property {import("./speech.js").Line[]} lines
 * @property {string} language
 * @property {number} wait
 * @property {number} keys
 * @property {number} gap
 * @property {boolean} listen
 * @property {boolean} is_verbatim
 * @property {"" | "goodbye" | "busy"} ending
 * @property {number} turn
 * @property {number} lap
 */
/** @typedef {{keys?: string, words?: string, room?: string}} Answer */
/**
 * @typedef {object} Handlers
 * @property {(prompt: Prompt) => void} onPrompt Calls `awaitAnswer` once it has been heard.
 * @property {(answer: Answer) => void} onAnswer With nothing in it for a silence.
 * @property {(keys: string) => void} onKeys The keys of an answer that is not yet complete.
 * @property {(reason: string) => void} onFault Empty once it has passed.
 */

const RETRY_AFTER = 3000;
const MOST_KEYS_IN_A_MENU = 2;

/** @param {Handlers} handlers */
export function dial({ onPrompt, onAnswer, onKeys, onFault }) {
  const call = crypto.getRandomValues(new Uint32Array(4)).join("-");
  /** @type {Prompt | null} The one being answered. There is none while a request is under way. */
  let prompt = null;
  /** @type {Answer | null} Words that were given while a request was under way. */
  let waiting = null;
  let keys = "";
  let timer = 0;
  let isOver = false;

  /**
   * A request that is sent twice counts once, since it names the prompt that it answers.
   * @param {string} path
   * @param {object} fields
   * @param {Prompt | null} answered
   */
  async function post(path, fields, answered) {
    let next;
    try {
      next = await request(`/call/${path}`, /** @type {any} */ ({ body: { call, ...fields } }));
      if (!isOver) onFault("");
    } catch (/** @type {any} */ refusal) {
      if (isOver) return;
      onFault(refusal.message);
      if (refusal.status === 0 || refusal.status >= 500) {
        timer = setTimeout(() => post(path, fields, answered), RETRY_AFTER);
        return;
      }
      next = answered ? { ...answered, lines: [], wait: Math.max(answered.wait, RETRY_AFTER / 1000) } : { lines: [], ending: "goodbye" };
    }
    if (isOver) return;
    isOver = Boolean(next.ending);
    prompt = isOver ? null : next;
    onPrompt(next);
    if (waiting) answer(waiting);
    else if (keys) gather();
  }

  /** @param {Answer} given */
  function answer(given) {
    const answered = prompt;
    waiting = answered ? null : given;
    if (!answered) return;
    clearTimeout(timer);
    prompt = null;
    onAnswer(given);
    post("next", { ...given, turn: answered.turn, lap: answered.lap }, answered);
  }

  /** Keys that this prompt does not need are kept for the next. */
  function gather() {
    if (!prompt) return;
    clearTimeout(timer);
    const first = keys.slice(0, prompt.keys);
    const pound = prompt.keys > MOST_KEYS_IN_A_MENU ? first.indexOf("#") : -1;
    /** @type {(taken: string, used: number) => void} */
    const take = (taken, used) => {
      keys = keys.slice(used);
      onKeys(keys);
      answer({ keys: taken });
    };
    if (pound >= 0) take(first.slice(0, pound), pound + 1);
    else if (first.length === prompt.keys) take(first, first.length);
    else timer = setTimeout(() => take(first, first.length), prompt.gap * 1000);
  }

  post("start", {}, null);
  return {
    answer,
    /** @param {string} key */
    press(key) {
      keys += key;
      onKeys(keys);
      gather();
    },
    /** @param {number} seconds Until it counts as a silence. */
    awaitAnswer(seconds) {
      if (!prompt || keys) return;
      clearTimeout(timer);
      timer = setTimeout(() => answer({}), seconds * 1000);
    },
    hangUp() {
      clearTimeout(timer);
      [isOver, prompt] = [true, null];
      const headers = { "Content-Type": "application/json" };
      // If this is lost, the server lets the seat go by itself.
      fetch("/call/end", { method: "POST", headers, body: JSON.stringify({ call }), keepalive: true }).catch(() => {});
    },
  };
}
