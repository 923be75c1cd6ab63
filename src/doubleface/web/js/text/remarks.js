// A remark as a sentence, by the same rule as doubleface.bots.talk.wording. A test compares the two.

import { playerName } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { has, rich } from "./catalogue.js";

/**
 * @param {Pick<Said, "seat" | "remark">} said
 * @param {Player[]} players
 * @param {number} index The remark's place in the game's talk, which varies the wording.
 * @returns {Child}
 */
export function remarkText({ seat, remark }, players, index) {
  if (remark.type === "chat") return h("bdi", null, remark.text);
  /** @type {Record<string, any>} */
  const values = { ...remark };
  // The key is made of the remark's words and the names of its true flags, as in `talk.fox.claim.leak`.
  const path = Object.entries(values).flatMap(([name, value]) => {
    if (value === true) return name;
    return typeof value === "string" ? value : [];
  });
  const longestFirst = path.map((_, dropped) => path.slice(0, path.length - dropped).join("."));
  const voice = players[seat].voice ?? "plain";
  const key = longestFirst.flatMap((tail) => [`talk.${voice}.${tail}`, `talk.plain.${tail}`]).find(has);
  for (const name of ["seat", "row"]) if (name in values) values[name] = playerName(players[values[name]]);
  return rich(key ?? "", { ...values, slot: values.slot + 1, count: values.deletes, variant: index });
}
