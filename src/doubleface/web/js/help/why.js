// Short answers to "why did that happen?".

import { config } from "../net/api.js";
import { openSheet } from "../page/sheet.js";
import { t } from "../text/catalogue.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { factionGoal, ruleValues } from "./in-force.js";
import { openRules } from "./rules.js";

/** @typedef {"turn" | "lock" | "side" | "stall"} Surprise */

/** @param {Surprise} surprise */
export const openWhy = (surprise) =>
  openSheet(`why.${surprise}.title`, () => [
    h("p", null, t(`why.${surprise}`)),
    surprise === "side" && config.roles.map((role) => h("p", null, factionGoal(role))),
    surprise === "stall" && h("p", null, t("why.stall.winners", ruleValues())),
    button(t("help.all_rules"), openRules, { icon: "help" }),
  ]);

/** @param {Surprise} surprise */
export const whyButton = (surprise) =>
  button(t("why"), () => openWhy(surprise), { kind: "why", title: t(`why.${surprise}.title`) });
