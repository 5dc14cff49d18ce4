// Loads a game's view, games/<name>/view.js and view.css. The plain view fills any gaps.

import { gameViews } from "../game_views.js";
import { drawPlain, plainPoster } from "./plain.js";

export const plain = {
  /** Names the moment on screen. The show's clock starts again whenever this changes. */
  scene: (table) => table.stage?.started_at,
  /** The scene during play: `{body, chips, cue}`. The table's own cue is the default. */
  draw: drawPlain,
  /** Decoration for the lobby. */
  poster: plainPoster,
  /** For a finished game: `{note, pages: [{title, body}], series: [{name, scores}], unit}`. */
  recap: () => ({}),
};

/** The view; or null while it loads, and `onLoad` is called when it has. */
export const viewOf = gameViews("view", plain);
