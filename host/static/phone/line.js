// The line to the server. One request at a time keeps messages in order and shows none twice.

import { kept, request } from "../page.js";

const RETRY_FIRST = 1000;
const RETRY_MOST = 8000;

// `randomUUID` needs https, which a party's Wi-Fi does not have.
const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Calls `onThread(answer)` with each answer's new messages, `onUnsent(messages, stuck)` with what
 * is yet to be sent, and `onRefused(message, reason)` with one that never will be.
 */
export function connect(code, { onThread, onUnsent, onRefused }) {
  const unsent = kept(`unsent.${code}`, [], "sessionStorage");
  let after = 0;
  let busy = false;
  let stale = false;
  let stopped = false;
  let delay = RETRY_FIRST;
  let timer;

  async function exchange(message) {
    try {
      return await request(`/play/${code}/messages?after=${after}`, { body: message, seconds: 8 });
    } catch (refusal) {
      const isPassing = refusal.status === 0 || refusal.status === 429 || refusal.status >= 500;
      if (isPassing) throw refusal;
      if (message) onRefused(message, refusal.message);
      return null;
    }
  }

  async function sync() {
    stale = true;
    if (busy || stopped) return;
    busy = true;
    clearTimeout(timer);
    try {
      while (stale || unsent.get().length) {
        stale = false;
        const [message] = unsent.get();
        const answer = await exchange(message);
        if (message) unsent.set(unsent.get().slice(1));
        onUnsent(unsent.get(), false);
        after = answer?.messages.at(-1)?.id ?? after;
        if (answer) onThread(answer);
      }
      delay = RETRY_FIRST;
    } catch (error) {
      if (error.status === undefined) throw error;
      onUnsent(unsent.get(), true);
      timer = setTimeout(sync, delay);
      delay = Math.min(delay * 2, RETRY_MOST);
    } finally {
      busy = false;
    }
  }

  /** `ask` is the key of the menu being answered, so that a late send cannot answer the next. */
  function send(body, ask) {
    unsent.set([...unsent.get(), { body, ask, key: newKey() }]);
    onUnsent(unsent.get(), false);
    sync();
  }

  return { sync, send, isSending: () => unsent.get().length > 0, stop: () => (stopped = true) };
}
