// The scores over a game, as one line a seat.

import { t } from "../words.js";
import { avatar, colourOf } from "./avatars.js";
import { h, range } from "./dom.js";
import { fit } from "./fit.js";

const [WIDTH, HEIGHT, LEFT, TOP, RIGHT, BOTTOM] = [640, 300, 40, 22, 620, 256];
const MOST_NAMED = 8;

/** `unit(step)` labels a step, such as "Round 3"; or `unit` lists a label for each. */
export function chart(table, series, unit) {
  const last = ({ scores }) => scores[scores.length - 1];
  const won = ({ name }) => Number(table.winners.includes(name));
  const sorted = [...series].sort((one, other) => last(other) - last(one) || won(other) - won(one));
  const all = series.flatMap(({ scores }) => scores);
  const [low, high, steps] = [Math.min(0, ...all), Math.max(1, ...all), series[0].scores.length];
  const x = (step) => LEFT + ((RIGHT - LEFT) * step) / steps;
  const y = (score) => BOTTOM - ((BOTTOM - TOP) * (score - low)) / (high - low);

  const lines = sorted.map(({ name, scores }, place) => {
    // Equal scores run side by side, so that neither hides the other.
    const nudge = (Math.min(place, MOST_NAMED) - Math.min(series.length, MOST_NAMED) / 2) * 3.2;
    const points = [0, ...scores].map((score, step) => [x(step), y(score) + nudge]);
    const [cx, cy] = points[steps];
    return h(
      "g.series",
      { vars: { colour: colourOf(table, name) }, flags: { faint: place >= MOST_NAMED } },
      h("polyline", { points: points.join(" "), pathLength: 1 }),
      h("circle", { cx, cy, r: 5.5 }),
    );
  });
  const levels = ticks(low, high).map((score) => [
    h("line", { x1: LEFT, x2: RIGHT, y1: y(score), y2: y(score) }),
    h("text", { x: LEFT - 10, y: y(score) + 5, "text-anchor": "end" }, score),
  ]);
  const marks = Array.isArray(unit) ? range(steps + 1) : ticks(0, steps);
  const labels = marks.slice(1).map((step) => {
    const label = Array.isArray(unit) ? unit[step - 1] : unit(step);
    return h(
      "text",
      { x: x(step), y: HEIGHT - 8, "text-anchor": x(step) > 590 ? "end" : "middle" },
      label,
    );
  });
  const key = sorted
    .slice(0, MOST_NAMED)
    .map((each) =>
      h("li.standing", avatar(table, each.name), fit(".name", each.name), h("b.score", last(each))),
    );
  const picture = {
    viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
    role: "img",
    "aria-label": t("Scores over the game"),
  };
  return [h("svg.chart", picture, levels, labels, lines.reverse()), h("ol.others", key)];
}

function ticks(low, high) {
  const gap =
    [1, 2, 5, 10, 20, 50].find((each) => (high - low) / each <= 6) ?? Math.ceil((high - low) / 6);
  const first = Math.ceil(low / gap);
  return range(Math.floor(high / gap) - first + 1).map((place) => (first + place) * gap);
}
