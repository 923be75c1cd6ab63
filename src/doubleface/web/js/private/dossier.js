// The private area. Its size and its paper are the same for every role, and while it is covered
// nothing secret is in the page.

import { openWhy } from "../help/why.js";
import { portrait } from "../table/cards.js";
import { listed, rich, t } from "../text/catalogue.js";
import { roleNames, seatNames } from "../text/events.js";
import { goalText } from "../text/rules.js";
import { icon } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { handView } from "./hand.js";
import { isPeeking, peekProps } from "./peek.js";
import { spacerView } from "./spacer.js";

/** @param {DossierOptions} options */
export function dossierView(options) {
  const { covered, report } = options;
  const isOpen = !covered || isPeeking();
  return h(
    "section",
    {
      class: ["dossier", options.onChoose && options.chosen == null && "choosing"],
      "aria-label": t("dossier.label"),
    },
    h(
      "div",
      { class: "file" },
      spacerView(options),
      h(
        "div",
        { class: "pages", "aria-live": "polite" },
        isOpen && (report ? swapReportView(report, options) : briefView(options)),
      ),
      covered
        ? h(
            "button",
            { class: "cover", ...peekProps() },
            icon("eye"),
            t(report ? "dossier.peek_swap" : "dossier.peek"),
          )
        : h(
            "button",
            {
              type: "button",
              class: "why-side",
              "aria-label": t("why.side.title"),
              onclick: () => openWhy("side"),
            },
            icon("help"),
          ),
    ),
    handView(options, isOpen),
  );
}

/** @param {DossierOptions} options */
function briefView({ secrets, rules, players }) {
  const { factions, deal, spies_seen } = secrets;
  const sides = factions.map((role) => h("strong", { class: `role-${role}` }, t(`role.${role}`)));
  return h(
    "div",
    { class: "brief" },
    h(
      "p",
      { class: ["faction", factions.length > 1 && "double"] },
      factions.map(portrait),
      h("span", null, rich("dossier.side", { sides: listed(sides, "dossier.and") })),
    ),
    h("p", { class: "goal" }, goalText(factions, rules)),
    dealView(deal),
    spies_seen.length > 0 &&
      h("p", { class: "intel" }, rich("dossier.spies_seen", { seats: seatNames(spies_seen, players) })),
  );
}

/** @type {(before: Role[], after: Role[]) => boolean} */
export const changedSide = (before, after) => before.join() !== after.join();

/** What I gave and got, and whether it changed my side. @type {(report: SwapReport, options: DossierOptions) => View} */
function swapReportView({ swap, formerFactions, isRedealt }, { secrets, rules }) {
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

/** What I was dealt this phase. @param {Deal} deal */
const dealView = ({ deletes, leaks, empties }) =>
  h(
    "p",
    { class: "deal" },
    h("span", { class: "label" }, t("dossier.dealt")),
    dealt("delete", deletes),
    dealt("leak", leaks),
    dealt("empty", empties),
  );

/** @type {(card: PcCard, count: number) => View} */
const dealt = (card, count) =>
  h(
    "span",
    { class: ["dealt", `dealt-${card}`, count === 0 && "none"] },
    `${t(`card.${card}`)} `,
    h("b", null, count),
  );
