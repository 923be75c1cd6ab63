// The rules in force: a picture summary, then the full text with our rulings and this table's changes marked.

import { currentPage } from "../page/router.js";
import { openSheet } from "../page/sheet.js";
import { badge, laptop, marker } from "../table/cards.js";
import { keysUnder, rich, t } from "../text/catalogue.js";
import { goalsOf, ruleValues } from "../text/rules.js";
import { h } from "../ui/dom.js";
import { config } from "../ui/release.js";

export const rulesInForce = () => currentPage().rules?.() ?? config.presets.standard;

/** @param {Role} role */
export const factionGoal = (role) =>
  rich("help.goal", { side: h("strong", null, t(`role.${role}`)), goal: goalsOf([role], rulesInForce()) });

export const openRules = () => openSheet("help.rules", () => [summaryView(), fullTextView()]);

function summaryView() {
  /** @type {(picture: Child, text: Child) => View} */
  const step = (picture, text) =>
    h("li", null, h("span", { class: "picture", "aria-hidden": true }, picture), h("p", null, text));
  return h(
    "ol",
    { class: "summary" },
    step(config.roles.map(badge), t("help.sides")),
    step([laptop("delete"), laptop("leak"), laptop("empty")], t("help.cards", ruleValues(rulesInForce()))),
    step([marker(0), laptop(), marker(1)], t("help.place")),
    step([badge(), badge()], t("help.swap")),
    config.roles.map((role) => step(badge(role), factionGoal(role))),
  );
}

function fullTextView() {
  const values = ruleValues(rulesInForce());
  const standard = ruleValues(config.presets.standard);
  const isChanged = (/** @type {string} */ key) => t(key, values) !== t(key, standard);
  const isStandard = JSON.stringify(values) === JSON.stringify(standard);
  const sections = keysUnder("rules.")
    .filter((key) => /^rules\.\w+\.title$/.test(key))
    .map((key) => key.replace(/title$/, ""))
    .filter((section) => isStandard || section !== "rules.variants.");
  /** @param {string} key */
  const rule = (key) => {
    const tag = isChanged(key) ? "rules.changed" : key.endsWith(".ruling") && "rules.ruling";
    return h("li", null, t(key, values), tag && [" ", h("span", { class: "tag" }, t(tag))]);
  };
  return h(
    "div",
    { class: "rules" },
    !isStandard && h("p", { class: "note" }, t("rules.changed.note")),
    sections.map((section) => [
      h("h3", null, t(`${section}title`)),
      h(
        "ul",
        null,
        keysUnder(section)
          .filter((key) => key !== `${section}title`)
          .map(rule),
      ),
    ]),
    h("p", { class: "note" }, t("rules.note")),
    h("p", { class: "note" }, t("rules.credit")),
  );
}
