// What I gave and got in a swap, and whether it changed my side.

import { portrait } from "../table/cards.js";
import { t } from "../text/catalogue.js";
import { roleNames } from "../text/events.js";
import { goalText } from "../text/rules.js";
import { icon } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { dealView } from "./deal.js";

/** @type {(before: Role[], after: Role[]) => boolean} */
export const changedSide = (before, after) => before.join() !== after.join();

/** @type {(report: SwapReport, options: DossierOptions) => View} */
export function swapReportView({ swap, formerFactions, isRedealt }, { secrets, rules }) {
  const hasTurned = changedSide(formerFactions, secrets.factions);
  const sides = roleNames(secrets.factions);
  return h(
    "div",
    { class: ["swap-report", hasTurned && "turned"] },
    h(
      "div",
      { class: "trade" },
      traded("dossier.gave", swap.gave),
      icon("next"),
      traded("dossier.got", swap.got),
    ),
    h("strong", { class: "stamp" }, t(hasTurned ? "dossier.turned" : "dossier.stayed", { sides })),
    isRedealt
      ? dealView(secrets.deal)
      : hasTurned && h("p", { class: "goal" }, goalText(secrets.factions, rules)),
  );
}

/** @type {(label: string, roles?: Role[]) => View} */
const traded = (label, roles = []) =>
  h(
    "p",
    { class: "traded" },
    roles.map(portrait),
    h("span", null, h("small", null, t(label)), roles.length > 1 ? t("dossier.both") : roleNames(roles)),
  );
