// Asks for news, one request after another. A held request is an ordinary one to a proxy, so it
// gets through where an event stream does not.

import { mayWait, signOut } from "./tabs.js";

// The server's own figure is in host/live/streams.py.
const HOLD = 25_000;
const PATIENCE = 6000;
const RETRY_FIRST = 1000;
// With no news, this long passes from one request to the next, which keeps an idle page to four a
// minute. A TV must ask often enough to count as watching, and other pages have reads of their own.
// A rest that outlasted a hold would leave a page deaf between two of them.
const RESTS = { tv: [16_000, 19_000], other: [21_000, 24_000], besideATv: [61_000, 69_000] };
// A proxy may pass every short request and refuse every long one, which must not make a loop.
const MOST_CUT_SHORT = 3;
const NEWS = "partyline-news";

/**
 * @typedef {"live" | "offline" | "closed"} Status
 * @typedef {{status: Status, news: any[], time?: number}} Answer
 */

/**
 * @param {string} url
 * @param {AbortController} request
 * @param {number} patience
 * @returns {Promise<Answer>}
 */
async function fetchNews(url, request, patience) {
  const timer = setTimeout(() => request.abort(), patience);
  try {
    const response = await fetch(url, { cache: "no-store", signal: request.signal });
    // A tunnel that is down answers in the server's place, and ngrok does so with a 404.
    const time = Number(response.headers.get("Partyline-Time"));
    if (time && response.ok) return { status: "live", news: [await response.json()].flat(), time };
    return { status: time && response.status === 404 ? "closed" : "offline", news: [] };
  } catch {
    return { status: "offline", news: [] };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {object} page
 * @param {string} page.path
 * @param {() => Record<string, any>} page.query
 * @param {boolean} page.isTv
 * @param {() => number | null | undefined} [page.rest] Milliseconds between requests while it has
 *   no slot to wait in, or nothing for the usual. A server that is down is asked no sooner.
 * @param {(news: any) => boolean} page.onNews Says whether it is news to a phone as well.
 * @param {(status: Status) => void} page.onStatus
 */
export function keepAsking({ path, query, isTv, rest: ownRest, onNews, onStatus }) {
  // Side by side, the TV waits for both, and tells the phone when to ask.
  const isBesideATv = !isTv && parent !== window;
  const [least, most] = RESTS[isTv ? "tv" : isBesideATv ? "besideATv" : "other"];
  /** @type {AbortController | null} */
  let request = null;
  /** @type {Status | null} */
  let status = null;
  let [hasTurn, isClosed] = [false, false];
  // Requests that have failed in a row, and held ones that have.
  let [failures, cutShort] = [0, 0];
  let [skew, timer] = [0, 0];

  /** @param {boolean} isInDoubt Whether to be answered at once, to learn that the server is there. */
  async function ask(isInDoubt) {
    if (isClosed) return;
    clearTimeout(timer);
    request?.abort();
    const mine = (request = new AbortController());
    hasTurn = !isBesideATv && mayWait();
    const waits = hasTurn && !isInDoubt;
    const began = performance.now();
    const search = new URLSearchParams({ ...query(), wait: String(Number(waits)) });
    const answer = await fetchNews(`${path}?${search}`, mine, PATIENCE + (waits ? HOLD : 0));
    if (request !== mine) return;
    request = null;
    const rest = least + Math.random() * (most - least);

    if (answer.status === "closed") {
      isClosed = true;
      signOut();
    } else if (answer.status === "offline") {
      if (waits) cutShort++;
      const backOff = RETRY_FIRST * 2 ** failures * (1 + Math.random() / 2);
      askIn(cutShort < MOST_CUT_SHORT ? Math.min(backOff, rest) : rest, true);
      if (++failures < 2 && navigator.onLine) return;
    } else {
      failures = 0;
      if (waits) cutShort = 0;
      // A held request that comes back early and empty was given no slot.
      const isDue = hasTurn && (answer.news.length > 0 || (!waits && cutShort < MOST_CUT_SHORT));
      const pause = isDue ? 0 : (ownRest?.() ?? rest) - (performance.now() - began);
      if (!isBesideATv) askIn(pause, false);
    }
    tell(answer);
  }

  /** @type {(delay: number, isInDoubt: boolean) => void} */
  function askIn(delay, isInDoubt) {
    // Even the shortest timer is slowed in a hidden tab.
    if (delay > 0) timer = setTimeout(ask, delay, isInDoubt);
    else queueMicrotask(() => ask(isInDoubt));
  }

  /** @param {Answer} answer */
  function tell(answer) {
    // An answer takes time to arrive, so a clock that nearly agrees is left alone.
    const seen = answer.time ? answer.time - Date.now() / 1000 : skew;
    if (Math.abs(seen - skew) > 1) skew = seen;
    const hasChanged = answer.status !== status;
    onStatus((status = answer.status));
    const isNews = answer.news.map((each) => onNews(each)).includes(true);
    if (isTv && (isNews || hasChanged)) parent.dispatchEvent(new Event(NEWS));
  }

  function checkTurn() {
    if (!isClosed && !isBesideATv && mayWait() !== hasTurn) ask(failures > 0);
  }

  // A phone that has slept may be waiting on a connection that is long dead.
  document.addEventListener("visibilitychange", () => (document.hidden ? checkTurn() : ask(true)));
  for (const name of ["online", "offline"]) addEventListener(name, () => ask(true));
  addEventListener("storage", checkTurn);
  if (isBesideATv) parent.addEventListener(NEWS, () => ask(true));
  ask(true);

  return {
    /** Cuts a rest short: a guest who has just sent something may now be held, or back online. */
    refresh() {
      if (!request && (!isBesideATv || failures)) ask(failures > 0);
    },
    now: () => Date.now() / 1000 + skew,
  };
}
