// Follows a room's public table: by stream where one gets through, and by polling where not.

const POLL = 1000;
const POLL_HIDDEN = 3000;
// The server's keep-alives are comments, which no script sees, so a dead stream looks quiet.
const CHECK = 8000;
// A stream sends the table on connecting. One that has not by now is held up in a proxy.
const FIRST_TABLE = 2500;
const REQUEST = 6000;
const RETRY_FIRST = 1000;
const RETRY_MOST = 30000;

/**
 * Calls `onTable(table)` with each newer table, and `onStatus(status)` whenever that changes
 * between "live", "offline" and "closed" (which is final). `watch` is true only for a TV.
 * With `brief`, a table holds only its version.
 * Returns `{refresh, stop, now}`; `now()` is the server's clock, in seconds.
 */
export function follow(code, { watch = false, brief = false, onTable, onStatus = () => {} }) {
  const base = `/tv/${encodeURIComponent(code)}`;
  // A hidden TV still counts, or the server would cut the show short for someone with two tabs.
  const query = `?watch=${Number(watch)}${brief ? "&brief=1" : ""}`;
  let version = -1;
  let status = null;
  let stopped = false;
  let stream = null;
  let streaming = false;
  let failures = 0;
  let retry = RETRY_FIRST;
  let skew = 0;
  let pollTimer, streamTimer;

  function report(next) {
    if (next !== status) onStatus((status = next));
  }

  function accept(table) {
    failures = 0;
    report("live");
    if (table.version <= version) return;
    version = table.version;
    onTable(table);
  }

  function pollIn(delay) {
    clearTimeout(pollTimer);
    if (!stopped) pollTimer = setTimeout(poll, delay);
  }

  async function poll() {
    const answer = await fetchTable();
    if (stopped) return;
    if (answer === "closed") {
      stop();
      report("closed");
      return;
    }
    if (answer && streaming && answer.version > version) doubtStream();
    pollIn(document.hidden ? POLL_HIDDEN : streaming && answer ? CHECK : POLL);
    if (answer) accept(answer);
    else if (++failures > 1 || !navigator.onLine) report("offline");
  }

  async function fetchTable() {
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(), REQUEST);
    try {
      const sent = Date.now();
      const options = { cache: "no-store", signal: request.signal };
      const response = await fetch(`${base}/table.json${query}`, options);
      if (response.status === 404) return "closed";
      if (!response.ok) return null;
      setClock(Date.parse(response.headers.get("Date")), sent);
      return await response.json();
    } catch {
      return null;
    } finally {
      clearTimeout(timer);
    }
  }

  // The header is rounded down and may be a second old, so a clock that agrees is left alone.
  function setClock(date, sent) {
    if (!date || Date.now() - sent > 2000) return;
    const seen = date + 1000 - (sent + Date.now()) / 2;
    if (Math.abs(seen - skew) > 1500) skew = seen;
  }

  function openStream() {
    closeStream();
    // A browser opens only six connections to a server, which visible tabs need.
    if (stopped || document.hidden || !window.EventSource) return;
    stream = new EventSource(`${base}/events${query}`);
    stream.onmessage = (event) => {
      clearTimeout(streamTimer);
      if (!streaming) retry = RETRY_FIRST;
      streaming = true;
      accept(JSON.parse(event.data));
    };
    stream.onerror = loseStream;
    doubtStream();
  }

  function doubtStream() {
    clearTimeout(streamTimer);
    streamTimer = setTimeout(loseStream, FIRST_TABLE);
  }

  function loseStream() {
    closeStream();
    streamTimer = setTimeout(openStream, retry * (1 + Math.random() / 2));
    retry = Math.min(retry * 2, RETRY_MOST);
    pollIn(0);
  }

  function closeStream() {
    clearTimeout(streamTimer);
    stream?.close();
    stream = null;
    streaming = false;
  }

  function start() {
    openStream();
    pollIn(0);
  }

  const wakers = [
    [document, "visibilitychange"],
    [window, "online"],
    [window, "offline"],
  ];

  function stop() {
    stopped = true;
    closeStream();
    clearTimeout(pollTimer);
    for (const [target, name] of wakers) target.removeEventListener(name, start);
  }

  for (const [target, name] of wakers) target.addEventListener(name, start);
  // Polling first sets the clock before any table is shown.
  poll().then(openStream);
  return { refresh: () => pollIn(0), stop, now: () => (Date.now() + skew) / 1000 };
}
