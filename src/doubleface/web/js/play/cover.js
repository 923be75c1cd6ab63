// One phone passed around. Between two players the table shows, and nobody's secrets.

import { openSheet } from "../page/sheet.js";
import { rich, t } from "../text/catalogue.js";
import { art, playerName } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @param {Match} match */
export const hideButton = (match) =>
  match.holder !== null &&
  button(t("pass.hide"), () => match.putDown(), { kind: "small hide", icon: "lock" });

/** Whose file is open, whatever else is going on. @param {Match} match */
export const holderView = (match) =>
  match.holder !== null &&
  h(
    "div",
    { class: "holder" },
    h("p", null, rich("pass.holder", { seat: playerName(match.players[match.holder]) })),
    hideButton(match),
  );

/** @param {Match} match */
export function coverView(match) {
  const { players, game, session, attendedSeats } = match;
  const isShowing = match.director.shown !== match.director.latest;
  const due = match.hasCompany ? match.passing.next(game, attendedSeats) : session.mySeats[0];
  const next = isShowing ? undefined : due;
  /** @type {(seat: number, kind?: string) => View} */
  const claimPhone = (seat, kind) =>
    button(
      h("span", null, rich("pass.i_am", { seat: playerName(players[seat]) })),
      () => match.pickUp(seat),
      {
        kind,
        key: seat,
      },
    );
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
      match.hasCompany && button(t("pass.other"), chooseOther, { kind: "quiet" }),
    ),
  );
}
