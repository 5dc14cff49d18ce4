// What the home page, the host's page and the phone share.

import { patch } from "./tv/dom.js";
import { listed, t, tn } from "./words.js";

const MOST_NAMES = 4;

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

export const write = (node, text) => patch(node, [text]);

/** Names as a list, with a count in place of the last ones if there are many. */
export function few(names) {
  if (names.length <= MOST_NAMES) return listed(names);
  const rest = tn("{count} more", "{count} more", names.length - MOST_NAMES + 1);
  return listed([...names.slice(0, MOST_NAMES - 1), rest]);
}

/** A refused request. Its status is 0 if no answer came, and `field` is the one at fault. */
export class Refusal extends Error {
  constructor(status, reason, field = null) {
    super(reason);
    this.status = status;
    this.field = field;
  }
}

/** GETs, or POSTs `body` as JSON or a form. Resolves to the answer, or rejects with a Refusal. */
export async function request(url, { body, password, seconds = 15 } = {}) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), seconds * 1000);
  const options = { cache: "no-store", signal: giveUp.signal };
  options.headers = { Accept: "application/json" };
  if (body) Object.assign(options, { method: "POST", body });
  if (body && !(body instanceof FormData)) {
    options.body = JSON.stringify(body);
    options.headers["Content-Type"] = "application/json";
  }
  // A header holds bytes, so a password beyond ASCII goes as its UTF-8.
  const bytes = password && String.fromCharCode(...new TextEncoder().encode(password));
  if (bytes) options.headers.Authorization = `Bearer ${bytes}`;
  let response, answer;
  try {
    response = await fetch(url, options);
    answer = await (response.ok ? response.json() : response.json().catch(() => ({})));
  } catch {
    throw new Refusal(0, t("Can't reach Partyline. Check the connection and try again."));
  } finally {
    clearTimeout(timer);
  }
  if (response.ok) return answer;
  const reason = answer.reason ?? t("That didn't work. Try again in a moment.");
  throw new Refusal(response.status, reason, answer.field);
}

/** A value kept in this browser. Private modes may refuse, and then it lasts for the visit. */
export function kept(key, fallback, store = "localStorage") {
  let value = fallback;
  try {
    value = JSON.parse(window[store].getItem(`partyline.${key}`)) ?? fallback;
  } catch {
    // The fallback stands.
  }
  return {
    get: () => value,
    set(next) {
      value = next;
      try {
        window[store].setItem(`partyline.${key}`, JSON.stringify(next));
      } catch {
        // It is still held in memory.
      }
    },
  };
}
