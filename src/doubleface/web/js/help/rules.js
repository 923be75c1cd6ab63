// The rules in force: a picture summary, then the full text with our rulings and this table's changes marked.

import { currentPage } from "../page/router.js";
import { openSheet } from "../page/sheet.js";
import { badge, laptop, marker } from "../table/cards.js";
import { keysUnder, rich, t } from "../text/catalogue.js";
import { goalsOf, rulesAt, ruleValues, textAt } from "../text/rules.js";
import { h } from "../ui/dom.js";
import { config } from "../ui/release.js";

const standardRules = () => rulesAt(config.presets.standard, config.best_table_size);

export const rulesInForce = () => currentPage().rules?.() ?? standardRules();

/** @param {Role} role */
export const factionGoal = (role) =>
  rich("help.goal", { side: h("strong", null, t(`role.${role}`)), goal: goalsOf([role], rulesInForce()) });

export const openRules = () => openSheet("help.rules", () => [summaryView(), fullTextView()]);

function summaryView() {
  const rules = rulesInForce();
  /** @type {(picture: Child, text: Child) => View} */
  const step = (picture, text) =>
    h("li", null, h("span", { class: "picture", "aria-hidden": true }, picture), h("p", null, text));
  return h(
    "ol",
    { class: "summary" },
    step(rules.roles.map(badge), textAt("help.sides", rules)),
    step([laptop("delete"), laptop("leak"), laptop("empty")], textAt("help.cards", rules)),
    step([marker(0), laptop(), marker(1)], t("help.place")),
    step([badge(), badge()], t("help.swap")),
    rules.roles.map((role) => step(badge(role), factionGoal(role))),
  );
}

function fullTextView() {
  const rules = rulesInForce();
  const standard = ruleValues(standardRules());
  const isStandard = JSON.stringify(ruleValues(rules)) === JSON.stringify(standard);
  const sections = keysUnder("rules.")
    .filter((key) => /^rules\.\w+\.title$/.test(key))
    .map((key) => key.replace(/title$/, ""))
    .filter((section) => isStandard || section !== "rules.variants.");
  /** @param {string} key */
  const rule = (key) => {
    const text = textAt(key, rules);
    const tag = text !== t(key, standard) ? "rules.changed" : key.endsWith(".ruling") && "rules.ruling";
    return text !== "" && h("li", null, text, tag && [" ", h("span", { class: "tag" }, t(tag))]);
  };
  return h(
    "div",
    { class: "rules" },
    !isStandard && h("p", { class: "note" }, t("rules.changed.note")),
    rules.variesBySize && h("p", { class: "note" }, t("rules.by_size.note", rules)),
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
