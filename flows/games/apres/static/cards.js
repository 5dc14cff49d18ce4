// An Après card. Its art is chosen by its kind, so a Run has its trail's shape as well as its colour.

import { t } from "/static/words.js";
import { h, range, signed } from "/static/tv/dom.js";
import { fit } from "/static/tv/fit.js";

export function card(
  table,
  number,
  { points = 0, mark = "", named = false, flags = {}, ...props } = {},
) {
  const { kind, name } = table.legend.find((entry) => entry.number === number);
  return h(
    ".ski-card",
    {
      ...props,
      flags: { ...flags, [mark || "plain-mark"]: true },
      "data-kind": kind,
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
  const entries = table.legend.map(({ number, kind, name, also, help }) =>
    h(
      "li",
      h(".key-art", { "data-kind": kind }, h(".picture")),
      h(
        ".key-words",
        fit(".name", h("b", number), " ", name, also && h("span.also-called", ` / ${also}`)),
        fit("p", help),
      ),
    ),
  );
  // Two to a column, and each column as wide as its longer line needs.
  const needs = table.legend.map(
    ({ name, also, help }) =>
      Math.max(Math.min(help.length, 32), also ? 1.7 * (name + also).length : 0) + 12,
  );
  const columns = range(Math.ceil(needs.length / 2)).map(
    (at) => `minmax(0, ${Math.max(...needs.slice(2 * at, 2 * at + 2))}fr)`,
  );
  const vars = { columns: columns.join(" ") };
  return h("ul.legend", { vars, "aria-label": t("Cards") }, entries);
}
