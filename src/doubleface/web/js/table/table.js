// The public table, drawn from plain values: the gauges, the headline and the seats.

import { t } from "../text/catalogue.js";
import { glyph } from "../ui/art.js";
import { bringIntoSight } from "../ui/display.js";
import { h } from "../ui/dom.js";
import { config } from "../ui/release.js";
import { bannerView } from "./banner.js";
import { seatView } from "./seat.js";

/** Seats run clockwise, and end with the reader's own. @param {TableOptions} options */
export function tableView(options) {
  const { table, me, targets } = options;
  const players = table.rows.length;
  const first = me == null ? 0 : me + 1;
  const columns = 1 + Math.max(...table.rows.flatMap(({ cards }) => cards.map(({ slot }) => slot)));
  return h(
    "section",
    {
      class: [
        "table",
        `for-${players}`,
        targets?.length && "choosing",
        options.beat?.type === "dealt" && "dealing",
      ],
      vars: { players, columns },
      "aria-label": t("table.label"),
      "data-moves": table.moves,
      after: followPlay,
    },
    progressView(table),
    bannerView(options.beat ?? null, options.players),
    h(
      "ol",
      { class: "seats", tabindex: 0 },
      table.rows.map((_, place) => seatView((first + place) % players, options)),
    ),
  );
}

/** The card that each table last scrolled to. @type {WeakMap<Element, Element | null>} */
const followed = new WeakMap();

/** A table that scrolls shows the card in play, once, so that the reader can scroll away. @param {Element} table */
function followPlay(table) {
  const spot = table.querySelector('.spot[aria-pressed="true"]') ?? table.querySelector(".spot.beat");
  if (spot && spot !== followed.get(table)) bringIntoSight(spot);
  followed.set(table, spot);
}

/** How near the game is to its end: Deletes found, the phase, and its openings left. @param {Table} table */
function progressView({ deletes_found, phase, phases, openings_left }) {
  const slots = Array.from({ length: config.deletes }, (_, index) =>
    h("span", { class: ["delete-slot", index < deletes_found && "found"] }, glyph("delete")),
  );
  const found = t("table.deletes_found", { count: deletes_found });
  return h(
    "dl",
    { class: "progress" },
    gauge("deletes", found, h("span", { class: "delete-slots", role: "img", "aria-label": found }, slots)),
    gauge("phase", t("table.phase"), [phase, h("small", null, `/${phases}`)]),
    gauge("openings", t("table.openings_left"), openings_left),
  );
}

/** @type {(name: string, label: string, value: Child) => View} */
const gauge = (name, label, value) =>
  h("div", { class: ["gauge", name] }, h("dt", null, label), h("dd", null, value));
