// The rules: a picture summary, then the full text with our rulings marked.

import { badge, laptop, marker } from "../table/cards.js";
import { keysUnder, t } from "../text/catalogue.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";

export const openRules = () => openSheet("help.rules", () => [summaryView(), fullTextView()]);

function summaryView() {
  /** @type {Array<[string, Child]>} */
  const steps = [
    ["sides", [badge("security"), badge("spy"), badge("undercover")]],
    ["cards", [laptop("delete"), laptop("leak"), laptop("empty")]],
    ["place", [marker(0), laptop(), marker(1)]],
    ["swap", [badge(), badge()]],
  ];
  return h(
    "ol",
    { class: "summary" },
    steps.map(([name, picture]) =>
      h(
        "li",
        null,
        h("span", { class: "picture", "aria-hidden": true }, picture),
        h("p", null, t(`help.${name}`)),
      ),
    ),
  );
}

function fullTextView() {
  const sections = keysUnder("rules.").flatMap((key) => key.match(/^(rules\.\w+\.)title$/)?.[1] ?? []);
  /** @param {string} key */
  const rule = (key) =>
    h("li", null, t(key), key.endsWith(".ruling") && [" ", h("span", { class: "tag" }, t("rules.ruling"))]);
  return h(
    "div",
    { class: "rules" },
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
