// A page's own words, through the catalogue that the server put in it.
// Babel extracts the sources given to `t`, `tn` and `rich`, so those must be literal strings.
// It misses a call that is among the arguments of another of these.

/** @typedef {Record<string, string | number>} Values */

/** @type {Record<string, string | Record<string, string> | undefined>} */
const catalogue = JSON.parse(document.getElementById("words")?.textContent ?? "{}");

export const locale = document.documentElement.lang;

const plurals = new Intl.PluralRules(locale);
// Safari has this from 14.1.
const lists = Intl.ListFormat && new Intl.ListFormat(locale);
const numbers = new Intl.NumberFormat(locale);

/**
 * @template T
 * @param {string} template
 * @param {Record<string, T | number>} values
 * @returns {(T | string)[]}
 */
function fill(template, values) {
  return template.split(/\{(\w+)\}/).map((part, place) => {
    const value = place % 2 ? values[part] : part;
    return typeof value === "number" ? numbers.format(value) : value;
  });
}

/**
 * A sentence in parts, so that a `{named}` value may be an element.
 * @template T
 * @param {string} source
 * @param {Record<string, T | number>} values
 * @returns {(T | string)[]}
 */
export function rich(source, values) {
  const translated = catalogue[source];
  return fill(typeof translated === "string" ? translated : source, values);
}

/**
 * What comes before and after one part of a `rich` sentence, to lay out around it.
 * @template T
 * @param {T[]} parts
 * @param {T} middle
 * @returns {[T[], T[]]}
 */
export function eitherSide(parts, middle) {
  const place = parts.indexOf(middle);
  return [parts.slice(0, place), parts.slice(place + 1)];
}

/**
 * @param {string} source
 * @param {Values} [values]
 * @returns {string}
 */
export function t(source, values = {}) {
  return rich(source, values).join("");
}

/**
 * Either source may use `{count}`.
 * @param {string} one
 * @param {string} other
 * @param {number} count
 * @param {Values} [values]
 * @returns {string}
 */
export function tn(one, other, count, values = {}) {
  const forms = catalogue[one];
  const inEnglish = Math.abs(count) === 1 ? one : other;
  const template = typeof forms === "object" ? forms[plurals.select(count)] : inEnglish;
  return fill(template, { ...values, count }).join("");
}

/**
 * @param {string[]} items
 * @returns {string}
 */
export function listed(items) {
  return lists ? lists.format(items) : items.join(", ");
}
