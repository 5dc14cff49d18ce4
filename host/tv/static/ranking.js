// Who stands where, for the TV and the phone alike.

/**
 * @typedef {{name: string, score: number, dealt_in?: boolean, waiting?: boolean, away?: boolean,
 *   rank?: number}} Seat
 */

/**
 * The seats that played, best first, each with its `rank`. A tie-break's winner stands alone.
 * A seat that comes with a `rank` keeps it, since a phone gets only some seats of a large table.
 * @param {{phase: string, seats: Seat[], standings?: Seat[], winners: string[]}} table
 */
export function ranked({ phase, seats, standings, winners }) {
  const won = (/** @type {Seat} */ seat) => Number(winners.includes(seat.name));
  /** @type {(one: Seat, other: Seat) => number} */
  const order = (one, other) => won(other) - won(one) || other.score - one.score;
  const played = phase === "over" && standings ? [...standings] : seats.filter((s) => s.dealt_in);
  played.sort(order);
  return played.map((seat) => ({
    ...seat,
    rank: seat.rank ?? played.findIndex((s) => !order(s, seat)) + 1,
  }));
}
