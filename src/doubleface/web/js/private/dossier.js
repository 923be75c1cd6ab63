// The private area. Its size and its paper are the same for every role, and while it is covered
// nothing secret is in the page.

import { openWhy } from "../help/why.js";
import { portrait } from "../table/cards.js";
import { listed, rich, t } from "../text/catalogue.js";
import { seatNames } from "../text/events.js";
import { goalText } from "../text/rules.js";
import { icon } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { dealView } from "./deal.js";
import { handView } from "./hand.js";
import { isPeeking, peekProps } from "./peek.js";
import { spareRoomView } from "./spacer.js";
import { swapReportView } from "./swap-report.js";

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
      spareRoomView(options),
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
