// One chosen file in "Add a deck": what came of it, and the choices that say how to read it.

import { h } from "/static/tv/dom.js";
import { t } from "../words.js";

/**
 * @typedef {{columns: string[], header: boolean, colours: Record<string, string>}} Layout
 * @typedef {{sheet: string, rows: string[][], used: number[], layout: Layout}} Table
 * @typedef {{fault: ?string, asks: ?string, tables: Table[], offers: string[]}} Verdict
 * @typedef {{kind: string, encoding: string, lines: string, layouts: Record<string, Layout>}} Choices
 * @typedef {{id: number, file: File, isPasted: boolean, choices: Choices, verdict?: Verdict,
 *   isOpen?: boolean}} Source
 * @typedef {(choices: Partial<Choices>) => void} Choose
 */

const COLOURS = [
  ["red", t("Red"), t("Things, such as Wet Socks")],
  ["green", t("Green"), t("Descriptions, such as Damp")],
];
const DETECT = ["", t("Detect")];
const RED_OR_GREEN = [
  ["red", t("Red cards")],
  ["green", t("Green cards")],
];
const SKIP = ["skip", t("Leave out")];
const ROLES = [
  ...RED_OR_GREEN,
  ["name", t("Cards of either colour")],
  ["colour", t("Each card's colour")],
  ["description", t("Descriptions")],
  SKIP,
];
const LINES = [
  DETECT,
  ["whole", t("One card")],
  ["described", t("Name - description")],
  ["columns", t("A row of columns")],
];
const WORKBOOK = /\.(xls\w?|ods)$/i;

/**
 * @param {string[][]} options Each is a value and its label.
 * @param {string} value
 * @param {(value: string) => void} choose
 */
function menu(options, value, choose) {
  /** @param {{target: HTMLSelectElement}} event */
  const change = ({ target }) => choose(target.value);
  const drawn = options.map(([value, label]) => h("option", { value }, label));
  return h("select.input", { live: { value }, on: { change } }, drawn);
}

/** @param {string} label @param {unknown} control */
const beside = (label, control) => h("label.beside", { key: label }, h("span", label), control);

/** @param {Source} source @param {Choose} choose */
function colourQuestion({ file, isPasted }, choose) {
  const buttons = COLOURS.map(([kind, label, example]) => {
    const on = { click: () => choose({ kind }) };
    return h(`button.button.${kind}`, { on }, label, " ", h("small", example));
  });
  const question = isPasted
    ? t("What colour are the cards you pasted?")
    : t("What colour are the cards in {name}?", { name: file.name });
  return h("div.stack.tight.colours", h("h3", question), h("div.row", buttons));
}

/** @param {Table} table @param {boolean} isAsked @param {Source} source @param {Choose} choose */
function columns({ sheet, rows, used, layout }, isAsked, { choices }, choose) {
  // A change shows at once, before the server has answered for it.
  const chosen = choices.layouts[sheet];
  const shown = { ...layout, ...chosen, colours: { ...layout.colours, ...chosen?.colours } };
  /** @param {Partial<Layout>} changed */
  const change = (changed) => {
    // Colours that were only offered may be of a column that has just been given another use.
    const colours = changed.columns ? (chosen?.colours ?? {}) : shown.colours;
    choose({ layouts: { ...choices.layouts, [sheet]: { ...shown, colours, ...changed } } });
  };
  /** @param {number} at */
  const column = (at) => {
    const role = shown.columns[at] ?? "skip";
    const control = menu(ROLES, role, (value) =>
      change({ columns: Object.assign([...shown.columns], { [at]: value }) }),
    );
    const cells = rows.map((row, line) =>
      h("li", { flags: { heading: shown.header && !line } }, row[at] || "\u00a0"),
    );
    const label = h("label.field", t("Column {number}", { number: at + 1 }), control);
    return h(`div.column.holds-${role}`, { key: at }, label, h("ul", cells));
  };
  const meanings = Object.keys(layout.colours).map((word) =>
    beside(
      t("“{word}” marks", { word }),
      menu([...RED_OR_GREEN, SKIP], shown.colours[word], (colour) =>
        change({ colours: { ...shown.colours, [word]: colour } }),
      ),
    ),
  );
  const header = h("input.switch", {
    type: "checkbox",
    live: { checked: shown.header },
    on: { change: () => change({ header: !shown.header, columns: shown.columns }) },
  });
  const accept = { on: { click: () => change({}) } };
  return h(
    "div.stack.tight",
    { key: sheet },
    sheet && h("h3", t("Sheet {name}", { name: sheet })),
    h("div.columns", used.map(column)),
    meanings,
    beside(t("The first row is a header"), header),
    isAsked && h("div.row", h("button.button.go", accept, t("Read it this way"))),
  );
}

/** @param {Source} source @param {string[][]} encodings @param {Choose} choose */
function options(source, encodings, choose) {
  const { file, isPasted, choices, verdict } = source;
  const isText = !WORKBOOK.test(file.name);
  const tables = verdict?.tables ?? [];
  const isAsked = verdict?.asks === "columns" || verdict?.asks === "colours";
  // Once open it stays so, or it would close under the host's hand.
  source.isOpen ||= isAsked || verdict?.asks === "encoding" || Boolean(verdict?.offers.length);
  /** @param {{target: HTMLDetailsElement}} event */
  const toggle = ({ target }) => (source.isOpen = target.open);
  /** @param {"kind" | "lines" | "encoding"} name @param {string} label @param {string[][]} all */
  const choice = (name, label, all) =>
    beside(
      label,
      menu(all, choices[name], (value) => choose({ [name]: value })),
    );
  return h(
    "details.fold",
    { live: { open: source.isOpen }, on: { toggle } },
    h("summary", t("How to read it")),
    h(
      "div.stack.tight",
      tables.map((table) => columns(table, isAsked && table === tables.at(-1), source, choose)),
      !isAsked && choice("kind", t("Colour"), [DETECT, ...RED_OR_GREEN]),
      isText && choice("lines", t("Each line is"), LINES),
      isText && !isPasted && choice("encoding", t("File's encoding"), [DETECT, ...encodings]),
    ),
  );
}

/**
 * @param {Source} source
 * @param {string[][]} encodings Each is a codec and its name.
 * @param {Choose} choose
 * @param {() => void} click Removes it.
 */
export function sourceRow(source, encodings, choose, click) {
  const { name } = source.file;
  const { fault, asks } = source.verdict ?? {};
  const removing = { on: { click }, "aria-label": t("Remove {name}", { name }) };
  return h(
    "li.stack.tight",
    { key: source.id },
    h("div.row", h("b.grow", name), h("button.button.small.quiet", removing, t("Remove"))),
    asks === "kind" ? colourQuestion(source, choose) : h("p.fault", { role: "alert" }, fault),
    source.verdict && options(source, encodings, choose),
  );
}
