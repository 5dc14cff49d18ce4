// Loads a game's view, games/<name>/view.js and view.css. The plain view fills any gaps.

import { t } from "../words.js";
import { h } from "./dom.js";
import { fit } from "./fit.js";
import { seatGrid } from "./seats.js";

const plain = {
  /** Names the moment on screen. The show's clock starts again whenever this changes. */
  scene: (table) => table.stage?.started_at,
  /** The scene during play: `{body, chips, cue}`. The table's own cue is the default. */
  draw: (table) => ({
    chips: [t("Round {round}", { round: table.round })],
    body: h(".plain", fit("h2.headline", table.title), seatGrid(table, { scores: true })),
  }),
  /** Decoration for the lobby. */
  poster: () => null,
  /** For a finished game: `{note, pages: [{title, body}], series: [{name, scores}], unit}`. */
  recap: () => ({}),
};

const views = new Map();

/** The view; or null while it loads, and `onLoad` is called when it has. */
export function viewOf(game, known, onLoad) {
  if (!known.includes(game)) return plain;
  if (!views.has(game)) {
    views.set(game, null);
    load(game).then((view) => {
      views.set(game, { ...plain, ...view });
      onLoad();
    });
  }
  return views.get(game);
}

async function load(game) {
  const folder = new URL(`games/${game}/`, import.meta.url);
  const link = document.createElement("link");
  Object.assign(link, { rel: "stylesheet", href: `${folder}view.css` });
  const styled = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  document.head.append(link);
  try {
    return (await Promise.all([import(`${folder}view.js`), styled]))[0];
  } catch (error) {
    console.error(`The view of ${game} did not load, so the plain one is shown.`, error);
    return {};
  }
}
