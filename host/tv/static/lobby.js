// Before the deal: how to join, who has, and the rules in force.

import { eitherSide, rich, t } from "../words.js";
import { avatar } from "./avatars.js";
import { h } from "./dom.js";
import { fit } from "./fit.js";
import { bare, spaced } from "./frame.js";
import { seatGrid } from "./seats.js";

const PLACES = 4;

export function lobby(view, table, show, ways) {
  if (table.seats.length) show.sound("ring", table.seats.length);
  const added = table.guest_cards > 0 && {
    title: t("Cards written by guests"),
    text: table.guest_cards,
  };
  const rules = [...table.rules, added].filter(Boolean);
  const body = h(
    ".lobby",
    { flags: { wordy: rules.length > 4 } },
    ways && !table.locked ? invitation(table, ways) : noInvitation(table),
    h(
      "section.party",
      h(".marquee", fit("h2.headline", table.title), view.poster(table)),
      seatGrid(table, { least: PLACES }),
      fit(".rules", rules.map(ruleLine)),
    ),
  );
  return { body };
}

function ruleLine({ title, text }) {
  return h("span.rule", title ? rich("{title}: {text}", { title: h("b", title), text }) : text);
}

function invitation(table, ways) {
  const letters = [...table.code].map((letter, place) => h("span", { vars: { place } }, letter));
  const code = h("p.code", letters);
  return h("section.invitation", (ways.number ? byText : byBrowser)(table, ways, code));
}

const qr = (selector, src, alt) => h(`img.qr${selector}`, { src, alt });
const link = (href, text) => h("a", { href, target: "_blank" }, text);

function byText(table, ways, code) {
  const site = bare(ways.play_url).replace(/\/play\/\w+$/, "");
  const call = rich("Text this code {code} to {number}", { code, number: h("b", ways.number) });
  const [above, below] = eitherSide(call, code);
  const digits = h("b.digits", spaced(table.dial_code));
  const address = h("b", link(ways.play_url, [site, h("wbr"), `/play/${table.code}`]));
  return [
    h("h2.call", above),
    code,
    fit("p.number", below),
    h(
      ".ways",
      qr("", ways.text_qr, t("QR code that fills in the text")),
      h(
        ".other-ways",
        fit("p", rich("Or call it, and key in {digits}", { digits })),
        fit("p", rich("Or play in a browser {address}", { address })),
      ),
    ),
    fit(
      "p.notices",
      t(
        "By texting, you agree to game texts from Partyline. " +
          "Msg frequency varies (about one a turn). Msg & data rates may apply. " +
          "Reply {help} for help, {stop} to opt out.",
        { help: "HELP", stop: "STOP" },
      ),
      " ",
      h("span.legal", link("/terms", `${site}/terms`), " ", link("/privacy", `${site}/privacy`)),
    ),
  ];
}

function byBrowser(table, ways, code) {
  const address = link(ways.play_url, bare(ways.play_url));
  const here = [
    h("a.open-phone", { href: ways.play_url, target: "_blank" }, t("Open a phone in a new tab")),
    fit(
      "p.lan",
      rich("For real phones on your Wi-Fi,\nstart Partyline with {flag}", {
        flag: h("b", "--lan"),
      }),
    ),
  ];
  return [
    h("h2.call", ways.loopback ? t("Join the party") : t("Scan to join")),
    code,
    qr(ways.loopback ? "" : ".large", ways.play_qr, t("QR code that opens the browser phone")),
    ways.loopback ? here : fit("p.number", h("b", address)),
  ];
}

function noInvitation({ locked }) {
  const why = locked ? t("The room is locked.") : t("The code is hidden. Ask the host for it.");
  const dozing = avatar({ seats: [{ name: "", away: true }] }, "");
  return h("section.invitation.private", dozing, h("h2.call", t("Private line")), h("p", why));
}
