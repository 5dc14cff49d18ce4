// The seats, as a rail under a game or as a crowd on their own.

import { t, tn } from "../words.js";
import { avatar } from "./avatars.js";
import { h, range } from "./dom.js";
import { fit } from "./fit.js";

const ONE_LINE = 10;
/** A larger table is shown as a count and a few of its seats. */
export const MOST_SEATS = 20;
const A_FEW = 10;

/** The ten seats with the highest `scoreOf(seat)`, best first. */
export function leaders(table, scoreOf = (seat) => seat.score) {
  return [...table.seats].sort((one, other) => scoreOf(other) - scoreOf(one)).slice(0, A_FEW);
}

export function answeredCount({ answered, awaiting }) {
  const all = answered + awaiting;
  return tn("{count} of {all} has answered", "{count} of {all} have answered", answered, { all });
}

export function statusOf(seat) {
  if (seat.notice) return { kind: "trouble", text: t("No texts") };
  if (seat.away) return { kind: "away", text: t("Away") };
  return seat.dealt_in ? null : { kind: "next", text: t("Up next") };
}

export const tag = (label) =>
  label && h("span.tag", { key: label.text, "data-tag": label.kind }, label.text);

/** `details(seat)` gives `{score, tags, lit, extra}` for each. A tag is `{kind, text}`. */
export function seatRail(table, details) {
  const count = table.seats.length;
  const columns = count > ONE_LINE ? Math.ceil(count / 2) : count;
  const flags = { double: count > ONE_LINE, narrow: count > 6 && count <= ONE_LINE };
  const seats = table.seats.map((seat) => {
    const { score, tags, lit, extra } = details(seat);
    return h(
      "li.seat",
      { key: seat.name, flags: { waiting: seat.waiting, lit } },
      avatar(table, seat.name),
      fit(".name", seat.name),
      h(".seat-score", h("b.score", { key: score }, score), extra),
      h(".tags", [statusOf(seat) ?? tags].flat().map(tag)),
    );
  });
  return h("ul.rail", { flags, vars: { columns }, "aria-label": t("Players") }, seats);
}

/** Everyone at once, with empty places to make up `least`; or a large table's count and a few. */
export function seatGrid(table, { scores = false, least = 0 }) {
  if (table.seats.length > MOST_SEATS) {
    const seats = scores ? leaders(table) : table.seats.slice(-A_FEW).reverse();
    const heads = tn("{count} player", "{count} players", table.seats.length);
    const isAnswering = table.answered >= 0 && table.awaiting > 0;
    return [
      h(
        ".roll-call",
        fit("p.heads", isAnswering ? answeredCount(table) : heads),
        fit("p", scores ? t("The leaders") : t("The latest to arrive")),
      ),
      seatGrid({ ...table, seats }, { scores }),
    ];
  }
  const count = Math.max(least, table.seats.length);
  const rows = count <= 5 ? 1 : count <= 10 ? 2 : count <= 15 ? 3 : 4;
  const seats = table.seats.map((seat) => {
    const role =
      seat.name === table.host
        ? { kind: "host", text: t("Host") }
        : seat.bot && { kind: "bot", text: t("Bot") };
    return h(
      "li.guest",
      { key: seat.name },
      avatar(table, seat.name),
      fit(".name", seat.name),
      scores && h("b.score", { key: seat.score }, seat.score),
      h(".tags", tag(seat.notice || seat.away ? statusOf(seat) : role)),
    );
  });
  const empty = range(count - seats.length).map(() =>
    h("li.guest.empty", { "aria-hidden": "true" }),
  );
  const vars = { rows, columns: Math.ceil(count / rows) };
  return h("ul.crowd", { vars, flags: { packed: rows > 2 }, "aria-label": t("Players") }, seats, empty);
}
