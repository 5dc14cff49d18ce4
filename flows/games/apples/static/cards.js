// Red and green cards, at any size, and the grid that makes a number of them largest.

import { t, tn } from "/static/words.js";
import { face } from "/static/tv/avatars.js";
import { h, hash, range } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";

const APPLE =
  "M50 34c10-9 39-9 39 22 0 22-14 40-26 40-6 0-8-3-13-3s-7 3-13 3C25 96 11 78 11 56c0-31 29-31 39-22z";
// The display face is too wide for a sentence.
const LONGEST_TITLE = 32;
const LONGEST_QUIP = 110;
const GAP = 1.2;

export function apple(look) {
  return h(
    "svg.apple",
    { viewBox: "0 0 100 100", "aria-hidden": "true" },
    h("path.line", { d: "M50 35q0-13-7-21" }),
    h("path.shell.leaf", { d: "M52 25c0-14 12-19 25-17-1 13-11 20-25 17z" }),
    h("path.shell", { d: APPLE }),
    h("path.shine", { d: "M20 55q0-14 11-16" }),
    face(look),
  );
}

/** `size` is `{width, height}` in rem, and decides how much of the card there is room for. */
export function card({ name, also = "", text, about_judge: isMine }, colour, size, marks = {}) {
  const { number, judge, votes, flags = {} } = marks;
  const shape = shapeOf(size);
  const words = name.split(/(_{2,})/).map((part, place) => (place % 2 ? blank() : part));
  const ribbon = votes
    ? tn("{count} vote", "{count} votes", votes)
    : isMine && judge && t("“My” means {judge}", { judge });
  return h(
    `.card.${colour}.${shape}`,
    { key: name, vars: { ...size, tilt: (hash(name) % 5) - 2 }, flags },
    shape === "tall" && name.length <= 2 * LONGEST_TITLE && h(".art", apple(number ?? hash(name))),
    number && h("b.ballot-number", number),
    fit(name.length > LONGEST_TITLE ? ".title.sentence" : ".title", words),
    also && fit(".also", also),
    ribbon && fit(".ribbon.has-names", ribbon),
    shape !== "slim" &&
      (shape === "tall" || !also) &&
      (shape === "tall" || name.length <= LONGEST_TITLE) &&
      text &&
      h(".quip", fit("p", abridged(text))),
  );
}

export function back(colour, size, key = 0) {
  return h(`.card.back.${colour}.${shapeOf(size)}`, {
    key,
    vars: { ...size, tilt: ((key * 3) % 5) - 2 },
  });
}

export const place = (size) => h(".place", { vars: size });

/** The size at which `count` cards fill a `width` by `height` area best. */
export function sizeFor(count, width, height, widest = 2.1) {
  const sizes = range(4).map((extra) => {
    const [rows, columns] = [extra + 1, Math.ceil(count / (extra + 1))];
    const across = Math.min(21, (width - GAP * (columns - 1)) / columns - 0.05);
    const down = Math.min(28, (height - GAP * (rows - 1)) / rows);
    return {
      width: Math.min(across, down * widest),
      height: Math.min(down, across * 1.45),
      columns,
    };
  });
  // Words run across, so width is worth a little more than height.
  const worth = (size) => size.width ** 1.3 * size.height;
  return sizes.reduce((best, size) => (worth(size) > worth(best) ? size : best));
}

export function spread(size, cards) {
  return h(".spread", { vars: { across: size.columns * (size.width + GAP) - GAP + 0.1 } }, cards);
}

function shapeOf({ width, height }) {
  if (height < 11) return "slim";
  return height > width * 1.1 ? "tall" : "wide";
}

// An imported description can run to a page, and only the card's name is in play.
function abridged(text) {
  return text.length > LONGEST_QUIP
    ? `${text.slice(0, LONGEST_QUIP).replace(/\s+\S*$/, "")}…`
    : text;
}

const blank = () => h("span.blank", h("span.unseen", t("blank")));
