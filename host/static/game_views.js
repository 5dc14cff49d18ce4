// Loads a game's own script and style sheet, and tries again until they come.

import { kept } from "./page.js";

const RETRY_FIRST = 1000;
const RETRY_MOST = 15000;
// A browser may remember that a file which the script imports has failed, until the page reloads.
const TRIES_BEFORE_A_RELOAD = 3;
const RELOAD_EVERY = 600000;

/**
 * @template {object} View
 * @param {string} file Its name in each game's folder, without the ending.
 * @param {View} plain Stands in for a view that has failed, and fills the gaps in any other.
 * @returns {(game: string, known: string[], onLoad: () => void) => View | null} Gives null while a
 *   view first loads, and calls `onLoad` when there is something new to give.
 */
export function gameViews(file, plain) {
  /** @type {Map<string, View | null>} */
  const views = new Map();

  /**
   * @param {string} game
   * @param {() => void} onLoad
   * @param {number} tries
   */
  async function load(game, onLoad, tries) {
    const path = `/static/tv/games/${game}/${file}`;
    const again = tries ? `?try=${tries}` : "";
    const link = document.createElement("link");
    Object.assign(link, { rel: "stylesheet", href: `${path}.css${again}` });
    const styled = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
    document.head.append(link);
    try {
      const [view] = await Promise.all([import(`${path}.js${again}`), styled]);
      views.set(game, { ...plain, ...view });
    } catch (error) {
      console.warn(`The view of ${game} did not load, so the plain one is shown for now.`, error);
      link.remove();
      views.set(game, plain);
      if (tries >= TRIES_BEFORE_A_RELOAD) reloadIfItMayHelp(`${path}.js`);
      const wait = Math.min(RETRY_FIRST * 2 ** tries, RETRY_MOST);
      setTimeout(() => load(game, onLoad, tries + 1), wait);
    }
    onLoad();
  }

  return (game, known, onLoad) => {
    if (!known.includes(game)) return plain;
    if (!views.has(game)) {
      views.set(game, null);
      load(game, onLoad, 0);
    }
    return views.get(game) ?? null;
  };
}

/** @param {string} url */
async function reloadIfItMayHelp(url) {
  const last = kept("reloaded", 0, "sessionStorage");
  const answer = await fetch(url, { method: "HEAD" }).catch(() => null);
  if (!answer?.ok || Date.now() - last.get() < RELOAD_EVERY) return;
  last.set(Date.now());
  location.reload();
}
