// The host's list of the crowd, on the host's page and phone. A join wakes no page, so the list
// asks for itself: often while the crowd is changing or the host is using it, and else hardly ever.

import { request } from "./page.js";
import { t, tn } from "./words.js";

/** @import {Offer, Person} from "./host_panel.js" */

const [OFTEN, LIVELY_FOR, AFTER_TYPING] = [5000, 30_000, 250];

/**
 * @typedef {{size: number, waiting: number, billed: number, most_billed: number | null, is_spent: boolean}} Heads
 * @typedef {Heads & {members: Person[], has_more: boolean, offers: Offer[]}} Listing
 */

/**
 * @param {string} url
 * @param {object} page
 * @param {() => boolean} page.isOnShow
 * @param {() => void} page.onChange
 * @param {number} [page.whenIdle] Milliseconds between reads, for a page with no other way to learn.
 */
export function crowdList(url, { isOnShow, onChange, whenIdle }) {
  /** @type {Listing | null} */
  let listing = null;
  let [sought, asked, livelyUntil, timer] = ["", 0, 0, 0];

  async function read() {
    if (document.hidden || !isOnShow()) return;
    const mine = ++asked;
    const answer = await request(`${url}?${new URLSearchParams({ find: sought })}`).catch(() => listing);
    if (mine !== asked) return;
    const isNews = JSON.stringify(answer) !== JSON.stringify(listing);
    if (isNews) [listing, livelyUntil] = [answer, Date.now() + LIVELY_FOR];
    const pause = Date.now() < livelyUntil ? OFTEN : whenIdle;
    if (pause) timer = setTimeout(read, pause);
    if (isNews) onChange();
  }

  function stir(delay = 0) {
    clearTimeout(timer);
    asked++;
    livelyUntil = Date.now() + LIVELY_FOR;
    timer = setTimeout(read, delay);
  }

  document.addEventListener("visibilitychange", () => stir());

  return {
    /** Null until it has first been read. */
    listing: () => listing,
    sought: () => sought,
    refresh: () => stir(),
    /** @param {string} part */
    find(part) {
      sought = part;
      stir(AFTER_TYPING);
    },
  };
}

/** @param {Heads} heads */
export function headcount({ size, waiting }) {
  const all = tn("{count} is in the crowd.", "{count} are in the crowd.", size);
  const some = tn("{count} is waiting for a seat.", "{count} are waiting for a seat.", waiting);
  return waiting ? `${all} ${some}` : all;
}

/**
 * What to ask before a setting is changed, or null if the change sends no one home.
 * It counts the crowd afresh, since a join wakes no page. If that fails, it asks anyway.
 * @param {string} url The list of members.
 * @param {string} field
 * @param {unknown} value
 */
export async function crowdQuestion(url, field, value) {
  if (field !== "crowd" || value) return null;
  /** @type {Heads | null} */
  const heads = await request(url).catch(() => null);
  if (heads?.size === 0) return null;
  const loss = t("Everyone in it will be removed, and will lose their points and their place in line for a seat.");
  const words = heads ? `${headcount(heads)} ${loss}` : loss;
  return { title: t("Close the crowd?"), words, verb: t("Close the crowd") };
}

/** @param {Listing} listing */
export function underTheList({ size, members, has_more: hasMore }) {
  if (hasMore) return t("These are the first {count}. Type a name to find anyone else.", { count: members.length });
  return size > 0 && !members.length ? t("No one in the crowd has that name.") : "";
}

/**
 * Why texters and callers are being sent to the browser, if they are.
 * @param {Heads} heads
 */
export function whyShut({ billed, most_billed: most, is_spent: isSpent }) {
  const isFull = most !== null && billed > 0 && billed >= most;
  const why = isSpent
    ? t("The budget is reached, so only browsers can be in the crowd.")
    : isFull && t("The crowd is at its limit of texters and callers, so only browsers can join it.");
  return why ? `${why} ${t("The owner can raise that on the host's page, under Room.")}` : "";
}
