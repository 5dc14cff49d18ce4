// An Après card. Its art is chosen by its kind, so a Run has its trail's shape as well as its colour.

import { h, range, signed } from "../../dom.js";
import { fit } from "../../fit.js";

export const kindOf = (table, name) =>
  table.legend.find((entry) => entry.name === name)?.kind ?? "off_piste";

export function card(
  table,
  name,
  { points = 0, mark = "", named = false, flags = {}, ...props } = {},
) {
  return h(
    ".ski-card",
    {
      ...props,
      flags: { ...flags, [mark || "plain-mark"]: true },
      "data-kind": kindOf(table, name),
    },
    h(".picture", { role: "img", "aria-label": name }),
    named && fit(".label", name),
    points !== 0 &&
      h(
        "b.points",
        { key: points, flags: { loss: points < 0 } },
        points < 0 ? signed(points) : points,
      ),
  );
}

export function legend(table) {
  const entries = table.legend.map(({ number, kind, name, help }) =>
    h(
      "li",
      h(".key-art", { "data-kind": kind }, h(".picture")),
      h(".key-words", fit(".name", h("b", number), " ", name), fit("p", help)),
    ),
  );
  // Two to a column, and each column as wide as its longer line needs.
  const needs = table.legend.map(({ help }) => Math.min(help.length, 32) + 12);
  const columns = range(Math.ceil(needs.length / 2)).map(
    (at) => `minmax(0, ${Math.max(...needs.slice(2 * at, 2 * at + 2))}fr)`,
  );
  return h("ul.legend", { vars: { columns: columns.join(" ") }, "aria-label": "Cards" }, entries);
}
