// Before the deal: how to join, who has, and the rules in force.

import { rich, t } from "../words.js";
import { avatar } from "./avatars.js";
import { h } from "./dom.js";
import { fit } from "./fit.js";
import { invitation } from "./invitation.js";
import { inTurns } from "./turns.js";
import { MOST_SEATS, seatGrid } from "./seats.js";

const PLACES = 4;
// At the smallest size: the letters on a line, and the lines in a small and a large box of rules.
const [A_LINE, FEW_LINES, MOST_LINES] = [88, 4, 7];
const RULES_SECONDS = 8;
// At a large table, where a ring for each would never stop.
const ARRIVALS_A_RING = 10;

export function lobby(view, table, show, ways) {
  const heads = table.seats.length;
  if (heads) show.sound("ring", heads - (heads > MOST_SEATS ? heads % ARRIVALS_A_RING : 0));
  const added = table.guest_cards > 0 && {
    title: t("Cards written by guests"),
    text: table.guest_cards,
  };
  const rules = [...table.rules, added].filter(Boolean);
  const linesOf = ({ title, text }) => Math.ceil(`${title ?? ""}: ${text}`.length / A_LINE);
  const wordy = inTurns(rules, linesOf, FEW_LINES).length > 1;
  const pages = inTurns(rules, linesOf, MOST_LINES);
  const page = pages.length > 1 ? pages[show.laps(RULES_SECONDS) % pages.length] : rules;
  const body = h(
    ".lobby",
    { flags: { wordy } },
    ways && !table.locked ? invitation(table, ways) : noInvitation(table),
    h(
      "section.party",
      h(".marquee", fit("h2.headline", table.title), view.poster(table)),
      seatGrid(table, { least: PLACES }),
      fit(".rules", page.map(ruleLine)),
    ),
  );
  return { body };
}

function ruleLine({ title, text }) {
  return h("span.rule", title ? rich("{title}: {text}", { title: h("b", title), text }) : text);
}

function noInvitation({ locked }) {
  const why = locked ? t("The room is locked.") : t("The code is hidden. Ask the host for it.");
  const dozing = avatar({ seats: [{ name: "", away: true }] }, "");
  return h("section.invitation.private", dozing, h("h2.call", t("Private line")), h("p", why));
}
