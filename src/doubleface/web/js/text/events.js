// Events as sentences. What all saw and what only this seat saw are worded apart, and never mixed.

import { playerName } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { listed, rich, t } from "./catalogue.js";

/** @type {(roles: Role[], separator?: string) => Child[]} */
export const roleNames = (roles, separator) =>
  listed(
    roles.map((role) => t(`role.${role}`)),
    separator,
  );

/** @type {(seats: number[], players: Player[]) => Child[]} */
export const seatNames = (seats, players) => listed(seats.map((seat) => playerName(players[seat])));

/** @type {(spot: Spot, players: Player[]) => {row: View, slot: number}} */
export const spotValues = ({ row, slot }, players) => ({ row: playerName(players[row]), slot: slot + 1 });

/** Whether the seat that saw this swap got another kind of card than it gave. @param {Swapped} swap */
export const isExchange = ({ gave = [], got = [] }) => gave.join() !== got.join();

/** @type {(event: Exclude<GameEvent, Said>, players: Player[]) => Child} */
export function publicText(event, players) {
  const name = (/** @type {number} */ seat) => playerName(players[seat]);
  switch (event.type) {
    case "started":
      return rich("event.started", { seat: name(event.first_player) });
    case "dealt":
      return rich("event.dealt", { phase: event.phase });
    case "placed":
      return rich(`event.placed${event.proxy ? `.${event.proxy}` : ""}`, {
        seat: name(event.seat),
        ...spotValues(event, players),
      });
    case "opened": {
      const card = h("strong", { class: `is-${event.card}` }, t(`card.${event.card}`));
      return rich("event.opened", { card, ...spotValues(event, players) });
    }
    case "swapped": {
      const key = event.first === event.second ? "event.swapped.alone" : "event.swapped";
      return rich(key, { first: name(event.first), second: name(event.second) });
    }
    case "ended": {
      const { winners, factions } = event.outcome;
      return rich("event.ended", { seats: seatNames(winners, players), factions: roleNames(factions) });
    }
  }
}

/** @type {(event: GameEvent, players: Player[]) => Child} */
export function privateText(event, players) {
  if (event.type === "started" && event.role) {
    const spies = event.spies && rich("event.started.spies", { seats: seatNames(event.spies, players) });
    return [t("event.started.role", { role: t(`role.${event.role}`) }), " ", spies];
  }
  if (event.type === "dealt" && event.deal) return t("event.dealt.deal", event.deal);
  if (event.type === "placed" && event.role) {
    return rich(event.proxy ? "event.placed.proxy_role" : "event.placed.role", {
      role: t(`role.${event.role}`),
      ...spotValues(event, players),
    });
  }
  // One who placed both cards gave nothing away, as the public sentence says.
  if (event.type === "swapped" && event.first !== event.second && event.gave && event.got) {
    return rich("event.swapped.mine", { gave: roleNames(event.gave), got: roleNames(event.got) });
  }
  return null;
}
