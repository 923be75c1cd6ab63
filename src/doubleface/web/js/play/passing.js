// One phone passed around. Between two players it shows the table and a cover, and nobody's secrets.
// Who gets it next follows from public events alone, so the steps are the same for every role: everyone
// after a deal, both placers after a swap, then the player to move.

import { openSheet } from "../page/sheet.js";
import { rich, t } from "../text/catalogue.js";
import { art, playerName } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

export class Passing {
  /** @param {Seen} seen */
  constructor(seen) {
    this.seen = seen;
  }

  /**
   * The seats that have yet to see a deal or a swap: clockwise, and ending with the seat to move.
   * @type {(game: Game, seats: number[]) => number[]}
   */
  unbriefed(game, seats) {
    const { turn, rows } = game.table;
    const stepsAfterMover = (/** @type {number} */ seat) =>
      (seat - (turn ?? 0) - 1 + rows.length) % rows.length;
    return seats
      .filter((seat) => newsCount(game, seat) > this.seen.count("briefings", seat))
      .sort((one, other) => stepsAfterMover(one) - stepsAfterMover(other));
  }

  /** @type {(game: Game, seats: number[]) => number | undefined} */
  next(game, seats) {
    return this.unbriefed(game, seats)[0] ?? seats.find((seat) => seat === game.table.turn);
  }

  /** @param {Game} game As it was on the screen. */
  noteBriefing(game) {
    if (game.seat !== null) this.seen.note("briefings", game.seat, newsCount(game, game.seat));
  }
}

/** How many deals and swaps have concerned this seat. @type {(game: Game, seat: number) => number} */
const newsCount = ({ events }, seat) =>
  events.filter(
    (event) =>
      event.type === "dealt" || (event.type === "swapped" && (event.first === seat || event.second === seat)),
  ).length;

/** @param {Match} match */
export const hideButton = (match) =>
  match.holder !== null &&
  button(t("pass.hide"), () => match.putDown(), { kind: "small hide", icon: "lock" });

/** Says whose secrets are on the screen. @param {Match} match */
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
  const due = match.hasCompany ? match.passing.next(game, attendedSeats) : session.mySeats[0];
  const next = match.director.isBehind ? undefined : due;
  /** @type {(seat: number, kind?: string) => View} */
  function claimPhone(seat, kind) {
    const label = h("span", null, rich("pass.i_am", { seat: playerName(players[seat]) }));
    return button(label, () => match.pickUp(seat), { kind, key: seat });
  }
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
