// Which of a browser's tabs may keep a request waiting. Over HTTP/1.1 they share six connections,
// and one must stay free for moves.

import { kept } from "../page.js";

const MOST = 5;
const RENEW_AFTER = 20_000;
// A tab that crashes cannot sign out, and a hidden one may be woken only once a minute.
const LAPSES_AFTER = 90_000;

/** @typedef {{id: number, hidden: boolean, shownAt: number, seenAt: number}} Tab */

const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const isMultiplexed = /^h[23]/.test(visit?.nextHopProtocol ?? "");
const id = Math.random();
let shownAt = Date.now();
let hasLeft = false;

function register() {
  const stored = kept("tabs", []);
  /** @type {Tab[]} */
  const tabs = stored.get().filter((/** @type {Tab} */ tab) => Math.abs(Date.now() - tab.seenAt) < LAPSES_AFTER);
  return { save: stored.set, mine: tabs.find((tab) => tab.id === id), others: tabs.filter((tab) => tab.id !== id) };
}

/** Tabs on show come first, and then those that were seen most lately. */
export function mayWait() {
  if (isMultiplexed || hasLeft) return true;
  const { save, mine, others } = register();
  const { hidden } = document;
  if (mine?.hidden !== hidden || mine.shownAt !== shownAt || Date.now() - mine.seenAt > RENEW_AFTER) {
    save([...others, { id, hidden, shownAt, seenAt: Date.now() }]);
  }
  /** @param {Tab} tab */
  const isAhead = (tab) => (Number(hidden) - Number(tab.hidden) || tab.shownAt - shownAt || tab.id - id) > 0;
  return others.filter(isAhead).length < MOST;
}

export function signOut() {
  hasLeft = true;
  const { save, mine, others } = register();
  if (mine) save(others);
}

document.addEventListener("visibilitychange", () => (shownAt = Date.now()));
addEventListener("pagehide", signOut);
addEventListener("pageshow", () => (hasLeft = false));
