// What does not fit at a readable size is shown a part at a time.

/**
 * The items in order, in parts whose sizes add up to at most `most`.
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => number} sizeOf
 * @param {number} most
 * @returns {Item[][]}
 */
export function inTurns(items, sizeOf, most) {
  /** @type {Item[][]} */
  const parts = [];
  let room = 0;
  for (const item of items) {
    if (!parts.length || sizeOf(item) > room) {
      parts.push([]);
      room = most;
    }
    parts[parts.length - 1].push(item);
    room -= sizeOf(item);
  }
  return parts;
}
