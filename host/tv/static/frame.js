// What surrounds every scene: the heading, the way to join, the cue and the countdown.

import { listed, rich, t, tn } from "../words.js";
import { headcount } from "./crowd/fans.js";
import { h } from "./dom.js";
import { fit } from "./fit.js";
import { bare, corner } from "./invitation.js";
import { seasonLines } from "./season.js";
import { bubble } from "./talk.js";
import { timeChip } from "./time_limit.js";

const COUNTDOWN_FROM = 15;
const LINE_SECONDS = 7;
const MOST_NAMES = 3;

export function frame(scene, around) {
  const { table, ways, status } = around;
  const chips = [table.title, ...(scene.chips ?? [])].filter(Boolean);
  const inLobby = table.phase === "lobby";
  const timeLimit = timeChip(around);
  const key = h("kbd", t("OK"));
  return [
    h(
      "header.top",
      h(".masthead", h("h1.wordmark", "Partyline"), !inLobby && headcount(table, 2)),
      bubble(table.talk ?? [], around.show, around.now) ??
        h(
          ".billing",
          { flags: { "in-lobby": inLobby } },
          !inLobby &&
            fit(
              ".chips",
              chips.map((chip) => h("span.chip", chip)),
              timeLimit,
            ),
          inLobby && headcount(table, 5),
          ticker(around),
        ),
      inLobby && h("p.hint", rich("Press {key} for sound\nand full screen", { key })),
      !inLobby && ways && status !== "closed" && corner(table, ways),
    ),
    h("main.stage", scene.body),
    cueBar(scene, around),
  ];
}

export function closed() {
  const link = h("a", { href: "/tv", mount: (element) => element.focus() }, t("Dial another room"));
  return { body: h(".plain.hung-up", fit("h2.headline", t("Thanks for calling")), link) };
}

// One line at a time: guests in trouble if there are any, and otherwise the rules in force.
function ticker({ table, show, ways, now }) {
  const troubles = notices(table, ways);
  if (table.backed_up) {
    troubles.unshift(t("Texts are backed up. Your time starts when yours is sent."));
  }
  // The first rule is the game in a line, which no one needs after a round of it.
  const isFirstRound = table.phase === "playing" && table.round <= 1;
  const rules = table.phase === "lobby" || table.is_set_aside ? [] : table.rules.slice(isFirstRound ? 0 : 1);
  const hints = rules.map((rule) => {
    if (table.phase === "playing" && table.resting?.includes(rule.key)) {
      return t("{title} is resting until the number of players suits it.", rule);
    }
    return rule.title ? t("{title}: {text}", rule) : rule.text;
  });
  hints.push(...seasonLines(table));
  if (table.phase === "over" && !table.is_set_aside) {
    hints.push(t("Press {key} to save the recap, or OK for all the controls.", { key: "R" }));
  }
  if (table.advice) hints.push(table.advice);
  const lines = troubles.length ? troubles : hints;
  if (!lines.length) return null;
  if (lines.length > 1) show.wakeIn(LINE_SECONDS - (now % LINE_SECONDS));
  const line = lines[Math.floor(now / LINE_SECONDS) % lines.length];
  return h(".ticker", { key: line, flags: { trouble: troubles.length } }, fit("p", line));
}

function notices({ seats }, ways) {
  return [...new Set(seats.map((seat) => seat.notice).filter(Boolean))].map((notice) => {
    const troubled = seats.filter((seat) => seat.notice === notice);
    const names = troubled.map((seat) => seat.name);
    if (names.length > MOST_NAMES) {
      names.push(tn("{count} more", "{count} more", names.splice(MOST_NAMES - 1).length));
    }
    const values = { names: listed(names), notice };
    return ways && troubled.some((seat) => seat.unreached)
      ? t("{names}: {notice} Browser: {address}", { ...values, address: bare(ways.play_url) })
      : t("{names}: {notice}", values);
  });
}

function cueBar(scene, { table, show, status, now }) {
  const trouble = {
    offline: t("The TV is offline. Reconnecting…"),
    lost: t("The TV is offline, and its link may have changed. Ask the host."),
    closed: t("This room has closed."),
  }[status];
  const cue = trouble ?? (table.paused ? table.cue : (scene.cue ?? table.cue));
  const { awaited, request } = table;
  const asks = !trouble && !table.paused && scene.cue == null && awaited && request;
  const words = asks ? rich("{names}: {request}", { names: h("b", awaited), request }) : cue;
  const left = trouble || table.paused ? null : secondsLeft(table.stage, show, now);
  if (table.paused) show.say(cue);
  return h(
    "footer.cue-bar",
    { flags: { held: Boolean(trouble) || table.paused } },
    h(".cord.from-handset"),
    h(".cue", { role: "status", flags: { "blank-cue": !words } }, fit("p", words)),
    h(".cord"),
    left &&
      h(
        ".countdown",
        { role: "timer", vars: { left: left / COUNTDOWN_FROM }, flags: { urgent: left <= 5 } },
        left,
      ),
  );
}

function secondsLeft(stage, show, now) {
  if (!stage?.ends_at || !["ask", "fixed", "crowd"].includes(stage.kind)) return null;
  const left = stage.ends_at - now;
  if (left <= 0) return null;
  show.wakeIn(left > COUNTDOWN_FROM ? left - COUNTDOWN_FROM : left % 1);
  if (left <= 5) show.sound("tick", Math.ceil(left));
  return left <= COUNTDOWN_FROM ? Math.ceil(left) : null;
}
