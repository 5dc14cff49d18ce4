// The line to the server. One request at a time keeps messages in order and shows none twice.

import { kept, request } from "../page.js";

const RETRY_FIRST = 1000;
const RETRY_MOST = 8000;
// With nothing to send, the page is idle. It reads again anyway as soon as it is back online.
const RETRY_MOST_IDLE = 61000;

// `randomUUID` needs https, which a party's Wi-Fi does not have.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Calls `onThread(answer)` with each answer's new messages, `onUnsent(messages, stuck)` with what
 * is yet to be sent, `onTaken(message)` with one that has been, and `onRefused(message, reason)`
 * with one that never will be.
 */
export function connect(code, { path = "messages", onThread, onUnsent, onTaken, onRefused }) {
  const unsent = kept(`unsent.${path}.${code}`, [], "sessionStorage");
  let after = 0;
  let version = -1;
  let arrived = null;
  let busy = false;
  let stale = false;
  let stopped = false;
  let delay = RETRY_FIRST;
  let timer;

  async function exchange(message) {
    try {
      return await request(`/play/${code}/${path}?after=${after}`, { body: message, seconds: 8 });
    } catch (refusal) {
      // A tunnel that is down may answer 404. If the room has closed, the line is stopped.
      const isPassing = [0, 404, 429].includes(refusal.status) || refusal.status >= 500;
      if (isPassing) throw refusal;
      if (message) onRefused(message, refusal.message);
      return null;
    }
  }

  function sync() {
    stale = true;
    work();
  }

  /** Takes a seat that came by a held request, once any exchange under way has ended. */
  function take(seat) {
    arrived = seat;
    if (!busy) showArrived();
  }

  function showArrived() {
    const seat = arrived;
    arrived = null;
    if (!seat || seat.version <= version) return;
    const notices = seat.notices.filter(({ id }) => id > after);
    [version, after] = [seat.version, Math.max(after, seat.read_to)];
    onThread({ ...seat, notices });
  }

  async function work() {
    if (busy || stopped) return;
    busy = true;
    clearTimeout(timer);
    try {
      while (stale || unsent.get().length) {
        stale = false;
        const [message] = unsent.get();
        const answer = await exchange(message);
        version = answer?.version ?? version;
        if (message) unsent.set(unsent.get().slice(1));
        onUnsent(unsent.get(), false);
        after = answer?.read_to ?? after;
        if (answer && message) onTaken?.(message);
        if (answer) onThread(answer);
      }
      delay = RETRY_FIRST;
    } catch (error) {
      if (error.status === undefined) throw error;
      onUnsent(unsent.get(), true);
      timer = setTimeout(sync, Math.min(delay, isSending() ? RETRY_MOST : RETRY_MOST_IDLE));
      delay *= 2;
    } finally {
      busy = false;
      showArrived();
    }
  }

  /** `ask` is the key of the menu being answered, so that a late send cannot answer the next. */
  const send = (body, ask) => post({ body, ask });

  function post(message) {
    unsent.set([...unsent.get(), { ...message, key: newKey() }]);
    onUnsent(unsent.get(), false);
    work();
  }

  const isSending = () => unsent.get().length > 0;
  const readTo = () => after;
  return { sync, flush: work, take, readTo, send, post, isSending, stop: () => (stopped = true) };
}
