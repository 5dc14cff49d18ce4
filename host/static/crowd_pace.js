// How a page in the crowd follows its room: woken a few times a round, and not at each move.

// A page with no place to wait asks this often, in milliseconds. A ballot is open for 20 seconds.
const [REST_A_MEMBER, LEAST_REST, MOST_REST] = [20, 3000, 12_000];
const BETWEEN_TAPS = 1000;

/**
 * Gives `query` and `rest` for `follow`. Call `note` with each answer.
 * @param {() => void} refresh Cuts the page's rest short.
 */
export function crowdPace(refresh) {
  /** @type {any} */
  let table = null;
  let [isInTheCrowd, wasAskedAs, tappedAt] = [false, false, -Infinity];

  document.addEventListener("click", ({ timeStamp }) => {
    if (!isInTheCrowd || timeStamp - tappedAt < BETWEEN_TAPS) return;
    tappedAt = timeStamp;
    refresh();
  });

  return {
    query() {
      wasAskedAs = isInTheCrowd;
      return isInTheCrowd ? { crowd: 1 } : {};
    },
    rest() {
      if (!isInTheCrowd || table?.phase !== "playing" || table.paused || document.hidden) return null;
      const rest = Math.min(Math.max(table.crowd.size * REST_A_MEMBER, LEAST_REST), MOST_REST);
      return rest * (1 - Math.random() / 4);
    },
    /** @type {(isIn: boolean, latest: any) => void} */
    note(isIn, latest) {
      [isInTheCrowd, table] = [isIn, latest];
      // A request of the wrong kind would sleep through a player's turn. `follow` gives up the one
      // in flight when the network returns. It may be about to ask anyway, so it goes first.
      queueMicrotask(() => wasAskedAs !== isInTheCrowd && dispatchEvent(new Event("online")));
    },
  };
}
