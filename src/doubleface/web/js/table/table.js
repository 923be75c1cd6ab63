import { t } from "../text/catalogue.js";
import { bringIntoSight } from "../ui/display.js";
import { h } from "../ui/dom.js";
import { bannerView } from "./banner.js";
import { progressView } from "./progress.js";
import { seatView } from "./seat.js";

/** The public table, drawn from plain values. Seats run clockwise. @param {TableOptions} options */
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
