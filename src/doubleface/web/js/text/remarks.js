// A remark as a sentence, by the same rule as doubleface.bots.talk.wording.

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
  const path = Object.entries(values).flatMap(([name, value]) => {
    if (value === true) return name;
    return typeof value === "string" ? value : [];
  });
  const key = path
    .map((_, dropped) => path.slice(0, path.length - dropped).join("."))
    .flatMap((ending) => [`talk.${players[seat].voice ?? "plain"}.${ending}`, `talk.plain.${ending}`])
    .find(has);
  for (const name of ["seat", "row"]) if (name in values) values[name] = playerName(players[values[name]]);
  return rich(key ?? "", { ...values, slot: values.slot + 1, count: values.deletes, variant: index });
}
