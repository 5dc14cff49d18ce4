// Before the deal: how to join, who has, and the rules in force.

import { rich, t } from "../words.js";
import { avatar } from "./avatars.js";
import { h } from "./dom.js";
import { fit } from "./fit.js";
import { invitation } from "./invitation.js";
import { MOST_SEATS, seatGrid } from "./seats.js";

const PLACES = 4;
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

function noInvitation({ locked }) {
  const why = locked ? t("The room is locked.") : t("The code is hidden. Ask the host for it.");
  const dozing = avatar({ seats: [{ name: "", away: true }] }, "");
  return h("section.invitation.private", dozing, h("h2.call", t("Private line")), h("p", why));
}
