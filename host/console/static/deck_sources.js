// One chosen file in "Add a deck": what came of it, and the choices that say how to read it.

import { h } from "/static/tv/dom.js";
import { t } from "../words.js";

/**
 * @typedef {{columns: string[], header: boolean, colours: Record<string, string>}} Layout
 * @typedef {{sheet: string, rows: string[][], used: number[], layout: Layout}} Table
 * @typedef {{choice: string, reason: string, likeliest: unknown}} Question
 * @typedef {{fault: ?string, question: ?Question, tables: Table[], letters: ?string,
 *   offers: string[]}} Verdict
 * @typedef {{kind: string, encoding: string, lines: string, layouts: Record<string, Layout>}} Choices
 * @typedef {{id: number, file: File, isPasted: boolean, choices: Choices, verdict?: Verdict,
 *   inView?: Set<string>}} Source
 * @typedef {(choices: Partial<Choices>) => void} Choose
 */

const COLOURS = [
  ["red", t("Red"), t("Things, such as Wet Socks")],
  ["green", t("Green"), t("Descriptions, such as Damp")],
];
const DETECT = ["", t("Detect")];
const RED_OR_GREEN = Object.entries({ red: t("Red cards"), green: t("Green cards") });
const SKIP = ["skip", t("Leave out")];
const HEADINGS = [...RED_OR_GREEN, ["card", t("Nothing: it is a card")], SKIP];
const ROLES = [
  ...RED_OR_GREEN,
  ["name", t("Cards of either colour")],
  ["colour", t("Each card's colour")],
  ["description", t("Descriptions")],
  SKIP,
];
const LINES = [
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

/** @param {Question} question @param {Choose} choose */
function colourButtons({ likeliest }, choose) {
  const buttons = COLOURS.map(([kind, label, example]) => {
    const props = { flags: { likeliest: kind === likeliest }, on: { click: () => choose({ kind }) } };
    return h(`button.button.${kind}`, props, label, " ", h("small", example));
  });
  return h("div.row.colours", buttons);
}

/** @param {Table} table @param {boolean} isAsked @param {Source} source @param {Choose} choose */
function shownTable({ sheet, rows, used, layout }, isAsked, { choices }, choose) {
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
    const cells = rows.map((row, line) => h("li", { flags: { heading: shown.header && !line } }, row[at] || "\u00a0"));
    const label = h("label.field", t("Column {number}", { number: at + 1 }), control);
    return h(`div.column.holds-${role}`, { key: at }, label, h("ul", cells));
  };
  const meanings = Object.keys(layout.colours).map((word) => {
    const options = used.length ? [...RED_OR_GREEN, SKIP] : HEADINGS;
    const control = menu(options, shown.colours[word], (to) => change({ colours: { ...shown.colours, [word]: to } }));
    return beside(t("“{word}” marks", { word }), control);
  });
  const on = { change: () => change({ header: !shown.header, columns: shown.columns }) };
  const header = h("input.switch", { type: "checkbox", live: { checked: shown.header }, on });
  const lines = h("ul.column", rows.map(([line, text]) => h("li", h("span.hint", line), " ", text)));
  return h(
    "div.stack.tight",
    { key: sheet },
    sheet && h("h3", sheet),
    used.length ? [h("div.columns", used.map(column)), beside(t("The first row is a header"), header)] : lines,
    meanings,
    isAsked && h("div.row", h("button.button.go", { on: { click: () => change({}) } }, t("Read it this way"))),
  );
}

/**
 * @param {Source} source
 * @param {string[][]} encodings Each is a codec and its name.
 * @param {Choose} choose
 * @param {() => void} click Removes it.
 */
export function sourceRow(source, encodings, choose, click) {
  const { file, isPasted, choices, verdict } = source;
  const { fault, question, letters, tables = [], offers = [] } = verdict ?? {};
  const asked = /** @type {Table | undefined} */ (question?.choice === "kind" ? undefined : question?.likeliest);
  /** @param {"kind" | "lines" | "encoding"} name @param {string} label @param {string[][]} all */
  const choice = (name, label, all) =>
    beside(label, menu([DETECT, ...all], choices[name], (to) => choose({ [name]: to })));
  const isText = !WORKBOOK.test(file.name);
  const controls = Object.entries({
    tables: tables.map((table) => shownTable(table, table.sheet === asked?.sheet, source, choose)),
    kind: choice("kind", t("Colour"), RED_OR_GREEN),
    lines: isText && choice("lines", t("Each line is"), LINES),
    encoding: isText && !isPasted && [letters && h("p", letters), choice("encoding", t("File's encoding"), encodings)],
  });
  // A control that has come out of the fold stays out, or it would move under the host's hand.
  const inView = new Set([...(source.inView ?? []), ...offers, asked ? "tables" : ""]);
  source.inView = inView;
  /** @param {boolean} isOut */
  const those = (isOut) => controls.map(([name, drawn]) => inView.has(name) === isOut && drawn);
  const removing = { on: { click }, "aria-label": t("Remove {name}", { name: file.name }) };
  return h(
    "li.stack.tight",
    { key: source.id },
    h("div.row", h("b.grow", file.name), h("button.button.small.quiet", removing, t("Remove"))),
    h("p.fault", { role: "alert" }, fault),
    h("p.question", { role: "status" }, question?.reason),
    question?.choice === "kind" && colourButtons(question, choose),
    those(true),
    verdict && h("details.fold", h("summary", t("How to read it")), h("div.stack.tight", those(false))),
  );
}
