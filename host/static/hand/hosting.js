// The host's sheets: the players, the settings and the guests' cards.

import { h } from "/static/tv/dom.js";
import { crowdQuestion } from "../crowd_list.js";
import { request } from "../page.js";
import { t } from "../words.js";
import { USHERS_SHEETS } from "./crowd_hosting.js";
import { button, order, people } from "./parts.js";
import { done, sure, typed } from "./sheets.js";
import { LONGEST_NAME, setDraft } from "./typing.js";

/** @import {HostsSeat, Phone} from "./types.js" */
/** @import {Sheet} from "./sheets.js" */

/**
 * A question for each seat that another phone has asked for.
 * @param {Phone} phone
 */
export function claims(phone) {
  return phone.view.hosting?.claims.map(({ id, name, now }) => {
    const question = now
      ? t("Is {now} really {name}, back on a new phone?", { name, now })
      : t("A new phone says that it is {name}.", { name });
    const give = order(phone, t("Give the seat back"), "SEAT", { seat: id }, ".go");
    const keep = order(phone, t("No"), "SEAT", { seat: id, words: "no" }, ".quiet");
    return h("section.claim", { key: id }, h("p", question), h(".pair", give, keep));
  });
}

/** @type {Sheet} */
function players(phone) {
  /** @param {HostsSeat} seat */
  const edit = ({ id, name }) =>
    button(t("Change"), () => phone.open("player", id), "", { "aria-label": t("Change {name}", { name }) });
  return { title: t("Players"), body: people(phone.table, phone.view.hosting?.seats ?? [], edit) };
}

/** @type {Sheet} */
function player(phone, id, game) {
  const { view, table } = phone;
  const seat = view.hosting?.seats.find((each) => each.id === id);
  if (!seat) return players(phone, null, game);
  const { name, score, bot, here } = seat;
  /** @type {(sign: string, words: string, label: string) => unknown} */
  const points = (sign, words, label) => {
    const click = () => phone.send("POINTS", { seat: id, words });
    return button(sign, click, ".round", { "aria-label": label, "data-repeats": "" });
  };
  const rename = () => {
    setDraft("RENAME", name);
    phone.open("rename", id);
  };
  const isFirst = view.hosting?.first === id;
  const first = isFirst
    ? order(phone, t("Go first in turn"), "JUDGE", { seat: 0 })
    : order(phone, t("Goes first"), "JUDGE", { seat: id });
  return {
    title: name,
    body: [
      score !== null &&
        h(
          ".stepper",
          h("b", t("Points")),
          points("−", "-1", t("Take a point away")),
          h("output", String(score)),
          points("+", "+1", t("Add a point")),
        ),
      h(
        ".pair",
        button(t("Rename"), rename),
        table.phase !== "playing" && first,
        !bot && here && name !== table.host && done(phone, t("Make host"), "HOST", { seat: id }),
        button(t("Remove"), () => phone.open("kick", seat), ".danger"),
      ),
    ],
  };
}

/** @type {Sheet} */
function cards(phone) {
  const slips = phone.view.hosting?.guest_cards.map(({ colour, name }) => {
    const words = `${colour}: ${name}`;
    const click = () => phone.send("VETO", { words });
    const veto = button(t("Veto"), click, "", { "aria-label": t("Veto {name}", { name }) });
    const about = colour === "red" ? t("red") : t("green");
    return h("li", { key: words }, h("bdi.who", name), h("small", about), veto);
  });
  return { title: t("Guests' cards"), body: h("ul.people", slips) };
}

/**
 * Draws the same form as the host's page has. Few guests need it, so it is fetched only now.
 * @param {Phone} phone
 * @param {HTMLElement} place
 */
async function showSettings(phone, place) {
  const base = `/play/${phone.code}`;
  const href = "/static/console/settings.css";
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  if (!document.querySelector(`[href="${href}"]`)) document.head.append(link);
  // The form draws itself, so it stands where the page's own drawing does not reach.
  const slots = Object.assign(document.createElement("div"), { id: "settings" });
  for (const fields of ["game", "own", "timer time_zone rest"]) {
    slots.appendChild(document.createElement("div")).dataset.settings = fields;
  }
  place.closest("main")?.querySelector("#aside")?.replaceChildren(slots);
  const script = "/static/console/settings.js";
  const { settingsForm } = await import(script);
  const read = async () => form.show(await request(`${base}/settings`), phone.table.phase === "playing");
  const form = settingsForm(async (/** @type {string} */ field, /** @type {unknown} */ value) => {
    const question = await crowdQuestion(`${base}/members`, field, value);
    if (question) {
      phone.open("closeCrowd", question);
      return false;
    }
    const body = { command: "SET", settings: { [field]: value } };
    const refusal = await request(`${base}/seat`, /** @type {any} */ ({ body })).then(() => null, (e) => e);
    await read().catch(() => null);
    if (refusal && !form.refuse(refusal.field, refusal.message)) form.refuse(field, refusal.message);
    return !refusal;
  });
  await read();
}

/** @type {Record<string, Sheet>} */
export const HOSTS_SHEETS = {
  ...USHERS_SHEETS,
  players,
  player,
  cards,
  settings(phone) {
    /** @param {HTMLElement} place */
    const mount = (place) =>
      showSettings(phone, place).catch(() => {
        phone.memo.isOutOfReach = true;
        phone.redraw();
      });
    const words = phone.memo.isOutOfReach
      ? t("Can't reach Partyline. Check the connection and try again.")
      : t("Changes are saved at once.");
    return { title: t("Settings"), body: h("p.hint", { key: "settings", mount }, words) };
  },
  closeCrowd(phone, question) {
    const sheet = sure(phone, question, () => phone.send("SET", { settings: { crowd: false } }));
    const cancel = button(t("Cancel"), () => phone.open("settings"), ".quiet");
    return { ...sheet, body: [sheet.body, cancel] };
  },
  rename(phone, seat) {
    const form = { label: t("Name"), verb: t("Rename"), longest: LONGEST_NAME, seat };
    return { title: t("Rename"), ...typed(phone, "RENAME", form) };
  },
  kick(phone, { id, name }) {
    const words = t("That phone can't come back to this room.");
    const question = { title: t("Remove {name}?", { name }), words, verb: t("Remove") };
    return sure(phone, question, () => phone.send("KICK", { seat: id }));
  },
  finish(phone) {
    const words = t("The game ends, and whoever leads wins.");
    const question = { title: t("Finish now?"), words, verb: t("Finish the game") };
    return sure(phone, question, () => phone.send("FINISH"));
  },
};
