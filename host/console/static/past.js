// A room that lasts, on the host's page: its past rounds, its monthly cost, and erasing it.

import { $, request, write } from "../page.js";
import { h, patch } from "/static/tv/dom.js";
import { locale, t } from "../words.js";
import { base, sure, whenRead } from "./room.js";

/**
 * @typedef {{text: string, by: string, note: string, has_won: boolean}} Answer
 * @typedef {{prompt: string, answers: Answer[], news: string[]}} Part
 * @typedef {{title: string, rounds: {title: string, parts: Part[]}[]}} Game
 */

const dollars = new Intl.NumberFormat(locale, { style: "currency", currency: "USD", currencyDisplay: "narrowSymbol" });
// The room's version changes with any round, correction or erasure. This is the one last drawn.
let drawn = 0;
let latest = 0;

/** @param {Answer} answer */
const answerLine = ({ text, by, note, has_won: won }) =>
  h("li", { flags: { won } }, h("bdi", text), h("small", h("bdi", by), by && note && " · ", note));

/** @param {Part} part */
const partOf = ({ prompt, answers, news }) => [
  prompt && h("p.asked", prompt),
  h("ul", answers.map(answerLine)),
  news.map((line) => h("p", line)),
];

/** @param {Game} game */
const gameOf = ({ title, rounds }) => [
  h("h3", title),
  [...rounds].reverse().map((round) => h("article", h("h4", round.title), round.parts.map(partOf))),
];

async function drawRounds() {
  if (!$("#past-fold").open || drawn === latest) return;
  const wanted = (drawn = latest);
  try {
    const { games } = await request(`${base}/rounds.json`);
    if (wanted === latest) patch($("#past-list"), games.reverse().map(gameOf));
  } catch (refusal) {
    drawn = 0;
    write($("#past-fault"), /** @type {Error} */ (refusal).message);
  }
}

whenRead((/** @type {{lasting: Record<string, any>}} */ { lasting }) => {
  $("#past").hidden = !lasting.has_rounds;
  write($("#season"), lasting.season);
  write($("#lifetime"), lasting.lifetime);
  const amount = dollars.format(lasting.monthly_cost);
  write($("#estimate"), lasting.monthly_cost > 0 && t("Daily play will cost about {amount} a month for the guests who are here.", { amount }));
  const date = new Date(lasting.budget_renews_at * 1000).toLocaleDateString(locale, { dateStyle: "long" });
  write($("#renewal"), lasting.budget_renews_at && t("This room's budget is for 30 days, and starts afresh on {date}.", { date }));
  latest = lasting.version;
  drawRounds();
});

$("#past-fold").ontoggle = drawRounds;
$("#erase").onclick = async () => {
  const words = t("Its guests, scores and past rounds are erased for good. No one is told.");
  if (!(await sure(t("Erase this room?"), words, t("Erase the room")))) return;
  try {
    await request(`${base}/erase`, /** @type {any} */ ({ body: {} }));
    location.assign("/");
  } catch (refusal) {
    write($("#erase-fault"), /** @type {Error} */ (refusal).message);
  }
};
