// Every seat is a little telephone, which rings while that seat is awaited.

import { h, hash } from "./dom.js";

const COLOURS = [
  "#ffc233",
  "#7fd4f5",
  "#ff8a7a",
  "#9be36b",
  "#c9a2ff",
  "#ff9330",
  "#3fd6b4",
  "#ff9ed6",
  "#8aa0ff",
  "#f2594b",
];
const HANDSET =
  "M8 29c0-12 19-19 42-19s42 7 42 19v4a5 5 0 0 1-5 5H74a5 5 0 0 1-5-5v-7c-10-3-28-3-38 0v7a5 5 0 0 1-5 5H13a5 5 0 0 1-5-5z";
const BODIES = [
  "M40 31h20c4 0 5 3 8 7 11 9 21 25 21 46 0 7-4 11-11 11H22c-7 0-11-4-11-11 0-21 10-37 21-46 3-4 4-7 8-7z",
  "M50 31c22 0 37 17 37 38 0 17-9 26-21 26H34c-12 0-21-9-21-26 0-21 15-38 37-38z",
  "M38 32h24v5h10c8 0 13 5 13 13v34c0 7-4 11-11 11H26c-7 0-11-4-11-11V50c0-8 5-13 13-13h10z",
];
const dot = (x, y, r = 2.4) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
const EYES = dot(41, 61) + dot(59, 61);
const GRIN = "M40 70h20c0 12-20 12-20 0z";
// Each is what is filled in and what is only outlined, centred on 50, 66.
const FACES = [
  [EYES, "M40 71q10 10 20 0"],
  [GRIN, "M36 62q5-7 10 0M54 62q5-7 10 0"],
  ["M33 57h14v5c0 7-14 7-14 0zM53 57h14v5c0 7-14 7-14 0z", "M46 58h8M43 76q9 4 15-3"],
  [dot(41, 61), "M54 62q5-5 10 0M41 72q11 9 19-2"],
  [`${EYES}M50 70c-6-3-8 5-15 2 3 7 12 6 15 2 3 4 12 5 15-2-7 3-9-5-15-2z`, ""],
  [dot(40, 62, 0.8) + dot(60, 62, 0.8), `${dot(40, 62, 7.5)}${dot(60, 62, 7.5)}M44 77q6 4 12 0`],
  [EYES + GRIN, ""],
];
const BOT = ["M38 58h6v6h-6zM56 58h6v6h-6z", "M39 72h22v6H39zM46 72v6M54 72v6"];
const ASLEEP = ["", "M36 62q5 5 10 0M54 62q5 5 10 0M46 75h8"];

const features = ([filled, lines]) => [h("path.ink", { d: filled }), h("path.line", { d: lines })];

export const face = (look) => features(FACES[look % FACES.length]);

export const colourOf = (table, name) => COLOURS[lookOf(table, name) % COLOURS.length];

function lookOf({ looks = {} }, name) {
  return typeof looks[name] === "number" ? looks[name] : hash(name);
}

export function avatar(table, name) {
  const seat = table.seats.find((each) => each.name === name) ?? {};
  return h(
    "svg.avatar",
    {
      viewBox: "0 0 100 100",
      "aria-hidden": "true",
      vars: { colour: colourOf(table, name) },
      flags: { ringing: seat.waiting && !table.paused, asleep: seat.away },
    },
    h("path.shell", { d: BODIES[lookOf(table, name) % BODIES.length] }),
    h("circle.dial-face", { cx: 50, cy: 66, r: 23 }),
    seat.away ? features(ASLEEP) : seat.bot ? features(BOT) : face(lookOf(table, name)),
    h("path.shell.handset", { d: HANDSET }),
  );
}
