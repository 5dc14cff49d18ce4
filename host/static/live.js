// Follows a room, by requests that the server holds until there is news.

import { keepAsking } from "./live/asking.js";

// A tunnel that has been gone for this long may have come back under another name.
const LOST_AFTER = 30000;

/**
 * Calls `onTable(table)` with each newer table, and `onStatus(status)` whenever that changes
 * between "live", "offline", "lost" (long offline) and "closed" (which is final).
 * `watch` is true only for a TV. Any other page gives the `path` at which it waits, and may add
 * to its `query()`. A phone's path answers with its seat in place of a table.
 * `rest()` may give the milliseconds after which a page with no slot to wait in asks again.
 * A page that gives `onCounts(table)` also gets the same table again when its crowd's counts change.
 * Returns `{refresh, now}`; `now()` is the server's clock, in seconds.
 */
export function follow(code, page) {
  const { watch = false, path = "", query = () => ({}), rest, onTable, onCounts, onStatus } = page;
  let version = 0;
  let beat = 0;
  let status = null;
  let lostTimer;

  function report(next) {
    if (next === status || (next === "offline" && status === "lost")) return;
    clearTimeout(lostTimer);
    if (next === "offline") lostTimer = setTimeout(doubtTheLink, LOST_AFTER);
    status = next;
    onStatus?.(next);
  }

  // With no network at all, the link is not to blame.
  function doubtTheLink() {
    if (navigator.onLine) report("lost");
    else lostTimer = setTimeout(doubtTheLink, LOST_AFTER);
  }

  return keepAsking({
    path: path || `/tv/${encodeURIComponent(code)}/next`,
    query: () => ({ ...query(), since: version, ...(onCounts && !document.hidden && { beat }) }),
    isTv: watch,
    rest,
    onStatus: report,
    onNews(table) {
      const isNew = table.version > version;
      const isRecount = onCounts && table.version === version && table.crowd?.beat > beat;
      if (!isNew && !isRecount) return false;
      [version, beat] = [table.version, table.crowd?.beat ?? 0];
      (isNew ? onTable : onCounts)(table);
      return isNew;
    },
  });
}
