// Invisible lines that keep the private area at one size, so that its size gives no role away and a peek
// does not change it. They are as long as the longest that any role reads, and hold only what all know.

import { t } from "../text/catalogue.js";
import { goalText, secretRoles } from "../text/rules.js";
import { widthOf } from "../ui/art.js";
import { h } from "../ui/dom.js";

// Takes the room of the shape before a name.
const SHAPE = "口 ";

/** @param {DossierOptions} options */
export function spacerView({ rules, players }) {
  const sides = [...rules.roles.map((role) => [role]), secretRoles(rules)];
  const [goal] = longestFirst(sides.map((side) => goalText(side, rules)));
  const spies = longestFirst(players.map(({ name }) => SHAPE + name)).slice(0, rules.spies);
  const cards = ["delete", "leak", "empty"].map((card) => blank("span", "dealt", `${t(`card.${card}`)} 0`));
  return h(
    "div",
    { class: "spacer", "aria-hidden": true },
    blank("p", "blank-side", "0"),
    blank("p", null, goal),
    h("p", { class: "blank-deal" }, blank("span", "label", t("dossier.dealt")), cards),
    rules.roles.includes("undercover") &&
      blank("p", "blank-spies", t("dossier.spies_seen", { seats: spies.join(t("list.separator")) })),
  );
}

/** @param {string[]} texts */
const longestFirst = (texts) => texts.toSorted((one, other) => widthOf(other) - widthOf(one));

/**
 * Each word is written backwards, so that a covered page names no role.
 * @type {(tag: string, kind: string | null, text: string) => View}
 */
const blank = (tag, kind, text) =>
  h(tag, { class: kind, "data-blank": text.replace(/\p{L}+/gu, (word) => [...word].reverse().join("")) });
