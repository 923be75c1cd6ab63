// Between two players of one phone: the table shows, and nobody's secrets.

import { rich, t } from "../text/catalogue.js";
import { art, playerName } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeSheet, openSheet } from "../ui/sheet.js";

/** @param {import("./match.js").Match} match */
export function coverView(match) {
  const { players, game, session } = match;
  const isShowing = match.director.shown !== match.director.latest;
  const next = isShowing ? undefined : match.passing.next(game, session.mySeats);
  /** @type {(seat: number, kind?: string) => View} */
  const claimPhone = (seat, kind) => {
    const pickUp = () => {
      closeSheet();
      match.pickUp(seat);
    };
    return button(h("span", null, rich("pass.i_am", { seat: playerName(players[seat]) })), pickUp, {
      kind,
      key: seat,
    });
  };
  const chooseOther = () => openSheet("pass.other", () => session.mySeats.map((seat) => claimPhone(seat)));
  return h(
    "section",
    { class: "pass-cover", "aria-label": t("pass.label") },
    art("emblem", "emblem"),
    h(
      "h2",
      { "aria-live": "polite" },
      next === undefined ? t("pass.put_down") : rich("pass.to", { seat: playerName(players[next]) }),
    ),
    h(
      "div",
      { class: "pair" },
      next !== undefined && claimPhone(next, "primary"),
      button(t("pass.other"), chooseOther, { kind: "quiet" }),
    ),
  );
}
