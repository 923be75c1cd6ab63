// What I gave and got in a swap, and whether it changed my side.

import { portrait } from "../table/cards.js";
import { t } from "../text/catalogue.js";
import { roleNames } from "../text/events.js";
import { icon } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { dealView } from "./deal.js";
import { goalText } from "./goal.js";

/** @type {(swap: Pick<Swapped, "gave" | "got">, secrets: Secrets) => boolean} */
export function changedSide({ gave = [], got = [] }, { hand, placed }) {
  const owned = [...hand, ...placed.map(({ role }) => role)];
  const count = (/** @type {Role[]} */ cards, /** @type {Role} */ role) =>
    cards.filter((card) => card === role).length;
  return /** @type {Role[]} */ (["spy", "undercover"]).some((role) => {
    const now = count(owned, role);
    return now > 0 !== now - count(got, role) + count(gave, role) > 0;
  });
}

/** @type {(swap: Swapped, options: DossierOptions) => View} */
export function swapReportView(swap, { secrets, rules, isRedealt, earlierSwaps = [] }) {
  // Measured from the side that the reader last knew of.
  const all = (/** @type {"gave" | "got"} */ way) =>
    [...earlierSwaps, swap].flatMap((each) => each[way] ?? []);
  const hasTurned = changedSide({ gave: all("gave"), got: all("got") }, secrets);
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
