// When things happen in the TV's tally, in seconds. A phone keeps to the same times.

// The day's last rows stay up for a moment first, and the longest count is over by the second time.
export const [TALLY_AT, COUNTED_BY, TALLY_LASTS] = [1.5, 7.5, 12];
