// What would surprise a newcomer, and the short answers to "why did that happen?".

import { openSheet } from "../page/sheet.js";
import { rich, t } from "../text/catalogue.js";
import { seatNames } from "../text/events.js";
import { textAt } from "../text/rules.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { factionGoal, openRules, rulesInForce } from "./rules.js";

/** @typedef {"turn" | "lock" | "side" | "stall"} Surprise */

/** @param {Surprise} surprise */
export const openWhy = (surprise) =>
  openSheet(`why.${surprise}.title`, () => [
    h("p", null, textAt(`why.${surprise}`, rulesInForce())),
    surprise === "side" && rulesInForce().roles.map((role) => h("p", null, factionGoal(role))),
    surprise === "stall" && h("p", null, textAt("why.stall.winners", rulesInForce())),
    button(t("help.all_rules"), openRules, { icon: "help" }),
  ]);

/** @param {Surprise} surprise */
export const whyButton = (surprise) =>
  button(t("why"), () => openWhy(surprise), { kind: "why", title: t(`why.${surprise}.title`) });

/**
 * The one thing about the table that most needs explaining now.
 * @type {(game: Game, players: Player[]) => {why: Surprise, text: Child, isWarning?: boolean} | null}
 */
export function surpriseOf({ table, events }, players) {
  const { rows, turn } = table;
  if (turn === null) return null;
  const last = events.findLast(({ type }) => type !== "said");
  const mover = seatNames([turn], players);
  const warning = stallWarning(table, players);
  if (warning) return { why: "stall", text: warning, isWarning: true };
  if (last?.type === "dealt" && rows.some(({ cards }) => cards.some((card) => card.kept_from))) {
    return { why: "lock", text: rich("surprise.lock") };
  }
  if (rows[turn].hand_size === 1)
    return { why: "stall", text: rich("surprise.last_card", { seat: mover }), isWarning: true };
  if (last?.type === "swapped" || (last?.type === "dealt" && last.phase > 1)) {
    return { why: "turn", text: rich("surprise.turn", { seat: mover }) };
  }
  return null;
}

/** @param {Table} table */
export const emptyHanded = ({ rows }) => rows.flatMap(({ hand_size }, seat) => (hand_size === 0 ? seat : []));

/** @type {(table: Table, players: Player[]) => Child} */
export function stallWarning(table, players) {
  const seats = emptyHanded(table);
  return seats.length > 0 && rich("surprise.no_cards", { seats: seatNames(seats, players) });
}
