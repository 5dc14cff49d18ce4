// What the invitation and the corner say of the crowd.

import { commands } from "../../languages.js";
import { rich, t } from "../../words.js";
import { h } from "../dom.js";
import { fit } from "../fit.js";

/**
 * @param {{code: string, crowd: import("./counts.js").Crowd}} table
 * @param {{number: string | null, whatsapp_number: string | null}} ways
 */
export function crowdDoor({ code, crowd }, ways) {
  if (!crowd.is_allowed) return null;
  if (crowd.is_the_way_in) return fit("p.table-full", t("Table full. Join the crowd!"));
  const [words, button] = [h("b", `${code} ${commands.CROWD}`), h("b", t("Just watch"))];
  const hint =
    ways.number || ways.whatsapp_number
      ? rich("Only watching? Send {words}", { words })
      : rich("No seat needed: tap {button}", { button });
  return fit("p.only-watching", hint);
}
