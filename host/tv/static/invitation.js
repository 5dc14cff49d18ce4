// The ways into a room, in the lobby and in the corner of a game. Only those that work are given.

import { eitherSide, rich, t } from "../words.js";
import { crowdDoor } from "./crowd/door.js";
import { h } from "./dom.js";
import { fit } from "./fit.js";

/**
 * @typedef {object} Ways As `host/tv/joining.py` describes them.
 * @property {string} play_url
 * @property {string} play_qr
 * @property {boolean} loopback
 * @property {string | null} number
 * @property {string | null} text_qr
 * @property {string | null} call_number
 * @property {string | null} whatsapp_number
 * @property {string | null} whatsapp_qr
 * @property {string | null} whatsapp_join
 * @typedef {import("./crowd/counts.js").Crowd} Crowd
 * @typedef {{code: string, dial_code: string, locked: boolean, crowd: Crowd}} Table
 */

/** @param {string} url */
export const bare = (url) => url.replace(/^https?:\/\//, "");
/** @param {Table} table */
const digitsOf = ({ dial_code: digits }) => `${digits.slice(0, 3)} ${digits.slice(3)}`;
/** @param {Ways} ways */
const siteOf = (ways) => bare(ways.play_url).replace(/\/play\/\w+$/, "");
/**
 * A tunnel's name would be too small to read where there is little room.
 * @param {Ways} ways
 */
const isLong = (ways) => siteOf(ways).length > 32;
/** @type {(selector: string, src: string | null, alt: string) => unknown} */
const qr = (selector, src, alt) => h(`img.qr${selector}`, { src, alt });
/** @type {(href: string, text: unknown) => unknown} */
const link = (href, text) => h("a", { href, target: "_blank" }, text);

/**
 * @param {Table} table
 * @param {Ways} ways
 */
export function invitation(table, ways) {
  const letters = [...table.code].map((letter, place) => h("span", { vars: { place } }, letter));
  const code = h("p.code", letters);
  const door = crowdDoor(table, ways);
  if (ways.whatsapp_number) return h("section.invitation.many", door, byTwoCodes(table, ways, code));
  return h("section.invitation", door, (ways.number ? byText : byBrowser)(table, ways, code));
}

/** @type {(table: Table, ways: Ways, code: unknown) => unknown[]} */
function byText(table, ways, code) {
  const call = rich("Text this code {code} to {number}", { code, number: h("b", ways.number) });
  const [above, below] = eitherSide(call, code);
  const digits = h("b.digits", digitsOf(table));
  const byCall =
    ways.call_number === ways.number
      ? fit("p", rich("Or call it, and key in {digits}", { digits }))
      : callLine(table, ways);
  return [
    h("h2.call", above),
    code,
    fit("p.number", below),
    h(
      ".ways",
      qr("", ways.text_qr, t("QR code that fills in the text")),
      h(".other-ways", byCall, browserLine(table, ways)),
    ),
    smallPrint(ways),
  ];
}

/** @type {(table: Table, ways: Ways, code: unknown) => unknown[]} */
function byBrowser(table, ways, code) {
  const here = [
    h("a.open-phone", { href: ways.play_url, target: "_blank" }, t("Open a phone in a new tab")),
    fit(
      "p.lan",
      rich("For real phones, start Partyline with\n{wifi} for your Wi-Fi, or {anywhere}", {
        wifi: h("b", "--lan"),
        anywhere: h("b", "--share"),
      }),
    ),
  ];
  return [
    h("h2.call", ways.loopback ? t("Join the party") : t("Scan to join")),
    code,
    qr(ways.loopback ? "" : ".large", ways.play_qr, t("QR code that opens the browser phone")),
    ways.loopback ? here : fit("p.number.address", addressOf(table, ways)),
    callLine(table, ways),
  ];
}

/**
 * A camera cannot choose among more than two.
 * @type {(table: Table, ways: Ways, code: unknown) => unknown[]}
 */
function byTwoCodes(table, ways, code) {
  /** @type {(picture: unknown, words: unknown) => unknown} */
  const tile = (picture, words) => h(".tile", picture, fit("p", words));
  const number = h("b", ways.whatsapp_number);
  const browser = h("b", t("a browser"));
  const first = ways.number
    ? tile(
        qr("", ways.text_qr, t("QR code that fills in the text")),
        rich("Text it to {number}", { number: h("b", ways.number) }),
      )
    : tile(
        qr("", ways.play_qr, t("QR code that opens the browser phone")),
        rich("Play in {browser}", { browser }),
      );
  const second = tile(
    qr("", ways.whatsapp_qr, t("QR code that opens WhatsApp")),
    rich("WhatsApp it to {number}", { number }),
  );
  const phrase = h("b", ways.whatsapp_join);
  return [
    h("h2.call", t("Join with this code")),
    code,
    h(".tiles", first, second),
    ways.whatsapp_join && fit("p.line", rich("On WhatsApp, first send {phrase}", { phrase })),
    callLine(table, ways),
    fit("p.line.address", addressOf(table, ways)),
    smallPrint(ways),
  ];
}

/** @type {(table: Table, ways: Ways) => unknown} */
function addressOf(table, ways) {
  return h("b", link(ways.play_url, [siteOf(ways), h("wbr"), `/play/${table.code}`]));
}

/** @type {(table: Table, ways: Ways) => unknown} */
function browserLine(table, ways) {
  return fit("p", rich("Or play in a browser {address}", { address: addressOf(table, ways) }));
}

/** @type {(table: Table, ways: Ways) => unknown} */
function callLine(table, ways) {
  const values = { number: h("b", ways.call_number), digits: h("b", digitsOf(table)) };
  return ways.call_number && fit("p.line", rich("Or call {number} and key in {digits}", values));
}

/** @param {Ways} ways */
function smallPrint(ways) {
  // The address is on the card already.
  const site = isLong(ways) ? "" : siteOf(ways);
  const words = { help: "HELP", stop: "STOP" };
  const consent = ways.number
    ? t(
        "By texting, you agree to game texts from Partyline. " +
          "Msg frequency varies (about one a turn). Msg & data rates may apply. " +
          "Reply {help} for help, {stop} to opt out.",
        words,
      )
    : t("By sending the code, you agree to game messages. Send {stop} to opt out.", words);
  const pages = [link("/terms", `${site}/terms`), " ", link("/privacy", `${site}/privacy`)];
  return fit("p.notices", consent, " ", h("span.legal", pages));
}

/**
 * @param {Table} table
 * @param {Ways} ways
 */
export function corner(table, ways) {
  const label = { "aria-label": t("Joining") };
  if (table.locked) return h("aside.corner.locked", label, t("Room locked"));
  const code = fit("p.corner-code", table.code);
  const [first, last] = cornerWords(table, ways, code);
  const [door, isFull] = [crowdDoor(table, ways), table.crowd.is_the_way_in];
  return h(
    "aside.corner",
    label,
    isFull && door,
    h(".corner-words", fit("p", first), code, fit("p.small", last), !isFull && door),
    h("img.qr", { src: ways.text_qr ?? ways.play_qr, alt: t("QR code to join") }),
  );
}

/** @type {(table: Table, ways: Ways, code: unknown) => unknown[]} */
function cornerWords(table, ways, code) {
  const values = { number: ways.number ?? ways.call_number ?? "", digits: digitsOf(table) };
  if (ways.number && ways.number === ways.call_number) {
    const both = rich("Text {number} {code} or call and key {digits}", { ...values, code });
    return eitherSide(both, code);
  }
  const address = isLong(ways) ? "" : bare(ways.play_url);
  if (ways.number) return [t("Text {number}", values), address];
  if (ways.call_number) return [t("Scan to join"), t("or call {number}, key {digits}", values)];
  const number = ways.whatsapp_number;
  return [t("Scan to join"), number ? t("or WhatsApp {number}", { number }) : address];
}
