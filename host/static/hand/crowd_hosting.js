// The crowd on the host's phone: finding, renaming and removing its members, and rotating them in.

import { h } from "/static/tv/dom.js";
import { aboutMember, crowdList, headcount, underTheList, whyShut } from "../crowd_list.js";
import { t } from "../words.js";
import { button, order } from "./parts.js";
import { sure, typed } from "./sheets.js";
import { LONGEST_NAME, setDraft } from "./typing.js";

/** @import {Listed} from "../crowd_list.js" */
/** @import {Sheet} from "./sheets.js" */

// With the held requests, this keeps an idle page to four a minute.
const WHEN_IDLE = 61_000;

/** @type {ReturnType<typeof crowdList> | undefined} */
let list;
let readAt = "";

/** @type {Sheet} */
function crowd(phone) {
  const { view, table, code, redraw } = phone;
  const isOnShow = () => Boolean(document.getElementById("members"));
  list = list ?? crowdList(`/play/${code}/members`, { isOnShow, onChange: redraw, whenIdle: WHEN_IDLE });
  const { listing, sought, find, refresh } = list;
  const known = JSON.stringify(view.hosting?.crowd);
  if (known !== readAt) refresh();
  readAt = known;
  const found = listing();
  const heads = found ?? view.hosting?.crowd;
  const box = h("input.input", {
    type: "search",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    live: { value: sought() },
    on: { input: (/** @type {any} */ event) => find(event.target.value) },
  });
  /** @param {Listed} member */
  const row = (member) => {
    const { id, name } = member;
    const edit = button(t("Change"), () => phone.open("member", member), "", {
      "aria-label": t("Change {name}", { name }),
    });
    return h("li", { key: id }, h(".who", h("bdi", name), " ", h("small", aboutMember(member))), edit);
  };
  const mayRotate = table.phase !== "playing" && Boolean(heads?.waiting);
  return {
    title: t("The crowd"),
    body: [
      heads && [h("p", headcount(heads)), whyShut(heads) && h("p.banner", whyShut(heads))],
      h("label.field", t("Find a name"), box),
      h("ul.people", { id: "members", mount: refresh }, found?.members.map(row)),
      found && h("p.hint", underTheList(found)),
    ],
    action: mayRotate && order(phone, t("Rotate the crowd in"), "ROTATE", {}, ".go.main"),
  };
}

/** @type {Record<string, Sheet>} */
export const USHERS_SHEETS = {
  crowd,
  member(phone, member) {
    const rename = () => {
      setDraft("RENAME", member.name);
      phone.open("renameMember", member.id);
    };
    const remove = button(t("Remove"), () => phone.open("kickMember", member), ".danger");
    return { title: member.name, body: [h("p.hint", aboutMember(member)), h(".pair", button(t("Rename"), rename), remove)] };
  },
  renameMember(phone, member) {
    const form = { label: t("Name"), verb: t("Rename"), longest: LONGEST_NAME, member };
    return { title: t("Rename"), ...typed(phone, "RENAME", form) };
  },
  kickMember(phone, { id, name }) {
    const words = t("That phone can't come back to this room.");
    const question = { title: t("Remove {name}?", { name }), words, verb: t("Remove") };
    return sure(phone, question, () => phone.send("KICK", { member: id }));
  },
};
